"""Phrases that several views share."""

from collections.abc import Sequence

from bot.chat.language import Language
from bot.game import days
from bot.game.modes import CAMPAIGN, DAILY, MODES
from bot.store.games import Game
from puzzles import campaign
from puzzles.rules import LETTERS, InAnyJug, InTotal, Move, PerJug, Puzzle

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def goal(puzzle: Puzzle, _: Language) -> str:
    match puzzle.goal:
        case InAnyJug(amount):
            return _("Get exactly {amount} L in any jug", amount=amount)
        case InTotal(amount):
            return _("Get exactly {amount} L in all the jugs together", amount=amount)
        case PerJug(wanted):
            levels = [
                _("{amount} L in {jug}", amount=n, jug=LETTERS[jug]) for jug, n in enumerate(wanted) if n is not None
            ]
            return _("Get exactly {levels}", levels=", ".join(levels))


def occasion(game: Game, _: Language) -> str:
    """Which mode, and which of its puzzles."""
    if game.mode == CAMPAIGN.name:
        level = game.series or 0
        return _("Level {level}: {title}", level=level, title=_(campaign.LEVELS[level - 1].title))
    day = f" {days.date_of(game.series or 0)}" if game.mode == DAILY.name else ""
    return _(MODES[game.mode].title) + day + (f" · {_(game.tier)}" if game.tier else "")


def squares(graded: Sequence[str], most: int) -> str:
    rows = ["".join(graded[start : start + 10]) for start in range(0, min(len(graded), most), 10)]
    return "\n".join(rows) + (f" +{len(graded) - most}" if len(graded) > most else "")


def moves(line: Sequence[Move | str]) -> str:
    return f"`{', '.join(map(str, line))}`"


def stars(count: int) -> str:
    return "★" * count + "☆" * (3 - count)
