"""The one entrance for puzzles as people type them: in the notation or in words, alone or in a list."""

from typing import NamedTuple

from puzzles import lists, notation
from puzzles.refusal import Refusal
from puzzles.rules import Puzzle


class Question(NamedTuple):
    """Words that could mean several puzzles, or that say more than is understood."""

    cause: Refusal
    readings: list[Puzzle]  # the likeliest first
    literal: bool  # whether the first fits every number and fact that was understood


class Line(NamedTuple):
    number: int  # counted from 1; in a list that is all on one line, its place in the list
    text: str
    meaning: Puzzle | Question | Refusal

    def puzzle(self) -> Puzzle:
        """Return the line's puzzle, or raise the reason that it has none. For callers that cannot ask a question."""
        if isinstance(self.meaning, Refusal):
            raise self.meaning
        if isinstance(self.meaning, Question):
            likeliest = notation.write(self.meaning.readings[0])
            raise Refusal("{cause} Did you mean `{meaning}`?", cause=self.meaning.cause, meaning=likeliest)
        return self.meaning


def read(text: str, most: int) -> list[Line]:
    """Return a puzzle, a question or a refusal for each line. There is always at least one line.

    More than `most` lines are refused as a whole, before any is read.
    """
    entries = lists.entries(text)
    if len(entries) > most:
        raise Refusal("That is {count} puzzles; the limit is {limit} at a time.", count=len(entries), limit=most)
    return [Line(entry.line, entry.text, _meaning(entry.text)) for entry in entries]


def _meaning(text: str) -> Puzzle | Question | Refusal:
    try:
        return notation.read(text)
    except notation.Unsure as unsure:
        return Question(Refusal(unsure.template, **unsure.values), unsure.readings, unsure.literal)
    except Refusal as refusal:
        return refusal
