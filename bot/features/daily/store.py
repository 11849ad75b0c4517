"""This module stores each day's puzzle, and which games were attempts at it."""

from typing import NamedTuple

from bot.features.daily.streaks import Solve
from bot.store import calendar, games
from bot.store.database import Sql
from bot.store.games import Game


class Daily(NamedTuple):
    day: int
    puzzle: str
    tier: str


def on(sql: Sql, day: int) -> Daily | None:
    """Return the daily of that day, or None if none was drawn."""
    return next(iter(between(sql, day, day)), None)


def last_with(sql: Sql, puzzle: str, before: int) -> int | None:
    """Return the latest day before `before` on which this puzzle was the daily, or None."""
    query = "SELECT max(day) FROM daily WHERE puzzle = ? AND day < ?"
    day: int | None = sql.execute(query, (puzzle, before)).fetchone()[0]
    return day


def between(sql: Sql, first: int = 0, last: int = 2**63 - 1) -> list[Daily]:
    """Return the dailies from day `first` to day `last` inclusive, oldest first."""
    query = "SELECT day, puzzle, tier FROM daily WHERE day BETWEEN ? AND ? ORDER BY day"
    return list(map(Daily._make, sql.execute(query, (first, last))))


def add(sql: Sql, daily: Daily) -> None:
    sql.execute("INSERT INTO daily VALUES (?, ?, ?)", daily)


def scores(sql: Sql, player_id: int) -> dict[int, int | None]:
    """Return a player's score on each daily that they started, by day. An unfinished game's score is None."""
    query = "SELECT day, score FROM daily_game JOIN game ON id = game_id WHERE daily_game.player_id = ?"
    return dict(sql.execute(query, (player_id,)))


def attempt(sql: Sql, player_id: int, day: int) -> Game | None:
    """Return a player's game of that day's daily, or None if they never started it."""
    theirs = "SELECT game_id FROM daily_game WHERE player_id = ? AND day = ?"
    return games.first(sql, f"WHERE id = ({theirs})", player_id, day)


def add_game(sql: Sql, game: Game, day: int) -> None:
    sql.execute("INSERT INTO daily_game (game_id, player_id, day) VALUES (?, ?, ?)", (game.id, game.player_id, day))


def day_of(sql: Sql, game_id: int) -> int:
    """Return the day whose daily this game is an attempt at."""
    day: int = sql.execute("SELECT day FROM daily_game WHERE game_id = ?", (game_id,)).fetchone()[0]
    return day


def set_posted(sql: Sql, game_id: int, posted: bool) -> bool:
    """Record whether a game's result has been shared in public. Return whether that changed anything."""
    query = "UPDATE daily_game SET posted = ?1 WHERE game_id = ?2 AND posted != ?1"
    return sql.execute(query, (posted, game_id)).rowcount == 1


def solves(sql: Sql, player_id: int) -> list[Solve]:
    query = """SELECT day, finished_at FROM daily_game JOIN game ON id = game_id
               WHERE daily_game.player_id = ? AND outcome = 'solved'"""
    return list(map(Solve._make, sql.execute(query, (player_id,))))


def days_down(sql: Sql) -> set[int]:
    """Return the days on which the bot was down. A day with a daily is never one, whatever a wrong clock recorded."""
    down = calendar.days_down(sql)
    if not down:
        return set()
    return down - {day for (day,) in sql.execute("SELECT day FROM daily")}
