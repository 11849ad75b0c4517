"""Draws the map: a puzzle's positions as a lattice, on which each move is a straight line to the edge.

With two jugs, or three closed, two levels fix a position. They are measured along axes at 60°, as in Tweedie's billiard
table, so that filling, emptying and pouring each run along one of the lattice's three directions.
"""

from collections.abc import Iterable, Sequence
from io import BytesIO
from itertools import accumulate, pairwise
from math import ceil, sqrt

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image, ImageDraw

from bot.render import canvas
from puzzles.attempt import Attempt
from puzzles.likeness import scaled_down
from puzzles.rules import LETTERS, Levels, Move, Puzzle
from puzzles.search.feasibility import unit_of
from puzzles.search.positions import Positions
from puzzles.teaching.review import Slip

Points = NDArray[np.float64]

_WIDTH, _LOWEST, _TALLEST, _MARGIN = 640, 130, 240, 56
_SMOOTHING = 2  # the map is drawn this many times larger and then shrunk
_SIN_60 = sqrt(3 / 4)
_BACKDROP, _CLOTH, _GRID, _EDGE = "#182233", "#1f2e48", "#384b6b", "#9db0cc"
_OWN, _SHORTEST, _SLIP, _GOAL, _START = "#2f9bf5", "#ffcb45", "#ff4d5e", "#4fe39a", "#f2f6fc"
_LINE_GAP, _LABEL_SIZE, _SLIP_WIDTH = 9, 27, 9


def exists(puzzle: Puzzle) -> bool:
    """Return whether a puzzle can be drawn as a map, which takes two jugs, or three if it is closed."""
    return len(puzzle.capacities) == (3 if puzzle.closed else 2)


class _Lattice:
    """The geometry of a puzzle's map, which turns jugs' levels into points on the picture.

    The smallest jug's level is measured up the picture, and the next jug's across it. A third jug holds the rest of the
    water.
    """

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.unit = unit_of(puzzle)
        sizes = puzzle.capacities
        self.up, self.across, *third = sorted(range(len(sizes)), key=sizes.__getitem__)

        # The least and the most that the two measured jugs can hold together.
        water = sum(puzzle.start)
        self.held = (water - sizes[third[0]], water) if third else (0, sum(sizes))
        least, most = self.held
        self.rows = range(max(0, least - sizes[self.across]), min(sizes[self.up], most) + 1, self.unit)

        # The edge turns at the end rows, and where the jug across is empty or full with the total at a limit.
        turns = {self.rows[0], self.rows[-1], *(held - side for held in self.held for side in (0, sizes[self.across]))}
        corner_rows = sorted(up for up in turns if up in self.rows)
        left_corners = [(up, self.row(up)[0]) for up in corner_rows]
        right_corners = [(up, self.row(up)[-1]) for up in reversed(corner_rows)]
        self.edge = left_corners + right_corners

        # A step is the pixels that one litre takes: `step` across the picture, and `row_step` up it.
        xs = [across + up / 2 for up, across in self.edge]
        run = max(max(xs) - min(xs), self.unit)
        rise = max(self.rows[-1] - self.rows[0], self.unit)
        self.step = min((_WIDTH - 2 * _MARGIN) / run, _TALLEST / rise / _SIN_60)
        self.row_step = max(self.step * _SIN_60, _LOWEST / rise)  # a thin lattice is stretched
        self._left = _WIDTH / 2 - self.step * (min(xs) + max(xs)) / 2
        self.height = round(rise * self.row_step) + 2 * _MARGIN

    def row(self, up: int) -> range:
        """Return the levels that the jug measured across can have while the jug measured upwards holds `up`."""
        least, most = self.held
        return range(max(0, least - up), min(self.puzzle.capacities[self.across], most - up) + 1, self.unit)

    def points(self, pairs: ArrayLike) -> Points:
        """Convert (up, across) pairs of levels to (x, y) points on the enlarged picture."""
        up, across = np.array(pairs, float).reshape(-1, 2).T
        x = self._left + self.step * (across + up / 2)
        y = _MARGIN + self.row_step * (self.rows[-1] - up)
        return np.column_stack([x * _SMOOTHING, y * _SMOOTHING])

    def point(self, up: int, across: int) -> Points:
        return self.points([(up, across)]).ravel()

    def trail(self, positions: ArrayLike) -> Points:
        """Convert positions, each with every jug's level, to (x, y) points on the enlarged picture."""
        return self.points(np.array(positions)[:, [self.up, self.across]])

    def goals(self) -> Points:
        """Return the points on the map's edge, where every move ends, that meet the goal.

        Of several that would overlap, only one is kept.
        """
        levels = Positions(scaled_down(self.puzzle, self.unit)).all_levels() * self.unit
        points = self.trail(levels.T[self.puzzle.goal.met(list(levels))])
        _cells, first_in_each_cell = np.unique(points // 24, axis=0, return_index=True)
        return points[first_in_each_cell]

    def spacing(self, gap: float, step: float) -> int:
        """Return how many litres apart lines or labels must be to stand `gap` pixels apart.

        One litre takes `step` pixels.
        """
        return self.unit * ceil(gap / step / self.unit)


def picture(attempt: Attempt, shortest: Sequence[Move], slip: Slip | None = None) -> bytes:
    """Draw the moves that stand in blue, with the first slip in red, and a shortest way in gold.

    Each way has a map of its own, one above the other, since two long ways on one map hide each other.
    """
    puzzle = attempt.puzzle
    lattice = _Lattice(puzzle)
    own = _empty_map(lattice)
    best = own.copy()
    _draw_way(own, lattice, attempt.trail, _OWN)
    _draw_way(best, lattice, accumulate(shortest, puzzle.after, initial=puzzle.start), _SHORTEST)
    if slip:
        ends = lattice.trail([slip.before, puzzle.after(slip.before, slip.move)])
        _draw_move(ImageDraw.Draw(own), ends, _SLIP_WIDTH, _SLIP)

    both = Image.new("RGB", (_WIDTH, 2 * lattice.height))
    for place, image in enumerate([own, best]):
        _mark_start_and_goals(ImageDraw.Draw(image), lattice)
        both.paste(image.reduce(_SMOOTHING), (0, place * lattice.height))
    return _png(both)


def two_ways(puzzle: Puzzle, longer: Sequence[Move], shortest: Sequence[Move]) -> bytes:
    """Draw two solutions on one map, the longer in blue and the shortest in gold. They must not share a move."""
    lattice = _Lattice(puzzle)
    image = _empty_map(lattice)
    for moves, colour in ((longer, _OWN), (shortest, _SHORTEST)):
        _draw_way(image, lattice, accumulate(moves, puzzle.after, initial=puzzle.start), colour)
    _mark_start_and_goals(ImageDraw.Draw(image), lattice)
    return _png(image.reduce(_SMOOTHING))


def _png(image: Image.Image) -> bytes:
    file = BytesIO()
    image.save(file, "png", compress_level=1)
    return file.getvalue()


def _empty_map(lattice: _Lattice) -> Image.Image:
    """Draw the grid of a puzzle's positions, with its edge and axis labels, but no moves."""
    image = Image.new("RGB", (_WIDTH * _SMOOTHING, lattice.height * _SMOOTHING), _BACKDROP)
    draw = ImageDraw.Draw(image)
    outline = lattice.points(lattice.edge).ravel().tolist()
    cloth = Image.new("RGB", image.size, _CLOTH)
    inside = Image.new("1", image.size)
    _draw_grid(ImageDraw.Draw(cloth), lattice)
    ImageDraw.Draw(inside).polygon(outline, 1)
    image.paste(cloth, mask=inside)
    draw.line([*outline, *outline[:4]], _EDGE, 3 * _SMOOTHING, joint="curve")
    _label_axes(draw, lattice)
    return image


def _draw_way(image: Image.Image, lattice: _Lattice, positions: Iterable[Levels], colour: str) -> None:
    """Draw the moves through a series of positions on a map, in one colour."""
    draw = ImageDraw.Draw(image)
    width = min(6, max(3, round(lattice.step * lattice.unit / 8)))
    for move in set(pairwise(positions)):
        _draw_move(draw, lattice.trail(move), width, colour)


def _mark_start_and_goals(draw: ImageDraw.ImageDraw, lattice: _Lattice) -> None:
    _draw_dots(draw, lattice.trail([lattice.puzzle.start]), 12, _START)
    goals = lattice.goals()
    for radius, colour in ((17, _GOAL), (12.5, _BACKDROP), (7, _GOAL)):
        _draw_dots(draw, goals, radius, colour)


def _draw_grid(draw: ImageDraw.ImageDraw, lattice: _Lattice) -> None:
    """Draw a map's grid: the lines along which one measured jug's level, or the total of both, stays the same."""
    low, high = lattice.rows[0], lattice.rows[-1]
    left = min(across for _up, across in lattice.edge)
    right = max(across for _up, across in lattice.edge)
    ends = [[(up, left), (up, right)] for up in range(low, high + 1, lattice.spacing(_LINE_GAP, lattice.row_step))]
    for across in range(left, right + high - low + 1, lattice.spacing(_LINE_GAP, lattice.step)):
        ends += [[(low, across), (high, across)], [(low, across), (high, across - high + low)]]
    for line in ends:
        draw.line(lattice.points(line).ravel().tolist(), _GRID, 3)


def _label_axes(draw: ImageDraw.ImageDraw, lattice: _Lattice) -> None:
    """Write the levels along a map's two axes, and the letter of the jug that each axis measures.

    One axis is the left edge. The other is the bottom row or the top row, whichever is longer.
    """
    rows = lattice.rows
    away = 30 * _SMOOTHING  # about how far a label stands from the edge

    for up in range(rows[0], rows[-1] + 1, lattice.spacing(_LABEL_SIZE, lattice.row_step)):
        row_start = lattice.point(up, lattice.row(up)[0])
        _write(draw, row_start - (away * 0.8, 0), str(up), _EDGE, "rm")

    up = max(rows[0], rows[-1], key=lambda level: len(lattice.row(level)))
    row = lattice.row(up)
    outwards = np.array([0, away if up == rows[0] else -away]) * 1.1
    label_width = 16 * len(str(row[-1])) + 12
    for across in range(row[0], row[-1] + 1, lattice.spacing(label_width, lattice.step)):
        _write(draw, lattice.point(up, across) + outwards, str(across), _EDGE)

    row_end = lattice.point(up, row[-1])
    _write(draw, row_end + outwards + (away * 1.2, 0), LETTERS[lattice.across], _START)
    top_left = lattice.point(rows[-1], lattice.row(rows[-1])[0])
    _write(draw, top_left - away * 1.1, LETTERS[lattice.up], _START)


def _draw_move(draw: ImageDraw.ImageDraw, ends: Points, width: int, colour: str) -> None:
    """Draw one move as a line between two points, with an arrowhead if there is room."""
    draw.line(ends.ravel().tolist(), colour, width * _SMOOTHING)
    _draw_dots(draw, ends, width / 2 + 2, colour)
    length = np.hypot(*(ends[1] - ends[0]))
    if length > 56 * _SMOOTHING:
        ahead = (ends[1] - ends[0]) / length * (5 + width) * _SMOOTHING
        middle = ends[0] * 0.42 + ends[1] * 0.58
        aside = ahead[::-1] * (0.8, -0.8)
        draw.polygon(np.ravel([middle + ahead, middle - ahead + aside, middle - ahead - aside]).tolist(), colour)


def _draw_dots(draw: ImageDraw.ImageDraw, points: Points, radius: float, colour: str) -> None:
    for point in points.tolist():
        draw.circle(point, radius * _SMOOTHING, colour)


def _write(draw: ImageDraw.ImageDraw, point: Points, text: str, colour: str, anchor: str = "mm") -> None:
    draw.text(tuple(point), text, colour, canvas.font(_LABEL_SIZE * _SMOOTHING), anchor)
