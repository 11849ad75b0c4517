"""Words that act on a game when they are the whole message: `hint`, `undo 2`, `放弃`."""

from enum import StrEnum, auto
from typing import NamedTuple

from puzzles.grammar import tokens

GRAMMAR = tokens.grammar_for("COMMANDS")


class Word(StrEnum):
    HINT = auto()
    UNDO = auto()
    RESTART = auto()
    GIVE_UP = auto()
    HELP = auto()
    YES = auto()
    NO = auto()


class Command(NamedTuple):
    word: Word
    times: int = 1
    every: bool = False


def parse(text: str) -> Command | None:
    words = tokens.known(text, GRAMMAR)
    if not (found := words and GRAMMAR.parse("MESSAGE", words)):
        return None
    word = next(Word(part.label) for part in found.children if part.label in list(Word))
    command = Command(word, next(iter(found.numbers("count")), 1), bool(found.get("every")))
    return command if command.times else None
