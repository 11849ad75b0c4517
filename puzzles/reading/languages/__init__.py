"""What can be typed, as data: a module per language, and `shared` for what needs no words. See docs/typing.md."""

from puzzles.reading.languages import chinese, english

LANGUAGES = (english, chinese)
