"""Looking back on the moves that stand: what each one cost, and which first left the shortest way."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from puzzles.attempt import Attempt
from puzzles.rules import Levels, Move
from puzzles.teaching.explanation import solutions_after

if TYPE_CHECKING:
    from puzzles.search.table import Table


class Slip(NamedTuple):
    """A move that left the shortest way."""

    number: int  # counted from 1
    move: Move
    before: Levels
    better: Move
    dead_end: bool


def squares(attempt: Attempt, table: "Table") -> list[str]:
    """Grade each move that stands, by how many moves it added to the shortest way."""
    distances = pairwise(map(table.distance, attempt.trail))
    graded = []
    for levels, (before, after) in zip(attempt.trail, distances, strict=False):
        if before is None or after is None:
            graded.append("🚫")
        elif after < before:
            graded.append("💡" if levels in attempt.hinted else "🟩")
        else:
            graded.append("🟨" if after == before else "🟥")
    return graded


def moves_before_slip(trail: Sequence[Levels], table: "Table") -> int:
    """Count the moves at the start of a trail that keep to a shortest way."""

    def is_off_the_way(moves: int) -> bool:
        distance = table.distance(trail[moves])
        return distance is None or moves + distance != table.par

    # A trail that has left the shortest way can never rejoin it, so the first such position can be found by halving.
    return bisect_left(range(len(trail)), True, key=is_off_the_way) - 1


def first_slip(attempt: Attempt, table: "Table") -> Slip | None:
    good = moves_before_slip(attempt.trail, table)
    if good == len(attempt.standing):
        return None
    better = solutions_after(table, attempt.standing[:good])[0].line[0]
    dead_end = table.distance(attempt.trail[good + 1]) is None
    return Slip(good + 1, attempt.standing[good], attempt.trail[good], better, dead_end)


def undos_out_of_dead_end(attempt: Attempt, table: "Table") -> int:
    """Count the undos that would bring the goal back within reach. That is 0 unless this is a dead end."""
    if table.distance(attempt.levels) is not None:
        return 0
    first_dead = bisect_left(attempt.trail, True, key=lambda levels: table.distance(levels) is None)
    return len(attempt.trail) - first_dead
