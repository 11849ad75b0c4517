"""This package finds shortest solutions.

`feasibility` refuses a puzzle that is plainly impossible or too big. `table` works out every position's distance to the
goal, which a game needs, and numbers the positions with `positions`. `solver` finds one solution as cheaply as it can,
by a formula from `two_jugs` where that applies.
"""
