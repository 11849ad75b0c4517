"""What a result teaches: a shortest line, with its sums and themes."""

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
    """A shortest solution of a finished game, beside the sums of the player's own."""

    own: tuple[Sum, ...]  # the sums of the moves that stand, if they reached the goal
    line: Sequence[Move]  # a shortest one: the player's, if theirs was
    sums: tuple[Sum, ...]  # of `line`
    themes: tuple[Theme, ...]  # the main one first


def of_result(attempt: Attempt, table: Table) -> Explained:
    """Explain a finished game by the player's own line if it was a shortest one, and otherwise by the solver's.

    This can be slow, so call it through `Tables.study`.
    """
    best = explain(table)
    own = solutions.of_line(attempt.puzzle, attempt.standing) if attempt.solved else None
    if not own:
        return Explained((), best.line, best.sums, best.themes)
    if len(own.line) > len(best.line):
        return Explained(own.sums, best.line, best.sums, best.themes)
    themes = best.themes if own.sums == best.sums else ideas.themes_of(attempt.puzzle, own)
    return Explained(own.sums, own.line, own.sums, themes)
