import asyncio
from random import Random

import pytest

from bot.store import players, standings
from bot.store.database import Database
from bot.store.standings import Ladder


@pytest.fixture
async def database(tmp_path):
    opened = Database(tmp_path / "games.db")
    await opened.open()
    yield opened
    await opened.close()


async def test_writes_that_share_a_commit_fail_alone(database):
    def add(player_id):
        def work(sql):
            players.remember(sql, player_id, "name")
            return 1 // (player_id - 2)

        return database.write(work)

    outcomes = await asyncio.gather(add(1), add(2), add(3), return_exceptions=True)
    assert [type(outcome) for outcome in outcomes] == [int, ZeroDivisionError, int]
    assert await database.read(lambda sql: sql.execute("SELECT id FROM player").fetchall()) == [(1,), (3,)]


async def test_every_commit_is_synced(database):
    modes = await database.write(
        lambda sql: sql.execute("SELECT * FROM pragma_journal_mode, pragma_synchronous").fetchall()
    )
    assert modes == [("wal", 2)]


async def test_pages_and_ranks_agree_with_sorting(database):
    rng, ladder, today = Random(4), Ladder("all", 0, "points", 0), 100
    rows = {player: (rng.randint(1, 12), rng.choice([today, today + 1, None])) for player in range(1, 90)}

    def fill(sql):
        for player, (value, expires) in rows.items():
            players.remember(sql, player, "name")
            standings.credit(sql, ladder, player, value, "sum", expires)
        standings.forget_expired(sql, today, 100)

    await database.write(fill)
    listed = sorted((-value, player) for player, (value, expires) in rows.items() if expires != today)
    expected = [(1 + sum(other < value for other, _ in listed), player, -value) for value, player in listed]
    for offset in range(len(listed) + 1):
        assert (
            await database.read(lambda sql, at=offset: standings.page(sql, ladder, at, 7))
            == expected[offset : offset + 7]
        )
    for place in expected:
        assert await database.read(lambda sql, who=place[1]: standings.place_of(sql, ladder, who)) == place
