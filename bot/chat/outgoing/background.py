"""Runs work that goes on after a request has been answered, and retries calls to Discord."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from typing import Any, TypeVar

from bot.chat.outgoing import failures

log = logging.getLogger(__name__)

T = TypeVar("T")

RETRY_SECONDS = (0.25, 0.5, 1, 2, 4, 8, 15, 30, 60)
PATIENCE_SECONDS = 2.0


async def unless_stalled(call: Awaitable[T]) -> T:
    """Await a call to Discord, but raise TimeoutError if it takes over two seconds, as it does when rate limited.

    The call is left running: cancelled during a global limit, it would leave every later call waiting for good. The
    library's own `max_ratelimit_timeout` is no use, as it also refuses calls whose long window has room left.
    """
    return await asyncio.wait_for(asyncio.shield(call), PATIENCE_SECONDS)


async def retry(call: Callable[[], Awaitable[object]]) -> None:
    """Repeat a call to Discord until it works, is refused, or has failed for two minutes."""
    for pause in RETRY_SECONDS:
        try:
            await call()
            return
        except failures.ANY as failure:
            if not failures.is_temporary(failure):
                log.debug("Discord refused a write: %s", failures.summary(failure))
                return
            pause = max(pause, failures.ban_seconds(failure))
        await asyncio.sleep(pause)


class Background:
    """Holds the tasks that run in the background, and logs any that fail."""

    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[Any]] = set()

    def spawn(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._reap)
        return task

    def _reap(self, task: asyncio.Task[Any]) -> None:
        """Forget a task that has finished, and log its error if it failed."""
        self._tasks.discard(task)
        if not task.cancelled() and task.exception():
            log.error("A background task failed", exc_info=task.exception())

    async def drain(self, seconds: float) -> None:
        """Wait up to `seconds` for all tasks to finish, including any that they start, then cancel the rest."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while self._tasks:
                    await asyncio.wait(self._tasks)
        for task in self._tasks:
            task.cancel()
