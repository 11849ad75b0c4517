import pytest

from bot.chat.text.language import ENGLISH
from bot.features.daily import rules, share
from bot.features.daily.recap import rules as recap
from bot.game.engine.asker import Audience
from tests.support import reading
from tests.support.deployment import InProcess
from tests.support.direct import MONDAY
from tests.support.loopback import Fault
from tests.support.simulator import DAY


async def test_share_shows_squares_and_nothing_of_the_puzzle(one):
    await one.win("daily", wasted=1)
    shared = await one.press("Share")
    assert not shared.private
    assert "🟨" in shared
    assert not shared.message.attachments
    assert not any(word in shared for word in ("pour ", "fill ", " to ", "/"))


async def test_a_game_is_shared_once_however_often_it_is_pressed(sim, one):
    await one.win("daily")
    answers = await sim.at_once(one.pressing("Share"), one.pressing("Share"))
    assert [seen.private for seen in answers] == [False]
    await sim.wait(600)
    await sim.restart()
    again = await one.press("Share")
    assert again.private
    assert "already shared" in again


async def test_sharing_in_a_direct_message_says_how_to_reach_a_server(one):
    direct = one.in_dm()
    await direct.win("daily")
    for _ in range(2):
        assert "run /daily there" in await direct.press("Share")
    await one.slash("daily")
    assert not (await one.press("Share")).private


async def test_share_keeps_to_the_allowed_channels(sim, manager, one):
    arena = sim.guild.create_text_channel("arena")
    await manager.slash("setup channels", channel=arena)
    await one.win("daily")
    refusal = await one.press("Share")
    assert refusal.private
    assert f"<#{arena.id}>" in refusal
    there = one.at(arena)
    await there.slash("daily")
    assert not (await there.press("Share")).private


async def test_share_says_when_the_player_gave_up_or_ran_out_of_time(sim, one, two):
    await one.slash("daily")
    await one.give_up()
    assert "Gave up · Score 0" in await one.press("Share")
    board = await two.slash("daily")
    await sim.wait(2 * DAY)
    await two.press(reading.label(reading.solution(board.text)[0]))
    assert "Time is up · Score 0" in await two.press("Share")


async def test_a_share_that_discord_refused_can_be_tried_again():
    async with InProcess() as server:
        one = server.player("one")
        await server.start()
        board = await one.slash("daily")
        result = await one.slash("move", moves=", ".join(reading.solution(reading.text_of(board))))
        await server.settle()
        server.faults.append(Fault(400))
        for _ in range(2):
            server.backend.advance_clock(1)
            await one.press(result, "Share")
            await server.settle()
        assert ["Streak 1" in reading.text_of(message) for message in one.messages() if not message.is_ephemeral] == [
            True
        ]


async def test_equal_scores_are_ordered_by_time_which_share_and_the_recap_show(sim, manager, one, two):
    await manager.slash("setup daily", channel=sim.channel)
    await one.slash("daily")
    await sim.wait(60)
    await one.solve()
    await two.win("daily")
    assert "Score 100 · 1:02" in await one.press("Share")
    assert "🥇 two · 100 (0:02)\n🥈 one · 100 (1:02)" in await one.slash("leaderboard", board="daily")
    assert "🥇 one · 100\n🥇 two · 100\n" in await one.slash("leaderboard", board="daily", period="week")
    (recap,) = await sim.wait(DAY)
    assert "100 · two 0:02, one 1:02" in recap


@pytest.mark.parametrize("by_share", [False, True])
async def test_a_daily_played_by_direct_message_counts_in_a_server_where_it_is_then_shown(direct, player, by_share):
    result = await player.at(guild_id=0, channel_id=7, audience=Audience.DIRECT).win(rules.start)
    assert await player.standing("daily", "today") is None
    await (player.do(share.claim, result.game.id) if by_share else player.do(rules.start))
    assert await player.standing("daily", "today") == 100
    assert await player.standing("streak", "today") == 1
    direct.now += 7 * DAY
    assert [entry.name for entry in (await player.do(recap.recap, MONDAY + 1)).finished] == ["one"]
    assert (await player.do(recap.recap, MONDAY + 7)).podium == [("one", 10)]


async def test_share_says_how_many_moves_were_taken_back_or_that_it_was_the_first_try(player, rival):
    assert "First try" in share.shared(await rival.win(rules.start), Audience.CHANNEL, ENGLISH).text
    await player.do(rules.start)
    for _ in range(2):
        await player.move(player.best_line()[0], "undo")
    text = share.shared(await player.solve(), Audience.CHANNEL, ENGLISH).text
    assert "Score 100" in text
    assert "↩️ 2" in text
    assert "First try" not in text
