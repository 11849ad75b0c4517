"""A second process for searches and pictures large enough to stall the event loop."""

import asyncio
import os
import signal
from collections.abc import Callable
from typing import Any, ParamSpec, TypeVar

from loky import BrokenProcessPool, ProcessPoolExecutor

P = ParamSpec("P")
T = TypeVar("T")

# The worker leaves when idle, which frees its memory and also tidies up after a killed bot.
_IDLE_SECONDS = 60


def _yield_to_the_bot() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(19)


def _new_pool() -> Any:
    return ProcessPoolExecutor(1, timeout=_IDLE_SECONDS, initializer=_yield_to_the_bot)


class Worker:
    def __init__(self) -> None:
        self._pool: Any = None
        self._starting = asyncio.Lock()

    async def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        async with self._starting:
            pool = self._pool = self._pool or await asyncio.to_thread(_new_pool)
        try:
            # In a thread, like making the pool: either may start a process, which is too slow for the event loop.
            result: T = await asyncio.wrap_future(await asyncio.to_thread(pool.submit, job, *args, **kwargs))
        except BrokenProcessPool:
            if self._pool is pool:
                self._pool = None
            raise
        return result

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(kill_workers=True)
