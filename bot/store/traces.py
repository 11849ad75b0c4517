"""Removing the last traces of erased rows from the database's files.

`secure_delete` zeroes a row where it lies, but not its older copies: in the write-ahead log, in the unused part of
pages that it was once moved out of, and as a key that divides a tree. Only a rebuild removes the last two.
"""

import asyncio
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from bot.store import files
from bot.store.connection import Connection, Sql


def note(sql: Sql) -> None:
    """Call this in the transaction that erases personal data."""
    sql.execute("INSERT INTO owed_scrub DEFAULT VALUES")


def exist(sql: Sql) -> bool:
    return sql.execute("SELECT 1 FROM owed_scrub").fetchone() is not None


async def remove(writer: Connection, path: Path) -> bool:
    """Rebuild the database and empty its log. Nothing else may use the writer meanwhile.

    Return False if a reader, such as a backup, still needs the log.
    """
    if not await _empty_log(writer):
        return False
    _check_room(path)
    await _rebuild(writer, working_copy(path))
    emptied = await _empty_log(writer)
    if emptied:
        await writer.execute("DELETE FROM owed_scrub")
    return emptied


def working_copy(path: Path) -> Path:
    """Return where a rebuild keeps its copy of the database, which a kill can leave behind."""
    return Path(f"{path.resolve()}.rebuilding")


async def _rebuild(writer: Connection, copy: Path) -> None:
    """Do what VACUUM does, but with the copy beside the database.

    VACUUM keeps its copy in memory or in the system's temporary folder, which may be off the encrypted disk.
    """

    def copy_back(sql: Sql) -> None:
        with closing(files.connect_read_only(copy)) as rebuilt:
            rebuilt.backup(sql, progress=_stop_if_locked)

    try:
        await asyncio.to_thread(copy.touch, mode=0o600)
        await writer.execute("VACUUM INTO ?", str(copy))
        await writer.run(copy_back)
    finally:
        await asyncio.to_thread(copy.unlink, missing_ok=True)


def _stop_if_locked(status: int, remaining: int, total: int) -> None:
    """Python would wait without end for another program to unlock the database, and every move with it."""
    if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        raise sqlite3.OperationalError("database is locked")


async def _empty_log(writer: Connection) -> bool:
    ((blocked, _, _),) = await writer.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    return not blocked


def _check_room(path: Path) -> None:
    if shutil.disk_usage(path).free < (needed := 3 * path.stat().st_size):
        raise OSError(f"a rebuild needs {needed:,} bytes of free disk")
