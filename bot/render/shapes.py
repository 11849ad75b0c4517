"""Draws the shapes that pictures are made of, such as jugs and icons. Each is drawn once and cached."""

from collections.abc import Callable
from functools import cache, lru_cache
from math import cos, pi, sin

import numpy as np
from PIL.ImageDraw import ImageDraw

from bot.render.canvas import GLASS, SMOOTHING, Pixels, smooth

_Painter = Callable[[ImageDraw], None]

WALL, NECK, LIP, HANDLE = 4, 10, 8, 20  # the parts of a jug, in pixels
ICON, SIGN = 32, 44  # the widths of a caption's icon, and of a tap, drain or funnel


def _scaled(*values: float) -> list[float]:
    """Enlarge coordinates to the size at which shapes are painted before they are smoothed."""
    return [value * SMOOTHING for value in values]


def _cached_shape(width: int, height: int) -> Callable[[_Painter], Callable[[], Pixels]]:
    """Make a decorator that turns a function which paints a shape into one that returns its pixels, cached."""
    return lambda paint: cache(lambda: smooth(width, height, paint))


def _vessel(width: int, height: int, outline: _Painter, interior: _Painter) -> tuple[Pixels, Pixels]:
    """Return the picture of a jug or tank, as its `outline` over a glass `interior`, and a mask of that interior."""
    size = LIP + width + HANDLE, height
    inside = np.where(smooth(*size, interior) > 7, GLASS, 0).astype(np.uint8)
    return inside | smooth(*size, outline), inside


@lru_cache(maxsize=256)
def jug(width: int, depth: int) -> tuple[Pixels, Pixels]:
    """Return the picture of an empty jug with room for `depth` pixels of water, and a mask of its inside.

    The jug's body starts `LIP` pixels from the left.
    """
    height = NECK + depth + WALL
    left, right = LIP, LIP + width
    radius = min(18, depth // 2 + 2, width // 4)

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

    return _vessel(width, height, outline, lambda draw: body(draw, WALL / 2, 255))


@lru_cache(maxsize=64)
def tank(width: int, depth: int) -> tuple[Pixels, Pixels]:
    """Return the picture of an empty tank with room for `depth` pixels of water, and a mask of its inside.

    Unlike a jug, it has a lid and hoops, and no lip or handle.
    """
    height = NECK + depth + WALL
    left, right = LIP, LIP + width

    def body(draw: ImageDraw, inset: float, colour: int) -> None:
        draw.rounded_rectangle(_scaled(left + inset, inset, right - inset, height - inset), 5 * SMOOTHING, colour)

    def outline(draw: ImageDraw) -> None:
        for y in np.linspace(0, height - 7, 2 + depth // 40):
            draw.rounded_rectangle(_scaled(left - 6, y, right + 6, y + 7), 3 * SMOOTHING, 255)
        body(draw, 0, 255)
        body(draw, WALL + 1, 0)

    return _vessel(width, height, outline, lambda draw: body(draw, WALL / 2, 255))


@_cached_shape(SIGN, 22)
def funnel(draw: ImageDraw) -> None:
    """Paint the funnel that stands on top of a tank."""
    draw.polygon(_scaled(0, 0, SIGN, 0, 27, 15, 27, 22, 17, 22, 17, 15), 255)


@lru_cache(maxsize=16)
def ring(stops: int, spacing: int) -> Pixels:
    """Draw the sign of a one-way puzzle: a loop with a dot for each jug, and arrows that show which way water goes.

    The dots are `spacing` pixels apart, and the first is `ICON` pixels from the left.
    """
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


@_cached_shape(22, 28)
def flag(draw: ImageDraw) -> None:
    """Paint the flag that marks a hint's milestone."""
    draw.rectangle(_scaled(18, 0, 21, 28), 255)
    draw.polygon(_scaled(19, 0, 0, 0, 7, 7, 0, 14, 19, 14), 255)


@cache
def dashes(length: int) -> Pixels:
    """Return a horizontal dashed line, `length` pixels long."""
    return np.tile(np.where(np.arange(length) % 14 < 9, 15, 0).astype(np.uint8), (4, 1))


@_cached_shape(ICON, ICON)
def tick(draw: ImageDraw) -> None:
    """Paint the check mark that shows a solved puzzle."""
    draw.ellipse(_scaled(0, 0, ICON, ICON), 255)
    draw.line(_scaled(8, 16, 14, 22, 24, 10), 0, 4 * SMOOTHING, joint="curve")


@_cached_shape(ICON, ICON)
def person(draw: ImageDraw) -> None:
    """Paint the icon that stands for the player's own moves."""
    draw.ellipse(_scaled(9, 2, 23, 16), 255)
    draw.pieslice(_scaled(3, 18, 29, 42), 180, 360, 255)


@_cached_shape(ICON, ICON)
def star(draw: ImageDraw) -> None:
    """Paint the icon that stands for a shortest solution."""
    corners = [(16 if n % 2 == 0 else 7, n * pi / 5) for n in range(10)]
    points = [value for reach, angle in corners for value in (16 + reach * sin(angle), 17 - reach * cos(angle))]
    draw.polygon(_scaled(*points), 255)


@_cached_shape(ICON, ICON)
def arrow(draw: ImageDraw) -> None:
    draw.line(_scaled(2, 16, 22, 16), 255, 5 * SMOOTHING)
    draw.polygon(_scaled(18, 5, 32, 16, 18, 27), 255)


def _drop(draw: ImageDraw, x: float, top: float) -> None:
    """Paint a drop of water whose tip is at (`x`, `top`)."""
    draw.polygon(_scaled(x, top, x + 5, top + 8, x - 5, top + 8), 255)
    draw.ellipse(_scaled(x - 5.5, top + 5, x + 5.5, top + 16), 255)


@_cached_shape(SIGN, SIGN)
def tap(draw: ImageDraw) -> None:
    draw.rounded_rectangle(_scaled(-12, 11, 40, 50), 13 * SMOOTHING, 255)
    draw.rounded_rectangle(_scaled(-12, 20, 30, 50), 4 * SMOOTHING, 0)
    draw.rectangle(_scaled(0, 26, SIGN, SIGN), 0)
    draw.rectangle(_scaled(14, 2, 19, 12), 255)
    draw.rounded_rectangle(_scaled(6, 0, 27, 5), 2 * SMOOTHING, 255)
    _drop(draw, 35, 28)


@_cached_shape(SIGN, SIGN)
def drain(draw: ImageDraw) -> None:
    _drop(draw, 22, 0)
    draw.ellipse(_scaled(0, 20, SIGN, 42), 255)
    for x, reach in ((10, 4), (18, 7), (26, 7), (34, 4)):
        draw.rounded_rectangle(_scaled(x - 2, 31 - reach, x + 2, 31 + reach), 2 * SMOOTHING, 0)


@cache
def dot(size: int) -> Pixels:
    """Return a filled circle, `size` pixels across."""
    return smooth(size, size, lambda draw: draw.ellipse(_scaled(0, 0, size, size), 255))
