"""Draws smooth shapes and text straight into palette indexes, which encode many times faster than RGB.

A pixel is `surface + ink + coverage`: one of four surfaces, under one of four inks at one of sixteen strengths.
So water can rise behind a line or a number by plain addition, and nothing is ever quantised.
"""

import struct
from collections.abc import Callable
from functools import lru_cache
from importlib.resources import files

import numpy as np
from isal import isal_zlib
from numpy.typing import NDArray
from PIL import Image, ImageColor, ImageDraw, ImageFont

Pixels = NDArray[np.uint8]

BACKDROP, GLASS, WATER, FOAM = 0, 64, 128, 192  # the surfaces
WHITE, GOLD, GREY, GREEN = 0, 16, 32, 48  # the inks
_SURFACES = ("#182233", "#26344d", "#2287e0", "#7cc8ff")
_INKS = ("#f2f6fc", "#ffcb45", "#9db0cc", "#4fe39a")
_SURFACE_BITS, INK_BITS, _COVERAGE_BITS = 0xC0, 0x30, 0x0F
SMOOTHING = 4  # shapes are painted this many times larger and then shrunk, which smooths their edges

_PALETTE = bytes(
    round(under + (over - under) * coverage / 15)
    for surface in _SURFACES
    for ink in _INKS
    for coverage in range(16)
    for under, over in zip(ImageColor.getrgb(surface), ImageColor.getrgb(ink), strict=True)
)


def blank(width: int, height: int) -> Pixels:
    """Return a picture that is all backdrop."""
    return np.zeros((height, width), np.uint8)


def _coverage(image: Image.Image) -> Pixels:
    """Reduce a greyscale image to ink strengths from 0 to 15."""
    return np.asarray(image.point(lambda value: value >> 4), np.uint8)


def smooth(width: int, height: int, paint: Callable[[ImageDraw.ImageDraw], object]) -> Pixels:
    """Draw a shape with smooth edges, and return its ink strength at each pixel.

    `paint` draws the shape in white (255), at `SMOOTHING` times the final size.
    """
    large = Image.new("L", (width * SMOOTHING, height * SMOOTHING))
    paint(ImageDraw.Draw(large))
    return _coverage(large.reduce(SMOOTHING))


@lru_cache(maxsize=64)
def font(size: int) -> ImageFont.FreeTypeFont:
    path = str(files("bot.render") / "fonts" / "Quicksand-Bold.ttf")
    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=512)
def _glyph(character: str, size: int) -> Pixels:
    """Return the ink strength at each pixel of one character, at a font size."""
    image = Image.new("L", (round(font(size).getlength(character)), size * 5 // 4))
    ImageDraw.Draw(image).text((0, size * 31 // 32), character, 255, font(size), anchor="ls")
    return _coverage(image)


@lru_cache(maxsize=2048)
def lettering(text: str, size: int) -> Pixels:
    """Return the ink strength at each pixel of a line of text, at a font size.

    It is put together from cached characters, since drawing a label afresh would cost as much as the rest of the board.
    """
    return np.hstack([_glyph(character, size) for character in text])


def size_to_fit(text: str, width: int, largest: int) -> int:
    """Return the largest font size, from 8 up to `largest`, at which `text` is about `width` pixels wide or less."""
    return max(8, min(largest, largest * width // lettering(text, largest).shape[1]))


def stamp(pixels: Pixels, coverage: Pixels, left: int, top: int, ink: int) -> None:
    """Draw the shape `coverage` onto `pixels` in one ink, with its top left corner at (`left`, `top`).

    Whatever runs off the right or the bottom is cut off.
    """
    area = pixels[top : top + coverage.shape[0], left : left + coverage.shape[1]]
    coverage = coverage[: area.shape[0], : area.shape[1]]
    np.copyto(area, area & _SURFACE_BITS | (coverage | ink), where=coverage > area & _COVERAGE_BITS)


def write(pixels: Pixels, text: str, x: int, middle: int, size: int, ink: int, align: float = 0.5) -> int:
    """Draw text onto `pixels`, centred on the height `middle`, and return the x of its right edge.

    `align` is 0 for text that starts at `x`, 0.5 for text centred on it, and 1 for text that ends there.
    """
    coverage = lettering(text, size)
    left = max(0, x - int(coverage.shape[1] * align))
    stamp(pixels, coverage, left, max(0, middle - coverage.shape[0] // 2), ink)
    return left + int(coverage.shape[1])


def cover(area: Pixels, ink: int, coverage: int = 15) -> None:
    """Cover a whole area with one ink at a strength from 0 to 15, as for a straight line. Its surfaces are kept."""
    area[:] = area & _SURFACE_BITS | ink | coverage


def flood(area: Pixels, where: NDArray[np.bool_], surface: int) -> None:
    """Change the surface, such as to foam, of the pixels that `where` selects. Their ink is kept."""
    np.copyto(area, area & (0xFF ^ _SURFACE_BITS) | surface, where=where)


def as_image(pixels: Pixels) -> Image.Image:
    """Wrap pixels as a Pillow image that has the palette's colours."""
    image = Image.frombuffer("P", pixels.shape[::-1], pixels, "raw", "P", 0, 1)
    image.putpalette(_PALETTE)
    return image


def png(pixels: Pixels) -> bytes:
    """Encode pixels as a PNG file.

    Pillow's encoder would be a fifth of all that a move costs. This one, on ISA-L, takes a seventh of its time.
    """
    height, width = pixels.shape
    rows = np.zeros((height, 1 + width), np.uint8)  # PNG starts each row with a filter byte, and 0 means none
    rows[:, 1:] = pixels
    chunks = (
        b"IHDR" + struct.pack(">2I5B", width, height, 8, 3, 0, 0, 0),  # eight bits a pixel, from a palette
        b"PLTE" + _PALETTE,
        b"IDAT" + isal_zlib.compress(rows.data, 1),
        b"IEND",
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(map(_framed, chunks))


def _framed(chunk: bytes) -> bytes:
    """Put a PNG chunk, which starts with its four-letter type, between its length and its checksum."""
    length = struct.pack(">I", len(chunk) - 4)
    checksum = struct.pack(">I", isal_zlib.crc32(chunk))
    return length + chunk + checksum
