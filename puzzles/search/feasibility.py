"""These checks use arithmetic alone, before any search, to refuse a puzzle that is plainly impossible or too big."""

from bisect import bisect_right
from itertools import combinations
from math import comb, gcd, prod

from puzzles.refusal import Refusal
from puzzles.rules import MAX_CAPACITY, InAnyJug, InTotal, Levels, PerJug, Puzzle, amounts_of, moves_for

# These limits are in the unit of `work`.
QUICK_WORK = 250_000  # a search of a few milliseconds; no puzzle in the bank takes more
CHAT_WORK_LIMIT = 3_000_000
COMMAND_LINE_WORK_LIMIT = 30_000_000


class Impossible(Refusal):
    """A refusal which says that no sequence of moves reaches a puzzle's goal."""


def unreachable() -> Impossible:
    """Return the refusal to raise when a search has tried every position without meeting the goal."""
    return Impossible("No solution: no position that these jugs can reach fits the goal.")


def unit_of(puzzle: Puzzle) -> int:
    """Return the gcd of the capacities and starting levels. Every level that can occur is a multiple of it."""
    return gcd(*puzzle.capacities, *puzzle.start)


def check_goal(puzzle: Puzzle) -> None:
    """Raise `Impossible` if the goal needs more water than fits or exists, or is not a multiple of the gcd.

    A goal that passes may still be out of reach, which only a search can show.
    """
    match puzzle.goal:
        case InAnyJug(amount):
            demands = [(amount, max(puzzle.capacities))]
        case InTotal(amount):
            demands = [(amount, sum(puzzle.capacities))]
        case PerJug(wanted):
            demands = [
                (level, most) for level, most in zip(wanted, puzzle.capacities, strict=True) if level is not None
            ]
    unit = unit_of(puzzle)
    for amount, most in demands:
        if amount > most:
            raise Impossible("No solution: {amount} is too large, as at most {most} fits.", amount=amount, most=most)
        if amount % unit:
            raise Impossible(
                "No solution: {amount} is not a multiple of {unit}, and every level here always is (the gcd).",
                amount=amount,
                unit=unit,
            )
    water = sum(puzzle.start)
    if puzzle.closed and sum(amounts_of(puzzle.goal)) > water:
        raise Impossible("No solution: the goal is too large, as there is no tap and only {water} L.", water=water)


def check(puzzle: Puzzle, work_limit: int = CHAT_WORK_LIMIT) -> None:
    """Refuse a puzzle that is plainly impossible, or too big to search."""
    check_goal(puzzle)
    check_size(puzzle, work_limit)


def check_size(puzzle: Puzzle, work_limit: int) -> None:
    """Refuse a puzzle that is too big to search, and say what would fit."""
    if work(puzzle) <= work_limit:
        return
    count = len(puzzle.capacities)
    largest = _largest_that_fits(count, work_limit)
    if count == 2:
        raise Refusal("That is too big for me to search. Any 2 jugs of up to {largest} L would fit.", largest=largest)
    raise Refusal(
        "That is too big for me to search. "
        "Any {count} jugs of up to {largest} L would fit, or any {fewer} of up to {larger} L.",
        count=count,
        largest=largest,
        fewer=count - 1,
        larger=_largest_that_fits(count - 1, work_limit),
    )


def _largest_that_fits(jug_count: int, work_limit: int) -> int:
    """Return the capacity up to which every puzzle with this many jugs is within the limit."""

    def most_work(capacity: int) -> int:
        return _open_position_count((capacity,) * jug_count) * len(moves_for(jug_count, closed=False))

    return bisect_right(range(1, MAX_CAPACITY + 1), work_limit, key=most_work)


def work(puzzle: Puzzle) -> int:
    """Return how many moves a full search of the puzzle tries: its positions times the moves from each."""
    return position_count(puzzle) * len(puzzle.moves)


def position_count(puzzle: Puzzle) -> int:
    """Count the positions that a full search covers: those with some jug empty or full, as every move leaves one so.

    Each level is a multiple of the gcd. In a closed puzzle, the levels also add up to the water that it starts with.
    """
    unit = unit_of(puzzle)
    capacities = puzzle.capacities if unit == 1 else tuple(capacity // unit for capacity in puzzle.capacities)
    if not puzzle.closed:
        return _open_position_count(capacities)
    water = sum(puzzle.start) // unit
    # To keep every jug partly filled, give each one litre first, and leave each one litre of room.
    all_partly_filled = _ways_to_share(water - len(capacities), tuple(capacity - 2 for capacity in capacities))
    return _ways_to_share(water, capacities) - all_partly_filled


def _open_position_count(capacities: Levels) -> int:
    """Count the positions with some jug empty or full, when a tap and a drain allow any amount of water."""
    every_position = prod(capacity + 1 for capacity in capacities)
    all_partly_filled = prod(capacity - 1 for capacity in capacities)
    return every_position - all_partly_filled


def _ways_to_share(water: int, capacities: Levels) -> int:
    """Count the ways to share whole litres of water among jugs so that none overflows.

    This is inclusion and exclusion. Count the ways as if the jugs had no limit, take away those in which a given jug
    overflows, add back those in which a given two do, and so on.
    """
    jug_count = len(capacities)
    ways = 0
    for overflow_count in range(jug_count + 1):
        sign = -1 if overflow_count % 2 else 1
        for overflowing in combinations(capacities, overflow_count):
            left = water - sum(overflowing) - overflow_count  # once each of those holds a litre too much
            if left >= 0:
                ways += sign * comb(left + jug_count - 1, jug_count - 1)
    return ways
