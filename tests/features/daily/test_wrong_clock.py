from contextlib import asynccontextmanager

import pytest

from bot.features.daily import rules
from bot.features.privacy import rules as privacy
from bot.game.loop import lifecycle
from puzzles.refusal import Refusal
from tests.support import audit
from tests.support.direct import DAY, HOUR

ERRORS = [400 * DAY, 2 * DAY, -400 * DAY]


async def run_jobs(player):
    while await player.do(lifecycle.tidy):
        pass
    await player.direct.count_histories()


@asynccontextmanager
async def clock_off_by(player, seconds):
    await run_jobs(player)
    player.direct.now += seconds
    await run_jobs(player)
    yield
    player.direct.now -= seconds


@pytest.mark.parametrize("error", ERRORS)
@pytest.mark.parametrize("played_meanwhile", [False, True])
async def test_an_attempt_under_way_goes_on_from_where_it_was(direct, player, error, played_meanwhile):
    await player.win(rules.start)
    direct.pass_midnight(HOUR)
    await player.do(rules.start)
    before = await player.move(player.best_line()[0])
    async with clock_off_by(player, error):
        if played_meanwhile:
            await player.do(rules.start)
    await run_jobs(player)
    assert direct.query("SELECT id FROM game WHERE outcome IS NULL") == [(before.game.id,)]
    assert (await player.do(rules.start)).attempt.log == before.attempt.log
    result = await player.solve()
    assert (result.game.score, result.detail.after.length) == (100, 2)
    assert await player.standing("streak", "today") == 2
    audit.check(direct.query)


async def test_an_attempt_that_really_ran_out_stays_over(direct, player):
    await player.do(rules.start)
    direct.pass_midnight(HOUR)
    await run_jobs(player)
    await run_jobs(player)
    assert direct.query("SELECT outcome FROM game") == [("expired",)]


@pytest.mark.parametrize("error", [*ERRORS, DAY])
async def test_deleting_ones_data_still_buys_no_second_attempt(direct, player, rival, error):
    await player.win(rules.start)
    await player.do(privacy.erase)
    async with clock_off_by(rival, error):
        pass
    await run_jobs(rival)
    with pytest.raises(Refusal, match="had today's"):
        await player.do(rules.start)
    for left in (1, 0):
        direct.pass_midnight()
        await run_jobs(rival)
        assert direct.query("SELECT count(*) FROM marker") == [(left,)]


async def test_an_hour_back_across_midnight_gives_no_second_attempt_and_keeps_the_streak(direct, player, rival):
    first = await player.win(rules.start)
    await rival.win(rules.start)
    direct.pass_midnight(60)
    await rival.do(privacy.erase)
    second = await player.do(rules.start)
    await run_jobs(player)
    direct.now -= HOUR
    await run_jobs(player)
    assert (await player.do(rules.start)).game.id == second.game.id
    assert (await player.solve()).detail.after.length == 2
    assert (await player.do(rules.start)).game.id == first.game.id
    with pytest.raises(Refusal, match="had today's"):
        await rival.do(rules.start)
    direct.now += HOUR
    assert await player.standing("streak", "today") == 2


@pytest.mark.parametrize("error", ERRORS)
async def test_a_streak_is_back_on_its_leaderboards_once_the_clock_is_right(player, error):
    await player.win(rules.start)
    player.direct.now += HOUR
    async with clock_off_by(player, error):
        assert await player.standing("streak", "today") is None
    await run_jobs(player)
    assert [await player.standing("streak", period) for period in ("today", "week", "all")] == [1, 1, 1]
