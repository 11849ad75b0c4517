"""This feature shows a player's record: their totals, rating and scores by theme."""
