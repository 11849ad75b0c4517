"""Reads and writes the notation for a puzzle, which players type, boards show and the database stores:

CAPACITIES [from LEVELS] to GOAL [closed] [tap JUG] [tank JUG] [one-way]
"""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import replace
from decimal import Decimal
from functools import lru_cache

from puzzles.refusal import Refusal
from puzzles.rules import LETTERS, MAX_CAPACITY, Goal, InAnyJug, InTotal, Levels, PerJug, Puzzle

MAX_LENGTH = 4000

# `¹`, `₂`, `½`, `①` and the like. NFKC makes digits of them, which would turn `4¹` into 41.
LIKE_A_DIGIT = "[²³¹¼-¾⁰⁴-⁹₀-₉⅐-⅟①-⒛⓪-⓿❶-➓㉑-㉟㊱-㊿🄀-🄊]"
_NOT_A_DIGIT = re.compile(f"({LIKE_A_DIGIT})")

# The parts of the notation
_JUDGES_LINE = re.compile(r"([1-9][0-9]{0,5}) ([1-9][0-9]{0,5}) ([1-9][0-9]{0,5})\n?")  # `3 5 4`
_PACKAGING = re.compile(r"[`\"'“”‘’()\[\]\\\ufeff\u200b]|\*\*|\.\s?$")  # quotes, brackets, `**` or a closing full stop
_KEYWORD = re.compile(r"(from|to\s?total|total|to|[-=]>|→|closed)")  # `to`, `to total`, `->`
_TWIST = re.compile(r"\b(tap|tank)(?: is | ?[:=-] ?| )([a-z])\b|\bone[- ]?way\b")  # `tap a`, `tank: c`, `one-way`
_WORD = re.compile(r"(?!e\+)[^\W\d_]+")  # `litres`, but not the `e` of `1e+06`
_WORD_AFTER_NUMBER = re.compile(r"(?<=[0-9])[ -]?(?!and\b|e\+)([^\W\d_]+)")  # the `l` of `3l`, which may be a unit
_SEPARATORS = re.compile(r"[\s,;|、]+")  # `, `
_SEPARATORS_BUT_COMMAS = re.compile(r"[\s;|]+")  # `; `
_NUMBER = re.compile(r"[0-9]+(?:\.[0-9]+)?(?:e\+[0-9]+)?")  # `4`, `2.5` or `1e+06`
_WHOLE_NUMBER = re.compile(r"\+?([0-9]+)(?:\.0{1,2})?")  # `4`, `+4` or `4.00`
_SCIENTIFIC = re.compile(r"[0-9](?:\.[0-9]{1,18})?e\+0[0-9]")  # `1e+06`, which is how spreadsheets save a million
_WILDCARDS = ("_", "*", "?")

# Signs that a text would be misread
_ENDS_A_LIST = re.compile(r"\band [0-9]+[^0-9]*$")  # `12, 8 and 5`, which has no goal
_EMPTY_PLACE = re.compile(r"[,;|] {0,4}[,;|]")  # `3,,4`
_IN_THOUSANDS = re.compile(r"[0-9]{1,3}(?:,[0-9]{3})+")  # `1,500`
_NEXT_COLUMN = re.compile(  # `"3,5 to 4",6` or `3,5 to 4 (6)`
    r' to (?:[^\t"]{1,80}(?:\t|"[,;])[\t",;]{0,9}|[0-9_,]{1,80} ?[(\[])[0-9]'
)
_NOTE_IN_BRACKETS = re.compile(  # `8(6), 5(2)` or `(8,6), (5,2)`
    r"[0-9] ?(?!to|from|and|closed)[a-z]{0,9},? ?[(\[] ?[0-9]|,[ 0-9]{1,9}\),? ?\([0-9]+,"
)


def write(puzzle: Puzzle) -> str:
    """Return a puzzle's notation in its one standard form, such as `8,5,3 from 8,0,0 to 4,4,0 closed`."""
    start = f" from {_listed(puzzle.start)}" if any(puzzle.start) else ""
    match puzzle.goal:
        case InAnyJug(amount):
            goal = str(amount)
        case InTotal(amount):
            goal = f"total {amount}"
        case PerJug(wanted):
            goal = _listed(wanted)
    written = f"{_listed(puzzle.capacities)}{start} to {goal}"
    if puzzle.closed:
        written += " closed"
    if puzzle.tap is not None:
        written += f" tap {LETTERS[puzzle.tap]}"
    if puzzle.tank is not None:
        written += f" tank {LETTERS[puzzle.tank]}"
    if puzzle.one_way:
        written += " one-way"
    return written


def _listed(amounts: Iterable[int | None]) -> str:
    return ",".join("_" if amount is None else str(amount) for amount in amounts)


@lru_cache(maxsize=2048)
def read(text: str) -> Puzzle:
    """Return the puzzle that the notation stands for, even if it is loosely typed. Refuse any other text."""
    if judged := _JUDGES_LINE.fullmatch(text):
        first, second, goal = map(int, judged.groups())
        return Puzzle((first, second), (0, 0), InAnyJug(goal))
    text = checked(text)
    plain = _plain(text)
    if not any(map(str.isdigit, plain)):
        raise incomplete()
    if _NOTE_IN_BRACKETS.search(text.lower()):
        raise Refusal("I cannot tell what the brackets mean. Starting levels go after `from`: `8,5 from 6,2 to 4`.")
    words = _WORD_AFTER_NUMBER.findall(_KEYWORD.sub(" ", plain))
    units = set(map(_unit, words)) - {None}
    if len(units) > 1:
        raise mixed_units()
    puzzle = _from_notation(plain)
    if _runs_on(text):
        raise several_puzzles()
    return puzzle


def normalized(text: str) -> str:
    """Return the text with its wide and decorated characters made plain, except digit-like marks such as `¹`."""
    if unicodedata.is_normalized("NFKC", text):
        return text
    pieces = _NOT_A_DIGIT.split(text)
    pieces[::2] = [unicodedata.normalize("NFKC", piece) for piece in pieces[::2]]
    return "".join(pieces)


def checked(text: str) -> str:
    """Return the text normalized. Refuse it if it is too long, has a mark such as `¹`, or has an extra column."""
    text = normalized(text[: MAX_LENGTH + 1])
    if len(text) > MAX_LENGTH:
        raise Refusal("That is too long for a puzzle: the limit is {limit} characters.", limit=MAX_LENGTH)
    if mark := _NOT_A_DIGIT.search(text):
        raise Refusal("`{mark}` is not a plain digit. Use whole numbers, and leave out footnote marks.", mark=mark[0])
    if _NEXT_COLUMN.search(text):
        raise Refusal("That has another column after the puzzle. Copy only the column of puzzles.")
    return text


def incomplete() -> Refusal:
    """Return the refusal for a text that lacks jugs or a goal."""
    return Refusal("A puzzle needs jugs and then a goal, such as `3,5 to 4`.")


def mixed_units() -> Refusal:
    return Refusal("That mixes different units. Give all the amounts in the same one.")


def not_a_whole_number(word: str) -> Refusal:
    shown = "".join(character if character.isprintable() else "\ufffd" for character in word[:20])
    return Refusal("`{word}` is not a whole number of litres. A puzzle looks like `3,5 to 4`.", word=shown)


def several_puzzles() -> Refusal:
    """Return the refusal for a line that holds several puzzles with nothing to separate them."""
    return Refusal("That looks like several puzzles. Separate them with `|`, as in `3,5 to 4 | 4,9 to 6`.")


def _runs_on(text: str) -> bool:
    """Return whether the jugs begin with a whole puzzle that is set off from the rest, as in `3,5,4 4,9,6`."""
    jugs, *goal = _KEYWORD.split(text.lower())
    gaps = _NUMBER.split(jugs)[1:-1]
    if goal:  # then `2,3,5, 7,11 to 1` is only untidy
        gaps = [gap.strip() or gap for gap in gaps]
    # The gap before the last jug may differ in any puzzle, as in `2, 3, 5, 7 and 11`, and so may that before the goal.
    inner_gaps = gaps[2:-1] if goal else gaps[2:-2]
    return any(gap != gaps[1] for gap in inner_gaps)


def _plain(text: str) -> str:
    """Return the text in lower case and on one line, without its quotes, brackets or markup."""
    return _PACKAGING.sub(" ", " ".join(text.lower().replace("&", " and ").split()))


def has_only_its_words(text: str) -> bool:
    """Return whether the text has no words but the notation's keywords, "and" and units."""
    plain = _plain(_NOT_A_DIGIT.sub(" ", normalized(text[:MAX_LENGTH])))
    words = set(_WORD.findall(_KEYWORD.sub(" ", _TWIST.sub(" ", plain)))) - {"and"}
    return all(map(_unit, words))


def _unit(word: str) -> str | None:
    """Return the unit that a word names, or None if it names none."""
    from puzzles.reading.stories import unit_named  # only now, since building its grammar slows the start

    return unit_named(word)


def _without_units(plain: str) -> str:
    """Return the text without its units or the word "and": `3l and 5l` becomes `3 5`."""
    plain = _WORD_AFTER_NUMBER.sub(lambda word: " " if _unit(word[1]) else word[0], plain)
    return plain.replace(", and ", ", ").replace(" and ", " ")


def _from_notation(plain: str) -> Puzzle:
    """Return the puzzle in a text that `_plain` has tidied."""
    pieces = _KEYWORD.split(_TWIST.sub(" ", plain).replace("closed", " "))
    # Without "to", the last number is the goal; but "12, 8 and 5" and "12, 8, 5 litres" are all jugs.
    has_only_jugs = _ENDS_A_LIST.search(pieces[0]) or len(_WORD_AFTER_NUMBER.findall(pieces[0])) == 1
    head, *rest = map(_without_units, pieces)
    capacities = _amounts(head)
    clauses = list(zip(rest[::2], rest[1::2], strict=True))  # each keyword, with the amounts after it
    starts = [_amounts(amounts) for keyword, amounts in clauses if keyword == "from"]
    goals = [(keyword, amounts) for keyword, amounts in clauses if keyword != "from"]
    if not clauses and len(capacities) > 2 and not has_only_jugs:  # two bare numbers are likelier two jugs
        goals = [("to", _listed([capacities.pop()]))]
    elif len(capacities) == len(starts) == 1 and len(starts[0]) > 1 and not goals:  # "4 from 3 and 5"
        goals = [("to", _listed(capacities))]
        capacities = starts.pop()
    if len(goals) != 1 or len(starts) > 1 or not capacities:
        raise incomplete()
    jugs = _capacities(capacities)
    start = _start(starts[0], jugs) if starts else (0,) * len(jugs)
    keyword, wanted = goals[0]
    goal = _goal(_amounts(wanted), len(jugs), is_total="total" in keyword)
    return _twisted(Puzzle(jugs, start, goal, closed="closed" in plain), plain)


def _twisted(puzzle: Puzzle, plain: str) -> Puzzle:
    """Return the puzzle with the twists that the text gives it."""
    jugs: dict[str, int] = {}
    is_one_way = False
    for twist, letter in _TWIST.findall(plain):
        if not twist:
            is_one_way = len(puzzle.capacities) > 2  # two jugs can only pour into each other anyway
            continue
        jug = ord(letter) - ord("a")
        if jug >= len(puzzle.capacities):
            raise Refusal("`{twist} {jug}` names a jug that the puzzle does not have.", twist=twist, jug=letter.upper())
        if jugs.setdefault(twist, jug) != jug:
            raise Refusal("A puzzle has at most one `{twist}`.", twist=twist)
    if "tap" in jugs and (puzzle.closed or jugs["tap"] == jugs.get("tank")):
        raise Refusal("`tap` names the one jug that can be filled, so it cannot be a tank, nor the puzzle closed.")
    return replace(puzzle, tap=jugs.get("tap"), tank=jugs.get("tank"), one_way=is_one_way)


def _amounts(text: str) -> list[int | None]:
    """Return the amounts in a list such as `4,_,0`, with None for each `_`."""
    text = text.strip(" ,;|")
    if _EMPTY_PLACE.search(text):
        raise Refusal("A number is missing: there is an empty place between two separators.")
    cells = _SEPARATORS_BUT_COMMAS.split(text)
    in_thousands = [cell for cell in cells if _IN_THOUSANDS.fullmatch(cell)]
    if in_thousands and len(cells) > 1:  # alone, `300,500` is two amounts
        raise _thousands(in_thousands[0])
    return [_amount(word) for word in _SEPARATORS.split(text) if word]


def _thousands(word: str) -> Refusal:
    """Return the refusal for a number that seems to be written with a thousands separator."""
    return Refusal("`{word}` looks like part of a number with a thousands separator. Write 1000, not 1,000.", word=word)


def _amount(word: str) -> int | None:
    if word in _WILDCARDS:
        return None
    if _SCIENTIFIC.fullmatch(word) and Decimal(word) % 1 == 0:
        word = str(int(Decimal(word)))
    number = _WHOLE_NUMBER.fullmatch(word)
    if not number:
        raise not_a_whole_number(word)
    digits = number[1]
    if len(digits) == 3 and digits[0] == "0":
        raise _thousands(digits)
    if len(digits) > 9:
        raise Refusal("That number is too large: a jug holds at most {limit:,}.", limit=MAX_CAPACITY)
    return int(digits)


def _numbers(amounts: list[int | None]) -> Levels:
    """Return the amounts, and refuse them if any is a `_`."""
    if None in amounts:
        raise Refusal("`_` stands for any level, and only in a goal with one level per jug, such as `5,7 to _,3`.")
    return tuple(amount for amount in amounts if amount is not None)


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


def _start(amounts: list[int | None], capacities: Levels) -> Levels:
    if len(amounts) != len(capacities):
        raise Refusal("`from` needs one level for each of the {count} jugs.", count=len(capacities))
    start = _numbers(amounts)
    for letter, level, capacity in zip(LETTERS, start, capacities, strict=False):
        if level > capacity:
            raise Refusal("{jug} cannot start with {level}: it holds {most}.", jug=letter, level=level, most=capacity)
    return start


def _goal(amounts: list[int | None], jug_count: int, is_total: bool) -> Goal:
    if len(amounts) == 1:
        amount = _numbers(amounts)[0]
        return InTotal(amount) if is_total else InAnyJug(amount)
    if is_total or len(amounts) != jug_count:
        raise Refusal("The goal is one amount, or one level for each of the {count} jugs.", count=jug_count)
    if all(amount is None for amount in amounts):
        raise Refusal("The goal needs a level for at least one jug.")
    return PerJug(tuple(amounts))
