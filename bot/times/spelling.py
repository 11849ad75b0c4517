"""Rewrites the many ways to type a time in one plain form, so that the other patterns can be few."""

import re
import unicodedata
from collections.abc import Callable
from typing import NamedTuple

from puzzles.reading.languages import chinese, english

MOST_CHARACTERS = 80  # a longer text is not a time
WEEKDAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
UNIT = r"(?:m|mins?|minutes?|h|hrs?|hours?|d|days?|wks?|weeks?|months?|分钟?|小时|天|周|星期)(?![a-z])"  # `h`, `days`

_SIMPLIFIED = str.maketrans(chinese.SPELLINGS | {"週": "周", "禮": "礼", "點": "点"})
_NUMERALS = {**english.NUMERALS, **chinese.NUMERALS}
_CHINESE_WEEKDAYS = dict(zip("一二三四五六日1234567", WEEKDAYS * 2, strict=True)) | {"天": "sun"}
_CHINESE_HALVES_OF_DAY = {"凌晨": "am", "早上": "am", "上午": "am", "下午": "pm", "傍晚": "pm", "晚上": "night"}

_WORD = r"[一二两三四五六七八九十]+|零|[a-z]+(?:-[a-z]+)?"  # `十五` or `forty-five`, which may be a number
_CHINESE_WEEKDAY = r"(?<![\d一两])个?(?:周|星期|礼拜)([一二三四五六日天1-7])"  # `周五`, but not the length `两周`
_CHINESE_CLOCK = (  # `下午5点半` or `晚上8:30`
    r"(?:每天)?(?P<part>凌晨|早上|上午|中午|下午|傍晚|晚上)? ?(?P<hour>\d\d?)"
    r"(?:点|(?(part):|(?!)))"  # a colon only after a part of the day, so that `17:30` is left alone
    r"(?:0?(?P<minutes>\d\d?)分?|(?P<half_past>半)|[钟整])?(?:之?前)?"
)


def _in_digits(word: re.Match[str]) -> str:
    """Return a number word in digits, and any other word as it is."""
    return str(_NUMERALS.get(word[0], word[0]))


def _english_weekday(weekday: re.Match[str]) -> str:
    return f" {_CHINESE_WEEKDAYS[weekday[1]]} "


def _english_clock(clock: re.Match[str]) -> str:
    """Return a Chinese clock time as it is written in English: `下午5点半` becomes `5:30pm`."""
    half = _CHINESE_HALVES_OF_DAY.get(clock["part"], "")
    if clock["part"] == "中午":
        half = "am" if clock["hour"] == "11" else "pm"
    minutes = "30" if clock["half_past"] else clock["minutes"] or "00"
    return f" {clock['hour']}:{minutes:0>2}{half} "


class _Respelling(NamedTuple):
    pattern: str
    replacement: str | Callable[[re.Match[str]], str]


# These are applied in order. Weekdays come before numbers, since 周五五点 is Friday at five.
_RESPELLINGS = [
    _Respelling(_CHINESE_WEEKDAY, _english_weekday),  # 周五 → fri
    _Respelling(_WORD, _in_digits),  # twenty → 20
    # Days
    _Respelling("号", "日"),  # 5号 → 5日
    _Respelling(r"(?<=[今明后昨前])日|(?<![月\d])(\d+)日(?=[前后])", r"\1天"),  # 明日 → 明天, 3日前 → 3天前
    _Respelling(r"([今明])([早晚])", r"\1天\2上"),  # 明早 → 明天早上
    _Respelling(r"\btonight\b", "today night"),
    # Clock times
    _Respelling(r"(?:每天)?(北京时间)(.+)", r"\2 \1"),  # 北京时间8点 → 8点 北京时间, since a zone goes last
    _Respelling(_CHINESE_CLOCK, _english_clock),  # 下午5点半 → 5:30pm
    _Respelling(r"(?<=[天日])(?=\d\d?:)", " "),  # 明天17:30 → 明天 17:30
    _Respelling("中午", " noon "),
    _Respelling("晚上", " night "),
    _Respelling("@", " at "),
    _Respelling(r"(?<![a-z])([ap])\.m\b\.?", r"\1m"),  # 5 p.m. → 5 pm
    _Respelling(r"(?<=\d)z$", " utc"),  # 17:30z → 17:30 utc
    # Lengths of time
    _Respelling(r"^\.(?=\d)", "0."),  # .5h → 0.5h
    _Respelling(r"\bhalf an? |(?<![\d个])半个?(?=小时|天)", "0.5"),  # half an hour → 0.5hour
    _Respelling(rf"\ban? (?={UNIT})", "1 "),  # a day → 1 day
    _Respelling(rf"(\d+)(?:个半| and a half | ?({UNIT})(?:半| and a half))", r"\1.5 \2"),  # 1 h and a half → 1.5 h
    _Respelling(r"(?<=\d)个", ""),  # 2个小时 → 2小时
    _Respelling(r"(?<=\d) ?w\b", " weeks"),  # 2w → 2 weeks
    _Respelling(r"(?<=\dh)(\d\d)\b", r"\1m"),  # 1h30 → 1h30m
]


def respelt(text: str) -> str:
    """Return a typed time in the plain form. For example, `下周五下午五点` becomes `下 fri 5:00pm`."""
    text = unicodedata.normalize("NFKC", text).lower().translate(_SIMPLIFIED).strip(" `").rstrip(".!。")
    for pattern, replacement in _RESPELLINGS:
        text = re.sub(pattern, replacement, text)
    return " ".join(text.split())
