"""A challenge as its channel sees it."""

import asyncio
import json

import pytest

from bot.features.contests import store
from bot.game.engine.asker import Asker
from tests.support.direct import DAY

PUZZLE, DIE_HARD = "4,11 to 6", "3,5 to 4"


async def test_a_dealt_challenge_is_not_sent_twice_by_a_second_tap_or_after_a_crash(sim, one):
    closed = await one.slash("challenge")
    await one.press("Close", on=closed)
    closed = the_card(sim)
    for _ in range(2):
        await one.press("New challenge", on=closed)
    await sim.bot.services.engine.change(Asker(), lambda ctx: store.update(ctx.sql, 2, message_id=None))
    await one.slash("challenge")
    assert sim.query("SELECT count(*) FROM contest WHERE NOT closed") == [(1,)]
    await one.slash("challenge")
    assert sim.query("SELECT count(*) FROM contest WHERE NOT closed") == [(2,)]


def the_card(sim):
    (only,) = [seen for seen in sim.messages() if "⚔️" in seen and not seen.private]
    return only


async def test_a_card_and_its_attempts_outlast_restarts_and_it_shows_no_puzzle_until_it_closes(sim, manager, one, two):
    posted = await manager.slash("challenge", puzzle=PUZZLE)
    assert not posted.private
    assert PUZZLE not in posted
    assert "Par" not in posted
    await sim.restart()
    await two.press("Take the challenge", on=posted)
    assert two.board.private
    assert "1 playing" in the_card(sim)
    await sim.restart()
    result = await two.solve()
    assert "🥇 two · Score 100" in result
    assert "Challenge" not in result.controls
    assert "🥇 two · Score 100" in the_card(sim)
    assert not any(tell in the_card(sim) for tell in ("fill", "🟩", "×"))
    await one.press("Take the challenge", on=the_card(sim))
    sim.backend.advance_clock(8 * DAY)
    await sim.restart()
    await sim.wait(1)
    closed = the_card(sim)
    assert "one · did not finish" in closed
    assert PUZZLE in closed
    assert await sim.wait(60) == []
    assert "Take the challenge" in (await two.press("New challenge", on=closed)).controls


async def test_a_card_whose_message_a_crash_kept_from_being_stored_is_not_posted_twice(sim, one, two):
    posted = await one.slash("challenge")
    await sim.engine.database.write(lambda sql: sql.execute("UPDATE contest SET message_id = NULL, shown = -1").close())
    await sim.restart()
    assert await sim.wait(60) == []
    await two.press("Take the challenge", on=posted)
    assert "1 playing" in the_card(sim)


async def test_a_result_offers_a_challenge_only_where_others_see_it_and_it_leaks_nothing(sim, one, two):
    assert "Challenge" not in (await one.win("daily")).controls
    assert "Challenge" not in (await one.in_dm().win("play")).controls
    await two.win("play", difficulty="hard")
    await two.press("Challenge")
    assert "Score to beat: 100" in the_card(sim)
    assert "🥇 two" in the_card(sim)


@pytest.mark.parametrize("text", ["!challenge 4 11 6 {}", "!challenge {} 4,11 to 6"])
async def test_a_challenge_can_be_typed_and_does_not_name_someone_who_plays_only_elsewhere(sim, one, two, text):
    await two.at(sim.another_server()).win()
    posted = await one.say(text.format(f"<@{two.id}>"))
    assert f"one challenges <@{two.id}>" in posted
    await two.press("Take the challenge", on=posted)
    assert PUZZLE in two.board


async def test_a_card_keeps_up_in_its_own_language_where_the_bot_cannot_post(sim, one):
    group = one.in_dm()
    sim.rewrite = {"context": 2, "locale": "zh-CN"}
    sim.env.inject_error("*", "/channels/*", status=403, code=50001, times=None)
    posted = await group.slash("challenge")
    await sim.wait(DAY)
    sim.rewrite = {"context": 2}
    await group.press("接受挑战", on=posted)
    await group.solve()
    assert any(seen.id == posted.id and "🥇 one · 得分 100" in seen for seen in group.seen)


async def test_its_sender_withdraws_a_challenge_at_once_and_nobody_else_can(sim, one, two):
    posted = await one.slash("challenge")
    assert "Only its sender" in await two.press("Close", on=posted)
    await one.press("Close", on=posted)
    assert "Nobody took it" in the_card(sim)
    sim.clock_error = -60
    assert "That is over" in await two.press("Take the challenge", on=posted)


async def test_once_someone_has_begun_closing_asks_first_and_ends_their_puzzle(sim, manager, one, two):
    posted = await one.slash("challenge")
    await two.press("Take the challenge", on=posted)
    question = await manager.press("Close", on=posted)
    assert question.private
    assert "Take the challenge" in the_card(sim).controls
    await manager.press("Yes, close", on=question)
    assert "two · did not finish" in the_card(sim)
    assert "was closed" in await two.slash("move", moves="fill A")
    assert "was closed while you were playing" in await two.press("Give up")
    assert "It was closed · Score 0" in two.board


async def test_the_list_brings_back_a_card_that_was_deleted_or_buried(sim, one, two):
    assert "No challenge is open" in await two.slash("challenge", list=True)
    sim.backend.delete_message(sim.channel.id, (await one.slash("challenge")).id)
    await two.slash("challenge", list=True)
    first = the_card(sim)
    second = await one.slash("challenge", count=2)
    await sim.restart()
    listed = await two.slash("challenge", list=True)
    assert listed.private
    assert "1. one · 1 puzzle" in listed
    assert "2. one · 2 puzzles" in listed
    await two.press("Bring back a card…", on=listed, value="1")
    cards = [seen for seen in sim.messages() if "Take the challenge" in seen.controls]
    assert [seen.text for seen in cards] == [second.text, first.text]


@pytest.mark.parametrize("typed", [False, True])
async def test_the_player_who_is_challenged_is_notified_once_and_nobody_else_is(sim, one, two, typed):
    posted = await (one.say(f"!challenge <@{two.id}>") if typed else one.slash("challenge", player=two.actor))
    await two.press("Take the challenge", on=posted)
    await one.slash("challenge", list=True)
    bodies = [call.json.get("data", call.json) for call in sim.env.http_requests if isinstance(call.json, dict)]
    (ping,) = [body for body in bodies if body.get("allowed_mentions", {}).get("users")]
    assert ping["content"].strip() == f"<@{two.id}>"
    assert ping["allowed_mentions"] == {"users": [two.id], "parse": []}


async def test_a_bot_or_someone_who_is_not_a_member_cannot_be_challenged(sim, one):
    for user_id in (sim.bot.user.id, sim.env.create_user("stranger").id, 12345):
        assert "a person who is here" in await one.say(f"!challenge <@{user_id}> hard")
    assert not sim.query("SELECT * FROM contest")


async def test_a_result_in_a_games_own_thread_sends_its_card_to_the_channel(sim, manager, one):
    await manager.slash("setup threads", enabled=True)
    await one.slash("play")
    inside = one.at(sim.channel.threads[0])
    inside.board = one.board
    await inside.solve()
    await inside.press("Challenge")
    assert "Score to beat" in the_card(sim)
    assert not any("⚔️" in seen for seen in sim.messages(inside.channel))


@pytest.mark.parametrize("may_send", [True, False])
async def test_an_old_buried_card_is_edited_in_place_even_where_the_bot_cannot_send(sim, one, two, may_send):
    posted = await one.slash("challenge")
    if not may_send:
        sim.deny(sim.channel, send_messages=True)
    await one.say("chat\nthat\nburies it")
    await sim.wait(7200)
    await two.press("Take the challenge", on=posted)
    await two.solve()
    assert the_card(sim).id == posted.id
    assert "🥇 two" in the_card(sim)


async def test_a_card_waits_for_its_edit_when_discord_rations_edits_to_old_messages(sim, one, two):
    posted = await one.slash("challenge")
    await sim.wait(7200)
    sim.env.inject_error("PATCH", "/channels/*", status=429, code=30046)
    await two.press("Take the challenge", on=posted)
    await sim.env.advance_time(1)
    assert the_card(sim).id == posted.id
    assert "1 playing" in the_card(sim)


async def test_listing_leaves_a_card_where_it_is_and_links_to_it(sim, one, two):
    posted = await one.slash("challenge")
    await two.slash("challenge", list=True)
    assert the_card(sim).id == posted.id
    assert any(f"/{sim.channel.id}/{posted.id}" in seen for seen in two.seen)


async def test_the_list_finds_a_senders_closed_challenges_and_their_results(sim, one, two):
    posted = await one.slash("challenge", puzzle=PUZZLE)
    await two.press("Take the challenge", on=posted)
    await two.solve()
    await sim.wait(8 * DAY)
    assert "No challenge is open" in await sim.player().slash("challenge", list=True)
    listed = await one.slash("challenge", list=True)
    assert "Closed" in listed
    assert b"two" in (await one.press("Show results…", on=listed, value="1")).file


async def test_own_puzzles_are_answered_privately_and_the_card_is_a_message_of_its_own(sim, one):
    posted = await one.slash("challenge", puzzle=f"{PUZZLE} | {DIE_HARD}")
    (answer,) = [seen for seen in one.seen if seen.private]
    assert "1. 4,11 to 6 · Par 10\n2. 3,5 to 4 · Par 6 · 🔎" in answer
    assert "The sender sees your moves" in posted
    (sent,) = [call for call in sim.env.http_requests if "Take the challenge" in str(call.json)]
    assert sent.path == f"/channels/{sim.channel.id}/messages"


async def test_where_the_bot_cannot_post_a_card_of_own_puzzles_follows_the_private_answer(sim, one):
    sim.deny(sim.channel, send_messages=True)
    await one.slash("challenge", puzzle=PUZZLE)
    assert [seen.private for seen in one.seen] == [True, False]


async def test_a_slow_challenge_notifies_its_player_by_a_new_message(sim, one, two, monkeypatch):
    look = sim.engine.look

    async def slowly(*args):
        await asyncio.sleep(0.05)
        return await look(*args)

    monkeypatch.setattr("bot.chat.outgoing.responder.DEFER_AFTER_SECONDS", 0.01)
    monkeypatch.setattr(sim.engine, "look", slowly)
    await one.slash("challenge", player=two.actor)
    (ping,) = [call for call in sim.env.http_requests if "Take the challenge" in str(call.json)]
    assert ping.method == "POST"
    assert ping.json["allowed_mentions"]["users"] == [two.id]


async def test_a_board_shows_the_cards_deadline_and_both_then_say_that_it_is_extra_time(sim, one, two):
    posted = await one.slash("challenge", lasts="30 minutes")
    ((ends_at,),) = sim.query("SELECT ends_at FROM contest")
    assert f"<t:{int(ends_at)}:R>" in await two.press("Take the challenge", on=posted)
    await sim.wait(31 * 60)
    assert "Extra time" in the_card(sim)
    assert "Take the challenge" not in the_card(sim).controls
    assert "Extra time" in await two.slash("board")
    await sim.player().slash("challenge", list=True)
    assert any("1. one · 1 puzzle" in seen for seen in sim.messages())
    assert "🥇 two" in await two.solve()


@pytest.mark.parametrize("copy", ["22,8 to 12", "4,11 to _,6", "4,11 to 4,6"])
async def test_a_closed_card_hides_a_puzzle_for_as_long_as_another_challenge_uses_a_copy(sim, one, copy):
    first = await one.slash("challenge", puzzle=f"{PUZZLE} | 5,13 to 7")
    elsewhere = one.at(sim.guild.create_text_channel("class-2"))
    second = await elsewhere.slash("challenge", puzzle=copy)
    await one.press("Close", on=first)
    assert PUZZLE not in the_card(sim)
    assert "5,13 to 7" in the_card(sim)
    await elsewhere.press("Close", on=second)
    await sim.wait(1)
    assert PUZZLE in the_card(sim)
    await elsewhere.slash("challenge", puzzle=copy)
    await sim.wait(1)
    assert PUZZLE not in the_card(sim)


async def test_the_guard_follows_a_visitor_into_direct_messages_even_after_a_restart(sim, one, two):
    await two.slash("help")
    await one.slash("challenge", puzzle=PUZZLE)
    await sim.restart()
    assert "off limits" in await two.in_dm().say(f"!solve {PUZZLE}")


async def test_bad_input_stores_no_visit_but_asking_for_a_guarded_puzzle_does(sim, one, two):
    await one.slash("challenge", puzzle=PUZZLE)
    before = sim.dump()
    await two.slash("play", puzzle="3,5 to 99")
    assert sim.dump() == before
    assert "off limits" in await two.slash("solve", puzzle=PUZZLE)
    assert "off limits" in await two.in_dm().say(f"!solve {PUZZLE}")


async def test_a_visit_is_kept_for_thirty_days_and_not_at_all_for_someone_who_plays_there(sim, one, two):
    await one.slash("play")
    await two.slash("help")
    await sim.wait(29 * DAY)
    assert sim.query("SELECT player_id FROM visit") == [(two.id,)]
    await sim.wait(DAY)
    assert not sim.query("SELECT player_id FROM visit")


async def test_a_visit_is_exported_and_deleted_and_the_deletion_is_not_itself_a_visit(sim, one):
    await one.slash("help")
    assert json.loads((await one.slash("privacy export")).file)["servers_visited"][0]["guild_id"] == str(sim.guild.id)
    question = await one.slash("privacy delete")
    await sim.wait(60)
    await one.press("Delete everything", on=question)
    assert not sim.query("SELECT player_id FROM visit")
