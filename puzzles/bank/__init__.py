"""Issues puzzles from those that the generator has graded."""

from collections.abc import Container, Iterable, Mapping, Sequence
from functools import cache
from importlib.resources import files
from itertools import combinations
from math import gcd
from random import Random
from typing import NamedTuple

from puzzles import likeness, notation
from puzzles.bank.kinds import SMALL, Kind
from puzzles.bank.tiers import EASY
from puzzles.refusal import Refusal
from puzzles.rules import Puzzle, amounts_of
from puzzles.teaching.themes import TWISTS, Theme

_FEWEST = 25  # puzzles of a tier and theme, for the pair to be offered
_SPRINT_PARS = (2, 3, 4, 4, 4, 5, 5, 6, 6, 6, 7, 7, 8)

Trait = Theme | Kind  # something that a player may notice about a puzzle
_ON_THE_BOARD: tuple[Trait, ...] = (*TWISTS, Theme.TWO_AMOUNTS, Kind.CLOSED)  # the traits that show before any move


class Entry(NamedTuple):
    tier: str
    shape: str
    jugs: str
    ease: int
    daily: bool  # kept for the daily, so that nobody has met it before
    par: int
    themes: tuple[Theme, ...]  # the main one first

    @property
    def kind(self) -> Kind:
        return Kind.of(self.shape)

    @property
    def twisted(self) -> bool:
        return self.themes[0] in TWISTS

    @property
    def small(self) -> bool:
        return int(self.jugs.rpartition(",")[2]) <= SMALL

    @property
    def traits(self) -> set[Trait]:
        found: set[Trait] = set(self.themes)
        if self.kind is Kind.CLOSED:
            found.add(Kind.CLOSED)
        # A player sees two amounts even where one is a full jug, which is too easy to count as the theme.
        goal = self.shape.partition(" to ")[2].split()[0]
        if len([amount for amount in goal.split(",") if amount != "_"]) > 1:
            found.add(Theme.TWO_AMOUNTS)
        return found

    def shuffled(self, rng: Random) -> Puzzle:
        puzzle = notation.read(self.shape)
        jugs = list(range(len(puzzle.start)))
        order = rng.sample(jugs, len(jugs))
        return likeness.reordered(puzzle, jugs[order[0] :] + jugs[: order[0]] if puzzle.one_way else order)


Pools = Sequence[Sequence[Entry]]  # in order of preference


@cache
def entries() -> tuple[Entry, ...]:
    rows = (line.split("\t") for line in files(__name__).joinpath("bank.tsv").read_text("ascii").splitlines())
    return tuple(
        Entry(tier, shape, jugs, int(ease), daily == "1", int(par), _themes(themes))
        for tier, shape, jugs, ease, daily, par, themes in rows
    )


@cache
def _themes(names: str) -> tuple[Theme, ...]:
    return tuple(map(Theme, names.split(",")))


@cache
def by_shape() -> dict[str, Entry]:
    return {entry.shape: entry for entry in entries()}


@cache
def of_tier(tier: str, daily: bool = False) -> list[Entry]:
    return [entry for entry in entries() if entry.tier == tier and entry.daily == daily]


@cache
def near(ease: int) -> list[Entry]:
    """Return the few hundred puzzles closest to an ease."""
    return _closest(ease, [entry for entry in entries() if not entry.daily], 600)


def _closest(ease: int, pool: Sequence[Entry], count: int) -> list[Entry]:
    """Return the `count` puzzles closest to an ease, and all that are as close as the next one."""
    reach = sorted(abs(entry.ease - ease) for entry in pool)[count]
    return [entry for entry in pool if abs(entry.ease - ease) <= reach]


@cache
def of_theme(theme: Theme, ease: int) -> list[Entry]:
    """The puzzles closest to an ease that have a theme, favouring those whose main theme it is."""
    having = [entry for entry in entries() if theme in entry.themes and not entry.daily]
    return sorted(having, key=lambda entry: abs(entry.ease - ease) + 20 * (entry.themes[0] != theme))[:200]


@cache
def of_tier_and_theme(tier: str, theme: Theme) -> list[Entry]:
    having = [entry for entry in of_tier(tier) if theme in entry.themes]
    if sum(entry.twisted == (theme in TWISTS) for entry in having) < _FEWEST:  # a newcomer gets no twist unasked
        raise Refusal("That theme is rare at that difficulty. Leave the difficulty out, or choose another.")
    return having


@cache
def gentle() -> list[Entry]:
    """For a newcomer: easy, with a tap, two jugs of at most 15 litres and one amount to make."""
    two_jugs = ((entry, notation.read(entry.shape)) for entry in of_tier(EASY.name) if entry.jugs.count(",") == 1)
    return [entry for entry, puzzle in two_jugs if max(puzzle.capacities) <= 15 and len(amounts_of(puzzle.goal)) == 1]


@cache
def for_sprint(cleared: int) -> list[Entry]:
    """Short puzzles, for the next one of a sprint. Par rises from 2 to 8 with the count cleared."""
    par = _SPRINT_PARS[min(cleared, len(_SPRINT_PARS) - 1)]
    if par >= EASY.pars.start:
        return [entry for entry in entries() if entry.par == par and not entry.daily and entry.ease >= 50]
    # Too short for any tier: one pour's remainder, or two scoops.
    pairs = [(small, big) for small, big in combinations(range(2, 16), 2) if gcd(small, big) == 1]
    goals = {f"{small},{big}": big - small if par == 2 else f"total {2 * small}" for small, big in pairs}
    return [
        Entry(EASY.name, f"{jugs} to {goal}", jugs, 100, False, par, (Theme.LADLE,)) for jugs, goal in goals.items()
    ]


def overused(series: Iterable[Sequence[str]]) -> list[Trait]:
    """Return the traits that the last two shapes of any series both have, the most obvious first."""
    repeated: set[Trait] = set()
    for shapes in series:
        last_two = [by_shape()[shape] for shape in shapes[-2:] if shape in by_shape()]
        if len(last_two) == 2:
            repeated |= last_two[0].traits & last_two[1].traits
    return [trait for trait in dict.fromkeys([*_ON_THE_BOARD, *Theme]) if trait in repeated]


def draw(
    rng: Random,
    pools: Pools,
    met: Mapping[str, float],
    busy_jugs: Container[str],
    unwanted: Sequence[Trait] = (),
    ease: int | None = None,
) -> Entry:
    """Draw a puzzle that was never met from the first pool that has one, or else the one met longest ago.

    The puzzle has none of the busy jugs and unwanted traits, as far as its pool allows. Given an ease, it is among
    the third of those puzzles that are closest to it.
    """
    allowed: list[Entry] = []
    for pool in pools:
        allowed = [entry for entry in pool if entry.jugs not in busy_jugs] or list(pool)
        fresh = [entry for entry in allowed if entry.shape not in met]
        if fresh:
            varied = _without(unwanted, fresh)
            return rng.choice(varied if ease is None else _closest(ease, varied, len(varied) // 3))
    return min(_without(unwanted, allowed), key=lambda entry: met[entry.shape])


def _without(traits: Sequence[Trait], pool: list[Entry]) -> list[Entry]:
    """Leave out the puzzles with each trait in turn, unless that would leave none."""
    if not traits:
        return pool
    left = [(entry, entry.traits) for entry in pool]
    for trait in traits:
        left = [(entry, own) for entry, own in left if trait not in own] or left
    return [entry for entry, _own in left]
