"""Draws the chart of a player's rating over their rated games."""

from collections.abc import Sequence

import numpy as np

from bot.render import canvas, shapes
from bot.render.canvas import GOLD, GREY, SMOOTHING

_WIDTH, _HEIGHT = 560, 260
_TOP, _BOTTOM, _LEFT, _RIGHT = 30, 200, 92, 450


def picture(ratings: Sequence[float]) -> bytes:
    """Draw two or more ratings, oldest first, as a line chart in PNG. The bottom axis counts games."""
    pixels = canvas.blank(_WIDTH, _HEIGHT)
    # The axis runs between whole hundreds, just outside the ratings.
    low = (min(ratings) - 1) // 100 * 100
    high = (max(ratings) // 100 + 1) * 100
    for value in (low, (low + high) / 2, high):
        y = round(np.interp(value, (low, high), (_BOTTOM, _TOP)))
        canvas.cover(pixels[y : y + 1, _LEFT:_RIGHT], GREY, 5)
        canvas.write(pixels, str(round(value)), _LEFT - 10, y, 28, GREY, align=1)
    xs = np.linspace(_LEFT, _RIGHT, len(ratings))
    ys = np.interp(ratings, (low, high), (_BOTTOM, _TOP))
    points = (np.column_stack([xs, ys]) * SMOOTHING).ravel().tolist()
    line = canvas.smooth(_WIDTH, _HEIGHT, lambda draw: draw.line(points, 255, 4 * SMOOTHING, joint="curve"))
    canvas.stamp(pixels, line, 0, 0, GOLD)
    canvas.stamp(pixels, shapes.dot(14), _RIGHT - 7, round(ys[-1]) - 7, GOLD)
    canvas.write(pixels, str(round(ratings[-1])), _RIGHT + 14, round(ys[-1]), 34, GOLD, align=0)
    canvas.write(pixels, "0", _LEFT, _BOTTOM + 32, 28, GREY)
    canvas.write(pixels, str(len(ratings) - 1), _RIGHT, _BOTTOM + 32, 28, GREY)
    return canvas.png(pixels)
