"""One backward breadth-first search gives every position's distance to the goal; the rest is look-ups."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csc_array
from scipy.sparse.csgraph import breadth_first_order

from puzzles.feasibility import check_goal, unit_of
from puzzles.likeness import scaled_down
from puzzles.positions import Integers, Positions
from puzzles.rules import Levels, Move, Puzzle

_OVERHEAD_BYTES = 2500


class Table:
    """Check the puzzle's size first: building takes time and memory in proportion to `feasibility.work`."""

    def __init__(self, puzzle: Puzzle) -> None:
        check_goal(puzzle)
        self.puzzle = puzzle
        self._unit = unit_of(puzzle)
        reduced = scaled_down(puzzle, self._unit)
        self._positions = Positions(reduced)
        levels = self._positions.all_levels()
        self._depths = _depths(self._positions.successors(levels), reduced.goal.met(list(levels)))
        self.par = self.distance(puzzle.start)

    @property
    def nbytes(self) -> int:
        return self._depths.nbytes + self._positions.nbytes + _OVERHEAD_BYTES

    def distance(self, levels: Levels) -> int | None:
        """Fewest moves from a reachable position to the goal; None at a dead end."""
        if self._unit > 1:
            levels = tuple(level // self._unit for level in levels)
        depth = self._depths.item(self._positions.number(levels))
        return depth - 1 if depth else None

    def best_line(self, levels: Levels) -> Iterator[Move]:
        """A shortest way to the goal; empty at the goal and at a dead end."""
        for remaining in reversed(range(self.distance(levels) or 0)):
            for move, after in self.puzzle.options(levels):
                if self.distance(after) == remaining:
                    levels = after
                    yield move
                    break


def _depths(successors: Integers, is_goal: NDArray[np.bool_]) -> NDArray[Any]:
    """Each position's distance to a goal, plus one; 0 where there is no way."""
    move_count, count = successors.shape
    if not move_count:
        return is_goal.astype(np.uint8)
    # One extra node follows every goal, so that one search starts from all of them.
    finish = count
    successors[0, is_goal] = finish
    starts = np.arange(0, (count + 2) * move_count, move_count, dtype=np.int32)
    starts[-1] = starts[-2]
    # Moves cannot always be reversed, so read the successor lists as columns: rows then list predecessors.
    edges = (np.ones(successors.size, bool), successors.T.ravel(), starts)
    graph = csc_array(edges, shape=(count + 1, count + 1)).tocsr()
    graph.data = np.broadcast_to(1.0, graph.data.shape)  # spares SciPy converting weights that it never reads
    order, parents = breadth_first_order(graph, finish)

    # The search lists positions by depth. A depth ends where the children of the depth before it end.
    children = np.bincount(parents.take(order[1:]), minlength=count + 1).take(order)
    last_child = np.cumsum(children).data
    ends, end, last = [0], 0, len(order) - 1
    while end < last:
        ends.append(end := last_child[end])
    depths = np.zeros(count + 1, np.min_scalar_type(len(ends)))
    depths[order[1:]] = np.arange(1, len(ends), dtype=depths.dtype).repeat(np.diff(ends))
    return depths
