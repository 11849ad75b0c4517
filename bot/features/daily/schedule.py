"""Announcements and reminders each go out once a day, at a chosen hour. This module holds the SQL that they share."""

from bot.store.database import Sql

_DAYS_KEPT = 14


def due(select: str) -> str:
    """Return a query for those rows of `select` that are due to be sent.

    `select` must end in a WHERE condition. A row is due if its hour is in the JSON list `:hours` and it has been
    neither sent nor skipped on `:day`. The query uses `<` and `>` in place of `!=`, which an index can answer.
    """
    hours = "hour IN (SELECT value FROM json_each(:hours))"
    return " UNION ALL ".join(f"{select} AND {hours} AND settled_day {side} :day" for side in "<>")


def was_sent(sql: Sql, id_column: str, recipient_id: int, day: int) -> bool:
    """Return whether a server or a player has been sent that day's message. `id_column` says which of the two."""
    query = f"SELECT 1 FROM day_sent WHERE {id_column} = ? AND day = ?"
    return sql.execute(query, (recipient_id, day)).fetchone() is not None


def record_sent(sql: Sql, id_column: str, recipient_id: int, day: int) -> None:
    """Record that a server or a player has been sent that day's message, and forget all but their latest records."""
    sql.execute(f"INSERT OR IGNORE INTO day_sent ({id_column}, day) VALUES (?, ?)", (recipient_id, day))
    older = f"SELECT rowid FROM day_sent WHERE {id_column} = ? ORDER BY rowid DESC LIMIT -1 OFFSET {_DAYS_KEPT}"
    sql.execute(f"DELETE FROM day_sent WHERE rowid IN ({older})", (recipient_id,))
