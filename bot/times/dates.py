"""Reads days, such as `friday`, `Jan 15` or `3 days ago`, looking back or forward from today."""

import re
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from itertools import islice

from bot.times import library
from bot.times.spelling import MOST_CHARACTERS, WEEKDAYS, respelt
from puzzles.refusal import Refusal

_BACK, _FORWARD = -1, 1
_MOST_DAYS_BETWEEN_LEAP_DAYS = 8 * 366
_HALF_A_YEAR = timedelta(days=183)
_LATELY = timedelta(days=60)

_WEEKS_AHEAD = {"上上": -2, "上": -1, "last week": -1, "本": 0, "这": 0, "this": 0, "this week": 0}
_WEEKS_AHEAD |= {"下": 1, "next": 1, "next week": 1, "下下": 2}
_MONTHS_AHEAD = {"上": -1, "本": 0, "这": 0, "下": 1}

_WEEK = "|".join(sorted(_WEEKS_AHEAD, key=len, reverse=True))  # `next week` or `下`
_WEEKDAY = r"(mon|tue|wed|thu|fri|sat|sun)(?:s|nes|rs?|ur)?(?:day)?\b"  # `fri` or `friday`
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?"  # `jan` or `january`
_ORDINAL = r"(?:the )?\d\d?(?:st|nd|rd|th)"  # `the 15th`

# The forms that a deadline's day can have
_DATE_IN_WORDS = (  # `jan 15`, `15th of january, 2027` or `the 15th`
    rf"(?:{_MONTH} (?:{_ORDINAL}|\d\d?)|(?:{_ORDINAL}|\d\d?) (?:of )?{_MONTH})(?:,? \d{{4}})?|{_ORDINAL}"
)
_DATE_IN_DIGITS = r"\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{2,4}|\d\d?/\d\d?"  # `2027-01-15` or `15/1`
_DATE_IN_CHINESE = r"(?:\d{4} ?年 ?)?(?:\d\d? ?月 ?|[本这下]个?月)\d\d? ?日?|\d\d?日"  # `1月15日` or `下个月5日`
_DATE = (  # `friday, jan 15`
    rf"(?:{_WEEKDAY},? )?(?:{_DATE_IN_WORDS}|{_DATE_IN_DIGITS}|{_DATE_IN_CHINESE})(?: {_WEEKDAY})?"
)
_DAY_IN_A_WEEK = rf"(?:last |(?:{_WEEK}) )?{_WEEKDAY}(?: (?:of )?(?:{_WEEK}))?"  # `next friday` or `friday next week`
_DAY_FROM_TODAY = (  # `tomorrow` or `in 2 days`
    r"yesterday|today|(?:(?:the )?day after )?tomorrow|in \d\d? days?|next week|[昨今明]天|大?后天|下周"
)
DAY = f"{_DATE}|{_DAY_IN_A_WEEK}|{_DAY_FROM_TODAY}"

# The forms that are read here. dateparser has no weeks that begin on Monday, and takes `5日` for five days ago.
_DAY_OF_WEEK = re.compile(  # `next friday` or `friday next week`
    rf"(?:last |(?P<before>{_WEEK}) )?{_WEEKDAY}(?: (?:of )?(?P<after>{_WEEK}))?"
)
_DAY_OF_MONTH = re.compile(  # `mon the 5th` or `1月5日`
    rf"(?:(?P<month>\d\d?) ?月 ?)?(?:{_WEEKDAY},? )?(?:the )?(?P<number>\d\d?) ?(?:st|nd|rd|th|日)?(?: {_WEEKDAY})?"
)
_MONTH_FROM_NOW = re.compile(f"([{''.join(_MONTHS_AHEAD)}])个?月")  # `上个月`
_WHOLE_CHINESE_DATE = re.compile(r"^(\d{4}) ?年 ?(\d+) ?月 ?(\d+) ?日?$")  # `2026年1月5日`

_ANY_WEEKDAY = re.compile(rf"\b{_WEEKDAY}")  # the `friday` of `friday, jan 15`
_YEAR = re.compile(r"\d{4}")  # `2027`
_SIGN_OF_A_DATE = re.compile(  # the `5` of `Jan 5`, or the `day` of `yesterday`
    rf"\d|day\b|\bago\b|[天日号號周週]|星期|[礼禮]拜|\b{_WEEKDAY}", re.IGNORECASE
)


def resembles_past_day(text: str) -> bool:
    """Return whether a text is short and has a digit or a word for a day. A mention or a signed number is not a day."""
    return len(text) <= MOST_CHARACTERS and not text.startswith(("<", "-", "+")) and bool(_SIGN_OF_A_DATE.search(text))


@library.in_its_thread
def past_days(text: str, today: date) -> list[date]:
    """Return the dates that the text could mean. `Jan 5` is the latest such date, and `3/4` has two readings."""
    return _possible_dates(respelt(text), today, _BACK) if resembles_past_day(text.strip()) else []


def names_only_the_weekday_of(text: str, day: date) -> bool:
    """Return whether a respelt text is just this day's weekday, such as `friday`, with no week or date."""
    weekday = _ANY_WEEKDAY.fullmatch(text)
    return weekday is not None and weekday[1] == WEEKDAYS[day.weekday()]


def for_a_deadline(text: str, today: date) -> list[date]:
    """Return the dates that a deadline's day could mean. Refuse a date that is given with the wrong weekday.

    A date with no year that has only just gone by stays in the past, and does not move to next year.
    """
    ahead = [day for day in _possible_dates(text, today, _FORWARD) if day.year < date.max.year]
    lately = [day for day in _possible_dates(text, today, _BACK) if today - _LATELY < day <= today]
    near = sorted({day for day in ahead + lately if today <= day <= today + _HALF_A_YEAR})
    days = near or lately or ahead
    weekday = _ANY_WEEKDAY.search(text)
    agreeing = [day for day in days if not weekday or WEEKDAYS[day.weekday()] == weekday[1]]
    if days and not agreeing:
        raise Refusal("`{date}` is not on that day of the week.", date=days[0])
    return agreeing


def _possible_dates(text: str, today: date, direction: int) -> list[date]:
    """Return the dates that a respelt text could mean, looking back or forward from today. `3/4` has two."""
    text = text.removeprefix("on ")
    with suppress(ValueError):
        return [date.fromisoformat(text)]
    if text.startswith("last "):
        direction = _BACK
    nearest_first = (today + timedelta(direction * days) for days in range(_MOST_DAYS_BETWEEN_LEAP_DAYS))
    if parts := _DAY_OF_WEEK.fullmatch(text):
        weekday = WEEKDAYS.index(parts[2])
        if week := parts["before"] or parts["after"]:
            return [today + timedelta(weeks=_WEEKS_AHEAD[week], days=weekday - today.weekday())]
        return [next(day for day in nearest_first if day.weekday() == weekday and day != today)]
    if parts := _DAY_OF_MONTH.fullmatch(text):
        number = int(parts["number"])
        month = parts["month"]
        fitting = (day for day in nearest_first if day.day == number and (not month or day.month == int(month)))
        return list(islice(fitting, 1))
    text = _with_year_and_month(text, today)
    return [] if "日" in text else _ask_dateparser(text, today, direction)


def _with_year_and_month(text: str, today: date) -> str:
    """Rewrite a Chinese date such as `上个月5日` or `2026年1月5日` as `2026-1-5`. Other text is returned as it is."""
    if parts := _MONTH_FROM_NOW.match(text):
        year, month = divmod(12 * today.year + today.month - 1 + _MONTHS_AHEAD[parts[1]], 12)
        text = f"{year}年{month + 1}月{text[parts.end() :]}"
    return _WHOLE_CHINESE_DATE.sub(r"\1-\2-\3", text)


def _ask_dateparser(text: str, today: date, direction: int) -> list[date]:
    """Return the dates that dateparser finds in the text, with the month first and with the day first."""
    orders = ["YMD"] if _YEAR.match(text) else ["MDY", "DMY"]
    settings = {
        "PREFER_DATES_FROM": "past" if direction == _BACK else "future",
        "REQUIRE_PARTS": ["day"] if any(map(str.isdecimal, text)) else [],  # or `Jan 2026` would be a day
    }
    base = datetime.combine(today, time.max if direction == _BACK else time.min)
    moments = (library.parse(text, base, DATE_ORDER=order, **settings) for order in orders)
    return sorted({moment.date() for moment in moments if moment})
