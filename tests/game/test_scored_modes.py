"""What every scored mode must do alike."""

import json

import pytest

from bot.features.campaign import rules as campaign
from bot.features.contests import sending
from bot.features.contests.race import rules as race
from bot.features.daily import rules as daily
from bot.features.privacy import rules as privacy
from bot.features.ranked import rules as ranked
from bot.features.rush import rules as rush
from bot.features.sprint import rules as sprint
from bot.game.engine.asker import Audience
from bot.game.loop import play, spoilers
from bot.game.loop.stale_moves import Aim
from puzzles.refusal import Refusal
from tests.support.contests import send, set_homework

STARTS = {"ranked": ranked.start, "daily": daily.start, "rush": rush.start, "sprint": sprint.start}
SCORED = [*STARTS, "race", "challenge", "homework"]


async def begin(player, mode):
    if mode == "race":
        await player.direct.player().do(race.lobby)
        race_id = (await player.do(race.lobby)).number
        await player.do(race.start, race_id)
        return await player.do(race.open_board, race_id)
    if mode == "challenge":
        return await player.do(sending.take, (await send(player)).number)
    if mode == "homework":
        return await player.do(sending.take, (await set_homework(player.direct.player(), "4,11 to 6")).number)
    return await player.do(STARTS[mode])


@pytest.mark.parametrize("mode", SCORED)
async def test_a_scored_game_is_guarded_and_is_given_up_only_once_confirmed(player, mode):
    board = await begin(player, mode)
    with pytest.raises(Refusal, match="off limits"):
        await player.at(guild_id=0, channel_id=7).do(spoilers.check, board.attempt.puzzle, Audience.ASKER)
    assert (await player.do(play.give_up, Aim(), confirmed=False)).game.outcome is None
    assert board.mode.private == (mode in ("daily", "race", "challenge", "homework"))
    assert board.mode.hints == (mode in ("ranked", "daily"))


async def test_an_export_holds_nothing_of_another_players_games(player, rival):
    before = json.loads((await rival.do(privacy.export)).data)
    await player.win(campaign.start)
    for mode in SCORED:
        await begin(player, mode)
        await player.give_up()
    await send(player, named=player.direct.player())
    assert json.loads((await rival.do(privacy.export)).data) == before
