import pytest

from bot.features.learn import rules as learn
from bot.features.practice.rules import from_slip, retry
from bot.features.ranked import rules as ranked
from bot.features.ranked.rules import RANKED
from bot.features.rush import rules as rush
from bot.game.loop import lifecycle, practice
from bot.game.loop.dealer import Issued
from puzzles import notation
from puzzles.refusal import Refusal
from tests.support.drawing import drawn


async def give_up_half_way(player):
    await player.do(practice.start, "3,5 to 4")
    await player.move("fill B", "pour B A")
    return (await player.give_up()).game


async def test_it_is_practice_from_just_before_the_first_slip(one):
    await one.say("!play 3 5 4")
    await one.say("fill B, pour B A, empty A, fill A, empty A")
    await one.solve()
    again = await one.press("Try from here", on=await one.slash("review"))
    assert "Practice" in again
    assert "Par 3" in again
    assert again.levels == (0, 2)
    assert not again.private
    await one.solve()
    assert "Try from here" not in (await one.slash("review")).controls


async def test_a_game_given_up_with_no_slip_is_tried_from_where_it_stopped(player):
    again = await player.do(from_slip, (await give_up_half_way(player)).id)
    assert again.game.puzzle == "3,5 from 3,2 to 4"


async def test_a_half_played_position_is_never_kept_for_a_retry(player):
    await player.win(from_slip, (await give_up_half_way(player)).id, wasted=1)
    result = await player.win(retry)
    assert (result.game.puzzle, result.detail) == ("3,5 to 4", 0)
    with pytest.raises(Refusal, match="nothing to retry"):
        await player.do(retry)


async def test_par_from_a_slip_on_the_first_move_clears_the_miss(player):
    await player.do(practice.start, "3,5 to 4")
    await player.move("fill A")
    await player.win(from_slip, (await player.give_up()).game.id)
    with pytest.raises(Refusal, match="nothing to retry"):
        await player.do(retry)


async def test_it_leads_back_into_the_campaign_however_often_it_is_used(sim, one):
    await one.win("campaign")
    await one.win("campaign", wasted=1)
    for wasted in (1, 0):
        await one.press("Try from here", on=await one.slash("review"))
        await one.solve(wasted)
    await sim.restart()
    assert "Level 3" in await one.press("Next puzzle")


@pytest.mark.parametrize(
    ("start", "label", "route"),
    [
        (lambda ctx: learn.start(ctx, "decoy", 1), "Back to the lesson", "learn:decoy"),
        (lambda ctx: ranked.start(ctx, "medium"), "Next puzzle", "play:medium::"),
        (rush.start, "Play a ranked game", "play:::"),
    ],
)
async def test_its_result_starts_a_rated_game_only_after_one_or_by_that_name(player, start, label, route):
    missed = await player.win(start, wasted=1)
    onward = drawn(await player.win(from_slip, missed.game.id)).rows[0][0]
    assert (onward.label, onward.custom_id) == (label, route)


@pytest.mark.parametrize("threads", [False, True])
async def test_todays_daily_is_tried_again_privately(sim, manager, one, threads):
    await manager.slash("setup threads", enabled=threads)
    await one.win("daily", wasted=1)
    again = await one.press("Try from here", on=await one.slash("review"))
    assert again.private
    assert "Practice" in again
    hinted = await one.press("Hint", on=again)
    assert hinted.private
    assert "Idea" in hinted
    assert not sim.channel.threads


async def test_the_question_before_discarding_a_private_try_does_not_show_its_puzzle(one):
    await one.win("daily", wasted=1)
    await one.press("Try from here", on=await one.slash("review"))
    await one.press("Hint")
    question = await one.say("!play 3 5 4")
    assert "would discard" in question
    assert " to " not in question


async def test_a_neighbours_game_does_not_make_it_private(player, rival):
    game = (await player.win(practice.start, "3,5 to 4", wasted=1)).game
    await rival.do(lifecycle.begin, RANKED, Issued(notation.read("3,5,11 to 4"), "easy", 80))
    assert not (await player.do(from_slip, game.id)).mode.private


async def test_it_is_refused_while_its_player_is_being_scored_on_the_puzzle(player):
    game = await give_up_half_way(player)
    await player.at(channel_id=7).do(lifecycle.begin, RANKED, Issued(notation.read("3,5 to 4"), "easy", 80))
    with pytest.raises(Refusal, match="your open game"):
        await player.do(from_slip, game.id)


async def test_a_solved_game_with_no_slip_is_tried_from_the_start(player):
    """Its button was posted when taking a move back counted as a slip."""
    game = (await player.win(practice.start, "3,5 to 4")).game
    assert (await player.do(from_slip, game.id)).game.puzzle == "3,5 to 4"
