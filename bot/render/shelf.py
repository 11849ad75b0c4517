"""A puzzle's jugs side by side and to scale. All but the water is drawn once."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from bot.render import canvas, shapes
from bot.render.canvas import GOLD, GREEN, GREY, WHITE, Pixels
from bot.render.shapes import LIP, NECK, WALL
from puzzles.rules import LETTERS, InAnyJug, PerJug, Puzzle

HEIGHT, FLOOR = 300, 244
_DEEPEST, _SHALLOWEST = 168, 10
_FOAM_DEPTH = 4
_MARK = WHITE + 7


class Spot(NamedTuple):
    left: int
    width: int
    depth: int
    capacity: int
    inside: Pixels  # one step between surfaces inside the jug, 0 outside

    @property
    def middle(self) -> int:
        return self.left + self.width // 2

    @property
    def rim(self) -> int:
        return FLOOR - WALL - self.depth - NECK

    def y_of(self, level: float) -> int:
        """Never quite at the bottom unless empty, nor at the top unless full."""
        rise = round(self.depth * level / self.capacity)
        return FLOOR - WALL - (min(max(rise, 2), self.depth - 1) if 0 < level < self.capacity else rise)


def goal_levels(puzzle: Puzzle) -> Sequence[int | None]:
    """Where each jug's goal line goes; a total has none."""
    goal = puzzle.goal
    if isinstance(goal, InAnyJug):
        return [goal.amount if goal.amount <= capacity else None for capacity in puzzle.capacities]
    return goal.wanted if isinstance(goal, PerJug) else [None] * len(puzzle.capacities)


class Shelf:
    def __init__(self, puzzle: Puzzle, width: int) -> None:
        self.puzzle = puzzle
        count, largest = len(puzzle.capacities), max(puzzle.capacities)
        column = min(220, (width - 16) // count)
        # Where a one-line label would be small or run into the next, the letter goes above the numbers.
        self._label_size = canvas.size_to_fit(f"A {largest}/{largest}", column - 26, 34)
        self._stacked = self._label_size < 27
        if self._stacked:
            self._label_size = canvas.size_to_fit(f"{largest}/{largest}", column - 10, 25)
        self._empty = canvas.blank(width, HEIGHT)
        canvas.rule(self._empty[FLOOR : FLOOR + 3, 12:-12], GREY, 5)
        self.spots = []
        for jug, (capacity, goal) in enumerate(zip(puzzle.capacities, goal_levels(puzzle), strict=True)):
            body, depth = column * 9 // 16, max(_SHALLOWEST, round(_DEEPEST * capacity / largest))
            glass, inside = shapes.jug(body, depth)
            spot = Spot((width - column * count + column - body) // 2 + column * jug, body, depth, capacity, inside)
            self._area(self._empty, spot)[:] |= glass
            self._draw_marks(spot)
            if goal is not None:
                self._draw_goal(spot, goal)
            self.spots.append(spot)

    @staticmethod
    def _area(pixels: Pixels, spot: Spot) -> Pixels:
        return pixels[spot.rim : FLOOR, spot.left - LIP : spot.left - LIP + spot.inside.shape[1]]

    def _draw_marks(self, spot: Spot) -> None:
        steps = (base * 10**power for power in range(7) for base in (1, 5))
        step = next(step for step in steps if spot.depth * step >= 5 * spot.capacity)
        rows = np.array([spot.y_of(level) for level in range(step, spot.capacity + 1, step)], int)[:, None] + (0, 1)
        left = spot.left + WALL
        self._empty[rows, left : left + spot.width // 9] |= _MARK
        self._empty[rows[4::5], left : left + spot.width // 5] |= _MARK

    def _draw_goal(self, spot: Spot, level: int) -> None:
        y, size = spot.y_of(level), canvas.size_to_fit(str(level), spot.width * 2 // 3, 26)
        canvas.stamp(self._empty, shapes.dashes(spot.width - 2 * WALL - 2), spot.left + WALL + 2, y - 2, GOLD)
        canvas.write(self._empty, str(level), spot.left + spot.width - WALL - 5, y - size // 2 - 4, size, GOLD, align=1)

    def filled(self, levels: Sequence[float]) -> Pixels:
        pixels = self._empty.copy()
        for letter, spot, level in zip(LETTERS, self.spots, levels, strict=False):
            if level:
                area, top = self._area(pixels, spot), spot.y_of(level) - spot.rim
                # Glass, water and foam are evenly spaced in the palette, so one more step turns each into the next.
                area[top:] += spot.inside[top:]
                area[top : top + _FOAM_DEPTH] += spot.inside[top : top + _FOAM_DEPTH]
            label = f"{round(level)}/{spot.capacity}"
            if self._stacked:
                canvas.write(pixels, letter, spot.middle, FLOOR + 17, 25, WHITE)
                canvas.write(pixels, label, spot.middle, FLOOR + 41, self._label_size, WHITE)
            else:
                canvas.write(pixels, f"{letter} {label}", spot.middle, FLOOR + 28, self._label_size, WHITE)
        if self.puzzle.goal.met(levels):
            for spot, level, goal in zip(self.spots, levels, goal_levels(self.puzzle), strict=True):
                if goal == level:
                    area = pixels[:FLOOR, spot.left : spot.left + spot.width]
                    area[area & GREEN == GOLD] += GREEN - GOLD
        return pixels
