"""Leaderboards as a table: a page is an index walk and a rank is a count."""

from typing import NamedTuple

from bot.store.database import Sql

_MERGE = {"sum": "value + excluded.value", "best": "max(value, excluded.value)", "latest": "excluded.value"}
_LISTED = "FROM standing INDEXED BY standing_by_rank WHERE ladder_id = ?"


class Ladder(NamedTuple):
    period: str
    since: int
    board: str
    scope: int


class Place(NamedTuple):
    rank: int
    player_id: int
    value: int


def find(sql: Sql, ladder: Ladder) -> int | None:
    row = sql.execute("SELECT id FROM ladder WHERE (period, since, board, scope) = (?, ?, ?, ?)", ladder).fetchone()
    return row[0] if row else None


def credit(sql: Sql, ladder: Ladder, player_id: int, value: int, merge: str, expires: int | None) -> None:
    insert = "INSERT INTO ladder (period, since, board, scope) VALUES (?, ?, ?, ?)"
    ladder_id = find(sql, ladder) or sql.execute(insert, ladder).lastrowid
    sql.execute(
        f"INSERT INTO standing VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET value = {_MERGE[merge]}, expires = ?4",
        (player_id, ladder_id, value, expires),
    )


def withdraw(sql: Sql, player_id: int, scope: int) -> None:
    query = "DELETE FROM standing WHERE player_id = ? AND (SELECT scope FROM ladder WHERE id = ladder_id) = ?"
    sql.execute(query, (player_id, scope))


def page(sql: Sql, ladder: Ladder, offset: int, size: int) -> list[Place]:
    ladder_id = find(sql, ladder)
    query = f"SELECT player_id, value {_LISTED} ORDER BY value DESC, player_id LIMIT ? OFFSET ?"
    places: list[Place] = []
    for position, (player_id, value) in enumerate(sql.execute(query, (ladder_id, size, offset)).fetchall(), offset + 1):
        if places:
            rank = places[-1].rank if places[-1].value == value else position
        else:
            # Its position less the ties on earlier pages, which are far fewer than the players ahead.
            ties = f"SELECT count(*) {_LISTED} AND value = ? AND player_id < ?"
            rank = position - sql.execute(ties, (ladder_id, value, player_id)).fetchone()[0]
        places.append(Place(rank, player_id, value))
    return places


def place_of(sql: Sql, ladder: Ladder, player_id: int) -> Place | None:
    ladder_id = find(sql, ladder)
    own = "SELECT value FROM standing WHERE ladder_id = ? AND player_id = ?"
    if not (row := sql.execute(own, (ladder_id, player_id)).fetchone()):
        return None
    (ahead,) = sql.execute(f"SELECT count(*) {_LISTED} AND value > ?", (ladder_id, row[0])).fetchone()
    return Place(ahead + 1, player_id, row[0])


def forget_expired(sql: Sql, today: int, limit: int) -> int:
    some = "SELECT player_id, ladder_id FROM standing WHERE expires <= ? LIMIT ?"
    return sql.execute(f"DELETE FROM standing WHERE (player_id, ladder_id) IN ({some})", (today, limit)).rowcount


def forget_before(sql: Sql, period: str, day: int, limit: int) -> int:
    """Drop some standings of periods that began before a day; returns how many."""
    old = "SELECT id FROM ladder WHERE period = ?1 AND since < ?2"
    some = f"SELECT player_id, ladder_id FROM standing WHERE ladder_id IN ({old}) LIMIT ?3"
    dropped = sql.execute(
        f"DELETE FROM standing WHERE (player_id, ladder_id) IN ({some})", (period, day, limit)
    ).rowcount
    if dropped < limit:
        sql.execute(f"DELETE FROM ladder WHERE id IN ({old})", (period, day))
    return dropped
