"""Deadlines, and a clock that is wrong for a while."""

from random import Random

import pytest

from bot.features.contests.race import rules as race
from bot.features.coop import rules as coop
from bot.features.daily import rules as daily
from bot.features.ranked import rules as ranked
from bot.features.review import rules as review
from bot.game.days import PERIODS
from bot.game.loop import lifecycle, play, practice, stale_moves
from bot.game.loop.dealer import Issued
from bot.game.loop.practice import PRACTICE
from bot.game.loop.stale_moves import OutOfDate
from puzzles import notation
from tests.support import audit
from tests.support.direct import DAY, HOUR
from tests.support.wrong_clocks import days_with_wrong_clocks


async def test_a_game_shown_as_out_of_time_is_stored_as_such(direct, player):
    await player.do(daily.start)
    direct.pass_midnight(HOUR - 1)  # so the move comes at the very deadline
    with pytest.raises(OutOfDate, match="Time is up") as refused:
        await player.solve()
    assert (await player.do(play.bring_up_to_date, refused.value.game_id)).game.outcome == "expired"
    assert direct.query("SELECT outcome, (SELECT count(*) FROM step) FROM game") == [("expired", 0)]


async def test_a_clock_far_ahead_for_a_moment_costs_no_standing(direct, player):
    for _ in range(10):
        await player.win(ranked.start, "easy")

    async def standings():
        return [await player.standing(name, period) for name in ("points", "rating") for period in PERIODS]

    before = await standings()
    direct.now += 400 * DAY
    await direct.tidy()
    assert await player.standing("rating") is None
    direct.now -= 400 * DAY
    await direct.tidy()
    assert await standings() == before
    assert all(before)


async def test_a_rating_is_listed_for_thirty_days_after_its_last_game(direct, player):
    for _ in range(10):
        await player.win(ranked.start, "easy")
    for days_later, listed in [(30, True), (1, False)]:
        direct.now += days_later * DAY
        await direct.tidy()
        assert bool(await player.standing("rating")) == listed
    await player.win(ranked.start, "easy")
    assert await player.standing("rating")


async def test_finished_periods_are_kept(direct, player):
    await player.win(ranked.start, "easy")
    direct.now += 70 * DAY
    await direct.tidy()
    for period in PERIODS:
        assert await player.standing("points", period, days_ago=70) == 10


async def test_games_played_in_the_future_do_not_use_up_every_day_until_then(direct, player):
    direct.now += 400 * DAY
    for _ in range(20):
        await player.win(ranked.start, "easy")
    direct.now -= 400 * DAY
    assert (await player.win(ranked.start, "easy")).game.points == 10


async def test_with_the_clock_set_back_each_game_still_builds_on_the_last(direct, player):
    changes = []
    for _ in range(3):
        changes.append((await player.win(ranked.start, "hard")).detail)
        direct.now -= HOUR
    assert [change.before for change in changes[1:]] == [round(change.after.rating.mu) for change in changes[:-1]]
    assert [change.after.games for change in changes] == [1, 2, 3]
    assert audit.check(direct.query) == 3


async def test_the_last_game_is_the_last_to_end_whatever_the_clock_said(direct, player):
    first_begun = await player.do(ranked.start, "easy")
    await player.at(channel_id=7).win(practice.start, "3 5 4")
    direct.now -= HOUR
    await player.solve()
    assert (await player.do(review.recent)).board.game.id == first_begun.game.id


async def test_a_clock_set_back_in_a_race_gives_no_negative_time(direct, player, rival):
    race_id = (await player.do(race.lobby, "easy")).number
    await rival.do(race.join, race_id)
    await player.do(race.start, race_id)
    await rival.win(race.open_board, race_id)
    await player.do(race.open_board, race_id)
    direct.now += 30
    await player.move(player.best_line()[0])
    direct.now -= HOUR
    podium = (await player.solve()).detail.card
    assert [(entrant.name, entrant.seconds) for entrant in podium.entrants] == [("two", 1), ("one", 31)]


async def test_a_coop_last_played_in_the_future_can_be_replaced(direct, player, rival):
    direct.now += 400 * DAY
    await player.do(coop.start, None, "3 5 4")
    direct.now -= 400 * DAY
    assert (await rival.do(coop.start, None, "4 9 6")).replaces


async def test_days_of_play_lose_nothing_to_a_clock_that_keeps_going_wrong_both_ways():
    tried, lost = await days_with_wrong_clocks(Random(1), 2)
    assert tried > 30
    assert lost == 0


async def test_a_game_solved_in_time_is_not_expired_by_a_press_after_its_deadline(direct, player):
    game = (await player.win(daily.start)).game
    direct.now += 2 * DAY
    with pytest.raises(OutOfDate, match="already over"):
        await player.do(play.current, stale_moves.Aim(game.id))
    assert await player.standing("daily") == 100


async def test_a_games_time_stops_at_its_deadline_however_late_the_bot_notices(direct, player):
    issued = Issued(notation.read("3,5 to 4"))
    await player.do(lambda ctx: lifecycle.begin(ctx, PRACTICE, issued, ends_at=ctx.now + 5))
    direct.now += 47
    await direct.tidy()
    assert direct.query("SELECT outcome, seconds FROM game") == [("expired", 5)]
