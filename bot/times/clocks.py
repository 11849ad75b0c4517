"""Reads clock times, such as `18:30` or `7pm`."""

import re
from datetime import time, timedelta

from bot.times import library, zones
from bot.times.library import ANY_DAY
from bot.times.spelling import MOST_CHARACTERS, respelt
from puzzles.refusal import Refusal

_TWELVE_HOUR = r"\d\d?(?:[:.]?\d\d)? ?(?:[ap]m|night)"  # `5pm`, `5:30 am`, or `11:30night` as Chinese is respelt
_TWENTY_FOUR_HOUR = r"\d\d?:\d\d(?::\d\d)?|[012]\d\.\d\d"  # `17:30`, `17:30:00` or `17.30`
_HOUR_AFTER_AT = r"(?<=at )\d\d?"  # the 5 of `at 5`
CLOCK = f"noon|midnight|{_TWELVE_HOUR}|{_TWENTY_FOUR_HOUR}|{_HOUR_AFTER_AT}"
_EVERY_DAY = re.compile(  # `me daily at 7pm`, or just `18` or `1830`
    rf"(?:me )?(?:daily |every day )?(?:at )?(?P<clock>{CLOCK}|\d\d?(?:\.?\d\d)?)"
)

_HOUR_MINUTES_HALF = re.compile(r"(\d\d??)(?:[:.]?(\d\d))?(?::\d\d)? ?([ap]m|night|)")  # `5`, `30` and `pm` in `530pm`
_AM_OR_PM = re.compile(r"[1-9](:\d\d)?|1[0-2]")  # `5` or `5:30`, but not `05:30`
_DAY_AND_MONTH = re.compile(r"\d\d\.(?:0[1-9]|1[0-2])")  # `15.01`
_PART_OF_A_NIGHT = re.compile(r"([\d:.]+)|((?:12|0?[1-4])(?:[:.]?\d\d)?) ?am")  # `11:30` or `1am`, but not `9am`

_NAMED_TIMES = {"noon": "12pm", "midnight": "12night"}
_SMALL_HOURS = (12, 0, 1, 2, 3, 4)


def since_midnight(clock: str) -> timedelta | None:
    """Return how far into its day a clock time is, or None if there is no such time.

    Midnight, and 1 at night, come at the end of the day.
    """
    parts = _HOUR_MINUTES_HALF.fullmatch(_NAMED_TIMES.get(clock, clock))
    if not parts:
        return None
    hour, minutes, half = parts.groups("00")
    day = ANY_DAY
    if half == "night" and int(hour) in _SMALL_HOURS:
        day += timedelta(days=1)
        half = "am"
    elif half == "night":
        half = "pm"
    moment = library.parse(f"{day.date()} {hour}:{minutes}{half}", ANY_DAY)
    return moment - ANY_DAY if moment else None


def at_night(clock: str) -> str:
    """Mark a clock time as being at night, so `11:30` becomes `11:30night`. One like `9pm` is returned as it is."""
    digits = _PART_OF_A_NIGHT.fullmatch(clock)
    return f"{digits[1] or digits[2]}night" if digits else clock


def could_be_am_or_pm(clock: str) -> bool:
    """Return whether this is a time like `5` or `5:30`. Written as `05:30`, it is by the 24-hour clock."""
    return _AM_OR_PM.fullmatch(clock) is not None


def could_be_a_date(clock: str) -> bool:
    """Return whether this is a time like `15.01`, which is also how many people write 15 January."""
    return _DAY_AND_MONTH.fullmatch(clock) is not None


def resembles_time_of_day(text: str) -> bool:
    """Return whether the whole text has the form of a time of day, or is a zone that lacks its time."""
    if len(text) > MOST_CHARACTERS:
        return False
    plain = respelt(text)
    before_zone, _ = zones.split(plain)
    return bool(_EVERY_DAY.fullmatch(before_zone) or zones.proper_name(plain))


@library.in_its_thread
def time_of_day(text: str) -> time:
    """Read a time that comes round every day, such as `18:30` or `7pm London`. The result carries its zone."""
    plain = respelt(text) if len(text) <= MOST_CHARACTERS else ""
    before_zone, zone_name = zones.split(plain)
    if parts := _EVERY_DAY.fullmatch(before_zone):
        into_day = since_midnight(parts["clock"])
        zone = zones.read(zone_name)
        if into_day is not None and zone is not None:
            return (ANY_DAY + into_day).time().replace(tzinfo=zone)
    if lone_zone := zones.proper_name(plain):
        raise Refusal("Add a time, as in `7pm {zone}`.", zone=lone_zone)
    raise Refusal("I cannot read that as a time. Try `18:30` or `9pm EST`; hours run from 0 to 23.")
