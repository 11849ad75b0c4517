from functools import partial
from unittest.mock import patch

import pytest

from bot.game.setup import ABSENT_DAYS, Setup, with_prefix
from tests.support.direct import DAY, SERVER


async def test_setup_checks_manage_server_at_run_time(sim, one):
    sim.guild.set_command_permissions(int(sim.backend.find_command("setup", None)["id"]), {one.actor: True})
    assert "Manage Server" in await one.slash("setup prefix", prefix="?")
    assert sim.query("SELECT * FROM server") == []


async def test_the_bot_keeps_to_allowed_channels_and_their_threads(sim, manager, one):
    arena = sim.guild.create_text_channel("arena")
    await manager.slash("setup channels", channel=arena)
    await sim.restart()
    assert f"<#{arena.id}>" in await one.slash("play")
    assert await one.say("!play") is None
    sim.backend.create_thread(arena.id, "side", one.id)
    assert (await one.at(arena.threads[0]).say("!play")).moves == 0
    await manager.slash("setup channels")
    assert (await one.say("!play 3 5 4")).moves == 0


async def test_a_game_can_have_its_own_thread(sim, manager, one):
    await manager.slash("setup threads", enabled=True)
    await one.say("!play 3 5 4")
    (thread,) = sim.channel.threads
    assert any(f"<#{thread.id}>" in seen for seen in one.seen)
    assert (await one.at(thread).say("fill A")).moves == 1
    assert len(sim.messages(thread)) == 1
    sim.deny(sim.channel, create_public_threads=True)
    assert (await one.say("!play 4 9 6")).message.channel_id == sim.channel.id


async def test_the_prefix_can_be_changed(manager, one):
    assert "ends in a symbol" in await manager.slash("setup prefix", prefix="a b")
    await manager.slash("setup prefix", prefix="P?")
    assert await one.say("!play") is None
    assert (await one.say("p?play")).moves == 0


async def test_a_hidden_player_leaves_the_servers_boards_and_returns_whole(manager, one, two):
    await one.win(difficulty="easy")
    await manager.slash("setup hide", player=one.actor)
    await one.win(difficulty="easy")
    assert "Nobody" in await two.slash("leaderboard")
    assert "Anonymous" in await two.slash("leaderboard", scope="global")
    await manager.slash("setup hide", player=one.actor, hidden=False)
    assert "one · 20" in await two.slash("leaderboard")


async def test_leaving_a_server_removes_its_settings(sim, manager, one):
    await manager.slash("setup hide", player=one.actor)
    sim.backend.remove_guild(sim.guild.id)
    await sim.env.settle()
    assert sim.query("SELECT * FROM server") == sim.query("SELECT * FROM hidden") == []


async def test_the_last_allowed_channel_cannot_be_taken_off_the_list(sim, manager, one):
    arena, gone = (sim.guild.create_text_channel(name) for name in ("arena", "gone"))
    for channel in (arena, gone):
        await manager.slash("setup channels", channel=channel)
    sim.backend.delete_channel(gone.id)
    assert "only allowed channel" in await manager.slash("setup channels", channel=arena, allowed=False)
    assert "which channel" in await manager.slash("setup channels", allowed=False)
    assert (await one.slash("play")).text.endswith(f"I play in <#{arena.id}>.")


@pytest.mark.parametrize("noticed", [True, False])
async def test_deleting_the_last_allowed_channel_says_how_to_mend_it(sim, manager, one, noticed):
    arena = sim.guild.create_text_channel("arena")
    sim.backend.edit_guild(sim.guild.id, {"system_channel_id": sim.channel.id})
    await manager.slash("setup channels", channel=arena)

    async def delete():
        if noticed:
            sim.backend.delete_channel(arena.id)
        else:
            with patch.object(sim.backend, "subscribers", []):
                sim.backend.delete_channel(arena.id)
            await sim.restart()

    assert sum("/setup channels" in posted for posted in await sim.watch(delete())) == noticed
    for answer in (await one.slash("play"), await one.say("!play"), await manager.slash("setup show")):
        assert "has been deleted" in answer
        assert "/setup channels" in answer
    assert await one.say("!play") is None
    assert await one.say("fill A") is None
    assert "deleted" not in await manager.slash("setup channels", channel=sim.channel)
    assert (await one.say("!play")).moves == 0


async def test_a_server_left_while_the_bot_was_down_loses_its_settings_after_a_week(sim, manager):
    await manager.slash("setup prefix", prefix="?")
    with patch.object(sim.backend, "subscribers", []):
        sim.backend.remove_guild(sim.guild.id)
    for _ in range(ABSENT_DAYS + 1):
        await sim.restart()
        assert sim.query("SELECT prefix FROM server") == [("?",)]
        await sim.wait(DAY)
    assert sim.query("SELECT * FROM server") == []


async def test_neither_brief_absences_nor_a_wrong_clock_delete_settings(direct, player):
    setup = Setup(direct.engine)
    await setup.change(player.asker, partial(with_prefix, prefix="?"))
    for _ in range(ABSENT_DAYS):
        for error in (0, 400 * DAY, -400 * DAY, -400 * DAY, 400 * DAY, DAY):
            direct.now += error
            await setup.take_attendance(set())
        await setup.take_attendance({SERVER})
    assert direct.query("SELECT prefix FROM server") == [("?",)]


async def test_allowing_no_channel_in_particular_opens_none(sim, manager):
    await manager.slash("setup channels", channel=sim.channel)
    assert "Say which channel" in await manager.slash("setup channels", allowed=True)
    assert f"<#{sim.channel.id}>" in await manager.slash("setup show")
