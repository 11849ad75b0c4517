"""An explanation says why a puzzle's solution works. It is worked out from the distance table, and cached."""

from collections.abc import Hashable, Sequence
from threading import Lock
from typing import TYPE_CHECKING, NamedTuple

from cachetools import LRUCache, cached

from puzzles.rules import Move
from puzzles.teaching import ideas, solutions, sums
from puzzles.teaching.solutions import Solution
from puzzles.teaching.sums import Sum, Tracer
from puzzles.teaching.themes import Theme

if TYPE_CHECKING:
    from puzzles.search.table import Table
    from puzzles.teaching.milestones import Milestone

_CACHED_EXPLANATIONS = 2048
_CACHED_MOVES = 400_000  # in all the lines that `solutions_after` keeps


class Explanation(NamedTuple):
    """A puzzle's model solution, with its sums and the themes that it uses."""

    line: Sequence[Move]  # of all the shortest lines, one whose sums have the fewest terms
    sums: tuple[Sum, ...]  # of that line; there are none if the goal takes no arithmetic
    themes: tuple[Theme, ...]  # the main one first


@cached(LRUCache(_CACHED_EXPLANATIONS), key=lambda table: table.puzzle, lock=Lock())
def explain(table: "Table") -> Explanation:
    """Return the simplest shortest solution of the table's puzzle, with its sums and themes. It must be solvable."""
    best = solutions_after(table, ())[0]
    return Explanation(best.line, best.sums, ideas.themes_of(table.puzzle, best))


def merely_ladling(table: "Table") -> bool:
    """Return whether the puzzle can be solved at par just by repeating one jug, give or take another jug once."""
    return any(all(each.is_ladling for each in solution.sums) for solution in solutions_after(table, ()))


def _size_in_moves(kept: list[Solution]) -> int:
    """Estimate the memory that a list of solutions takes, in units of what one move of a line takes."""
    return 120 + sum(80 + len(solution.line) for solution in kept)


def _cache_key(table: "Table", played: Sequence[Move], via: "Milestone | None" = None) -> Hashable:
    return table.puzzle, via, *played


@cached(LRUCache(_CACHED_MOVES, getsizeof=_size_in_moves), key=_cache_key, lock=Lock())
def solutions_after(table: "Table", played: Sequence[Move], via: "Milestone | None" = None) -> list[Solution]:
    """Return the shortest ways to finish after the moves `played`, the simplest sums first. A dead end has none.

    They pass through the milestone `via`, if it is still safe. Their sums follow the water through `played` too, so
    they are written in capacities and starting levels, and stay the same while a player follows them.
    """
    tracer = Tracer(table.puzzle)
    traced = tracer.after(tracer.start, played)
    levels = sums.levels_of(traced)
    distance = table.distance(levels)
    if distance is None:
        return []
    onward = via.onward(table) if via and via.is_safe(table, levels) else table.onward
    return solutions.shortest_by_sums(table.puzzle, onward, traced, distance)
