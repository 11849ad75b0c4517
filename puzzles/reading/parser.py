"""Grammars written as text, and a parser for them that never backtracks.

    NAME = fill A_RULE | "," (this | that) [optional] {repeated} label:PART  # a comment
    NAME += more ways to say a rule that all languages share

Capitals name a rule, and ANY is any word. A labelled part becomes a node of the tree. Where a text can be read in
several ways, the earlier alternative and the longer repetition win. Rules do not recur, so all readings can be
followed at once, a word at a time, and the work is linear in the text.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache, reduce
from typing import Literal, NamedTuple

DIGITS, NUMERAL, FRACTION, EMOJI, UNKNOWN = KINDS = "DIGITS", "NUMERAL", "FRACTION", "EMOJI", "UNKNOWN"
_END = "END"
_PIECE = re.compile(r'#.*|("[^"]+"|[A-Z_]+ \+?=|[a-z_]+:|[\w\']+|\S)')
_UNSPACED = re.compile("[\u4e00-\u9fff]+")  # written without spaces, so read a character at a time


class Token(NamedTuple):
    symbol: str  # a word of the grammar, or one of KINDS
    text: str


@dataclass(slots=True)
class Node:
    label: str
    text: str = ""  # of its first token
    children: list["Node"] = field(default_factory=list)
    start: int = 0  # its tokens are those from `start` up to `end`
    end: int = 0

    def all(self, label: str) -> list["Node"]:
        return [child for child in self.children if child.label == label]

    def get(self, label: str) -> "Node | None":
        for child in self.children:
            if child.label == label:
                return child
        return None

    def numbers(self, label: str) -> list[int]:
        return [int(child.text) for child in self.all(label)]


@dataclass(frozen=True, slots=True, eq=False)
class _Part:
    kind: Literal["word", "mark", "sequence", "choice", "repeat"]
    parts: tuple["_Part", ...] = ()
    first: frozenset[str] = frozenset()  # the symbols that it can start with
    optional: bool = True
    label: str = ""  # a mark opens a node with this label; without one, it closes a node


def _word(symbols: Iterable[str]) -> _Part:
    return _Part("word", first=frozenset(symbols), optional=False)


def _sequence(*parts: _Part) -> _Part:
    if len(parts) == 1:
        return parts[0]
    first: frozenset[str] = frozenset()
    for part in parts:
        first |= part.first
        if not part.optional:
            return _Part("sequence", parts, first, optional=False)
    return _Part("sequence", parts, first)


def _choice(*parts: _Part) -> _Part:
    if len(parts) == 1:
        return parts[0]
    first = frozenset[str]().union(*(part.first for part in parts))
    if all(part.kind == "word" for part in parts):
        return _word(first)
    return _Part("choice", parts, first, any(part.optional for part in parts))


class Grammar:
    def __init__(self, shared: str, *languages: str) -> None:
        """A language's `=` rules are its own; it sees the shared rules, and extends them with `+=`."""
        self._bodies: dict[tuple[int, str], list[tuple[int, list[str]]]] = {}
        self._rules: dict[tuple[int, str], _Part] = {}
        self.words: set[str] = set()
        for scope, text in enumerate((shared, *languages)):
            for piece in filter(None, _PIECE.findall(text)):
                if piece.endswith("="):
                    name, sign = piece.split()
                    body: list[str] = []
                    self._bodies.setdefault((scope if sign == "=" else 0, name), []).append((scope, body))
                else:
                    body.append(piece)
                    self.words.update(_words_in(piece))
        self._rules |= {(0, kind): _word([kind]) for kind in KINDS} | {(0, "ANY"): _word([*self.words, *KINDS])}
        self._starts = {
            name: (_before(self._rule(0, name), _before(_word([_END]), None)),)
            for scope, name in self._bodies
            if scope == 0
        }

    def parse(self, rule: str, tokens: Sequence[Token]) -> Node | None:
        """The labelled parts, if the tokens as a whole fit this shared rule."""
        readings: _Readings = self._starts[rule]
        tokens, history = [*tokens, Token(_END, "")], []
        for token in tokens:
            readings, origins = advance(readings, token.symbol)
            if not readings:
                return None
            history.append(origins)
        reading, marks = 0, []
        for origins in reversed(history):
            reading, passed = origins[reading]
            marks.append(passed)
        path = [Node(rule)]
        for place, (token, passed) in enumerate(zip(tokens, reversed(marks), strict=True)):
            for label in passed:
                if label:
                    path[-1].children.append(node := Node(label, token.text, [], place))
                    path.append(node)
                else:
                    path.pop().end = place
        return path[0]

    def _rule(self, scope: int, name: str) -> _Part:
        key = (scope, name) if (scope, name) in self._bodies else (0, name)
        if key not in self._rules:
            self._rules[key] = _choice(*(self._read(author, iter(body)) for author, body in self._bodies[key]))
        return self._rules[key]

    def _read(self, scope: int, pieces: Iterator[str]) -> _Part:
        """Alternatives, up to a closing bracket or the end of the rule."""
        alternatives: list[list[_Part]] = [[]]
        for piece in pieces:
            if piece in (")", "]", "}"):
                break
            if piece == "|":
                alternatives.append([])
            else:
                alternatives[-1].append(self._part(scope, piece, pieces))
        return _choice(*(_sequence(*parts) for parts in alternatives))

    def _part(self, scope: int, piece: str, pieces: Iterator[str]) -> _Part:
        if piece == "(":
            return self._read(scope, pieces)
        if piece == "[":
            return _choice(self._read(scope, pieces), _sequence())
        if piece == "{":
            body = self._read(scope, pieces)
            return _Part("repeat", (body,), body.first)
        if piece.endswith(":"):
            return _sequence(_Part("mark", label=piece[:-1]), self._part(scope, next(pieces), pieces), _Part("mark"))
        if words := _words_in(piece):
            return _sequence(*(_word([word]) for word in words))
        return self._rule(scope, piece)


def _words_in(piece: str) -> list[str]:
    if piece[0] == '"':
        return [piece[1:-1].replace(r"\n", "\n")]
    if _UNSPACED.fullmatch(piece):
        return list(piece)
    return re.findall("[^']+|'", piece) if piece.islower() and not piece.endswith(":") else []


@dataclass(frozen=True, slots=True, eq=False)
class _Expected:
    """What a reading has still to see: a part, then the rest."""

    part: _Part
    rest: "_Expected | None"


_Readings = tuple[_Expected | None, ...]


@cache  # one object for each place in a grammar, so that readings that meet there become one
def _before(part: _Part, rest: _Expected | None) -> _Expected:
    return _Expected(part, rest)


@lru_cache(maxsize=8192)
def advance(readings: _Readings, symbol: str) -> tuple[_Readings, list[tuple[int, tuple[str, ...]]]]:
    """The readings that take this symbol, best first; and for each, the one it came from and the marks it passed."""
    reached: dict[_Expected | None, tuple[int, tuple[str, ...]]] = {}
    seen = set()
    for origin, reading in enumerate(readings):
        stack: list[tuple[_Expected | None, tuple[str, ...]]] = [(reading, ())]
        while stack:
            expected, marks = stack.pop()
            if not expected or expected in seen:
                continue
            seen.add(expected)
            part, rest = expected.part, expected.rest
            if symbol not in part.first and not part.optional:
                continue
            match part.kind:
                case "word":
                    reached.setdefault(rest, (origin, marks))
                case "mark":
                    stack.append((rest, (*marks, part.label)))
                case "sequence":
                    stack.append((reduce(lambda after, one: _before(one, after), reversed(part.parts), rest), marks))
                case "choice":
                    ways = [one for one in reversed(part.parts) if one.optional or symbol in one.first]
                    stack += [(_before(one, rest), marks) for one in ways]
                case "repeat":
                    stack += [(rest, marks), (_before(part.parts[0], expected), marks)]
    return tuple(reached), list(reached.values())
