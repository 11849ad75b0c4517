"""Which readings of a statement are worth offering."""

from contextlib import suppress

from puzzles.reading.statements import Question
from puzzles.refusal import Refusal
from puzzles.rules import Puzzle
from puzzles.search import feasibility
from puzzles.search.solver import Solver

_MOST = 4


def choose(question: Question, work_limit: int) -> list[Puzzle]:
    """Return the likeliest readings that can be solved, as far as the limit lets them be checked.

    The first is kept unchecked if it is literal, or if no other is left: "impossible" may be the true answer.
    """
    solver, readings = Solver(work_limit), question.readings
    chosen = readings[:1] if question.literal else []
    for puzzle in readings[len(chosen) :]:
        work = feasibility.work(puzzle)
        if len(chosen) < _MOST and work <= work_limit:
            work_limit -= work
            with suppress(Refusal):
                solver.solve(puzzle, str)
                chosen.append(puzzle)
    return chosen or readings[:1]
