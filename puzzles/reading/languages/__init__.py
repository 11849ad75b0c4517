"""The grammars of what can be typed: one for each language, and `shared` for what needs no words.

docs/developers/extending.md says how to add to them.
"""

from puzzles.reading.languages import chinese, english

LANGUAGES = (english, chinese)
