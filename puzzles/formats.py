"""Writes a puzzle's answer as text, as JSON, or as one of two online judges wants it.

No answer has blank lines or trailing spaces.
"""

import json
from collections.abc import Sequence
from enum import StrEnum
from functools import cache
from typing import TYPE_CHECKING

from puzzles import notation
from puzzles.rules import LETTERS, Levels, Move, Puzzle
from puzzles.search.feasibility import Impossible
from puzzles.search.solver import Solver

if TYPE_CHECKING:
    from puzzles.teaching.solutions import Solution
    from puzzles.teaching.themes import Theme

_POTS_VERBS = {"fill": "FILL", "empty": "DROP", "pour": "POUR"}
_to_json = json.JSONEncoder(ensure_ascii=False).encode


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"
    JUGS = "jugs"
    POTS = "pots"


def levels_text(puzzle: Puzzle, levels: Levels) -> str:
    """Return each jug's level and capacity, as in `A 0/3 · B 5/5`."""
    jugs = zip(LETTERS, levels, puzzle.capacities, strict=False)
    return " · ".join([f"{letter} {level}/{capacity}" for letter, level, capacity in jugs])


@cache
def _name(move: Move) -> str:
    return str(move)


@cache
def _pots_name(move: Move) -> str:
    """Return a move as the Pots judge writes it, such as `POUR(2,1)`."""
    return f"{_POTS_VERBS[move.verb]}({','.join(str(jug + 1) for jug in move.jugs)})"


_JUDGES = {Format.JUGS: _name, Format.POTS: _pots_name}  # how each judge's format names a move


def answer(solver: Solver, puzzle: Puzzle, style: Format, explain: bool = False) -> str:
    """Solve a puzzle, and return its answer in this format. `explain` adds sums and themes to text and JSON."""
    try:
        if explain and style in (Format.TEXT, Format.JSON):
            from puzzles.teaching import ideas, solutions  # only now, so that a plain answer starts no slower

            best = solutions.best(solver, puzzle)
            return explained(puzzle, best, ideas.themes_of(puzzle, best), style)
        if style in _JUDGES:
            return _judged(solver.solve(puzzle, _JUDGES[style]), style)
        if style is Format.JSON:
            return _json(puzzle, solver.solve(puzzle, _name))
        return _text(puzzle, solver.solve(puzzle, lambda move: move))
    except Impossible as reason:
        return impossible(puzzle, reason, style, explain)


def impossible(puzzle: Puzzle, reason: Impossible, style: Format, explain: bool) -> str:
    """Return the answer, in this format, for a puzzle that has no solution."""
    if style is Format.TEXT:
        return f"{notation.write(puzzle)}: impossible. {reason}"
    if style is Format.JSON:
        return _json(puzzle, None, sums=None, themes=None) if explain else _json(puzzle, None)
    return "impossible"


def explained(puzzle: Puzzle, best: "Solution", themes: Sequence["Theme"], style: Format) -> str:
    """Write out a solution that is already found, with its sums and themes if the format has a place for them."""
    if style in _JUDGES:
        return _judged(list(map(_JUDGES[style], best.line)), style)
    sums = list(map(str, best.sums))
    if style is Format.JSON:
        names = {move: _name(move) for move in puzzle.moves}
        return _json(puzzle, [names[move] for move in best.line], sums=sums, themes=themes)
    sum_rows = [f"Sum: {written}" for written in sums]
    theme_rows = [f"Theme: {theme}. {theme.statement}" for theme in themes]
    return "\n".join([_text(puzzle, best.line), *sum_rows, *theme_rows])


def _judged(names: list[str], style: Format) -> str:
    """Return the moves as a judge wants them: followed by `success` for Jugs, and after their count for Pots."""
    return "\n".join([*names, "success"] if style is Format.JUGS else [str(len(names)), *names])


def _text(puzzle: Puzzle, line: Sequence[Move]) -> str:
    rows = [f"{notation.write(puzzle)}: par {len(line)}"]
    width = len(str(len(line)))
    levels = puzzle.start
    for number, move in enumerate(line, 1):
        levels = puzzle.after(levels, move)
        rows.append(f"{number:>{width}}. {_name(move):<8}  {levels_text(puzzle, levels)}")
    return "\n".join(rows)


def _json(puzzle: Puzzle, names: list[str] | None, **more: object) -> str:
    fields = {"puzzle": notation.write(puzzle), "par": None if names is None else len(names), "moves": names}
    return _to_json(fields | more)
