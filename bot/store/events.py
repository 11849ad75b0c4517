"""Which Discord events have been applied."""

from bot.store.database import Sql


def claim(sql: Sql, event_id: int, now: float) -> bool:
    return sql.execute("INSERT OR IGNORE INTO event VALUES (?, ?)", (event_id, now)).rowcount == 1


def forget_before(sql: Sql, moment: float, limit: int) -> int:
    oldest = "SELECT id FROM event ORDER BY id LIMIT ?"
    return sql.execute(f"DELETE FROM event WHERE id IN ({oldest}) AND at < ?", (limit, moment)).rowcount
