"""Draws the picture of the jugs that a game's board shows."""

from collections.abc import Iterable
from functools import lru_cache

from bot.render import canvas
from bot.render.shelf import Shelf, headroom
from puzzles.rules import Levels, Puzzle

WIDTH, HEIGHT = 560, 200  # low, so that a phone has room for the goal and a hint above it
_ROOM_FOR_A_FLAG = 12  # above the tallest jug, where a goal or milestone may be at the brim


@lru_cache(maxsize=128)
def _shelf(puzzle: Puzzle) -> Shelf:
    """Return a puzzle's empty jugs at the board's size. They are cached, so that a move draws only the water."""
    return Shelf(puzzle, WIDTH, HEIGHT + headroom(puzzle) // 2, caption=_ROOM_FOR_A_FLAG)


def picture(puzzle: Puzzle, levels: Levels, milestone: Iterable[tuple[int, int]] = ()) -> bytes:
    """Draw a puzzle's jugs at these levels as a PNG, with a flag at each (jug, amount) of a hint's `milestone`."""
    shelf = _shelf(puzzle)
    pixels = shelf.filled(levels)
    for jug, amount in milestone:
        shelf.mark_milestone(pixels, jug, amount)
    return canvas.png(pixels)
