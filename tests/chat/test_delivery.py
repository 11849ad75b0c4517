import asyncio
import sqlite3
import time
from contextlib import closing

import discord
import pytest

from bot.chat.handling import flood
from bot.store import traces


@pytest.mark.parametrize(
    "denied", [{"attach_files": True}, {"embed_links": True}, {"attach_files": True, "embed_links": True}]
)
async def test_the_text_board_plays_without_files_or_embeds(sim, one, denied):
    sim.deny(sim.channel, **denied)
    await one.slash("play", puzzle="3 5 4")
    for board in (await one.say("fill B"), await one.press("B → A")):
        assert bool(board.message.attachments) == ("attach_files" not in denied) == ("█" not in board)
        assert bool(board.message.embeds) == ("embed_links" not in denied)
    assert (await one.solve()).score == 100


async def test_where_the_bot_cannot_post_typing_changes_nothing_and_the_player_is_told(sim, one, two):
    await one.slash("play", puzzle="3 5 4")
    sim.deny(sim.channel, send_messages=True)
    told = await one.say("fill A")
    assert "Send Messages" in told
    assert told.message.channel_id == one.in_dm().channel.id
    assert await two.say("fill A") is None
    assert (await one.press("Fill B")).moves == 1


async def test_a_deleted_board_is_posted_again(sim, one):
    board = await one.slash("play", puzzle="3 5 4")
    sim.backend.delete_message(sim.channel.id, board.id)
    assert (await one.say("fill A")).moves == 1


async def test_a_board_outlives_its_interaction_token(sim, one):
    board = await one.slash("play", puzzle="3 5 4")
    await sim.wait(20 * 60)
    later = await one.say("fill A")
    assert (later.id, later.moves) == (board.id, 1)
    await one.press("Fill B")
    sim.env.inject_error("PATCH", "/webhooks/*", status=401, code=50027)
    assert (await one.say("empty A")).moves == 3


async def test_a_board_in_an_archived_thread_is_posted_afresh(sim, one):
    sim.backend.create_thread(sim.channel.id, "side", one.id)
    aside = one.at(sim.channel.threads[0])
    first = await aside.say("!play 3 5 4")
    sim.env.inject_error("PATCH", "/channels/*", status=400, code=50083)
    board = await aside.say("fill A")
    assert board.moves == 1
    assert board.id != first.id


@pytest.mark.parametrize("kind", ["channel", "thread"])
async def test_a_ranked_game_survives_the_deletion_of_its_channel(sim, one, kind):
    sim.backend.create_thread(sim.channel.id, "side", one.id)
    doomed = one.at(sim.channel.threads[0] if kind == "thread" else sim.guild.create_text_channel("doomed"))
    await doomed.slash("play")
    await doomed.slash("hint")
    sim.backend.delete_channel(doomed.channel.id)
    assert "Hints 1" in await one.press("Resume here", on=await one.slash("play"))


async def test_a_press_answered_too_late_still_updates_the_board(sim, one):
    await one.say("!play 3 5 4")
    sim.env.inject_error("POST", "/interactions/*", status=404, code=10062)
    assert (await one.press("Fill A")).moves == 1


async def test_an_answer_that_discord_rejects_is_followed_by_an_apology(sim, one):
    sim.env.inject_error("POST", "/interactions/*", status=400, code=50035)
    assert "went wrong" in await one.slash("stats")


async def test_a_locked_database_is_reported_and_recovered_from(sim, one, caplog):
    await one.say("!play 3 5 4")
    with closing(sqlite3.connect(sim.path, isolation_level=None)) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        assert "not saved" in await one.say("fill A")
    caplog.clear()
    assert (await one.say("fill B")).levels == (0, 5)


async def test_a_full_database_is_reported_and_recovered_from(sim, one, caplog):
    await one.say("!play 3 5 4")
    await sim.engine.database.write(traces.note_erasure)
    await sim.engine.database.rebuild()  # so that no page is free
    await sim.engine.database.write(lambda sql: sql.execute("PRAGMA max_page_count = 1").fetchall())
    assert "not saved" in await one.say("f a e a " * 200)
    await sim.engine.database.write(lambda sql: sql.execute("PRAGMA max_page_count = 100000").fetchall())
    caplog.clear()
    assert (await one.say("fill B")).moves == 1


async def test_a_flood_is_slowed_with_one_message_and_others_play_on(sim, one, two):
    await one.say("!play 3 5 4")
    await two.say("!play 4 9 6")
    await sim.wait(5)
    seen = await sim.at_once(*(one.typing("fill A, empty A") for _ in range(300)), two.typing("fill A"))
    assert sum("Slow down" in message for message in seen) == 1
    assert {message.moves for message in seen} == {None, 1, 2 * flood.BURST}
    await sim.wait(5)
    assert (await one.say("fill A")).moves == 2 * flood.BURST + 1


@pytest.fixture
def slow(sim, monkeypatch):
    """Makes every write outlast the wait before an interaction is deferred."""
    change = sim.engine.change

    async def slowly(*args, **kwargs):
        await asyncio.sleep(0.05)
        return await change(*args, **kwargs)

    monkeypatch.setattr("bot.chat.outgoing.responder.DEFER_AFTER_SECONDS", 0.01)
    monkeypatch.setattr(sim.engine, "change", slowly)


async def test_a_slow_answer_is_deferred_and_still_reaches_the_right_audience(sim, one, slow):
    assert not (await one.slash("play", puzzle="3 5 4")).private
    assert not (await one.slash("fill", jug="A")).private
    assert (await one.press("Fill B")).moves == 2
    assert (await one.slash("play", puzzle="3 5 6")).private
    assert (await one.slash("daily")).private
    assert (await one.slash("board")).private
    assert [seen.moves for seen in sim.messages() if not seen.private] == [2]
    assert {request.json["type"] for request in sim.env.http_requests if "callback" in request.path} == {5, 6}


async def test_an_unknown_button_is_answered(one):
    board = await one.say("!play 3 5 4")
    board.controls["Hint"]["custom_id"] = "from-another-version"
    assert (await one.press("Hint")).moves == 0
    await one.give_up()
    assert "no longer in use" in await one.press("Hint", on=board)


def pause(seconds):
    """In real time: `asyncio.sleep` would set simcord's own clock racing."""
    return asyncio.to_thread(time.sleep, seconds)


@pytest.fixture
def late(sim, monkeypatch):
    """Makes channel writes slow: to take effect, or to return, as when discord.py sleeps off a rate limit."""

    def delay(method, before=0, after=0):
        write = getattr(sim.bot.services.transport, method)

        async def slowly(*args):
            await pause(before)
            message = await write(*args)
            await pause(after)
            return message

        monkeypatch.setattr(sim.bot.services.transport, method, slowly)

    return delay


async def later(action):
    await pause(0.08)
    await action


@pytest.mark.parametrize(("method", "timing", "typed"), [("edit", "before", "fill A"), ("post", "after", "!board")])
async def test_a_write_that_is_overtaken_leaves_one_board(sim, one, late, method, timing, typed):
    await one.say("!play 3 5 4")
    late(method, **{timing: 0.25})
    await sim.at_once(one.typing(typed), later(one.actor.slash(one.channel, "fill", jug="B")))
    assert [seen.levels[1] for seen in sim.messages()] == [5]


async def test_a_board_replaced_while_on_its_way_is_removed(sim, one, late):
    late("post", after=0.25)
    await sim.at_once(one.typing("!play 3 5 4"), later(one.typing("!play 4 9 6")))
    assert [seen.puzzle.capacities for seen in sim.messages()] == [(4, 9)]


async def test_a_coop_board_counts_as_seen_once_it_is_on_screen(sim, one, two, late):
    await one.say("!coop 3 5 4")
    late("edit", after=0.25)
    await sim.at_once(one.typing("fill A"), later(two.typing("fill B")))
    assert [seen.levels for seen in sim.messages()] == [(3, 5)]


async def test_stopping_finishes_a_repost_and_takes_no_new_moves(sim, one, late):
    await one.say("!play 3 5 4")
    late("post", after=0.25)

    async def stop():
        with sim.env._bot_scope():
            await sim.bot.wind_down()

    await sim.at_once(one.typing("!board"), later(stop()))
    (board,) = sim.messages()
    assert sim.query("SELECT message_id FROM game") == [(board.id,)]
    assert "restarting" in await one.press("Fill A", on=board)


async def test_a_muted_bot_writes_directly_only_to_someone_who_mentions_it_or_has_a_game_there(sim, one, two):
    await two.slash("play")
    sim.deny(sim.channel, send_messages=True)
    assert await one.say("!help") is None
    assert await one.say("!play") is None
    for player, text in [(one, f"<@{sim.bot.user.id}> help"), (two, "!help")]:
        assert (await player.say(text)).message.channel_id == player.in_dm().channel.id


@pytest.mark.parametrize(("kind", "invited"), [(11, True), (12, False)], ids=["public", "private"])
async def test_a_board_invites_typing_only_in_a_thread_that_the_bot_can_hear(sim, one, kind, invited):
    metadata = {"archived": False, "auto_archive_duration": 60, "archive_timestamp": "2026-01-01T00:00:00+00:00"}
    thread = {"id": "77", "type": kind, "name": "t", "parent_id": str(sim.channel.id), "owner_id": str(one.id)}
    thread |= {"guild_id": str(sim.guild.id), "thread_metadata": metadata, "message_count": 0, "member_count": 1}
    sim.rewrite = {"channel": thread, "app_permissions": str(discord.Permissions.text().value & ~(1 << 34) | 1 << 10)}
    assert ("or type" in await one.slash("play")) == invited


@pytest.mark.parametrize("text", ["fill A", "hint"])
async def test_a_private_reply_buries_the_board_for_its_reader_alone(one, two, text):
    board = await one.slash("play", puzzle="3 5 4")
    await two.slash("help")
    assert (await one.say("fill B")).id == board.id
    reply = await one.slash("help")
    assert (await one.say(text)).id > reply.id


async def test_a_board_just_posted_is_edited_in_place_even_if_the_hosts_clock_is_hours_ahead(sim, one):
    sim.clock_error = 7200
    board = await one.say("!play 3 5 4")
    assert (await one.say("fill A")).id == board.id
