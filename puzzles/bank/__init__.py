"""The bank is the stock of graded puzzles that games are dealt from. `generator.py` writes it to `bank.tsv`.

A *pool* is a list of its entries, such as one tier's. `draw` picks an entry from pools.
"""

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

_FEWEST_TO_OFFER = 25  # a tier offers a theme only if it has this many puzzles with the theme
_POOL_NEAR_AN_EASE = 600
_POOL_OF_A_THEME = 200
_NOT_THE_MAIN_THEME = 20  # for a theme's pool, this is as bad as being so much further from the wanted ease
_SPRINT_PARS = (2, 3, 4, 4, 4, 5, 5, 6, 6, 6, 7, 7, 8)  # for each puzzle in turn; the last then repeats
_SPRINT_LEAST_EASE = 50

Trait = Theme | Kind  # something that a player may notice about a puzzle
_ON_THE_BOARD: tuple[Trait, ...] = (*TWISTS, Theme.TWO_AMOUNTS, Kind.CLOSED)  # the traits that show before any move


class Entry(NamedTuple):
    """One graded puzzle in the bank. Its fields are the columns of `bank.tsv`."""

    tier: str
    shape: str  # the puzzle's notation, such as "3,5 to 4"
    jugs: str  # its capacities from smallest to largest, such as "3,5"
    ease: int
    daily: bool  # it is kept for the daily, so that nobody has met it before
    par: int
    themes: tuple[Theme, ...]  # the main one first

    @property
    def kind(self) -> Kind:
        return Kind.of(self.shape)

    @property
    def twisted(self) -> bool:
        """Return whether the puzzle has a narrow tap, a tank or one-way pouring."""
        return self.themes[0] in TWISTS  # a twist is always the main theme

    @property
    def small(self) -> bool:
        """Return whether every jug is small enough for the puzzle to be worked in the head."""
        largest = self.jugs.split(",")[-1]
        return int(largest) <= SMALL

    @property
    @cache  # noqa: B019 (entries last as long as the process)
    def traits(self) -> frozenset[Trait]:
        """Return what a player may notice about the puzzle: its themes, being closed, and asking for two amounts."""
        traits: set[Trait] = set(self.themes)
        if self.kind is Kind.CLOSED:
            traits.add(Kind.CLOSED)
        # A player sees two amounts even where one is a full jug, which is too easy to count as the theme.
        goal = self.shape.partition(" to ")[2].split()[0]
        amounts = [amount for amount in goal.split(",") if amount != "_"]
        if len(amounts) > 1:
            traits.add(Theme.TWO_AMOUNTS)
        return frozenset(traits)

    def shuffled(self, rng: Random) -> Puzzle:
        """Return the puzzle with its jugs in a random order."""
        puzzle = notation.read(self.shape)
        jugs = list(range(len(puzzle.start)))
        order = rng.sample(jugs, len(jugs))
        if puzzle.one_way:  # the ring can only be turned, since any other order makes a different puzzle
            first = order[0]
            order = jugs[first:] + jugs[:first]
        return likeness.reordered(puzzle, order)


Pools = Sequence[Sequence[Entry]]  # in order of preference


@cache
def entries() -> tuple[Entry, ...]:
    """Return every puzzle in the bank, including those that are kept for the daily."""
    rows = (line.split("\t") for line in files(__name__).joinpath("bank.tsv").read_text("ascii").splitlines())
    return tuple(
        Entry(tier, shape, jugs, int(ease), daily == "1", int(par), _themes(themes))
        for tier, shape, jugs, ease, daily, par, themes in rows
    )


@cache
def _themes(names: str) -> tuple[Theme, ...]:
    """Read a list of themes from their names, which are separated by commas."""
    return tuple(map(Theme, names.split(",")))


@cache
def by_shape() -> dict[str, Entry]:
    """Return every puzzle in the bank, keyed by its shape."""
    return {entry.shape: entry for entry in entries()}


@cache
def of_tier(tier: str, daily: bool = False) -> list[Entry]:
    """Return a tier's puzzles for ordinary play or, with `daily`, those that are kept for the daily."""
    return [entry for entry in entries() if entry.tier == tier and entry.daily == daily]


@cache
def near_ease(ease: int) -> list[Entry]:
    """Return the few hundred puzzles closest to an ease, leaving out the daily's."""
    return _closest(ease, [entry for entry in entries() if not entry.daily], _POOL_NEAR_AN_EASE)


def _closest(ease: int, pool: Sequence[Entry], count: int) -> list[Entry]:
    """Return the puzzles in a pool that are closest to an ease: `count` and one more, and any that tie with those."""
    reach = sorted(abs(entry.ease - ease) for entry in pool)[count]
    return [entry for entry in pool if abs(entry.ease - ease) <= reach]


@cache
def of_theme(theme: Theme, ease: int) -> list[Entry]:
    """Return the puzzles with a theme that are closest to an ease, favouring those whose main theme it is."""

    def misfit(entry: Entry) -> int:
        penalty = 0 if entry.themes[0] == theme else _NOT_THE_MAIN_THEME
        return abs(entry.ease - ease) + penalty

    with_theme = [entry for entry in entries() if theme in entry.themes and not entry.daily]
    return sorted(with_theme, key=misfit)[:_POOL_OF_A_THEME]


@cache
def of_tier_and_theme(tier: str, theme: Theme) -> list[Entry]:
    """Return a tier's puzzles that have a theme. Refuse if there are too few of them to deal from."""
    with_theme = [entry for entry in of_tier(tier) if theme in entry.themes]
    # There must be enough for a newcomer, who is dealt no twist without asking for it.
    for_a_newcomer = [entry for entry in with_theme if theme in TWISTS or not entry.twisted]
    if len(for_a_newcomer) < _FEWEST_TO_OFFER:
        raise Refusal("That theme is rare at that difficulty. Leave the difficulty out, or choose another.")
    return with_theme


@cache
def gentle() -> list[Entry]:
    """Return the puzzles for a newcomer's first games: easy, with two small jugs and one amount to make."""
    two_small_jugs = [entry for entry in of_tier(EASY.name) if len(entry.jugs.split(",")) == 2 and entry.small]
    return [entry for entry in two_small_jugs if len(amounts_of(notation.read(entry.shape).goal)) == 1]


@cache
def for_sprint(cleared: int) -> list[Entry]:
    """Return the pool for a sprint's next puzzle. Par rises from 2 to 8 with the number already cleared."""
    par = _SPRINT_PARS[min(cleared, len(_SPRINT_PARS) - 1)]
    if par >= EASY.pars.start:
        of_that_par = [entry for entry in entries() if entry.par == par and not entry.daily]
        return [entry for entry in of_that_par if entry.ease >= _SPRINT_LEAST_EASE]
    pairs = combinations(range(2, SMALL + 1), 2)
    return [_warm_up(small, big, par) for small, big in pairs if gcd(small, big) == 1]


def _warm_up(small: int, big: int, par: int) -> Entry:
    """Make up a two-jug puzzle too short for the bank: one pour's remainder at par 2, or two scoops at par 3."""
    jugs = f"{small},{big}"
    goal = str(big - small) if par == 2 else f"total {2 * small}"
    return Entry(EASY.name, f"{jugs} to {goal}", jugs, ease=100, daily=False, par=par, themes=(Theme.LADLE,))


def overused(series: Iterable[Sequence[str]]) -> list[Trait]:
    """Return the traits that have just come twice running, and so should not come again, the most obvious first.

    Each series is the shapes of the puzzles that one player or contest was dealt, oldest first.
    """
    repeated: set[Trait] = set()
    for shapes in series:
        last_two = [by_shape()[shape] for shape in shapes[-2:] if shape in by_shape()]
        if len(last_two) == 2:
            repeated |= last_two[0].traits & last_two[1].traits
    most_obvious_first = dict.fromkeys([*_ON_THE_BOARD, *Theme])
    return [trait for trait in most_obvious_first if trait in repeated]


def draw(
    rng: Random,
    pools: Pools,
    met: Mapping[str, float],
    busy_jugs: Container[str],
    unwanted: Sequence[Trait] = (),
    ease: int | None = None,
) -> Entry:
    """Pick a random puzzle that the players have not met, from the first pool that has one.

    `met` says when each shape was last met. If all have been, pick the one in the last pool that was met longest ago.

    As far as its pool allows, the puzzle's set of jugs is not one of `busy_jugs`, and it has no `unwanted` trait. Given
    an `ease`, it comes from the third of the candidates that are closest to that ease.
    """
    allowed: list[Entry] = []
    for pool in pools:
        allowed = [entry for entry in pool if entry.jugs not in busy_jugs] or list(pool)
        fresh = [entry for entry in allowed if entry.shape not in met]
        if fresh:
            candidates = _without(unwanted, fresh)
            if ease is not None:
                candidates = _closest(ease, candidates, len(candidates) // 3)
            return rng.choice(candidates)
    return min(_without(unwanted, allowed), key=lambda entry: met[entry.shape])


def _without(traits: Sequence[Trait], pool: list[Entry]) -> list[Entry]:
    """Return a pool without the puzzles that have these traits. Skip any trait that would leave the pool empty."""
    for trait in traits:
        lacking_it = [entry for entry in pool if trait not in entry.traits]
        if lacking_it:
            pool = lacking_it
    return pool
