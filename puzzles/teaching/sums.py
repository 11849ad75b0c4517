"""A sum is the arithmetic that a line of moves does. Measuring 4 litres with a 3 and a 5 is `4 = 2×5 − 2×3`.

It is found by following the water, with a sum for each jug. A full jug's sum is its capacity, and an empty jug has
none. A pour that empties its source adds the source's sum to the target's. A pour that fills its target leaves the
source with both sums, less the target's capacity.
"""

from collections.abc import Iterable
from typing import NamedTuple

from puzzles.refusal import translatable as _
from puzzles.rules import InAnyJug, InTotal, Levels, Move, PerJug, Puzzle

HOW_TO_READ = _("What is added is water that you had or brought in. What is taken away is a jugful poured off.")

# A *traced level* is a jug's level and its sum, packed into one integer so that a pour is one addition. The integer has
# fields of `_FIELD_BITS` bits. The lowest is the level. Each one above is the count, which may be negative, of one of
# the puzzle's capacities or starting levels.
Traced = tuple[int, ...]  # a traced level for each jug
_FIELD_BITS = 28
_FIELD_MASK = (1 << _FIELD_BITS) - 1
_HALF_FIELD = 1 << (_FIELD_BITS - 1)


class Sum(NamedTuple):
    """An amount written in jugfuls, such as `4 = 2×5 − 2×3`. `str` gives that text, which needs no translation."""

    amount: int
    # Each pair is a capacity or starting level, largest first, and how many times it is added: ((5, 2), (3, -2)).
    counts: tuple[tuple[int, int], ...]

    @property
    def terms(self) -> int:
        """Return how many jugfuls the sum adds or takes away. `4 = 2×5 − 2×3` has four."""
        return sum(abs(count) for _amount, count in self.counts)

    @property
    def is_ladling(self) -> bool:
        """Return whether the sum only repeats one jug, give or take another jug once, as in `2 = 11 − 3×3`."""
        if len(self.counts) == 2:
            return any(abs(count) == 1 for _amount, count in self.counts)
        return len(self.counts) < 2

    def __str__(self) -> str:
        added = " + ".join(_multiple(amount, count) for amount, count in self.counts if count > 0) or "0"
        taken = "".join(f" − {_multiple(amount, -count)}" for amount, count in self.counts if count < 0)
        return f"{self.amount} = {added}{taken}"


def _multiple(amount: int, count: int) -> str:
    return f"{count}×{amount}" if count > 1 else str(amount)


def terms(sums: Iterable[Sum]) -> int:
    """Count the terms in all of these sums together."""
    return sum(each.terms for each in sums)


def simplest_first(arithmetic: Sum) -> tuple[int, Sum]:
    """Return a key that sorts sums by their number of terms, and settles ties the same way every time."""
    return arithmetic.terms, arithmetic


def levels_of(traced: Traced) -> Levels:
    """Return the plain levels of a traced position, without its sums."""
    return tuple([jug & _FIELD_MASK for jug in traced])


class Tracer:
    """A tracer plays moves in one puzzle while keeping each jug's sum, which says where its water came from."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self._amounts = sorted({*puzzle.capacities, *puzzle.start} - {0}, reverse=True)  # what sums are written in
        traced = {0: 0}
        for field, amount in enumerate(self._amounts, 1):
            traced[amount] = amount + (1 << (_FIELD_BITS * field))  # that level, with a count of 1 in its own field
        self._full = [traced[capacity] for capacity in puzzle.capacities]
        self.start: Traced = tuple(traced[level] for level in puzzle.start)

    def after(self, traced: Traced, line: Iterable[Move]) -> Traced:
        """Return the traced position that a line of moves leads to from `traced`."""
        jugs = list(traced)
        full = self._full
        capacities = self._puzzle.capacities
        for source, target in line:
            if target is None:
                assert source is not None
                jugs[source] = 0
            elif source is None:
                jugs[target] = full[target]
            else:
                both = jugs[source] + jugs[target]
                excess = (both & _FIELD_MASK) - capacities[target]
                jugs[source] = both - full[target] if excess > 0 else 0
                jugs[target] = both if excess < 0 else full[target]
        return tuple(jugs)

    def sum_of(self, traced_level: int) -> Sum:
        """Unpack one jug's traced level into its sum."""
        counts = []
        fields = traced_level >> _FIELD_BITS
        for amount in self._amounts:
            count = ((fields + _HALF_FIELD) & _FIELD_MASK) - _HALF_FIELD  # the lowest field, read as a signed number
            if count:
                counts.append((amount, count))
            fields = (fields - count) >> _FIELD_BITS
        return Sum(traced_level & _FIELD_MASK, tuple(counts))

    def goal_sums(self, traced: Traced) -> tuple[Sum, ...]:
        """Return a sum for each amount in the goal, from a traced position that meets it.

        An amount that takes no arithmetic, as in `5 = 5`, is left out.
        """
        match self._puzzle.goal:
            case InAnyJug(amount):
                in_each_holder = (self.sum_of(jug) for jug in traced if jug & _FIELD_MASK == amount)
                sums = [min(in_each_holder, key=simplest_first)]
            case InTotal():
                sums = [self.sum_of(sum(traced))]
            case PerJug(wanted):
                sums = [self.sum_of(jug) for jug, amount in zip(traced, wanted, strict=True) if amount]
        return tuple(each for each in sums if each.terms > 1)
