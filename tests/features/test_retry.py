import pytest

from bot.features.campaign import rules as campaign
from bot.features.daily import rules as daily
from bot.features.learn import rules as learn
from bot.features.practice.rules import retry
from bot.features.ranked.rules import RANKED
from bot.game.engine.asker import Audience
from bot.game.loop import lifecycle, practice
from bot.game.loop.dealer import Issued
from puzzles.refusal import Refusal
from tests.support.direct import HOUR


async def next_retry(player):
    return (await player.do(retry)).game.puzzle


async def test_misses_come_back_oldest_first_until_par_is_made(player):
    await player.win(practice.start, "3,5 to 4", wasted=1)
    await player.win(practice.start, "2,7 to 3")
    await player.do(practice.start, "4,9 to 6")
    await player.give_up()
    assert await next_retry(player) == "3,5 to 4"
    assert (await player.solve()).detail == 1
    assert await next_retry(player) == "4,9 to 6"
    assert (await player.solve()).game.points == 0
    with pytest.raises(Refusal, match="nothing to retry"):
        await player.do(retry)


async def test_a_puzzle_missed_again_goes_behind_the_rest(player):
    for puzzle in ("3,5 to 4", "2,7 to 3"):
        await player.win(practice.start, puzzle, wasted=1)
    order = [(await player.win(retry, wasted=1)).game.puzzle for _ in range(3)]
    assert order == ["3,5 to 4", "2,7 to 3", "3,5 to 4"]


async def test_par_in_any_mode_order_or_scale_clears_a_miss(player):
    await player.win(practice.start, "3,5 to 4", wasted=1)
    await player.win(practice.start, "10,6 to 8")
    with pytest.raises(Refusal, match="nothing to retry"):
        await player.do(retry)


async def test_a_retry_under_way_is_resumed_from_any_channel(player):
    await player.win(practice.start, "3,5 to 4", wasted=1)
    first = await player.do(retry)
    await player.move("fill A")
    again = await player.at(channel_id=7).do(retry)
    assert (again.game.id, again.attempt.moves) == (first.game.id, 1)


async def test_a_guarded_miss_waits_and_holds_up_no_other(direct, player):
    missed = await player.win(daily.start, wasted=1)
    await player.win(practice.start, "3,5 to 4", wasted=1)
    assert (await player.win(retry)).game.puzzle == "3,5 to 4"
    with pytest.raises(Refusal, match="cannot be retried yet"):
        await player.do(retry)
    direct.pass_midnight(2 * HOUR)
    assert await next_retry(player) == missed.game.puzzle


@pytest.mark.parametrize("under_way", [False, True])
async def test_no_retry_is_given_while_its_player_is_being_scored_on_its_puzzle(player, under_way):
    missed = await player.win(practice.start, "3,5 to 4", wasted=1)
    if under_way:
        await player.do(retry)
    await player.at(channel_id=7).do(lifecycle.begin, RANKED, Issued(missed.attempt.puzzle, "easy", 80))
    with pytest.raises(Refusal, match="your open game"):
        await player.do(retry)


async def test_a_retry_is_asked_for_by_text_and_leads_to_the_next(one):
    await one.win(puzzle="3,5 to 4", wasted=1)
    await one.win(puzzle="2,7 to 3", wasted=1)
    assert "Practice" in await one.say("!retry")
    assert "1 puzzle is left" in await one.solve()
    assert "2,7 to 3" in await one.press("Next puzzle")
    last = await one.solve()
    assert "the last puzzle to retry" in last
    assert "Next puzzle" not in last.controls
    assert "Ranked" in await one.press("Play a ranked game")


async def test_misses_come_back_in_the_order_that_they_were_finished(player):
    elsewhere = player.at(channel_id=7)
    await player.do(practice.start, "3,5 to 4")
    await elsewhere.win(practice.start, "2,7 to 3", wasted=1)
    await player.solve(wasted=1)
    assert await next_retry(player) == "2,7 to 3"


@pytest.mark.parametrize("place", [{}, {"guild_id": 0, "channel_id": 7, "audience": Audience.DIRECT}])
async def test_todays_daily_is_neither_counted_nor_brought_back(player, place):
    player = player.at(**place)
    await player.win(daily.start, wasted=1)
    await player.win(practice.start, "3,5 to 4", wasted=1)
    result = await player.win(retry)
    assert (result.game.puzzle, result.detail) == ("3,5 to 4", 0)


async def test_par_on_a_retry_earns_the_levels_stars_and_the_lessons_trophy(player):
    await player.win(practice.start, "3,5 to 4")  # a later level, which this must not open
    await player.win(campaign.start)
    await player.win(campaign.start, wasted=2)
    await player.win(learn.start, "decoy", 2, wasted=1)
    await player.win(retry)
    await player.win(retry)
    assert campaign.stars(await player.do(campaign.CAMPAIGN.progress, player.id)) == [3, 3] + [0] * 34
    assert (await player.do(learn.marks, player.id))["decoy"].puzzles.scores == [None, 100, None]
