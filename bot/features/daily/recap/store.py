"""This module stores where and when each server wants the daily announced, and reads how its players did."""

import json
from typing import NamedTuple

from bot.features.daily import schedule
from bot.store import players, rows, servers, standings
from bot.store.database import Sql
from bot.store.standings import Key

DELETED, FORBIDDEN = "deleted", "forbidden"

_DUE = schedule.due(f"SELECT guild_id FROM announcement WHERE enabled AND problem IS NOT '{DELETED}'")


class Announcement(NamedTuple):
    """An `Announcement` holds a server's settings for announcing the daily, and how the last attempt went."""

    channel_id: int | None = None
    hour: int = 0
    enabled: bool = False
    problem: str | None = None  # DELETED or FORBIDDEN, if the last attempt failed
    attempted_day: int = 0  # the last day on which the bot began to post it
    provisional_id: int | None = None  # a message that went out while someone was still playing
    settled_day: int = 0  # the last day that needs nothing more

    @property
    def is_on(self) -> bool:
        return bool(self.enabled) and self.problem != DELETED


class Entry(NamedTuple):
    """An `Entry` is one player's result on a daily. It has only a name while they are still playing."""

    name: str
    outcome: str | None
    score: int | None
    seconds: float | None


def load(sql: Sql, guild_id: int) -> Announcement:
    query = f"SELECT {', '.join(Announcement._fields)} FROM announcement WHERE guild_id = ?"
    row = sql.execute(query, (guild_id,)).fetchone()
    return Announcement(*row) if row else Announcement()


def create(sql: Sql, guild_id: int) -> None:
    """Give a server a row of announcement settings, switched off, unless it has one."""
    servers.ensure(sql, guild_id)
    sql.execute("INSERT OR IGNORE INTO announcement (guild_id, hour, attempted_day) VALUES (?, 0, 0)", (guild_id,))


def update(sql: Sql, guild_id: int, **changes: object) -> None:
    rows.update(sql, "announcement", "guild_id", guild_id, changes)


def due(sql: Sql, day: int, hour: int) -> list[int]:
    """Return the servers whose announcement is set for this hour or earlier, and is not yet settled for the day."""
    hours_so_far = json.dumps(list(range(hour + 1)))
    return [guild_id for (guild_id,) in sql.execute(_DUE, {"day": day, "hours": hours_so_far})]


def provisional(sql: Sql, day: int) -> list[int]:
    """Return the servers whose announcement on this day went out while someone was still playing."""
    query = "SELECT guild_id FROM announcement WHERE provisional_id AND attempted_day = ?"
    return [guild_id for (guild_id,) in sql.execute(query, (day,))]


def entries(sql: Sql, guild_id: int, day: int) -> list[Entry]:
    """Return a server's results on a day's daily, by score and then time.

    Players who are hidden there, or have not used the bot there lately, are left out.
    """
    query = f"""SELECT name, outcome, score, seconds
                FROM member INDEXED BY member_by_server CROSS JOIN daily_game USING (player_id)
                CROSS JOIN game ON id = game_id
                WHERE member.guild_id = :server AND day = :day AND seen_day >= :day - {players.RECENT_DAYS}
                  AND member.player_id NOT IN (SELECT player_id FROM hidden WHERE guild_id = :server)
                ORDER BY score DESC, seconds, finish_number"""
    return list(map(Entry._make, sql.execute(query, {"server": guild_id, "day": day})))


def server_streak(sql: Sql, guild_id: int, last_day: int) -> int:
    """Count the days in a row, ending on `last_day`, on which someone in the server solved the daily."""
    count = 0
    while standings.page(sql, Key("today", last_day - count, "daily", guild_id), 0, 1):
        count += 1
    return count


def leaders(sql: Sql, key: Key, places: int) -> list[tuple[str, int]]:
    """Return the names and values in the first few places of a server's leaderboard, with all who tie for the last."""
    top = standings.page(sql, key, 0, places)
    if not top:
        return []
    query = """SELECT name, value FROM standing CROSS JOIN member USING (player_id)
               WHERE listed AND leaderboard_id = ? AND value >= ? AND guild_id = ? ORDER BY value DESC, player_id"""
    return sql.execute(query, (standings.id_of(sql, key), top[-1].value, key.scope)).fetchall()
