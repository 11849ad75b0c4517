"""Chooses which readings of an unclear puzzle to offer under "Did you mean"."""

from contextlib import suppress

from puzzles.reading.statements import Question
from puzzles.refusal import Refusal
from puzzles.rules import Puzzle
from puzzles.search import feasibility
from puzzles.search.solver import Solver

_MOST_OFFERED = 4


def choose(question: Question, work_limit: int) -> list[Puzzle]:
    """Return the likeliest readings that can be solved, checking no more of them than `work_limit` allows.

    The first reading is kept unchecked if it is just what the words say, or if no other is left. Its true answer may
    be "impossible".
    """
    solver = Solver(work_limit)
    readings = question.readings
    chosen = readings[:1] if question.literal else []
    for puzzle in readings[len(chosen) :]:
        work = feasibility.work(puzzle)
        if len(chosen) < _MOST_OFFERED and work <= work_limit:
            work_limit -= work
            with suppress(Refusal):
                solver.solve(puzzle, str)
                chosen.append(puzzle)
    return chosen or readings[:1]
