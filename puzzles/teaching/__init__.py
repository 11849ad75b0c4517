"""This package works out what a player can learn from a puzzle and from their own moves.

`sums` finds the arithmetic of a line, and `solutions` the shortest lines with the simplest sums. `ideas` finds a line's
`themes`, and `explanation` keeps all of that for a game. `hints` are made of `milestones`, `advice` and sums. `review`
grades a player's moves, and `lessons` teach the themes.
"""
