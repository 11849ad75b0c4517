"""The bot, over real sockets, against what Discord may refuse or change."""

import asyncio
import logging

import discord
import pytest
from simcord.backend.models import Overwrite

from bot.chat.outgoing import background, responder
from bot.features.daily.recap.jobs import Announcer
from bot.operate.scheduler import Scheduler
from tests.support import payloads
from tests.support.deployment import InProcess, Player
from tests.support.loopback import Fault
from tests.support.reading import text_of
from tests.support.restrictions import HOUR


@pytest.fixture
async def server(caplog):
    async with InProcess() as running:
        yield running
    assert not [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    for call in running.calls:
        payloads.check(call.method, call.path, call.body)


@pytest.fixture
def one(server):
    return server.player("one")


@pytest.fixture
def manager(server, one):
    role = server.guild.create_role("staff", permissions=discord.Permissions(manage_guild=True))
    return Player(server, server.guild.add_member(server.env.create_user("manager"), roles=[role]), one.channel)


def refused(server):
    return [call for call in server.calls if call.status >= 400]


@pytest.mark.parametrize("error", [(403, 400001), (400, 20009), (400, 200000), (413, 40005)])
async def test_a_board_whose_picture_is_refused_is_drawn_in_text(server, one, error):
    server.restrictions.upload_error = error
    await server.start()
    await one.press(await one.slash("play", puzzle="3 5 4"), "Fill A")
    await one.board(1)
    for typed in ("fill B", "!board"):  # through the token, then posted
        await one.say(typed)
        await server.settle()
        board = await one.board(2)
        assert "█" in text_of(board)
        assert board.embeds
        assert not board.attachments
    assert len(refused(server)) == (1 if error[1] == 400001 else 4)


@pytest.mark.parametrize("typed", [True, False])
async def test_a_reply_that_automod_blocks_is_replaced_by_one_that_says_so(server, typed):
    one = server.player("scoundrel")
    server.restrictions.blocked_word = "scoundrel"
    await server.start()
    await (one.say("!play 3 5 4") if typed else one.slash("play", puzzle="3 5 4"))
    notice = await one.sees(lambda text: "AutoMod" in text, "the notice")
    server.restrictions.blocked_word = None
    await one.press(notice, "Fill A")
    assert (await one.board(1)).id == notice.id


async def test_the_bots_private_replies_do_not_bury_a_board(server, one):
    await server.start()
    board = await one.slash("play", puzzle="3 5 4")
    await server.player("two", one.channel).slash("help")
    await one.say("fill A")
    assert (await one.board(1)).id == board.id


@pytest.mark.parametrize("pressed", [True, False])
async def test_a_large_upload_waits_for_a_deferral(server, one, monkeypatch, pressed):
    monkeypatch.setattr(responder, "DEFER_AFTER_SECONDS", 60)
    await server.start()
    await one.slash("play", puzzle="3 5 4")
    result = await one.slash("move", moves="fill B, pour B A, empty A, pour B A, fill B, pour B A")
    server.restrictions.upload_bytes_per_second = 10_000
    review = await (one.answer_to(await one.press(result, "Review")) if pressed else one.slash("review"))
    assert review.attachments[0]["size"] > 3 * 10_000
    assert not refused(server)


@pytest.mark.parametrize(("start", "move"), [("slash", "press"), ("slash", "typed"), ("typed", "typed")])
async def test_a_removed_embed_is_restored_by_the_next_move(server, one, start, move):
    await server.start()
    await (one.say("!play 3 5 4") if start == "typed" else one.slash("play", puzzle="3 5 4"))
    board = await one.board(0)
    server.backend.edit_message(one.channel.id, board.id, {"flags": discord.MessageFlags(suppress_embeds=True).value})
    await (one.say("fill A") if move == "typed" else one.press(board, "Fill A"))
    await server.settle()
    assert await one.board(1) is board
    assert board.flags == 0


@pytest.mark.parametrize(("act", "wait"), [("move", 600), ("swap", 600), ("swap", 0.001)])
async def test_a_board_too_old_to_edit_is_posted_afresh(server, one, monkeypatch, issue_only, act, wait):
    monkeypatch.setattr(background, "PATIENCE_SECONDS", 0.3)
    issue_only("3,5 to 4", "4,9 to 6")
    server.restrictions.old_edit_wait = wait
    await server.start()
    old = await one.slash("play", difficulty="easy")
    server.backend.advance_clock(HOUR + 1)
    await (one.say("fill A") if act == "move" else one.press(await one.slash("play"), "Give up and start anew"))
    await server.settle()
    (board,) = [
        message for message in one.messages() if ("Moves 1" if act == "move" else "Score 0") in text_of(message)
    ]
    assert old.id not in [message.id for message in one.messages()]
    assert not board.is_ephemeral
    assert bool(refused(server)) == (act == "swap")  # a typed move does not even try


async def test_a_server_without_the_bot_user_plays_by_button_and_slash_and_is_told_once(server, one):
    server.restrictions.installed = "commands"
    await server.start()
    await one.slash("play", puzzle="3 5 4")
    board = await one.board(0)
    assert "or use /move" in text_of(board)
    await one.press(board, "Fill A")
    await one.board(1)
    await one.slash("move", moves="fill B")
    await server.settle()
    board, notice = one.messages()
    assert "Moves 2" in text_of(board)
    assert not refused(server)
    assert notice.is_ephemeral
    assert "not my bot user" in notice.content
    assert "scope=bot" in notice.content


def allow_external_apps(server, player):
    role = server.guild.create_role("trusted", permissions=discord.Permissions(use_external_apps=True))
    server.backend.get_guild(server.guild.id).members[player.member.id].role_ids.append(role.id)


async def test_solo_play_works_where_every_reply_is_made_ephemeral(server, one):
    server.restrictions.installed = "user"
    await server.start()
    await one.press(await one.slash("play", puzzle="3 5 4"), "Fill A")
    await one.board(1)
    server.backend.advance_clock(20 * 60)  # out of its token's reach
    await one.slash("hint")
    board = await one.slash("move", moves="fill B")
    await server.settle()
    assert board.is_ephemeral
    assert "Moves 2" in text_of(board)
    assert not refused(server)
    assert server.query("SELECT message_id FROM game") == [(None,)]


async def test_a_player_whose_replies_are_ephemeral_does_not_take_a_shared_board_from_the_rest(server, one):
    server.restrictions.installed = "user"
    allow_external_apps(server, one)
    await server.start()
    board = await one.slash("coop", puzzle="3 5 4")
    assert (await server.player("two", one.channel).slash("move", moves="fill A")).is_ephemeral
    await server.settle()
    assert [message for message in one.messages() if not message.is_ephemeral] == [board]
    assert "Moves 1" in text_of(board)


async def test_games_start_in_the_channel_while_threads_are_rationed(server, manager, one, monkeypatch):
    monkeypatch.setattr(background, "PATIENCE_SECONDS", 0.3)
    server.restrictions.long_waits["/threads"] = 300
    await server.start()
    await manager.slash("setup threads", enabled=True)
    for player in (one, manager):
        assert "Moves 0" in text_of(await player.slash("play", puzzle="3 5 4"))
    assert len(refused(server)) == 1


async def test_an_allowed_forum_lets_its_posts_play(server, manager, one):
    forum = server.guild.create_forum_channel("forum")
    server.backend.create_thread(forum.id, "post", one.member.id)
    await server.start()
    await manager.slash("setup channels", channel=forum)
    await Player(server, one.member, forum.threads[0]).say("!play 3 5 4")
    await Player(server, one.member, forum.threads[0]).board(0)
    assert f"I play in <#{forum.id}>" in text_of(await one.slash("play"))


def deny(server, channel, **permissions):
    denied = discord.Permissions(**permissions).value
    server.backend.set_overwrite(channel.id, Overwrite(server.backend.bot_user.id, 1, 0, denied))


async def test_in_a_thread_the_missing_permission_is_the_one_for_threads(server, one):
    server.backend.create_thread(one.channel.id, "side", one.member.id)
    deny(server, one.channel, send_messages_in_threads=True)
    await server.start()
    await Player(server, one.member, one.channel.threads[0]).say(f"<@{server.backend.bot_user.id}> play")
    in_private = Player(server, one.member, one.member.user.dm_channel)
    await in_private.sees(lambda text: "Send Messages in Threads permission" in text, "the cause")


@pytest.mark.parametrize(("intent", "answer"), [(True, "Moves 0"), (False, "That mention was my role")])
async def test_a_mention_of_the_bots_role_is_answered(server, manager, one, intent, answer):
    server.message_content = intent
    roles = server.backend.get_guild(server.guild.id).roles.values()
    (own,), (staff,) = [role for role in roles if role.managed], [role for role in roles if role.name == "staff"]
    await server.start()
    for role in (staff, own):
        await one.say(f"<@&{role.id}> play")
    await server.settle()
    assert [answer in text_of(message) for message in one.messages()] == [True]


@pytest.mark.parametrize("command", ["coop", "race"])
async def test_group_modes_say_why_they_cannot_where_every_reply_is_made_ephemeral(server, one, command):
    server.restrictions.installed = "user"
    await server.start()
    assert "Use External Apps" in text_of(await one.slash(command))
    assert not server.query("SELECT * FROM game")
    allow_external_apps(server, one)
    assert not (await one.slash(command)).is_ephemeral


async def test_setup_without_the_bot_user_says_what_is_missing(server, manager):
    server.restrictions.installed = "commands"
    await server.start()
    assert "not my bot user" in text_of(await manager.slash("setup daily", channel=manager.channel))
    assert "not my bot user" in text_of(await manager.slash("setup prefix", prefix="?"))


async def test_a_deferral_that_is_reported_as_failed_still_gets_its_answer(server, one, monkeypatch):
    monkeypatch.setattr(responder, "DEFER_AFTER_SECONDS", 0)
    await server.start()
    server.faults.append(Fault(429, applied=True))
    await one.slash("campaign")
    assert [call.body["type"] for call in server.calls if call.path.endswith("/callback")] == [5, 5]
    assert not [call for call in server.calls if call.path.startswith("/channels")]


async def test_an_autocomplete_label_is_understood_like_its_value(server, one):
    await server.start()
    await one.slash("play", puzzle="3 5 4")
    assert "A 3/3" in text_of(await one.slash("fill", jug="A (0/3)"))


async def wait(server, seconds):
    server.backend.advance_clock(seconds)
    await Scheduler(server.bot.services).tick()
    await server.settle()


async def test_a_channel_that_is_hidden_from_the_bot_invites_no_typing(server, one):
    deny(server, one.channel, view_channel=True)
    await server.start()
    text = text_of(await one.slash("play", puzzle="3 5 4"))
    assert "or use /move" in text
    assert "type" not in text


async def test_a_sprint_ends_in_its_embed_where_the_bot_may_not_post(server, one):
    deny(server, one.channel, send_messages=True)
    await server.start()
    board = await one.slash("sprint")
    await wait(server, 181)
    assert "Time is up" in board.embeds[0]["title"]
    assert not refused(server)


@pytest.mark.parametrize("cause", ["hidden", "no member"])
async def test_a_challenge_card_out_of_the_bots_reach_catches_up_when_pressed(server, one, cause):
    if cause == "hidden":
        deny(server, one.channel, view_channel=True)
    else:
        server.restrictions.installed = "commands"
    await server.start()
    card = await one.slash("challenge")
    await server.settle()
    await wait(server, 2 * HOUR)
    await one.press(card, "Take the challenge")
    await server.settle()
    assert "1 playing" in text_of(card)
    assert not refused(server)
    await wait(server, 7 * 24 * HOUR)
    await one.press(card, "Take the challenge")
    await server.settle()
    assert "Challenge results" in text_of(card)
    assert "did not finish" in text_of(card)


async def test_no_announcement_is_tried_where_it_would_be_refused(server, manager):
    await server.start()
    await manager.slash("setup daily", channel=manager.channel)
    deny(server, manager.channel, send_messages=True)
    await server.settle()
    await wait(server, 1)
    assert "lack permission" in text_of(await manager.slash("setup show"))
    assert not refused(server)


async def test_one_servers_rate_limit_holds_up_no_other_announcement(server, monkeypatch):
    monkeypatch.setattr(background, "PATIENCE_SECONDS", 0.1)
    managers = []
    for name in ("limited", "other"):
        guild = server.env.create_guild(name)
        role = guild.create_role("staff", permissions=discord.Permissions(manage_guild=True))
        member = guild.add_member(server.env.create_user(name), roles=[role])
        managers.append(Player(server, member, guild.create_text_channel("news")))
    await server.start()
    for manager in managers:
        await manager.slash("setup daily", channel=manager.channel)
    server.restrictions.long_waits[f"/channels/{managers[0].channel.id}/messages"] = 600
    await Announcer(server.bot.services).run()
    await managers[1].sees(lambda text: "The daily for" in text, "the announcement", 5)
    assert len(refused(server)) == 1


async def test_nothing_is_sent_during_a_ban_by_cloudflare_and_the_boards_catch_up_after_it():
    async with InProcess() as server:
        one, two = server.player("one"), server.player("two")
        await server.start()
        for player in (one, two):
            await player.say("!play 3 5 4")
            await player.board(0)
        server.banned_for = 1.5
        await one.say("fill A")
        await server.until(lambda: server.calls[-1].status == 429, "the ban")
        await asyncio.sleep(0.1)
        await two.say("fill A")
        await asyncio.sleep(0.9)
        server.banned_for = None
        assert sum(call.status == 429 for call in server.calls) == 1
        await asyncio.gather(one.board(1), two.board(1))
