"""The closed form for an amount in either of two jugs that start empty.

A shortest solution keeps pouring one way: fill the source when it is empty, empty the target when it is full.
Count the water that has crossed: the source runs dry at multiples of its capacity, the target brims at multiples
of its own, and each such event costs two moves. Modular inverses say at which event the amount first appears.
"""

from collections.abc import Callable
from math import gcd
from typing import NamedTuple, TypeVar

from puzzles.rules import InAnyJug, Move, Puzzle, moves_for

T = TypeVar("T")


class Way(NamedTuple):
    """One direction of pouring, up to the goal."""

    source: int
    fills: int
    empties: int


def applies(puzzle: Puzzle) -> bool:
    return puzzle.start == (0, 0) and puzzle.moves == moves_for(2, closed=False) and isinstance(puzzle.goal, InAnyJug)


def shortest(puzzle: Puzzle, spell: Callable[[Move], T]) -> list[T]:
    """The goal must have passed `check_goal`."""
    assert isinstance(puzzle.goal, InAnyJug)
    if ways := shortest_ways(puzzle):
        return line(puzzle, ways[0], spell)
    return [spell(Move(None, puzzle.capacities.index(puzzle.goal.amount)))] if puzzle.goal.amount else []


def shortest_ways(puzzle: Puzzle) -> list[Way]:
    """The shorter direction, or both if they tie; neither if the goal needs no pour."""
    assert isinstance(puzzle.goal, InAnyJug)
    unit = gcd(*puzzle.capacities)
    a, b = puzzle.capacities[0] // unit, puzzle.capacities[1] // unit
    amount = puzzle.goal.amount // unit
    if amount in (0, a, b):
        return []
    forth, back = _refills(a, b, amount), _refills(b, a, amount)
    if sum(forth) == sum(back):
        return [Way(0, *forth), Way(1, *back)]
    return [Way(0, *forth) if sum(forth) < sum(back) else Way(1, *back)]


def line(puzzle: Puzzle, way: Way, spell: Callable[[Move], T]) -> list[T]:
    source, fills, empties = way
    giver, taker = puzzle.capacities[source], puzzle.capacities[1 - source]
    fill, empty, pour = spell(Move(None, source)), spell(Move(1 - source, None)), spell(Move(source, 1 - source))
    # Lay down the commoner event throughout, then drop the rarer one into its places.
    if fills > empties:
        moves = [fill, pour] * (fills + empties)
        for count in range(1, empties + 1):
            moves[2 * (count * taker // giver + count)] = empty
    else:
        moves = [empty, pour] * (fills + empties)
        for count in range(fills):
            moves[2 * (count * giver // taker + count)] = fill
    return moves


def _refills(giver: int, taker: int, amount: int) -> tuple[int, int]:
    """How many fills and empties pass before the amount shows, pouring from one coprime capacity into the other."""
    crossed = []
    if amount < taker:
        crossed.append(amount * pow(giver, -1, taker) % taker * giver)
    if amount < giver:
        crossed.append(-amount * pow(taker, -1, giver) % giver * taker)
    before = min(crossed) - 1
    return before // giver + 1, before // taker
