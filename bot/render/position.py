"""The board's picture."""

from collections.abc import Iterable
from functools import lru_cache

from bot.render import canvas
from bot.render.shelf import Shelf, headroom
from puzzles.rules import Levels, Puzzle

WIDTH, HEIGHT = 560, 200  # low, so that a phone has room for the goal and a hint above it


@lru_cache(maxsize=128)
def _shelf(puzzle: Puzzle) -> Shelf:
    return Shelf(puzzle, WIDTH, HEIGHT + headroom(puzzle) // 2, caption=0)


def picture(puzzle: Puzzle, levels: Levels, milestone: Iterable[tuple[int, int]] = ()) -> bytes:
    shelf = _shelf(puzzle)
    pixels = shelf.filled(levels)
    for jug, amount in milestone:
        shelf.mark_milestone(pixels, jug, amount)
    return canvas.png(pixels)
