"""Opens the database with one writer and one reader, and runs each unit of work as a transaction.

A unit of work is a plain function that runs on its connection's thread. It cannot await, so it cannot hold a
transaction across a call to Discord, be interleaved with another, or be cancelled half-way.

Only the writer may write or checkpoint: before 3.51.3, SQLite can corrupt a file when two connections do so at once.
"""

import asyncio
import logging
import sqlite3
import sys
from collections.abc import Callable
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from bot.store import files, traces
from bot.store.connection import Sql, connect

__all__ = ["Database", "Sql", "StorageFailure"]

log = logging.getLogger(__name__)

T = TypeVar("T")

_BATCH_LIMIT = 128
_WOKEN_AT_ONCE = 6  # callers; each then draws a board, so waking a whole batch would stall the event loop
_BUSY_SECONDS = 0.5
_THREAD_SWITCH_SECONDS = 0.0001
# Without `temp_store`, a large sort would put players' rows in the system's temporary folder.
_READER_PRAGMAS = "PRAGMA temp_store = MEMORY;"
_WRITER_PRAGMAS = (
    "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
    "PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY; PRAGMA journal_size_limit = 16000000;"
)
_STORAGE_ERRORS = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_PROTOCOL,
    sqlite3.SQLITE_READONLY,
}


class StorageFailure(Exception):
    """The database could not be used, as when the disk is full. Nothing was saved, and trying again may work."""


def _is_storage_error(error: Exception) -> bool:
    return files.error_code(error) in _STORAGE_ERRORS


def _commit_together(works: list[Callable[[Sql], Any]], sql: Sql) -> list[Any]:
    """Run several units of work in one transaction, and return each one's result or exception.

    They share one sync to disk. A unit that raises is undone without affecting the others.
    """
    outcomes = []
    try:
        sql.execute("BEGIN IMMEDIATE")
        for work in works:
            sql.execute("SAVEPOINT work")
            try:
                outcomes.append(work(sql))
            except Exception as error:
                if _is_storage_error(error) or not sql.in_transaction:
                    raise
                sql.execute("ROLLBACK TO work")
                outcomes.append(error)
            sql.execute("RELEASE work")
        sql.commit()
    finally:
        sql.rollback()
    return outcomes


def _in_snapshot(work: Callable[[Sql], T], sql: Sql) -> T:
    """Run `work` in a read transaction, so that all its queries see the same data.

    Meanwhile Python switches threads more often. A move needs the interpreter back after each of its statements, and
    would otherwise wait 5 ms for it every time.
    """
    sql.execute("BEGIN")
    usual_interval = sys.getswitchinterval()
    sys.setswitchinterval(_THREAD_SWITCH_SECONDS)
    try:
        return work(sql)
    finally:
        sys.setswitchinterval(usual_interval)
        sql.rollback()


class Database:
    """The bot's SQLite file, with one connection that writes and one that reads."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._waiting: list[tuple[Callable[[Sql], Any], asyncio.Future[Any]]] = []
        self._committing: asyncio.Task[None] | None = None
        self._writing = asyncio.Lock()
        self._resources = AsyncExitStack()

    async def open(self) -> None:
        """Lock the file, create or upgrade it, connect, and finish any rebuild that an erasure still needs."""
        async with AsyncExitStack() as resources:
            resources.enter_context(files.claim(self.path))
            files.migrate(self.path)
            uri = self.path.resolve().as_uri()
            with files.explained(self.path):
                self._writer = await resources.enter_async_context(connect(uri, _WRITER_PRAGMAS, _BUSY_SECONDS))
                self._reader = await resources.enter_async_context(connect(f"{uri}?mode=ro", _READER_PRAGMAS))
                traces.working_copy(self.path).unlink(missing_ok=True)
                await self.rebuild()
            self._resources = resources.pop_all()

    async def close(self) -> None:
        """Let the waiting writes finish, then disconnect and unlock the file."""
        if self._committing:
            await asyncio.wait([self._committing])
        await self._resources.aclose()

    async def is_writable(self) -> bool:
        """Return whether a small write succeeds. Only a real write shows that the disk is full."""
        try:
            await self.write(lambda sql: sql.execute(f"PRAGMA application_id = {files.APPLICATION_ID}").close())
        except StorageFailure:
            return False
        return True

    async def rebuild(self) -> bool:
        """Rebuild the file if it holds traces of erased data, and return whether they were removed.

        Every write waits until the rebuild is over.
        """
        try:
            if not await self._reader.run(traces.exist):
                return False
            async with self._writing:
                return await traces.remove(self._writer, self.path)
        except (sqlite3.Error, OSError) as error:
            log.warning("Traces of deleted data are still in %s, and will be tried again: %s", self.path, error)
            return False

    async def read(self, work: Callable[[Sql], T]) -> T:
        """Run `work` on a read-only snapshot of the database, and return its result."""
        try:
            return await self._reader.run(partial(_in_snapshot, work))
        except sqlite3.Error as error:
            if _is_storage_error(error):
                raise StorageFailure(str(error)) from error
            raise

    def write(self, work: Callable[[Sql], T]) -> asyncio.Future[T]:
        """Queue `work` as a transaction, and return a future that has its result once it is on disk.

        Units of work run in the order given. Those that wait together share a commit.
        """
        outcome: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append((work, outcome))
        if not self._committing or self._committing.done():
            self._committing = asyncio.create_task(self._commit_waiting())
        return outcome

    async def _commit(self, works: list[Callable[[Sql], Any]]) -> list[Any]:
        """Commit a batch on the writer's thread, and return each unit of work's result or exception."""
        try:
            async with self._writing:
                return await self._writer.run(partial(_commit_together, works))
        except Exception as error:
            if _is_storage_error(error):
                return [StorageFailure(str(error)) for _ in works]
            if len(works) == 1:
                return [error]
            # One unit has failed the whole transaction, and nothing was saved. Running each alone finds out which.
            outcomes = []
            for work in works:
                outcomes += await self._commit([work])
            return outcomes

    async def _commit_waiting(self) -> None:
        """Commit the queued work in batches until none is left, and hand each caller its outcome."""
        while self._waiting:
            batch = self._waiting[:_BATCH_LIMIT]
            del self._waiting[:_BATCH_LIMIT]
            outcomes = await self._commit([work for work, _ in batch])
            for count, ((_, future), outcome) in enumerate(zip(batch, outcomes, strict=True), 1):
                if count % _WOKEN_AT_ONCE == 0:
                    await asyncio.sleep(0)
                if future.cancelled():
                    continue
                if isinstance(outcome, StopIteration):  # a future refuses to carry this exception
                    future.set_exception(RuntimeError("A unit of work raised StopIteration"))
                elif isinstance(outcome, Exception):
                    future.set_exception(outcome)
                else:
                    future.set_result(outcome)
