"""A milestone is an amount to make on the way to the goal, such as "First get 6 into B."

A milestone is *safe* from a position if every quickest way to it lies on a shortest line. So a player who makes it as
fast as they can, by any route, loses no move. Only safe milestones are given.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import accumulate, islice
from statistics import fmean
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from puzzles.rules import Levels, Move, PerJug, amounts_of
from puzzles.search.solver import Onward

if TYPE_CHECKING:
    from puzzles.search.table import Table

NEAREST, FURTHEST = 2, 6  # how many moves away a milestone can be when it is given
HOME_STRETCH = 3  # this many moves from the goal, or fewer, there is no milestone
_OUT_OF_SIGHT = 12  # a milestone is given up once the player has wandered more moves than this from it
_POSITIONS_TRIED = 24  # at each depth, as six jugs can have thousands of positions on shortest lines

# The best milestone is half way to the goal. Each of these faults is as bad as being this many moves off half way.
_EACH_AMOUNT = 1.7  # for every jug that it names
_NOTHING_NEW = 3  # its amount is a jug's size, or is in a jug already
_EMPTY_JUG = 4  # its amount is 0, which is nothing new either
_FURTHEST_HALF_WAY = FURTHEST - 0.6  # stands for half way when the goal is far off


class Milestone(NamedTuple):
    """Amounts to get into particular jugs, on the way to a puzzle's goal."""

    goal: PerJug
    remaining: int  # moves from the milestone to the puzzle's own goal

    @property
    def amounts(self) -> list[tuple[int, int]]:
        """Return a (jug, amount) pair for each jug that the milestone names."""
        return [(jug, amount) for jug, amount in enumerate(self.goal.wanted) if amount is not None]

    def is_safe(self, table: "Table", levels: Levels) -> bool:
        """Return whether the milestone is still ahead of a position, and every quickest way to it loses no move."""
        distance = table.distance(levels)
        if distance is None:
            return False
        moves_away = distance - self.remaining
        if not 0 < moves_away <= _OUT_OF_SIGHT:
            return False
        for depth, (layer, distances) in enumerate(islice(table.layers(levels), moves_away + 1)):
            meets_milestone = self.goal.met(list(layer))
            if meets_milestone.any():
                return depth == moves_away and bool((distances[meets_milestone] == self.remaining).all())
        return False

    def onward(self, table: "Table") -> Onward:
        """Return a function that gives the moves from a position that keep to a shortest line through the milestone.

        It is for lines that begin where the milestone is safe.
        """

        @cache
        def moves_from(levels: Levels) -> list[Move]:
            distance = table.distance(levels)
            moves = table.onward(levels)
            if distance is None or distance <= self.remaining:  # the milestone is no longer ahead
                return moves
            if distance == self.remaining + 1:
                return [move for move in moves if self.goal.met(table.puzzle.after(levels, move))]
            return [move for move in moves if moves_from(table.puzzle.after(levels, move))]

        return moves_from


def best_from(table: "Table", levels: Levels, trail: Sequence[Levels] = ()) -> Milestone | None:
    """Return the best milestone to aim for from a position, or None if the goal is very near or out of reach.

    To get a milestone on one particular shortest line, pass that line's positions from `levels` onward as `trail`.
    """
    distance = table.distance(levels)
    if distance is None or distance <= HOME_STRETCH:
        return None
    at_hand = {*table.puzzle.capacities, *levels}
    half_way = min(distance / 2, _FURTHEST_HALF_WAY)

    def dullness(amount: int) -> int:
        if amount == 0:
            return _NOTHING_NEW + _EMPTY_JUG
        return _NOTHING_NEW if amount in at_hand else 0

    def awkwardness(milestone: Milestone) -> tuple[int, float]:
        amounts = amounts_of(milestone.goal)
        off_half_way = abs(distance - milestone.remaining - half_way)
        faults = off_half_way + _EACH_AMOUNT * len(amounts) + fmean(map(dullness, amounts))
        return max(2, len(amounts)), faults  # three amounts or more are a last resort, whatever the faults

    return min(_safe_milestones(table, levels, distance, trail), key=awkwardness)


def stages(table: "Table", line: Sequence[Move]) -> list[Milestone]:
    """Return the milestones that divide a shortest line from the puzzle's start into stages, in order."""
    trail = list(accumulate(line, table.puzzle.after, initial=table.puzzle.start))
    milestones = []
    while milestone := best_from(table, trail[0], trail):
        milestones.append(milestone)
        trail = trail[-1 - milestone.remaining :]
    return milestones


def _safe_milestones(table: "Table", levels: Levels, distance: int, trail: Sequence[Levels]) -> Iterator[Milestone]:
    """Yield the milestones ahead of these levels whose quickest routes all lie on a shortest line to the goal.

    Each names the amounts in some jugs, at a position on a shortest line, up to just past half way to the goal. No
    *rival* may have the same amounts: that is a position reached sooner, or reached as soon but on no shortest line.
    If `trail` gives the positions of one shortest line, only milestones on that line are yielded.
    """
    furthest = min(FURTHEST, distance // 2 + 1)
    reached_sooner = np.empty((len(levels), 0), int)
    for depth, (layer, distances) in enumerate(islice(table.layers(levels), furthest + 1)):
        if depth >= NEAREST:
            on_the_way = distances == distance - depth
            rivals = np.hstack([reached_sooner, layer[:, ~on_the_way]]).T
            positions = [trail[depth]] if trail else layer.T[on_the_way][:_POSITIONS_TRIED].tolist()
            for position in positions:
                for goal in _goals_that_no_rival_meets(position, rivals):
                    yield Milestone(goal, distance - depth)
        reached_sooner = np.hstack([reached_sooner, layer])


def _goals_that_no_rival_meets(position: Sequence[int], rivals: NDArray[Any]) -> Iterator[PerJug]:
    """Yield each goal that asks for some of this position's levels and is met by no rival. A rival is a row of levels.

    A set of jugs is written as a number with a bit for each jug, so 0b101 is A and C.
    """
    jug_bits, contains = _jug_sets(len(position))
    matching_sets = np.unique((rivals == position) @ jug_bits)  # the jugs in which each rival matches the position
    is_met_by_a_rival = contains[matching_sets].any(axis=0)
    for jug_set in np.flatnonzero(~is_met_by_a_rival).tolist():
        yield PerJug(tuple(level if jug_set & (1 << jug) else None for jug, level in enumerate(position)))


@cache
def _jug_sets(jug_count: int) -> tuple[NDArray[Any], NDArray[Any]]:
    """Return each jug's bit, and an array in which `[a, b]` says whether the set of jugs `a` contains the set `b`."""
    jug_bits = 1 << np.arange(jug_count)
    sets = np.arange(1 << jug_count)
    return jug_bits, (sets[:, np.newaxis] & sets) == sets
