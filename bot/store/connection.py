"""Lets an aiosqlite connection run a whole function, of any number of statements, in one hop to its thread.

aiosqlite offers one hop per statement. But an SQL function is called on the connection's thread, and SQLite lets it use
its own connection. So the work is handed over as `SELECT run(key)`, which reads no table and so holds no lock.
"""

import sqlite3
from collections.abc import AsyncIterator, Callable
from concurrent.futures import Future
from contextlib import asynccontextmanager
from typing import Any, TypeVar

import aiosqlite

Sql = sqlite3.Connection
T = TypeVar("T")
_Jobs = dict[int, tuple[Callable[[Sql], Any], Future[Any]]]


class Connection:
    """An SQLite connection with a thread of its own, to which whole functions can be handed."""

    def __init__(self, proxy: aiosqlite.Connection, jobs: _Jobs) -> None:
        self._proxy = proxy
        self._jobs = jobs

    async def run(self, work: Callable[[Sql], T]) -> T:
        """Call `work` on the connection's thread, and return its result or raise its exception."""
        outcome: Future[T] = Future()
        self._jobs[id(outcome)] = work, outcome
        await self._proxy.execute_fetchall("SELECT run(?)", (id(outcome),))
        return outcome.result()

    async def execute(self, statement: str, *values: object) -> list[Any]:
        """Run one statement by itself, and return its rows.

        This is for statements that SQLite refuses inside `run`, such as VACUUM.
        """
        return list(await self._proxy.execute_fetchall(statement, values))


@asynccontextmanager
async def connect(uri: str, pragmas: str = "", busy_seconds: float = 5) -> AsyncIterator[Connection]:
    """Open a connection for an `async with` block, and run the `pragmas` script on it."""
    jobs: _Jobs = {}

    class WithRun(sqlite3.Connection):
        def __init__(self, *args: Any, **kwargs: Any) -> None:
            super().__init__(*args, **kwargs)
            self.create_function("run", 1, self._run)

        def _run(self, key: int) -> None:
            work, outcome = jobs.pop(key)
            try:
                outcome.set_result(work(self))
            except Exception as error:  # SQLite would replace it with an error of its own
                outcome.set_exception(error)

    async with aiosqlite.connect(uri, uri=True, timeout=busy_seconds, isolation_level=None, factory=WithRun) as proxy:
        await proxy.executescript(pragmas)
        yield Connection(proxy, jobs)
