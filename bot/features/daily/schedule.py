"""The SQL that announcements and reminders share: each goes out once a day, at its own hour."""

from bot.store.database import Sql

_DAYS_KEPT = 14


def due(select: str) -> str:
    """Narrow a query that ends in a condition to the rows whose hour is in the JSON list `:hours`, and that are not
    settled for `:day`. Each hour and each side of the day is asked for apart, which an index can answer.
    """
    hours = "hour IN (SELECT value FROM json_each(:hours))"
    return " UNION ALL ".join(f"{select} AND {hours} AND settled_day {side} :day" for side in "<>")


def was_sent(sql: Sql, recipient: str, recipient_id: int, day: int) -> bool:
    """`recipient` is the name of a column of `day_sent`."""
    query = f"SELECT 1 FROM day_sent WHERE {recipient} = ? AND day = ?"
    return sql.execute(query, (recipient_id, day)).fetchone() is not None


def record_sent(sql: Sql, recipient: str, recipient_id: int, day: int) -> None:
    sql.execute(f"INSERT OR IGNORE INTO day_sent ({recipient}, day) VALUES (?, ?)", (recipient_id, day))
    older = f"SELECT rowid FROM day_sent WHERE {recipient} = ? ORDER BY rowid DESC LIMIT -1 OFFSET {_DAYS_KEPT}"
    sql.execute(f"DELETE FROM day_sent WHERE rowid IN ({older})", (recipient_id,))
