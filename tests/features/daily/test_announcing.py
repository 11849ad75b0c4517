from unittest.mock import patch

import pytest

from bot.features.daily.recap.jobs import Announcer
from tests.support.direct import DAY, HOUR


async def test_the_announcement_goes_out_once_a_day_across_restarts_and_downtime(sim, manager, one):
    await one.win("daily")
    await manager.slash("setup daily", channel=sim.channel, hour=9)
    assert await sim.wait(8 * HOUR) == []
    assert len(await sim.wait(HOUR)) == 1
    await sim.restart()
    assert await sim.wait(HOUR) == []
    (second,) = await sim.wait(DAY)
    assert "2026-01-02" in second
    assert "100 · one" in second
    assert not second.message.mention_user_ids
    assert (await one.press("Play the daily", on=second)).private
    await sim.restart()
    assert len(await sim.wait(3 * DAY)) == 1


@pytest.mark.parametrize("posted", [True, False])
async def test_a_crash_around_the_announcement_neither_loses_nor_repeats_it(sim, manager, posted):
    await manager.slash("setup daily", channel=sim.channel)
    (announcement,) = await sim.wait(1)
    await sim.engine.database.write(
        lambda sql: [
            sql.execute(it).close() for it in ("DELETE FROM day_sent", "UPDATE announcement SET settled_day = 0")
        ]
    )
    if not posted:
        sim.backend.delete_message(sim.channel.id, announcement.id)
    await sim.restart()
    assert len(await sim.wait(HOUR)) == (not posted)


@pytest.mark.parametrize("errors", [[400 * DAY], [DAY], [-HOUR], [400 * DAY, 800 * DAY, -HOUR]])
async def test_after_a_wrong_clock_announcements_resume_and_no_day_is_posted_twice(sim, manager, errors):
    await manager.slash("setup daily", channel=sim.channel)
    await sim.wait(1)
    await sim.wait(DAY)
    for error in errors:
        with patch.object(sim.engine, "clock", lambda error=error: sim.now() + error):
            await sim.wait(1)
        assert await sim.wait(1) == []
    await sim.wait(DAY)
    await sim.wait(DAY)
    titles = [seen.text.splitlines()[0] for seen in sim.messages() if not seen.private]
    assert len(set(titles)) == len(titles)
    assert {f"💧 The daily for 2026-01-0{day}" for day in "1234"} <= set(titles)


async def test_an_option_left_out_keeps_its_value(sim, manager):
    news = sim.guild.create_text_channel("news")
    assert "Choose a channel" in await manager.slash("setup daily", enabled=True)
    for options, expected in [
        ({"hour": 7}, "announcement: off"),
        ({"channel": sim.channel}, f"<#{sim.channel.id}> at 07:00"),
        ({"hour": 9}, f"<#{sim.channel.id}> at 09:00"),
        ({"channel": news}, f"<#{news.id}> at 09:00"),
        ({}, f"<#{news.id}> at 09:00"),
        ({"hour": 0}, f"<#{news.id}> at 00:00"),
        ({"enabled": False}, "announcement: off"),
    ]:
        assert expected in await manager.slash("setup daily", **options)
    assert await sim.wait(DAY) == []
    assert f"<#{news.id}> at 00:00" in await manager.slash("setup daily", enabled=True)
    assert len(await sim.wait(1)) == 1


async def test_a_deleted_channel_stops_the_announcement_and_setup_says_why(sim, manager):
    news = sim.guild.create_text_channel("news")
    await manager.slash("setup daily", channel=news)
    sim.backend.delete_channel(news.id)
    assert await sim.wait(1) == []
    calls = len(sim.env.http_requests)
    await sim.wait(DAY)
    assert len(sim.env.http_requests) == calls
    assert "no longer exists" in await manager.slash("setup daily", hour=3)


async def test_a_denied_post_is_tried_again_each_day(sim, manager):
    news = sim.guild.create_text_channel("news")
    await manager.slash("setup daily", channel=news)
    sim.deny(news, send_messages=True)
    assert await sim.wait(1) == []
    assert "lack permission" in await manager.slash("setup show")
    sim.deny(news)
    assert await sim.wait(HOUR) == []
    assert len(await sim.wait(DAY)) == 1
    assert "lack permission" not in await manager.slash("setup show")


async def test_a_passing_failure_is_tried_again_in_a_minute(sim, manager):
    await manager.slash("setup daily", channel=sim.channel)
    with patch.object(sim.bot.services.transport, "post", side_effect=ConnectionResetError):
        assert await sim.wait(1) == []
    assert await sim.wait(30) == []
    assert len(await sim.wait(31)) == 1


async def test_nothing_is_tried_in_a_server_that_the_bot_is_not_in(sim, manager):
    await manager.slash("setup daily", channel=sim.channel)
    with patch.object(sim.backend, "subscribers", []):
        sim.backend.remove_guild(sim.guild.id)
    await sim.restart()
    await sim.wait(1)
    assert sim.query("SELECT enabled, problem, attempted_day FROM announcement") == [(1, None, 0)]


async def test_servers_that_are_due_together_take_turns(sim, manager, monkeypatch):
    monkeypatch.setattr(Announcer, "per_second", 2)
    for _ in range(3):
        channel = sim.another_server()
        await sim.player(channel=channel, manage_guild=True).slash("setup daily", channel=channel)
    assert [len(await sim.wait(1)) for _ in range(3)] == [2, 1, 0]


async def test_a_recap_from_the_extra_hour_is_corrected_in_place_when_that_ends(sim, manager, one, two):
    await manager.slash("setup daily", channel=sim.channel)
    await one.slash("daily")
    await two.slash("daily")
    (early,) = await sim.wait(DAY)
    assert "0 of 2 made par" in early
    assert "Still playing · one, two" in early
    assert "off limits" in await two.press("Explain yesterday's", on=early)
    await one.solve()
    await sim.restart()
    (final,) = await sim.wait(HOUR)
    assert final.id == early.id
    assert "1 of 2 made par\n🔥 Server streak: 1 day\n🏆 100 · one 24:" in final
    assert "🏳️ 0 · two" in final
    assert await sim.wait(1) == []
    explained = await two.press("Explain yesterday's", on=final)
    assert explained.private
    assert explained.puzzle == one.board.puzzle
    assert all(part in explained for part in ("Theme:", "Sum:", "→ goal"))


async def test_a_manager_who_finishes_an_unannounced_daily_is_offered_the_announcement(sim, manager, one):
    assert "Post the daily here" not in (await one.win("daily")).controls
    assert await sim.wait(1) == []
    result = await manager.win("daily")
    assert "Post the daily here" not in (await manager.in_dm().slash("daily")).controls
    answer = await manager.press("Post the daily here", on=result)
    assert answer.private
    assert f"<#{sim.channel.id}> at 00:00" in answer
    assert len(await sim.wait(1)) == 1
    assert "Post the daily here" not in (await manager.slash("daily")).controls
