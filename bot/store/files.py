"""The database as a file: claiming, checking, migrating, copying and restoring it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib.resources import files
from itertools import count
from pathlib import Path

from filelock import FileLock, Timeout

from bot.problem import Problem

APPLICATION_ID = int.from_bytes(b"Pour")
SQLITE_VERSION = sqlite3.sqlite_version


def migrations() -> list[str]:
    scripts = sorted((file for file in files("migrations").iterdir() if file.name.endswith(".sql")), key=str)
    return [script.read_text("utf-8") for script in scripts]


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        raise Problem(f"Cannot use {path}: {error}") from error


def connect_read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True, isolation_level=None)


def claim(path: Path) -> FileLock:
    """Become the only writer. The system frees the lock when the process dies."""
    lock = FileLock(f"{path.resolve()}.lock", blocking=False, thread_local=False)
    with explained(path):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        try:
            lock.acquire()
        except Timeout:
            raise Problem(f"Another Pourfect is already using {path}. Stop it first.") from None
    return lock


def version_of(path: Path) -> int:
    """Refuses, without touching it, a file that this release must not write to."""
    if not path.exists():
        raise Problem(f"There is no database at {path}.")
    with explained(path), closing(connect_read_only(path)) as sql:
        query = "SELECT *, (SELECT count(*) FROM sqlite_schema) FROM pragma_application_id, pragma_user_version"
        owner, version, tables = sql.execute(query).fetchone()
    if tables and owner != APPLICATION_ID:
        raise Problem(f"{path} is not a Pourfect database.")
    if version > (known := len(migrations())):
        raise Problem(
            f"{path} was written by a newer Pourfect (format {version}; this one knows {known}). "
            "Upgrade Pourfect. The file was not changed."
        )
    return int(version)


def migrate(path: Path) -> None:
    """Apply every pending migration in one transaction, after backing up what was there."""
    with explained(path):
        if not path.exists():
            path.touch(mode=0o600)
        version, scripts = version_of(path), migrations()
        if version == len(scripts):
            return
        if version:
            back_up(path, _spare_name(path, f"format-{version}"))
        stamp = f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {len(scripts)};"
        with closing(sqlite3.connect(path, isolation_level=None)) as sql:  # closing rolls back a failed script
            sql.executescript("\n".join(["BEGIN IMMEDIATE;", *scripts[version:], stamp, "COMMIT;"]))


def _spare_name(path: Path, reason: str) -> Path:
    return next(spare for n in count(1) if not (spare := path.with_name(f"{path.name}.{reason}.{n}.bak")).exists())


def back_up(path: Path, copy: Path) -> None:
    version_of(path)
    if copy.exists():
        raise Problem(f"{copy} already exists. Choose a new name.")
    # Written under another name first, so that an interrupted backup is never mistaken for a whole one.
    partial = copy.with_name(f"{copy.name}.partial")
    with explained(copy), closing(connect_read_only(path)) as sql:
        partial.unlink(missing_ok=True)
        partial.touch(mode=0o600)
        try:
            sql.execute("VACUUM INTO ?", (str(partial),))
            partial.rename(copy)
        finally:
            partial.unlink(missing_ok=True)


def check_integrity(path: Path) -> None:
    with explained(path), closing(connect_read_only(path)) as sql:
        if (verdict := sql.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
            raise Problem(f"{path} is damaged: {verdict}")


def restore(backup: Path, path: Path) -> list[Path]:
    """Put a backup in the database's place. What was there, even if damaged, is set aside and returned."""
    if not version_of(backup):
        raise Problem(f"{backup} is empty.")
    check_integrity(backup)
    lock = claim(path)
    try:
        incoming, spare = _spare_name(path, "incoming"), _spare_name(path, "replaced")
        back_up(backup, incoming)
        with explained(path):
            # A leftover write-ahead log would be replayed into the restored file, so it leaves with its database.
            parts = [suffix for suffix in ("", "-wal", "-shm") if Path(f"{path}{suffix}").exists()]
            kept = [Path(f"{path}{suffix}").rename(f"{spare}{suffix}") for suffix in parts]
            incoming.rename(path)
        return kept
    finally:
        lock.release()
