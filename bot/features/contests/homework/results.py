"""This module gathers homework's results: a pupil's own marks, or the whole class's for the setter or a manager."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from bot.features.contests import rules, sending, slips, spreadsheet, store
from bot.features.contests.homework.rules import Homework
from bot.features.contests.rules import Card
from bot.features.contests.spreadsheet import PlayedByCell
from bot.features.contests.store import Contest, Entrant, Played, Task
from bot.game.engine.rulebook import Context
from bot.game.values import Document
from bot.store.games import SOLVED, Game
from puzzles.refusal import Refusal
from puzzles.rules import Move

PAGE_SIZE = 10
_COLUMNS = (*spreadsheet.COLUMNS, "username", "taken back", "late")


class OwnMarks(NamedTuple):
    """These are one pupil's marks, as that pupil sees them."""

    homework: Contest
    length: int  # how many puzzles it has
    games: list[Game]  # those begun, in order


class Pupil(NamedTuple):
    entrant: Entrant
    games: list[Game]
    shares_a_name: bool


class CommonSlip(NamedTuple):
    """This is the first slip that most pupils made in one puzzle."""

    number: int  # of the move
    move: Move
    pupils: int  # how many made it


class PuzzleSummary(NamedTuple):
    """This says how the whole class did on one puzzle."""

    task: Task
    solved: int
    at_par: int
    slip: CommonSlip | None


class ClassMarks(NamedTuple):
    """This is one page of the class's marks. The first page also has the summary and the file."""

    card: Card
    page: int  # counted from 0
    pupils: list[Pupil]
    has_more: bool
    summary: Sequence[PuzzleSummary] = ()
    file: Document | Refusal | None = None  # a refusal says why the file is held back


def marks(ctx: Context, number: int, page: int = 0) -> OwnMarks | ClassMarks:
    """Return a page of the class's marks if the asker is in charge of the homework, or else their own."""
    homework = sending.numbered(ctx, number, Homework)
    if sending.is_in_charge(ctx, homework):
        return _of_the_class(ctx, homework, page)
    own = store.games_of(ctx.sql, homework, ctx.asker.player_id)
    return OwnMarks(homework, len(store.tasks(ctx.sql, homework)), own)


def _of_the_class(ctx: Context, homework: Contest, page: int) -> ClassMarks:
    card = rules.card(ctx, homework.id)
    by_name = sorted(card.entrants, key=lambda pupil: (pupil.name.casefold(), pupil.player_id))
    card = card._replace(entrants=by_name)
    names = Counter(pupil.name for pupil in by_name)
    first, last = page * PAGE_SIZE, (page + 1) * PAGE_SIZE
    pupils = [
        Pupil(pupil, store.games_of(ctx.sql, homework, pupil.player_id), shares_a_name=names[pupil.name] > 1)
        for pupil in by_name[first:last]
    ]
    shown = ClassMarks(card, page, pupils, has_more=len(by_name) > last)
    if page > 0:
        return shown
    cells = spreadsheet.played(ctx, homework)
    shown = shown._replace(summary=_summaries(ctx, card.tasks, cells))
    if not by_name:
        return shown
    return shown._replace(file=spreadsheet.objection(ctx, card.tasks) or spreadsheet.file(card, cells, _COLUMNS))


def _summaries(ctx: Context, tasks: Sequence[Task], cells: PlayedByCell) -> list[PuzzleSummary]:
    by_position: list[list[Played]] = [[] for _task in tasks]
    for (_player_id, position), game in cells.items():
        by_position[position].append(game)
    return [_summary(ctx, task, games) for task, games in zip(tasks, by_position, strict=True)]


def _summary(ctx: Context, task: Task, games: list[Played]) -> PuzzleSummary:
    solved = [game for game in games if game.outcome == SOLVED]
    at_par = [game for game in solved if game.moves == task.par]
    times_made = Counter(slips.read_slip(game.slip) for game in games if game.slip)
    commonest = None
    if times_made and not spreadsheet.objection(ctx, [task]):  # a slip tells which move not to make
        (number, move), pupils = times_made.most_common(1)[0]
        commonest = CommonSlip(number, move, pupils)
    return PuzzleSummary(task, len(solved), len(at_par), commonest)
