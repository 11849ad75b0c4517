"""Each day's puzzle, and the markers that stop a deletion from buying a second attempt."""

import hmac
from typing import NamedTuple

from bot.store import games
from bot.store.database import Sql
from bot.store.games import Game


class Daily(NamedTuple):
    day: int
    puzzle: str
    tier: str
    salt: bytes


def on(sql: Sql, day: int) -> Daily | None:
    row = sql.execute("SELECT day, puzzle, tier, salt FROM daily WHERE day = ?", (day,)).fetchone()
    return Daily._make(row) if row else None


def add(sql: Sql, daily: Daily) -> None:
    sql.execute("INSERT INTO daily VALUES (?, ?, ?, ?)", daily)


def past_puzzles(sql: Sql) -> list[tuple[str, int]]:
    return sql.execute("SELECT puzzle, day FROM daily").fetchall()


def attempt(sql: Sql, player_id: int, day: int) -> Game | None:
    return games.first(sql, "WHERE player_id = ? AND mode = 'daily' AND series = ?", player_id, day)


def _marker(daily: Daily, player_id: int) -> tuple[int, bytes]:
    return daily.day, hmac.digest(daily.salt, str(player_id).encode(), "sha256")


def mark(sql: Sql, daily: Daily, player_id: int) -> None:
    sql.execute("INSERT OR IGNORE INTO daily_marker VALUES (?, ?)", _marker(daily, player_id))


def is_marked(sql: Sql, daily: Daily, player_id: int) -> bool:
    query = "SELECT 1 FROM daily_marker WHERE day = ? AND digest = ?"
    return sql.execute(query, _marker(daily, player_id)).fetchone() is not None


def forget_markers_before(sql: Sql, day: int) -> None:
    sql.execute("DELETE FROM daily_marker WHERE day < ?", (day,))
