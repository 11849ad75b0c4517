"""Stores the demo's clock and port between runs, in a table that also marks the database as the demo's."""

from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from bot.problem import Problem
from bot.store import files, games
from bot.store.database import Sql

# A Discord id holds the millisecond of its making, and the demo's players are all made at 2026-01-01 00:00.
_IS_DEMO_PLAYER = "id >> 22 = 347155200000"


class Saved(NamedTuple):
    """The state that the demo's last run left for the next."""

    days: int = 0  # by which the demo's clock is ahead of the real one
    port: int = 0
    first_run: bool = True


def read(path: Path) -> Saved | None:
    """Return the demo's saved state, the defaults for a new file, or None if the database is not the demo's."""
    if not path.exists() or not files.version_of(path):
        return Saved()
    with files.explained(path), closing(files.connect_read_only(path)) as sql:
        if sql.execute(f"SELECT 1 FROM player WHERE NOT {_IS_DEMO_PLAYER}").fetchone():
            return None
        if sql.execute("SELECT 1 FROM sqlite_schema WHERE name = 'demo'").fetchone():
            days, port = sql.execute("SELECT days, port FROM demo").fetchone()
            return Saved(days, port, first_run=False)
        # The demo of Pourfect 1.0 kept games, but no such table.
        return Saved() if sql.execute("SELECT 1 FROM player").fetchone() else None


def check_not_demos(path: Path) -> None:
    """Refuse a database that belongs to the demo, so that the real bot does not run on it."""
    saved = read(path)
    if saved and not saved.first_run:
        raise Problem(
            f"{path} is the demo's database, which may hold days that are yet to come. It was left alone. "
            "Set POURFECT_DB to another file."
        )


def open_games(sql: Sql) -> list[games.Game]:
    """Return every open game, ending with those that are some player's last touched game."""
    return games.where(sql, "WHERE finished_at IS NULL ORDER BY id IN (SELECT game_id FROM last_touched), id")


def write(sql: Sql, days: int, port: int) -> None:
    """Save how many days ahead the demo's clock is, and the port that it listens on."""
    sql.execute("CREATE TABLE IF NOT EXISTS demo (days INTEGER NOT NULL, port INTEGER NOT NULL) STRICT")
    sql.execute("DELETE FROM demo")
    sql.execute("INSERT INTO demo VALUES (?, ?)", (days, port))
