import sqlite3
from contextlib import closing

import pytest

from bot.features.rush import rules as rush
from bot.store import files
from puzzles.refusal import Refusal
from tests.support import reading
from tests.support.direct import DAY, SERVER

PERIODS = ("today", "week", "month", "all")


async def play(player, *wasted):
    for moves in wasted:
        await player.win(rush.start, wasted=moves)
    return player.board.detail


async def standings(player):
    return [await player.standing("rush", period) for period in PERIODS]


async def test_a_run_counts_puzzles_at_par_and_ends_at_the_third_that_is_not(player):
    run = await play(player, 0, 0, 1, 0, 1)
    assert (run.cleared, run.lives) == (3, 1)
    await player.do(rush.start)
    run = (await player.give_up()).detail
    assert (run.cleared, run.lives) == (3, 0)
    run = (await player.do(rush.start)).detail
    assert (run.number, run.cleared, run.lives) == (2, 0, 3)


async def test_a_run_gets_harder(direct, player):
    await play(player, 1, 1, 1)  # a newcomer's first three are all gentle
    await play(player, *[0] * 6)
    eases = [ease for (ease,) in direct.query("SELECT ease FROM game WHERE id > 3 ORDER BY id")]
    assert eases[0] > eases[2] > eases[5]


async def test_a_rush_has_no_hints(player):
    await player.do(rush.start)
    with pytest.raises(Refusal, match="no hints"):
        await player.hint()


async def test_the_leaderboard_keeps_the_best_run(player):
    await play(player, 0, 0, 1, 1, 1)
    await play(player, 0, 1, 1, 1)
    assert await standings(player) == [2, 2, 2, 2]


async def test_a_best_run_counts_ones_own_puzzles_at_par_and_a_rival_has_their_own_run(player, rival):
    for wasted in (0, 0, 1, 1, 1, 0):
        await player.win(rush.start, wasted=wasted)
    assert (await rival.do(rush.start)).detail == (1, 0, 0)
    assert [await player.do(rush.best_run, who.id) for who in (player, rival)] == [2, 0]


async def test_an_old_run_that_ends_today_is_not_on_todays_leaderboard(direct, player):
    await play(player, 0, 0, 0, 1, 1)
    direct.now += 40 * DAY
    await play(player, 1)
    assert await standings(player) == [None, None, None, 3]


async def spread_run(direct, player):
    """Two puzzles in January, then one each on 2, 9 and 10 February."""
    await play(player, 0, 0)
    for days_later in (28, 7, 1):
        direct.now += days_later * DAY
        await play(player, 0)


async def test_a_period_counts_only_what_was_cleared_in_it_also_in_a_server_joined_later(direct, player):
    await spread_run(direct, player)
    elsewhere = player.at(guild_id=SERVER + 100, channel_id=SERVER + 101)
    await elsewhere.do(rush.start)
    assert await standings(player) == await standings(elsewhere) == [1, 2, 3, 5]


async def test_the_upgrade_corrects_periods_that_were_credited_with_a_whole_run(direct, player, rival):
    await play(rival, 0)
    await spread_run(direct, player)
    right = direct.query("SELECT * FROM standing")
    with closing(sqlite3.connect(direct.path)) as sql:
        sql.execute("UPDATE standing SET value = 5 WHERE player_id = ?", (player.id,))
        unearned = "INSERT OR IGNORE INTO standing (player_id, leaderboard_id, value) SELECT ?, id, 1 FROM leaderboard"
        sql.execute(unearned, (rival.id,))
        sql.executescript(next(script for script in files.migrations() if "whole of any run" in script))
    assert direct.query("SELECT * FROM standing") == right


async def test_a_result_says_when_it_cost_a_life_and_why(sim, one):
    assert "life" not in await one.win("rush")
    await one.press("Next puzzle")
    await one.say(reading.solution(one.board.text)[0])
    await one.say("undo")
    assert "Life lost: 1 move over par.\n2 lives left." in await one.solve()
    await sim.restart()
    await one.press("Next puzzle")
    assert "Life lost: you gave up.\n1 life left." in await one.give_up()
    await one.press("Next puzzle")
    over = await one.solve(wasted=2)
    assert "Life lost: 2 moves over par." in over
    assert "Run over" in over
    assert "Cleared 0" in await one.press("New run")


async def test_a_move_reads_no_more_rows_late_in_a_run_than_early(direct, player):
    async def steps_to_win():
        steps = []
        await player.do(rush.start)
        await player.do(lambda ctx: ctx.sql.set_progress_handler(lambda: steps.append(1), 10))
        await player.solve()
        await player.do(lambda ctx: ctx.sql.set_progress_handler(None, 0))
        return len(steps)

    costs = [await steps_to_win() for _ in range(45)]
    assert min(costs[-5:]) < 1.2 * max(costs[15:20])
