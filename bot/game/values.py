"""Values that a use case gives back for a message to mention or carry."""

import gzip
from typing import NamedTuple

_LARGEST_PLAIN = 8 << 20  # bytes; Discord takes 10 MiB


class Channel(NamedTuple):
    id: int


class Moment(NamedTuple):
    at: float


class Document(NamedTuple):
    name: str
    data: bytes


def document(name: str, text: str) -> Document:
    data = text.encode()
    return Document(name, data) if len(data) <= _LARGEST_PLAIN else Document(f"{name}.gz", gzip.compress(data, 3))
