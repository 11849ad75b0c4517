"""The work behind `/solve`: checking which puzzles may be solved, and solving them."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from bot.game.engine.asker import Asker
from bot.game.engine.rulebook import Context
from bot.game.engine.runner import Engine
from bot.game.loop import spoilers
from bot.game.values import Document, document
from puzzles import formats
from puzzles.formats import Format
from puzzles.reading.puzzle_text import Line
from puzzles.refusal import Refusal
from puzzles.rules import Move, Puzzle
from puzzles.search import feasibility
from puzzles.search.feasibility import Impossible
from puzzles.search.solver import Solver
from puzzles.teaching import ideas, solutions
from puzzles.teaching.sums import Sum
from puzzles.teaching.themes import Theme

MOST_PUZZLES = 20
_INSTANT_WORK = 3000  # a search this small is done at once, and a larger one goes to the worker process
_MOST_MOVES_SHOWN = 300


class Answer(NamedTuple):
    """A shortest solution to one puzzle, or the reason why it has none."""

    puzzle: Puzzle
    impossible: Impossible | None = None
    par: int = 0
    line: Sequence[Move] = ()  # left out if it is too long for a message
    sums: Sequence[Sum] = ()
    themes: Sequence[Theme] = ()


class Answers(NamedTuple):
    """The answers to all the puzzles of one `/solve`."""

    each: list[Answer]
    document: Document  # all of them, in the format that was asked for
    refused: Sequence[Refusal] = ()  # one for each line of a list that was not solved

    @property
    def too_long_for_a_message(self) -> bool:
        return sum(answer.par for answer in self.each) > _MOST_MOVES_SHOWN


def _answers(puzzles: list[Puzzle], style: Format) -> Answers:
    """Solve each puzzle, and also write all the answers as a file in the given format."""
    solver = Solver(feasibility.CHAT_WORK_LIMIT)
    each = []
    written = []
    for puzzle in puzzles:
        try:
            best = solutions.best(solver, puzzle)
        except Impossible as reason:
            each.append(Answer(puzzle, reason))
            written.append(formats.impossible(puzzle, reason, style, explain=True))
        else:
            par = len(best.line)
            line = best.line if par <= _MOST_MOVES_SHOWN else ()
            themes = ideas.themes_of(puzzle, best)
            each.append(Answer(puzzle, par=par, line=line, sums=best.sums, themes=themes))
            written.append(formats.explained(puzzle, best, themes, style))
    return Answers(each, document("solution.txt", "\n".join(written)))


def _work(puzzle: Puzzle) -> int:
    """Estimate the size of the search that a puzzle needs, which is 0 if arithmetic alone shows it impossible."""
    try:
        feasibility.check_goal(puzzle)
    except Impossible:
        return 0
    return feasibility.work(puzzle)


def _admitted(ctx: Context, lines: list[Line]) -> tuple[list[Puzzle], list[Refusal]]:
    """Return the puzzles that may be solved, and a refusal for each other line. A lone line's refusal is raised."""
    puzzles, refused = [], []
    for line in lines:
        try:
            puzzle = line.puzzle()
            spoilers.check(ctx, puzzle, ctx.asker.audience.if_private())
            with suppress(Impossible):  # "impossible" is an answer, so such a puzzle is let through
                feasibility.check(puzzle)
        except Refusal as cause:
            if len(lines) == 1:
                raise
            refused.append(Refusal("Line {line}: {cause}", line=line.number, cause=cause))
        else:
            puzzles.append(puzzle)
    return puzzles, refused


async def solve(engine: Engine, asker: Asker, lines: list[Line], style: Format) -> Answers:
    """Solve the puzzles on the lines that a player typed, or refuse if together they are too big to search."""
    puzzles, refused = await engine.look(asker, _admitted, lines)
    work = sum(map(_work, puzzles))
    if work > feasibility.CHAT_WORK_LIMIT:
        raise Refusal("Those puzzles are too big to search all at once. Send fewer at a time.")
    if work <= _INSTANT_WORK:
        answers = _answers(puzzles, style)
    else:
        answers = await engine.worker.run(asker.player_id, _answers, puzzles, style)
    return answers._replace(refused=refused)
