"""The puzzles that a statement could mean, likeliest first.

A statement has few numbers, so it has few readings: which are jugs, where the water starts, what the goal is and which
rules hold. Each choice has a *strain*, which is 0 only where the words say just that.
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

# By a number's label: the strain of taking it for a jug, for the goal, for water at the start, or for nothing.
_ROLES = {
    "size": (0, 4, 3, 5),
    "capacity": (0, 3, 3, 4),
    "amount": (3, 0, 3, 4),
    "share": (4, 0, 4, 3),
    "supply": (0.5, 1, 0, 3),
    "measure": (0.5, 1, 1, 3),
    "level": (1, 1, 0, 3),
    "bare": (1, 1.5, 2, 1.5),
    "few": (1, 0, 0, 0),
}
_SHARING = "divide", "halves", "parts", "share", "each"
_MOST_NUMBERS, _MOST_SETS, _MOST_READINGS = 8, 6, 10
_FAR_FETCHED = 3.5  # this much more strain than the likeliest


class Reading(NamedTuple):
    strain: float
    puzzle: Puzzle


class _Jug(NamedTuple):
    place: int  # in the statement
    size: int
    level: int = 0
    strain: float = -2  # of counting it in; below 0, of leaving it out


def of(story: Story) -> list[Reading]:
    found: list[tuple[float, Levels, Levels, Goal]] = []
    numbers = {(number, roles) for label, roles in _ROLES.items() for number in story.numbers(label)}
    for jug_strain, told in _jug_sets(story):
        sizes = tuple(jug.size for jug in told)
        for start_strain, start in _starts(story, told, sizes):
            so_far = jug_strain + start_strain + any(n not in (1, len(sizes), start.count(0)) for n in story.counts)
            relief: dict[int, float] = defaultdict(float)  # what the strain falls by, if a number is in the goal
            for number, (as_jug, as_goal, as_water, unused) in numbers:
                is_water = number in start or number == sum(start)
                strain = min(as_jug if number in sizes else unused, as_water if is_water else unused)
                so_far += strain
                relief[number] += max(strain - as_goal, 0)
            for strain, goal in _goals(story, told, sizes, start):
                strain -= sum(relief[amount] for amount in set(amounts_of(goal)))
                found.append((so_far + strain, sizes, start, goal))
    likely = nsmallest(2 * _MOST_READINGS, found, key=itemgetter(0))
    readings = sorted((reading for parts in likely for reading in _with_rules(story, *parts)), key=itemgetter(0))
    distinct: dict[Puzzle, Reading] = {}
    for reading in readings:
        if reading.strain <= readings[0].strain + _FAR_FETCHED:
            distinct.setdefault(reading.puzzle, reading)
    return list(distinct.values())[:_MOST_READINGS]


def _level(fact: Node, size: int) -> int:
    return next(iter(fact.numbers("level")), size if fact.get("full") else 0)


def _candidates(story: Story) -> list[_Jug]:
    """The jugs that are told as such, and the other numbers, which may be."""
    told: list[_Jug] = []
    for fact in story.all("jugs"):
        sizes = [(part.start, int(part.text)) for part in fact.all("size")][:_MOST_NUMBERS]
        if len(sizes) == 1:
            sizes *= min(next(iter(fact.numbers("copies")), 1), _MOST_NUMBERS)
        known = Counter(jug.size for jug in told if not fact.get("name"))
        for place, size in sizes:
            if not known[size]:
                told.append(_Jug(place, size, _level(fact, size)))
                continue
            known[size] -= 1
            told = [jug._replace(level=jug.level or _level(fact, size)) if jug.size == size else jug for jug in told]
            if not fact.get("again"):
                told.append(_Jug(place, size, strain=1.5))  # another such jug, or the same one?
    for label, (as_jug, *_) in _ROLES.items():
        for part in story.all(label):
            if all(jug.size != int(part.text) for jug in told):
                told.append(_Jug(part.start, int(part.text), strain=0.5 + as_jug))
    return nsmallest(_MOST_NUMBERS, (jug for jug in told if 0 < jug.size <= MAX_CAPACITY), key=attrgetter("strain"))


def _jug_sets(story: Story) -> list[tuple[float, tuple[_Jug, ...]]]:
    candidates = sorted(_candidates(story))
    least = sum(min(jug.strain, 0) for jug in candidates)
    sets = (told for count in range(2, len(LETTERS) + 1) for told in combinations(candidates, count))
    return nsmallest(_MOST_SETS, ((sum(jug.strain for jug in told) - least, told) for told in sets))


def _starts(story: Story, told: tuple[_Jug, ...], sizes: Levels) -> Iterator[tuple[float, Levels]]:
    start, strain, many = [jug.level for jug in told], 0.0, len(sizes) > 2
    for state in story.all("state"):
        for name in state.all("jug"):
            strain += len(fits := jugs.fitting(name, sizes)) != 1
            for jug in fits:
                start[jug] = _level(state, sizes[jug])
    for listed in story.all("start"):
        start, strain = (levels, strain) if len(levels := listed.numbers("level")) == len(sizes) else (start, 2)
    if not any(start):  # though to share water, or to do without a tap, some jug must have it
        strain += 3 if story.says("divide", "closed") else 1.5 * (many and story.says("full", "scarce"))
    if story.says("all_full"):
        yield 0, sizes
        strain += 2
    if all(level <= size for level, size in zip(start, sizes, strict=True)):
        yield strain, tuple(start)
    if any(start):
        yield 3, (0,) * len(sizes)
    if many or story.says("full"):
        supplies = [size for size in story.numbers("supply") if size in sizes]
        cask = max(supplies or sizes)
        said = story.says("divide") and supplies and sizes.count(cask) == 1 and not any(start)
        hinted = story.says(*_SHARING, "closed", "full", "scarce") or supplies
        yield 0 if said else 1 + any(start) if hinted else 2.5, tuple(size * (size == cask) for size in sizes)
    if many and story.says("full"):
        near = [jug for jug, full in product(told, story.all("full")) if 0 < full.start - jug.place < 8]
        yield 1.5, tuple(jug.size * (jug in near) for jug in told)


def _goals(story: Story, told: tuple[_Jug, ...], sizes: Levels, start: Levels) -> Iterator[tuple[float, Goal]]:
    everywhere, shared, total = range(len(sizes)), story.says(*_SHARING), story.says("total")
    listed = [goal.children for goal in story.all("goal") if goal.get("amount")]
    for parts in listed:
        levels = [
            None if part.label == "free" else int(part.text) for part in parts if part.label in ("free", "amount")
        ]
        if len(levels) == len(sizes):
            yield int(shared or total), PerJug(tuple(levels))
    places = [(jugs.fitting(name, sizes), amount) for name, amount in story.places]
    if placed := {jug: amount for fits, amount in places for jug in fits}:
        strain = any(len(fits) != 1 for fits, _ in places) + 2 * (total or (shared and len(placed) < 2))
        yield strain + bool(listed), PerJug(tuple(map(placed.get, everywhere)))
    somewhere = places or story.says("named", "rest_empty") or (story.says("level") and not story.has_goal)
    # "The red jug" is likely the one whose size is told nearest to "red".
    nearest = min(everywhere, key=lambda jug: abs(told[jug].place - story.first_named - 0.5))
    amounts = _amounts(story, told)
    for amount in amounts:
        too_big = max(sizes) < amount <= sum(sizes)
        yield 2 * (too_big + bool(listed or somewhere or shared or total)), InAnyJug(amount)
        if total or too_big:
            yield (not total) + 2 * bool(listed or somewhere or shared), InTotal(amount)
        for jug in everywhere:
            if somewhere and amount <= sizes[jug]:
                yield 1 + (jug != nearest) / 2, PerJug(tuple(amount if one == jug else None for one in everywhere))
    if story.wants_it_in_every_jug:
        has_a_cask = len(sizes) > 2 and any(start)  # then "each pail" likely means the other jugs
        for amount in _said_amounts(story, told):
            if amount <= min(sizes):
                yield 2 if has_a_cask else 0.25, PerJug((amount,) * len(sizes))
    if shared or (amounts and any(start)) or story.says("maybe_each"):
        yield from (
            (strain + (0 if shared else 0.25 if story.says("maybe_each") else 1), goal)
            for strain, goal in _shares(story, amounts, sizes, start)
        )


def _said_amounts(story: Story, told: tuple[_Jug, ...]) -> list[int]:
    """Return the amounts that are said to be the goal, except any that this reading takes for a jug instead."""
    said = story.numbers("amount") + story.numbers("share")
    return [amount for amount in said if not any(jug.size == amount and jug.strain > 0 for jug in told)]


def _amounts(story: Story, told: tuple[_Jug, ...]) -> list[int]:
    """Return the numbers that are likeliest to be the goal: those said to be, then any others from the last."""
    said = _said_amounts(story, told)
    labels = ["supply", "measure", "level", "bare", "few", *["size"] * story.says("doubt")]
    others = [number for label in labels for number in story.numbers(label)[::-1]]
    taken = {0, *(jug.size for jug in told)}
    return list(dict.fromkeys(said + [number for number in others if number not in taken]))[:3]


def _shares(story: Story, amounts: list[int], sizes: Levels, start: Levels) -> Iterator[tuple[float, Goal]]:
    """An amount in each of several jugs."""
    water, parts = sum(start), {count for count in story.numbers("parts") if 1 < count <= len(sizes)}
    people = {count for count in story.numbers("few") if 2 < count < len(sizes)}  # "three friends"
    ways = {(water // count,) * count for count in parts or {2, len(sizes) - 1, *people} if not water % count}
    ways |= {(amount,) * count for amount in amounts for count in parts or {2}}
    ways.add(tuple(sorted(story.numbers("share"), reverse=True)))
    equally = story.says("divide") and story.says("halves", "share") and not story.says("total")
    for shares in sorted(way for way in ways if len(way) > 1 and all(way)):
        whole = sum(shares) == water
        said = equally and {len(shares)} == (set(story.numbers("parts")) or people or {2})
        strain = (not said) if whole else 1.5 + 2 * story.says("halves")
        # All of the water likely goes into the biggest jugs, and a part of it into those that were empty.
        order = [jug for jug, size in enumerate(sizes) if size >= shares[-1]]
        order.sort(key=lambda jug: -sizes[jug] if whole else start[jug])
        choices = (dict(zip(chosen, shares, strict=True)) for chosen in combinations(order, len(shares)))
        roomy = list(islice((it for it in choices if all(it[jug] <= sizes[jug] for jug in it)), 4))
        for rank, choice in enumerate(roomy, len(roomy) > 1):
            yield strain + rank / 8, PerJug(tuple(map(choice.get, range(len(sizes)))))


def _with_rules(story: Story, strain: float, sizes: Levels, start: Levels, goal: Goal) -> Iterator[Reading]:
    if goal.met(start):
        return
    narrows, tanks = _twist(story, "narrow", sizes, min(sizes)), _twist(story, "tank", sizes, max(sizes))
    ways = {True: 0, False: 1} if story.says("one_way") and len(sizes) > 2 else {False: 0}
    for rules in product(_closure(story, start).items(), narrows.items(), tanks.items(), ways.items()):
        (closed, _), (tap, _), (tank, _), (one_way, _) = rules
        meant = goal
        if isinstance(goal, PerJug) and (story.says("rest_empty") or (closed and sum(amounts_of(goal)) == sum(start))):
            meant = PerJug(tuple(level or 0 for level in goal.wanted))
        if tap is None or not (closed or tap == tank):
            puzzle = Puzzle(sizes, start, meant, closed, tap, tank, one_way)
            yield Reading(strain + sum(more for _, more in rules), puzzle)


def _closure(story: Story, start: Levels) -> dict[bool, float]:
    """The strain of being closed, and of not being."""
    said = story.says("closed", "divide")
    if not any(start):
        return {False: 0}
    if story.says("tap", "narrow"):
        return {False: said, True: 0.75 if said else 1.5}
    # Three jugs that start with water are the classic decanting puzzle, unless the words hint at a tap.
    if said or story.says("scarce") or (len(start) > 2 and not story.says("maybe_tap", "start")):
        return {True: 0, False: 3 if said else 1.5}
    return {True: 1, False: 0 if len(start) == 2 and story.says("start") else 0.75 if story.says("maybe_tap") else 1.25}


def _twist(story: Story, label: str, sizes: Levels, usual_size: int) -> dict[int | None, float]:
    """The strain of giving the twist to a jug, and to none."""
    if not story.says(label):
        return {None: 0}
    fits = [jug for fact in story.all(label) for name in fact.all("jug") for jug in jugs.fitting(name, sizes)]
    return {None: 1, fits[0]: 0} if fits else {None: 1, sizes.index(usual_size): 0.5}
