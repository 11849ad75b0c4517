"""This module writes the CSV file of how each player did on each puzzle of a challenge or homework."""

import csv
import io
import re
from collections.abc import Iterator, Mapping, Sequence

from bot.features.contests import rules, slips, store
from bot.features.contests.rules import Card
from bot.features.contests.store import Contest, Played, Task
from bot.game.engine.asker import Audience
from bot.game.engine.rulebook import Context
from bot.game.loop import boards, spoilers
from bot.game.values import Document, document
from bot.store import games
from puzzles import notation
from puzzles.refusal import Refusal

COLUMNS = ("name", "number", "puzzle", "outcome", "score", "moves", "par", "seconds", "first slip", "moves made")

PlayedByCell = Mapping[tuple[int, int], Played]  # by player and position

_MONTH = """jan(uary)? | feb(ruary)? | mar(ch)? | apr(il)? | may | june? | july? | aug(ust)? | sep(t|tember)?
            | oct(ober)? | nov(ember)? | dec(ember)?"""
# Matches just before text that a spreadsheet would convert. Where the list separator is `;`, each one starts a cell.
_BEFORE_A_VALUE = re.compile(
    rf"""(^ | (?<=[;\t])) (?=[\s"]* (
            [-=+@\#－＝＋＠]           # a formula or an error
          | [^\w;]* \d                 # a number or a date
          | ({_MONTH}) \W* \d          # a date
          | (true|false) \s* ($|;)
        ))""",
    re.VERBOSE | re.IGNORECASE,
)


def as_text(name: str) -> str:
    """Put `'` before what a spreadsheet would take for a formula, number or date, such as `=1+1`, `007` or `3-1`."""
    return _BEFORE_A_VALUE.sub("'", name)


def played(ctx: Context, contest: Contest) -> PlayedByCell:
    """Return every game of a contest, by player and position. A game with no stored figures is replayed for them."""
    return {cell: _completed(ctx, game) for cell, game in store.played(ctx.sql, contest).items()}


def _completed(ctx: Context, stored: Played) -> Played:
    """Return a game's row with its first slip and counts of moves filled in, by replaying it if need be."""
    if stored.slip is not None and stored.moves is not None:
        return stored
    game = games.by_id(ctx.sql, stored.game_id)
    assert game
    attempt = boards.attempt_of(ctx, game)
    if stored.moves is None:
        stored = stored._replace(moves=attempt.moves, taken_back=attempt.taken_back)
    return stored._replace(slip=slips.first_slip(ctx, attempt))


def objection(ctx: Context, tasks: Sequence[Task]) -> Refusal | None:
    """Return why the asker may not yet see others' moves in these puzzles, or None if they may."""
    for task in tasks:
        for guard in spoilers.guards_against(ctx, notation.read(task.puzzle), Audience.ASKER):
            if not guard.asker_sees_moves:
                return guard.reason
    return None


def file(card: Card, cells: PlayedByCell, columns: Sequence[str] = COLUMNS) -> Document:
    """Return the CSV file, which has a row for each entrant and puzzle."""
    text = io.StringIO()
    text.write("\ufeff")  # the byte-order mark makes Excel read the file as UTF-8
    writer = csv.DictWriter(text, columns, extrasaction="ignore")
    writer.writeheader()
    writer.writerows(_rows(card, cells))
    return document(f"{card.contest.kind}-{card.contest.number}.csv", text.getvalue())


def _rows(card: Card, cells: PlayedByCell) -> Iterator[dict[str, object]]:
    for entrant in card.entrants:
        who = {"name": as_text(entrant.name), "username": as_text(entrant.username or "")}
        for position, task in enumerate(card.tasks):
            row: dict[str, object] = {**who, "number": position + 1, "puzzle": task.puzzle, "par": task.par}
            game = cells.get((entrant.player_id, position))
            if not game:
                yield row | {"outcome": "not begun", "late": "no"}
                continue
            yield row | {
                "outcome": game.outcome or "under way",
                "score": game.score,
                "moves": game.moves,
                "seconds": game.seconds,
                "first slip": game.slip,
                "moves made": game.steps,
                "taken back": game.taken_back,
                "late": "yes" if rules.is_late(card.contest, game) else "no",
            }
