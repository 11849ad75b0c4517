from statistics import mean

import pytest

from bot.chat.board.controls import in_rows
from bot.chat.text.language import ENGLISH
from bot.features.daily import rules as daily
from bot.features.ranked import messages
from bot.features.ranked import rules as ranked
from tests.support import reading
from tests.support.direct import DAY
from tests.support.drawing import drawn


async def test_play_follows_the_rating_and_ten_games_reach_its_board(direct, player):
    for count in range(10):
        assert await player.standing("rating") is None
        result = await player.win(ranked.start)
        assert count or result.game.tier == "easy"
    assert result.game.tier in ("hard", "expert")
    assert await player.standing("rating") == reading.number("Rating", drawn(result).text)
    direct.now += 31 * DAY
    await direct.tidy()
    assert await player.standing("rating") is None


async def test_a_lapsed_rating_is_not_listed_in_a_server_joined_later(direct, player):
    for _ in range(10):
        await player.win(ranked.start, "easy")
    for server, days_later, listed in [(200, 30, True), (300, 1, False)]:
        direct.now += days_later * DAY
        await (there := player.at(guild_id=server, channel_id=server + 1)).do(daily.start)
        assert bool(await there.standing("rating")) == listed


async def test_a_puzzle_pays_once(player, issue_only):
    issue_only("4,9 to 6")
    assert "+10 points" in drawn(await player.win(ranked.start, "easy")).text
    again = drawn(await player.win(ranked.start, "easy")).text
    assert "+0 points" in again
    assert "pays once" in again
    assert "Rating" not in again


async def test_only_a_players_first_twenty_ranked_games_of_a_day_pay(direct, player, rival):
    direct.pass_midnight(-2)
    await player.win(ranked.start, "easy")  # which ends on the stroke of midnight
    await rival.win(ranked.start, "easy")
    dailys = (await player.win(daily.start)).game.points
    for _ in range(19):
        assert (await player.win(ranked.start, "easy")).game.points == 10
    unpaid = await player.win(ranked.start, "easy")
    assert unpaid.game.points == 0
    assert "Only 20" in drawn(unpaid).text
    assert (await rival.win(ranked.start, "easy")).game.points == 10
    direct.pass_midnight()
    assert (await player.win(ranked.start, "easy")).game.points == 10
    assert await player.standing("points", "week") == 210 + dailys
    assert len(direct.query("SELECT DISTINCT shape FROM game WHERE player_id = ?", player.id)) == 23


async def test_the_daily_pays_after_twenty_ranked_games(player):
    for _ in range(20):
        await player.do(ranked.start, "easy")
        await player.give_up()
    assert (await player.win(ranked.start, "easy")).game.points == 0
    assert (await player.win(daily.start)).game.points == 10


async def test_a_second_ranked_game_is_not_begun_in_any_channel(player):
    first = await player.do(ranked.start)
    assert await player.at(channel_id=7).do(ranked.start) == ranked.AlreadyPlaying(first.game)
    assert player.direct.query("SELECT count(*) FROM game") == [(1,)]


async def test_the_choice_over_an_open_ranked_game_does_not_wrap_on_a_phone(player):
    board = await player.do(ranked.start)
    for row in messages.already_playing(board.game, None, None, ENGLISH).rows:
        assert in_rows(row) == [row]


async def test_an_open_ranked_game_is_offered_not_discarded(sim, one):
    first = await one.slash("play")
    await one.say(reading.solution(first.text)[0])
    away = one.at(sim.guild.create_text_channel("other"))
    resumed = await away.press("Resume here", on=await away.slash("play"))
    assert (resumed.puzzle, resumed.moves, resumed.private) == (first.puzzle, 1, False)
    assert sim.messages() == []
    fresh = await away.press("Give up and start anew", on=await away.slash("play", difficulty="hard"))
    assert "hard" in fresh
    assert "Score 0" in away.seen[0]


async def test_giving_up_costs_rating(player):
    await player.do(ranked.start, "medium")
    assert (await player.give_up()).detail.gain < 0


async def rate(player, mu):
    await player.do(lambda ctx: ctx.sql.execute("UPDATE rating SET mu = ?", (mu,)).rowcount)


@pytest.mark.parametrize("mu", [2500, 9000])
async def test_the_top_tier_always_lifts_a_perfect_player_and_never_sends_them_up(player, mu):
    await player.win(ranked.start, "expert")
    await rate(player, mu)
    result = await player.win(ranked.start, "expert")
    assert result.detail.gain > 0
    assert "go up a tier" not in drawn(result).text


@pytest.mark.parametrize("tier", [None, "expert"])
async def test_the_hardest_puzzles_go_to_the_highest_ratings(player, tier):
    for _ in range(10):
        await player.win(ranked.start, "easy")
    mean_ease = {}
    for mu in (1850, 2600):
        eases = []
        for _ in range(12):
            await rate(player, mu)
            eases.append((await player.win(ranked.start, tier)).game.ease)
        mean_ease[mu] = mean(eases)
    assert mean_ease[2600] < 5
    assert mean_ease[1850] > 9
