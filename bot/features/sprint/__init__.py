"""A sprint is three minutes of short puzzles, one after another on the same board."""
