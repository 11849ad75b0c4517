"""Encodes animations a frame at a time. Pillow's `save_all` would first keep every frame in memory."""

from collections.abc import Iterable

import numpy as np
from PIL import GifImagePlugin

from bot.render import canvas
from bot.render.canvas import Pixels

# The transparent colour. It is gold ink of no strength, which is free for this since it looks like the plain backdrop.
_UNCHANGED = canvas.GOLD
_END = b";"


def encode(frames: Iterable[tuple[Pixels, int]]) -> bytes:
    """Encode frames, each paired with its duration in milliseconds, as a GIF that loops.

    After the first frame, only the pixels that changed are stored.
    """
    chunks: list[bytes] = []
    previous = None
    for pixels, milliseconds in frames:
        if previous is None:
            chunks += GifImagePlugin.getheader(canvas.as_image(pixels), info={"loop": 0})[0]
            chunks += GifImagePlugin.getdata(canvas.as_image(pixels), duration=milliseconds, disposal=1)
        else:
            changed = pixels != previous
            rows, columns = _span(changed.any(axis=1)), _span(changed.any(axis=0))
            patch = pixels[rows, columns].copy()
            patch[patch == _UNCHANGED] = canvas.BACKDROP
            patch[~changed[rows, columns]] = _UNCHANGED
            chunks += GifImagePlugin.getdata(
                canvas.as_image(patch),
                (columns.start, rows.start),
                duration=milliseconds,
                disposal=1,
                transparency=_UNCHANGED,
            )
        previous = pixels
    return b"".join([*chunks, _END])


def _span(changed: np.ndarray) -> slice:
    """Return the slice from the first true value to the last, or a slice of one item if none is true."""
    places = np.flatnonzero(changed)
    return slice(int(places[0]), int(places[-1]) + 1) if len(places) else slice(0, 1)
