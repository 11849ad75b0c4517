"""A table's heading. A row is read as its jugs and then its goal, so the heading must not say otherwise."""

import re
from itertools import pairwise
from typing import NamedTuple

from puzzles.refusal import Refusal

_LONGEST = 200
_NUMBER = re.compile(r"no\.?|nr|#|id|number|question|序号|编号|题号")
_JUG_WORD = r"(?:jugs?|buckets?|pots?|cap|capacity|capacities|sizes?|small|big|large|first|second|third|水?壶|桶|容量)"
_JUG = re.compile(rf"(?:{_JUG_WORD} ?|c(?=[a-f]$))*(?P<label>[a-fxy1-6])?(?: {_JUG_WORD})?")
_GOAL = re.compile(r"(?:goal|target|aim|want|wanted|needed|measure|amount)(?: amount| level| volume)?|目标|[ntz]")
_PUZZLE = re.compile(r"puzzle|题目")
_UNIT = re.compile(r"\(.{1,12}\)")  # as in "Goal (litres)"
_SEPARATOR = re.compile(r"[\t,;|]")
_ANY_GAP = re.compile(r'[\s,;|"]')
_FIRST_CELL = re.compile(r'[|" ]{0,3}\d{1,4}\.?[" ]{0,3}[\t,;| ]')
_ROW = re.compile(r'\W{0,3}\d(?!.* to )|.*[\t"|;]', re.IGNORECASE)


class Heading(NamedTuple):
    is_numbered: bool  # the first column counts the rows
    columns: list[str]  # the names of the others
    objection: Refusal | None  # why none of its rows can be read

    def without_number(self, row: str) -> str:
        first_cell = _FIRST_CELL.match(row) if self.is_numbered else None
        return row[first_cell.end() :] if first_cell else row

    def objection_to(self, row: str) -> Refusal | None:
        """Return why a row cannot be read. With its goal left out, its last jug would pass for one."""
        filled = [cell for cell in _ANY_GAP.split(row) if cell]
        if not self.objection and len(filled) < len(self.columns):
            return Refusal("A number is missing: that row has fewer than the table has columns.")
        return self.objection


def read(line: str) -> Heading | None:
    """Return what a line says about the rows under it, or None if it is no heading."""
    names = _names(line) if len(line) <= _LONGEST else []
    unknown = [name for name in names if not any(kind.fullmatch(name) for kind in (_NUMBER, _JUG, _GOAL, _PUZZLE))]
    if len(names) < 2 or unknown == names or any(map(str.isdecimal, names)) or any(map(str.isdigit, "".join(unknown))):
        return None
    if unknown and not _SEPARATOR.search(line):
        return None
    is_numbered = bool(_NUMBER.fullmatch(names[0]))
    columns = names[1:] if is_numbered else names
    wrong = unknown or _out_of_place(columns)
    if not wrong:
        return Heading(is_numbered, columns, None)
    objection = Refusal(
        "A table needs a column for each jug, in order, then the goal, and no other. Look at its column `{name}`.",
        name=wrong[0][:20].replace("`", ""),
    )
    return Heading(is_numbered, columns, objection)


def _names(line: str) -> list[str]:
    cells = _SEPARATOR.split(line) if _SEPARATOR.search(line) else line.split()
    names = [_UNIT.sub("", cell).replace("_", " ").strip(' "*`:').lower() for cell in cells]
    return [name for name in names if name]


def _out_of_place(columns: list[str]) -> list[str]:
    """Return the columns that stop these from being jugs, in the order of their labels, and then the goal."""
    *first, last = columns
    wrong = [name for name in first if not _JUG.fullmatch(name)]
    if not (_GOAL.fullmatch(last) or _PUZZLE.fullmatch(last) or len(last) == 1):  # a judge's `a,b,c` ends in the goal
        wrong.append(last)
    labelled = [jug for jug in map(_JUG.fullmatch, columns) if jug and jug["label"]]
    return wrong + [jug[0] for jug, next_jug in pairwise(labelled) if jug["label"] > next_jug["label"]]


def is_row(line: str) -> bool:
    """Return whether a line is made of cells, and so is not a puzzle such as `3,5 to 4` that stands by itself."""
    return bool(_ROW.match(line)) and not read(line)
