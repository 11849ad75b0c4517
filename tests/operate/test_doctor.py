import discord
import pytest
from click.testing import CliRunner
from simcord.backend.models import Overwrite

from bot import cli, settings
from bot.operate import doctor
from tests.support import payloads
from tests.support.deployment import InProcess


@pytest.fixture
async def server(monkeypatch):
    async with InProcess() as running:
        running.redirect()
        for name, value in running.environment.items():
            monkeypatch.setenv(name, value)
        yield running
        assert not running.database.exists()
        assert not running.socket


@pytest.fixture
def channel(server):
    return server.guild.create_text_channel("puzzles")


def deny(server, channel, *flags):
    denied = discord.Permissions(**dict.fromkeys(flags, True))
    server.backend.set_overwrite(channel.id, Overwrite(server.backend.bot_user.id, 1, 0, denied.value))


async def report(channel_id):
    return [f"{verdict} {finding}" for verdict, finding in await doctor.examine(settings.load(), channel_id)]


def failures(lines):
    return [line for line in lines if line.startswith("FAIL")]


def writes(server):
    return [call for call in server.calls if call.method != "GET"]


async def test_a_board_is_posted_edited_and_deleted(server, channel):
    lines = await report(channel.id)
    assert not failures(lines)
    assert {"ok Edited the board.", "ok Deleted the board."} < set(lines)
    assert [call.method for call in writes(server)] == ["POST", "PATCH", "DELETE"]
    for call in writes(server)[:2]:
        payloads.check(call.method, call.path, call.body)
        assert call.body["attachments"]
        assert call.body["embeds"]
        assert call.body["components"]
    assert not server.backend.messages[channel.id]


@pytest.mark.parametrize(
    ("denied", "named", "posts"),
    [
        (["view_channel"], ["View Channel"], False),
        (["send_messages"], ["Send Messages is"], False),
        (["embed_links", "attach_files"], ["Embed Links", "Attach Files"], True),
        (["send_messages_in_threads", "read_message_history"], [], True),
    ],
)
async def test_each_missing_permission_is_named_with_its_remedy(server, channel, denied, named, posts):
    deny(server, channel, *denied)
    lines = await report(channel.id)
    assert all(name in line for name, line in zip(named, failures(lines), strict=True))
    assert sum("allow it" in line.lower() for line in lines) == len(denied)
    assert ("ok Deleted the board." in lines) == posts == bool(writes(server))


@pytest.mark.parametrize(("denied", "works"), [("send_messages", True), ("send_messages_in_threads", False)])
async def test_a_thread_needs_its_own_permission(server, channel, denied, works):
    thread = server.backend.create_thread(channel.id, "side", server.guild.owner.id)
    deny(server, channel, denied)
    assert ["Send Messages in Threads" in line for line in failures(await report(thread.id))] == [True] * (not works)


async def test_a_wrong_place_is_explained(server):
    assert "no channel 5" in failures(await report(5))[0]
    assert "forum post" in failures(await report(server.guild.create_forum_channel("forum").id))[0]


@pytest.mark.parametrize(("error", "cause"), [((403, 400001), "boards will be text"), ((400, 200000), "AutoMod")])
async def test_a_refused_board_is_explained(server, channel, error, cause):
    server.restrictions.upload_error = error
    assert cause in failures(await report(channel.id))[0]


async def test_the_board_is_deleted_even_if_its_edit_fails(server, channel):
    server.restrictions.blocked_word = "B 5/5"
    assert "Could not edit" in failures(await report(channel.id))[0]
    assert not server.backend.messages[channel.id]


def test_a_channels_name_is_not_taken_for_its_id():
    result = CliRunner().invoke(cli.app, ["doctor", "--channel", "#general"], env={"DISCORD_TOKEN": ""})
    assert result.exit_code == 2
    assert "ID or link" in result.output
