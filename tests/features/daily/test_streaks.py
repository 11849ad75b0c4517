import json
import re
import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, time
from itertools import count, pairwise
from pathlib import Path
from random import Random

import pytest

from bot.chat.text.language import ENGLISH
from bot.features.daily import messages, rules, share, streaks
from bot.features.daily.reminders import messages as reminder_messages
from bot.features.daily.reminders import rules as reminders
from bot.game.engine.asker import Audience
from bot.game.loop import play
from bot.game.standings import leaderboards
from bot.store import calendar, players
from tests.support.direct import DAY, HOUR, MONDAY, SERVER, Direct

SOLVE, MISS, GIVE_UP, ABANDON = "S-ga"
APPLICATION = 7
FIXTURES = Path(__file__).parents[2] / "fixtures"


def oracle(record):
    """The streak, freezes and longest streak after each day, by living through them one at a time."""
    streak = freezes = longest = towards_freeze = 0
    for day in record:
        if day == SOLVE:
            streak, towards_freeze = streak + 1, towards_freeze + 1
            if towards_freeze == 7:
                towards_freeze, freezes = 0, 2 if freezes else 1
        elif freezes:
            freezes -= 1
        else:
            streak = towards_freeze = 0
        longest = max(longest, streak)
        yield streak, freezes, longest


def random_record(seed, length):
    return "".join(Random(seed).choices(SOLVE + MISS + GIVE_UP + ABANDON, [14, 1, 1, 0.5], k=length))


async def live(player, record):
    """Each letter is a day, and the last is today."""
    for number, day in enumerate(record):
        if number:
            player.direct.now += DAY + 60
        if day != MISS:
            await player.do(rules.start)
        if day in (SOLVE, GIVE_UP):
            await (player.solve() if day == SOLVE else player.give_up())


async def stats(player):
    return (await player.do(messages.stats, player.id))(ENGLISH)


def earnings(board):
    return messages.DailyView().earnings(board, ENGLISH)


@pytest.mark.parametrize("seed", range(5))
def test_streaks_and_freezes_agree_with_the_oracle(seed):
    record = random_record(seed, 300)
    solves = [streaks.Solve(day, day * DAY) for day, what in enumerate(record, 1000) if what == SOLVE]
    found = [streaks.history_before(solves, streaks.Solve(day + 1, (day + 1) * DAY), ()) for day in range(1000, 1300)]
    assert [(*it.streak, it.longest()) for it in found] == list(oracle(record))


@pytest.mark.parametrize("record", ["SSSSSSSg-S", "SSSSSSS-gS", "SSSSSSSSSSSSSS-ag", random_record(3, 30)])
async def test_stats_and_leaderboards_follow_the_oracle_every_morning_and_evening(direct, player, record):
    async def check(streak, freezes, longest):
        await direct.count_histories()
        assert await stats(player) == f"🔥 Streak {streak} · Longest {longest} · 🧊 Freezes {freezes}"
        for _ in ("as kept", "as rebuilt"):
            for worldwide in (False, True):
                assert await player.standing("streak", "today", worldwide) == (streak or None)
            await player.do(leaderboards.refresh, player.id, SERVER)
        assert await player.standing("streak", "all") == (longest or None)

    for number, (day, expected) in enumerate(zip(record, oracle(record), strict=True)):
        await live(player, day)
        if day == SOLVE:
            await check(*expected)
        direct.pass_midnight(12 * HOUR + 60 * (number + 1))  # so that no two solves around a miss are within 48 hours
        await check(*expected)


async def test_seven_solves_a_miss_and_a_solve_make_eight(direct, player):
    await live(player, "SSSSSSS")
    assert "Streak 7 · 🧊 Freezes 1\nYou earned a freeze" in earnings(player.board)
    await live(player, "--S")
    assert earnings(player.board).endswith("Streak 8 · 🧊 Freezes 0\nA freeze kept your streak alive.")
    await live(player, "-S")
    assert earnings(player.board).endswith("Streak 9 · 🧊 Freezes 0")


async def test_an_old_result_and_its_share_show_a_streak_only_while_it_lives(direct, player):
    await live(player, "SS")
    game_id = player.board.game.id
    for record, alive in (("-S", True), ("--S", False)):
        await live(player, record)
        board = await player.do(play.look_at, game_id)
        assert (
            ("Streak 2" in earnings(board))
            == ("Streak 2" in share.shared(board, Audience.CHANNEL, ENGLISH).text)
            == alive
        )


async def test_a_streak_lives_while_yesterdays_attempt_can_still_be_solved(direct, player):
    direct.pass_midnight(60)
    await live(player, "Sa")
    for seconds, length in [(DAY + HOUR - 300, 1), (300, 0)]:
        direct.now += seconds
        await direct.count_histories()
        assert f"Streak {length}" in await stats(player)
        assert await player.standing("streak", "today") == (length or None)


def expected_streak(solves, day, now, down):
    """The streak that a solve of that day's daily would continue. `solves` gives the moment of each, by day."""
    moments, record = {**solves, day: now}, ""
    for earlier, later in pairwise(sorted(moments)):
        excused = moments[later] - moments[earlier] < 48 * HOUR
        record += SOLVE + "".join(MISS for between in range(earlier + 1, later) if not (excused or between in down))
    return [(0,), *oracle(record)][-1][0]


@pytest.mark.parametrize("seed", range(20))
def test_a_streak_ends_at_the_moment_that_is_given_for_it(seed):
    rng, solves = Random(seed), {}
    down = {day for day in range(1000, 1060) if rng.random() < 0.05}
    for day in sorted(set(range(1000, 1060)) - down):
        now = (day + rng.random()) * DAY
        history = streaks.history_before(map(streaks.Solve._make, solves.items()), streaks.Solve(day, now), down)
        assert history.streak.length == expected_streak(solves, day, now, down)
        if history.streak.length:
            down_so_far = {earlier for earlier in down if earlier < day}
            moments = history.ends_at - 1, history.ends_at + 1
            lengths = [expected_streak(solves, int(at // DAY), at, down_so_far) for at in moments]
            assert lengths == [history.streak.length, 0]
        if rng.random() < 0.85:
            solves[day] = now


@pytest.mark.parametrize("seed", range(4))
async def test_the_reminder_the_leaderboard_and_stats_say_what_a_solve_is_then_told(direct, player, seed):
    rng, solves, down = Random(seed), {}, set()
    await player.do(reminders.switch_on, APPLICATION, "en", time(0, tzinfo=UTC))
    for day in range(MONDAY + 1, MONDAY + 26):
        if rng.random() < 0.08:
            down.add(day)
            continue
        direct.now = (day + 0.99 * rng.random()) * DAY
        if day - 1 in down:
            await player.do(lambda ctx: calendar.note_start(ctx.sql, ctx.today))
        await direct.tidy()
        await direct.count_histories()
        length = expected_streak(solves, day, direct.now, down)
        reminder = reminder_messages.reminder(await player.do(reminders.begin, APPLICATION), ENGLISH).text
        assert re.findall(r"Streak (\d+)", reminder) == ([str(length)] if length else [])
        deadline = int(re.search(r"<t:(\d+)", reminder)[1])
        assert expected_streak(solves, day, deadline - 1, down) == length
        assert f"Streak {length} " in await stats(player)
        for worldwide in (False, True):
            assert await player.standing("streak", "today", worldwide) == (length or None)
        if rng.random() < 0.8:
            result = await player.win(rules.start)
            solves[day] = direct.now
            assert f"Streak {length + 1} " in earnings(result)
            assert f"Streak {length + 1}" in share.shared(result, Audience.CHANNEL, ENGLISH).text


async def test_the_leaderboard_keeps_a_streak_for_48_hours_and_no_longer(sim, one, two):
    await sim.wait(15 * HOUR)
    await one.win("daily")
    await two.slash("leaderboard")
    await sim.wait(48 * HOUR - 60)
    assert "🥇 one · 1" in await two.slash("leaderboard", board="streak")
    sim.backend.advance_clock(120)  # with no turn for the jobs
    assert "Nobody is here" in await two.slash("leaderboard", board="streak")


@pytest.mark.parametrize("come_back", [leaderboards.note_visit, leaderboards.enrol])
async def test_a_member_who_comes_back_to_a_server_is_on_its_streak_leaderboard_at_once(direct, player, come_back):
    await player.do(leaderboards.enrol)
    direct.pass_midnight(15 * HOUR)
    direct.now += (players.RECENT_DAYS - 1) * DAY
    await player.at(guild_id=0).win(rules.start)  # on the last day that still counts in the server
    for hours in (25, 15):
        direct.now += hours * HOUR
        await direct.count_histories()
    assert await player.standing("streak", "today") is None
    await player.do(come_back)
    assert await player.standing("streak", "today") == 1


async def test_a_reminder_gives_the_streaks_deadline_when_that_is_before_midnight(sim, one):
    await sim.wait(15 * HOUR)
    await one.win("daily")
    await one.slash("remind", hour=9)
    assert "Deadline: " in (await sim.wait(DAY - 5 * HOUR))[0]
    assert "Deadline for your streak: " in (await sim.wait(DAY))[0]


async def test_the_first_day_of_a_streak_says_what_freezes_are(direct, player):
    await live(player, "S")
    assert "Every 7 dailies solved earn a freeze" in earnings(player.board)
    await live(player, "-S")
    assert "Streak 2" in earnings(player.board)
    assert "earn a freeze" not in earnings(player.board)


@pytest.mark.parametrize("zone", [-12, -8, 0, 5.5, 14])
def test_whoever_solves_one_on_each_of_their_own_days_keeps_a_streak(zone):
    rng = Random(1)
    solves = [streaks.Solve(0, 0)]
    for own_day in range(1000, 1200):
        moments = ((own_day * 24 + rng.uniform(0, 24) - zone) * HOUR for _ in count())
        at = next(at for at in moments if at // DAY > solves[-1].day)  # or they would find that daily done
        solves.append(streaks.Solve(int(at // DAY), at))
    assert streaks.history_before(solves[1:], solves[-1], ()).streak.length == 199


@pytest.mark.parametrize(("hours", "length"), [(35, 2), (47.9, 2), (48.1, 1)])
async def test_no_day_is_missed_between_solves_less_than_48_hours_apart(direct, player, hours, length):
    direct.pass_midnight(15 * HOUR)
    await player.win(rules.start)
    direct.now += hours * HOUR
    assert f"Streak {length - 1}" in await stats(player)
    result = earnings(await player.win(rules.start))
    assert f"Streak {length}" in result
    assert ("Your streak of 1 day is over." in result) == (length == 1)


@pytest.mark.parametrize(("down", "length"), [(True, 2), (False, 1)])
async def test_a_day_on_which_the_bot_was_down_is_not_missed(sim, one, down, length):
    await one.win("daily")
    sim.backend.advance_clock(3 * DAY)
    await (sim.restart() if down else sim.wait(1))
    assert f"Streak {length}" in await one.win("daily")


@pytest.mark.parametrize("version", [3, 22, 24])
async def test_after_an_upgrade_the_leaderboards_give_the_streaks_that_stats_gives(tmp_path, version):
    figures = json.loads((FIXTURES / f"format-{version}-figures.json").read_text("utf-8"))
    direct = Direct(shutil.copy(FIXTURES / f"format-{version}.sqlite", tmp_path / "released.db"))
    direct.now, listed = figures["now"], []
    if version > 3:  # as if an earlier release had broken streaks that today's rules keep
        with closing(sqlite3.connect(direct.path)) as sql, sql:
            streak_boards = "SELECT id FROM leaderboard WHERE name = 'streak'"
            sql.execute(f"UPDATE standing SET value = 1 WHERE leaderboard_id IN ({streak_boards})")
    async with direct:
        for _ in range(8):
            await direct.tidy()
            await direct.count_histories()
            for player_id in figures["players"].values():
                player = direct.player().at(player_id=player_id)
                now, longest = [await player.standing("streak", period, True) or 0 for period in ("today", "all")]
                assert f"Streak {now} · Longest {longest} " in await stats(player)
                listed.append(now)
            direct.now += 13 * HOUR
    assert max(listed) > 1
