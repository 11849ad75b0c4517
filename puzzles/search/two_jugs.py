"""A formula solves the classic puzzle without a search: two jugs start empty, and either may hold the amount.

A shortest solution keeps pouring one way, from a *giver* into a *taker*. Before each pour it fills the giver if that is
empty, or else empties the taker, which is full.

Count the litres that have crossed from giver to taker. The giver runs dry at each multiple of its capacity, and the
taker is full at each multiple of its own. From a 5 into a 3, the pours stop when 3, 5, 6, 9, 10… litres have crossed.
At 6 the taker is full, and the giver holds 2×5 − 6 = 4. A modular inverse says at which stop an amount first appears.
"""

from collections.abc import Callable
from math import gcd
from typing import NamedTuple, TypeVar

from puzzles.rules import InAnyJug, Move, Puzzle, moves_for

T = TypeVar("T")


class Way(NamedTuple):
    """A solution that keeps pouring in one direction. It has one pour after each fill and each emptying."""

    source: int  # the jug that gives: 0 or 1
    fills: int  # of that jug
    empties: int  # of the other jug


def applies(puzzle: Puzzle) -> bool:
    """Return whether the formula can solve a puzzle: two empty jugs, every move allowed, and an amount in either."""
    return puzzle.start == (0, 0) and puzzle.moves == moves_for(2, closed=False) and isinstance(puzzle.goal, InAnyJug)


def shortest(puzzle: Puzzle, spell: Callable[[Move], T]) -> list[T]:
    """Return a shortest solution, with each move converted by `spell`. The puzzle must have passed `check_goal`."""
    assert isinstance(puzzle.goal, InAnyJug)
    if ways := shortest_ways(puzzle):
        return line(puzzle, ways[0], spell)
    if puzzle.goal.amount == 0:
        return []
    jug_of_that_size = puzzle.capacities.index(puzzle.goal.amount)
    return [spell(Move(None, jug_of_that_size))]


def shortest_ways(puzzle: Puzzle) -> list[Way]:
    """Return the direction of pouring that takes fewer moves, or both if they tie, or none if no pour is needed."""
    assert isinstance(puzzle.goal, InAnyJug)
    unit = gcd(*puzzle.capacities)
    a, b = puzzle.capacities[0] // unit, puzzle.capacities[1] // unit
    amount = puzzle.goal.amount // unit
    if amount in (0, a, b):
        return []
    from_a = _fills_and_empties(a, b, amount)
    from_b = _fills_and_empties(b, a, amount)
    if sum(from_a) < sum(from_b):
        return [Way(0, *from_a)]
    if sum(from_b) < sum(from_a):
        return [Way(1, *from_b)]
    return [Way(0, *from_a), Way(1, *from_b)]


def line(puzzle: Puzzle, way: Way, spell: Callable[[Move], T]) -> list[T]:
    """Return all the moves of a way, each converted by `spell`.

    There may be millions, so each of the three different moves is converted only once.
    """
    source, fills, empties = way
    target = 1 - source
    giver, taker = puzzle.capacities[source], puzzle.capacities[target]
    fill = spell(Move(None, source))
    empty = spell(Move(target, None))
    pour = spell(Move(source, target))
    # Put the commoner of fill and empty before every pour, and then write the rarer one over it where that belongs.
    # Its index is twice the number of fills and empties before it, as each of those has a pour.
    if fills > empties:
        moves = [fill, pour] * (fills + empties)
        for takerfuls in range(1, empties + 1):  # an emptying comes each time that another takerful has crossed
            moves[2 * (takerfuls * taker // giver + takerfuls)] = empty
    else:
        moves = [empty, pour] * (fills + empties)
        for giverfuls in range(fills):  # a fill comes first, and each time that another giverful has crossed
            moves[2 * (giverfuls * giver // taker + giverfuls)] = fill
    return moves


def _fills_and_empties(giver: int, taker: int, amount: int) -> tuple[int, int]:
    """Count the fills and the empties that make an amount by pouring one way. The two capacities must be coprime."""
    stops = []  # the litres that have crossed when the amount first appears in each jug
    if amount < taker:  # the taker holds the amount just as the giver runs dry
        giverfuls = amount * pow(giver, -1, taker) % taker
        stops.append(giverfuls * giver)
    if amount < giver:  # the giver holds the amount just as the taker becomes full
        takerfuls = -amount * pow(taker, -1, giver) % giver
        stops.append(takerfuls * taker)
    before_the_stop = min(stops) - 1  # nothing is filled or emptied at the last stop itself
    return before_the_stop // giver + 1, before_the_stop // taker
