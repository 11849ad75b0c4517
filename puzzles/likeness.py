"""This module says how alike two puzzles are. There are three degrees, from the strictest to the loosest.

The same *shape*: they differ only in the order of their jugs and in scale.
A *copy*: it measures the same amounts with the same jugs, so its solution shows the other's.
A *near copy*, which "gives away" the other: it has all its jugs, or two of them and a goal amount.
"""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from itertools import combinations
from math import gcd

from puzzles import notation
from puzzles.rules import InAnyJug, Levels, PerJug, Puzzle, amounts_of


def scaled_down(puzzle: Puzzle, unit: int) -> Puzzle:
    """Return the puzzle with every capacity, level and goal amount divided by `unit`."""
    goal = puzzle.goal
    if isinstance(goal, PerJug):
        goal = PerJug(tuple(None if wanted is None else wanted // unit for wanted in goal.wanted))
    else:
        goal = type(goal)(goal.amount // unit)
    capacities = tuple(capacity // unit for capacity in puzzle.capacities)
    start = tuple(level // unit for level in puzzle.start)
    return replace(puzzle, capacities=capacities, start=start, goal=goal)


def reordered(puzzle: Puzzle, order: list[int]) -> Puzzle:
    """Return the puzzle with its jugs in another order. A one-way ring stays the same puzzle only if rotated."""
    goal = puzzle.goal
    if isinstance(goal, PerJug):
        goal = PerJug(tuple(goal.wanted[jug] for jug in order))
    capacities = tuple(puzzle.capacities[jug] for jug in order)
    start = tuple(puzzle.start[jug] for jug in order)
    tap = None if puzzle.tap is None else order.index(puzzle.tap)
    tank = None if puzzle.tank is None else order.index(puzzle.tank)
    return replace(puzzle, capacities=capacities, start=start, goal=goal, tap=tap, tank=tank)


def jug_order(puzzle: Puzzle) -> list[int]:
    """Return the jugs' indexes in a standard order: by size, and then by start, goal and twist.

    A one-way ring is only rotated, to begin at its smallest jug.
    """
    jugs = list(range(len(puzzle.start)))
    wanted = puzzle.goal.wanted if isinstance(puzzle.goal, PerJug) else (None,) * len(jugs)
    traits = [
        (
            puzzle.capacities[jug],
            puzzle.start[jug],
            -1 if level is None else level,
            jug == puzzle.tap,
            jug == puzzle.tank,
        )
        for jug, level in enumerate(wanted)
    ]
    if puzzle.one_way:
        rotations = [jugs[first:] + jugs[:first] for first in jugs]
        return min(rotations, key=lambda order: [traits[jug] for jug in order])
    return sorted(jugs, key=traits.__getitem__)


@lru_cache(maxsize=4096)
def shape(puzzle: Puzzle) -> str:
    """Return the notation that every reordering and scaling of a puzzle shares: `50,30 to 40` gives `3,5 to 4`."""
    unit = gcd(*puzzle.capacities, *puzzle.start, *amounts_of(puzzle.goal))
    return notation.write(scaled_down(reordered(puzzle, jug_order(puzzle)), unit))


def jug_set(puzzle: Puzzle) -> str:
    """Return the jugs' capacities, sorted and in lowest terms: `50,30 to 40` gives `3,5`."""
    return _proportions(puzzle.capacities)


def jug_sets_within(puzzle: Puzzle) -> set[str]:
    """Return the jug set of each choice of two or more of a puzzle's jugs."""
    sizes = range(2, len(puzzle.capacities) + 1)
    return {_proportions(some) for size in sizes for some in combinations(puzzle.capacities, size)}


def _proportions(capacities: Levels) -> str:
    unit = gcd(*capacities)
    return _in_units(sorted(capacities), unit)


def is_copy(asked: Puzzle, original: Puzzle) -> bool:
    """Return whether `asked` measures the same amounts as `original`, with the same jugs, in any order or scale.

    The start, the twists, a tank and the place of each amount make no difference. Nor does asking for a full or empty
    jug as well, or adding a spare jug: `11,17,1000 to 9,17,_` is a copy of `11,17 to 9`.
    """
    return not essences(asked).isdisjoint(_essences_with_every_jug(original))


@lru_cache(maxsize=1024)
def _essences_with_every_jug(puzzle: Puzzle) -> set[str]:
    return _essences_with(puzzle, _measuring_jugs(puzzle))


@lru_cache(maxsize=1024)
def essences(puzzle: Puzzle) -> frozenset[str]:
    """Return the keys by which to look a puzzle up, such as `11,17 to 9`. It shares one with each of its copies.

    A jug that holds as much as all the smaller ones together may be a spare, so there are keys without it too.
    """
    jugs = _measuring_jugs(puzzle)
    without_spares = [jugs[:count] for count in range(2, len(jugs)) if jugs[count] >= sum(jugs[:count])]
    return frozenset(key for used in (jugs, *without_spares) for key in _essences_with(puzzle, used))


def _essences_with(puzzle: Puzzle, jugs: list[int]) -> set[str]:
    """Return a key for these jugs with each way of listing the puzzle's goal amounts, in lowest terms."""
    need_no_measuring = {0, *_measuring_jugs(puzzle)}
    keys = set()
    for listed in (amounts_of(puzzle.goal), _left_to_measure(puzzle), _with_the_remainder(puzzle)):
        amounts = sorted(set(listed) - need_no_measuring or set(listed))
        unit = gcd(*jugs, *amounts) or 1  # `5 to 0 tank A` has no measuring jug and no amount
        keys.add(f"{_in_units(jugs, unit)} to {_in_units(amounts, unit)}")
    return keys


def _in_units(amounts: list[int], unit: int) -> str:
    return ",".join([str(amount // unit) for amount in amounts])


def _measuring_jugs(puzzle: Puzzle) -> list[int]:
    """Return the different sizes of jug, smallest first. A tank only collects water, so it is left out."""
    return sorted({capacity for jug, capacity in enumerate(puzzle.capacities) if jug != puzzle.tank})


def _with_the_remainder(puzzle: Puzzle) -> list[int]:
    """Return the goal's amounts and, if a closed puzzle leaves just one jug free, what that jug must then hold."""
    amounts = amounts_of(puzzle.goal)
    if puzzle.closed and isinstance(puzzle.goal, PerJug) and puzzle.goal.wanted.count(None) == 1:
        return [*amounts, sum(puzzle.start) - sum(amounts)]
    return amounts


def _left_to_measure(puzzle: Puzzle) -> list[int]:
    """Return the goal's amounts, less any water in the tank at the start that counts towards them."""
    goal, tank = puzzle.goal, puzzle.tank
    if tank is None:
        return amounts_of(goal)
    head_start = puzzle.start[tank]
    if isinstance(goal, PerJug):
        wanted = [(jug, amount) for jug, amount in enumerate(goal.wanted) if amount is not None]
        return [amount - head_start if jug == tank else amount for jug, amount in wanted]
    fits_another_jug = isinstance(goal, InAnyJug) and any(goal.amount <= size for size in _measuring_jugs(puzzle))
    return [goal.amount if fits_another_jug else goal.amount - head_start]


def gives_away(asked: Puzzle, guarded: Puzzle) -> bool:
    """Return whether `asked` is a near copy of `guarded`, whose solution could help with it.

    A near copy has all the jugs, or two of them and a goal amount, in any order and at one scale. Any copy is one too.
    """
    if len(guarded.capacities) == 1:  # any jug is a lone jug at some scale
        return guarded.capacities[0] in asked.capacities
    has_all_jugs = jug_set(guarded) in jug_sets_within(asked)
    return has_all_jugs or bool(_cores(asked) & _cores(guarded)) or is_copy(asked, guarded)


class Clashes:
    """`puzzle in Clashes(others)` tells whether the puzzle gives away any of the others, or they give it away.

    Asking is as quick for thousands of others as for one. Unlike `gives_away`, it compares only jugs and amounts as
    they stand: it does not try `is_copy`, and does not compare puzzles of a single jug.
    """

    def __init__(self, others: Iterable[Puzzle]) -> None:
        self._jug_sets: set[str] = set()
        self._within: set[str] = set()
        self._cores: set[Levels] = set()
        for other in others:
            self._jug_sets.add(jug_set(other))
            self._within |= jug_sets_within(other)
            self._cores |= _cores(other)

    def __contains__(self, puzzle: Puzzle) -> bool:
        return (
            jug_set(puzzle) in self._within
            or not self._jug_sets.isdisjoint(jug_sets_within(puzzle))
            or not self._cores.isdisjoint(_cores(puzzle))
        )


@lru_cache(maxsize=1024)
def _cores(puzzle: Puzzle) -> frozenset[Levels]:
    """Return each pair of jugs with each amount to measure, in lowest terms. An amount of zero is left out."""
    cores = set()
    for small, big in combinations(sorted(puzzle.capacities), 2):
        for amount in {*amounts_of(puzzle.goal), *_left_to_measure(puzzle)} - {0}:
            unit = gcd(small, big, amount)
            cores.add((small // unit, big // unit, amount // unit))
    return frozenset(cores)
