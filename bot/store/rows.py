"""Builds the UPDATE statement that changes some columns of one row, in any table."""

from collections.abc import Mapping

from bot.store.database import Sql


def update(sql: Sql, table: str, key: str, row_id: int, changes: Mapping[str, object]) -> bool:
    """Set columns of the row whose `key` column equals `row_id`, and return whether there is such a row.

    The table and column names go into the SQL as they are, so they must never come from a player.
    """
    assignments = ", ".join(f"{column} = ?" for column in changes)
    query = f"UPDATE {table} SET {assignments} WHERE {key} = ?"
    return sql.execute(query, (*changes.values(), row_id)).rowcount == 1
