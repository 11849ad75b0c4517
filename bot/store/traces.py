"""Removes the last traces of erased rows from the database's files.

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


def note_erasure(sql: Sql) -> None:
    """Record that the file needs a rebuild to remove traces. Call this in the transaction that erases personal data."""
    sql.execute("INSERT INTO owed_scrub DEFAULT VALUES")


def exist(sql: Sql) -> bool:
    """Return whether erased data may have left traces that no rebuild has removed yet."""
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
    """Rewrite the database from a compacted copy of itself, made at the path `copy`.

    A plain VACUUM would keep its copy in memory or in the system's temporary folder, which may be off the encrypted
    disk.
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
    """Stop a copy that finds the database locked by another program.

    Python would otherwise wait for the lock without end, and so would every move.
    """
    if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        raise sqlite3.OperationalError("database is locked")


async def _empty_log(writer: Connection) -> bool:
    """Move the write-ahead log into the database and truncate it. Return False if a reader prevents that."""
    ((blocked, _, _),) = await writer.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    return not blocked


def _check_room(path: Path) -> None:
    """Raise OSError unless the disk has room for a rebuild."""
    needed = 3 * path.stat().st_size
    if shutil.disk_usage(path).free < needed:
        raise OSError(f"a rebuild needs {needed:,} bytes of free disk")
