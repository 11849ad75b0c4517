"""Stores the leaderboards. A standing is one player's value on one leaderboard.

Triggers count the players in each band of values. So a rank or a deep page adds up the bands above it, and walks the
rows of only one band.
"""

from enum import StrEnum
from typing import NamedTuple

from bot.store.database import Sql

_LISTED = "FROM standing INDEXED BY standing_by_rank WHERE listed AND leaderboard_id = ?"
_UNBOUNDED = 2**62


class Merge(StrEnum):
    """The ways to combine a new value with a player's stored one: add it, keep the higher, or replace it."""

    SUM = "value + excluded.value"
    BEST = "max(value, excluded.value)"
    LATEST = "excluded.value"


class Key(NamedTuple):
    """The identity of one leaderboard. Its period began on day `since`, and `scope` is a server's id, or 0 for all."""

    period: str
    since: int
    name: str
    scope: int


class Place(NamedTuple):
    rank: int
    player_id: int
    value: int


def id_of(sql: Sql, key: Key) -> int | None:
    """Return a leaderboard's id, or None if nobody has been on it yet."""
    row = sql.execute("SELECT id FROM leaderboard WHERE (period, since, name, scope) = (?, ?, ?, ?)", key).fetchone()
    return row[0] if row else None


def credit(sql: Sql, key: Key, player_id: int, value: int, merge: Merge, expires: int | None, today: int) -> None:
    """Merge `value` into a player's standing on a leaderboard, creating either if it is missing.

    From the day `expires`, if given, the standing is kept but not listed.
    """
    insert = "INSERT INTO leaderboard (period, since, name, scope) VALUES (?, ?, ?, ?)"
    leaderboard_id = id_of(sql, key) or sql.execute(insert, key).lastrowid
    sql.execute(
        f"""INSERT INTO standing VALUES (?, ?, ?, ?, ?)
            ON CONFLICT DO UPDATE SET value = {merge}, expires = ?4, listed = ?5""",
        (player_id, leaderboard_id, value, expires, expires is None or expires > today),
    )


def remove(sql: Sql, key: Key, player_id: int) -> None:
    """Take a player off one leaderboard."""
    sql.execute("DELETE FROM standing WHERE player_id = ? AND leaderboard_id = ?", (player_id, id_of(sql, key)))


def withdraw(sql: Sql, player_id: int, scope: int) -> None:
    """Take a player off every leaderboard of one scope, such as a server."""
    query = "DELETE FROM standing WHERE player_id = ? AND (SELECT scope FROM leaderboard WHERE id = leaderboard_id) = ?"
    sql.execute(query, (player_id, scope))


def _rank(sql: Sql, leaderboard_id: int | None, value: int) -> int:
    """Return the rank of a value on a leaderboard: one more than the number of players above it."""
    bands = "SELECT total(players), min(lowest) FROM standing_band WHERE leaderboard_id = ? AND lowest > ?"
    in_higher_bands, next_band = sql.execute(bands, (leaderboard_id, value)).fetchone()
    nearer = f"SELECT count(*) {_LISTED} AND value > ? AND value < coalesce(?, {_UNBOUNDED})"
    return int(1 + in_higher_bands + sql.execute(nearer, (leaderboard_id, value, next_band)).fetchone()[0])


def page(sql: Sql, key: Key, offset: int, size: int) -> list[Place]:
    """Return `size` places of a leaderboard, best first, after skipping `offset`. Ties share a rank."""
    leaderboard_id = id_of(sql, key)
    # Skip whole bands first, so that a deep page does not walk every row above it.
    below = _UNBOUNDED
    skip = offset
    bands = "SELECT lowest, players FROM standing_band WHERE leaderboard_id = ? ORDER BY lowest DESC"
    for lowest, players in sql.execute(bands, (leaderboard_id,)):
        if players > skip:
            break
        below = lowest
        skip -= players
    query = f"SELECT player_id, value {_LISTED} AND value < ? ORDER BY value DESC, player_id LIMIT ? OFFSET ?"
    places: list[Place] = []
    for position, (player_id, value) in enumerate(sql.execute(query, (leaderboard_id, below, size, skip)), offset + 1):
        if not places:
            rank = _rank(sql, leaderboard_id, value)
        elif places[-1].value == value:
            rank = places[-1].rank
        else:
            rank = position
        places.append(Place(rank, player_id, value))
    return places


def place_of(sql: Sql, key: Key, player_id: int) -> Place | None:
    """Return a player's place on a leaderboard, or None if they are not listed on it."""
    leaderboard_id = id_of(sql, key)
    own = "SELECT value FROM standing WHERE listed AND leaderboard_id = ? AND player_id = ?"
    row = sql.execute(own, (leaderboard_id, player_id)).fetchone()
    return Place(_rank(sql, leaderboard_id, row[0]), player_id, row[0]) if row else None


def around(sql: Sql, key: Key, own: Place) -> list[Place]:
    """Return the place `own`, between the places listed just above and just below it, where there are any."""
    leaderboard_id = id_of(sql, key)

    def nearest(tied: str, apart: str) -> list[Place]:
        """Return the neighbouring place on one side, if any: by the SQL `tied` among equals, or else by `apart`."""
        query = f"SELECT player_id, value {_LISTED} AND"
        row = sql.execute(f"{query} value = ? AND {tied}", (leaderboard_id, own.value, own.player_id)).fetchone()
        if row:
            return [Place(own.rank, *row)]
        row = sql.execute(f"{query} {apart}", (leaderboard_id, own.value)).fetchone()
        return [Place(_rank(sql, leaderboard_id, row[1]), *row)] if row else []

    above = nearest("player_id < ? ORDER BY player_id DESC LIMIT 1", "value > ? ORDER BY value, player_id DESC LIMIT 1")
    below = nearest("player_id > ? ORDER BY player_id LIMIT 1", "value < ? ORDER BY value DESC, player_id LIMIT 1")
    return [*above, own, *below]


def players_between(sql: Sql, key: Key, lowest: int, below: int, limit: int) -> tuple[list[int], int]:
    """Return the ids of the top `limit` players with `lowest <= value < below`, and how many are in that range."""
    within = f"{_LISTED} AND value >= ? AND value < ?"
    values = (id_of(sql, key), lowest, below)
    top = sql.execute(f"SELECT player_id {within} ORDER BY value DESC, player_id LIMIT ?", (*values, limit))
    player_ids = [player_id for (player_id,) in top]
    (count,) = sql.execute(f"SELECT count(*) {within}", values).fetchone()
    return player_ids, count


def update_listing(sql: Sql, today: int, limit: int) -> int:
    """Unlist expired standings, and list again those that a wrong clock unlisted.

    Change at most `limit`, and return how many were changed.
    """
    query = """SELECT player_id, leaderboard_id FROM standing WHERE listed = 1 AND expires <= ?1 UNION ALL
               SELECT player_id, leaderboard_id FROM standing WHERE listed = 0 AND expires > ?1 LIMIT ?2"""
    # This is a query of its own because, as a subquery of the update, it makes SQLite read the whole table.
    outdated = sql.execute(query, (today, limit)).fetchall()
    sql.executemany("UPDATE standing SET listed = NOT listed WHERE player_id = ? AND leaderboard_id = ?", outdated)
    return len(outdated)


def note_reckoning(sql: Sql, player_id: int, valid_from: float, valid_until: float | None) -> None:
    """Record the span of time for which a player's standings on the streak leaderboards are known to be right.

    `valid_until` is None if only another game can change them.
    """
    sql.execute("INSERT OR REPLACE INTO reckoning VALUES (?, ?, ?)", (player_id, valid_from, valid_until))


def has_reckoning(sql: Sql, player_id: int) -> bool:
    """Return whether a player's standings on the streak leaderboards have ever been worked out."""
    return sql.execute("SELECT 1 FROM reckoning WHERE player_id = ?", (player_id,)).fetchone() is not None


def due_for_reckoning(sql: Sql, now: float, limit: int) -> list[int]:
    """Return up to `limit` players whose standings on the streak leaderboards must be worked out again.

    The longest overdue come first, and then those whose standings were worked out by a clock that was ahead.
    """
    query = """SELECT * FROM (SELECT player_id FROM reckoning WHERE valid_until <= ?1 ORDER BY valid_until LIMIT ?2)
               UNION ALL SELECT player_id FROM reckoning WHERE valid_from > ?1 LIMIT ?2"""
    return [player_id for (player_id,) in sql.execute(query, (now, limit))]
