"""A table holds every position's distance to the goal, so that par, hints, dead ends and reviews are look-ups.

It comes from one breadth-first search, backward from the goal. Check a puzzle's size first, as the search takes time
and memory in proportion to `feasibility.work`.
"""

from collections.abc import Iterator
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csc_array
from scipy.sparse.csgraph import breadth_first_order

from puzzles.likeness import scaled_down
from puzzles.rules import MAX_CAPACITY, Levels, Move, Puzzle
from puzzles.search.feasibility import check_goal, unit_of
from puzzles.search.positions import Positions

_OVERHEAD_BYTES = 2500  # a table's Python objects, apart from its arrays


class Search:
    """A breadth-first search of all of a puzzle's positions, backward from the goal. It runs as soon as it is made.

    Positions go by their numbers. One extra node, the *finish*, comes one step after every position that meets the
    goal, so that a single search from the finish starts from all of them.
    """

    def __init__(self, puzzle: Puzzle) -> None:
        check_goal(puzzle)
        reduced = scaled_down(puzzle, unit_of(puzzle))
        self.positions = Positions(reduced)
        self._moves = puzzle.moves
        self._finish = self.positions.count

        levels = self.positions.all_levels()
        self._successors = self.positions.successors(levels)
        if not self._moves:  # one jug and no tap: give each position a move that leads back to itself
            self._successors = np.arange(self.positions.count, dtype=np.int32)[np.newaxis]
        # No move from a goal is needed, so its first move can be the step to the finish.
        self._successors[0, reduced.goal.met(list(levels))] = self._finish

        # `_order` lists the nodes as they were reached. `_nearer` gives each one's next node on the way to the finish.
        self._order, self._nearer = breadth_first_order(_reversed_graph(self._successors), self._finish)

    def depths(self) -> NDArray[Any]:
        """Return an array of each position's distance to the goal plus one, with 0 for a dead end."""
        order = self._order
        node_count = self._finish + 1
        # A node's children are the nodes that were first reached from it. `order` is sorted by depth, and each depth
        # ends with the last child of the depth before.
        child_counts = np.bincount(self._nearer.take(order[1:]), minlength=node_count).take(order)
        last_child = np.cumsum(child_counts).data  # a memoryview is quicker than an array to read item by item
        last_index = len(order) - 1
        end = 0
        depth_ends = [end]  # for each depth, the index in `order` of its last node
        while end < last_index:
            end = last_child[end]
            depth_ends.append(end)
        depths = np.zeros(node_count, np.min_scalar_type(len(depth_ends)))
        depths[order[1:]] = np.arange(1, len(depth_ends), dtype=depths.dtype).repeat(np.diff(depth_ends))
        return depths

    def solution(self) -> list[Move] | None:
        """Return a shortest line from the start, or None if the goal cannot be reached.

        This is much quicker than asking a `Table` for each move, which matters at a par of hundreds of thousands.
        """
        nearer = self._nearer.data
        position = self.positions.count - 1  # the start
        if nearer[position] < 0:
            return None
        visited = []
        while position != self._finish:
            visited.append(position)
            position = nearer[position]
        trail = np.array(visited)
        leads_to_next = self._successors[:, trail[:-1]] == trail[1:]
        return [self._moves[index] for index in leads_to_next.argmax(axis=0).tolist()]


def _reversed_graph(successors: NDArray[Any]) -> Any:
    """Return the sparse graph in which each position leads to the positions that are one move before it.

    `successors[move, position]` is where that move leads. The graph has one more node, for the finish.
    """
    move_count, position_count = successors.shape
    node_count = position_count + 1
    # Store each position's successors as a column of the matrix. Each row then lists a position's predecessors.
    column_starts = np.arange(0, (node_count + 1) * move_count, move_count, dtype=np.int32)
    column_starts[-1] = column_starts[-2]  # the finish has no successors
    edges = (np.ones(successors.size, bool), successors.T.ravel(), column_starts)
    graph = csc_array(edges, shape=(node_count, node_count)).tocsr()
    graph.data = np.broadcast_to(1.0, graph.data.shape)  # spares SciPy converting weights that it never reads
    return graph


class Table:
    """A look-up of every position's distance to a puzzle's goal. It is the small part of a search that a game keeps."""

    def __init__(self, puzzle: Puzzle, search: Search | None = None) -> None:
        search = search or Search(puzzle)
        self.puzzle = puzzle
        self._unit = unit_of(puzzle)
        self._positions = search.positions
        self._depths = search.depths()
        self.par = self.distance(puzzle.start)  # None if the puzzle has no solution

    @property
    def nbytes(self) -> int:
        """Return roughly how many bytes of memory the table takes."""
        return self._depths.nbytes + self._positions.nbytes + _OVERHEAD_BYTES

    def distance(self, levels: Levels) -> int | None:
        """Return the fewest moves from a position to the goal, or None at a dead end.

        The position must be one that moves can reach from the start.
        """
        if self._unit > 1:
            levels = tuple(level // self._unit for level in levels)
        depth = self._depths.item(self._positions.number(levels))
        return depth - 1 if depth else None

    def onward(self, levels: Levels) -> list[Move]:
        """Return every move that brings a position one move nearer the goal. The goal and a dead end have none."""
        distance = self.distance(levels)
        if distance is None:
            return []
        return [move for move, after in self.puzzle.moves_from(levels) if self.distance(after) == distance - 1]

    def layers(self, levels: Levels) -> Iterator[tuple[NDArray[Any], NDArray[Any]]]:
        """Yield the positions that are first reached from `levels` in no moves, then in one, two and so on without end.

        Each layer is two arrays. In the first, `[jug, n]` is that jug's level in the layer's nth position. The second
        has each position's distance to the goal, or -1 for a dead end. The given position may come again, once.
        """
        sources, targets, signs = _moves_as_arrays(self.puzzle.moves, len(levels))
        capacities = np.array(self.puzzle.capacities)[:, np.newaxis]
        seen = np.zeros(self._positions.count, bool)
        layer = np.array(levels)[:, np.newaxis]
        yield layer, np.array([self.distance(levels)])
        while True:
            # An extra row stands for the tap and the drain, which never run out of water or room.
            endless = np.full((1, layer.shape[1]), MAX_CAPACITY)
            water = np.vstack([layer, endless])
            room = np.vstack([capacities - layer, endless])
            flows = np.minimum(water[sources], room[targets])  # for each move, from each position
            moves, origins = flows.nonzero()
            reached = layer[:, origins] + signs[:, moves] * flows[moves, origins]

            numbers, first_indexes = np.unique(self._positions.numbers(reached // self._unit), return_index=True)
            is_new = ~seen[numbers]
            seen[numbers] = True
            layer = reached[:, first_indexes[is_new]]
            yield layer, self._depths[numbers[is_new]].astype(int) - 1


@cache
def _moves_as_arrays(moves: tuple[Move, ...], jug_count: int) -> tuple[NDArray[Any], ...]:
    """Return three arrays that describe the moves: their sources, their targets and their signs.

    The tap and the drain count as one more jug after the last. `signs[jug, move]` is 1 if the move adds water to the
    jug, -1 if it takes water from the jug, and otherwise 0.
    """
    sources = np.array([jug_count if move.source is None else move.source for move in moves])
    targets = np.array([jug_count if move.target is None else move.target for move in moves])
    identity = np.eye(jug_count, jug_count + 1, dtype=int)
    return sources, targets, identity[:, targets] - identity[:, sources]
