"""This module numbers a puzzle's positions 0, 1, 2… by arithmetic, so that a search can keep them in arrays.

Every move leaves some jug empty or full, so only such positions need a number.

Call the largest jug *free* and the others *fixed*. A *column* is the positions that have the same levels in the fixed
jugs. If a fixed jug is empty or full, the column has every level of the free jug. Otherwise it has only the lowest and
the highest. A position's *place* is its index in its column, and its number is the column's first number plus its
place. For jugs of 2 and 3 litres:

    column   positions                      numbers
    A = 0    (0, 0) (0, 1) (0, 2) (0, 3)    0 1 2 3
    A = 1    (1, 0)               (1, 3)    4     5
    A = 2    (2, 0) (2, 1) (2, 2) (2, 3)    6 7 8 9

In a closed puzzle the largest jug's level is *implied*, as it holds whatever water the others leave. The second largest
is then the free jug.
"""

from operator import mul
from typing import Any

import numpy as np
from numpy.typing import NDArray

from puzzles.rules import Levels, Puzzle, flow

Integers = NDArray[np.int32]


class Positions:
    """A numbering of one puzzle's positions. The puzzle must already be scaled down by its gcd.

    The start may have no jug empty or full, so it always gets an extra number, the last.
    """

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        jugs = range(len(puzzle.capacities))
        by_size = sorted(jugs, key=puzzle.capacities.__getitem__)
        self._implied = by_size.pop() if puzzle.closed and len(by_size) > 1 else None
        self._free = by_size.pop()
        self._spans = {jug: _possible_levels(puzzle, jug) for jug in by_size}  # for each fixed jug

        # Columns are counted like an odometer, with a wheel for each fixed jug.
        self._strides: dict[int | None, int] = {}  # how many columns further on one more litre in that jug is
        column_count = 1
        for jug in reversed(by_size):
            self._strides[jug] = column_count
            column_count *= len(self._spans[jug])
        # With these two, a column is a dot product, which is quicker than `_column` for a few positions.
        self._weights = [self._strides.get(jug, 0) for jug in jugs]
        self._origin = self._column((0,) * len(jugs))

        self._lay_out_columns(column_count)
        numbered_in_columns = int(self._first_number[-1] + self._last_place[-1]) + 1
        self.count = numbered_in_columns + 1  # and the start

    def _lay_out_columns(self, column_count: int) -> None:
        """Work out which levels of the free jug each column has, and the column's first number.

        Every array here has one item for each column.
        """
        capacities = self.puzzle.capacities
        has_every_level = np.zeros(column_count, bool)
        water_left = np.full(column_count, sum(self.puzzle.start), np.int32)  # for the free and implied jugs
        for jug, levels in self._fixed_levels().items():
            has_every_level |= (levels == 0) | (levels == capacities[jug])
            water_left -= levels

        # The free jug's level runs from `_lowest` to `_lowest + height`. A height of -1 marks an empty column.
        self._lowest = np.zeros(column_count, np.int32)
        height = np.full(column_count, capacities[self._free], np.int32)
        if self._implied is not None:
            self._lowest = np.maximum(water_left - capacities[self._implied], 0)
            highest = np.minimum(height, water_left)
            height = np.maximum(highest - self._lowest, -1)

        self._litres_per_place = np.where(has_every_level, 1, height).astype(np.int32)
        self._last_place = np.where(has_every_level, height, np.minimum(height, 1))
        sizes = self._last_place + 1
        self._first_number = np.cumsum(sizes, dtype=np.int32) - sizes

    @property
    def nbytes(self) -> int:
        """Return the bytes of memory that the numbering's arrays take."""
        arrays = (self._lowest, self._litres_per_place, self._last_place, self._first_number)
        return sum(array.nbytes for array in arrays)

    def _fixed_levels(self) -> dict[int, Integers]:
        """Return, for each fixed jug, an array of its level in each column."""
        grid = np.indices([len(span) for span in self._spans.values()], np.int32)
        return {jug: axis.ravel() + span.start for (jug, span), axis in zip(self._spans.items(), grid, strict=True)}

    def _column(self, levels: Any) -> Any:
        """Return the index of the column in which jugs at these levels belong.

        Each jug's level may instead be an array, for many positions at once. The result is then an array of indexes.
        """
        return sum((levels[jug] - span.start) * self._strides[jug] for jug, span in self._spans.items())

    def number(self, levels: Levels) -> int:
        """Return the number of a position, which must be the start or have a jug empty or full."""
        if levels == self.puzzle.start:
            return self.count - 1
        column = sum(map(mul, levels, self._weights)) + self._origin
        above_lowest = levels[self._free] - self._lowest.item(column)
        place = min(above_lowest, self._last_place.item(column))  # in a column of two, the highest level is place 1
        return int(self._first_number.item(column) + place)

    def numbers(self, levels: NDArray[Any]) -> Integers:
        """Return the numbers of many positions, given a row of levels for each jug.

        Each position must have a jug empty or full.
        """
        column = self._weights @ levels + self._origin
        above_lowest = levels[self._free] - self._lowest.take(column)
        place = np.minimum(above_lowest, self._last_place.take(column))
        return np.asarray(self._first_number.take(column) + place)

    def all_levels(self) -> Integers:
        """Return every position as an array, in which `[jug, number]` is that jug's level in that position."""
        start = self.puzzle.start
        sizes = self._last_place + 1
        levels = np.empty((len(start), self.count), np.int32)
        for jug, level_in_column in self._fixed_levels().items():
            levels[jug, :-1] = level_in_column.repeat(sizes)
        place = np.arange(self.count - 1, dtype=np.int32) - self._first_number.repeat(sizes)
        levels[self._free, :-1] = self._lowest.repeat(sizes) + place * self._litres_per_place.repeat(sizes)
        if self._implied is not None:
            levels[self._implied] = 0  # so that the next line adds up only the other jugs
            levels[self._implied] = sum(start) - levels.sum(axis=0)
        levels[:, -1] = start
        return levels

    def successors(self, levels: Integers) -> Integers:
        """Return an array in which `[move, number]` is the number of the position that the move leads to from there.

        `levels` is the result of `all_levels`. The moves are in the order of `puzzle.moves`.
        """
        puzzle = self.puzzle
        by_jug = list(levels)
        column_before = self._column(by_jug) + np.zeros(self.count, np.int32)  # an array even if no jug is fixed
        successors = np.empty((len(puzzle.moves), self.count), np.int32)
        for row, move in zip(successors, puzzle.moves, strict=True):
            amount = flow(move, by_jug, puzzle.capacities, np.minimum)
            columns_per_litre = self._strides.get(move.target, 0) - self._strides.get(move.source, 0)
            column = column_before + amount * columns_per_litre if columns_per_litre else column_before
            column = column.astype(np.intp)  # or each `take` would convert it again

            free_level = by_jug[self._free]
            if move.target == self._free:
                free_level = free_level + amount
            elif move.source == self._free:
                free_level = free_level - amount
            above_lowest = free_level - self._lowest.take(column) if puzzle.closed else free_level
            np.add(self._first_number.take(column), np.minimum(above_lowest, self._last_place.take(column)), out=row)

            # The start may be in no column, so a move that shifts no water from the start must lead to its own number.
            if amount[-1] == 0:
                row[-1] = self.count - 1
        return successors


def _possible_levels(puzzle: Puzzle, jug: int) -> range:
    """Return the range of levels that a jug can have.

    In a closed puzzle the amount of water narrows the range, so a little water in huge jugs makes few columns.
    """
    capacity = puzzle.capacities[jug]
    if not puzzle.closed:
        return range(capacity + 1)
    water = sum(puzzle.start)
    room_elsewhere = sum(puzzle.capacities) - capacity
    return range(max(0, water - room_elsewhere), min(capacity, water) + 1)
