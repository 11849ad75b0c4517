"""Phrases that several features share."""

from collections.abc import Sequence

from bot.chat.text.language import Language
from bot.chat.text.reply import dotted, lines, plain
from bot.game.values import Moment
from puzzles import descriptions
from puzzles.attempt import RESTART, UNDO
from puzzles.reading.moves import write
from puzzles.rules import Move, Puzzle
from puzzles.teaching.sums import Sum

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def goal(puzzle: Puzzle, _: Language) -> str:
    return descriptions.goal(puzzle, _)


def twists(puzzle: Puzzle, _: Language) -> str:
    """Return a line for each twist."""
    return lines(*descriptions.twists(puzzle, _))


def squares(graded: Sequence[str], most: int) -> str:
    return "".join(graded[:most]) + (f" +{len(graded) - most}" if len(graded) > most else "")


def moves(line: Sequence[Move | str], _: Language) -> str:
    """As the reader would type them. A step that is not a move is undo, restart or a mark of omission."""
    others = {UNDO: _("undo"), RESTART: _("restart")}
    return f"`{', '.join(write(step, _) if isinstance(step, Move) else others.get(step, step) for step in line)}`"


def sums(found: Sequence[Sum]) -> str:
    return "; ".join(map(str, found))  # a dot would read as multiplication


def titled(name: str | None, title: str | None, _: Language) -> str:
    return f"{plain(name, _)} *{_(title)}*" if title else plain(name, _)


def place(rank: int) -> str:
    return _MEDALS.get(rank, f"`#{rank}`")


def duration(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{rest:02}" if minutes >= 60 else f"{minutes}:{rest:02}"


def unbroken(items: str) -> str:
    """A dotted list that wraps on a phone only between its items."""
    return dotted(*(item.replace(" ", "\xa0") for item in items.split(" · ")))


def deadline(at: float, _: Language) -> str:
    """Worded to stay true on an old message, where Discord writes "7 hours ago"."""
    return _("Deadline: {when}", when=Moment(at))
