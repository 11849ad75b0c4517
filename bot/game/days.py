"""Days and periods. A day is always a UTC day, numbered from 1 January 1970, and a moment is in Unix seconds."""

from collections import Counter
from collections.abc import Iterable
from datetime import UTC, date, datetime, time, timedelta

from puzzles.refusal import translatable as _

HOUR, DAY = 3600, 86400
PERIODS = {"today": _("Today"), "week": _("This week"), "month": _("This month"), "all": _("All time")}


def day_of(moment: float) -> int:
    return int(moment // DAY)


def hour_of(moment: float) -> int:
    return int(moment % DAY // HOUR)


def time_of(moment: float) -> time:
    return time(hour_of(moment), int(moment % HOUR // 60), tzinfo=UTC)


def moment_of(at: time, day: int) -> float:
    """Return the first moment, from the start of a day, at which the clock of this time's zone shows it."""
    start = datetime.fromtimestamp(day * DAY, at.tzinfo or UTC)
    moment = datetime.combine(start.date(), at, start.tzinfo)
    return (moment if moment >= start else moment + timedelta(days=1)).timestamp()


def in_time(start: float, end: float, now: float) -> bool:
    """Return whether something that runs from `start` to `end` is still on.

    A clock that has been set far back would keep it on for ever. So it also counts as over when `now` is further before
    its start than it is long.
    """
    return abs(now - start) < end - start


def date_of(day: int) -> date:
    return date(1970, 1, 1) + timedelta(day)


def day_on(calendar_date: date) -> int:
    """Return a calendar date's day number."""
    return (calendar_date - date_of(0)).days


def period_starts(day: int) -> dict[str, int]:
    """Return the first day of each period that contains this day. Weeks start on Monday."""
    today = date_of(day)
    return {"today": day, "week": day - today.weekday(), "month": day - today.day + 1, "all": 0}


def count_by_period(days: Iterable[int]) -> Counter[tuple[str, int]]:
    """Count how many of these days fall in each period. A period is its kind and its first day."""
    return Counter(period for day in days for period in period_starts(day).items())
