import json
from datetime import UTC, datetime, time
from random import Random
from unittest.mock import patch

import pytest

from bot import times
from bot.features.daily import rules as daily
from bot.features.daily.reminders import rules
from bot.features.daily.reminders.commands import Reminders
from bot.features.privacy import rules as privacy
from tests.support import reading
from tests.support.deployment import InProcess
from tests.support.direct import DAY, HOUR

APPLICATION = 7


def selected(seen):
    (menu,) = seen.message.components[0]["components"]
    return next(option["label"] for option in menu["options"] if option.get("default"))


async def test_a_reminder_comes_once_a_day_at_its_hour_unless_the_player_has_played(sim, one, two):
    await two.win("daily")
    assert "09:00 UTC" in await one.slash("remind", hour=9)
    assert await sim.wait(8 * HOUR) == []
    (reminder,) = await sim.wait(HOUR)
    assert reminder.message.channel_id == one.in_dm().channel.id
    await sim.restart()
    assert await sim.wait(HOUR) == []
    direct = one.in_dm()
    await direct.press("Play the daily", on=reminder)
    await direct.solve()
    (second,) = await sim.wait(DAY)
    assert "Streak 1" in second
    await sim.wait(DAY - 5 * HOUR)
    await one.slash("daily")
    assert await sim.wait(6 * HOUR) == []
    assert "Reminders are off" in await direct.press("Stop reminders", on=reminder)
    assert await sim.wait(DAY) == []


async def test_a_result_offers_a_reminder_which_comes_at_that_time_each_day(sim, one):
    await sim.wait(9.5 * HOUR)
    result = await one.win("daily")
    choice = await one.press("Remind me", on=result)
    assert choice.id != result.id
    assert "09:30 UTC" in choice
    assert selected(choice) == "09:30 UTC · this hour"
    assert [len(await sim.wait(seconds)) for seconds in (DAY - 120, 120)] == [0, 1]
    chosen = await one.press("Choose an hour…", on=choice, value="0")
    assert chosen.id == choice.id
    assert "00:00 UTC" in chosen
    assert "Reminders are off" in await one.press("Stop reminders", on=chosen)
    assert "Remind me" not in (await one.win("daily")).controls


async def test_a_reminder_can_be_typed_and_a_public_menu_sets_only_the_pressers(sim, one, two):
    typed = {"9": "09:00", "me at 9pm": "21:00", "12am": "00:00", "9pm est": "02:00", "18:30": "18:30", "noon": "12:00"}
    typed |= {"晚上8点": "20:00", "早上7点半": "07:30", "7 AM utc+8": "23:00", "6.45pm": "18:45", "17:00": "17:00"}
    for text, shown in typed.items():
        assert f"{shown} UTC" in (public := await one.say(f"!remind {text}")), text
    assert "0 to 23" in await one.say("!remind 24")
    assert await two.say("!remind me in 5 minutes to stir") is None
    assert "UTC" not in await one.say("!remind me in 5 minutes to stir")
    assert (await two.press("Choose an hour…", on=public, value="3")).private
    assert sorted(sim.query("SELECT player_id, hour FROM reminder")) == [(one.id, 17), (two.id, 3)]
    assert "Reminders are off" in await one.slash("remind", time="off")
    in_reply = [(one.in_dm(), text) for text in ("STOP", "Please stop!", "stop these reminders, thanks", "退订")]
    for player, text in [(one, "!remind off"), (one, "!remind stop"), *in_reply]:
        await one.slash("remind", hour=3)
        assert "Reminders are off" in await player.say(text)
    assert await one.say("!stop") is None


@pytest.mark.parametrize(("answer", "reply"), [("stop", "Nothing was deleted"), ("yes", "Nothing changed")])
async def test_a_typed_answer_about_deleting_data_keeps_the_data_and_the_reminder(sim, one, answer, reply):
    await one.slash("remind", hour=3)
    await one.in_dm().slash("privacy delete")
    assert reply in await one.in_dm().say(answer)
    assert sim.query("SELECT hour FROM reminder") == [(3,)]


async def test_stop_in_a_server_does_not_make_its_sender_a_user_of_this_bot(one):
    assert await one.say("!stop") is None
    assert await one.say("!play despacito") is None


async def test_a_reminder_is_in_the_language_of_the_player_who_asked(sim, one):
    sim.rewrite = {"locale": "zh-CN"}
    await one.slash("remind", hour=0)
    await sim.restart()
    (reminder,) = await sim.wait(1)
    assert "挑战每日一题" in reminder.controls


@pytest.mark.parametrize("delivered", [True, False])
async def test_a_crash_around_a_reminder_neither_loses_nor_repeats_it(sim, one, delivered):
    await one.slash("remind", hour=0)
    (reminder,) = await sim.wait(1)
    await sim.engine.database.write(
        lambda sql: [sql.execute(it).close() for it in ("DELETE FROM day_sent", "UPDATE reminder SET settled_day = 0")]
    )
    if not delivered:
        sim.backend.delete_message(reminder.message.channel_id, reminder.id)
    await sim.restart()
    assert len(await sim.wait(HOUR)) == (not delivered)


@pytest.mark.parametrize("error", [400 * DAY, -HOUR])
async def test_reminders_go_on_once_a_day_after_a_wrong_clock(sim, one, error):
    await one.slash("remind", hour=0)
    await sim.wait(1)
    await sim.wait(DAY)
    with patch.object(sim.engine, "clock", lambda: sim.now() + error):
        assert len(await sim.wait(1)) == (error > 0)
    assert [len(await sim.wait(seconds)) for seconds in (1, DAY, 1)] == [0, 1, 0]


async def test_reminders_that_are_due_together_are_spread_out(sim):
    for number in range(Reminders.per_second + 1):
        await sim.player(f"p{number}").slash("remind", hour=0)
    assert [len(await sim.wait(1)) for _ in range(3)] == [Reminders.per_second, 1, 0]


@pytest.mark.parametrize("code", [50007, 50278])
async def test_closed_direct_messages_switch_reminders_off(code):
    async with InProcess() as server:
        one = server.player("one")
        await server.start()
        await one.slash("remind", hour=23)
        server.restrictions.closed_dms = code
        server.backend.advance_clock(DAY - server.env.now().timestamp() % DAY + 23.5 * HOUR)
        await Reminders(server.bot.services).run()
        await server.settle()
        assert server.query("SELECT hour FROM reminder") == [(None,)]
        assert "could not reach you" in reading.text_of(await one.slash("remind"))


async def test_direct_messages_are_opened_once_and_all_wait_when_discord_says_too_fast():
    async with InProcess() as server:
        players = [server.player(f"p{number}") for number in range(3)]
        await server.start()
        for player in players:
            await player.slash("remind", hour=23)

        async def after(seconds):
            """The statuses of the calls that open direct messages, and how many reminders are posted."""
            server.backend.advance_clock(seconds)
            server.calls.clear()
            await job.run()
            await server.settle()
            opened = [call.status for call in server.calls if call.path == "/users/@me/channels"]
            return opened, sum(call.method == "POST" and call.path.endswith("/messages") for call in server.calls)

        job, server.restrictions.dms_left_to_open = Reminders(server.bot.services), 1
        assert await after(DAY - server.env.now().timestamp() % DAY + 23.5 * HOUR) == ([200, 403], 1)
        assert await after(30) == ([], 0)
        server.restrictions.dms_left_to_open = 2
        assert await after(31) == ([200, 200], 2)
        server.bot._connection._private_channels_by_user.clear()  # it keeps 128, until a restart
        assert await after(DAY) == ([], 3)


async def test_an_hour_that_has_passed_starts_tomorrow(direct, player):
    await player.do(rules.switch_on, APPLICATION, "en", time(9))
    assert await player.do(rules.due, APPLICATION) == []
    direct.pass_midnight(9 * HOUR)
    assert await player.do(rules.due, APPLICATION) == [player.id]


async def test_another_application_sends_no_reminders(player):
    await player.do(rules.switch_on, APPLICATION, "en", time(12))
    assert await player.do(rules.due, APPLICATION + 1) == []
    assert (await player.do(rules.current, APPLICATION + 1)).hour is None


async def test_a_reminder_is_exported_and_erased_with_the_player(direct, player):
    await player.win(daily.start)
    await player.do(rules.switch_on, APPLICATION, "en", time(20))
    assert json.loads((await player.do(privacy.export)).data)["reminder"][0]["hour"] == 20
    await player.do(privacy.erase)
    assert direct.query("SELECT * FROM reminder") == []


@pytest.mark.parametrize("asked_first", [True, False])
async def test_someone_who_has_opened_the_daily_needs_no_reminder(player, asked_first):
    steps = [(rules.switch_on, APPLICATION, "en", time(12)), (daily.start,)]
    for step in steps if asked_first else reversed(steps):
        await player.do(*step)
    assert await player.do(rules.begin, APPLICATION) is None
    assert await player.do(rules.due, APPLICATION) == []


async def test_reminders_stop_after_fourteen_unanswered_and_the_last_says_so(sim, one):
    await one.slash("remind", hour=0)
    for _ in range(5):
        await sim.wait(DAY)
    await one.slash("daily")
    sent = [seen for _ in range(20) for seen in await sim.wait(DAY)]
    assert ["last reminder" in seen for seen in sent] == [False] * 13 + [True]


async def test_the_menu_shows_the_time_that_is_set_and_keeps_its_zone(sim, one):
    answer = await one.say("!remind 6:30pm New York")
    assert "23:30 UTC" in answer
    assert "It stays at 18:30 New York when the clocks change." in answer
    assert selected(answer).startswith("18:30 New York")
    answer = await one.press("Choose an hour…", on=answer, value="09:00 America/New_York")
    assert "14:00 UTC" in answer
    assert sim.query("SELECT hour, minute, zone FROM reminder") == [(9, 0, "America/New_York")]


async def test_a_reminder_follows_its_zones_clocks_through_the_year(sim, one):
    await one.slash("remind", time="9am ET")
    assert [len(await sim.wait(seconds)) for seconds in (14 * HOUR - 60, 60)] == [0, 1]
    assert [len(await sim.wait(seconds)) for seconds in (180 * DAY - HOUR - 60, 60)] == [0, 1]


@pytest.mark.parametrize("text", ["9am ET", "7:30pm ET", "0:30 London", "10:15 Sydney", "5am IST", "11pm utc-3:30"])
async def test_a_reminder_is_due_once_its_zones_clock_has_shown_its_time_that_day(direct, player, text):
    at, rng = await times.time_of_day(text), Random(text)
    await player.do(rules.switch_on, APPLICATION, "en", at)
    for month, day in [(3, 8), (3, 29), (4, 4), (7, 1), (10, 3), (10, 25), (11, 1)]:  # all but one change some clocks
        midnight = datetime(2026, month, day, tzinfo=UTC).timestamp()
        shown = [f"{datetime.fromtimestamp(midnight + 60 * minute, at.tzinfo):%H:%M}" for minute in range(1440)]
        first = shown.index(f"{at:%H:%M}") if f"{at:%H:%M}" in shown else 1440
        for minute in {max(0, first - 1), min(first, 1439), rng.randrange(1440)}:
            direct.now = midnight + 60 * minute
            assert bool(await player.do(rules.due, APPLICATION)) == (minute >= first), (month, day, minute)
            assert bool(await player.do(rules.begin, APPLICATION)) == (minute >= first), (month, day, minute)
