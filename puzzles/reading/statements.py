"""Reads the text of one puzzle, whether it is in the notation or in words.

The readers of words are imported only when they are needed, so that `pourfect solve 3 5 4` starts quickly.
"""

import re
from typing import TYPE_CHECKING, NamedTuple

from puzzles import notation
from puzzles.refusal import Refusal
from puzzles.rules import Puzzle

if TYPE_CHECKING:
    from puzzles.reading.stories import Story

MOST_LINES = 40  # in one statement
_SLIGHT_STRAIN = 0.5  # a reading with less is just what the words say
_BARE_NUMBERS = re.compile(r"[0-9 ]{0,60}")  # `3 5 4`, which takes a short cut: a judge's input has thousands of them
_NUMBER = re.compile(r"\d+")  # `12`
# The last two jugs and the start of a goal, as in `3,5 to 4` or `3 and 5 litre jugs, get 4`.
_JUGS_THEN_GOAL = re.compile(
    r"""(\d{1,9}) [a-z]{0,9} (?:[ ,]{1,2}|[ ]and[ ]) [a-f]? (\d{1,9}) [a-z]{0,9} (?:[ ][a-z]{1,9}){0,2} [,.:]? [ ]?
        (?:to|[-=]>|→|get|make|measure|goal|target) (?:[ ]total)? :? [ ]? ([\d_])""",
    re.VERBOSE | re.IGNORECASE,
)
_CONTINUATION = re.compile(r"(from|to|closed)\b", re.IGNORECASE)  # `to 4`, which goes on from the line before


class Question(NamedTuple):
    """The puzzles to ask a player about, when their words could mean several or are not wholly understood."""

    cause: Refusal
    readings: list[Puzzle]  # the likeliest first
    literal: bool  # whether the first fits every number and fact that was understood


Meaning = Puzzle | Question | Refusal


def meaning_of(text: str) -> Meaning:
    """Return the puzzle that a text means, a question if that is unclear, or a refusal that gives the cause."""
    try:
        return notation.read(text) if _BARE_NUMBERS.fullmatch(text) else _read(text)
    except Refusal as refusal:
        return refusal


def _read(text: str) -> Puzzle | Question:
    text = notation.checked(text)
    story = _story(text) if is_in_words(text) else None
    if _has_several_goals(text) or (story and story.tells_several_puzzles):
        raise notation.several_puzzles()
    if story and (story.has_goal or story.units or story.says("jugs")):
        return _from_words(story)
    return notation.read(text)  # which names the word that it does not know


def _has_several_goals(text: str) -> bool:
    """Return whether the text runs different puzzles together, as `3,5 to 4, 4,9 to 6` does."""
    return len(set(_JUGS_THEN_GOAL.findall(text))) > 1


def _from_words(story: "Story") -> Puzzle | Question:
    """Return the puzzle if every word is understood and exactly one reading fits. Otherwise return a question."""
    from puzzles.reading import readings

    objection = story.objection()
    possible = readings.of(story)
    if not possible:
        raise objection or notation.incomplete()
    exact = [reading.puzzle for reading in possible if reading.strain == 0]
    if story.is_understood and len(exact) == 1:
        return exact[0]
    cause = objection or Refusal("I am not sure which puzzle that is.")
    return Question(cause, [reading.puzzle for reading in possible], literal=possible[0].strain < _SLIGHT_STRAIN)


def _story(text: str) -> "Story":
    from puzzles.reading.stories import Story

    return Story(text[: notation.MAX_LENGTH])


def is_in_words(text: str) -> bool:
    """Return whether the text has any word that is not part of the notation."""
    return not _BARE_NUMBERS.fullmatch(text) and not notation.has_only_its_words(text)


def resembles_puzzle(text: str) -> bool:
    """Return whether the text is an attempt at a puzzle, and not, say, a song title meant for another bot."""
    return _story(text).is_plainly_a_puzzle if is_in_words(text) else len(_NUMBER.findall(text)) >= 2


def has_several_numbers(text: str) -> bool:
    """Return whether the text has two numbers or more, in digits or in words."""
    as_read = [word for word in _story(text).words if word.text.isdecimal()]
    return len(as_read) > 1 or len(_NUMBER.findall(text)) > 1


def sets_a_rule(title: str) -> bool:
    """Return whether a title would change the puzzles under it, as "With the least water:" does."""
    return _story(title).sets_a_rule


def is_one_statement(lines: list[str]) -> bool:
    """Return whether the lines are one puzzle, and not a list."""
    text = "\n".join(lines)
    if len(text) > notation.MAX_LENGTH or len(lines) > MOST_LINES or _has_several_goals(text):
        return False
    if not is_in_words(text):
        return all(map(_CONTINUATION.match, lines[1:])) and isinstance(meaning_of(text), Puzzle)
    written = [line for line in lines if not is_in_words(line) and isinstance(meaning_of(line), Puzzle)]
    stories = [_story(line) for line in lines if is_in_words(line)]
    complete = [story for story in stories if story.has_jugs and story.has_goal]
    told = {frozenset(story.numbers("size") + story.numbers("amount")) for story in complete}
    if len(written) + len(told) > 1:
        return False
    # A line that is a puzzle by itself, such as `8,5,3`, is part of a statement only if that is wholly understood.
    return not written or isinstance(meaning_of(text), Puzzle)
