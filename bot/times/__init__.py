"""Reads the times that players type, in English or Chinese. The rest of the bot uses only the names here.

Text is first respelt in one plain form, and cut into a day, a clock time and a zone. dateparser and zoneinfo then say
what each part means. With no zone, a time is in UTC.

The `resembles_` functions only match patterns, so they are quick enough for any chat message. The readers are awaited,
because dateparser's first calls take a tenth of a second.
"""

from bot.times.clocks import resembles_time_of_day, time_of_day
from bot.times.dates import past_days, resembles_past_day
from bot.times.deadlines import Deadline, deadline, resembles_deadline
from bot.times.zones import zone_named

__all__ = [
    "Deadline",
    "deadline",
    "past_days",
    "resembles_deadline",
    "resembles_past_day",
    "resembles_time_of_day",
    "time_of_day",
    "zone_named",
]
