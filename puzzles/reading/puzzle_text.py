"""Reads puzzles as people type them: in the notation or in words, alone or in a list. Every command comes here."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import NamedTuple

from puzzles import descriptions, notation
from puzzles.reading import lists, statements
from puzzles.reading.statements import Meaning, Question
from puzzles.refusal import Phrase, Refusal
from puzzles.rules import Puzzle


class Line(NamedTuple):
    """The text of one puzzle in a list, and what it was read as."""

    number: int  # counted from 1; in a list that is all on one line, its place in the list
    text: str
    meaning: Meaning

    def puzzle(self) -> Puzzle:
        """Return the line's puzzle, or raise a refusal that says why it has none. A question is raised as one too."""
        if isinstance(self.meaning, Refusal):
            raise self.meaning
        if isinstance(self.meaning, Question):
            likeliest = self.meaning.readings[0]
            raise Refusal(
                "{cause} Did you mean `{meaning}`? {words}",
                cause=self.meaning.cause,
                meaning=notation.write(likeliest),
                words=Phrase(partial(descriptions.whole, likeliest)),
            )
        return self.meaning


def read(text: str, most: int | None = None) -> list[Line]:
    """Return a puzzle, a question or a refusal for each line. There is always at least one line.

    More than `most` lines are refused as a whole, before any is read.
    """
    entries = lists.entries(text)
    if most is not None and len(entries) > most:
        raise Refusal("That is {count} puzzles; the limit is {limit} at a time.", count=len(entries), limit=most)
    return list(map(_line, entries))


def stream(lines: Iterable[str]) -> Iterator[Line]:
    """Yield a puzzle, a question or a refusal for each line as it arrives. No puzzle can run over several lines."""
    return map(_line, lists.stream(lines))


def _line(entry: lists.Entry) -> Line:
    return Line(entry.line, entry.text, entry.objection or statements.meaning_of(entry.text))


def resembles_puzzles(text: str) -> bool:
    """Return whether the text, or one of its first few lines, is an attempt at a puzzle."""
    beginning = "\n".join(text.splitlines()[: statements.MOST_LINES])
    return any(statements.resembles_puzzle(entry.text) for entry in lists.entries(beginning)[:3])
