"""Hints, in their order: ideas with their milestones, then the sum, then the move.

The log keeps only the kind of each hint. What it said is worked out again from the moves that stood when it was asked.
"""

from collections.abc import Sequence
from itertools import accumulate
from operator import itemgetter
from typing import TYPE_CHECKING, NamedTuple

from puzzles.attempt import IDEA_HINT, MOVE_HINT, SUM_HINT, Asked, Attempt, score_for
from puzzles.rules import Levels, Move
from puzzles.teaching import advice, milestones, review
from puzzles.teaching.advice import Advice
from puzzles.teaching.explanation import solutions_after
from puzzles.teaching.ideas import Analysis
from puzzles.teaching.milestones import Milestone
from puzzles.teaching.solutions import Solution
from puzzles.teaching.sums import Sum

if TYPE_CHECKING:
    from puzzles.search.table import Table

WORTH_GOING_BACK = 10  # points of score


class Start(NamedTuple):
    """The position that a hint starts from."""

    moves: int  # that lead there from the puzzle's start
    levels: Levels
    distance: int  # in moves, from there to the goal


class Hint(NamedTuple):
    """What one hint said.

    An idea fills `advice`, `milestone` or both. A sum, such as `4 = 2×5 − 2×3`, fills `sums`. A move fills `move`.
    """

    undos: int  # that lead back to its start, from where it was asked
    start: Start
    advice: Advice | None = None
    milestone: Milestone | None = None
    sums: tuple[Sum, ...] = ()  # of the whole way from the puzzle's start
    move: Move | None = None


def told(asked: Sequence[Asked], table: "Table") -> Hint:
    """Work out what the last of these hints said. A sum or a move keeps to the plan of the hint before it."""
    *earlier, latest = asked
    is_idea = latest.kind not in (SUM_HINT, MOVE_HINT)
    previous = told(earlier, table) if earlier and not is_idea else None
    if previous and _is_on_the_way_back(latest.standing, earlier[-1].standing, previous):
        start = previous.start
    else:
        start = _best_start(latest, table)
    hint = Hint(len(latest.standing) - start.moves, start)
    played = latest.standing[: start.moves]
    if is_idea:
        return _with_idea(hint, played, table)
    way = _way_on(played, previous or hint, table)
    if latest.kind == SUM_HINT and way.sums:
        return hint._replace(sums=way.sums)
    return hint._replace(move=way.line[0])  # also for a goal that takes no arithmetic, and so has no sum


def _is_on_the_way_back(standing: Sequence[Move], when_asked: Sequence[Move], hint: Hint) -> bool:
    """Return whether the moves that stand end between a hint's start and the position in which it was asked."""
    return len(standing) >= hint.start.moves and tuple(standing) == tuple(when_asked[: len(standing)])


def _best_start(asked: Asked, table: "Table") -> Start:
    """Choose where a hint starts: where it was asked, or before the first slip if that would score enough more."""
    trail = list(accumulate(asked.standing, table.puzzle.after, initial=table.puzzle.start))
    par, made, distance = table.par, len(asked.standing), table.distance(trail[-1])
    assert par is not None
    if distance is not None:
        gain = score_for(par, par, asked.number) - score_for(par, made + distance, asked.number)
        if gain < WORTH_GOING_BACK:
            return Start(made, trail[-1], distance)
    good = review.moves_before_slip(trail, table)
    return Start(good, trail[good], par - good)


def _with_idea(hint: Hint, played: Sequence[Move], table: "Table") -> Hint:
    """Give a hint its milestone and advice, for the position after the moves `played`."""
    simplest = solutions_after(table, played)[0]
    milestone = milestones.best_from(table, hint.start.levels)
    if solutions_after(table, played, milestone)[0].sums != simplest.sums:
        # The result will show the simplest sum, so the milestone must lie on that sum's line.
        line = list(accumulate(simplest.line, table.puzzle.after, initial=hint.start.levels))
        milestone = milestones.best_from(table, hint.start.levels, line)
    analysis = Analysis(table.puzzle, hint.start.levels, solutions_after(table, played, milestone)[0])
    if not milestone:
        return hint._replace(advice=advice.on_the_last_move(analysis))
    return hint._replace(advice=next(advice.on_the_way(analysis, milestone.goal.wanted), None), milestone=milestone)


def _way_on(played: Sequence[Move], previous: Hint, table: "Table") -> Solution:
    """Choose a shortest way on from these moves, by the previous hint's milestone or sums if that can be done."""
    ways = solutions_after(table, played, previous.milestone)
    return next((way for way in ways if way.sums == previous.sums), ways[0])


def is_reached(hint: Hint, attempt: Attempt) -> bool:
    """Return whether the latest hint's milestone was met by a move that was made since, and still stands."""
    if not hint.milestone:
        return False
    amounts_in = itemgetter(*(jug for jug, _amount in hint.milestone.amounts))
    since_the_hint = attempt.trail[attempt.older_than_hint + 1 :]
    return amounts_in(hint.milestone.goal.wanted) in map(amounts_in, since_the_hint)


def next_kind(attempt: Attempt, latest: Hint | None, table: "Table") -> str | None:
    """Return the kind of hint that comes next, or None if the board already says what to do."""
    if not table.distance(attempt.levels):
        return None  # a dead end says how far to go back
    if not latest or is_reached(latest, attempt):
        return IDEA_HINT
    if latest.move:
        going_back = _is_on_the_way_back(attempt.standing, attempt.asked[-1].standing, latest)
        return None if going_back or attempt.levels == latest.start.levels else MOVE_HINT
    return MOVE_HINT if latest.sums else SUM_HINT
