"""Calls dateparser, always in one thread and never on the event loop."""

import asyncio
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import datetime
from functools import partial, wraps
from typing import Any, ParamSpec, TypeVar

import dateparser  # at the start, because importing it later would hold up every thread for 50 ms

P = ParamSpec("P")
T = TypeVar("T")

ANY_DAY = datetime.fromisoformat("2001-01-01")  # a midnight to count from, where the date does not matter
_THREAD = ThreadPoolExecutor(1)  # only one, because dateparser keeps its settings and caches in globals


def in_its_thread(read: Callable[P, T]) -> Callable[P, Coroutine[Any, Any, T]]:
    """Turn a function that uses `parse` into one that is awaited, and runs in dateparser's thread."""

    @wraps(read)
    async def awaited(*args: P.args, **kwargs: P.kwargs) -> T:
        return await asyncio.get_running_loop().run_in_executor(_THREAD, partial(read, *args, **kwargs))

    return awaited


def parse(text: str, base: datetime, **settings: object) -> datetime | None:
    """Return what dateparser takes the text to mean at the moment `base`, or None if it cannot read it."""
    settings = {"RELATIVE_BASE": base, "TIMEZONE": "UTC", "PARSERS": ["relative-time", "absolute-time"], **settings}
    moment: datetime | None = None
    with suppress(OverflowError):
        moment = dateparser.parse(text, languages=["en", "zh"], settings=settings)
    return moment
