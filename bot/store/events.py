"""Records which Discord events have been applied, so that one delivered twice takes effect once."""

from bot.store.database import Sql


def claim(sql: Sql, event_id: int, now: float) -> bool:
    """Record that an event is being applied. Return False if it was applied before."""
    return sql.execute("INSERT OR IGNORE INTO event VALUES (?, ?)", (event_id, now)).rowcount == 1


def forget_old(sql: Sql, now: float, seconds: float, limit: int) -> int:
    """Delete up to `limit` of the earliest events if they are over `seconds` old, and return how many were deleted.

    An event that a wrong clock dated in the future counts as old, or it would block the rest for ever.
    """
    oldest = "SELECT id FROM event ORDER BY id LIMIT ?"
    return sql.execute(f"DELETE FROM event WHERE id IN ({oldest}) AND abs(at - ?) > ?", (limit, now, seconds)).rowcount
