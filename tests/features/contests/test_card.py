"""A challenge as its channel sees it."""

import pytest

from bot.features.contests import store
from bot.game.context import Asker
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
    assert not posted.private and PUZZLE not in posted and "Par" not in posted
    await sim.restart()
    await two.press("Take the challenge", on=posted)
    assert two.board.private and "1 playing" in the_card(sim)
    await sim.restart()
    result = await two.solve()
    assert "🥇 two · Score 100" in result and "Challenge" not in result.controls
    assert "🥇 two · Score 100" in the_card(sim) and not any(tell in the_card(sim) for tell in ("fill", "🟩", "×"))
    await one.press("Take the challenge", on=the_card(sim))
    sim.backend.advance_clock(8 * DAY)
    await sim.restart()
    await sim.wait(1)
    closed = the_card(sim)
    assert "one · did not finish" in closed and PUZZLE in closed and await sim.wait(60) == []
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
    assert "Score to beat: 100" in the_card(sim) and "🥇 two" in the_card(sim)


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
    assert question.private and "Take the challenge" in the_card(sim).controls
    await manager.press("Yes, close", on=question)
    assert "two · did not finish" in the_card(sim) and "Time is up" in await two.solve()
    assert "has ended" in await two.slash("move", moves="fill A")


async def test_the_list_brings_back_a_card_that_was_deleted_or_buried(sim, one, two):
    assert "No challenge is open" in await two.slash("challenge", list=True)
    sim.backend.delete_message(sim.channel.id, (await one.slash("challenge")).id)
    await two.slash("challenge", list=True)
    first = the_card(sim)
    second = await one.slash("challenge", count=2)
    await sim.restart()
    listed = await two.slash("challenge", list=True)
    assert listed.private and "1. one · 1 puzzle" in listed and "2. one · 2 puzzles" in listed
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
    assert "Score to beat" in the_card(sim) and not any("⚔️" in seen for seen in sim.messages(inside.channel))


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
