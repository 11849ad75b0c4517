"""Reads a table's heading, and checks each row against it.

A row is always read as its jugs and then its goal. So a heading that says otherwise has its rows refused.
"""

import re
from itertools import pairwise, takewhile
from typing import NamedTuple

from puzzles.refusal import Refusal

_LONGEST_HEADING = 200
_FEWEST_NUMBERS = 3  # two jugs and a goal
_SEPARATORS = "\t|;,"  # in a line that has several, the first of these is the one between its cells

# The names of columns, in lower case
_LABEL = re.compile(r"|no\.?|nr|#|id|number|question|序号|编号|题号")  # `no`, or a corner left empty
_JUG_WORD = r"(?:jugs?|buckets?|pots?|cap|capacity|capacities|sizes?|small|big|large|first|second|third|水?壶|桶|容量)"
_JUG = re.compile(rf"(?:{_JUG_WORD} ?|c(?=[a-f]$))*(?P<letter>[a-fxy1-6])?(?: {_JUG_WORD})?")  # `jug a`, `big`, `cb`
_GOAL = re.compile(  # `goal`, `target volume`, `n`
    r"(?:goal|target|aim|want|wanted|needed|measure|amount)(?: amount| level| volume)?|目标|[ntz]"
)
_PUZZLE = re.compile(r"puzzle|题目")  # a column that holds the whole puzzle
_UNIT = re.compile(r"\(.{1,12}\)")  # the `(litres)` of `Goal (litres)`

# The parts of a row
_CELLS = re.compile(r'\W{0,3}\d(?!.* to )|.*[\t"|;]', re.IGNORECASE)  # `3,5,4` or `1;3,5 to 4`, but not `3,5 to 4`
_LABEL_CELL = re.compile(r"\W{0,4}\w{0,4}(?:\.0)?\W{0,4}")  # `1`, `"2."`, `3.0`, `Q4`, or nothing
_NUMBER = re.compile(r"\d+(?:\.\d+)?(?:e\+\d+)?", re.IGNORECASE)  # `4`, `4.0` or `1E+06`
_SEVERAL_IN_LAST_CELL = re.compile(r'\d[^\t|;]*(?:[\t|;]|",)[^\t|;\d]*\d+, ?\d[^\t|;"]*\W*$')  # `3,5 | 4,0`


class Heading(NamedTuple):
    """The line at the top of a table, which says what each number in a row is."""

    separator: str | None  # None if only spaces are between the names
    label_count: int  # how many of the first columns only number the rows
    columns: list[str]  # the names of the other columns
    objection: Refusal | None  # why none of the rows can be read

    def has_row(self, line: str) -> bool:
        """Return whether a line belongs to the table, unlike a new heading or a `3,5 to 4` that stands by itself."""
        is_labelled = self.label_count > 0 and self._after_labels(line) is not None
        return (is_labelled or bool(_CELLS.match(line.strip()))) and not read(line)

    def read_row(self, line: str) -> tuple[str, Refusal | None]:
        """Return the puzzle's text in a row, and the reason if it cannot be read."""
        text = self._after_labels(line)
        if text is None:
            return line.strip(), self.objection or Refusal("That row does not start with its number.")
        return text, self.objection or self._objection_to_count(text)

    def _after_labels(self, line: str) -> str | None:
        """Return a row without the cells that number it, or None if it lacks them."""
        *labels, rest = _unframed(line).split(self.separator, self.label_count)
        has_labels = len(labels) == self.label_count and all(map(_LABEL_CELL.fullmatch, labels))
        return rest.strip() if has_labels else None

    def _objection_to_count(self, text: str) -> Refusal | None:
        """Object unless a row has a number for each column. With one more or fewer, it would be another puzzle."""
        count = len(_NUMBER.findall(text))
        if count < max(len(self.columns), _FEWEST_NUMBERS):
            return Refusal("A number is missing: that row has fewer than the table has columns.")
        if _PUZZLE.fullmatch(self.columns[-1]):
            return None
        has_one_column_of_jugs = len(self.columns) == 2
        has_too_many = _SEVERAL_IN_LAST_CELL.search(text) if has_one_column_of_jugs else count > len(self.columns)
        return Refusal("That row has more numbers than the table has columns.") if has_too_many else None


def read(line: str) -> Heading | None:
    """Return what a line says about the rows under it, or None if it is not a heading."""
    if len(line) > _LONGEST_HEADING:
        return None
    separator = next((separator for separator in _SEPARATORS if separator in line), None)
    names = [_name(cell) for cell in _unframed(line).split(separator)]
    label_count = len(list(takewhile(_LABEL.fullmatch, names)))
    columns = [name for name in names[label_count:] if name]
    unknown = [name for name in columns if not any(kind.fullmatch(name) for kind in (_LABEL, _JUG, _GOAL, _PUZZLE))]
    has_numbers = any(map(str.isdecimal, columns)) or any(map(str.isdigit, "".join(unknown)))
    if not columns or has_numbers or label_count + len(columns) < 2 or unknown == [name for name in names if name]:
        return None
    if separator is None and not _names_jugs_and_a_goal(columns):
        return None
    wrong = unknown or _out_of_place(columns)
    if not wrong:
        return Heading(separator, label_count, columns, None)
    objection = Refusal(
        "A table needs a column for each jug, in order, then the goal, and no other. Look at its column `{name}`.",
        name=wrong[0][:20].replace("`", ""),
    )
    return Heading(separator, label_count, columns, objection)


def _unframed(line: str) -> str:
    """Return a line without the `|` that opens a row in Markdown."""
    return line.lstrip(" `\ufeff").removeprefix("|")


def _name(cell: str) -> str:
    """Return a column's name without its unit or markup: `**Jug_A (L)**` is `jug a`."""
    return _UNIT.sub("", cell).replace("_", " ").strip(' \r\n"*`:,;').lower()


def _names_jugs_and_a_goal(words: list[str]) -> bool:
    """Return whether words with only spaces between them are a heading, as `A B Goal Par` is and `Big jugs` is not."""
    familiar = [word for word in words if _JUG.fullmatch(word) or _GOAL.fullmatch(word)]
    has_goal = any(map(_GOAL.fullmatch, words)) or _may_be_the_goal(words[-1])
    return has_goal and len(familiar) > 1 and len(familiar) > len(words) / 2


def _may_be_the_goal(last_name: str) -> bool:
    """Return whether a last column can be the goal. Any letter can, since a judge's `a,b,c` ends in the goal."""
    return len(last_name) == 1 or bool(_GOAL.fullmatch(last_name))


def _out_of_place(columns: list[str]) -> list[str]:
    """Return the columns that break the order of jug A, jug B and so on, and then the goal."""
    *first_names, last_name = columns
    wrong = [name for name in first_names if not _JUG.fullmatch(name)]
    if not (_may_be_the_goal(last_name) or _PUZZLE.fullmatch(last_name)):
        wrong.append(last_name)
    lettered = [jug for jug in map(_JUG.fullmatch, columns) if jug and jug["letter"]]
    return wrong + [jug[0] for jug, next_jug in pairwise(lettered) if jug["letter"] > next_jug["letter"]]
