"""This package holds all that is known about water-jug puzzles. It is pure: it has no Discord, SQL or clock.

These words mean the same in the code, the schema and the messages.

jug        a vessel with a capacity. Jugs are lettered A, B, C… for players, and numbered 0, 1, 2… in code.
level      how much water a jug holds
position   one level for each jug, such as (3, 2). Its type is `Levels`.
move       filling a jug from the tap, emptying it into the drain, or pouring it into another jug
puzzle     jugs, their starting levels and a goal. A closed puzzle has no tap and no drain.
twist      a rule that takes moves away: a narrow tap, a tank, or pouring one way
shape      the notation that a puzzle shares with every reordering and scaling of its jugs

par        the fewest moves that reach the goal from the start
distance   the fewest moves that reach the goal from a given position
dead end   a position from which the goal cannot be reached
line       moves in a row. A shortest line reaches the goal in the fewest moves.
trail      the positions that a line passes through, beginning with the one that it starts from
table      every position's distance, worked out once for a puzzle

sum        the arithmetic that a line does, such as 4 = 2×5 − 2×3
terms      how many jugfuls a sum adds or takes away. That sum has four.
theme      an idea that a puzzle turns on
milestone  an amount to make on the way to the goal. Any quickest way to make it loses no move.
stage      the part of a shortest line from one milestone to the next

bank       the puzzles that were graded ahead of time, from which games are dealt
ease       the mean score of simulated players on a puzzle, from 0 for the hardest to 100
tier       a band of difficulty: easy, medium, hard or expert

step       an entry in a game's log: a move, an undo, a restart or a hint
stand      a move stands unless it has been taken back, by an undo or a restart
slip       a move that brings the goal no nearer
hint       help that comes in this order: an idea with its milestone, the sum, the move
score      100 × par ÷ the moves that stand, less a third for each hint. In rush and sprint every move counts.
points     what a score earns on the leaderboard
"""
