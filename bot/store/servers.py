"""Stores each server's `/setup` choices, the players hidden in it, and whether the bot has left it."""

import json
from dataclasses import asdict, dataclass, fields
from random import Random

from bot.store import markers
from bot.store.database import Sql
from bot.store.markers import HIDDEN, Marker


@dataclass(frozen=True, slots=True)
class Server:
    """A Discord server's settings. A server without a row has these defaults."""

    guild_id: int
    prefix: str = "!"
    language: str | None = None
    threads: bool = False
    channels: tuple[int, ...] = ()


_COLUMNS = [field.name for field in fields(Server)]


def _where(sql: Sql, condition: str, *values: object) -> list[Server]:
    rows = sql.execute(f"SELECT {', '.join(_COLUMNS)} FROM server WHERE {condition}", values)
    return [
        Server(guild_id, prefix, language, bool(threads), tuple(json.loads(channels)))
        for guild_id, prefix, language, threads, channels in rows
    ]


def load_all(sql: Sql) -> list[Server]:
    """Return the settings of every server that has a row."""
    return _where(sql, "true")


def load(sql: Sql, guild_id: int) -> Server:
    """Return a server's settings, or the defaults if it has none stored."""
    stored = _where(sql, "guild_id = ?", guild_id)
    return stored[0] if stored else Server(guild_id)


def save(sql: Sql, server: Server) -> Server:
    placeholders = ", ".join(f":{column}" for column in _COLUMNS)
    assignments = ", ".join(f"{column} = :{column}" for column in _COLUMNS[1:])
    sql.execute(
        f"INSERT INTO server ({', '.join(_COLUMNS)}) VALUES ({placeholders}) ON CONFLICT DO UPDATE SET {assignments}",
        asdict(server) | {"channels": json.dumps(server.channels)},
    )
    return server


def ensure(sql: Sql, guild_id: int) -> None:
    """Give a server a row if it has none, so that rows of other tables can refer to it."""
    save(sql, load(sql, guild_id))


def remove(sql: Sql, guild_id: int) -> None:
    """Delete a server's settings, the rows that depend on them, and its markers of hidden players."""
    sql.execute("DELETE FROM server WHERE guild_id = ?", (guild_id,))
    sql.execute("DELETE FROM marker WHERE about = ? AND subject = ?", (HIDDEN, guild_id))


def note_absences(sql: Sql, present: set[int], days_seen: int) -> None:
    """Mark each stored server that is not in `present` as absent since `days_seen`, and unmark those that are.

    A server that was already absent keeps its earlier date.
    """
    listed = "SELECT value FROM json_each(?)"
    ids = json.dumps(list(present))
    sql.execute(f"DELETE FROM absence WHERE guild_id IN ({listed})", (ids,))
    absent = f"SELECT guild_id, ? FROM server WHERE guild_id NOT IN ({listed})"
    sql.execute(f"INSERT OR IGNORE INTO absence {absent}", (days_seen, ids))


def absent_since(sql: Sql, days_seen: int) -> list[int]:
    """Return the ids of the servers that the bot has been absent from since the day count `days_seen`, or longer."""
    return [guild_id for (guild_id,) in sql.execute("SELECT guild_id FROM absence WHERE since <= ?", (days_seen,))]


def hidden_players(sql: Sql, guild_id: int) -> list[int]:
    """Return the ids of the players who are hidden from a server's leaderboards."""
    return [row[0] for row in sql.execute("SELECT player_id FROM hidden WHERE guild_id = ?", (guild_id,))]


def set_hidden(sql: Sql, guild_id: int, player_id: int, hide: bool) -> None:
    add = "INSERT OR IGNORE INTO hidden VALUES (?, ?)"
    remove = "DELETE FROM hidden WHERE (player_id, guild_id) = (?, ?)"
    sql.execute(add if hide else remove, (player_id, guild_id))


def hides_to_markers(sql: Sql, player_id: int, rng: Random) -> None:
    """Replace the rows that hide a player in servers with markers, which hold only a hash of their id.

    A player who deletes their data then stays hidden if they come back.
    """
    lifted = sql.execute("DELETE FROM hidden WHERE player_id = ? RETURNING guild_id", (player_id,)).fetchall()
    for (guild_id,) in lifted:
        markers.leave(sql, Marker(HIDDEN, guild_id), player_id, rng)


def markers_to_hides(sql: Sql, player_id: int, only_in: int | None = None) -> None:
    """Hide a returning player again wherever a marker says that they were hidden, or in the server `only_in`."""
    for marker, row in markers.of_player(sql, player_id, HIDDEN, only_in).items():
        markers.remove(sql, row)
        set_hidden(sql, marker.subject, player_id, hide=True)
