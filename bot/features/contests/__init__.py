"""Races, challenges and homework: several players take the same puzzles privately, from a card in the channel."""
