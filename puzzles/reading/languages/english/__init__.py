"""The English grammar, gathered from its three files."""

from puzzles.reading.languages.english.moves import COMMANDS, MOVES
from puzzles.reading.languages.english.puzzles import PUZZLES
from puzzles.reading.languages.english.words import FILLERS, NUMERALS, SPELLINGS, WORD, WORDS

__all__ = ["COMMANDS", "FILLERS", "MOVES", "NUMERALS", "PUZZLES", "SPELLINGS", "WORD", "WORDS"]
