"""Handles the database as a file: locking, checking, migrating, copying and restoring it."""

import glob
import logging
import os
import re
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from datetime import datetime
from importlib.resources import files
from itertools import count
from pathlib import Path

from filelock import FileLock, Timeout

from bot.problem import Problem

log = logging.getLogger(__name__)

# A spare is the copy that an upgrade or a restore leaves. It cannot stay for good, since it names players who may
# later delete their data.
SPARE_DAYS = 30
APPLICATION_ID = int.from_bytes(b"Pour")
SQLITE_VERSION = sqlite3.sqlite_version
_SMALLEST_DATABASE = 512  # bytes, which is one page of the smallest size


def migrations() -> list[str]:
    """Return the SQL of every migration, oldest first."""
    scripts = sorted((file for file in files("migrations").iterdir() if file.name.endswith(".sql")), key=str)
    return [script.read_text("utf-8") for script in scripts]


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn an SQLite or file error inside the `with` block into a `Problem` that names `path`."""
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        raise Problem(f"Cannot use {path}: {error}") from error


def connect_read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True, isolation_level=None)


def error_code(error: BaseException) -> int:
    """Return an error's primary SQLite result code, or 0 if it did not come from SQLite."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _beside(path: Path, suffix: str) -> Path:
    """Return the path of one of the database's side files, such as its `-wal`.

    Links are followed, since SQLite keeps side files by the real file.
    """
    return Path(f"{path.resolve()}{suffix}")


def _size(path: Path) -> int:
    """Return a file's size in bytes, or 0 if it is missing."""
    return path.stat().st_size if path.exists() else 0


def claim(path: Path) -> AbstractContextManager[object]:
    """Lock the database for a `with` block, or refuse if another Pourfect has locked it.

    The system frees the lock when the process dies.
    """
    lock = FileLock(_beside(path, ".lock"), blocking=False, thread_local=False)
    with explained(path):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        try:
            return lock.acquire()
        except Timeout:
            raise Problem(f"Another Pourfect is already using {path}. Stop it first.") from None


def _check_not_lost(path: Path) -> None:
    """Refuse a database that is cut short, or is missing while its log or an unfinished restore remains.

    SQLite would take it for a new database, and delete the log beside it.
    """
    size = _size(path)
    wal = _beside(path, "-wal")
    if not path.exists() and _beside(path, ".incoming").exists():
        raise Problem(f"A restore of {path} was interrupted. Run `pourfect restore` again.")
    log_remains = _size(wal) > 0 or (path.exists() and wal.exists())
    if size < _SMALLEST_DATABASE and log_remains:
        state = "cut short" if path.exists() else "missing"
        raise Problem(
            f"{path} is {state}, but its log {wal.name} is still there. Nothing was changed. "
            "Put the file back or use `pourfect restore`; to start afresh, move the log away."
        )
    if 0 < size < _SMALLEST_DATABASE:
        raise Problem(f"{path} is cut short, or is not a database. Nothing was changed.")


def _identify(path: Path) -> tuple[int, int, int]:
    """Return a database's application id, its format number and how many tables, indexes and the like it has."""
    query = "SELECT *, (SELECT count(*) FROM sqlite_schema) FROM pragma_application_id, pragma_user_version"
    try:
        with closing(connect_read_only(path)) as sql:
            owner, version, tables = sql.execute(query).fetchone()
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_READONLY_ROLLBACK:
            raise
        # A killed process left half a transaction, which only a writing connection can roll back.
        with closing(sqlite3.connect(path)) as sql:
            owner, version, tables = sql.execute(query).fetchone()
    return owner, version, tables


def version_of(path: Path) -> int:
    """Return a database's format number, which is 0 if it is empty.

    Refuse a file that is missing, cut short, another program's or from a newer Pourfect.
    """
    with explained(path):
        _check_not_lost(path)
        if not path.exists():
            raise Problem(f"There is no database at {path}.")
        owner, version, tables = _identify(path)
    if (owner or version or tables) and owner != APPLICATION_ID:
        raise Problem(f"{path} is not a Pourfect database.")
    known = len(migrations())
    if version > known:
        raise Problem(
            f"{path} was written by a newer Pourfect (format {version}; this one knows {known}). "
            "Upgrade Pourfect. The file was not changed."
        )
    return version


def check_integrity(path: Path, original: Path | None = None) -> None:
    """Refuse a database that fails SQLite's integrity check.

    If `path` is a fresh copy, give its `original`, which the message then names instead.
    """
    with explained(original or path), closing(connect_read_only(path)) as sql:
        verdict = sql.execute("PRAGMA integrity_check(1)").fetchone()[0]
        if verdict != "ok":
            raise Problem(f"{original or path} is damaged: {verdict}")


def migrate(path: Path) -> None:
    """Create the database, or back it up and apply every pending migration in one transaction."""
    with explained(path):
        _check_not_lost(path)
        if not path.exists():
            path.touch(mode=0o600)
        version = version_of(path)
        scripts = migrations()
        if version == len(scripts):
            return
        if version:
            spare = _beside(path, f".format-{version}.1.bak")
            _copy(path, spare)  # this replaces any spare that an interrupted upgrade left
            log.warning(
                "Upgrading %s. What it holds now is in %s, which is removed after %d days", path, spare, SPARE_DAYS
            )
        stamp = f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {len(scripts)};"
        with closing(sqlite3.connect(path, isolation_level=None)) as sql:  # closing rolls back a failed script
            sql.execute("PRAGMA temp_store = MEMORY")  # the system's temporary folder may be off the encrypted disk
            sql.executescript("\n".join(["BEGIN IMMEDIATE;", *scripts[version:], stamp, "COMMIT;"]))


def remove_old_spares(path: Path, now: float) -> None:
    """Delete the copies that upgrades and restores left beside the database, once they are `SPARE_DAYS` old."""
    real = path.resolve()
    for spare in real.parent.glob(f"{glob.escape(real.name)}.*.bak*"):
        ours = re.fullmatch(r"\.(format-\d+|replaced)\.\d+\.bak(-\w+|\.partial)?", spare.name.removeprefix(real.name))
        if ours and now - spare.stat().st_mtime > SPARE_DAYS * 86400:
            spare.unlink()
            log.info("Removed %s, which was %d days old", spare, SPARE_DAYS)


def dated_copy(path: Path, folder: Path, now: datetime) -> Path:
    """Return an unused name for a backup in `folder`, such as `pourfect-2027-01-15-040000.db`."""
    stem = f"{path.stem}-{now:%Y-%m-%d-%H%M%S}"
    copy = folder / f"{stem}.db"
    number = 1
    while copy.exists():
        number += 1
        copy = folder / f"{stem}_{number}.db"
    return copy


def back_up(path: Path, copy: Path) -> None:
    """Copy the database to a new file. Refuse if that file exists, or its folder does not."""
    if not copy.parent.is_dir():
        raise Problem(f"There is no folder {copy.parent}. Create it first, or check that its disk is mounted.")
    if copy.exists():
        raise Problem(f"{copy} already exists. Choose a new name, or give a folder to get a dated file in it.")
    _copy(path, copy)


def _copy(path: Path, copy: Path) -> None:
    """Write a consistent, checked copy of the database, replacing any file at `copy`."""
    if not version_of(path):
        raise Problem(f"{path} is empty.")
    # Written under another name first, so that an interrupted backup is never mistaken for a whole one.
    partial = copy.with_name(f"{copy.name}.partial")
    with explained(copy):
        partial.unlink(missing_ok=True)
        partial.touch(mode=0o600)
        try:
            with closing(connect_read_only(path)) as sql:
                sql.execute("VACUUM INTO ?", (str(partial),))
            check_integrity(partial, path)
            with partial.open("rb+") as written:
                os.fsync(written)
            partial.replace(copy)
        except sqlite3.Error as error:
            if error_code(error) in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_IOERR):
                raise Problem(f"Cannot copy {path} to {copy}: {error}") from error
            raise Problem(f"{path} is damaged: {error}") from error
        finally:
            partial.unlink(missing_ok=True)


def _hand_over(file: Path, path: Path) -> None:
    """Make a new `file` belong to the owner of the database at `path`, so that the bot can open it.

    If there is no database yet, a file made by root goes to the owner of the folder.
    """
    made = file.lstat()
    if path.exists() or made.st_uid == 0:
        wanted = (path if path.exists() else path.parent).stat()
        if (made.st_uid, made.st_gid) != (wanted.st_uid, wanted.st_gid):
            os.chown(file, wanted.st_uid, wanted.st_gid, follow_symlinks=False)


def restore(backup: Path, path: Path) -> list[Path]:
    """Put a backup in the database's place, and return the paths to which the old database's files were moved.

    The old files are kept even if they are damaged.
    """
    version_of(backup)
    path = path.resolve()
    with claim(path), explained(path):
        _hand_over(_beside(path, ".lock"), path)
        incoming = _beside(path, ".incoming")
        _copy(backup, incoming)
        if path.exists():
            shutil.copymode(path, incoming)
        _hand_over(incoming, path)
        # A leftover log or journal would be replayed into the restored file, so it leaves with its database.
        parts = [suffix for suffix in ("", "-wal", "-shm", "-journal") if _beside(path, suffix).exists()]
        spare_names = (_beside(path, f".replaced.{number}.bak") for number in count(1))
        spare = next(name for name in spare_names if not name.exists())
        kept = [_beside(path, suffix).replace(f"{spare}{suffix}") for suffix in parts]
        incoming.rename(path)
        for file in kept:
            file.touch()  # a spare's age is counted from now
    return kept
