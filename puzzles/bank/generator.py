"""The generator invents puzzles, grades them with simulated players, and writes those that pass to `bank.tsv`.

Grading a candidate takes milliseconds and most fail, so it is done ahead of time, from fixed seeds. Run
`python -m puzzles.bank.generator` after changing a tier, a theme's rule, a campaign level or a lesson.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import groupby, islice, product
from math import gcd
from pathlib import Path
from random import Random
from typing import NamedTuple

from puzzles import bank, campaign, likeness, notation
from puzzles.bank import Entry
from puzzles.bank.kinds import SMALL, Kind
from puzzles.bank.players import Simulation, least_terms
from puzzles.bank.tiers import EASY, EXPERT, HARD, MEDIUM, Tier
from puzzles.rules import Goal, InAnyJug, InTotal, Levels, Move, PerJug, Puzzle
from puzzles.search.feasibility import QUICK_WORK, Impossible, work
from puzzles.search.table import Table
from puzzles.teaching import sums
from puzzles.teaching.explanation import Explanation, explain, merely_ladling
from puzzles.teaching.lessons import LESSONS
from puzzles.teaching.themes import Theme


class Category(NamedTuple):
    """A category of puzzle with its own quota in a tier, so that those easiest to find do not crowd out the rest."""

    kind: Kind
    small: bool  # no jug is bigger than `SMALL`
    amounts: int  # how many the goal asks for


# The most puzzles to keep in each category. The four figures are for: small jugs and one amount, small jugs and two
# amounts, a big jug and one amount, a big jug and two amounts.
STOCK = {
    EASY: {Kind.CLASSIC: (800, 40, 950, 40), Kind.CLOSED: (270, 0, 300, 0)},
    MEDIUM: {
        Kind.CLASSIC: (450, 30, 600, 30),
        Kind.CLOSED: (350, 0, 350, 0),
        Kind.TAP: (220, 20, 100, 0),
        Kind.TANK: (80, 40, 220, 0),
        Kind.ONE_WAY: (130, 20, 50, 0),
    },
    HARD: {
        Kind.CLASSIC: (40, 300, 450, 80),
        Kind.CLOSED: (0, 40, 80, 60),
        Kind.TAP: (170, 50, 70, 0),
        Kind.TANK: (0, 110, 80, 10),
        Kind.ONE_WAY: (110, 70, 130, 0),
    },
    EXPERT: {
        Kind.CLASSIC: (0, 310, 250, 60),
        Kind.CLOSED: (0, 0, 20, 100),
        Kind.TAP: (0, 100, 130, 0),
        Kind.TANK: (0, 140, 0, 30),
        Kind.ONE_WAY: (0, 100, 110, 0),
    },
}
TRIES = 400_000  # the most candidates to invent for one category
DAILY_SHARE = 1 / 3  # of the puzzles that suit the daily, this share is kept for it
PER_JUG_SET = 8  # the most puzzles in a category that may have the same jugs
ROUTINE_SHARE = (
    1 / 4
)  # the routine may make par on this share of medium puzzles, or medium would be no harder than easy
_METHODS = {Theme.LEFTOVERS, Theme.DIFFERENCES, Theme.TWO_AMOUNTS, Theme.SHARING}  # these make big jugs manageable
_LONGEST_CYCLE = 4  # in moves


def candidate(rng: Random, tier: Tier, category: Category) -> Puzzle:
    """Invent a random puzzle in a category, with jugs that suit the tier. It may be unsolvable, or of another tier."""
    kind = category.kind
    closed = kind is Kind.CLOSED
    jug_count = rng.choice(tier.closed_jugs if closed else tier.open_jugs)
    if kind in (Kind.TANK, Kind.ONE_WAY):
        jug_count = max(jug_count, 3)
    sizes = _sizes_of_largest_jug(tier, category)
    if kind is Kind.TANK:
        return _candidate_with_tank(rng, jug_count, sizes, category.amounts)

    largest = rng.choice(sizes)
    smaller = sorted(rng.sample(range(2, largest), jug_count - 1))
    if kind is Kind.ONE_WAY:  # the order of the jugs matters only in a ring
        smaller = rng.sample(smaller, len(smaller))
    capacities = (*smaller, largest)
    start = _random_start(rng, capacities) if closed else (0,) * jug_count
    goals = _random_goals(rng, capacities, category.amounts, closed)
    tap = rng.randrange(jug_count) if kind is Kind.TAP else None
    return Puzzle(capacities, start, rng.choice(goals), closed, tap=tap, one_way=kind is Kind.ONE_WAY)


def _sizes_of_largest_jug(tier: Tier, category: Category) -> range:
    if category.small:
        return range(7, SMALL + 1)
    most = 24 if tier is EASY else 30
    return range(SMALL + 1, most + 1)


def _random_start(rng: Random, capacities: Levels) -> Levels:
    """Return starting levels for a closed puzzle, in which one or two jugs are full and the rest are empty."""
    last = len(capacities) - 1
    full = rng.choice([[last], [last], [0, last], [last - 1, last], [0, 1]])
    return tuple(capacity if jug in full else 0 for jug, capacity in enumerate(capacities))


def _random_goals(rng: Random, capacities: Levels, amounts: int, closed: bool) -> list[Goal]:
    """Return random goals with this many amounts, to choose one from. A goal listed twice is twice as likely."""
    named = rng.sample(range(len(capacities)), amounts)
    per_jug = PerJug(tuple(rng.randint(1, size) if jug in named else None for jug, size in enumerate(capacities)))
    if amounts > 1:
        return [per_jug]
    in_any_jug = InAnyJug(rng.randint(1, max(capacities)))
    in_total = InTotal(rng.randint(1, sum(capacities)))
    if closed:  # the total never changes
        return [per_jug, in_any_jug, in_any_jug]
    return [per_jug, in_any_jug, in_any_jug, in_total]


def _candidate_with_tank(rng: Random, jug_count: int, sizes: range, amounts: int) -> Puzzle:
    """Invent a random puzzle whose last jug is a tank of one of these sizes. One of the goal's amounts goes in it."""
    most = sizes[-1]
    others = sorted(rng.sample(range(2, most + 1), jug_count - 1))
    named = rng.sample(range(len(others)), amounts - 1)
    wanted = [rng.randint(1, size - 1) if jug in named else None for jug, size in enumerate(others)]
    in_tank = rng.randint(1, most - 1)
    # Hints name jugs by their sizes, so the tank's should differ from the others'.
    roomy = [size for size in sizes if size > in_tank and size not in others] or [most]
    # The tank's size makes no difference to the play. It is not left to chance, so that no puzzle comes in two sizes.
    tank_size = roomy[(in_tank + sum(others)) % len(roomy)]
    return Puzzle((*others, tank_size), (0,) * jug_count, PerJug((*wanted, in_tank)), tank=len(others))


def is_one_cycle(line: Sequence[Move]) -> bool:
    """Return whether at least three quarters of a line are the same few moves, over and over."""
    for cycle in range(2, _LONGEST_CYCLE + 1):
        comes_again = (move == later for move, later in zip(line, line[cycle:], strict=False))
        longest_run = max((len(list(run)) for same, run in groupby(comes_again) if same), default=0)
        cycling_moves = cycle + longest_run
        if cycling_moves > 2 * cycle and 4 * cycling_moves >= 3 * len(line):
            return True
    return False


def grade(puzzle: Puzzle, tier: Tier) -> Entry | None:
    """Return the puzzle as an entry for the bank if it belongs in this tier, and otherwise None.

    The result is the same for any order or scale of the jugs. The cheapest tests come first.
    """
    # A sum far shorter than any that can be poured would mislead a player, unless it is a twist that bars it.
    if not puzzle.twisted and least_terms(puzzle) < tier.terms.start - 1:
        return None
    if work(puzzle) > QUICK_WORK:
        return None

    shape = likeness.shape(puzzle)
    puzzle = notation.read(shape)
    try:
        table = Table(puzzle)
    except Impossible:
        return None
    if table.par is None or table.par not in tier.pars:
        return None
    explanation = explain(table)
    if sums.terms(explanation.sums) not in tier.terms:
        return None
    if puzzle.twisted and _par_without_twist(puzzle) == table.par:
        return None
    if tier.needs_thought and _is_only_laborious(table, explanation):
        return None

    simulation = Simulation(puzzle, table.par)
    if tier.needs_thought and simulation.routine(patience=1):
        return None
    rng = Random(shape)
    if round(simulation.thinker(rng)) not in tier.thinker:
        return None
    ease = round(simulation.ease(rng))
    if ease not in tier.ease:
        return None
    jugs = likeness.jug_set(puzzle)
    return Entry(tier.name, shape, jugs, ease, daily=False, par=table.par, themes=explanation.themes)


def _par_without_twist(puzzle: Puzzle) -> int | None:
    return Table(replace(puzzle, tap=None, tank=None, one_way=False)).par


def _is_only_laborious(table: Table, explanation: Explanation) -> bool:
    """Return whether a puzzle is hard only through big numbers or repetition, rather than through an idea."""
    puzzle = table.puzzle
    has_an_idea = puzzle.twisted or not _METHODS.isdisjoint(explanation.themes)
    if max(puzzle.capacities) > SMALL and not has_an_idea:
        return True
    return is_one_cycle(explanation.line) or merely_ladling(table)


def generate(tier: Tier, category: Category) -> Iterator[Entry]:
    """Yield new puzzles of a category that belong in a tier. Every run yields the same ones, in the same order."""
    rng = Random(f"{tier.name} {category.kind} {category.small} {category.amounts}")
    tried = set()
    kept_by_jugs = Counter[str]()
    kept_routines = 0  # puzzles on which the routine makes par
    for _try in range(TRIES):
        puzzle = candidate(rng, tier, category)
        if puzzle in tried or gcd(*puzzle.capacities) > 1:
            continue
        tried.add(puzzle)
        if kept_by_jugs[likeness.jug_set(puzzle)] >= PER_JUG_SET:
            continue
        entry = grade(puzzle, tier)
        if entry is None:
            continue
        if tier is MEDIUM and Simulation(puzzle, entry.par).routine(patience=1):
            if kept_routines + 1 > ROUTINE_SHARE * kept_by_jugs.total():
                continue
            kept_routines += 1
        kept_by_jugs[entry.jugs] += 1
        yield entry


@cache
def taught() -> list[Puzzle]:
    """Return the puzzles that the campaign and the lessons use."""
    texts = [level.notation for level in campaign.LEVELS]
    texts += [text for lesson in LESSONS.values() for text in (lesson.example, *lesson.puzzles)]
    return list(map(notation.read, texts))


def stock(tier: Tier) -> Iterator[Entry]:
    """Yield all of a tier's puzzles for the bank, filling each category's quota in turn."""
    # A scored game on a level's jugs would lock that level's hints, and one on a lesson's puzzle would lock the lesson.
    campaign_jugs = {likeness.jug_set(notation.read(level.notation)) for level in campaign.LEVELS}
    taught_shapes = set(map(likeness.shape, taught()))
    for kind, quotas in STOCK[tier].items():
        for (small, amounts), quota in zip(product((True, False), (1, 2)), quotas, strict=True):
            graded = generate(tier, Category(kind, small, amounts))
            usable = (entry for entry in graded if entry.jugs not in campaign_jugs and entry.shape not in taught_shapes)
            yield from islice(usable, quota)


def suits_the_daily(entry: Entry) -> bool:
    """Return whether a puzzle can be a daily: it has three jugs or more, and nothing that is taught gives it away.

    The spoiler guard would otherwise lock a level, a lesson or two-jug practice until the player finished the daily.
    """
    daily = notation.read(entry.shape)
    return len(daily.capacities) > 2 and not any(likeness.gives_away(puzzle, daily) for puzzle in taught())


def _as_row(entry: Entry) -> str:
    """Write an entry as a line of `bank.tsv`."""
    daily = "1" if entry.daily else "0"
    columns = [entry.tier, entry.shape, entry.jugs, str(entry.ease), daily, str(entry.par), ",".join(entry.themes)]
    return "\t".join(columns) + "\n"


def main() -> None:
    """Generate the whole bank again, and write it to `bank.tsv`. This takes several minutes."""
    old_bank = bank.by_shape()
    rows = []
    for tier in STOCK:
        for entry in sorted(stock(tier)):
            if entry.shape in old_bank:  # players may have met it, so it must not become a daily now
                is_chosen = old_bank[entry.shape].daily
            else:
                is_chosen = Random(entry.shape).random() < DAILY_SHARE
            rows.append(_as_row(entry._replace(daily=is_chosen and suits_the_daily(entry))))
    Path(__file__).with_name("bank.tsv").write_text("".join(rows), "ascii")


if __name__ == "__main__":
    main()
