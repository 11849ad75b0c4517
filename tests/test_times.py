from datetime import UTC, date, datetime, timedelta
from random import Random
from zoneinfo import ZoneInfo, available_timezones

import pytest

from bot import times
from puzzles.refusal import Refusal

HOUR, DAY = 3600, 86400
NOW = datetime(2027, 1, 6, 13, tzinfo=UTC).timestamp()  # a Wednesday
JANUARY_14 = date(2026, 1, 14)  # a Wednesday


async def due(text, now=NOW, longest=365 * DAY):
    assert times.resembles_deadline(text), text
    found = await times.deadline(text, now, longest)
    return f"{datetime.fromtimestamp(found.at(now), UTC):%Y-%m-%d %H:%M}"


@pytest.mark.parametrize(
    ("seconds", "spellings"),
    [
        (1200, ["20 minutes", "20m", "20 mins", "twenty minutes", "二十分钟", "20分"]),
        (1800, ["half an hour", "半小时", "半个小时", "0.5h", ".5h", "半小時"]),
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
        ("2027-01-06 23:30", ["tonight 11:30", "11:30 tonight", "tonight at 11.30", "tonight 23:30", "今晚11:30"]),
        ("2027-01-07 01:00", ["tonight at 1", "tonight 1am", "1:00 tonight", "wednesday night 01:00"]),
        ("2027-01-08 21:00", ["friday night at 9", "friday night 9pm", "9:00 friday night"]),
        ("2027-01-07 09:00", ["9am", "09:00", "tomorrow at 9am", "9am tomorrow", "明天上午九点", "明早9点"]),
        ("2027-01-07 23:59", ["tomorrow", "Tomorrow night", "明天", "明天晚上"]),
        ("2027-01-08 23:59", ["friday", "by Fri", "this friday", "end of friday", "周五", "这周五", "后天", "周五前"]),
        ("2027-01-08 22:00", ["friday 5pm EST", "Friday at 5 PM New York time", "5pm on friday America/New_York"]),
        ("2027-01-08 09:00", ["北京时间周五下午五点", "friday 17:00 utc+8", "fri 6pm JST", "2027-01-08T17:00+08:00"]),
        (
            "2027-01-08 17:30",
            ["friday 17.30", "fri @ 5:30pm", "2027-01-08T17:30:00Z", "in 2 days at 5:30pm", "後天17:30"],
        ),
        ("2027-01-08 12:00", ["后天中午", "1月8日周五中午", "friday 7am Eastern Standard Time"]),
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
        ("2027-09-15 23:59", ["15 sept"]),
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
        *((text, "a date or a time") for text in ("15.01.", "15.01", "by 01.12 CET", "Friday 15.01.")),
        ("last friday", "has passed"),
        *((text, "cannot read") for text in ("0 minutes", "2h +30")),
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
    assert await due("1/6", longest=14 * DAY) == "2027-01-06 23:59"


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


@pytest.mark.parametrize(
    ("expected", "spellings"),
    [
        ("2026-01-14", ["today", "Jan 14", "今天"]),
        ("2026-01-13", ["Yesterday ", "13/1", "昨天"]),
        ("2026-01-12", ["monday", "last Monday", "mon", "2 days ago", "前天", "周一", "2天前"]),
        ("2026-01-05", ["2026-1-5", "20260105", "2026/1/5", "5 jan", "5th January 2026", "5th", "`2026-01-05`"]),
        ("2026-01-05", ["1月5日", "1月5号", "2026年1月5日", "２０２６－０１－０５"]),
        ("2026-01-05", ["5日", "5号", "五號", "the 5th", "Mon 5th", "一月五日", "本月5号", "上周一", "九日前"]),
        ("2026-01-07", ["wed", "last Wed", "上周三", "上个星期三", "礼拜三", "禮拜三", "Wednesday last week"]),
        ("2026-01-11", ["周日", "星期天", "上週日", "三天前", "大前天", "last week Sunday"]),
        ("2026-01-16", ["this Friday", "这周五"]),
        ("2025-12-30", ["Dec 30", "12月30日", "30th", "30th last month", "三十号", "上个月30号", "上上周二"]),
        ("2024-02-29", ["2月29日", "Feb 29"]),
    ],
)
async def test_dates_are_read_as_people_type_them(expected, spellings):
    assert {text: await times.past_days(text, JANUARY_14) for text in spellings} == {
        text: [date.fromisoformat(expected)] for text in spellings
    }


@pytest.mark.parametrize(
    "text",
    [
        *("", "bonus", "january", "jan 2026", "2026", "2026-02-30", "10:30", "-1", "9" * 11 + " days ago", "1 " * 999),
        *("0th", "32号", "2月30日", "13月1日", "2026年2月30日", "周八", "上上个月5号"),
        *("31 Dec 9999 23:59 -1200", "1 Jan 0001 00:00 +1400"),
    ],
)
async def test_what_names_no_day_has_no_reading(text):
    assert await times.past_days(text, JANUARY_14) == []


async def test_a_recent_date_is_found_by_its_number_or_its_weekday_on_any_day():
    rng = Random(0)
    for today in [date(2028, 1, 1) + timedelta(days) for days in range(0, 366, 3)]:
        meant = today - timedelta(rng.randrange(28))
        for text in (f"{meant.day}th", f"{meant.day}日", f"{meant.month}月{meant.day}号"):
            assert await times.past_days(text, today) == [meant], (text, today)
        year, week, _ = (today - timedelta(7)).isocalendar()
        number, name = rng.choice(list(enumerate("一二三四五六日", 1)))
        assert await times.past_days(f"上周{name}", today) == [date.fromisocalendar(year, week, number)]
    assert await times.past_days("31st", date(2026, 3, 1)) == [date(2026, 1, 31)]


@pytest.mark.parametrize(
    ("text", "in_january", "in_july"),
    [
        ("9pm ET", "02:00", "01:00"),
        ("9 p.m. pacific time", "05:00", "04:00"),
        ("9am IST", "03:30", "03:30"),
        ("1830 cet", "17:30", "16:30"),
        ("7pm London", "19:00", "18:00"),
        ("19:00 Europe/London", "19:00", "18:00"),
        ("me at 9am in new york", "14:00", "13:00"),
        ("8:15 America/Sao_Paulo", "11:15", "11:15"),
        ("9am utc+5:30", "03:30", "03:30"),
        ("9pm -0500", "02:00", "02:00"),
        ("midnight", "00:00", "00:00"),
        ("每天中午12点", "12:00", "12:00"),
        ("21 msk", "18:00", "18:00"),
        ("北京时间晚上八点", "12:00", "12:00"),
        ("晚上1点", "01:00", "01:00"),
        ("晚上8：30", "20:30", "20:30"),
        ("十一点半", "11:30", "11:30"),
        ("二十一点十五分", "21:15", "21:15"),
    ],
)
async def test_a_time_of_day_goes_by_its_zones_clock(text, in_january, in_july):
    at = await times.time_of_day(text)
    moments = [datetime.combine(date(2027, month, 15), at).astimezone(UTC) for month in (1, 7)]
    assert [f"{moment:%H:%M}" for moment in moments] == [in_january, in_july]


@pytest.mark.parametrize("text", ["", "24", "9:60", "9pm Narnia", "9pm xyzt", "9pm utc+99", "in 5 minutes", "friday"])
async def test_what_is_no_time_of_day_is_refused(text):
    with pytest.raises(Refusal, match="cannot read"):
        await times.time_of_day(text)


@pytest.mark.parametrize(
    ("text", "zone"),
    [
        ("Europe/London", "Europe/London"),
        ("new york time", "America/New_York"),
        ("北京时间", "Asia/Shanghai"),
        ("utc+8", "UTC+8"),
    ],
)
async def test_a_zone_alone_is_asked_for_a_time(text, zone):
    assert times.resembles_time_of_day(text)
    with pytest.raises(Refusal) as refusal:
        await times.time_of_day(text)
    assert str(refusal.value) == f"Add a time, as in `7pm {zone}`."


async def test_every_zone_is_read_by_its_name_and_found_again_from_what_is_stored():
    for name in ["UTC", "UTC+05:30", "UTC-03:00", *(key for key in available_timezones() if "/" in key)]:
        at = await times.time_of_day(f"18:30 {name}")
        assert str(at.tzinfo) == name
        assert times.zone_named(name) == at.tzinfo
