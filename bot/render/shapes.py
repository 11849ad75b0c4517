"""The few smooth shapes that pictures are composed from, each drawn once."""

from collections.abc import Callable
from functools import cache, lru_cache
from math import cos, pi, sin

import numpy as np
from PIL.ImageDraw import ImageDraw

from bot.render.canvas import GLASS, SMOOTHING, Pixels, smooth

WALL, NECK, LIP, HANDLE = 4, 10, 8, 20
ICON, SIGN = 32, 44


def _scaled(*values: float) -> list[float]:
    return [value * SMOOTHING for value in values]


def _sign(width: int, height: int) -> Callable[[Callable[[ImageDraw], None]], Callable[[], Pixels]]:
    """Turns a function that paints a shape into one that gives its pixels."""
    return lambda paint: cache(lambda: smooth(width, height, paint))


@lru_cache(maxsize=256)
def jug(width: int, depth: int) -> tuple[Pixels, Pixels]:
    """An empty jug that holds `depth` pixels of water, and its inside alone; the body starts `LIP` from the left."""
    height = NECK + depth + WALL
    left, right, radius = LIP, LIP + width, min(18, depth // 2 + 2, width // 4)

    def body(draw: ImageDraw, inset: float, colour: int) -> None:
        box = _scaled(left + inset, -height, right - inset, height - inset)
        draw.rounded_rectangle(box, max(0, radius - inset) * SMOOTHING, colour)

    def outline(draw: ImageDraw) -> None:
        if depth >= 34:
            reach = min(HANDLE, width // 4)
            box = _scaled(right - 16, NECK + 2, right + reach, NECK + min(62, depth - 6))
            draw.rounded_rectangle(box, 14 * SMOOTHING, outline=150, width=5 * SMOOTHING)
        body(draw, 0, 255)
        draw.polygon(_scaled(0, 0, left + 2, 0, left + 2, NECK + 3), 255)
        body(draw, WALL, 0)
        draw.polygon(_scaled(5, 0, left + WALL, 0, left + WALL, NECK - 1), 0)

    size = LIP + width + HANDLE, height
    inside = np.where(smooth(*size, lambda draw: body(draw, WALL / 2, 255)) > 7, GLASS, 0).astype(np.uint8)
    return inside | smooth(*size, outline), inside


@lru_cache(maxsize=64)
def tank(width: int, depth: int) -> tuple[Pixels, Pixels]:
    """The same for a tank, which has a lid and hoops, and no lip or handle."""
    height, left, right = NECK + depth + WALL, LIP, LIP + width

    def body(draw: ImageDraw, inset: float, colour: int) -> None:
        draw.rounded_rectangle(_scaled(left + inset, inset, right - inset, height - inset), 5 * SMOOTHING, colour)

    def outline(draw: ImageDraw) -> None:
        for y in np.linspace(0, height - 7, 2 + depth // 40):
            draw.rounded_rectangle(_scaled(left - 6, y, right + 6, y + 7), 3 * SMOOTHING, 255)
        body(draw, 0, 255)
        body(draw, WALL + 1, 0)

    size = LIP + width + HANDLE, height
    inside = np.where(smooth(*size, lambda draw: body(draw, WALL / 2, 255)) > 7, GLASS, 0).astype(np.uint8)
    return inside | smooth(*size, outline), inside


@_sign(SIGN, 22)
def funnel(draw: ImageDraw) -> None:
    draw.polygon(_scaled(0, 0, SIGN, 0, 27, 15, 27, 22, 17, 22, 17, 15), 255)


@lru_cache(maxsize=16)
def ring(stops: int, spacing: int) -> Pixels:
    """A loop with a dot for each jug on its lower side, the first `ICON` from the left, and arrows that lead round."""
    length = (stops - 1) * spacing

    def arrowhead(draw: ImageDraw, x: float, y: float, way: int) -> None:
        draw.polygon(_scaled(x + 9 * way, y, x - 7 * way, y - 9, x - 7 * way, y + 9), 255)

    def paint(draw: ImageDraw) -> None:
        draw.rounded_rectangle(_scaled(8, 7, length + 2 * ICON - 8, 33), 13 * SMOOTHING, None, 170, 3 * SMOOTHING)
        arrowhead(draw, ICON + length / 2, 9, -1)
        for x in range(ICON, ICON + length + 1, spacing):
            draw.circle(_scaled(x, 31.5), 6 * SMOOTHING, 255)
        for x in range(ICON, ICON + length, spacing):
            arrowhead(draw, x + spacing / 2, 31, 1)

    return smooth(length + 2 * ICON, 41, paint)


@_sign(22, 28)
def flag(draw: ImageDraw) -> None:
    draw.rectangle(_scaled(18, 0, 21, 28), 255)
    draw.polygon(_scaled(19, 0, 0, 0, 7, 7, 0, 14, 19, 14), 255)


@cache
def dashes(length: int) -> Pixels:
    return np.tile(np.where(np.arange(length) % 14 < 9, 15, 0).astype(np.uint8), (4, 1))


@_sign(ICON, ICON)
def tick(draw: ImageDraw) -> None:
    draw.ellipse(_scaled(0, 0, ICON, ICON), 255)
    draw.line(_scaled(8, 16, 14, 22, 24, 10), 0, 4 * SMOOTHING, joint="curve")


@_sign(ICON, ICON)
def person(draw: ImageDraw) -> None:
    draw.ellipse(_scaled(9, 2, 23, 16), 255)
    draw.pieslice(_scaled(3, 18, 29, 42), 180, 360, 255)


@_sign(ICON, ICON)
def star(draw: ImageDraw) -> None:
    corners = [(16 if n % 2 == 0 else 7, n * pi / 5) for n in range(10)]
    points = [value for reach, angle in corners for value in (16 + reach * sin(angle), 17 - reach * cos(angle))]
    draw.polygon(_scaled(*points), 255)


@_sign(ICON, ICON)
def arrow(draw: ImageDraw) -> None:
    draw.line(_scaled(2, 16, 22, 16), 255, 5 * SMOOTHING)
    draw.polygon(_scaled(18, 5, 32, 16, 18, 27), 255)


def _drop(draw: ImageDraw, x: float, top: float) -> None:
    draw.polygon(_scaled(x, top, x + 5, top + 8, x - 5, top + 8), 255)
    draw.ellipse(_scaled(x - 5.5, top + 5, x + 5.5, top + 16), 255)


@_sign(SIGN, SIGN)
def tap(draw: ImageDraw) -> None:
    draw.rounded_rectangle(_scaled(-12, 11, 40, 50), 13 * SMOOTHING, 255)
    draw.rounded_rectangle(_scaled(-12, 20, 30, 50), 4 * SMOOTHING, 0)
    draw.rectangle(_scaled(0, 26, SIGN, SIGN), 0)
    draw.rectangle(_scaled(14, 2, 19, 12), 255)
    draw.rounded_rectangle(_scaled(6, 0, 27, 5), 2 * SMOOTHING, 255)
    _drop(draw, 35, 28)


@_sign(SIGN, SIGN)
def drain(draw: ImageDraw) -> None:
    _drop(draw, 22, 0)
    draw.ellipse(_scaled(0, 20, SIGN, 42), 255)
    for x, reach in ((10, 4), (18, 7), (26, 7), (34, 4)):
        draw.rounded_rectangle(_scaled(x - 2, 31 - reach, x + 2, 31 + reach), 2 * SMOOTHING, 0)


@cache
def dot(size: int) -> Pixels:
    return smooth(size, size, lambda draw: draw.ellipse(_scaled(0, 0, size, size), 255))
