from datetime import date

import pytest

from bot import times
from bot.features.daily import rules as daily
from bot.features.daily import selection
from bot.features.daily.archive import rules
from puzzles.refusal import Refusal
from tests.support.direct import DAY, HOUR, MONDAY


async def test_a_day_that_cannot_be_played_is_refused_with_the_cause(direct, player):
    for days_later in (0, 27, 29):  # 5 January, 1 February and 2 March
        direct.now += days_later * DAY
        await player.do(selection.todays)
    direct.now += 70 * DAY
    await player.do(selection.todays)
    direct.now -= 10 * DAY

    async def choose(text):
        return await player.do(rules.choose, await times.past_days(text, date(2026, 5, 1)))

    assert await choose("2/1") == await choose("1/2") == MONDAY + 27
    for text, cause in [
        ("soon", "cannot read"),
        ("1/5", "could be `2026-01-05` or `2026-05-01`"),
        ("2026-05-11", "still to come"),
        ("2025-01-01", "The first was on 2026-01-05"),
        ("Jan 6", "no daily on 2026-01-06"),
    ]:
        with pytest.raises(Refusal, match=cause):
            await choose(text)
    with pytest.raises(Refusal, match="no daily"):
        await player.do(rules.start, MONDAY + 126)


async def test_a_past_daily_is_practice_from_midnight(direct, player, rival):
    puzzle = (await rival.do(daily.start)).game.puzzle
    direct.pass_midnight()
    await player.do(selection.todays)
    game = (await player.win(rules.start, MONDAY)).game
    assert (game.puzzle, game.mode, game.score, game.points) == (puzzle, "past daily", 100, 0)
    assert (await player.do(daily.streak_now, player.id)).longest() == 0
    assert await player.standing("daily") is None


async def test_the_archive_opens_by_slash_typing_and_button_and_old_buttons_open_todays(sim, manager, one):
    await manager.slash("setup daily", channel=sim.channel)
    (old,) = await sim.wait(1)
    puzzle = (await one.win("daily")).puzzle
    (recap,) = await sim.wait(DAY + HOUR)
    explained = await one.press("Explain yesterday's", on=recap)
    for asking in (
        one.slash("daily", day="yesterday"),
        one.say("!daily Jan 1"),
        one.slash("daily", day="2026-01-01 周四 · 中等 · 得分 100"),  # a suggestion's label
        one.press("Try it yourself", explained),
    ):
        await asking
        assert (one.board.puzzle, one.board.private) == (puzzle, False)
        assert "Practice · the daily of 2026-01-01" in one.board
        await one.give_up()
    for asking in (one.press("Play the daily", on=old), one.slash("daily", day="today")):
        assert "Daily 2026-01-02" in await asking
    stranger = sim.player(name="stranger")
    assert await stranger.say("!daily claim") is await stranger.say(f"!daily <@{manager.id}>") is None


async def test_the_archive_keeps_to_the_allowed_channels(sim, manager, one):
    await one.win("daily")
    await sim.wait(DAY + HOUR)
    await manager.slash("setup channels", channel=sim.guild.create_text_channel("arena"))
    assert "In this server I play in" in await one.slash("daily", day="yesterday")


async def test_suggestions_are_past_days_with_the_players_score(sim, manager, one):
    await manager.slash("setup daily", channel=sim.channel)
    await one.win("daily")
    for _ in range(28):
        await sim.wait(DAY)

    async def suggested(typed):
        return [choice["name"] for choice in await one.actor.autocomplete(sim.channel, "daily", "day", typed)]

    latest = await suggested("")
    assert len(latest) == 25
    assert latest[0] == "2026-01-28 Wed · medium · not played"
    assert await suggested("1 january") == await suggested("01-01") == ["2026-01-01 Thu · medium · Score 100"]
    assert len(await suggested("sun")) == 4
    assert await suggested("tomorrow") == []
