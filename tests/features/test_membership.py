"""Where a player's games count."""

from bot.features.daily import rules as daily
from bot.features.ranked import rules as ranked
from bot.game.setup import set_hidden
from bot.game.standings import leaderboards
from tests.support import audit
from tests.support.direct import DAY


async def test_a_daily_counts_in_a_server_only_within_thirty_days_of_using_the_bot_there(sim, manager, one, two):
    await manager.slash("setup daily", channel=sim.channel)
    await one.win()

    async def published(days_later):
        await sim.wait(days_later * DAY)
        await one.in_dm().win("daily")
        standings, stats = await two.slash("leaderboard", board="daily"), await two.slash("stats", player=one.actor)
        (recap,) = await sim.wait(DAY)
        return ["🥇 one" in standings, "👤 one" in stats, "100 · one" in recap]

    assert await published(30) == [True] * 3
    assert await published(0) == [False] * 3
    await one.slash("help")
    await sim.wait(1)
    assert "🥇 one · 200" in await two.slash("leaderboard", board="daily", period="all")
    audit.check(sim.query)


async def test_a_long_history_reaches_a_new_server_a_little_at_a_time_and_whole(direct, player, monkeypatch):
    monkeypatch.setattr(leaderboards, "_COUNTED_AT_ONCE", 2)
    for _ in range(7):
        await player.win(daily.start)
        direct.pass_midnight()
    newcomer = player.at(guild_id=200, channel_id=201)
    await newcomer.win(ranked.start)
    assert await newcomer.standing("daily") < 700
    await direct.count_histories()
    assert await newcomer.standing("daily") == 700
    assert audit.check(direct.query) == 8


async def test_showing_a_player_who_is_not_hidden_counts_nothing_again(direct, player, monkeypatch):
    await player.win(daily.start)
    monkeypatch.setattr(leaderboards, "_COUNTED_AT_ONCE", 0)
    await player.do(set_hidden, player.id, hide=False)
    assert await player.standing("daily") == 100


async def test_someone_who_is_hidden_or_gave_up_is_not_told_to_solve_a_puzzle(manager, one, two):
    await manager.slash("setup hide", player=one.actor)
    assert "hidden from this server" in await one.slash("leaderboard")
    await two.slash("daily")
    await two.give_up()
    assert "Solve a puzzle" not in await two.slash("leaderboard", board="daily")
