import pytest

from bot.features.coop import rules as coop
from bot.features.daily import rules as daily
from bot.features.ranked import rules as ranked
from bot.game.loop import practice
from bot.store import history
from tests.support.direct import DAY


async def recall(player, question, *args):
    return await player.do(lambda ctx: question(ctx.sql, player.id, *args))


@pytest.fixture
async def played(direct, player, rival, issue_only):
    """The player's games: one at par, one given up after a hint, one that expired, and a co-op that they started."""
    issue_only("4,9 to 6", "5,7 to 6")
    games = [(await player.win(ranked.start, "easy")).game]
    await player.do(ranked.start, "easy")
    await player.hint()
    games.append((await player.give_up()).game)
    issue_only("7,11,23 to 5")
    games.append((await player.do(daily.start)).game)
    direct.now += 2 * DAY
    await direct.tidy()
    issue_only("3,8 to 7")
    games.append((await player.win(coop.start, "easy", wasted=1)).game)
    issue_only("2,9 to 5", "5,13 to 1")
    await rival.win(ranked.start, "easy", wasted=1)
    await rival.win(coop.start, "easy")
    return games


async def test_figures_count_a_players_own_games_however_they_ended_but_no_coop(player, played):
    assert await recall(player, history.totals) == history.Totals(games=3, solved=1, perfect=1, hints=1, points=10)
    assert await recall(player, history.scores_by_tier) == {"easy": pytest.approx(100 / 3)}
    assert await recall(player, history.missed_puzzles) == {game.shape: game.puzzle for game in played[1:3]}


async def test_a_players_past_holds_their_coops_and_nobody_elses_games(player, played):
    latest = await recall(player, history.latest_played, ["ranked", "daily", "coop"], 9)
    assert [game.id for game in latest] == [game.id for game in reversed(played)]
    assert await recall(player, history.shapes_met) == {game.shape: game.id for game in played}


async def test_a_player_is_new_to_the_bot_and_to_each_mode_for_three_games(player, rival):
    await rival.win(ranked.start, "easy")
    boards = [await player.do(practice.start, "3 5 4") for _ in range(4)]
    assert [board.newcomer for board in boards] == [True, True, True, False]
    assert [board.new_to_mode for board in (boards[-1], await player.do(ranked.start))] == [False, True]
