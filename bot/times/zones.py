"""Reads the time zone at the end of a time, such as `EST`, `London` or `UTC+8`."""

import re
from datetime import UTC, time, timezone, tzinfo
from zoneinfo import ZoneInfo, available_timezones

from bot.times import library
from bot.times.library import ANY_DAY

# People say EST all year and mean their own clock, but dateparser takes it for winter time, and IST for Israel's.
_COMMON_NAMES = {
    "America/New_York": "et est edt eastern",
    "America/Chicago": "ct cst cdt central",
    "America/Denver": "mt mst mdt mountain",
    "America/Los_Angeles": "pt pst pdt pacific",
    "Europe/Berlin": "cet cest",
    "Europe/London": "uk bst",
    "Asia/Kolkata": "ist india",
    "Asia/Shanghai": "beijing china 北京时间",
}
_CONTINENTS = ("Africa/", "America/", "Asia/", "Atlantic/", "Australia/", "Europe/", "Indian/", "Pacific/")

_OFFSET = r"(?:utc|gmt)? ?[+-]\d\d?(?::?\d\d)?"  # `utc+8` or `-05:00`
# `jst`, `utc` or an offset. Most abbreviations end in T, but so do a few other words that can end a time.
_ABBREVIATION = re.compile(rf"(?!(?:at|sat|oct|sept|list)$)[a-z]{{1,3}}t|utc|msk|{_OFFSET}")
_BEFORE_OFFSET = re.compile(r"^(?:utc|gmt)? ?(?=[+-])")  # the `gmt ` of `gmt +8`, or the start of `+8`
_CLOCK_JOINED_TO_OFFSET = re.compile(r"(:\d\d|[ap]m)(?=[+-]\d)")  # the `:00` of `17:00+08:00`
_CLOSING_WORDS = re.compile(r"( standard| daylight)? time$")  # as in `eastern standard time`


def _places() -> dict[str, str]:
    """Map each place name that a player may type to its time zone: `london` and `uk` both give `Europe/London`."""
    keys = sorted(key for key in available_timezones() if "/" in key)
    cities = {key.rpartition("/")[2]: key for key in keys if key.startswith(_CONTINENTS)}
    common = {name: key for key, names in _COMMON_NAMES.items() for name in names.split()}
    named = {key: key for key in keys} | cities | common
    return {name.lower().replace("_", " "): key for name, key in named.items()}


_PLACES = _places()  # at the start, because listing the zones reads the disk and `split` runs on the event loop


def split(text: str) -> tuple[str, str]:
    """Cut a respelt text into what comes before its zone, and the zone's name. The name is `utc` if there is none."""
    text = _CLOCK_JOINED_TO_OFFSET.sub(r"\1 ", text)
    words = _CLOSING_WORDS.sub("", text).replace("_", " ").split()
    for start in range(1, len(words)):
        name = " ".join(words[start:]).strip("()")
        if name in _PLACES or _ABBREVIATION.fullmatch(name):
            return " ".join(words[:start]).removesuffix(" in").rstrip(","), name
    return text, "utc"


def read(name: str) -> tzinfo | None:
    """Return the zone for a name from `split`: a place's own clock, or else a fixed offset. None if it is unknown."""
    if name in _PLACES:
        return ZoneInfo(_PLACES[name])
    if name == "utc":
        return UTC
    name = _BEFORE_OFFSET.sub("utc", name)
    midnight_there = library.parse(f"{ANY_DAY} {name}", ANY_DAY, TO_TIMEZONE="UTC", RETURN_AS_TIMEZONE_AWARE=False)
    return timezone(ANY_DAY - midnight_there) if midnight_there else None


def proper_name(text: str) -> str | None:
    """Return the proper name of a zone that is the whole respelt text: `Europe/London` for `london`. Otherwise None."""
    before, name = split(f"noon {text}")  # a zone is looked for only after a time
    if before != "noon" or not text:
        return None
    return name.upper() if name.startswith(("utc", "gmt")) else _PLACES.get(name)


def zone_named(name: str) -> tzinfo:
    """Return the zone that was stored as this name by `str(zone)`, such as `Europe/London` or `UTC+05:30`."""
    if name.startswith("UTC"):
        return time.fromisoformat(f"00:00{name.removeprefix('UTC')}").tzinfo or UTC
    return ZoneInfo(name)
