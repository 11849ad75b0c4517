"""Text as a grammar's tokens, less the markup and the words that add nothing."""

import re
import unicodedata
from collections.abc import Iterator

from puzzles import notation
from puzzles.reading.languages import LANGUAGES, shared
from puzzles.reading.parser import DIGITS, EMOJI, FRACTION, NUMERAL, UNKNOWN, Grammar, Token

_NUMERALS = {word: str(value) for language in LANGUAGES for word, value in language.NUMERALS.items()}
_FILLERS = {word for language in LANGUAGES for word in language.FILLERS.split()}
_SPELLINGS = str.maketrans({old: new for source in (shared, *LANGUAGES) for old, new in source.SPELLINGS.items()})
_DOUBTING_EMOJI = "❌❎🚫⛔🙅👎❓❔🤔🤷"
_TOKEN = re.compile(
    rf"""
      ^[ ]{{0,8}}>>>(?s:.*) | ^[ ]{{0,8}}>.* | ~~[^~]*~~  # someone else's words, or words taken back
    | ^\#{{1,6}}[ ] | ```(?:[a-z]{{1,12}}$)? | \|\| | [`*"“”•·~\ufe0f\u200b\u200d\ufeff] | (?<=[a-z])_ | _(?=[a-z])
    | (?:(?<=\w)|(?<=[0-9][ ]))-(?=[ ]?(?:[a-z]{{2}}|[lg]\b))  # the hyphen of "9-litre"
    | (?P<{EMOJI}> <a?:\w{{1,32}}:[0-9]{{1,20}}> | :[a-z_]{{2,32}}: | :-?\) | [①-⒛] )
    | (?P<{FRACTION}> [0-9]+\.[0-9]+ | [0-9]{{10,}} | [0-9]{{0,9}}{notation.LIKE_A_DIGIT} )
    | (?P<{DIGITS}> [0-9]+ )
    | (?P<word> {" | ".join(language.WORD for language in LANGUAGES)}
              | [a-z]+ | --?> | => | <--? | \n | \S )
    """,
    re.VERBOSE | re.MULTILINE | re.IGNORECASE,
)


def grammar_for(section: str) -> Grammar:
    """The grammar made of every language's WORDS and its section of this name."""
    return Grammar(*(source.WORDS + getattr(source, section) for source in (shared, *LANGUAGES)))


def scan(text: str, grammar: Grammar) -> Iterator[Token]:
    words = grammar.words
    for found in _TOKEN.finditer(notation.normalized(text).translate(_SPELLINGS)):
        if found.lastgroup == "word":
            word = found[0] if found[0] in words else found[0].lower()  # "A" is a jug where "a" is an article
            if word in words:
                yield Token(word, _NUMERALS.get(word, word))
            elif word in _NUMERALS:
                yield Token(NUMERAL, _NUMERALS[word])
            elif word not in _FILLERS:
                picture = unicodedata.category(word[0]) in ("So", "Sk") and word not in _DOUBTING_EMOJI
                yield Token(EMOJI if picture else UNKNOWN, word)
        elif found.lastgroup:
            yield Token(found.lastgroup, found[0])


def known(text: str, grammar: Grammar) -> list[Token]:
    """The tokens, or none if the grammar lacks a word. Most chat is told apart this way."""
    tokens = []
    for token in scan(text, grammar):
        if token.symbol == UNKNOWN:
            return []
        tokens.append(token)
    return tokens
