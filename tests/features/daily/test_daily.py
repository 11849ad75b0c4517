import time

import pytest

from bot.features.daily import rules as daily
from tests.support import reading
from tests.support.direct import HOUR
from tests.support.simulator import DAY


async def until_midnight(sim, offset=0):
    return await sim.wait(DAY - sim.now() % DAY + offset)


@pytest.fixture(params=["UTC", "Pacific/Kiritimati", "America/Los_Angeles"])
def host_zone(request, monkeypatch):
    monkeypatch.setenv("TZ", request.param)
    time.tzset()
    yield
    monkeypatch.undo()
    time.tzset()


async def test_the_daily_is_private_the_same_for_all_and_resumable(sim, one, two):
    board = await one.slash("daily")
    assert board.private
    assert (await two.in_dm().say("daily")).puzzle == board.puzzle
    await one.press(reading.label(reading.solution(board.text)[0]))
    await sim.restart()
    again = await one.at(sim.another_server()).slash("daily")
    assert (again.private, again.moves) == (True, 1)


async def test_one_attempt_holds_across_a_restart(sim, one):
    solved = await one.win("daily", wasted=1)
    await sim.restart()
    assert (await one.slash("daily")).score == solved.score < 100
    assert sim.query("SELECT count(*) FROM game") == [(1,)]


async def test_a_daily_brought_out_of_a_direct_message_leaves_no_board_there(sim, one):
    direct = one.in_dm()
    await direct.say("daily")
    assert "type" not in await one.slash("daily")
    assert sim.messages(direct.channel) == []


async def test_the_daily_can_be_typed_in_a_direct_message_but_never_in_a_server(one):
    invitation = await one.say("!daily")
    board = await one.press("Play the daily", on=invitation)
    assert board.private
    assert "nothing moved" in await one.say(reading.solution(board.text)[0])
    direct = one.in_dm()
    await direct.say("!daily")
    assert (await direct.say(", ".join(reading.solution(board.text)))).score == 100


async def test_streaks_follow_utc_days_in_any_host_zone(sim, one, host_zone):
    await until_midnight(sim, -30)
    first = await one.win("daily")
    assert "2026-01-01" in first
    assert "Streak 1" in first
    await until_midnight(sim)
    second = await one.win("daily")
    assert "2026-01-02" in second
    assert "Streak 2" in second
    assert second.puzzle != first.puzzle
    await until_midnight(sim)
    assert "rank #1 with 2" in await one.slash("leaderboard", board="streak")
    await until_midnight(sim, 60)
    assert "no rank" in await one.slash("leaderboard", board="streak")
    assert "Streak 0 · Longest 2" in await one.slash("stats")
    assert "Streak 1" in await one.win("daily")


async def test_a_daily_under_way_gets_an_hour_more_and_then_expires(sim, one, two):
    board = await one.slash("daily")
    await two.slash("daily")
    await until_midnight(sim, 1800)
    assert (await one.slash("daily")).puzzle == board.puzzle
    assert "Streak 1" in await one.solve()
    assert "Streak 2" in await one.win("daily")
    sim.backend.advance_clock(1800)
    assert "Time is up" in await two.press(reading.label(reading.solution(board.text)[0]))
    assert (await two.slash("daily")).puzzle == one.board.puzzle


async def test_dailies_never_repeat_and_harden_through_the_week(sim, one):
    await sim.wait(4 * DAY + 7200)  # to a Monday
    for _ in range(14):
        await one.slash("daily")
        await sim.wait(DAY)
    days = sim.query("SELECT puzzle, tier FROM daily ORDER BY day")
    assert len({puzzle for puzzle, _ in days}) == 14
    assert [tier for _, tier in days[:7:2]] == ["easy", "medium", "hard", "expert"]


async def test_a_daily_finished_in_the_extra_hour_counts_for_its_own_day(direct, player):
    await player.do(daily.start)
    direct.pass_midnight(HOUR / 2)
    await player.solve()
    assert await player.standing("daily", "today") is None
    direct.now -= HOUR
    assert await player.standing("daily", "today") == 100


async def test_taking_the_sum_does_not_beat_thinking_for_oneself(player, rival):
    await player.do(daily.start)
    for _ in range(2):
        await player.hint()
    await player.solve()
    await rival.win(daily.start, wasted=3)
    assert await player.standing("daily") == player.board.game.score < await rival.standing("daily")


async def test_a_daily_finished_in_the_extra_hour_claims_no_rank_today(direct, player):
    await player.do(daily.start)
    direct.pass_midnight(60)
    assert (await player.solve()).result.rank is None


async def test_whoever_has_deleted_their_attempt_is_not_told_to_finish_it(sim, one):
    await one.win("daily")
    [(puzzle,)] = sim.query("SELECT puzzle FROM game")
    await one.press("Delete everything", on=await one.slash("privacy delete"))
    assert "off limits" not in await one.slash("solve", puzzle=puzzle)
