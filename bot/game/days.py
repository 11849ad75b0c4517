"""A day is a UTC day, counted from 1970, everywhere."""

from datetime import date, timedelta

from puzzles.refusal import translatable as _

HOUR, DAY = 3600, 86400
PERIODS = {"today": _("Today"), "week": _("This week"), "month": _("This month"), "all": _("All time")}


def day_of(moment: float) -> int:
    return int(moment // DAY)


def date_of(day: int) -> date:
    return date(1970, 1, 1) + timedelta(day)


def period_starts(day: int) -> dict[str, int]:
    """The first day of each period that contains this one. Weeks start on Monday."""
    today = date_of(day)
    return {"today": day, "week": day - today.weekday(), "month": day - today.day + 1, "all": 0}
