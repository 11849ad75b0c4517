"""This module stores who wants a reminder, and when."""

import json
from datetime import UTC, datetime, time, timedelta, tzinfo
from operator import itemgetter
from typing import NamedTuple

from bot import times
from bot.features.daily import schedule
from bot.game import days
from bot.store import rows
from bot.store.database import Sql

_MINUTES_A_DAY = 24 * 60
_DUE = schedule.due(
    f"""SELECT player_id, channel_id IS NULL FROM reminder WHERE application_id = :application AND zone = :zone
        AND (60 * hour + minute + {_MINUTES_A_DAY} - :first) % {_MINUTES_A_DAY} < :count"""
)
# Lists the zones in use besides UTC. It steps from one to the next in the index; DISTINCT would read every reminder.
_OTHER_ZONES = """WITH RECURSIVE seen (zone) AS (
                      SELECT '' UNION ALL
                      SELECT (SELECT min(zone) FROM reminder WHERE application_id = ? AND zone > seen.zone)
                      FROM seen WHERE zone IS NOT NULL
                  ) SELECT zone FROM seen WHERE zone NOT IN ('', 'UTC')"""


class Reminder(NamedTuple):
    application_id: int = 0
    language: str = ""
    hour: int | None = None  # None while the reminder is off
    undeliverable: bool = False  # it was switched off because the player's direct messages were closed
    attempted_day: int | None = None  # the last day on which the bot began to send it
    channel_id: int | None = None
    settled_day: int = 0  # the last day that needs nothing more
    minute: int = 0
    unanswered: int = 0  # how many were sent since the player last opened a daily
    zone: str = "UTC"  # of `hour` and `minute`

    @property
    def at(self) -> time | None:
        """Return the reminder's time of day with its zone, or None while the reminder is off."""
        return None if self.hour is None else time(self.hour, self.minute, tzinfo=times.zone_named(self.zone))


def _minutes_so_far(zone: tzinfo, now: float) -> range:
    """Return the minutes that a zone's clock has shown since the UTC day began, counted from the zone's midnight.

    The count does not start again at the next midnight, so it can pass 1,440.
    """
    first = datetime.fromtimestamp(days.day_of(now) * days.DAY, zone)
    last = datetime.fromtimestamp(now, zone)
    start = 60 * first.hour + first.minute
    return range(start, start + (last - first) // timedelta(minutes=1) + 1)


def has_come(at: time, now: float) -> bool:
    """Return whether a time of day, in its own zone, has been reached since the UTC day began."""
    minutes = _minutes_so_far(at.tzinfo or UTC, now)
    return (60 * at.hour + at.minute - minutes.start) % _MINUTES_A_DAY < len(minutes)


def load(sql: Sql, player_id: int) -> Reminder:
    query = f"SELECT {', '.join(Reminder._fields)} FROM reminder WHERE player_id = ?"
    row = sql.execute(query, (player_id,)).fetchone()
    return Reminder(*row) if row else Reminder()


def switch_on(sql: Sql, player_id: int, application_id: int, language: str, at: time, settled_day: int) -> None:
    """Store a player's reminder, discarding any that they set with another Discord application."""
    sql.execute("DELETE FROM reminder WHERE player_id = ? AND application_id != ?", (player_id, application_id))
    sql.execute(
        """INSERT INTO reminder (player_id, application_id, language, hour, minute, zone, settled_day)
           VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) ON CONFLICT DO UPDATE
           SET language = ?3, hour = ?4, minute = ?5, zone = ?6, settled_day = ?7,
               undeliverable = false, unanswered = 0""",
        (player_id, application_id, language, at.hour, at.minute, str(at.tzinfo or UTC), settled_day),
    )


def due(sql: Sql, application_id: int, now: float, limit: int) -> list[int]:
    """Return the players whose reminder time has come today, and who have not been dealt with.

    Those whose direct-message channel is open come first, so that they do not wait while Discord refuses to open more.
    """
    other_zones = [zone for (zone,) in sql.execute(_OTHER_ZONES, (application_id,))]
    waiting: list[tuple[int, bool]] = []  # a player's id, and whether their channel is still to be opened
    for zone in ["UTC", *other_zones]:
        minutes = _minutes_so_far(times.zone_named(zone), now)
        hours = [hour % 24 for hour in range(minutes[0] // 60, minutes[-1] // 60 + 1)]
        values = {"application": application_id, "zone": zone, "day": days.day_of(now), "limit": limit}
        window = {"first": minutes.start, "count": len(minutes), "hours": json.dumps(hours)}
        waiting += sql.execute(f"{_DUE} ORDER BY 2 LIMIT :limit", values | window)
    waiting.sort(key=itemgetter(1))
    return [player_id for player_id, _unopened in waiting[:limit]]


def update(sql: Sql, player_id: int, **changes: object) -> bool:
    """Change some columns of a player's reminder. Return False if they have no reminder."""
    return rows.update(sql, "reminder", "player_id", player_id, changes)


def record_sent(sql: Sql, player_id: int, day: int) -> None:
    """Record that a player needs no further reminder on this day."""
    if update(sql, player_id, settled_day=day):
        schedule.record_sent(sql, "player_id", player_id, day)
