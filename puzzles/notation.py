"""`CAPACITIES [from LEVELS] to GOAL [closed]`: what players type, boards show and the database stores."""

import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal
from functools import lru_cache

from puzzles.refusal import Refusal
from puzzles.rules import LETTERS, MAX_CAPACITY, Goal, InAnyJug, InTotal, Levels, PerJug, Puzzle

MAX_LENGTH = 4000

_PACKAGING = re.compile(r"[`\"'“”‘’()\[\]\\\ufeff\u200b]|\.\s?$")
_UNITS = re.compile(r"(?<=[0-9]) ?(?:l|lit(?:re|er)s?|gal|gallons?|升)(?![a-z])|\band\b")
_KEYWORD = re.compile(r"(from|to\s?total|total|to|[-=]>|→|closed)")
_SEPARATORS = re.compile(r"[\s,;|、]+")
_AMOUNT = re.compile(r"\+?([0-9]+)(?:\.0{1,2})?")
_SCIENTIFIC = re.compile(r"[0-9](?:\.[0-9]{1,18})?e\+0[0-9]")
_GROUPED = re.compile(r"[0-9]{1,3}(?:,[0-9]{3})+")
_WILDCARDS = ("_", "*", "?")


def write(puzzle: Puzzle) -> str:
    start = f" from {_listed(puzzle.start)}" if any(puzzle.start) else ""
    match puzzle.goal:
        case InAnyJug(amount):
            goal = str(amount)
        case InTotal(amount):
            goal = f"total {amount}"
        case PerJug(wanted):
            goal = _listed(wanted)
    return f"{_listed(puzzle.capacities)}{start} to {goal}{' closed' if puzzle.closed else ''}"


def _listed(amounts: Iterable[int | None]) -> str:
    return ",".join("_" if amount is None else str(amount) for amount in amounts)


def resembles_puzzle(text: str) -> bool:
    """Whether text is an attempt at the notation, as opposed to, say, a song title meant for another bot."""
    rest = _KEYWORD.sub(" ", _plain(text))
    return len(re.findall(r"\d+", rest)) >= 2 and not re.search(r"[^\d\s,;|、_*?.-]", rest)


def _plain(text: str) -> str:
    return _UNITS.sub("", _PACKAGING.sub(" ", " ".join(unicodedata.normalize("NFKC", text).lower().split())))


@lru_cache(maxsize=2048)
def read(text: str) -> Puzzle:
    if len(text) > MAX_LENGTH:
        raise Refusal("That is too long for a puzzle: the limit is {limit} characters.", limit=MAX_LENGTH)
    head, *rest = _KEYWORD.split(_plain(text))
    capacities, start, closed = _amounts(head), None, False
    if rest[-2:-1] == ["closed"] and not _amounts(rest[-1]):
        closed, rest = True, rest[:-2]
    if rest[:1] == ["from"]:
        start, rest = _amounts(rest[1]), rest[2:]
    elif not rest and len(capacities) > 2:  # two bare numbers are likelier two jugs and a forgotten goal
        capacities, rest = capacities[:-1], ["to", _listed(capacities[-1:])]
    if len(rest) != 2 or rest[0] in ("from", "closed") or not capacities:
        raise Refusal("A puzzle needs jugs and then a goal, such as `3,5 to 4`.")
    jugs = _capacities(capacities)
    return Puzzle(jugs, _start(start, jugs), _goal(_amounts(rest[1]), len(jugs), "total" in rest[0]), closed)


def _amounts(text: str) -> list[int | None]:
    text = text.strip(" ,;|")
    if re.search(r"[,;|] {0,4}[,;|]", text):
        raise Refusal("A number is missing: there is an empty place between two separators.")
    cells = re.split(r"[\s;|]+", text)
    if len(cells) > 1 and (grouped := next(filter(_GROUPED.fullmatch, cells), None)):
        raise _thousands(grouped)
    return [_amount(word) for word in _SEPARATORS.split(text) if word]


def _thousands(word: str) -> Refusal:
    return Refusal("`{word}` looks like part of a number with a thousands separator. Write 1000, not 1,000.", word=word)


def _amount(word: str) -> int | None:
    if word in _WILDCARDS:
        return None
    if _SCIENTIFIC.fullmatch(word) and Decimal(word) % 1 == 0:  # how spreadsheets save a million
        word = str(int(Decimal(word)))
    if not (found := _AMOUNT.fullmatch(word)):
        shown = "".join(character if character.isprintable() else "\ufffd" for character in word[:20])
        raise Refusal("`{word}` is not a whole number of litres. A puzzle looks like `3,5 to 4`.", word=shown)
    digits = found[1]
    if len(digits) == 3 and digits[0] == "0":
        raise _thousands(digits)
    if len(digits) > 9:
        raise Refusal("That number is too large: a jug holds at most {limit:,}.", limit=MAX_CAPACITY)
    return int(digits)


def _numbers(amounts: list[int | None]) -> Levels:
    if None in amounts:
        raise Refusal("`_` stands for any level, and only in a goal with one level per jug, such as `5,7 to _,3`.")
    return tuple(amount or 0 for amount in amounts)


def _capacities(amounts: list[int | None]) -> Levels:
    capacities = _numbers(amounts)
    if len(capacities) > len(LETTERS):
        raise Refusal("That is {count} jugs; the limit is {limit}.", count=len(capacities), limit=len(LETTERS))
    if min(capacities) < 1 or max(capacities) > MAX_CAPACITY:
        raise Refusal("A jug's capacity must be from 1 to {limit:,}.", limit=MAX_CAPACITY)
    return capacities


def _start(amounts: list[int | None] | None, capacities: Levels) -> Levels:
    if amounts is None:
        return (0,) * len(capacities)
    if len(amounts) != len(capacities):
        raise Refusal("`from` needs one level for each of the {count} jugs.", count=len(capacities))
    start = _numbers(amounts)
    for letter, level, capacity in zip(LETTERS, start, capacities, strict=False):
        if level > capacity:
            raise Refusal("{jug} cannot start with {level}: it holds {most}.", jug=letter, level=level, most=capacity)
    return start


def _goal(amounts: list[int | None], jug_count: int, total: bool) -> Goal:
    if len(amounts) == 1:
        return (InTotal if total else InAnyJug)(*_numbers(amounts))
    if total or len(amounts) != jug_count:
        raise Refusal("The goal is one amount, or one level for each of the {count} jugs.", count=jug_count)
    if all(amount is None for amount in amounts):
        raise Refusal("The goal needs a level for at least one jug.")
    return PerJug(tuple(amounts))
