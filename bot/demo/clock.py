"""Keeps the demo's time, which the `Next day` button moves ahead."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from bot.game.days import DAY, HOUR

_TICK_SECONDS = 0.25
_PAUSE_SECONDS = 0.015  # lets what a tick has started finish before the clock jumps again


class Clock:
    """A clock that shows the real time plus some whole days, and calls `save` when that number of days changes."""

    _tick: Callable[[], Awaitable[None]]

    def __init__(self, days: int, save: Callable[[int], Awaitable[None]]) -> None:
        self._seconds_ahead = days * DAY
        self._save = save
        self._turn = asyncio.Lock()  # held for a tick, or for the whole jump to the next day

    @property
    def days(self) -> int:
        """Return how many whole days ahead of the real time the clock is."""
        return self._seconds_ahead // DAY

    def time(self) -> float:
        return time.time() + self._seconds_ahead

    @asynccontextmanager
    async def ticking(self, tick: Callable[[], Awaitable[None]]) -> AsyncIterator[None]:
        """Call `tick`, which runs the jobs that are due, four times a second during an `async with` block."""
        self._tick = tick
        task = asyncio.create_task(self._keep_ticking())
        try:
            yield
        finally:
            async with self._turn:
                task.cancel()

    async def next_day(self) -> None:
        """Move a day ahead in steps, so that whatever is due on the way happens.

        It stops at each hour, and at 23:59, since a reminder is not sent once its day is over.
        """
        async with self._turn:
            await self._save(self.days + 1)  # first, so that no restart can turn the clock back
            start = self._seconds_ahead
            until_last_minute = (DAY - 60 - int(self.time())) % DAY
            for seconds in sorted([*range(HOUR, DAY + 1, HOUR), until_last_minute]):
                self._seconds_ahead = start + seconds
                await self._tick()
                await asyncio.sleep(_PAUSE_SECONDS)

    async def _keep_ticking(self) -> None:
        while True:
            async with self._turn:
                await self._tick()
            await asyncio.sleep(_TICK_SECONDS)
