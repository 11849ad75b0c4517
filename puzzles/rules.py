"""These are the rules of the game: what a puzzle is, which moves it allows, and when its goal is met.

`flow` and each goal's `met` use only arithmetic, `&` and `|`. So a jug's level can be one number, or a NumPy array of
its levels in many positions.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, reduce
from itertools import permutations
from operator import and_, or_
from typing import Any, NamedTuple

from puzzles.refusal import Refusal

LETTERS = "ABCDEF"
MAX_CAPACITY = 1_000_000

Levels = tuple[int, ...]  # an amount for each jug: a position, or the capacities


class Move(NamedTuple):
    """A move of water from one jug to another. A `source` of None is the tap, and a `target` of None is the drain."""

    source: int | None
    target: int | None

    @property
    def verb(self) -> str:
        if self.source is None:
            return "fill"
        return "empty" if self.target is None else "pour"

    @property
    def jugs(self) -> tuple[int, ...]:
        """Return the one or two jugs that the move touches, the source first."""
        return tuple(jug for jug in self if jug is not None)

    def __str__(self) -> str:
        return " ".join([self.verb, *(LETTERS[jug] for jug in self.jugs)])


def _objection(
    move: Move, jug_count: int, closed: bool, tap: int | None, tank: int | None, one_way: bool
) -> Refusal | None:
    """Return the refusal that says why a puzzle with these rules forbids the move, or None if it allows the move."""
    source, target = move
    if closed and None in move:
        return Refusal("This puzzle has no tap and no drain: you can only pour from jug to jug.")
    if tank is not None and (source == tank or move == (None, tank)):
        return Refusal("{jug} is a tank: it only takes water from the other jugs.", jug=LETTERS[tank])
    if source is None and tap is not None and target != tap:
        return Refusal("Only {jug} fits under the tap.", jug=LETTERS[tap])
    if one_way and source is not None and target is not None:
        onto = (source + 1) % jug_count
        if target != onto:
            return Refusal("Water goes one way: {jug} pours only into {next}.", jug=LETTERS[source], next=LETTERS[onto])
    return None


@cache
def moves_for(
    jug_count: int, closed: bool, tap: int | None = None, tank: int | None = None, one_way: bool = False
) -> tuple[Move, ...]:
    """Return every move that a puzzle with these rules allows: the fills, then the empties, then the pours."""
    jugs = range(jug_count)
    fills = [Move(None, jug) for jug in jugs]
    empties = [Move(jug, None) for jug in jugs]
    pours = [Move(source, target) for source, target in permutations(jugs, 2)]
    every_move = fills + empties + pours
    return tuple(move for move in every_move if not _objection(move, jug_count, closed, tap, tank, one_way))


MOVES_BY_NAME = {str(move): move for move in moves_for(len(LETTERS), closed=False)}


def flow(move: Move, levels: Sequence[Any], capacities: Levels, smaller: Callable[[Any, Any], Any] = min) -> Any:
    """Return how much water a move shifts: all that the source holds, or all that the target has room for.

    If the levels are arrays, pass `numpy.minimum` as `smaller`.
    """
    source, target = move
    if target is None:
        assert source is not None
        return levels[source]
    room = capacities[target] - levels[target]
    return room if source is None else smaller(levels[source], room)


@dataclass(frozen=True, slots=True)
class InAnyJug:
    """A goal that is met when any one jug holds exactly the amount."""

    amount: int

    def met(self, levels: Sequence[Any]) -> Any:
        return reduce(or_, [level == self.amount for level in levels])


@dataclass(frozen=True, slots=True)
class InTotal:
    """A goal that is met when all the jugs together hold exactly the amount."""

    amount: int

    def met(self, levels: Sequence[Any]) -> Any:
        return sum(levels) == self.amount


@dataclass(frozen=True, slots=True)
class PerJug:
    """A goal that is met when particular jugs hold particular amounts."""

    wanted: tuple[int | None, ...]  # a level for each jug, or None where any level will do

    def met(self, levels: Sequence[Any]) -> Any:
        pairs = zip(levels, self.wanted, strict=True)
        return reduce(and_, [level == wanted for level, wanted in pairs if wanted is not None])


Goal = InAnyJug | InTotal | PerJug


def amounts_of(goal: Goal) -> list[int]:
    """Return the amounts of water that a goal asks for."""
    if isinstance(goal, PerJug):
        return [level for level in goal.wanted if level is not None]
    return [goal.amount]


@dataclass(frozen=True, slots=True)
class Puzzle:
    capacities: Levels
    start: Levels
    goal: Goal
    closed: bool = False  # there is no tap and no drain
    tap: int | None = None  # the only jug that fits under the tap
    tank: int | None = None  # a jug that only takes water from the others
    one_way: bool = False  # a jug pours only into the next, and the last into the first

    @property
    def moves(self) -> tuple[Move, ...]:
        """Return every move that the puzzle's rules allow, whatever the jugs hold."""
        return moves_for(len(self.capacities), self.closed, self.tap, self.tank, self.one_way)

    @property
    def twisted(self) -> bool:
        """Return whether the puzzle has a narrow tap, a tank or one-way pouring."""
        return self.tap is not None or self.tank is not None or self.one_way

    def objection(self, move: Move) -> Refusal | None:
        """Return the refusal that says why this puzzle forbids the move, or None if it allows the move."""
        return _objection(move, len(self.capacities), self.closed, self.tap, self.tank, self.one_way)

    def after(self, levels: Levels, move: Move) -> Levels:
        """Return the position that a move leads to. This does not check that the puzzle allows the move."""
        amount = flow(move, levels, self.capacities)
        changed = list(levels)
        source, target = move
        if source is not None:
            changed[source] -= amount
        if target is not None:
            changed[target] += amount
        return tuple(changed)

    def moves_from(self, levels: Levels) -> Iterator[tuple[Move, Levels]]:
        """Yield each allowed move that shifts some water from this position, with the position that it leads to."""
        for move in self.moves:
            after = self.after(levels, move)
            if after != levels:
                yield move, after
