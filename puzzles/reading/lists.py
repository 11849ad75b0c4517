"""Finds the puzzles in a pasted list or table, among its numbers, bullets, titles and headings.

The text passes through these steps, each of which yields entries:

    _rows                  drops empty lines, decoration and a table's heading
    _parts                 cuts a line that holds several puzzles
    _without_bare_numbers  drops the 1 of `1 3,5 to 4`
    _without_mark          drops the `1.` of `1. 3,5 to 4`
    _without_titles        drops the titles at the top
"""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, pairwise
from typing import NamedTuple

from puzzles import notation
from puzzles.reading import headings, statements
from puzzles.refusal import Refusal
from puzzles.rules import Puzzle

_MOST_TITLES = 5
_LONGEST_TITLE = 200
_PADDING = ' \t\r\n,;`"\ufeff\x1a'
_ONLY_NUMBERS = re.compile(r"[0-9][0-9 ]*\n?")  # `3 5 4`, which takes a short cut: a judge's input has thousands
_THREE_NUMBERS = re.compile(r"\d\D+\d+\D+\d")  # `3,5 to 4`: enough for a puzzle
_DECORATION = re.compile(r"```[a-z]{1,12}|[-=_*:|~ ]*|sep=.?")  # a code fence, `|---|`, or Excel's `sep=;`
_LIKE_A_ROW = re.compile(r"^\W*\d+\b(?![-/.]\d)|\d[,;\t]\d")  # `3 x 4` or `x,5,4`, but not `15/1 homework`

# What opens an item of a list
_ORNATE_NUMBER = re.compile(  # `①`, `1️⃣`, `[1]` or `一、`
    r"(?<![^\s`:])(?:[①-⒛❶-❿](?= {0,2}\w)|(?:[0-9]\ufe0f?\u20e3|\[[0-9]{1,3}\]"
    r"|\(?[一二三四五六七八九十]{1,3}[、.)])(?= {0,2}\d))"
)
_LIST_MARK = re.compile(
    r"""[\s`\ufeff]{0,8}
        (?: \(?[0-9]{1,4}\)(?![ ,]{0,2}\()  # `1)` or `(1)`
          | [0-9]{1,4}[.:](?![0-9])  # `1.` or `1:`
          | \#[0-9]{1,4}\b[.:]?  # `#1`
          | (?:puzzle|case|q)[ ]?\#?[0-9]{1,4}[.:)]  # `Puzzle 1:`
          | [-*>](?=[ ]) | •  # a bullet
          | [0-9]{1,4}、(?=[ ]?(?:[^0-9 ]|[0-9]{1,7}[ ,]{1,2}[0-9]{1,7}[ ,])) )  # `1、`, but not in `3、5、4`
    """,
    re.VERBOSE | re.IGNORECASE,
)
_FIRST_NUMBER = re.compile(r"\W{0,4}(\d{1,4})\b")  # the 2 of `2 3 5 4` or of `**2** 3,5 to 4`
_SET_OFF_NUMBER = re.compile(  # a first number that stands apart from the puzzle after it
    r"""[\s*|"]{0,4} \d{1,3}
        (?: [\s*|;`"]{1,6} (?=\d{1,7}[A-Za-z]{0,9},[ ]?\d{1,7}\D.*\d)  # `2 3,5 to 4`
          | (?:,[ ]|"?,") (?=\d{1,7},\d{1,7}\D.*\d)  # `2, 3,5 to 4`
          | \t (?=[^\t]*$) (?=\D*\d+\D+\d+\D+\d)  # `2`, the only tab, and `3 5 4`
          | [ ]{1,3} (?=[A-Z][a-z]|[AI][ ]) )  # `2 Measure 4 litres…`
    """,
    re.VERBOSE,
)

# Discord turns a paste's line breaks into spaces. These find where they were.
_JOINED_NUMBER = re.compile(  # the `2.` of `1. 3,5 to 4 2. 4,9 to 6`
    r"(?<![^\s`:])\(?(\d{1,3})(?:\)|[.、:](?!\d))(?! ?\(?\d{1,3}[.)] )(?= ?[^\s`])"
)
_JOINED_BULLET = re.compile(r"(?<![^\s`:])(?:[-*](?= \d+[, ]+\d+[, ]+[\dtf])|•)")  # each `-` of `- 3 5 4 - 4 9 6`
_JOINED_JUGS = re.compile(  # the space before `4,9` in `3,5 to 4 4,9 to 6`
    r"(?<=[^\s,])(?<!to)(?<!from) {1,9}(?=\d{1,7}(?:, ?\d{1,7}){1,5} (?:to|from) )"
)


class Entry(NamedTuple):
    """A piece of a list that should be one puzzle, before it is read."""

    line: int  # counted from 1; in a list that is all on one line, its place in the list
    text: str
    objection: Refusal | None = None  # why it cannot be read as a puzzle, where the rest of the list shows that
    is_in_table: bool = False  # a heading says what its numbers are


def entries(text: str) -> list[Entry]:
    """Cut a text into one entry for each puzzle, and at least one. A wrong line is an entry too, so it can be named."""
    lines = text.splitlines()
    items = _as_one_statement(list(_items(lines)))
    puzzles = list(_without_titles(items)) or [Entry(1, text)]
    if len(lines) > 1:
        return puzzles
    return [entry._replace(line=place) for place, entry in enumerate(puzzles, 1)]


def stream(lines: Iterable[str]) -> Iterator[Entry]:
    """Yield each entry without waiting for the end of the list. No puzzle can run over several lines."""
    return _without_titles(_items(lines))


def _items(lines: Iterable[str]) -> Iterator[Entry]:
    """Yield the items of a list, titles included, without their numbers or bullets."""
    parts = (part for row in _rows(lines) for part in _parts(row))
    return map(_without_mark, _without_bare_numbers(parts))


def _parts(row: Entry) -> list[Entry]:
    """Return the puzzles of a row. It may hold a whole list, or one statement with numbered sentences."""
    if row.objection or _ONLY_NUMBERS.fullmatch(row.text):
        return [row]
    parts = [row._replace(text=text.strip()) for text in _split(row.text) if _has_content(text)]
    statement = _as_one_statement(list(map(_without_mark, parts)))
    return statement if len(statement) < len(parts) else parts


def _rows(lines: Iterable[str]) -> Iterator[Entry]:
    """Yield the lines that say something. A table's heading is left out, and so is its column of row numbers."""
    heading = None
    for number, line in enumerate(lines, 1):
        if not heading and _ONLY_NUMBERS.fullmatch(line):
            yield Entry(number, line.strip())
            continue
        # Not stripped yet, since a tab at the start is an empty cell.
        text = _ORNATE_NUMBER.sub("• ", notation.normalized(line[: 2 * notation.MAX_LENGTH]))
        if not _has_content(text.strip()):
            continue
        if heading and heading.has_row(text):
            yield Entry(number, *heading.read_row(text), is_in_table=True)
            continue
        new_heading = headings.read(text)
        heading = new_heading or heading
        if not new_heading or new_heading.objection:  # one that is not wholly understood may be part of a statement
            yield Entry(number, text.strip())


def _has_content(text: str) -> bool:
    return not _DECORATION.fullmatch(text.strip(_PADDING))


def _without_bare_numbers(items: Iterable[Entry]) -> Iterator[Entry]:
    """Drop the 1 of `1 3,5 to 4`, but only in a list whose lines count up. Anywhere else it is a jug."""
    items = iter(items)
    previous = ""
    is_at_top = True  # no puzzle has come yet
    waiting: list[Entry] = []  # the previous item, if only the next one can tell what its number is
    for item in items:
        if (waiting or _LIST_MARK.match(previous)) and _counts_up(previous, item.text):
            yield from map(_in_numbered_list, chain(waiting, [item], items))
            return
        yield from waiting
        may_start_the_count = is_at_top and _first_number(item.text) == 1 and _has_doubtful_number(item)
        waiting = [item] if may_start_the_count or _SET_OFF_NUMBER.match(item.text) else []
        if not waiting:
            yield item
        is_at_top = is_at_top and not _THREE_NUMBERS.search(item.text)
        previous = item.text
    yield from waiting


def _first_number(text: str) -> int | None:
    number = _FIRST_NUMBER.match(text)
    return int(number[1]) if number else None


def _counts_up(text: str, next_text: str) -> bool:
    """Return whether the next line's first number follows this line's. One that is set off may skip or repeat."""
    number, next_number = _first_number(text), _first_number(next_text)
    if number is None or next_number is None:
        return False
    if _SET_OFF_NUMBER.match(next_text):
        return next_number >= number
    return next_number == number + 1 and not _is_written_as_on_a_board(next_text)


def _has_doubtful_number(item: Entry) -> bool:
    """Return whether an item would be a puzzle with its first number or without it, as `1 3 5 to 4` would."""
    number = _FIRST_NUMBER.match(item.text)
    if not number or item.is_in_table or _LIST_MARK.match(item.text):
        return False
    return bool(_THREE_NUMBERS.search(item.text, number.end())) and not _is_written_as_on_a_board(item.text)


def _in_numbered_list(item: Entry) -> Entry:
    """Return an item of a list that counts up: without its number, or refused if that number may be a jug."""
    if _SET_OFF_NUMBER.match(item.text):
        return _without(_SET_OFF_NUMBER, item)
    if _has_doubtful_number(item):
        doubt = Refusal("Is the first number a jug? Write `1. 3,5 to 4` to number a line, or `1,3,5 to 4` for a jug.")
        return item._replace(objection=doubt)
    return item


def _without_mark(item: Entry) -> Entry:
    return _without(_LIST_MARK, item)


def _without(opening: re.Pattern[str], item: Entry) -> Entry:
    """Return the item without the opening that this pattern matches, if it has one."""
    match = opening.match(item.text)
    return item._replace(text=item.text[match.end() :].strip()) if match else item


def _split(line: str) -> list[str]:
    """Return the parts of a line that holds several puzzles, or else the line alone."""
    if len(line) > notation.MAX_LENGTH:
        return [line]
    cells = line.split("|")
    if len(cells) > 1 and any(map(_THREE_NUMBERS.search, cells)):  # `3|5|4` is one puzzle
        return cells
    bullets = [bullet.start() for bullet in _JOINED_BULLET.finditer(line)]
    for starts in (_starts_of_numbered_items(line), bullets):
        if len(starts) > 1:
            return _cut(line, starts)
    unmarked = _cut(line, [gap.end() for gap in _JOINED_JUGS.finditer(line)])
    return unmarked if len(unmarked) > 1 and all(map(_is_written_as_on_a_board, unmarked)) else [line]


def _starts_of_numbered_items(line: str) -> list[int]:
    """Return where each item begins in a numbered list that is all on one line."""
    starts = []
    last = 0
    for mark in _JOINED_NUMBER.finditer(line):
        if int(mark[1]) in (last, last + 1) or mark.start() == 0:  # not the "4." that ends a sentence
            starts.append(mark.start())
            last = int(mark[1])
    return starts


def _cut(line: str, starts: list[int]) -> list[str]:
    return [line[start:end] for start, end in pairwise([0, *starts, len(line)])]


def _is_written_as_on_a_board(text: str) -> bool:
    """Return whether the text is one puzzle in the standard notation, like `3,5 to 4`, so no number is in doubt."""
    puzzle = None if statements.is_in_words(text) else statements.meaning_of(text)
    return isinstance(puzzle, Puzzle) and notation.write(puzzle) == text.strip(_PADDING).replace(", ", ",")


def _as_one_statement(items: list[Entry]) -> list[Entry]:
    """Join the items into one if together they tell a single puzzle. Otherwise return them as they are."""
    lines = [item.text for item in items]
    if len(items) > 1 and not any(item.objection for item in items) and statements.is_one_statement(lines):
        return [Entry(items[0].line, "\n".join(lines))]
    return items


def _without_titles(items: Iterable[Entry]) -> Iterator[Entry]:
    """Drop the titles at the top of a list. One that may matter is kept, with the reason that it is refused."""
    titles: list[Entry] = []
    items = iter(items)
    for item in items:
        if len(titles) == _MOST_TITLES or not _is_title(item):
            checked = [title._replace(objection=_objection_to_title(title.text)) for title in titles]
            return chain([title for title in checked if title.objection], [item], items)
        titles.append(item)
    return iter(titles)


def _is_title(item: Entry) -> bool:
    """Return whether a line looks like a title, and not like an attempt at a puzzle."""
    text = item.text
    if item.objection or len(text) > _LONGEST_TITLE or _LIKE_A_ROW.search(text):
        return False
    if not statements.is_in_words(text):
        return not any(map(str.isdigit, text))
    return not statements.resembles_puzzle(text) and isinstance(statements.meaning_of(text), Refusal)


def _objection_to_title(title: str) -> Refusal | None:
    """Return why a title cannot safely be skipped, or None if it can."""
    if statements.has_several_numbers(title):
        return Refusal(
            "That is not a puzzle that I can read. If it is a title, use one number at most, as in `Homework 15 Jan`."
        )
    if statements.sets_a_rule(title):
        return Refusal("That title would change the puzzles. Say it in each one instead, as in `3,5 to total 4`.")
    return None
