from unittest.mock import patch

import pytest
from simcord.backend import serializers

from bot.chat.text.language import ENGLISH
from bot.features.welcome import welcome as welcome_message
from puzzles import notation
from tests.support.simulator import DAY


async def join(sim, channel):
    """The event that Discord sends when the bot is added, which unlike those at READY says nothing of an outage."""
    payload = serializers.guild_create_payload(sim.backend, sim.backend.get_guild(channel.guild.id))

    async def emit():
        sim.backend.emit("GUILD_CREATE", {key: value for key, value in payload.items() if key != "unavailable"})

    return await sim.watch(emit())


@pytest.fixture
def lobby(sim):
    """The system channel of a server that the bot has not heard of."""
    with patch.object(sim.backend, "subscribers", []):
        channel = sim.another_server()
        sim.backend.get_guild(channel.guild.id).system_channel_id = channel.id
    return channel


async def test_a_new_server_gets_one_welcome_and_nothing_more_unasked(sim, lobby):
    (welcome,) = await join(sim, lobby)
    assert "jug" in welcome
    assert welcome.message.channel_id == lobby.id
    await sim.restart()
    await join(sim, lobby)
    await sim.wait(DAY)
    assert len(sim.messages(lobby)) == 1
    assert (await sim.player(channel=lobby).press("Play", on=welcome)).puzzle == notation.read("3,5 to 4")


@pytest.mark.parametrize(("days", "welcomes"), [(1, 1), (8, 0)])
async def test_a_server_that_added_the_bot_while_it_was_down_is_welcomed_unless_that_was_long_ago(
    sim, lobby, days, welcomes
):
    sim.backend.advance_clock(days * DAY)
    for _ in range(2):
        await sim.restart()
    assert len(sim.messages(lobby)) == welcomes


@pytest.mark.parametrize("obstacle", ["no system channel", "no permission"])
async def test_there_is_no_welcome_without_a_system_channel_that_allows_it(sim, lobby, obstacle):
    with patch.object(sim.backend, "subscribers", []):
        if obstacle == "no permission":
            sim.deny(lobby, send_messages=True)
        else:
            sim.backend.get_guild(lobby.guild.id).system_channel_id = None
    calls = len(sim.env.http_requests)
    assert await join(sim, lobby) == []
    assert len(sim.env.http_requests) == calls


async def test_only_a_manager_can_have_the_daily_posted_and_it_takes_one_press(sim, lobby):
    (welcome,) = await join(sim, lobby)
    refusal = await sim.player(channel=lobby).press("Post the daily here", on=welcome)
    assert refusal.private
    assert "Manage Server" in refusal
    assert await sim.wait(1) == []
    await sim.player(channel=lobby, manage_guild=True).press("Post the daily here", on=welcome)
    (announcement,) = await sim.wait(1)
    assert announcement.message.channel_id == lobby.id
    assert "Play the daily" in announcement.controls


def test_the_welcomes_four_ways_in_take_two_rows_since_one_would_wrap_on_a_phone():
    rows = [[control.label for control in row] for row in welcome_message(ENGLISH).rows]
    assert rows == [["Play", "Tutorial", "Daily"], ["Lessons", "Post the daily here"]]


async def test_the_welcome_is_in_the_servers_language(sim, lobby):
    sim.backend.get_guild(lobby.guild.id).preferred_locale = "zh-CN"
    (welcome,) = await join(sim, lobby)
    assert "在这里发布每日一题" in welcome.controls
