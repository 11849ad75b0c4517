"""What a result teaches: a shortest line, with its sums and themes. Ask through `Tables.study`."""

from collections.abc import Sequence
from typing import NamedTuple

from puzzles.attempt import Attempt
from puzzles.rules import Move
from puzzles.search.table import Table
from puzzles.teaching import ideas, solutions
from puzzles.teaching.explanation import explain
from puzzles.teaching.sums import Sum
from puzzles.teaching.themes import Theme


class Explained(NamedTuple):
    own: tuple[Sum, ...]  # of the moves that stood, if they reached the goal
    line: Sequence[Move]  # a shortest one: the player's, if theirs was
    sums: tuple[Sum, ...]  # of `line`
    themes: tuple[Theme, ...]  # the main one first


def of_result(attempt: Attempt, table: Table) -> Explained:
    best = explain(table)
    own = solutions.of_line(attempt.puzzle, attempt.standing) if attempt.solved else None
    if not own or len(own.line) > len(best.line):
        return Explained(own.sums if own else (), best.line, best.sums, best.themes)
    themes = best.themes if own.sums == best.sums else ideas.find(attempt.puzzle, own)
    return Explained(own.sums, own.line, own.sums, themes)
