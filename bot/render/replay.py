"""An animation of the player's moves beside a shortest solution."""

import io
from collections.abc import Iterator
from math import ceil

import numpy as np
from PIL import Image, ImageDraw

from bot.render import canvas, shapes
from bot.render.canvas import Pixels
from bot.render.shelf import FLOOR, Shelf
from puzzles.attempt import Played
from puzzles.rules import Puzzle

_MOST_FRAMES, _FRAMES_PER_MOVE = 240, 8
_POUR_MS, _REST_MS, _END_MS = 70, 450, 2500
_HEADER = 50


def _stream(shelf: Shelf, played: Played, levels: list[float]) -> list[tuple[float, float]]:
    """The path of the falling water: down from the tap, or in an arc from the source's rim."""
    source, target = played.move
    if target is None:
        spot = shelf.spots[source or 0]
        end_x, end_y, clear = spot.left - 16, FLOOR, spot.rim
    else:
        spot = shelf.spots[target]
        end_x, end_y, clear = spot.middle, spot.y_of(levels[target]), spot.rim
    if source is None:
        return [(end_x, _HEADER), (end_x, end_y)]
    giver = shelf.spots[source]
    start_x = giver.left + (giver.width - 8 if end_x > giver.left else 4)
    passed = [other.rim for other in shelf.spots if min(start_x, end_x) < other.middle < max(start_x, end_x)]
    peak = min(giver.rim, clear, *passed) - 24
    bend = np.linspace(0, 1, 17)[:, None]
    corners = np.array([(start_x, giver.rim + 4), (start_x, peak), (end_x, peak), (end_x, clear)])
    weights = ((1 - bend) ** 3, 3 * bend * (1 - bend) ** 2, 3 * bend**2 * (1 - bend), bend**3)
    arc = sum(weight * corner for weight, corner in zip(weights, corners, strict=True))
    return [*((x, y) for x, y in np.asarray(arc).tolist()), (end_x, end_y)]


def _pane(shelf: Shelf, line: list[Played], number: int, progress: float, best: bool) -> Pixels:
    """The jugs during move `number`, counted from 1; a line that has ended rests on its last position."""
    if number > len(line):
        number, progress = len(line), 1
    played = line[number - 1] if number else None
    before, after = (played.before, played.after) if played else (shelf.puzzle.start,) * 2
    levels = [start + (end - start) * progress for start, end in zip(before, after, strict=True)]
    pixels = shelf.filled(levels)
    if played and progress < 1:
        mask = Image.new("1", pixels.shape[::-1])
        ImageDraw.Draw(mask).line(_stream(shelf, played, levels), 1, 8, joint="curve")
        canvas.flood(pixels, np.asarray(mask), canvas.FOAM)
    icon, ink = (shapes.star(), canvas.GOLD) if best else (shapes.person(), canvas.WHITE)
    canvas.stamp(pixels, icon, 14, 8, ink)
    canvas.write(pixels, f"{number}/{len(line)}  {played.move if played else ''}", 54, 25, 26, ink, align=0)
    return pixels


def _moments(longest: int) -> Iterator[tuple[int, float, int]]:
    """(move number, progress, milliseconds). A long game plays faster, and a very long one skips moves."""
    frames = max(2, min(_FRAMES_PER_MOVE, _MOST_FRAMES // longest))
    yield 0, 1, 2 * _REST_MS
    for number in reversed(range(longest, 0, -ceil(frames * longest / _MOST_FRAMES))):
        yield from ((number, frame / frames, _POUR_MS) for frame in range(1, frames))
        yield number, 1, _END_MS if number == longest else _REST_MS * frames // _FRAMES_PER_MOVE


def animation(puzzle: Puzzle, played: list[Played], best: list[Played]) -> bytes:
    side_by_side = len(puzzle.capacities) <= 3
    shelf = Shelf(puzzle, 110 * len(puzzle.capacities) + 60 if len(puzzle.capacities) > 2 else 320)
    frames, durations = [], []
    for number, progress, milliseconds in _moments(max(len(played), len(best))):
        first, second = _pane(shelf, played, number, progress, False), _pane(shelf, best, number, progress, True)
        canvas.rule(second[:, :2] if side_by_side else second[:2], canvas.GREY, 6)
        frames.append(canvas.as_image(np.concatenate([first, second], axis=int(side_by_side))))
        durations.append(milliseconds)
    file = io.BytesIO()
    frames[0].save(file, "GIF", save_all=True, append_images=frames[1:], duration=durations, loop=0, optimize=False)
    return file.getvalue()
