"""Lists the puzzles that a statement could mean, likeliest first.

A statement has few numbers, so it has few readings: which are jugs, where the water starts, what the goal is and which
rules hold. Each choice has a *strain*, which says how far it stretches the words. It is 0 only where they say
just that.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from heapq import nsmallest
from itertools import combinations, islice, product
from operator import attrgetter, itemgetter
from typing import NamedTuple

from puzzles.reading import jugs
from puzzles.reading.parser import Node
from puzzles.reading.stories import Story
from puzzles.rules import LETTERS, MAX_CAPACITY, Goal, InAnyJug, InTotal, Levels, PerJug, Puzzle, amounts_of


class _Strains(NamedTuple):
    """The strain of each use that a reading can make of a number."""

    as_jug: float
    as_goal: float
    as_water: float  # at the start
    unused: float


_STRAINS_BY_LABEL = {
    "size": _Strains(0, 4, 3, 5),
    "capacity": _Strains(0, 3, 3, 4),
    "amount": _Strains(3, 0, 3, 4),
    "share": _Strains(4, 0, 4, 3),
    "supply": _Strains(0.5, 1, 0, 3),
    "measure": _Strains(0.5, 1, 1, 3),
    "level": _Strains(1, 1, 0, 3),
    "bare": _Strains(1, 1.5, 2, 1.5),
    "few": _Strains(1, 0, 0, 0),
}
_SHARING = "divide", "halves", "parts", "share", "each"  # the labels of words about sharing the water out
_MOST_NUMBERS = 8
_MOST_JUG_SETS = 6
_MOST_READINGS = 10
_FAR_FETCHED = 3.5  # a reading with this much more strain than the likeliest is dropped


class Reading(NamedTuple):
    """A puzzle that a statement could mean, and how far that stretches its words."""

    strain: float
    puzzle: Puzzle


class _Jug(NamedTuple):
    """A number of the statement, taken for a jug."""

    place: int  # how many words come before it
    size: int
    level: int = 0
    strain: float = -2  # of counting it as a jug; if negative, this is the strain of leaving it out


def of(story: Story) -> list[Reading]:
    """Return the different puzzles that a statement could mean, likeliest first."""
    likely = nsmallest(2 * _MOST_READINGS, _outlines(story), key=itemgetter(0))
    readings = [reading for outline in likely for reading in _with_rules(story, *outline)]
    readings.sort(key=attrgetter("strain"))
    distinct: dict[Puzzle, Reading] = {}
    for reading in readings:
        if reading.strain <= readings[0].strain + _FAR_FETCHED:
            distinct.setdefault(reading.puzzle, reading)
    return list(distinct.values())[:_MOST_READINGS]


def _outlines(story: Story) -> Iterator[tuple[float, Levels, Levels, Goal]]:
    """Yield each choice of capacities, start and goal, with its strain first."""
    numbers = {(number, strains) for label, strains in _STRAINS_BY_LABEL.items() for number in story.numbers(label)}
    for jug_strain, chosen in _jug_sets(story):
        sizes = tuple(jug.size for jug in chosen)
        for start_strain, start in _starts(story, chosen, sizes):
            strain = jug_strain + start_strain
            if any(count not in (1, len(sizes), start.count(0)) for count in story.jug_counts):
                strain += 1
            relief: dict[int, float] = defaultdict(float)  # what the strain falls by if a number is in the goal
            for number, strains in numbers:
                is_water = number in start or number == sum(start)
                as_jug = strains.as_jug if number in sizes else strains.unused
                as_water = strains.as_water if is_water else strains.unused
                least = min(as_jug, as_water)
                strain += least
                relief[number] += max(least - strains.as_goal, 0)
            for goal_strain, goal in _goals(story, chosen, sizes, start):
                goal_relief = sum(relief[amount] for amount in set(amounts_of(goal)))
                yield strain + goal_strain - goal_relief, sizes, start, goal


def _strain_if(condition: object, strain: float) -> float:
    return strain if condition else 0


# The jugs


def _level_in(fact: Node, size: int) -> int:
    """Return how much water a fact says that a jug of this size starts with."""
    return fact.number("level", default=size if fact.get("full") else 0)


def _candidates(story: Story) -> list[_Jug]:
    """Return the numbers that could be jugs: first those that are said to be, and then the others."""
    candidates = _stated_jugs(story)
    for label, strains in _STRAINS_BY_LABEL.items():
        for part in story.all(label):
            if all(jug.size != int(part.text) for jug in candidates):
                candidates.append(_Jug(part.start, int(part.text), strain=0.5 + strains.as_jug))
    possible = [jug for jug in candidates if 0 < jug.size <= MAX_CAPACITY]
    return nsmallest(_MOST_NUMBERS, possible, key=attrgetter("strain"))


def _stated_jugs(story: Story) -> list[_Jug]:
    """Return the numbers that the statement calls jugs. A size that comes again is most likely the same jug."""
    stated: list[_Jug] = []
    for fact in story.all("jugs"):
        sizes = [(part.start, int(part.text)) for part in fact.all("size")][:_MOST_NUMBERS]
        if len(sizes) == 1:
            sizes *= min(fact.number("copies", default=1), _MOST_NUMBERS)
        earlier = Counter(jug.size for jug in stated if not fact.get("name"))
        for place, size in sizes:
            level = _level_in(fact, size)
            if not earlier[size]:
                stated.append(_Jug(place, size, level))
                continue
            earlier[size] -= 1
            stated = [jug._replace(level=jug.level or level) if jug.size == size else jug for jug in stated]
            if not fact.get("again"):
                stated.append(_Jug(place, size, strain=1.5))  # it may be another jug of that size after all
    return stated


def _jug_sets(story: Story) -> list[tuple[float, tuple[_Jug, ...]]]:
    """Return the likeliest sets of jugs, each with its strain."""
    candidates = sorted(_candidates(story))
    least = sum(min(jug.strain, 0) for jug in candidates)
    jug_sets = (chosen for count in range(2, len(LETTERS) + 1) for chosen in combinations(candidates, count))
    return nsmallest(_MOST_JUG_SETS, ((sum(jug.strain for jug in chosen) - least, chosen) for chosen in jug_sets))


# The start


def _starts(story: Story, chosen: tuple[_Jug, ...], sizes: Levels) -> Iterator[tuple[float, Levels]]:
    """Yield each way that these jugs could start, with its strain."""
    strain, start = _stated_start(story, chosen, sizes)
    has_many_jugs = len(sizes) > 2
    if not any(start):  # to share water, or to do without a tap, some jug must start with it
        if story.says("divide", "closed"):
            strain += 3
        elif has_many_jugs and story.says("full", "scarce"):
            strain += 1.5
    if story.says("all_full"):
        yield 0, sizes
        strain += 2
    if all(level <= size for level, size in zip(start, sizes, strict=True)):
        yield strain, start
    if any(start):
        yield 3, (0,) * len(sizes)
    if has_many_jugs or story.says("full"):
        yield _start_with_a_cask(story, sizes, has_other_water=any(start))
    if has_many_jugs and story.says("full"):
        just_before_full = [jug for jug, full in product(chosen, story.all("full")) if 0 < full.start - jug.place < 8]
        yield 1.5, tuple(jug.size if jug in just_before_full else 0 for jug in chosen)


def _stated_start(story: Story, chosen: tuple[_Jug, ...], sizes: Levels) -> tuple[float, Levels]:
    """Return the starting levels that the words give, and the strain of fitting them to these jugs."""
    start = [jug.level for jug in chosen]
    strain = 0
    for state in story.all("state"):
        for name in state.all("jug"):
            fits = jugs.fitting(name, sizes)
            if len(fits) != 1:
                strain += 1
            for jug in fits:
                start[jug] = _level_in(state, sizes[jug])
    for listed in story.all("start"):
        levels = listed.numbers("level")
        if len(levels) == len(sizes):
            start = levels
        else:
            strain = 2
    return strain, tuple(start)


def _start_with_a_cask(story: Story, sizes: Levels, has_other_water: bool) -> tuple[float, Levels]:
    """Return the classic start, with its strain: the biggest jug, or the one the size of the supply, is full."""
    supplies = [size for size in story.numbers("supply") if size in sizes]
    cask = max(supplies or sizes)
    start = tuple(size if size == cask else 0 for size in sizes)
    if story.says("divide") and supplies and sizes.count(cask) == 1 and not has_other_water:
        return 0, start
    if supplies or story.says(*_SHARING, "closed", "full", "scarce"):
        return (2 if has_other_water else 1), start
    return 2.5, start


# The goal


def _goals(story: Story, chosen: tuple[_Jug, ...], sizes: Levels, start: Levels) -> Iterator[tuple[float, Goal]]:
    """Yield each goal that these jugs could have, with its strain."""
    lists = [goal for goal in story.all("goal") if goal.get("amount")]  # such as "get 4, 4, 0"
    amounts = _likeliest_amounts(story, chosen)
    yield from _goals_by_jug(story, lists, sizes)
    yield from _goals_of_one_amount(story, chosen, sizes, amounts, has_a_list=bool(lists))
    if story.wants_it_in_every_jug:
        has_a_cask = len(sizes) > 2 and any(start)  # then "each pail" likely means the other jugs
        for amount in _stated_amounts(story, chosen):
            if amount <= min(sizes):
                yield (2 if has_a_cask else 0.25), PerJug((amount,) * len(sizes))
    if story.says(*_SHARING):
        sharing_strain = 0.0
    elif story.says("maybe_each"):
        sharing_strain = 0.25
    elif amounts and any(start):
        sharing_strain = 1
    else:
        return
    for strain, goal in _shared_goals(story, amounts, sizes, start):
        yield strain + sharing_strain, goal


def _goals_by_jug(story: Story, lists: list[Node], sizes: Levels) -> Iterator[tuple[float, Goal]]:
    """Yield the goals that list a level for every jug, and the goal that names its jugs, each with its strain."""
    is_shared = story.says(*_SHARING)
    is_total = story.says("total")
    for listed in lists:
        parts = [part for part in listed.children if part.label in ("free", "amount")]
        if len(parts) == len(sizes):
            levels = tuple(None if part.label == "free" else int(part.text) for part in parts)
            yield _strain_if(is_shared or is_total, 1), PerJug(levels)
    places = [(jugs.fitting(name, sizes), amount) for name, amount in story.goal_places]
    wanted = {jug: amount for fits, amount in places for jug in fits}
    if wanted:
        strain = _strain_if(any(len(fits) != 1 for fits, _ in places), 1)
        strain += _strain_if(is_total or (is_shared and len(wanted) < 2), 2)
        strain += _strain_if(lists, 1)
        yield strain, _goal_of(wanted, sizes)


def _goals_of_one_amount(
    story: Story, chosen: tuple[_Jug, ...], sizes: Levels, amounts: list[int], has_a_list: bool
) -> Iterator[tuple[float, Goal]]:
    """Yield each amount as a goal in any jug, in total, and in one given jug, each with its strain."""
    is_total = story.says("total")
    names_a_jug = story.goal_places or story.says("named", "rest_empty") or (story.says("level") and not story.has_goal)
    is_by_jug = has_a_list or names_a_jug or story.says(*_SHARING)
    # "The red jug" is likely the one whose size comes nearest to the word "red".
    nearest = min(range(len(sizes)), key=lambda jug: abs(chosen[jug].place - story.place_of_odd_name - 0.5))
    for amount in amounts:
        fits_only_in_total = max(sizes) < amount <= sum(sizes)
        yield _strain_if(fits_only_in_total, 2) + _strain_if(is_by_jug or is_total, 2), InAnyJug(amount)
        if is_total or fits_only_in_total:
            yield _strain_if(not is_total, 1) + _strain_if(is_by_jug, 2), InTotal(amount)
        for jug, size in enumerate(sizes):
            if names_a_jug and amount <= size:
                yield (1 if jug == nearest else 1.5), _goal_of({jug: amount}, sizes)


def _goal_of(wanted: dict[int, int], sizes: Levels) -> PerJug:
    """Return the goal of having these amounts in these jugs, and anything in the others."""
    return PerJug(tuple(map(wanted.get, range(len(sizes)))))


def _stated_amounts(story: Story, chosen: tuple[_Jug, ...]) -> list[int]:
    """Return the amounts that are said to be the goal, except any that this reading takes for a jug instead."""
    stated = story.numbers("amount") + story.numbers("share")
    return [amount for amount in stated if not any(jug.size == amount and jug.strain > 0 for jug in chosen)]


def _likeliest_amounts(story: Story, chosen: tuple[_Jug, ...]) -> list[int]:
    """Return the three numbers that are likeliest to be the goal: those said to be, then any others from the last."""
    labels = ["supply", "measure", "level", "bare", "few"]
    if story.says("doubt"):
        labels.append("size")
    taken = {0, *(jug.size for jug in chosen)}
    others = [number for label in labels for number in reversed(story.numbers(label)) if number not in taken]
    return list(dict.fromkeys(_stated_amounts(story, chosen) + others))[:3]


def _shared_goals(story: Story, amounts: list[int], sizes: Levels, start: Levels) -> Iterator[tuple[float, Goal]]:
    """Yield the goals that put a share in each of several jugs, each with its strain."""
    water = sum(start)
    parts = {count for count in story.numbers("parts") if 1 < count <= len(sizes)}
    people = {count for count in story.numbers("few") if 2 < count < len(sizes)}  # "three friends"
    ways = {(water // count,) * count for count in parts or {2, len(sizes) - 1, *people} if not water % count}
    ways |= {(amount,) * count for amount in amounts for count in parts or {2}}
    ways.add(tuple(sorted(story.numbers("share"), reverse=True)))
    says_equally = story.says("divide") and story.says("halves", "share") and not story.says("total")
    stated_counts = set(story.numbers("parts")) or people or {2}
    for shares in sorted(way for way in ways if len(way) > 1 and all(way)):
        # All of the water likely goes into the biggest jugs, and a part of it into those that were empty.
        if sum(shares) == water:
            strain = 0 if says_equally and stated_counts == {len(shares)} else 1.0
            preferred = sorted(range(len(sizes)), key=lambda jug: -sizes[jug])
        else:
            strain = 3.5 if story.says("halves") else 1.5
            preferred = sorted(range(len(sizes)), key=lambda jug: start[jug])
        placings = list(islice(_placings(shares, preferred, sizes), 4))
        first_rank = 0 if len(placings) == 1 else 1  # a choice among several is never free of strain
        for rank, wanted in enumerate(placings, first_rank):
            yield strain + rank / 8, _goal_of(wanted, sizes)


def _placings(shares: Levels, preferred: list[int], sizes: Levels) -> Iterator[dict[int, int]]:
    """Yield each way to give the shares, largest first, to jugs that can hold them, the preferred jugs first."""
    big_enough = [jug for jug in preferred if sizes[jug] >= shares[-1]]
    for takers in combinations(big_enough, len(shares)):
        wanted = dict(zip(takers, shares, strict=True))
        if all(share <= sizes[jug] for jug, share in wanted.items()):
            yield wanted


# The rules


def _with_rules(story: Story, strain: float, sizes: Levels, start: Levels, goal: Goal) -> Iterator[Reading]:
    """Yield a possible puzzle for each set of rules that the story could mean: with or without a tap, and any twists.

    Each carries a strain, which says how unlikely it is, starting from the `strain` of these sizes, start and goal.
    """
    if goal.met(start):
        return
    closures = _closure_strains(story, start)
    taps = _twist_strains(story, "narrow", sizes, usual_size=min(sizes))
    tanks = _twist_strains(story, "tank", sizes, usual_size=max(sizes))
    ways = {True: 0, False: 1} if story.says("one_way") and len(sizes) > 2 else {False: 0}
    for closed, tap, tank, one_way in product(closures, taps, tanks, ways):
        if tap is not None and (closed or tap == tank):
            continue
        meant = goal
        if isinstance(goal, PerJug) and (story.says("rest_empty") or (closed and sum(amounts_of(goal)) == sum(start))):
            meant = PerJug(tuple(0 if level is None else level for level in goal.wanted))
        rules_strain = closures[closed] + taps[tap] + tanks[tank] + ways[one_way]
        yield Reading(strain + rules_strain, Puzzle(sizes, start, meant, closed, tap, tank, one_way))


def _closure_strains(story: Story, start: Levels) -> dict[bool, float]:
    """Return the strain of taking the puzzle as closed (under True), and as open (under False).

    A puzzle that starts with water is taken as closed if it is about sharing, or about milk, wine or the like. So is
    one with three or more jugs and no word of a tap, a drain or refilling, which is the classic decanting puzzle.
    """
    if not any(start):
        return {False: 0}
    says_closed = story.says("closed", "divide")
    if story.says("tap", "narrow"):
        return {False: 1, True: 0.75} if says_closed else {False: 0, True: 1.5}
    if says_closed:
        return {True: 0, False: 3}
    if story.says("scarce") or (len(start) > 2 and not story.says("maybe_tap", "start")):
        return {True: 0, False: 1.5}
    if len(start) == 2 and story.says("start"):
        return {True: 1, False: 0}
    return {True: 1, False: 0.75 if story.says("maybe_tap") else 1.25}


def _twist_strains(story: Story, label: str, sizes: Levels, usual_size: int) -> dict[int | None, float]:
    """Return the strain of giving a twist to its likeliest jug, and of leaving the twist out (under None)."""
    if not story.says(label):
        return {None: 0}
    fits = [jug for fact in story.all(label) for name in fact.all("jug") for jug in jugs.fitting(name, sizes)]
    return {None: 1, fits[0]: 0} if fits else {None: 1, sizes.index(usual_size): 0.5}
