"""Keeps count of the days on which the bot has run, and of those on which it was down."""

from bot.store.database import Sql


def days_seen(sql: Sql, today: int) -> int:
    """Count the days on which the bot has run, recording `today` among them.

    Deletions wait on this count, so that a clock set years ahead cannot trigger them. It goes up by one when the date
    moves on, however far, and down by one when it moves back.
    """
    sql.execute(
        """UPDATE calendar SET days_seen = days_seen + coalesce((?1 > today) - (?1 < today), 0), today = ?1
           WHERE today IS NOT ?1""",
        (today,),
    )
    return int(sql.execute("SELECT days_seen FROM calendar").fetchone()[0])


def note_start(sql: Sql, today: int) -> None:
    """Record as downtime any whole days between the bot's last run and `today`, on which it is starting."""
    sql.execute(
        """INSERT OR REPLACE INTO downtime
           SELECT last_up + 1, ?1 - 1 FROM (
               SELECT max(day) AS last_up FROM (
                   SELECT today AS day FROM calendar UNION ALL
                   SELECT CAST(at / 86400 AS INTEGER) FROM event WHERE id = (SELECT max(id) FROM event)
               )
           ) WHERE last_up + 1 < ?1""",
        (today,),
    )


def days_down(sql: Sql) -> set[int]:
    """Return every day on which the bot did not run at all."""
    return {day for first, last in sql.execute("SELECT * FROM downtime") for day in range(first, last + 1)}
