"""This module finds a puzzle's shortest lines with their sums, and ranks them by the fewest terms.

Ties go the same way for any order or scale of the jugs, so a puzzle has one explanation however it is dealt.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from puzzles import likeness
from puzzles.rules import InAnyJug, Levels, Move, Puzzle
from puzzles.search import two_jugs
from puzzles.search.solver import Onward, Solver
from puzzles.teaching import sums
from puzzles.teaching.sums import Sum, Traced, Tracer

# How many moves may be tried in comparing lines. No puzzle in the bank needs as many. Where one would, only the lines
# with the fewest terms so far are followed.
_EFFORT = 40_000
_TOO_LONG_TO_COMPARE = 1000  # a line of this many moves is taken as it is found


class Solution(NamedTuple):
    """A line of moves that reaches the goal, with the arithmetic that it does."""

    line: Sequence[Move]
    sums: tuple[Sum, ...]  # one for each amount in the goal that takes arithmetic
    end: Levels  # the position after the last move


def best(solver: Solver, puzzle: Puzzle) -> Solution:
    """Return the shortest solution that has the simplest sums, for a caller who has no distance table.

    Raise `Impossible` if there is no solution, or `Refusal` if the puzzle is too big.
    """
    if two_jugs.applies(puzzle):
        solver.check(puzzle)
        if ways := two_jugs.shortest_ways(puzzle):
            return _best_of_two_jugs(puzzle, ways)
    line, onward = solver.survey(puzzle, _TOO_LONG_TO_COMPARE)
    if onward is None:
        return of_line(puzzle, line)
    return shortest_by_sums(puzzle, onward, Tracer(puzzle).start, len(line))[0]


def of_line(puzzle: Puzzle, line: Sequence[Move]) -> Solution:
    """Return a line from the start to the goal as a `Solution`, with its sums. The line need not be a shortest one."""
    tracer = Tracer(puzzle)
    end = tracer.after(tracer.start, line)
    return Solution(line, tracer.goal_sums(end), sums.levels_of(end))


def shortest_by_sums(puzzle: Puzzle, onward: Onward, start: Traced, distance: int) -> list[Solution]:
    """Return one shortest solution for each different set of sums, the simplest first.

    The lines begin at `start`, which is `distance` moves from the goal, and take only the moves that `onward` gives.
    """
    tracer = Tracer(puzzle)
    jug_order = likeness.jug_order(puzzle)

    @cache
    def moves_from(levels: Levels) -> list[Move]:
        return sorted(onward(levels), key=lambda move: _move_order(jug_order, move))

    # All the lines grow a move at a time. Of those that come to the same levels and sums, only the first is kept.
    lines: dict[Traced, tuple[Move, ...]] = {start: ()}
    effort_left = _EFFORT
    for remaining in range(distance, 0, -1):
        affordable = max(1, effort_left // (remaining * len(puzzle.moves)))
        if len(lines) > affordable:
            by_terms = sorted(lines, key=lambda traced: sums.terms(map(tracer.sum_of, traced)))
            lines = {traced: lines[traced] for traced in by_terms[:affordable]}
        effort_left -= len(lines) * len(puzzle.moves)
        longer: dict[Traced, tuple[Move, ...]] = {}
        for traced, line in lines.items():
            for move in moves_from(sums.levels_of(traced)):
                longer.setdefault(tracer.after(traced, (move,)), (*line, move))
        lines = longer

    solutions = [Solution(line, tracer.goal_sums(end), sums.levels_of(end)) for end, line in lines.items()]
    solutions.sort(key=lambda solution: (sums.terms(solution.sums), len(jugs_used(solution.line))))
    by_sums: dict[tuple[Sum, ...], Solution] = {}
    for solution in solutions:
        by_sums.setdefault(solution.sums, solution)
    return list(by_sums.values())


def jugs_used(line: Sequence[Move]) -> set[int]:
    return {jug for move in set(line) for jug in move if jug is not None}


def _move_order(jug_order: list[int], move: Move) -> tuple[bool, bool, list[int]]:
    """Return a key that sorts moves as empties, pours and then fills, and within each by `jug_order`.

    A line then finishes with the water that it has before it fetches more.
    """
    return move.source is None, move.target is not None, [jug_order.index(jug) for jug in move.jugs]


def _best_of_two_jugs(puzzle: Puzzle, ways: list[two_jugs.Way]) -> Solution:
    """Return the solution for whichever direction of pouring has the simpler sum.

    The sum comes from a formula, because the line may be millions of moves long, which is slow to trace.
    """
    assert isinstance(puzzle.goal, InAnyJug)
    amount = puzzle.goal.amount

    def times_taker_is_full(way: two_jugs.Way) -> int:
        """Count the takerfuls that the sum takes away from all the water that was fetched, to leave the amount."""
        fetched = way.fills * puzzle.capacities[way.source]
        return (fetched - amount) // puzzle.capacities[1 - way.source]

    way = min(ways, key=lambda way: (way.fills + times_taker_is_full(way), puzzle.capacities[way.source]))
    giver, taker = puzzle.capacities[way.source], puzzle.capacities[1 - way.source]
    takerfuls = times_taker_is_full(way)
    counts = [(giver, way.fills)]
    if takerfuls:
        counts.append((taker, -takerfuls))
    arithmetic = Sum(amount, tuple(sorted(counts, reverse=True)))

    taker_ends_full = takerfuls > way.empties
    in_giver, in_taker = (amount, taker) if taker_ends_full else (0, amount)
    end = (in_giver, in_taker) if way.source == 0 else (in_taker, in_giver)
    return Solution(two_jugs.line(puzzle, way, lambda move: move), (arithmetic,), end)
