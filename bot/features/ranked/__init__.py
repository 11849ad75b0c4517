"""Ranked play deals puzzles matched to the player's rating, and pays points for them."""
