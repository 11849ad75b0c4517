"""A player's rating over their rated games, and their mean score in each tier."""

from collections.abc import Sequence

import numpy as np

from bot.render import canvas, shapes
from bot.render.canvas import GOLD, GREY, SMOOTHING, WATER, WHITE, Pixels

_WIDTH, _HEIGHT = 640, 300
_TOP, _BOTTOM = 50, 246
_LINE_LEFT, _LINE_RIGHT, _BARS_LEFT, _BAR_PITCH, _BAR_WIDTH = 78, 350, 392, 60, 44


def picture(ratings: Sequence[float], tier_scores: Sequence[float | None]) -> bytes:
    """`ratings` starts with the newcomer's rating. Tiers are marked with one to four dots."""
    pixels = canvas.blank(_WIDTH, _HEIGHT)
    _draw_ratings(pixels, ratings)
    for place, score in enumerate(tier_scores):
        left = _BARS_LEFT + place * _BAR_PITCH
        top = _BOTTOM - round((_BOTTOM - _TOP) * (score or 0) / 100)
        pixels[_TOP:top, left : left + _BAR_WIDTH] = canvas.GLASS
        pixels[top:_BOTTOM, left : left + _BAR_WIDTH] = WATER
        canvas.write(pixels, "-" if score is None else str(round(score)), left + _BAR_WIDTH // 2, 28, 26, WHITE)
        for dot in range(place + 1):
            canvas.stamp(pixels, shapes.dot(10), left + _BAR_WIDTH // 2 - 6 * place - 5 + 12 * dot, _BOTTOM + 20, GREY)
    return canvas.png(pixels)


def _draw_ratings(pixels: Pixels, ratings: Sequence[float]) -> None:
    low, high = (min(ratings) - 1) // 100 * 100, (max(ratings) // 100 + 1) * 100
    for value in (low, (low + high) / 2, high):
        y = round(np.interp(value, (low, high), (_BOTTOM, _TOP)))
        canvas.rule(pixels[y : y + 1, _LINE_LEFT:_LINE_RIGHT], GREY, 5)
        canvas.write(pixels, str(round(value)), _LINE_LEFT - 8, y, 22, GREY, align=1)
    xs = np.linspace(_LINE_LEFT, _LINE_RIGHT, len(ratings))
    ys = np.interp(ratings, (low, high), (_BOTTOM, _TOP))
    points = (np.column_stack([xs, ys]) * SMOOTHING).ravel().tolist()
    line = canvas.smooth(_BARS_LEFT, _HEIGHT, lambda draw: draw.line(points, 255, 4 * SMOOTHING, joint="curve"))
    canvas.stamp(pixels, line, 0, 0, GOLD)
    canvas.stamp(pixels, shapes.dot(14), round(xs[-1]) - 7, round(ys[-1]) - 7, GOLD)
    canvas.write(pixels, str(round(ratings[-1])), _LINE_RIGHT, round(ys[-1]) - 24, 26, GOLD, align=1)
    canvas.write(pixels, "0", _LINE_LEFT, _BOTTOM + 25, 22, GREY, align=0)
    canvas.write(pixels, str(len(ratings) - 1), _LINE_RIGHT, _BOTTOM + 25, 22, GREY, align=1)
