"""Reads a deadline, which is a length of time such as `2 hours` or a moment such as `friday 5pm EST`."""

import re
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from bot.game.values import Moment
from bot.times import clocks, dates, library, zones
from bot.times.library import ANY_DAY
from bot.times.spelling import MOST_CHARACTERS, UNIT, respelt
from puzzles.refusal import Refusal

_END_OF_DAY = timedelta(days=1, seconds=-1)

_BY = r"(?:due )?(?:by |until |till )?"  # `due by `, or nothing
_DAY = rf"(?P<day>{dates.DAY})(?P<night> night)?"  # `friday` or `friday night`
_CLOCK = rf"(?P<clock>{clocks.CLOCK})"  # `5pm`
_LENGTH = re.compile(  # `in 1 day, 2 hours`
    rf"(?:for |in )?(?P<length>(?:\d{{1,5}}(?:\.\d+)? ?{UNIT}(?:,? and |, ?| ?)){{1,4}})(?:[之以]?[后内]|from now)?"
)
_DAY_FIRST = re.compile(  # `friday`, `by friday at 5pm` or `2027-01-15t17:00`
    rf"{_BY}(?:on |end of )?{_DAY}(?:(?:,? (?:at |by )?|t){_CLOCK}| ?之?前)?"
)
_CLOCK_FIRST = re.compile(rf"{_BY}(?:at )?{_CLOCK}(?:,? (?:on )?{_DAY})?")  # `5pm` or `5pm on friday`


class Deadline(NamedTuple):
    """When something ends: either a length of time after it starts, or a fixed moment."""

    seconds: float  # from the start if it is a length, and otherwise from 1970
    is_length: bool = True

    def at(self, start: float) -> float:
        """Return the timestamp of the deadline, for something that starts at `start`."""
        return start + self.seconds if self.is_length else self.seconds


class _Parts(NamedTuple):
    """A typed deadline, cut up. It has either a length, or a day, a clock time or both. The others are empty."""

    zone: str
    length: str = ""
    day: str = ""
    clock: str = ""


def resembles_deadline(text: str) -> bool:
    """Return whether the whole text has the form of a deadline. A bare number does not."""
    return _parts_of(text) is not None


@library.in_its_thread
def deadline(text: str, now: float, longest: float) -> Deadline:
    """Read a deadline, and refuse one that is unclear or has passed. A day with no time lasts to its end.

    `longest` is the most seconds that the caller allows. It only settles a date such as `3/4`: the caller still checks
    the result against its own limits.
    """
    parts = _parts_of(text)
    if not parts:
        raise _unreadable()
    if parts.length:
        return Deadline(_seconds(parts))
    moments = _moments(parts, now)
    if not moments:
        raise _unreadable()
    to_come = [moment for moment in moments if moment.timestamp() > now]
    if not to_come:
        raise Refusal("That deadline has passed: it was {when}.", when=Moment(moments[-1].timestamp()))
    allowed = [moment for moment in to_come if moment.timestamp() <= now + longest]
    if len(allowed) > 1:
        one, other = (moment.date() for moment in allowed)
        raise Refusal("That could be `{one}` or `{other}`. Type the one that you mean.", one=one, other=other)
    return Deadline(to_come[0].timestamp(), is_length=False)


def _unreadable() -> Refusal:
    return Refusal("I cannot read that as a deadline. Try `2 hours`, `tomorrow`, `friday 5pm EST` or `Jan 15`.")


def _parts_of(text: str) -> _Parts | None:
    """Cut a deadline into its parts. Return None if the text does not have the form of one."""
    if len(text) > MOST_CHARACTERS:
        return None
    rest, zone = zones.split(respelt(text))
    if length := _LENGTH.fullmatch(rest):
        return _Parts(zone, length=length["length"].strip(" ,"))
    moment = _DAY_FIRST.fullmatch(rest) or _CLOCK_FIRST.fullmatch(rest)
    if not moment:
        return None
    typed = moment.groupdict("")
    clock = clocks.at_night(typed["clock"]) if typed["night"] else typed["clock"]
    return _Parts(zone, day=typed["day"], clock=clock)


def _seconds(parts: _Parts) -> float:
    """Return a deadline's length in seconds. Refuse a length of zero, or one that was given a zone."""
    end = library.parse(parts.length, ANY_DAY, PREFER_DATES_FROM="future", PARSERS=["relative-time"])
    if not end or end <= ANY_DAY or parts.zone != "utc":
        raise _unreadable()
    return (end - ANY_DAY).total_seconds()


def _moments(parts: _Parts, now: float) -> list[datetime]:
    """Return the moments that a day, a clock time and a zone could mean, earliest first."""
    if clocks.could_be_am_or_pm(parts.clock):
        raise Refusal("`{time}` could be morning or evening. Add `am` or `pm`.", time=parts.clock)
    if clocks.could_be_a_date(parts.clock):
        raise Refusal("`{text}` could be a date or a time. Write it like `15 Jan` or `17:30`.", text=parts.clock)
    zone = zones.read(parts.zone)
    into_day = clocks.since_midnight(parts.clock) if parts.clock else _END_OF_DAY
    if zone is None or into_day is None:
        return []
    local_now = datetime.fromtimestamp(now, zone)
    today = local_now.date()

    def on(day: date) -> datetime:
        return datetime.combine(day, time.min, zone) + into_day

    first_possible = today if on(today) > local_now else today + timedelta(days=1)
    if not parts.day or dates.names_only_the_weekday_of(parts.day, first_possible):
        return [on(first_possible)]
    return [on(day) for day in dates.for_a_deadline(parts.day, today)]
