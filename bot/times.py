"""Read the times that players type, in English or Chinese.

Text is first respelt in one plain form, and cut into a day, a clock time and a zone. dateparser and zoneinfo then say
what each part means. With no zone, a time is in UTC.

The `resembles_` functions only match patterns, so they are quick enough for any chat message. The readers are awaited,
because dateparser's first calls take a tenth of a second. It is imported at the start: importing it holds every
thread for 50 ms.
"""

import asyncio
import re
import unicodedata
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from functools import partial, wraps
from itertools import islice
from typing import Any, NamedTuple, ParamSpec, TypeVar
from zoneinfo import ZoneInfo, available_timezones

import dateparser

from bot.game.values import Moment
from puzzles.reading.languages import chinese, english
from puzzles.refusal import Refusal

P = ParamSpec("P")
T = TypeVar("T")

_MOST_CHARACTERS = 80
_ANY_DAY = datetime.fromisoformat("2001-01-01")
_THREAD = ThreadPoolExecutor(1)  # dateparser keeps its settings and caches in globals


def _in_a_thread(read: Callable[P, T]) -> Callable[P, Coroutine[Any, Any, T]]:
    @wraps(read)
    async def awaited(*args: P.args, **kwargs: P.kwargs) -> T:
        return await asyncio.get_running_loop().run_in_executor(_THREAD, partial(read, *args, **kwargs))

    return awaited


def _parse(text: str, base: datetime, **settings: object) -> datetime | None:
    """Ask dateparser what the text means at the moment `base`."""
    settings = {"RELATIVE_BASE": base, "TIMEZONE": "UTC", "PARSERS": ["relative-time", "absolute-time"], **settings}
    found: datetime | None = None
    with suppress(OverflowError):
        found = dateparser.parse(text, languages=["en", "zh"], settings=settings)
    return found


# Spelling

_WEEKDAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
_CHINESE_WEEKDAYS = dict(zip("一二三四五六日1234567", _WEEKDAYS * 2, strict=True)) | {"天": "sun"}
_CHINESE_HALVES_OF_DAY = {"凌晨": "am", "早上": "am", "上午": "am", "下午": "pm", "傍晚": "pm", "晚上": "night"}
_SIMPLIFIED = str.maketrans(chinese.SPELLINGS | {"週": "周", "禮": "礼", "點": "点"})
_NUMERALS = {**english.NUMERALS, **chinese.NUMERALS}
_UNIT = r"(?:m|mins?|minutes?|h|hrs?|hours?|d|days?|wks?|weeks?|months?|分钟?|小时|天|周|星期)(?![a-z])"


def _chinese_clock(found: re.Match[str]) -> str:
    """Respell `下午5点半` as `5:30pm`."""
    half = _CHINESE_HALVES_OF_DAY.get(found["part"], "")
    if found["part"] == "中午":
        half = "am" if found["hour"] == "11" else "pm"
    minutes = "30" if found["half_past"] else found["minutes"] or "00"
    return f" {found['hour']}:{minutes:0>2}{half} "


_CHINESE_WEEKDAY = r"(?<![\d一两])个?(?:周|星期|礼拜)([一二三四五六日天1-7])"
_CHINESE_CLOCK = (
    r"(?:每天)?(?P<part>凌晨|早上|上午|中午|下午|傍晚|晚上)? ?(?P<hour>\d\d?)"
    r"(?:点|(?(part):|(?!)))"  # a colon only after a part of the day, so that `17:30` is left alone
    r"(?:0?(?P<minutes>\d\d?)分?|(?P<half_past>半)|[钟整])?(?:之?前)?"
)
# Applied in this order.
_RESPELLINGS: dict[str, str | Callable[[re.Match[str]], str]] = {
    # Weekdays come before numerals, since 周五五点 is Friday at five.
    _CHINESE_WEEKDAY: lambda found: f" {_CHINESE_WEEKDAYS[found[1]]} ",
    r"[一二两三四五六七八九十]+|零|[a-z]+(?:-[a-z]+)?": lambda word: str(_NUMERALS.get(word[0], word[0])),
    # Days
    "号": "日",
    r"(?<=[今明后昨前])日|(?<![月\d])(\d+)日(?=[前后])": r"\1天",  # 明日, 3日前
    r"([今明])([早晚])": r"\1天\2上",  # 明早
    r"\btonight\b": "today night",
    # Clock times
    r"(?:每天)?(北京时间)(.+)": r"\2 \1",  # a zone goes last
    _CHINESE_CLOCK: _chinese_clock,
    r"(?<=[天日])(?=\d\d?:)": " ",  # 明天17:30
    "中午": " noon ",
    "晚上": " night ",
    "@": " at ",
    r"(?<![a-z])([ap])\.m\b\.?": r"\1m",  # 5 p.m.
    r"(?<=\d)z$": " utc",  # 17:30Z
    # Lengths of time
    r"^\.(?=\d)": "0.",  # .5h
    r"\bhalf an? |(?<![\d个])半个?(?=小时|天)": "0.5",
    rf"\ban? (?={_UNIT})": "1 ",  # a day
    rf"(\d+)(?:个半| and a half | ?({_UNIT})(?:半| and a half))": r"\1.5 \2",
    r"(?<=\d)个": "",  # 2个小时
    r"(?<=\d) ?w\b": " weeks",
    r"(?<=\dh)(\d\d)\b": r"\1m",  # 1h30
    r"\s+": " ",
}


def _respelt(text: str) -> str:
    """Return the text in the form that the patterns below expect. `下周五下午五点` becomes `下 fri 5:00pm`."""
    text = unicodedata.normalize("NFKC", text).lower().translate(_SIMPLIFIED).strip(" `").rstrip(".!。")
    for pattern, replacement in _RESPELLINGS.items():
        text = re.sub(pattern, replacement, text)
    return text.strip()


# Zones

# People say EST all year and mean their own clock, which dateparser takes for winter time. It takes IST for Israel's.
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


def _places() -> dict[str, str]:
    """Return zoneinfo's key for each name that a player may type, such as `europe/london`, `london` and `uk`."""
    keys = sorted(key for key in available_timezones() if "/" in key)
    cities = {key.rpartition("/")[2]: key for key in keys if key.startswith(_CONTINENTS)}
    common = {name: key for key, names in _COMMON_NAMES.items() for name in names.split()}
    named = {key: key for key in keys} | cities | common
    return {name.lower().replace("_", " "): key for name, key in named.items()}


_PLACES = _places()
_OFFSET = r"(?:utc|gmt)? ?[+-]\d\d?(?::?\d\d)?"
# Most end in T, as do a few other words that can end a time.
_ABBREVIATION = re.compile(rf"(?!(?:at|sat|oct|sept|list)$)[a-z]{{1,3}}t|utc|msk|{_OFFSET}")


def _split_zone(text: str) -> tuple[str, str]:
    """Return the text before the zone that ends it, and that zone. It is `utc` if none is named."""
    text = re.sub(r"(:\d\d|[ap]m)(?=[+-]\d)", r"\1 ", text)
    words = re.sub(r"( standard| daylight)? time$", "", text).replace("_", " ").split()
    for start in range(1, len(words)):
        name = " ".join(words[start:]).strip("()")
        if name in _PLACES or _ABBREVIATION.fullmatch(name):
            return " ".join(words[:start]).removesuffix(" in").rstrip(","), name
    return text, "utc"


def _zone(name: str) -> tzinfo | None:
    """Return a place's own clock, or the fixed offset that dateparser gives for any other name."""
    if name in _PLACES:
        return ZoneInfo(_PLACES[name])
    if name == "utc":
        return UTC
    name = re.sub(r"^(?:utc|gmt)? ?(?=[+-])", "utc", name)
    midnight_there = _parse(f"{_ANY_DAY} {name}", _ANY_DAY, TO_TIMEZONE="UTC", RETURN_AS_TIMEZONE_AWARE=False)
    return timezone(_ANY_DAY - midnight_there) if midnight_there else None


def zone_named(name: str) -> tzinfo:
    """Return the zone that `str` wrote as this name, such as `Europe/London` or `UTC+05:30`."""
    if name.startswith("UTC"):
        return time.fromisoformat(f"00:00{name.removeprefix('UTC')}").tzinfo or UTC
    return ZoneInfo(name)


# Clock times

_CLOCK = r"noon|midnight|\d\d?(?:[:.]?\d\d)? ?(?:[ap]m|night)|\d\d?:\d\d(?::\d\d)?|[012]\d\.\d\d|(?<=at )\d\d?"
_END_OF_DAY = timedelta(days=1, seconds=-1)
_SMALL_HOURS = (12, 0, 1, 2, 3, 4)


def _since_midnight(clock: str) -> timedelta | None:
    """Return how far into its day a clock time is. Midnight, and 1 at night, come at the end of the day."""
    clock = {"noon": "12pm", "midnight": "12night"}.get(clock, clock)
    parts = re.fullmatch(r"(\d\d??)(?:[:.]?(\d\d))?(?::\d\d)? ?([ap]m|night|)", clock)
    if not parts:
        return None
    hour, minutes, half = parts.groups("00")
    day = _ANY_DAY
    if half == "night" and int(hour) in _SMALL_HOURS:
        day, half = day + timedelta(days=1), "am"
    found = _parse(f"{day.date()} {hour}:{minutes}{half.replace('night', 'pm')}", _ANY_DAY)
    return found - _ANY_DAY if found else None


def _at_night(clock: str) -> str:
    """Return a clock time that was said with "night" in the form that says so: `11:30` and `1am` end in `night`."""
    unmarked = re.fullmatch(r"([\d:.]+)|((?:12|0?[1-4])(?:[:.]?\d\d)?) ?am", clock)
    return f"{unmarked[1] or unmarked[2]}night" if unmarked else clock


def _could_be_am_or_pm(clock: str) -> bool:
    """Return whether this is a time like `5` or `5:30`. Written as `05:30`, it is by the 24-hour clock."""
    return re.fullmatch(r"[1-9](:\d\d)?|1[0-2]", clock) is not None


# Days

_WEEKDAY = r"(mon|tue|wed|thu|fri|sat|sun)(?:s|nes|rs?|ur)?(?:day)?\b"
_WEEKS_AHEAD = {"上上": -2, "上": -1, "last week": -1, "本": 0, "这": 0, "this": 0, "this week": 0}
_WEEKS_AHEAD |= {"下": 1, "next": 1, "next week": 1, "下下": 2}
_WEEK = "|".join(sorted(_WEEKS_AHEAD, key=len, reverse=True))
_DAY_OF_WEEK = re.compile(rf"(?:last |(?P<before>{_WEEK}) )?{_WEEKDAY}(?: (?:of )?(?P<after>{_WEEK}))?")
_DAY_OF_MONTH = re.compile(
    rf"(?:(?P<month>\d\d?) ?月 ?)?(?:{_WEEKDAY},? )?(?:the )?(?P<number>\d\d?) ?(?:st|nd|rd|th|日)?(?: {_WEEKDAY})?"
)
_MONTHS_AHEAD = {"上": -1, "本": 0, "这": 0, "下": 1}
_DAYS_BETWEEN_LEAP_DAYS = 8 * 366  # at most
_BACK, _FORWARD = -1, 1


def _dates(text: str, today: date, direction: int) -> list[date]:
    """Return the dates that the text could mean, looking back or forward from today. `3/4` has two."""
    text = text.removeprefix("on ")
    with suppress(ValueError):
        return [date.fromisoformat(text)]
    if text.startswith("last "):
        direction = _BACK
    nearest_first = (today + timedelta(direction * days) for days in range(_DAYS_BETWEEN_LEAP_DAYS))
    # dateparser has no weeks that begin on Monday, and takes `5日` for five days ago.
    if parts := _DAY_OF_WEEK.fullmatch(text):
        weekday, week = _WEEKDAYS.index(parts[2]), parts["before"] or parts["after"]
        if week:
            return [today + timedelta(weeks=_WEEKS_AHEAD[week], days=weekday - today.weekday())]
        return [next(day for day in nearest_first if day.weekday() == weekday and day != today)]
    if parts := _DAY_OF_MONTH.fullmatch(text):
        number, month = int(parts["number"]), parts["month"]
        fitting = (day for day in nearest_first if day.day == number and (not month or day.month == int(month)))
        return list(islice(fitting, 1))
    text = _with_year_and_month(text, today)
    if "日" in text:
        return []
    orders = ["YMD"] if re.match(r"\d{4}", text) else ["MDY", "DMY"]
    settings = {
        "PREFER_DATES_FROM": "past" if direction == _BACK else "future",
        "REQUIRE_PARTS": ["day"] if re.search(r"\d", text) else [],  # or `Jan 2026` would be a day
    }
    base = datetime.combine(today, time.max if direction == _BACK else time.min)
    found = (_parse(text, base, DATE_ORDER=order, **settings) for order in orders)
    return sorted({moment.date() for moment in found if moment})


def _with_year_and_month(text: str, today: date) -> str:
    """Respell `上个月5日` and `2026年1月5日` as `2026-1-5`."""
    if parts := re.match(f"([{''.join(_MONTHS_AHEAD)}])个?月", text):
        year, month = divmod(12 * today.year + today.month - 1 + _MONTHS_AHEAD[parts[1]], 12)
        text = f"{year}年{month + 1}月{text[parts.end() :]}"
    return re.sub(r"^(\d{4}) ?年 ?(\d+) ?月 ?(\d+) ?日?$", r"\1-\2-\3", text)


# Past days

_DATE_LIKE = re.compile(rf"\d|day\b|\bago\b|[天日号號周週]|星期|[礼禮]拜|\b{_WEEKDAY}", re.IGNORECASE)


def resembles_past_day(text: str) -> bool:
    return len(text) <= _MOST_CHARACTERS and not text.startswith(("<", "-", "+")) and bool(_DATE_LIKE.search(text))


@_in_a_thread
def past_days(text: str, today: date) -> list[date]:
    """Return the dates that the text could mean. `Jan 5` is the latest such date, and `3/4` has two readings."""
    return _dates(_respelt(text), today, _BACK) if resembles_past_day(text.strip()) else []


# Times of day

_EVERY_DAY = re.compile(rf"(?:me )?(?:daily |every day )?(?:at )?(?P<clock>{_CLOCK}|\d\d?(?:\.?\d\d)?)")


def _time_of_day_parts(text: str) -> tuple[str, str] | None:
    """Cut a time of day into its clock time and its zone."""
    if len(text) > _MOST_CHARACTERS:
        return None
    rest, zone = _split_zone(_respelt(text))
    parts = _EVERY_DAY.fullmatch(rest)
    return (parts["clock"], zone) if parts else None


def resembles_time_of_day(text: str) -> bool:
    return _time_of_day_parts(text) is not None or _zone_alone(text) is not None


def _zone_alone(text: str) -> str | None:
    """Return the proper name of the zone that is the whole text, or None if the text is anything else."""
    before, name = _split_zone(f"noon {_respelt(text[:_MOST_CHARACTERS])}")
    if before != "noon":
        return None
    return name.upper() if name.startswith(("utc", "gmt")) else _PLACES.get(name)


@_in_a_thread
def time_of_day(text: str) -> time:
    """Read a time that comes round every day, such as `18:30` or `7pm London`. The result carries its zone."""
    if parts := _time_of_day_parts(text):
        into_day, zone = _since_midnight(parts[0]), _zone(parts[1])
        if into_day is not None and zone is not None:
            return (_ANY_DAY + into_day).time().replace(tzinfo=zone)
    if zone_name := _zone_alone(text):
        raise Refusal("Add a time, as in `7pm {zone}`.", zone=zone_name)
    raise Refusal("I cannot read that as a time. Try `18:30` or `9pm EST`; hours run from 0 to 23.")


# Deadlines

_LENGTH = (
    rf"(?:for |in )?(?P<length>(?:\d{{1,5}}(?:\.\d+)? ?{_UNIT}(?:,? and |, ?| ?)){{1,4}})(?:[之以]?[后内]|from now)?"
)
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?"
_ORDINAL = r"(?:the )?\d\d?(?:st|nd|rd|th)"
_DATE = (
    rf"(?:{_MONTH} (?:{_ORDINAL}|\d\d?)|(?:{_ORDINAL}|\d\d?) (?:of )?{_MONTH})(?:,? \d{{4}})?|{_ORDINAL}"
    r"|\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{2,4}|\d\d?/\d\d?"
    r"|(?:\d{4} ?年 ?)?(?:\d\d? ?月 ?|[本这下]个?月)\d\d? ?日?|\d\d?日"
)
_DAY = (
    rf"(?:{_WEEKDAY},? )?(?:{_DATE})(?: {_WEEKDAY})?|(?:last |(?:{_WEEK}) )?{_WEEKDAY}(?: (?:of )?(?:{_WEEK}))?"
    r"|yesterday|today|(?:(?:the )?day after )?tomorrow|in \d\d? days?|next week|[昨今明]天|大?后天|下周"
)
_DAY_OR_NIGHT = rf"(?P<day>{_DAY})(?P<night> night)?"
_BY = r"(?:due )?(?:by |until |till )?"
_DEADLINE_FORMS = [
    re.compile(form)
    for form in (
        _LENGTH,
        rf"{_BY}(?:on |end of )?{_DAY_OR_NIGHT}(?:(?:,? (?:at |by )?|t)(?P<clock>{_CLOCK})| ?之?前)?",
        rf"{_BY}(?:at )?(?P<clock>{_CLOCK})(?:,? (?:on )?{_DAY_OR_NIGHT})?",
    )
]
_HALF_A_YEAR, _LATELY = timedelta(days=183), timedelta(days=60)


class Deadline(NamedTuple):
    """A length of time that starts when it is used, or a fixed moment."""

    seconds: float  # from the start if it is a length, and otherwise from 1970
    is_length: bool = True

    def at(self, start: float) -> float:
        return start + self.seconds if self.is_length else self.seconds


def _deadline_parts(text: str) -> dict[str, str] | None:
    """Cut a deadline into its `zone` and either its `length`, or its `day` and `clock`, of which one may be empty."""
    if len(text) > _MOST_CHARACTERS:
        return None
    rest, zone = _split_zone(_respelt(text))
    for form in _DEADLINE_FORMS:
        if parts := form.fullmatch(rest):
            return {"zone": zone, **parts.groupdict("")}
    return None


def resembles_deadline(text: str) -> bool:
    """Return whether the whole text has the form of a deadline. A bare number does not."""
    return _deadline_parts(text) is not None


@_in_a_thread
def deadline(text: str, now: float, longest: float) -> Deadline:
    """Read a length of time, or a day with a time and zone if wanted. A day with no time lasts to its end.

    `longest` is the most seconds that the caller allows. It only settles a date such as `3/4`: the caller still checks
    the result against its own limits.
    """
    parts = _deadline_parts(text)
    if parts and "length" in parts and parts["zone"] == "utc":
        end = _parse(parts["length"].strip(" ,"), _ANY_DAY, PREFER_DATES_FROM="future", PARSERS=["relative-time"])
        if end and end > _ANY_DAY:
            return Deadline((end - _ANY_DAY).total_seconds())
    moments = []
    if parts and "day" in parts:
        clock = _at_night(parts["clock"]) if parts["night"] and parts["clock"] else parts["clock"]
        moments = _moments(parts["day"], clock, parts["zone"], now)
    if not moments:
        raise Refusal("I cannot read that as a deadline. Try `2 hours`, `tomorrow`, `friday 5pm EST` or `Jan 15`.")
    to_come = [moment for moment in moments if moment.timestamp() > now]
    if not to_come:
        raise Refusal("That deadline has passed: it was {when}.", when=Moment(moments[-1].timestamp()))
    allowed = [moment for moment in to_come if moment.timestamp() <= now + longest]
    if len(allowed) > 1:
        one, other = (moment.date() for moment in allowed)
        raise Refusal("That could be `{one}` or `{other}`. Type the one that you mean.", one=one, other=other)
    return Deadline(to_come[0].timestamp(), is_length=False)


def _moments(day: str, clock: str, zone_name: str, now: float) -> list[datetime]:
    """Return the moments that a day, a clock time and a zone could mean, earliest first."""
    if _could_be_am_or_pm(clock):
        raise Refusal("`{time}` could be morning or evening. Add `am` or `pm`.", time=clock)
    if not day and re.fullmatch(r"\d\d\.(?:0[1-9]|1[0-2])", clock):
        raise Refusal("`{text}` could be a date or a time. Write it like `15 Jan` or `17:30`.", text=clock)
    zone = _zone(zone_name)
    into_day = _since_midnight(clock) if clock else _END_OF_DAY
    if zone is None or into_day is None:
        return []
    local_now = datetime.fromtimestamp(now, zone)
    today = local_now.date()

    def on(day: date) -> datetime:
        return datetime.combine(day, time.min, zone) + into_day

    first_possible = today if on(today) > local_now else today + timedelta(days=1)
    if not day:
        return [on(first_possible)]
    if re.fullmatch(_WEEKDAY, day) and day.startswith(_WEEKDAYS[first_possible.weekday()]):
        return [on(first_possible)]
    return [on(it) for it in _dates_to_come(day, today)]


def _dates_to_come(text: str, today: date) -> list[date]:
    """Return the dates that a deadline could be on. One with no year that has only just gone by stays in the past."""
    ahead = [it for it in _dates(text, today, _FORWARD) if it.year < date.max.year]
    lately = [it for it in _dates(text, today, _BACK) if today - _LATELY < it <= today]
    near = sorted({it for it in ahead + lately if today <= it <= today + _HALF_A_YEAR})
    dates = near or lately or ahead
    weekday = re.search(rf"\b{_WEEKDAY}", text)
    agreeing = [it for it in dates if not weekday or _WEEKDAYS[it.weekday()] == weekday[1]]
    if dates and not agreeing:
        raise Refusal("`{date}` is not on that day of the week.", date=dates[0])
    return agreeing
