"""Draws a puzzle's jugs side by side and to scale, with the signs of its twists."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from bot.render import canvas, shapes
from bot.render.canvas import GOLD, GREEN, GREY, WHITE, Pixels
from bot.render.shapes import LIP, NECK, WALL
from puzzles.rules import LETTERS, InAnyJug, PerJug, Puzzle

CAPTION = 50  # the height that is left free at the top
_LABEL_ROOM, _SHALLOWEST = 56, 10
_TAP_ROOM, _RING_ROOM, _FUNNEL_ROOM = 44, 42, 20
_FOAM_DEPTH = 4
_MARK = WHITE + 7  # the ink of the measuring marks: white at half strength


class Spot(NamedTuple):
    """The place and size of one jug in the picture. All but `capacity` are in pixels."""

    left: int
    width: int
    depth: int
    capacity: int
    floor: int
    inside: Pixels  # a mask: 0 outside the jug, and inside it the step from one surface to the next

    @property
    def middle(self) -> int:
        """Return the x of the jug's centre."""
        return self.left + self.width // 2

    @property
    def rim(self) -> int:
        """Return the y of the jug's top."""
        return self.floor - WALL - self.depth - NECK

    def y_of(self, level: float) -> int:
        """Return the y of the water's surface when the jug holds `level`.

        It is at the very bottom only if the jug is empty, and at the very top only if it is full.
        """
        rise = round(self.depth * level / self.capacity)
        if 0 < level < self.capacity:
            rise = min(max(rise, 2), self.depth - 1)
        return self.floor - WALL - rise


def goal_levels(puzzle: Puzzle) -> Sequence[int | None]:
    """Return the level at which each jug's goal line is drawn, or None for a jug with no line.

    A goal that is a total has no lines.
    """
    goal = puzzle.goal
    if isinstance(goal, InAnyJug):
        return [goal.amount if goal.amount <= capacity else None for capacity in puzzle.capacities]
    return goal.wanted if isinstance(goal, PerJug) else [None] * len(puzzle.capacities)


def headroom(puzzle: Puzzle) -> int:
    """Return the pixels of height that a puzzle's tap, funnel and one-way loop need above its jugs."""
    room = 0
    if puzzle.tap is not None:
        room = _TAP_ROOM
    elif puzzle.tank is not None:
        room = _FUNNEL_ROOM
    if puzzle.one_way:
        room += _RING_ROOM
    return room


class Shelf:
    """A picture of a puzzle's empty jugs. It is drawn once, and then copied and filled for each position."""

    def __init__(self, puzzle: Puzzle, width: int, height: int, caption: int = CAPTION) -> None:
        self.puzzle = puzzle
        self.floor = height - _LABEL_ROOM
        self._caption = caption
        deepest = self.floor - WALL - NECK - caption - 12 - headroom(puzzle)
        count = len(puzzle.capacities)
        largest = max(puzzle.capacities)
        column = min(220, (width - 16) // count)
        # Where a one-line label would be small or run into the next, the letter goes above the numbers.
        self._label_size = canvas.size_to_fit(f"A {largest}/{largest}", column - 26, 34)
        self._stacked = self._label_size < 27
        if self._stacked:
            self._label_size = canvas.size_to_fit(f"{largest}/{largest}", column - 10, 25)
        self._empty = canvas.blank(width, height)
        canvas.cover(self._empty[self.floor : self.floor + 3, 12:-12], GREY, 5)
        self.spots = []
        for jug, (capacity, goal) in enumerate(zip(puzzle.capacities, goal_levels(puzzle), strict=True)):
            depth = max(_SHALLOWEST, round(deepest * capacity / largest))
            if jug == puzzle.tank:
                body_width = column * 11 // 16
                glass, inside = shapes.tank(body_width, depth)
            else:
                body_width = column * 9 // 16
                glass, inside = shapes.jug(body_width, depth)
            left = (width - column * count + column - body_width) // 2 + column * jug
            spot = Spot(left, body_width, depth, capacity, self.floor, inside)
            self._area(self._empty, spot)[:] |= glass
            self._draw_marks(spot)
            if goal is not None:
                self._draw_goal(spot, goal)
            self.spots.append(spot)
        self._draw_twists(column)

    @staticmethod
    def _area(pixels: Pixels, spot: Spot) -> Pixels:
        """Return the part of `pixels` that one jug covers, as a view that can be drawn on."""
        return pixels[spot.rim : spot.floor, spot.left - LIP : spot.left - LIP + spot.inside.shape[1]]

    def _draw_marks(self, spot: Spot) -> None:
        """Draw the measuring marks up a jug's left side, at least five pixels apart. Every fifth is longer."""
        steps = (base * 10**power for power in range(7) for base in (1, 5))
        step = next(step for step in steps if spot.depth * step >= 5 * spot.capacity)
        tops = np.array([spot.y_of(level) for level in range(step, spot.capacity + 1, step)], int)
        rows = tops[:, None] + (0, 1)  # each mark is two pixels thick
        left = spot.left + WALL
        self._empty[rows, left : left + spot.width // 9] |= _MARK
        self._empty[rows[4::5], left : left + spot.width // 5] |= _MARK

    def _draw_goal(self, spot: Spot, level: int) -> None:
        """Draw a dashed gold line across a jug at the goal's level, with the amount above it."""
        y = spot.y_of(level)
        size = canvas.size_to_fit(str(level), spot.width * 2 // 3, 26)
        canvas.stamp(self._empty, shapes.dashes(spot.width - 2 * WALL - 2), spot.left + WALL + 2, y - 2, GOLD)
        canvas.write(self._empty, str(level), spot.left + spot.width - WALL - 5, y - size // 2 - 4, size, GOLD, align=1)

    def _draw_twists(self, column: int) -> None:
        """Draw the tap, the tank's funnel and the one-way loop, if the puzzle has them. Jugs are `column` apart."""
        if self.puzzle.tap is not None:
            spot = self.spots[self.puzzle.tap]
            canvas.stamp(self._empty, shapes.tap(), spot.middle - 35, spot.rim - _TAP_ROOM - 3, WHITE)
        if self.puzzle.tank is not None:
            spot = self.spots[self.puzzle.tank]
            funnel = shapes.funnel()
            canvas.stamp(self._empty, funnel, spot.middle - funnel.shape[1] // 2, spot.rim - len(funnel), WHITE)
        if self.puzzle.one_way:
            ring = shapes.ring(len(self.spots), column)
            canvas.stamp(self._empty, ring, self.spots[0].middle - shapes.ICON, self._caption + 4, GREY)

    def mark_milestone(self, pixels: Pixels, jug: int, level: int) -> None:
        """Mark the level that a hint aims for in one jug, with a green flag, a short line and the amount."""
        spot = self.spots[jug]
        flag = shapes.flag()
        y = spot.y_of(level)
        size = canvas.size_to_fit(str(level), spot.width // 2, 26)
        canvas.cover(pixels[y - 2 : y + 2, spot.left - 10 : spot.left + spot.width * 3 // 5], GREEN)
        canvas.stamp(pixels, flag, max(0, spot.left - 7 - flag.shape[1]), y + 2 - len(flag), GREEN)
        left = spot.left + WALL + 2
        label = canvas.lettering(str(level), size)
        canvas.cover(pixels[y - size : y - 2, left : left + label.shape[1] + 12], GREEN, 0)  # erase lines behind it
        canvas.write(pixels, str(level), left + 6, y - size // 2 - 4, size, GREEN, align=0)

    def filled(self, levels: Sequence[float]) -> Pixels:
        """Return a new picture of the jugs holding these levels, each with its label.

        The goal's line turns green once the goal is met.
        """
        pixels = self._empty.copy()
        for letter, spot, level in zip(LETTERS, self.spots, levels, strict=False):
            if level:
                area = self._area(pixels, spot)
                top = spot.y_of(level) - spot.rim
                # Glass, water and foam are evenly spaced in the palette, so one more step turns each into the next.
                area[top:] += spot.inside[top:]
                area[top : top + _FOAM_DEPTH] += spot.inside[top : top + _FOAM_DEPTH]
            label = f"{round(level)}/{spot.capacity}"
            if self._stacked:
                canvas.write(pixels, letter, spot.middle, self.floor + 17, 25, WHITE)
                canvas.write(pixels, label, spot.middle, self.floor + 41, self._label_size, WHITE)
            else:
                canvas.write(pixels, f"{letter} {label}", spot.middle, self.floor + 28, self._label_size, WHITE)
        if self.puzzle.goal.met(levels):
            for spot, level, goal in zip(self.spots, levels, goal_levels(self.puzzle), strict=True):
                if goal == level:
                    area = pixels[: self.floor, spot.left : spot.left + spot.width]
                    area[area & canvas.INK_BITS == GOLD] += GREEN - GOLD
        return pixels
