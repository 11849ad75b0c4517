from datetime import UTC, datetime, timedelta
from random import Random
from zoneinfo import ZoneInfo

import pytest

from bot import times
from puzzles.refusal import Refusal

HOUR, DAY = 3600, 86400
NOW = datetime(2027, 1, 6, 13, tzinfo=UTC).timestamp()  # a Wednesday


async def due(text, now=NOW, longest=365 * DAY):
    assert times.resembles_deadline(text), text
    found = await times.deadline(text, now, longest)
    return f"{datetime.fromtimestamp(found.at(now), UTC):%Y-%m-%d %H:%M}"


@pytest.mark.parametrize(
    ("seconds", "spellings"),
    [
        (1200, ["20 minutes", "20m", "20 mins", "twenty minutes", "二十分钟", "20分"]),
        (1800, ["half an hour", "半小时", "半个小时", "0.5h"]),
        (2700, ["forty-five minutes"]),
        (4500, ["1.25h", "1h15"]),
        (5400, ["1h30", "1h 30m", "1h30m", "90m", "1.5 Hours", "1 hour and 30 minutes", "an hour and a half"]),
        (5400, ["one and a half hours", "一个半小时", "1小时30分钟"]),
        (7200, ["for 2 hours", "in 2 hrs", "两个小时", "2小时后", "2 hours from now"]),
        (DAY, ["a day", "24h", "1d"]),
        (DAY + 7200, ["1 day, 2 hours", "1d2h", "1天2小时"]),
        (3 * DAY, ["3天", "three days", "三天", "3天后", "三天内"]),
        (14 * DAY, ["2 weeks", "2w", "fourteen days", "两周", "两个星期"]),
    ],
)
async def test_a_length_of_time_is_read_as_typed(seconds, spellings):
    read = {text: await times.deadline(text, NOW, DAY) for text in spellings}
    assert read == dict.fromkeys(spellings, times.Deadline(seconds))


@pytest.mark.parametrize(
    ("expected", "spellings"),
    [
        ("2027-01-06 23:59", ["today", "tonight", "wednesday", "Jan 6", "6th", "今天"]),
        ("2027-01-06 17:00", ["5pm", "17:00", "wed 5 p.m.", "下午5点", "noon ET"]),
        ("2027-01-07 09:00", ["9am", "09:00", "tomorrow at 9am", "9am tomorrow", "明天上午九点", "明早9点"]),
        ("2027-01-07 23:59", ["tomorrow", "Tomorrow night", "明天"]),
        ("2027-01-08 23:59", ["friday", "by Fri", "this friday", "end of friday", "周五", "这周五", "后天", "周五前"]),
        ("2027-01-08 22:00", ["friday 5pm EST", "Friday at 5 PM New York time", "5pm on friday America/New_York"]),
        ("2027-01-08 09:00", ["北京时间周五下午五点", "friday 17:00 utc+8", "fri 6pm JST", "2027-01-08T17:00+08:00"]),
        ("2027-01-09 00:00", ["friday midnight", "周五晚上12点"]),
        ("2027-01-09 07:59", ["friday PST", "friday 11:59pm pacific"]),
        ("2027-01-13 09:00", ["wednesday 9am", "周三 09:00"]),
        ("2027-01-15 23:59", ["2027-01-15", "Jan 15", "15 January 2027", "the 15th", "15/1", "1/15", "15.1.2027"]),
        ("2027-01-15 23:59", ["next friday", "friday next week", "Friday, January 15th", "下周五", "1月15号"]),
        (
            "2027-01-15 17:30",
            ["2027-01-15 17:30", "jan 15, 5:30pm London", "2027年1月15日下午5点半", "15 jan 17:30 gmt"],
        ),
        ("2027-02-05 23:59", ["5th", "下个月5号"]),
        ("2027-07-01 16:00", ["2027-07-01 5pm Europe/London"]),
        ("2027-12-25 23:59", ["2027-12-25", "25 Dec 2027"]),
    ],
)
async def test_a_deadline_is_the_first_such_moment_and_a_day_lasts_to_its_end(expected, spellings):
    assert {text: await due(text) for text in spellings} == dict.fromkeys(spellings, expected)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *(
            (text, "has passed")
            for text in ("yesterday", "Jan 5", "12月30日", "2026-01-15", "today 9am", "this monday")
        ),
        *((text, "morning or evening") for text in ("friday at 5", "friday 3:30", "明天5点")),
        ("3/4", "could be `2027-03-04` or `2027-04-03`"),
        ("thursday 15 jan", "`2027-01-15` is not on that day"),
        *((text, "cannot read") for text in ("", "30", "soon", "may", "Feb 30", "friday 25:00", "friday 5pm xyzt")),
        *((text, "cannot read") for text in ("friday 5pm Narnia", "9999-12-31 midnight", "1h " * 999, "2 days ago")),
    ],
)
async def test_a_deadline_that_is_past_or_unclear_is_refused_with_the_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        await times.deadline(text, NOW, 365 * DAY)


async def test_a_date_with_two_readings_is_the_one_that_the_caller_allows():
    assert await due("1/7", longest=14 * DAY) == "2027-01-07 23:59"


@pytest.mark.parametrize("text", ["5", "hard", "3 2h", "2h 3", "4 friday", "friday 3", "3,5 to 4", "hard tomorrow"])
def test_a_count_or_a_puzzle_is_no_part_of_a_deadline(text):
    assert not times.resembles_deadline(text)


async def test_a_weekday_and_hour_is_the_next_time_that_the_zones_clock_shows_them():
    rng = Random(0)
    for _ in range(100):
        zone = rng.choice(["America/New_York", "Europe/London", "Australia/Sydney", "Asia/Tokyo", "Pacific/Auckland"])
        now = datetime.fromtimestamp(NOW + HOUR * rng.randrange(365 * 24), UTC)
        hours_ahead = [(now + timedelta(hours=hours)).astimezone(ZoneInfo(zone)) for hours in range(1, 7 * 24 - 1)]
        meant = rng.choice([moment for moment in hours_ahead if moment.hour > 3])  # clocks change before then
        text = f"{meant:%A %I%p} {zone}"
        assert await due(text, now.timestamp()) == f"{meant.astimezone(UTC):%Y-%m-%d %H:%M}", (text, now)
