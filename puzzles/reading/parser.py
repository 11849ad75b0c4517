"""Parses tokens by a grammar that is written as text, without ever backtracking. A grammar looks like this:

    NAME = fill A_RULE | "," (this | that) [optional] {repeated} label:PART  # a comment
    NAME += more ways to say a rule that all languages share

Capitals name a rule, and ANY is any word. A labelled part becomes a node of the tree. Where a text can be read in
several ways, the earlier alternative and the longer repetition win. Rules do not recur, so all readings can be
followed at once, a word at a time, and the work is linear in the text.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import Literal, NamedTuple

DIGITS, NUMERAL, FRACTION, EMOJI, UNKNOWN = KINDS = "DIGITS", "NUMERAL", "FRACTION", "EMOJI", "UNKNOWN"
_END = "END"
_SHARED = 0  # the scope of the rules that all languages use
# One piece of a grammar's text: `# a comment` (which is not captured), `"->"`, `NAME +=`, `label:`, `fill` or `[`.
_PIECE = re.compile(r'#.*|("[^"]+"|[A-Z_]+ \+?=|[a-z_]+:|[\w\']+|\S)')
_CHINESE = re.compile("[\u4e00-\u9fff]+")  # `装满`, which has no spaces and so is read a character at a time
_AROUND_APOSTROPHE = re.compile("[^']+|'")  # `it's` is three tokens


class Token(NamedTuple):
    symbol: str  # a word of the grammar, or one of KINDS
    text: str


@dataclass(slots=True)
class Node:
    """A labelled part of a parsed text, with the labelled parts inside it as its children."""

    label: str
    text: str = ""  # the text of its first token
    children: list["Node"] = field(default_factory=list)
    start: int = 0  # its tokens are those from `start` up to `end`
    end: int = 0

    def all(self, label: str) -> list["Node"]:
        """Return the children that have this label."""
        return [child for child in self.children if child.label == label]

    def get(self, label: str) -> "Node | None":
        """Return the first child that has this label, if any does."""
        for child in self.children:
            if child.label == label:
                return child
        return None

    def numbers(self, label: str) -> list[int]:
        """Return the number of each child that has this label."""
        return [int(child.text) for child in self.all(label)]

    def number(self, label: str, default: int) -> int:
        """Return the number of the first child that has this label, or the default if no child does."""
        child = self.get(label)
        return int(child.text) if child else default


@dataclass(frozen=True, slots=True, eq=False)
class _Part:
    """A piece of a compiled rule: a word, the start or end of a label, or several smaller parts combined."""

    kind: Literal["word", "mark", "sequence", "choice", "repeat"]
    parts: tuple["_Part", ...] = ()
    first: frozenset[str] = frozenset()  # the symbols that it can start with
    optional: bool = True  # it can match no words at all
    label: str = ""  # a mark opens a node with this label; without one, it closes a node


def _tree(rule: str, tokens: Sequence[Token], history: list[list["_Origin"]]) -> Node:
    """Build the tree of the best reading, by tracing it back from the last token to the first."""
    reading = 0
    marks_by_token = []
    for origins in reversed(history):
        reading, marks = origins[reading]
        marks_by_token.append(marks)
    open_nodes = [Node(rule)]
    for place, (token, marks) in enumerate(zip(tokens, reversed(marks_by_token), strict=True)):
        for label in marks:
            if label:
                node = Node(label, token.text, [], place)
                open_nodes[-1].children.append(node)
                open_nodes.append(node)
            else:
                open_nodes.pop().end = place
    return open_nodes[0]


def _word(symbols: Iterable[str]) -> _Part:
    """Return the part that matches one token with any of these symbols."""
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
    """A set of rules, compiled from a shared text and one text for each language.

    A language's `=` rules are its own. It can use the shared rules, and extends them with `+=`. Each text is a *scope*,
    numbered in the order given.
    """

    def __init__(self, shared: str, *languages: str) -> None:
        # By a rule's scope and name: each text that defines it, as the scope that wrote it and its pieces.
        self._bodies: dict[tuple[int, str], list[tuple[int, list[str]]]] = {}
        self._rules: dict[tuple[int, str], _Part] = {}
        self.words: set[str] = set()
        for scope, text in enumerate((shared, *languages)):
            for piece in filter(None, _PIECE.findall(text)):
                if piece.endswith("="):
                    name, sign = piece.split()
                    body: list[str] = []
                    owner = scope if sign == "=" else _SHARED
                    self._bodies.setdefault((owner, name), []).append((scope, body))
                else:
                    body.append(piece)
                    self.words.update(_words_in(piece))
        self._rules |= {(_SHARED, kind): _word([kind]) for kind in KINDS}
        self._rules[_SHARED, "ANY"] = _word([*self.words, *KINDS])
        self._starts = {
            name: (_before(self._rule(_SHARED, name), _before(_word([_END]), None)),)
            for scope, name in self._bodies
            if scope == _SHARED
        }

    def parse(self, rule: str, tokens: Sequence[Token]) -> Node | None:
        """Return the tree of labelled parts if all the tokens together fit this shared rule, and otherwise None."""
        readings: _Readings = self._starts[rule]
        tokens = [*tokens, Token(_END, "")]
        history = []
        for token in tokens:
            readings, origins = advance(readings, token.symbol)
            if not readings:
                return None
            history.append(origins)
        return _tree(rule, tokens, history)

    def _rule(self, scope: int, name: str) -> _Part:
        """Return the compiled rule that a name means in a scope: the scope's own, or else the shared one."""
        key = (scope, name) if (scope, name) in self._bodies else (_SHARED, name)
        if key not in self._rules:
            self._rules[key] = _choice(*(self._read(author, iter(body)) for author, body in self._bodies[key]))
        return self._rules[key]

    def _read(self, scope: int, pieces: Iterator[str]) -> _Part:
        """Compile the alternatives that come next, up to a closing bracket or the end of the rule."""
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
        """Compile the part that starts with `piece`, taking the rest of it from `pieces`."""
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
    """Return the words that a piece of a grammar matches. A rule's name, a label or a bracket has none."""
    if piece[0] == '"':
        return [piece[1:-1].replace(r"\n", "\n")]
    if _CHINESE.fullmatch(piece):
        return list(piece)
    return _AROUND_APOSTROPHE.findall(piece) if piece.islower() and not piece.endswith(":") else []


@dataclass(frozen=True, slots=True, eq=False)
class _Expected:
    """What one way of reading a text has still to match: a part, and then the rest."""

    part: _Part
    rest: "_Expected | None"


_Readings = tuple[_Expected | None, ...]
_Origin = tuple[int, tuple[str, ...]]  # which earlier reading a reading came from, and the marks that it passed


@cache
def _before(part: _Part, rest: _Expected | None) -> _Expected:
    """Return the one object that stands for this place in a grammar, so that readings which meet there become one."""
    return _Expected(part, rest)


@lru_cache(maxsize=8192)
def advance(readings: _Readings, symbol: str) -> tuple[_Readings, list[_Origin]]:
    """Return the readings that are left after one more symbol, best first, and where each came from."""
    reached: dict[_Expected | None, _Origin] = {}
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
                    for step in reversed(part.parts):
                        rest = _before(step, rest)
                    stack.append((rest, marks))
                case "choice":
                    ways = [way for way in reversed(part.parts) if way.optional or symbol in way.first]
                    stack += [(_before(way, rest), marks) for way in ways]
                case "repeat":
                    stack += [(rest, marks), (_before(part.parts[0], expected), marks)]
    return tuple(reached), list(reached.values())
