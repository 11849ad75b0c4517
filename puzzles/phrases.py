"""Moves as people type them.

`parse` reads the grammar without knowing the puzzle, so ordinary chat is dropped before any look-up.
`resolve` then says which jugs were meant. Doubt ends in a refusal or in silence, never in a guess.
The grammar is regular expressions over one character per token (see `words`), with J for a whole jug phrase.
"""

import re
from typing import NamedTuple

from puzzles import words
from puzzles.refusal import Refusal
from puzzles.rules import LETTERS, Levels, Move
from puzzles.words import Token


class JugName(NamedTuple):
    way: str  # a group name of _JUG
    word: str


class Phrase(NamedTuple):
    source: JugName | None
    target: JugName | None
    casual: bool = False  # could as well be chat ("e z", "5 > 3"), so it counts only if it plainly names jugs


class Unclear(Refusal):
    """Looks like an attempt at a move, but is not one."""


_NOUN = r"(?:[j1](?![LN#]))?"
_JUG = re.compile(
    rf"j?(?P<capacity>N)U{_NOUN}|(?:j#?|#)(?P<position>N)|(?P<numbered>N)#j?|(?P<number>N){_NOUN}"
    rf"|j?(?P<letter>L){_NOUN}|(?P<size>S){_NOUN}|(?P<ordinal>O){_NOUN}|(?P<it>i)j?"
)
_FILL = r"(?:Fu?|K[uo]|(?=KJ[uo])K)"
_FORMS = [
    (re.compile(pattern.replace("X", "(?P<source>J)").replace("Y", "(?P<target>J)")), casual)
    for pattern, casual in [
        (rf"{_FILL}Y[uo]?mX", False),  # fill A from B
        (rf"{_FILL}Y[uo]?(?:mT?)?", False),  # fill A (from the tap)
        (r"[ERP]o?m?Xo?t[RD]", False),  # pour A down the drain
        (r"[ERP]o?m?Xo?[t>g]Y", False),  # pour from A to B; empty A into B
        (r"Mm?X[t>g]Y", False),
        (r"PtYmX", False),
        (r"Pm?X,?Y", False),
        (r"[ER]o?[mt]?Xo?", False),
        (r"Pom?X", False),
        (r"PXo", False),
        (r"mXFY", False),  # 从B倒满A
        (r"m?X>Y", False),  # A -> B; A倒入B
        (r"m?X[tg]Y", True),
        (r"YF(?!J)", False),  # 把A倒满
        (r"XE(?!J)", False),
        (r"fY", True),
        (r"eX", True),
        (r"pX[t>g]?Y", True),
    ]
]
_BETWEEN = re.compile(r"(?:[,&.]|[>g](?=[FEPRKM]))*")
_AND_ANOTHER = re.compile(r"&J(?![t>gFE])")
_NUMBERING = re.compile(
    r"""
      (?<=[,.]) (?: N(?=\.) | O(?=,?[FEPRKM]) )  # "1." or "first" opening a move
    | (?<=^,) N (?=,)                           # the count that heads a judge's output
    | (?<=[FERtg>L]L) N (?=\.[FEPRKM])          # "fill A 2. pour ...", all on one line
    """,
    re.VERBOSE,
)
_ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth"]
_LARGEST, _SMALLEST = ("big", "large", "大", "最大"), ("small", "little", "小", "最小")


def parse(text: str) -> list[Phrase] | None:
    """The message's moves; None if it is ordinary chat. Raises `Unclear` for a botched move."""
    tokens = words.tokens(text)
    if not tokens:
        return None
    kinds, names = _with_jugs(_unnumbered(tokens))
    if all(name.way == "it" for name in names.values()):
        return None
    phrases: list[Phrase] = []
    at = _skip(kinds, 0)
    while at < len(kinds):
        for form, casual in _FORMS:  # noqa: B007
            if found := form.match(kinds, at):
                break
        else:
            _reject_if_botched(kinds)
            return None
        jugs = {role: names[found.start(role)] for role in found.groupdict()}
        if casual and found[0][0] not in "fep":  # without a verb, "2 > 1" is likelier arithmetic than positions
            jugs = {
                role: name._replace(way="capacity") if name.way == "number" else name for role, name in jugs.items()
            }
        source, target = jugs.get("source"), jugs.get("target")
        phrases.append(Phrase(source, target, casual))
        at = found.end()
        while not (source and target) and _AND_ANOTHER.match(kinds, at):
            phrases.append(Phrase(source and names[at + 1], target and names[at + 1]))
            at += 2
        at = _skip(kinds, at)
    return phrases


def _skip(kinds: str, at: int) -> int:
    between = _BETWEEN.match(kinds, at)
    return between.end() if between else at


def _reject_if_botched(kinds: str) -> None:
    if not re.search(r"[FEP]u?m?J|J>", kinds):
        return
    if re.search(r"Pm?J[t>]?(?:[,&.]|$)|J>$", kinds):
        raise Unclear("A pour needs two jugs, such as `pour A B`.")
    raise unreadable()


def unreadable() -> Unclear:
    return Unclear("I could not read that as moves. Try `fill A`, `empty B` or `pour A B`.")


def _unnumbered(tokens: list[Token]) -> list[Token]:
    kinds = "," + "".join(token.kind for token in tokens)
    dropped = {found.start() - 1 for found in _NUMBERING.finditer(kinds)}
    return [token for index, token in enumerate(tokens) if index not in dropped]


def _with_jugs(tokens: list[Token]) -> tuple[str, dict[int, JugName]]:
    """The kinds with each jug phrase reduced to J and each short verb to its letter, and the jugs by place."""
    kinds = "".join(token.kind for token in tokens)
    reduced: list[str] = []
    names: dict[int, JugName] = {}
    at = owed = 0  # `owed` jugs are still due to the last verb, so that "fill e" and "p a e" name jug E
    while at < len(kinds):
        word = tokens[at].word
        if word in ("f", "e", "p") and owed <= 0 and _JUG.match(kinds, at + 1):
            kind, at = word, at + 1
        elif found := _JUG.match(kinds, at):
            way = found.lastgroup or ""
            names[len(reduced)] = JugName(way, tokens[found.start(way)].word)
            kind, at = "J", found.end()
        else:
            kind, at = kinds[at], at + 1
        owed = owed - 1 if kind == "J" else 2 if kind in "Pp" else 1 if kind in "FERfet>gm" else 0
        reduced.append(kind)
    return "".join(reduced), names


def resolve(phrases: list[Phrase], capacities: Levels) -> list[Move] | None:
    """The moves meant on these jugs; None if the message turns out to be chat after all."""
    moves: list[Move] = []
    for phrase in phrases:
        try:
            source, target = (
                None if not name else _it(moves, phrase) if name.way == "it" else _jug(name, capacities)
                for name in (phrase.source, phrase.target)
            )
            moves.append(checked(source, target))
        except Refusal:
            if phrase.casual and len(phrases) == 1:
                return None
            raise
    return moves


def checked(source: int | None, target: int | None) -> Move:
    if source == target:
        raise Refusal("A jug cannot be poured into itself.")
    return Move(source, target)


def _it(earlier: list[Move], phrase: Phrase) -> int:
    # After "pour A into B", "empty it" means B, but "fill it" could mean either.
    if not earlier or (earlier[-1].verb == "pour" and not (phrase.source and phrase.source.way == "it")):
        raise Refusal("I cannot tell which jug “it” is. Name it by its letter.")
    return earlier[-1].jugs[-1]


def find_jug(text: str, capacities: Levels) -> int:
    """The one jug that text names, as in a slash command's option."""
    kinds, names = _with_jugs(words.tokens(text) or [])
    if kinds != "J" or names[0].way == "it":
        raise Refusal("I could not read that as a jug. Name it by its letter, such as `A`.")
    return _jug(names[0], capacities)


def _jug(name: JugName, capacities: Levels) -> int:
    way, word = name
    jugs = range(len(capacities))
    if way == "letter":
        fits = [jug for jug in jugs if LETTERS[jug] == word.upper()]
    elif way == "size":
        fits = [jug for jug in jugs if capacities[jug] in _sized(word, capacities)]
    elif way == "ordinal":
        fits = [jug for jug in jugs if _is_nth(word, jug, len(capacities))]
    else:
        by_capacity = [jug for jug in jugs if str(capacities[jug]) == word]
        by_position = [jug for jug in jugs if str(jug + 1) == word]
        fits = {"capacity": by_capacity, "position": by_position, "numbered": by_position}.get(
            way, by_capacity or by_position
        )
    if len(fits) > 1:
        raise Refusal("That could be {jugs}. Which one? Use its letter.", jugs=" / ".join(LETTERS[j] for j in fits))
    if not fits:
        listed = ", ".join(f"{LETTERS[jug]} ({capacities[jug]} L)" for jug in jugs)
        shown = word.upper() if way == "letter" else word[:12]
        raise Refusal("There is no jug {jug}. This puzzle has {jugs}.", jug=shown, jugs=listed)
    return fits[0]


def _sized(word: str, capacities: Levels) -> list[int]:
    if word.startswith(_LARGEST):
        return [max(capacities)]
    return [min(capacities)] if word.startswith(_SMALLEST) else sorted(capacities)[1:-1]


def _is_nth(word: str, jug: int, count: int) -> bool:
    if word == "last":
        return jug == count - 1
    return word == _ORDINALS[jug] or str(jug + 1) in word or "一二三四五六"[jug] in word
