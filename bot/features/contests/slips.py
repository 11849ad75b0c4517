"""This module writes an attempt's first slip as the text that results store, and reads that text back."""

import re

from bot.game.engine.rulebook import Context
from puzzles.attempt import Attempt
from puzzles.rules import MOVES_BY_NAME, Move
from puzzles.teaching import review

_SLIP = re.compile(r"move (\d+): (.+?) \(")


def first_slip(ctx: Context, attempt: Attempt) -> str:
    """Return an attempt's first slip in words, such as `move 1: fill A (better: fill B)`, or "" if it has none."""
    slip = ctx.tables.study(review.first_slip, attempt)
    return f"move {slip.number}: {slip.move} (better: {slip.better})" if slip else ""


def read_slip(worded: str) -> tuple[int, Move]:
    """Return the move's number and the move itself, from a slip as `first_slip` words it."""
    match = _SLIP.match(worded)
    assert match
    return int(match[1]), MOVES_BY_NAME[match[2]]
