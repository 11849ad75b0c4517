import json
import sqlite3
from contextlib import closing

import pytest

from bot.features.privacy import rules
from bot.features.privacy import rules as privacy
from bot.features.ranked import rules as ranked
from bot.game.loop import practice
from bot.game.setup import set_hidden
from tests.support.deployment import Deployment
from tests.support.simulator import DAY


async def test_deleting_leaves_no_row_naming_the_player_and_others_games_whole(sim, manager, two):
    one = sim.player("Distinctive")
    await one.win()
    await one.win("daily")
    await one.in_dm().win("campaign")
    await one.slash("coop", puzzle="3 5 4")
    await one.say("fill B, pour B A")
    status = await one.press("Start", on=await two.press("Join", on=await one.slash("race")))
    await one.press("Open my board", on=status)
    await one.slash("rush")
    await manager.slash("setup hide", player=one.actor)
    exported = json.loads((await one.slash("privacy export")).file)
    assert exported["player"][0]["id"] == str(one.id)
    assert len(exported["games"]) == 6
    assert len(exported["coop_steps"]) == 2
    assert str(two.id) not in json.dumps(exported)

    assert "Nothing was deleted" in await one.press("Keep my data", on=await one.slash("privacy delete"))
    await one.press("Delete everything", on=await one.slash("privacy delete"))
    for (table,) in sim.query("SELECT name FROM sqlite_schema WHERE type = 'table'"):
        rows = repr(sim.query(f"SELECT * FROM {table}"))
        assert not any(str(trace) in rows for trace in (one.id, one.in_dm().channel.id, "Distinctive")), table
    assert sim.query("PRAGMA foreign_key_check") == []
    assert not any("Distinctive" in seen for seen in sim.messages() if "🏁" in seen)

    await two.slash("board")
    assert "two ×4 · Anonymous ×2" in await two.solve()
    await two.press("Open my board", on=status)
    await two.solve()
    assert any("🥇 two" in seen for seen in two.seen)
    assert "had today's daily" in await one.slash("daily")
    await sim.wait(DAY)
    assert not any(b"Distinctive" in file.read_bytes() for file in sim.path.parent.iterdir())
    assert (await one.slash("daily")).moves == 0
    await sim.wait(DAY)
    assert sim.query("SELECT * FROM marker") == []


@pytest.mark.parametrize("shown_again_meanwhile", [False, True])
async def test_a_hide_outlasts_deletion_without_keeping_the_players_id(direct, player, rival, shown_again_meanwhile):
    player = player.at(player_id=123456789012)
    await player.win(ranked.start, "easy")
    await rival.do(set_hidden, player.id, True)
    await player.do(privacy.erase)
    assert direct.query("SELECT * FROM hidden") == []
    assert str(player.id) not in repr(direct.query("SELECT * FROM marker"))
    await rival.win(ranked.start, "easy")
    if shown_again_meanwhile:
        await rival.do(set_hidden, player.id, False)
    await player.win(ranked.start, "easy")
    assert await player.standing("points") == (10 if shown_again_meanwhile else None)
    assert await player.standing("points", worldwide=True) == await rival.standing("points") == 10
    assert direct.query("SELECT * FROM marker") == []


async def delete_data(player):
    await player.press("Delete everything", on=await player.slash("privacy delete"))


async def test_deleting_nothing_owes_no_rebuild(sim, one):
    await delete_data(one)
    assert not sim.query("SELECT * FROM owed_scrub")


async def test_rows_go_at_once_and_the_file_is_rebuilt_once_a_day(sim, one):
    await sim.restart()
    for _ in range(2):
        await one.win()
        await delete_data(one)
        await sim.wait(3600)
        assert not sim.query("SELECT * FROM game")
        assert sim.query("SELECT * FROM owed_scrub")
        await sim.wait(23 * 3600)
        assert not sim.query("SELECT * FROM owed_scrub")


async def test_a_long_history_is_erased_a_little_at_a_time_and_nobody_elses_is_touched(direct, player, rival):
    for each in [rival, *[player] * 120]:
        await each.do(practice.start, "3,5 to 4")
    left = []
    while await player.do(rules.erase_some):
        left += direct.query("SELECT count(*) FROM game")
    await player.do(rules.erase)
    assert left == [(71,), (52,)]
    assert direct.query("SELECT player_id FROM game") == [(rival.id,)]


# Gives the first game's player 300 more, and keeps the erasure busy for hours when it reaches the middle of them.
HISTORY_THAT_STALLS = """
    WITH RECURSIVE counted (number) AS (SELECT 1 UNION ALL SELECT number + 1 FROM counted WHERE number < 300)
    INSERT INTO game (mode, shared, player_id, guild_id, channel_id, puzzle, shape, jugs, par, picked, started_at,
                      finished_at, outcome, hints, score, points, finish_number)
    SELECT mode, shared, player_id, guild_id, channel_id, puzzle, shape, jugs, par, picked, started_at,
           started_at, 'gave up', 0, 0, 0, number FROM game, counted WHERE id = 1;
    CREATE TRIGGER stall BEFORE DELETE ON game WHEN old.finish_number = 150 BEGIN
        SELECT count(*) FROM game AS a, game AS b, game AS c, game AS d, game AS e, game AS f;
    END;
"""


async def test_an_erasure_cut_short_by_a_kill_is_finished_after_the_restart():
    async with Deployment() as deployment:

        def run(script):
            with closing(sqlite3.connect(deployment.database)) as sql:
                sql.executescript(script)

        def games_of(player):
            return len(deployment.query("SELECT id FROM game WHERE player_id = ?", player.member.id))

        leaver, stayer = deployment.player("leaver"), deployment.player("stayer")
        await deployment.start()
        for player in (leaver, stayer):
            await player.slash("play", puzzle="3 5 4")
        run(HISTORY_THAT_STALLS)
        await leaver.press(await leaver.slash("privacy delete"), "Delete everything")
        await deployment.until(lambda: games_of(leaver) < 301, "the erasure to begin")
        await deployment.kill()
        assert games_of(leaver) > 150
        run("DROP TRIGGER stall")

        await deployment.start()
        await deployment.until(lambda: not games_of(leaver), "the erasure to end")
        assert deployment.query("SELECT id FROM player") == [(stayer.member.id,)]
        assert deployment.query("SELECT * FROM owed_erasure") == []
        assert games_of(stayer) == 1


async def test_an_erasure_that_has_ended_is_not_done_again_to_a_player_who_came_back(direct, player):
    await player.do(practice.start, "3,5 to 4")
    await player.do(rules.begin_erasure)
    assert await player.do(rules.unfinished_erasures) == [player.id]
    await player.do(rules.erase)
    await player.do(practice.start, "3,5 to 4")
    await player.do(rules.erase_if_unfinished)
    assert direct.query("SELECT player_id FROM game") == [(player.id,)]
