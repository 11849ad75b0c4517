"""Values that a use case gives back for a message to mention or carry."""

import gzip
from typing import NamedTuple

_LARGEST_PLAIN = 8 << 20  # bytes; Discord takes 10 MiB


class Channel(NamedTuple):
    """A channel, which a message shows as a link."""

    id: int


class Moment(NamedTuple):
    """A point in time, which a message shows by the reader's own clock."""

    at: float


class Document(NamedTuple):
    """A file to attach to a message."""

    name: str
    data: bytes


def document(name: str, text: str) -> Document:
    """Make a file of this text, compressed if it would otherwise be too large for Discord."""
    data = text.encode()
    return Document(name, data) if len(data) <= _LARGEST_PLAIN else Document(f"{name}.gz", gzip.compress(data, 3))
