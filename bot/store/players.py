"""This module stores players, their names, and the servers where they have played or used the bot."""

from typing import NamedTuple

from bot.store import servers
from bot.store.database import Sql

RECENT_DAYS = 30  # someone unseen in a server for longer may have left it, which Discord does not tell the bot
_MEMBERS = "SELECT player_id, guild_id, seen_day, uncounted_from FROM member"


class Member(NamedTuple):
    """A member is a player in one server where they have played."""

    player_id: int
    guild_id: int
    seen_day: int  # when they last used the bot there
    uncounted_from: int | None  # the finish number of their first game that is not yet on its leaderboards

    def is_recent(self, today: int) -> bool:
        """Return whether the player has used the bot in this server in the last 30 days."""
        return self.seen_day >= today - RECENT_DAYS


def remember(sql: Sql, player_id: int, name: str) -> None:
    """Store a player under their present name. If they once deleted their data, restore any servers' hides of them."""
    sql.execute("UPDATE player SET name = ?2 WHERE id = ?1 AND name != ?2", (player_id, name))
    if sql.execute("INSERT OR IGNORE INTO player (id, name) VALUES (?, ?)", (player_id, name)).rowcount:
        servers.markers_to_hides(sql, player_id)


def join(sql: Sql, player_id: int, guild_id: int, name: str, today: int) -> bool:
    """Record that a player has played in a server today, under this name. Return whether that changed anything.

    A new member's earlier games are all marked as not yet counted on the server's leaderboards.
    """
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
    """Return any one recent member who has games that are not yet counted on their server's leaderboards."""
    query = f"{_MEMBERS} WHERE uncounted_from IS NOT NULL AND seen_day >= ? LIMIT 1"
    row = sql.execute(query, (today - RECENT_DAYS,)).fetchone()
    return Member._make(row) if row else None


def set_uncounted(sql: Sql, player_id: int, guild_id: int, first: int | None) -> None:
    """Store the finish number of a member's first game that their server has not counted, or None if it has all."""
    query = "UPDATE member SET uncounted_from = ? WHERE player_id = ? AND guild_id = ?"
    sql.execute(query, (first, player_id, guild_id))


def is_hidden(sql: Sql, player_id: int, guild_id: int) -> bool:
    """Return whether a server has hidden a player from its leaderboards."""
    query = "SELECT 1 FROM hidden WHERE player_id = ? AND guild_id = ?"
    return sql.execute(query, (player_id, guild_id)).fetchone() is not None


def is_listed(sql: Sql, player_id: int) -> bool:
    """Return whether a player has chosen to be named on the global leaderboards."""
    return sql.execute("SELECT 1 FROM player WHERE id = ? AND listed", (player_id,)).fetchone() is not None


def name_in(sql: Sql, player_id: int, guild_id: int) -> str | None:
    """Return a player's name in a server, or else their global name, to show to those who share a game with them."""
    query = """SELECT coalesce((SELECT name FROM member WHERE player_id = ?1 AND guild_id = ?2), name)
               FROM player WHERE id = ?1"""
    row = sql.execute(query, (player_id, guild_id)).fetchone()
    return row[0] if row else None


def public_name(sql: Sql, player_id: int, guild_id: int) -> str | None:
    """Return the name that a server's leaderboards may show for a player, or None if they must stay anonymous."""
    query = """SELECT coalesce((SELECT name FROM member WHERE player_id = ?1 AND guild_id = ?2),
                               iif(listed, name, NULL))
               FROM player WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM hidden WHERE player_id = ?1 AND guild_id = ?2)"""
    row = sql.execute(query, (player_id, guild_id)).fetchone()
    return row[0] if row else None


def set_listed(sql: Sql, player_id: int, listed: bool) -> None:
    sql.execute("UPDATE player SET listed = ? WHERE id = ?", (listed, player_id))
