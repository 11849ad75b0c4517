"""`CAPACITIES [from LEVELS] to GOAL [closed] [tap JUG] [tank JUG] [one-way]`,
which is what players type, boards show and the database stores."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import replace
from decimal import Decimal
from functools import lru_cache

from puzzles.refusal import Refusal
from puzzles.rules import LETTERS, MAX_CAPACITY, Goal, InAnyJug, InTotal, Levels, PerJug, Puzzle

MAX_LENGTH = 4000

_PACKAGING = re.compile(r"[`\"'“”‘’()\[\]\\\ufeff\u200b]|\*\*|\.\s?$")
_NEXT_COLUMN = re.compile(r' to (?:[^\t"]{1,80}(?:\t|"[,;])[\t",;]{0,9}|[0-9_,]{1,80} ?[(\[])[0-9]')
_JUDGES_LINE = re.compile(r"([1-9][0-9]{0,5}) ([1-9][0-9]{0,5}) ([1-9][0-9]{0,5})\n?")
# ¹, ₂, ½, ① and the like. NFKC makes digits of them, which would turn `4¹` into 41.
LIKE_A_DIGIT = "[²³¹¼-¾⁰⁴-⁹₀-₉⅐-⅟①-⒛⓪-⓿❶-➓㉑-㉟㊱-㊿🄀-🄊]"
_NOT_DIGITS = re.compile(f"({LIKE_A_DIGIT})")
_NOTE_IN_BRACKETS = re.compile(r"[0-9] ?(?!to|from|and|closed)[a-z]{0,9},? ?[(\[] ?[0-9]|,[ 0-9]{1,9}\),? ?\([0-9]+,")
_NUMBER = re.compile(r"[0-9]+(?:\.[0-9]+)?(?:e\+[0-9]+)?")
_WORD = re.compile(r"(?!e\+)[^\W\d_]+")
_UNIT = re.compile(r"(?<=[0-9])[ -]?(?!and\b|e\+)([^\W\d_]+)")
_ENDS_A_LIST = re.compile(r"\band [0-9]+[^0-9]*$")
_KEYWORD = re.compile(r"(from|to\s?total|total|to|[-=]>|→|closed)")
_TWIST = re.compile(r"\b(tap|tank)(?: is | ?[:=-] ?| )([a-z])\b|\bone[- ]?way\b")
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
    rules = [
        puzzle.closed and "closed",
        puzzle.tap is not None and f"tap {LETTERS[puzzle.tap]}",
        puzzle.tank is not None and f"tank {LETTERS[puzzle.tank]}",
        puzzle.one_way and "one-way",
    ]
    return " ".join([f"{_listed(puzzle.capacities)}{start} to {goal}", *(rule for rule in rules if rule)])


def _listed(amounts: Iterable[int | None]) -> str:
    return ",".join("_" if amount is None else str(amount) for amount in amounts)


@lru_cache(maxsize=2048)
def read(text: str) -> Puzzle:
    """Return the puzzle that the notation stands for, even if it is loosely typed. Words are for `puzzle_text`."""
    if judged := _JUDGES_LINE.fullmatch(text):
        first, second, goal = map(int, judged.groups())
        return Puzzle((first, second), (0, 0), InAnyJug(goal))
    text = checked(text)
    plain = _plain(text)
    if not any(map(str.isdigit, plain)):
        raise incomplete()
    if _NOTE_IN_BRACKETS.search(text.lower()):
        raise Refusal("I cannot tell what the brackets mean. Starting levels go after `from`: `8,5 from 6,2 to 4`.")
    units = {unit for word in _UNIT.findall(_KEYWORD.sub(" ", plain)) if (unit := _unit(word))}
    if len(units) > 1:
        raise Refusal("That mixes different units. Give all the amounts in the same one.")
    puzzle = _from_notation(plain)
    if _runs_on(text):
        raise several_puzzles()
    return puzzle


def normalized(text: str) -> str:
    """Return the text with its wide and decorated characters made plain, except those that are not quite digits."""
    if unicodedata.is_normalized("NFKC", text):
        return text
    pieces = _NOT_DIGITS.split(text)
    pieces[::2] = [unicodedata.normalize("NFKC", piece) for piece in pieces[::2]]
    return "".join(pieces)


def checked(text: str) -> str:
    """Return the text normalized, unless it has a fault that rules out both the notation and words."""
    text = normalized(text[: MAX_LENGTH + 1])
    if len(text) > MAX_LENGTH:
        raise Refusal("That is too long for a puzzle: the limit is {limit} characters.", limit=MAX_LENGTH)
    if mark := _NOT_DIGITS.search(text):
        raise Refusal("`{mark}` is not a plain digit. Use whole numbers, and leave out footnote marks.", mark=mark[0])
    if _NEXT_COLUMN.search(text):
        raise Refusal("That has another column after the puzzle. Copy only the column of puzzles.")
    return text


def incomplete() -> Refusal:
    return Refusal("A puzzle needs jugs and then a goal, such as `3,5 to 4`.")


def several_puzzles() -> Refusal:
    return Refusal("That looks like several puzzles. Separate them with `|`, as in `3,5 to 4 | 4,9 to 6`.")


def _runs_on(text: str) -> bool:
    """Return whether the jugs begin with a whole puzzle that is set off from the rest, as in `3,5,4 4,9,6`."""
    jugs, *goal = _KEYWORD.split(text.lower())
    gaps = _NUMBER.split(jugs)[1:-1]
    if goal:  # then `2,3,5, 7,11 to 1` is only untidy
        gaps = [gap.strip() or gap for gap in gaps]
    # The gap before the last jug may differ in any puzzle, as in `2, 3, 5, 7 and 11`, and so may that before the goal.
    return any(gap != gaps[1] for gap in gaps[2 : -1 if goal else -2])


def _plain(text: str) -> str:
    return _PACKAGING.sub(" ", " ".join(text.lower().replace("&", " and ").split()))


def has_only_its_words(text: str) -> bool:
    """Return whether the text has no words but the notation's keywords, "and" and units."""
    plain = _plain(_NOT_DIGITS.sub(" ", normalized(text[:MAX_LENGTH])))
    words = set(_WORD.findall(_KEYWORD.sub(" ", _TWIST.sub(" ", plain)))) - {"and"}
    return all(map(_unit, words))


def _unit(word: str) -> str | None:
    from puzzles.reading.stories import unit_named

    return unit_named(word)


def _without_units(plain: str) -> str:
    plain = _UNIT.sub(lambda found: " " if _unit(found[1]) else found[0], plain)
    return plain.replace(", and ", ", ").replace(" and ", " ")


def _from_notation(plain: str) -> Puzzle:
    closed = "closed" in plain
    head, *rest = _KEYWORD.split(_TWIST.sub(" ", plain).replace("closed", " "))
    # Without "to", the last number is the goal; but "12, 8 and 5" and "12, 8, 5 litres" are all jugs.
    only_jugs = not rest and (_ENDS_A_LIST.search(head) or len(_UNIT.findall(head)) == 1)
    head, *rest = _without_units("\n".join([head, *rest])).split("\n")
    capacities, parts = _amounts(head), list(zip(rest[::2], rest[1::2], strict=True))
    starts = [_amounts(amounts) for keyword, amounts in parts if keyword == "from"]
    goals = [(keyword, amounts) for keyword, amounts in parts if keyword != "from"]
    if not parts and len(capacities) > 2 and not only_jugs:  # two bare numbers are likelier two jugs without a goal
        capacities, goals = capacities[:-1], [("to", _listed(capacities[-1:]))]
    elif len(capacities) == len(starts) == 1 and len(starts[0]) > 1 and not goals:  # "4 from 3 and 5"
        capacities, goals = starts.pop(), [("to", _listed(capacities))]
    if len(goals) != 1 or len(starts) > 1 or not capacities:
        raise incomplete()
    jugs, (keyword, goal) = _capacities(capacities), goals[0]
    start = _start(starts[0] if starts else None, jugs)
    return _twisted(Puzzle(jugs, start, _goal(_amounts(goal), len(jugs), "total" in keyword), closed), plain)


def _twisted(puzzle: Puzzle, plain: str) -> Puzzle:
    jugs: dict[str, int] = {}
    twists = _TWIST.findall(plain)
    for twist, letter in filter(all, twists):
        if (jug := ord(letter) - ord("a")) >= len(puzzle.capacities):
            raise Refusal("`{twist} {jug}` names a jug that the puzzle does not have.", twist=twist, jug=letter.upper())
        if jugs.setdefault(twist, jug) != jug:
            raise Refusal("A puzzle has at most one `{twist}`.", twist=twist)
    if "tap" in jugs and (puzzle.closed or jugs["tap"] == jugs.get("tank")):
        raise Refusal("`tap` names the one jug that can be filled, so it cannot be a tank, nor the puzzle closed.")
    # Two jugs can only pour into each other anyway.
    one_way = ("", "") in twists and len(puzzle.capacities) > 2
    return replace(puzzle, tap=jugs.get("tap"), tank=jugs.get("tank"), one_way=one_way)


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
        raise Refusal(
            "That is {count} jugs; the limit is {limit}. If it is several puzzles, separate them with `|`.",
            count=len(capacities),
            limit=len(LETTERS),
        )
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
