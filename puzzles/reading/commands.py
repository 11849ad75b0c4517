"""Reads the words that act on a game when they are the whole message, such as `hint`, `undo 2` or `放弃`."""

from enum import StrEnum, auto
from typing import NamedTuple

from puzzles.reading import tokens

GRAMMAR = tokens.grammar_for("COMMANDS")


class Word(StrEnum):
    """What a game word asks for, in whichever language or wording it was typed."""

    HINT = auto()
    STUCK = auto()  # the player may want a hint, but has not asked to pay for one
    UNDO = auto()
    UNDO_ALL = auto()
    RESTART = auto()
    GIVE_UP = auto()
    SKIP = auto()
    HELP = auto()
    YES = auto()
    NO = auto()
    STOP = auto()


class Command(NamedTuple):
    word: Word
    numbers: tuple[int, ...] = ()  # the 2 of "undo 2"


def parse(text: str) -> Command | None:
    """Return the game word that the whole text is, or None if it is anything else."""
    words = tokens.known(text.removeprefix("/"), GRAMMAR)
    message = GRAMMAR.parse("MESSAGE", words) if words else None
    if not message:
        return None
    word = next(Word(part.label) for part in message.children if part.label in list(Word))
    numbers = tuple(message.numbers("count"))
    return None if 0 in numbers else Command(word, numbers)
