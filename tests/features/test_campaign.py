import pytest

from bot.chat.text.language import ENGLISH
from bot.features.campaign import messages, rules
from bot.features.ranked import rules as ranked
from puzzles import campaign
from puzzles.campaign import LEVELS
from puzzles.refusal import Refusal
from tests.support.drawing import drawn


async def test_the_campaign_opens_level_by_level_and_keeps_the_best_stars(sim, one):
    assert "reached level 1" in await one.slash("campaign", level=2)
    assert "★★★" in await one.win("campaign")
    await one.press("Next puzzle")
    assert "★☆☆" in await one.solve(wasted=2)
    await one.press("Try again")
    await one.solve()
    await one.win("campaign", wasted=3, level=2)
    await sim.restart()
    levels = await one.press("All levels")
    assert "6 of 108 stars" in levels
    assert "33 more levels" in levels
    assert "Level 3" in await one.press("Play a level…", on=levels, value="3")


async def test_every_campaign_level_can_be_finished_at_par(player):
    for level in LEVELS:
        result = await player.win(rules.start)
        assert result.attempt.moves == level.par
        assert ("Next puzzle" in str(drawn(result).rows)) == (level is not LEVELS[-1])
        assert ("the campaign is complete" in drawn(result).text) == (level is LEVELS[-1])
    progress = await player.do(rules.CAMPAIGN.progress, player.id)
    assert rules.last_unlocked(progress) == len(LEVELS)
    assert "108 of 108" in messages.campaign_map(progress, ENGLISH).text


async def test_only_ones_own_solve_opens_the_next_level_and_the_best_stars_are_kept(player, rival):
    await player.win(rules.start)
    await player.win(rules.start)
    await player.win(rules.start, 2, wasted=3)
    await player.win(rules.start, wasted=2)
    await player.do(rules.start)
    await player.give_up()
    progress = await player.do(rules.CAMPAIGN.progress, player.id)
    assert rules.stars(progress)[:4] == [3, 3, 1, 0]
    assert rules.last_unlocked(progress) == 4
    for asker, level in [(player, 0), (player, 5), (rival, 2)]:
        with pytest.raises(Refusal, match="not open"):
            await asker.do(rules.start, level)


async def test_a_level_being_replayed_here_comes_before_the_next_to_solve(player):
    await player.win(rules.start)
    replay = await player.do(rules.start, 1)
    assert (await player.at(channel_id=7).do(rules.start)).detail == 2
    assert (await player.do(rules.start)).game.id == replay.game.id


@pytest.mark.parametrize(("score", "stars"), [(100, 3), (99, 2), (70, 2), (69, 1), (1, 1)])
def test_par_earns_three_stars_and_seventy_two(score, stars):
    assert campaign.stars(score) == stars


async def test_a_slash_command_reaches_the_map(one):
    await one.win("campaign")
    assert "★★★ Level 1" in await one.slash("levels")


async def test_a_level_that_is_open_elsewhere_is_resumed_with_its_moves(player):
    await player.win(rules.start)
    first = await player.do(rules.start)
    await player.move("fill A")
    for channel, level in [(7, None), (8, 2)]:
        again = await player.at(channel_id=channel).do(rules.start, level)
        assert (again.game.id, again.game.channel_id, again.attempt.moves) == (first.game.id, channel, 1)


@pytest.mark.parametrize("command", ["campaign", "rush"])
async def test_asking_twice_with_threads_on_gives_one_game_in_one_thread(sim, manager, one, command):
    await manager.slash("setup threads", enabled=True)
    await one.slash(command)
    await one.slash(command)
    (thread,) = sim.channel.threads
    assert sim.query("SELECT channel_id, outcome FROM game") == [(thread.id, None)]
    assert [seen.moves for seen in sim.messages(thread)] == [0]


async def test_a_solved_level_says_why_it_works_unless_that_would_give_a_scored_game_away(player, issue_only):
    await player.win(rules.start)
    assert "Every solution is a sum" in drawn(await player.win(rules.start)).text
    issue_only("3,5 to 2")
    await player.at(channel_id=7).do(ranked.start, "easy")
    assert "Every solution is a sum" not in drawn(await player.win(rules.start, 2)).text
