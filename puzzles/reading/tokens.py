"""Cuts text into a grammar's tokens, leaving out markup and words that add nothing, such as "please"."""

import re
import unicodedata
from collections.abc import Iterator

from puzzles import notation
from puzzles.reading.languages import LANGUAGES, shared
from puzzles.reading.parser import DIGITS, EMOJI, FRACTION, NUMERAL, UNKNOWN, Grammar, Token

_NUMERALS = {word: str(value) for language in LANGUAGES for word, value in language.NUMERALS.items()}
_FILLERS = {word for language in LANGUAGES for word in language.FILLERS.split()}
_SPELLINGS = str.maketrans({old: new for source in (shared, *LANGUAGES) for old, new in source.SPELLINGS.items()})
_DOUBTING_EMOJI = "❌❎🚫⛔🙅👎❓❔🤔🤷"  # "fill A ❌" is not a move, so these count as unknown words

# The kinds of text, for a verbose pattern. The first three are skipped.
_NOT_SAID = r"^[ ]{0,8}>>>(?s:.*) | ^[ ]{0,8}>.* | ~~[^~]*~~"  # `> a quotation`, or `~~words struck out~~`
_MARKUP = (  # `# `, a code fence, `||`, `**`, or the underscores of `_big_`
    r"""^\#{1,6}[ ] | ```(?:[a-z]{1,12}$)? | \|\| | [`*"“”•·~\ufe0f\u200b\u200d\ufeff] | (?<=[a-z])_ | _(?=[a-z])"""
)
_HYPHEN = r"(?:(?<=\w)|(?<=[0-9][ ]))-(?=[ ]?(?:[a-z]{2}|[lg]\b))"  # as in `9-litre`
_PICTURE = r"<a?:\w{1,32}:[0-9]{1,20}> | :[a-z_]{2,32}: | :-?\) | [①-⒛]"  # `<:jug:123>`, `:smile:`, `:)` or `①`
_ODD_NUMBER = rf"[0-9]+\.[0-9]+ | [0-9]{{10,}} | [0-9]{{0,9}}{notation.LIKE_A_DIGIT}"  # `2.5`, ten digits, or `3¹`
_LANGUAGE_WORD = " | ".join(language.WORD for language in LANGUAGES)  # `twenty-one`, `继续`
_OTHER_WORD = r"[a-z]+ | --?> | => | <--? | \n | \S"  # `fill`, an arrow, a line break, or any other character
_TOKEN = re.compile(
    rf"""
      {_NOT_SAID} | {_MARKUP} | {_HYPHEN}
    | (?P<{EMOJI}> {_PICTURE} )
    | (?P<{FRACTION}> {_ODD_NUMBER} )
    | (?P<{DIGITS}> [0-9]+ )
    | (?P<word> {_LANGUAGE_WORD} | {_OTHER_WORD} )
    """,
    re.VERBOSE | re.MULTILINE | re.IGNORECASE,
)


def grammar_for(section: str) -> Grammar:
    """Build the grammar for `MOVES`, `PUZZLES` or `COMMANDS` from that section of every language, and its `WORDS`."""
    return Grammar(*(source.WORDS + getattr(source, section) for source in (shared, *LANGUAGES)))


def scan(text: str, grammar: Grammar) -> Iterator[Token]:
    """Yield the tokens of a text. A word that the grammar lacks is an `UNKNOWN` token."""
    words = grammar.words
    for piece in _TOKEN.finditer(notation.normalized(text).translate(_SPELLINGS)):
        if piece.lastgroup == "word":
            word = piece[0] if piece[0] in words else piece[0].lower()  # "A" is a jug where "a" is an article
            if word in words:
                yield Token(word, _NUMERALS.get(word, word))
            elif word in _NUMERALS:
                yield Token(NUMERAL, _NUMERALS[word])
            elif word not in _FILLERS:
                is_picture = unicodedata.category(word[0]) in ("So", "Sk") and word not in _DOUBTING_EMOJI
                yield Token(EMOJI if is_picture else UNKNOWN, word)
        elif piece.lastgroup:
            yield Token(piece.lastgroup, piece[0])


def known(text: str, grammar: Grammar) -> list[Token]:
    """Return the tokens of a text, or an empty list if the grammar lacks any of its words. Most chat stops here."""
    tokens = []
    for token in scan(text, grammar):
        if token.symbol == UNKNOWN:
            return []
        tokens.append(token)
    return tokens
