"""One writer, one reader, and whole use cases as transactions.

A unit of work is a plain function that runs on its connection's thread. It cannot await, so it cannot hold a
transaction across a call to Discord, be interleaved with another, or be cancelled half-way.
"""

import asyncio
import sqlite3
from collections.abc import Callable
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import aiosqlite

from bot.store import files

Sql = sqlite3.Connection
T = TypeVar("T")

_BATCH_LIMIT = 128
_WOKEN_AT_ONCE = 6  # each goes on to draw a board, and a whole batch of that would stall the event loop
_BUSY_SECONDS = 0.5


class StorageFailure(Exception):
    """The disk is full, the file is locked or the like. Nothing was saved, and trying again may work."""


class _Connection(aiosqlite.Connection):
    async def run(self, work: Callable[[Sql], T]) -> T:
        """One hop to the connection's thread for any number of statements."""
        try:
            result: T = await self._execute(work, self._conn)  # type: ignore[no-untyped-call]
        except sqlite3.OperationalError as error:
            raise StorageFailure(str(error)) from error
        return result


def _connect_writer(path: Path) -> Sql:
    sql = sqlite3.connect(path, timeout=_BUSY_SECONDS, isolation_level=None)
    sql.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
        "PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY; PRAGMA journal_size_limit = 16000000;"
    )
    return sql


def _commit_together(works: list[Callable[[Sql], Any]], sql: Sql) -> list[Any]:
    """One sync to disk for all; a work that raises is undone alone, and its exception is its outcome."""
    outcomes = []
    try:
        sql.execute("BEGIN IMMEDIATE")
        for work in works:
            sql.execute("SAVEPOINT work")
            try:
                outcomes.append(work(sql))
            except sqlite3.OperationalError:
                raise
            except Exception as error:
                sql.execute("ROLLBACK TO work")
                outcomes.append(error)
            sql.execute("RELEASE work")
        sql.commit()
    finally:
        sql.rollback()
    return outcomes


def _in_snapshot(work: Callable[[Sql], T], sql: Sql) -> T:
    sql.execute("BEGIN")
    try:
        return work(sql)
    finally:
        sql.rollback()


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._writer = _Connection(partial(_connect_writer, path), 64)
        self._reader = _Connection(partial(files.connect_read_only, path), 64)
        self._waiting: list[tuple[Callable[[Sql], Any], asyncio.Future[Any]]] = []
        self._committing: asyncio.Task[None] | None = None
        self._resources = AsyncExitStack()

    async def open(self) -> None:
        async with AsyncExitStack() as resources:
            resources.callback(files.claim(self.path).release)
            files.migrate(self.path)
            with files.explained(self.path):
                await resources.enter_async_context(self._writer)
                await resources.enter_async_context(self._reader)
            self._resources = resources.pop_all()

    async def close(self) -> None:
        if self._committing:
            await asyncio.wait([self._committing])
        await self._resources.aclose()

    async def is_writable(self) -> bool:
        """Makes a real write, since a full disk refuses nothing less."""
        try:
            await self.write(lambda sql: sql.execute(f"PRAGMA application_id = {files.APPLICATION_ID}").close())
        except StorageFailure:
            return False
        return True

    async def scrub(self) -> None:
        """Empty the write-ahead log, where copies of deleted rows would otherwise linger."""
        await self._writer.run(lambda sql: sql.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall())

    async def read(self, work: Callable[[Sql], T]) -> T:
        return await self._reader.run(partial(_in_snapshot, work))

    def write(self, work: Callable[[Sql], T]) -> asyncio.Future[T]:
        """Resolves once the work is on disk. Works run in the order given; those that wait together share a commit."""
        outcome: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append((work, outcome))
        if not self._committing or self._committing.done():
            self._committing = asyncio.create_task(self._commit_waiting())
        return outcome

    async def _commit_waiting(self) -> None:
        while batch := self._waiting[:_BATCH_LIMIT]:
            del self._waiting[:_BATCH_LIMIT]
            try:
                outcomes = await self._writer.run(partial(_commit_together, [work for work, _ in batch]))
            except Exception as error:
                outcomes = [error] * len(batch)
            for count, ((_, future), outcome) in enumerate(zip(batch, outcomes, strict=True), 1):
                if count % _WOKEN_AT_ONCE == 0:
                    await asyncio.sleep(0)
                if future.cancelled():
                    continue
                if isinstance(outcome, Exception):
                    future.set_exception(outcome)
                else:
                    future.set_result(outcome)
