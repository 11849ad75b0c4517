"""Players, their names, and the servers where they have played."""

from typing import NamedTuple

from bot.store import servers
from bot.store.database import Sql

RECENT_DAYS = 30  # someone unseen in a server for longer may have left it, which Discord does not tell the bot
_MEMBERS = "SELECT player_id, guild_id, seen_day, uncounted_from FROM member"


class Member(NamedTuple):
    player_id: int
    guild_id: int
    seen_day: int
    uncounted_from: int | None

    def is_recent(self, today: int) -> bool:
        return self.seen_day >= today - RECENT_DAYS


def remember(sql: Sql, player_id: int, name: str) -> None:
    sql.execute("UPDATE player SET name = ?2 WHERE id = ?1 AND name != ?2", (player_id, name))
    if sql.execute("INSERT OR IGNORE INTO player (id, name) VALUES (?, ?)", (player_id, name)).rowcount:
        servers.markers_to_hides(sql, player_id)


def join(sql: Sql, player_id: int, guild_id: int, name: str, today: int) -> bool:
    """True if that is news, as on their first game of a day. A new member's games so far are all uncounted."""
    cursor = sql.execute(
        """INSERT INTO member VALUES (?1, ?2, ?3, ?4, 0)
           ON CONFLICT DO UPDATE SET name = ?3, seen_day = ?4 WHERE name != ?3 OR seen_day != ?4""",
        (player_id, guild_id, name, today),
    )
    return cursor.rowcount == 1


def note_visit(sql: Sql, player_id: int, guild_id: int, today: int) -> None:
    """Record that someone has used the bot in a server today, whether or not they have ever played there."""
    if member(sql, player_id, guild_id):
        query = "UPDATE member SET seen_day = ?3 WHERE player_id = ?1 AND guild_id = ?2 AND seen_day != ?3"
    else:
        query = "INSERT INTO visit VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET seen_day = ?3 WHERE seen_day != ?3"
    sql.execute(query, (player_id, guild_id, today))


def forget_old_visits(sql: Sql, today: int) -> None:
    sql.execute("DELETE FROM visit WHERE seen_day <= ?", (today - RECENT_DAYS,))


def servers_used(sql: Sql, player_id: int) -> set[int]:
    """Return the servers where someone has ever played, or has lately used the bot."""
    query = "SELECT guild_id FROM member WHERE player_id = ?1 UNION SELECT guild_id FROM visit WHERE player_id = ?1"
    return {guild_id for (guild_id,) in sql.execute(query, (player_id,))}


def memberships(sql: Sql, player_id: int) -> list[Member]:
    return list(map(Member._make, sql.execute(f"{_MEMBERS} WHERE player_id = ?", (player_id,))))


def member(sql: Sql, player_id: int, guild_id: int) -> Member | None:
    row = sql.execute(f"{_MEMBERS} WHERE player_id = ? AND guild_id = ?", (player_id, guild_id)).fetchone()
    return Member._make(row) if row else None


def with_uncounted(sql: Sql, today: int) -> Member | None:
    """A recent member whose games are not all counted in their server."""
    query = f"{_MEMBERS} WHERE uncounted_from IS NOT NULL AND seen_day >= ? LIMIT 1"
    return next(map(Member._make, sql.execute(query, (today - RECENT_DAYS,))), None)


def set_uncounted(sql: Sql, player_id: int, guild_id: int, first: int | None) -> None:
    query = "UPDATE member SET uncounted_from = ? WHERE player_id = ? AND guild_id = ?"
    sql.execute(query, (first, player_id, guild_id))


def is_hidden(sql: Sql, player_id: int, guild_id: int) -> bool:
    query = "SELECT 1 FROM hidden WHERE player_id = ? AND guild_id = ?"
    return sql.execute(query, (player_id, guild_id)).fetchone() is not None


def is_listed(sql: Sql, player_id: int) -> bool:
    return sql.execute("SELECT 1 FROM player WHERE id = ? AND listed", (player_id,)).fetchone() is not None


def name_in(sql: Sql, player_id: int, guild_id: int) -> str | None:
    """What those who share a game with the player call them."""
    query = """SELECT coalesce((SELECT name FROM member WHERE player_id = ?1 AND guild_id = ?2), name)
               FROM player WHERE id = ?1"""
    row = sql.execute(query, (player_id, guild_id)).fetchone()
    return row[0] if row else None


def public_name(sql: Sql, player_id: int, guild_id: int) -> str | None:
    """The name that a leaderboard may show in a server; None keeps the player anonymous."""
    query = """SELECT coalesce((SELECT name FROM member WHERE player_id = ?1 AND guild_id = ?2),
                               iif(listed, name, NULL))
               FROM player WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM hidden WHERE player_id = ?1 AND guild_id = ?2)"""
    row = sql.execute(query, (player_id, guild_id)).fetchone()
    return row[0] if row else None


def set_listed(sql: Sql, player_id: int, listed: bool) -> None:
    sql.execute("UPDATE player SET listed = ? WHERE id = ?", (listed, player_id))
