"""Draws animated replays: a player's game above a shortest solution, or one line of moves alone."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from math import ceil
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw

from bot.render import canvas, gif, shapes
from bot.render.canvas import GOLD, GREEN, GREY, WHITE, Pixels
from bot.render.shelf import CAPTION, Shelf, headroom
from puzzles.attempt import Attempt
from puzzles.rules import LETTERS, Levels, Move, Puzzle

_MOST_FRAMES, _FRAMES_PER_STEP = 240, 8
_POUR_MS, _REST_MS, _END_MS = 70, 450, 2500
_CAPTION_SIZE = 40  # a phone shows the picture at about half its size
_WIDTH, _HEIGHT_ALONE, _HEIGHT_STACKED = 560, 260, 190  # of a pane


class _Step(NamedTuple):
    """One move of a replay, with the jugs' levels before and after it."""

    move: Move
    number: int  # counted from 1
    before: Levels
    after: Levels


class _Line(NamedTuple):
    """The moves that one pane of a replay plays, with the icon and ink of its caption."""

    steps: list[_Step]
    icon: Pixels
    ink: int


def _steps(puzzle: Puzzle, moves: Sequence[Move]) -> list[_Step]:
    """Play moves from the puzzle's start, and return each with the levels before and after it."""
    trail = list(accumulate(moves, puzzle.after, initial=puzzle.start))
    return [_Step(move, number, trail[number - 1], trail[number]) for number, move in enumerate(moves, 1)]


def _stream(shelf: Shelf, move: Move, levels: list[float]) -> list[tuple[float, float]]:
    """Return the points along the stream of water in a move: straight down from the tap, or in an arc from a jug."""
    source, target = move
    if target is None:  # the water falls on the floor, just left of its jug
        assert source is not None
        spot = shelf.spots[source]
        end_x, end_y = spot.left - 16, spot.floor
    else:
        spot = shelf.spots[target]
        end_x, end_y = spot.middle, spot.y_of(levels[target])
    if source is None:
        tap_y = CAPTION if shelf.puzzle.tap is None else spot.rim - 22
        return [(end_x, tap_y), (end_x, end_y)]

    # The arc is a Bézier curve that clears the rim of every jug on the way.
    giver = shelf.spots[source]
    start_x = giver.left + (giver.width - 8 if end_x > giver.left else 4)
    rims_passed = [other.rim for other in shelf.spots if min(start_x, end_x) < other.middle < max(start_x, end_x)]
    peak = min(giver.rim, spot.rim, *rims_passed) - 24
    along = np.linspace(0, 1, 17)[:, None]
    corners = np.array([(start_x, giver.rim + 4), (start_x, peak), (end_x, peak), (end_x, spot.rim)])
    weights = ((1 - along) ** 3, 3 * along * (1 - along) ** 2, 3 * along**2 * (1 - along), along**3)
    arc = sum(weight * corner for weight, corner in zip(weights, corners, strict=True))
    points = [(x, y) for x, y in np.asarray(arc).tolist()]
    return [*points, (end_x, end_y)]


def _move_signs(move: Move) -> list[Pixels]:
    """Return three signs that show a move without words: a tap or a jug's letter, an arrow, and a letter or a drain."""
    source, target = move
    return [
        shapes.tap() if source is None else canvas.lettering(LETTERS[source], _CAPTION_SIZE),
        shapes.arrow(),
        shapes.drain() if target is None else canvas.lettering(LETTERS[target], _CAPTION_SIZE),
    ]


def _draw_caption(pixels: Pixels, line: _Line, step: _Step | None, solved: bool) -> None:
    """Draw a pane's caption: its icon and count of moves on the left, and the current move on the right."""

    def place(signs: list[Pixels], left: int, ink: int) -> None:
        for sign in signs:
            canvas.stamp(pixels, sign, left, 4 + (CAPTION - sign.shape[0]) // 2, ink)
            left += sign.shape[1] + 10

    count = f"{step.number if step else 0}/{len(line.steps)}"
    status = [line.icon, canvas.lettering(count, _CAPTION_SIZE)]
    if solved:
        status.append(shapes.tick())
    place(status, 14, GREEN if solved else line.ink)
    if step:
        signs = _move_signs(step.move)
        width = sum(sign.shape[1] + 10 for sign in signs)
        place(signs, pixels.shape[1] - width - 6, line.ink)


def _pane(shelf: Shelf, line: _Line, number: int, progress: float) -> Pixels:
    """Draw the jugs partway through step `number`, counted from 1, where `progress` runs from 0 to 1.

    Step 0 is the start. A line that has already ended rests on its last position.
    """
    if number > len(line.steps):
        number = len(line.steps)
        progress = 1
    step = line.steps[number - 1] if number else None
    before = step.before if step else shelf.puzzle.start
    after = step.after if step else shelf.puzzle.start
    levels = [start + (end - start) * progress for start, end in zip(before, after, strict=True)]
    pixels = shelf.filled(levels)
    if step and progress < 1:
        mask = Image.new("1", pixels.shape[::-1])
        ImageDraw.Draw(mask).line(_stream(shelf, step.move, levels), 1, 8, joint="curve")
        canvas.flood(pixels, np.asarray(mask), canvas.FOAM)
    solved = progress == 1 and bool(shelf.puzzle.goal.met(after))
    _draw_caption(pixels, line, step, solved)
    return pixels


def _moments(longest: int) -> Iterator[tuple[int, float, int]]:
    """Yield (step number, progress, milliseconds) for each frame of a replay that is `longest` moves long.

    A long game plays faster, and a very long one skips steps.
    """
    frames = max(2, min(_FRAMES_PER_STEP, _MOST_FRAMES // max(longest, 1)))
    stride = max(1, ceil(frames * longest / _MOST_FRAMES))
    rest = _REST_MS * frames // _FRAMES_PER_STEP
    yield 0, 1, 2 * _REST_MS
    for number in reversed(range(longest, 0, -stride)):  # counted from the end, so that the last step is always shown
        for frame in range(1, frames):
            yield number, frame / frames, _POUR_MS
        yield number, 1, _END_MS if number == longest else rest


def _animate(puzzle: Puzzle, lines: list[_Line], height: int, slowness: int = 1) -> bytes:
    """Make a GIF that plays lines of moves at the same time, in panes one above another, each about `height` high."""
    shelf = Shelf(puzzle, _WIDTH, height + headroom(puzzle) // 2)

    def frame(number: int, progress: float) -> Pixels:
        panes = [_pane(shelf, line, number, progress) for line in lines]
        for lower in panes[1:]:
            canvas.cover(lower[:2], GREY, 6)
        return np.vstack(panes)

    moments = _moments(max(len(line.steps) for line in lines))
    return gif.encode((frame(number, progress), slowness * milliseconds) for number, progress, milliseconds in moments)


def comparison(attempt: Attempt, best: Sequence[Move]) -> bytes:
    """Make a GIF that plays the player's moves, without those taken back, above the shortest solution `best`."""
    puzzle = attempt.puzzle
    own = _Line(_steps(puzzle, attempt.standing), shapes.person(), WHITE)
    shortest = _Line(_steps(puzzle, best), shapes.star(), GOLD)
    return _animate(puzzle, [own, shortest], _HEIGHT_STACKED)


def demonstration(puzzle: Puzzle, moves: Sequence[Move]) -> bytes:
    """Make a GIF that plays one line of moves at half speed, for someone who is learning it."""
    return _animate(puzzle, [_Line(_steps(puzzle, moves), shapes.star(), GOLD)], _HEIGHT_ALONE, slowness=2)
