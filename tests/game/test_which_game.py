from contextlib import nullcontext

import pytest

from bot.features.campaign import rules as campaign
from bot.features.coop import rules as coop
from bot.features.daily import rules as daily
from bot.features.ranked import rules as ranked
from bot.features.rush import rules as rush
from bot.game.engine.asker import Audience
from bot.game.loop import play, practice
from bot.game.loop.current_game import NoGame, WhichGame
from bot.game.loop.lifecycle import WouldDiscard
from bot.game.loop.stale_moves import Aim
from puzzles.refusal import Refusal
from tests.support import reading


async def test_a_game_in_another_channel_is_pointed_to_and_shows_its_result_there(sim, one):
    await one.slash("play")
    away = one.at(sim.guild.create_text_channel("other"))
    assert f"<#{sim.channel.id}>" in await away.slash("board")
    await away.press("Give up and start anew", on=await away.slash("play"))
    assert "Solution" in sim.messages()[0]


async def test_a_practice_game_is_simply_replaced(sim, one):
    await one.say("!play 3 5 4")
    await one.say("!play 4 9 6")
    assert [seen.puzzle.capacities for seen in sim.messages()] == [(4, 9)]


def modes_offered(refused):
    return sorted(game.mode for game in refused.value.choices)


@pytest.mark.parametrize("use_case", ["move", "hint", "give_up"])
async def test_public_text_after_opening_a_private_game_charges_no_other(direct, player, use_case):
    await player.do(ranked.start, "easy")
    line = player.best_line()
    await player.do(daily.start)
    typing = player.at(audience=Audience.CHANNEL)
    with pytest.raises(WhichGame, match="private") as refused:
        await getattr(typing, use_case)(*line[: use_case == "move"])
    assert modes_offered(refused) == ["daily", "ranked"]
    assert direct.query("SELECT count(outcome), (SELECT count(*) FROM step) FROM game") == [(0, 0)]


async def test_after_a_game_ends_the_one_left_open_must_be_chosen(player):
    left = await player.do(ranked.start, "easy")
    line = player.best_line()
    await player.win(practice.start, "3 5 4")
    with pytest.raises(WhichGame, match="over") as refused:
        await player.move(line[0])
    assert modes_offered(refused) == ["ranked"]
    await player.do(play.current, Aim(left.game.id))
    assert (await player.move(line[0])).game.id == left.game.id


async def test_a_coop_that_starts_beside_a_game_is_asked_about_once(player, rival):
    own = await player.do(practice.start, "3 5 4")
    await rival.do(coop.start, None, "4 9 6")
    with pytest.raises(WhichGame, match="for everyone") as refused:
        await player.move("fill A")
    assert modes_offered(refused) == ["coop", "practice"]
    await player.do(play.act, Aim(own.game.id), lambda *_: ["fill A"])
    assert (await player.move("fill B")).attempt.levels == (3, 5)


async def test_someone_with_no_game_of_their_own_simply_moves_on_a_coop(direct, player, rival):
    await player.win(practice.start, "3 5 4")
    await rival.do(coop.start, None, "4 9 6")
    assert (await player.move("fill A")).game.shared
    assert (await direct.player("newcomer").do(play.act, Aim(watching_since=1e12), lambda *_: ["fill B"])).game.shared


@pytest.mark.parametrize("coop_first", [True, False])
async def test_a_moderator_between_two_rush_puzzles_never_ends_the_coop_unasked(direct, player, rival, coop_first):
    if coop_first:
        await rival.do(coop.start, None, "4 9 6")
    await player.win(rush.start)
    if not coop_first:
        await rival.do(coop.start, None, "4 9 6")
    with pytest.raises(WhichGame) if coop_first else nullcontext():
        await player.do(play.give_up, Aim(moderator=True), confirmed=False)
    assert direct.query("SELECT outcome FROM game WHERE shared") == [(None,)]


async def test_the_question_has_a_button_for_each_game_and_leaks_nothing_private(sim, one, two):
    public = await one.slash("play")
    shared = await two.slash("coop", puzzle="3 5 4")
    private = await one.slash("daily")
    assert await one.say("e z") is None
    question = await one.say("fill A")
    assert "nothing moved" in question
    assert len(question.controls) == 3
    assert "Daily" in question.controls
    assert "someone else's" in await two.press("Daily", on=question)
    for name, board in [("Daily", private), ("Ranked", public), ("Co-op", shared)]:
        label = next(label for label in question.controls if label.startswith(name))
        assert (await one.press(label, on=question)).private == board.private
        moved = await one.slash("move", moves=reading.solution(board.text)[0])
        assert (moved.puzzle, moved.moves) == (board.puzzle, 1)
    assert not any("Daily" in seen for seen in sim.messages() if not seen.private)


async def test_a_private_game_is_not_reviewed_in_public(one):
    await one.win("daily")
    assert "no finished public game" in await one.say("!review")


@pytest.mark.parametrize("start", [(ranked.start,), (campaign.start, 1), (practice.start, "4 9 6")])
async def test_a_casual_game_with_moves_is_discarded_only_by_consent(direct, player, start):
    unfinished = (await player.do(practice.start, "3 5 4")).game
    await player.move("fill A")
    with pytest.raises(WouldDiscard):
        await player.do(*start)
    assert direct.query("SELECT outcome FROM game") == [(None,)]
    assert [game.id for game in (await player.at(may_discard=(unfinished.id,)).do(*start)).replaces] == [unfinished.id]


async def test_bringing_a_casual_game_to_a_channel_asks_about_the_one_that_is_there(player):
    away = await player.at(channel_id=7).do(campaign.start, 1)
    await player.do(practice.start, "3 5 4")
    await player.move("fill A")
    with pytest.raises(WouldDiscard):
        await player.do(play.resume, away.game.id)


@pytest.mark.parametrize(
    ("asked", "started"), [("!tutorial", "3,5 to 5"), ("!play 4 9 6", "4,9 to 6"), ("!play hard", "hard")]
)
async def test_agreeing_to_discard_starts_what_was_asked_for(sim, one, asked, started):
    await one.say("!play 3 5 4")
    await one.say("fill A")
    question = await one.say(asked)
    assert (await one.press("Keep playing", on=question)).moves == 1
    await sim.restart()
    assert started in await one.press("Discard it and start", on=question)
    assert [seen.moves for seen in sim.messages() if seen.levels] == [0]


async def test_a_request_too_long_for_a_button_is_asked_for_again(one):
    long = "4" + " " * 100 + "9 6"
    await one.say("!play 3 5 4")
    await one.say("fill A")
    assert "again" in await one.press("Discard it", on=await one.slash("play", puzzle=long))
    assert "4,9 to 6" in await one.slash("play", puzzle=long)


async def test_nobody_is_pointed_to_a_private_game_or_one_in_another_server(player):
    await player.at(channel_id=7).do(daily.start)
    await player.at(guild_id=200, channel_id=201).do(ranked.start)
    with pytest.raises(NoGame, match="no game in this channel"):
        await player.move("fill A")
    await player.at(channel_id=8).do(practice.start, "3 5 4")
    with pytest.raises(NoGame, match="Your game is in"):
        await player.move("fill A")


async def test_a_button_of_a_game_that_is_gone_says_so(player):
    with pytest.raises(Refusal, match="no longer exists"):
        await player.do(play.current, Aim(99))
