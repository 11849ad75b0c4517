"""Words the small things that several features show, such as moves, places and durations."""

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


def twists(puzzle: Puzzle, _: Language) -> str:
    """Return a line that describes each of a puzzle's twists."""
    return lines(*descriptions.twists(puzzle, _))


def squares(graded: Sequence[str], most: int) -> str:
    """Return a row of at most `most` coloured squares, and a count of any left out, as in "🟩🟩🟨 +4"."""
    row = "".join(graded[:most])
    return f"{row} +{len(graded) - most}" if len(graded) > most else row


def moves(line: Sequence[Move | str], _: Language) -> str:
    """Return steps in a code span, as the reader would type them: `fill A, undo`. Other text, such as "…", is kept."""
    others = {UNDO: _("undo"), RESTART: _("restart")}
    written = (write(step, _) if isinstance(step, Move) else others.get(step, step) for step in line)
    return f"`{', '.join(written)}`"


def sums(solution_sums: Sequence[Sum]) -> str:
    """Return sums on one line, separated by semicolons."""
    return "; ".join(map(str, solution_sums))  # a dot would read as multiplication


def titled(name: str | None, title: str | None, _: Language) -> str:
    """Return a player's escaped name, followed by their title in italics if they have one."""
    return f"{plain(name, _)} *{_(title)}*" if title else plain(name, _)


def place(rank: int) -> str:
    """Return a medal for the first three places, and a number such as `#4` for the rest."""
    return _MEDALS.get(rank, f"`#{rank}`")


def duration(seconds: float) -> str:
    """Return a length of time as "2:05", or as "1:02:05" from an hour up."""
    minutes, seconds = divmod(round(seconds), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def unbroken(items: str) -> str:
    """Return a list joined by " · " with non-breaking spaces inside its items, so that it wraps only between them."""
    return dotted(*(item.replace(" ", "\xa0") for item in items.split(" · ")))


def deadline(at: float, _: Language) -> str:
    """Return a "Deadline:" line, worded so that it is still true once Discord shows the time as "7 hours ago"."""
    return _("Deadline: {when}", when=Moment(at))
