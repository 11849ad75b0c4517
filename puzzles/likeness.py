"""When two puzzles are the same but for the order of their jugs or their scale, or one gives the other away."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from itertools import combinations
from math import gcd

from puzzles import notation
from puzzles.rules import InAnyJug, Levels, PerJug, Puzzle, amounts_of

Essence = tuple[Levels, Levels]  # the jugs that measure and the amounts wanted, sorted and in lowest terms


def scaled_down(puzzle: Puzzle, unit: int) -> Puzzle:
    goal = puzzle.goal
    if isinstance(goal, PerJug):
        goal = PerJug(tuple(wanted and wanted // unit for wanted in goal.wanted))
    else:
        goal = type(goal)(goal.amount // unit)
    capacities, start = (tuple(amount // unit for amount in amounts) for amounts in (puzzle.capacities, puzzle.start))
    return replace(puzzle, capacities=capacities, start=start, goal=goal)


def reordered(puzzle: Puzzle, order: list[int]) -> Puzzle:
    """The same puzzle, provided that the jugs of a one-way ring are only rotated."""
    goal = puzzle.goal
    if isinstance(goal, PerJug):
        goal = PerJug(tuple(goal.wanted[jug] for jug in order))
    capacities, start = (tuple(amounts[jug] for jug in order) for amounts in (puzzle.capacities, puzzle.start))
    tap, tank = (None if jug is None else order.index(jug) for jug in (puzzle.tap, puzzle.tank))
    return replace(puzzle, capacities=capacities, start=start, goal=goal, tap=tap, tank=tank)


def jug_order(puzzle: Puzzle) -> list[int]:
    """The jugs from smallest to largest, and then by start, goal and twist. A ring only turns to its smallest."""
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
        return min((jugs[first:] + jugs[:first] for first in jugs), key=lambda order: [traits[jug] for jug in order])
    return sorted(jugs, key=traits.__getitem__)


@lru_cache(maxsize=4096)
def shape(puzzle: Puzzle) -> str:
    """One notation shared by every reordering and scaling of a puzzle."""
    unit = gcd(*puzzle.capacities, *puzzle.start, *amounts_of(puzzle.goal))
    return notation.write(scaled_down(reordered(puzzle, jug_order(puzzle)), unit))


def jug_set(puzzle: Puzzle) -> str:
    """The same for the jugs alone, whatever the start and goal."""
    return _proportions(puzzle.capacities)


def jug_sets_within(puzzle: Puzzle) -> set[str]:
    """The jug set of every two or more of a puzzle's jugs."""
    sizes = range(2, len(puzzle.capacities) + 1)
    return {_proportions(some) for size in sizes for some in combinations(puzzle.capacities, size)}


def _proportions(capacities: Levels) -> str:
    unit = gcd(*capacities)
    return ",".join(str(capacity // unit) for capacity in sorted(capacities))


def is_restatement(asked: Puzzle, guarded: str) -> bool:
    """Return whether two puzzles measure the same amounts with the same jugs, in any order or scale.

    The start, the twists and the place of each amount may differ. So may the size and starting level of a tank.
    """
    return not _essences(asked).isdisjoint(essences_of(guarded))


@lru_cache(maxsize=8192)
def essences_of(written: str) -> frozenset[Essence]:
    """Return the values by which to know a puzzle, given in notation. Each of its restatements shares one."""
    return _essences(notation.read(written))


@lru_cache(maxsize=1024)
def _essences(puzzle: Puzzle) -> frozenset[Essence]:
    """Return the jugs with the goal's amounts, and with what is left to measure. Only a tank makes them differ."""
    jugs = _measuring_jugs(puzzle)
    return frozenset(_lowest_terms(jugs, amounts) for amounts in (amounts_of(puzzle.goal), _left_to_measure(puzzle)))


def _lowest_terms(jugs: list[int], amounts: list[int]) -> Essence:
    unit = gcd(*jugs, *amounts)
    return tuple(size // unit for size in sorted(jugs)), tuple(amount // unit for amount in sorted(amounts) if amount)


def _measuring_jugs(puzzle: Puzzle) -> list[int]:
    """Return the capacities of all but the tank, which only collects water."""
    return [capacity for jug, capacity in enumerate(puzzle.capacities) if jug != puzzle.tank]


def _left_to_measure(puzzle: Puzzle) -> list[int]:
    """Return the goal's amounts, less the water that a tank starts with wherever that counts towards one."""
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
    """Return whether `asked` has all the jugs of `guarded`, or two of them and a goal amount, at one scale."""
    if len(guarded.capacities) == 1:  # any jug is a lone jug at some scale
        return guarded.capacities[0] in asked.capacities
    has_all_jugs = jug_set(guarded) in jug_sets_within(asked)
    return has_all_jugs or bool(_essences(asked) & _essences(guarded) or _cores(asked) & _cores(guarded))


class Clashes:
    """Holds each puzzle that gives away one of some others, or that one of them gives away, lone jugs apart.

    Asking is as quick for thousands of others as for one.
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
        return jug_set(puzzle) in self._within or bool(
            self._jug_sets & jug_sets_within(puzzle) or self._cores & _cores(puzzle)
        )


@lru_cache(maxsize=1024)
def _cores(puzzle: Puzzle) -> frozenset[Levels]:
    """Return each two jugs with each amount to measure, in lowest terms. An amount of zero gives nothing away."""
    cores = set()
    for small, big in combinations(sorted(puzzle.capacities), 2):
        for amount in filter(None, {*amounts_of(puzzle.goal), *_left_to_measure(puzzle)}):
            unit = gcd(small, big, amount)
            cores.add((small // unit, big // unit, amount // unit))
    return frozenset(cores)
