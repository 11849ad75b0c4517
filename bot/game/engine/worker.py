"""A second process, for searches and pictures that would stall the event loop."""

import asyncio
import os
import signal
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from multiprocessing import Pipe
from multiprocessing.connection import Connection
from threading import Thread
from typing import Any, ParamSpec, TypeVar
from weakref import WeakValueDictionary

from loky import BrokenProcessPool, ProcessPoolExecutor

P = ParamSpec("P")
T = TypeVar("T")


def _serve_the_bot(lifeline: Connection) -> None:
    """Set up the worker process: it ignores Ctrl-C, runs at low priority, and ends when the bot does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)  # behind the bot's moves, yet not starved by whatever else the machine runs
    Thread(target=_leave_with_the_bot, args=(lifeline,), daemon=True).start()


def _leave_with_the_bot(lifeline: Connection) -> None:
    """Wait until the bot has ended, then end this process.

    Nothing is ever sent on the pipe. The system closes its other end when the bot ends, even by SIGKILL.
    """
    with suppress(EOFError, OSError):
        lifeline.recv()
    os._exit(0)


def _load(modules: tuple[str, ...]) -> None:
    for module in modules:
        import_module(module)


class Worker:
    """Runs jobs in the second process, one at a time.

    The process starts with the first job and then stays, because starting it takes longer than most jobs.
    """

    def __init__(self) -> None:
        self._pool: Any = None
        self._lifeline: tuple[Connection, ...] = ()
        self._running = asyncio.Lock()
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def run(self, player_id: int, job: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Run a job and return its result, trying once more if the process dies.

        Each player has at most one job in the queue, so players take turns.
        """
        async with self._turns.setdefault(player_id, asyncio.Lock()), self._running:
            with suppress(BrokenProcessPool):
                return await self._try(job, *args, **kwargs)
            return await self._try(job, *args, **kwargs)

    async def warm_up(self, *modules: str) -> None:
        """Start the process and have it import these modules, so that the first real job is quick."""
        await self.run(0, _load, modules)

    async def _try(self, job: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        # Making the pool or submitting to it may start a process, which is too slow for the event loop.
        try:
            if not self._pool:
                await asyncio.to_thread(self._start)
            result: T = await asyncio.wrap_future(await asyncio.to_thread(self._pool.submit, job, *args, **kwargs))
        except BrokenProcessPool:
            self._pool = None
            raise
        return result

    def _start(self) -> None:
        self._lifeline = Pipe(duplex=False)
        self._pool = ProcessPoolExecutor(1, initializer=_serve_the_bot, initargs=self._lifeline[:1])

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(kill_workers=True)
