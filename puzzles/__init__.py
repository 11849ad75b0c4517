"""Water-jug puzzles: pure, synchronous, and unaware of Discord, SQL and the clock.

Glossary, the same in code, schema and messages:

jug     a vessel with a capacity, lettered A, B, C... in the order given
level   how much a jug holds; `Levels` is one level per jug, a position
move    fill a jug from the tap, empty it into the drain, or pour one into another
puzzle  jugs, starting levels and a goal; a closed one has no tap or drain
par     the fewest moves that reach the goal
step    an entry in a game's log: a move, an undo, a restart or a hint
hint    first a nudge (which jug), then the move itself
score   100 × par ÷ (moves + hints)
points  what a score earns on the leaderboard
"""
