"""What arithmetic says about a puzzle before any search: whether it is hopeless, and how much work it is."""

from bisect import bisect_right
from itertools import combinations
from math import comb, gcd, prod

from puzzles.refusal import Refusal
from puzzles.rules import MAX_CAPACITY, InAnyJug, InTotal, Levels, PerJug, Puzzle, amounts_of, moves_for

QUICK_WORK = 250_000  # a few milliseconds: no issued puzzle takes more
CHAT_WORK_LIMIT = 3_000_000
COMMAND_LINE_WORK_LIMIT = 30_000_000


class Impossible(Refusal):
    """No sequence of moves reaches the goal."""


def unreachable() -> Impossible:
    return Impossible("No solution: no position that these jugs can reach fits the goal.")


def unit_of(puzzle: Puzzle) -> int:
    """Every level that can occur is a multiple of this."""
    return gcd(*puzzle.capacities, *puzzle.start)


def check_goal(puzzle: Puzzle) -> None:
    match puzzle.goal:
        case InAnyJug(amount):
            demands = [(amount, max(puzzle.capacities))]
        case InTotal(amount):
            demands = [(amount, sum(puzzle.capacities))]
        case PerJug(wanted):
            demands = [(level or 0, most) for level, most in zip(wanted, puzzle.capacities, strict=True)]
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
    if puzzle.closed and sum(amounts_of(puzzle.goal)) > (water := sum(puzzle.start)):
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
    return position_count(puzzle) * len(puzzle.moves)


def position_count(puzzle: Puzzle) -> int:
    """Positions with some jug empty or full, which is all that a move can leave."""
    unit = unit_of(puzzle)
    capacities = puzzle.capacities if unit == 1 else tuple(capacity // unit for capacity in puzzle.capacities)
    if not puzzle.closed:
        return _open_position_count(capacities)
    water = sum(puzzle.start) // unit
    partly_filled = _sharings(water - len(capacities), tuple(capacity - 2 for capacity in capacities))
    return _sharings(water, capacities) - partly_filled


def _open_position_count(capacities: Levels) -> int:
    return prod(capacity + 1 for capacity in capacities) - prod(capacity - 1 for capacity in capacities)


def _sharings(water: int, capacities: Levels) -> int:
    """Ways to share water among jugs, by inclusion and exclusion of those that overflow."""
    count = len(capacities)
    return sum(
        (1 - 2 * (size % 2)) * comb(left + count - 1, count - 1)
        for size in range(count + 1)
        for overflowing in combinations(capacities, size)
        if (left := water - sum(overflowing) - size) >= 0
    )
