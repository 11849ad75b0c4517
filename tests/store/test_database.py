import asyncio
import sqlite3
import threading
from contextlib import closing

import pytest

from bot.store import players
from bot.store.database import StorageFailure


async def test_writes_that_share_a_commit_fail_alone(database):
    def add(player_id):
        def work(sql):
            players.remember(sql, player_id, "name")
            return 1 // (player_id - 2)

        return database.write(work)

    outcomes = await asyncio.gather(add(1), add(2), add(3), return_exceptions=True)
    assert [type(outcome) for outcome in outcomes] == [int, ZeroDivisionError, int]
    assert await database.read(lambda sql: sql.execute("SELECT id FROM player").fetchall()) == [(1,), (3,)]


def run(*statements):
    return lambda sql: [sql.execute(statement).fetchall() for statement in statements][-1]


def add(player_id):
    return f"INSERT INTO player (id, name) VALUES ({player_id}, 'name')"


@pytest.mark.parametrize(
    ("faulty", "error"),
    [
        (run(add(2), "SELECT nothing FROM nowhere"), sqlite3.OperationalError),
        (run(add(2), "SELECT abs(-9223372036854775807 - 1)"), sqlite3.OperationalError),
        (run(add(2), add(2)), sqlite3.IntegrityError),
        (run(add(2), add(2).replace("INSERT", "INSERT OR ROLLBACK")), sqlite3.IntegrityError),
        (
            run("PRAGMA defer_foreign_keys = ON", "INSERT INTO member VALUES (9, 9, 'name', 0, NULL)"),
            sqlite3.IntegrityError,
        ),
        (lambda sql: next(iter(())), RuntimeError),
    ],
)
async def test_faulty_sql_fails_only_its_own_request(database, faulty, error):
    outcomes = await asyncio.gather(*map(database.write, [run(add(1)), faulty, run(add(3))]), return_exceptions=True)
    assert [type(outcome) for outcome in outcomes] == [list, error, list]
    assert await database.read(run("SELECT id FROM player")) == [(1,), (3,)]


async def test_a_full_disk_fails_the_whole_commit_and_saves_nothing(database):
    await database.write(run("PRAGMA max_page_count = 1"))
    large = run("INSERT INTO player (id, name) VALUES (2, hex(zeroblob(1000000)))")
    outcomes = await asyncio.gather(*map(database.write, [run(add(1)), large]), return_exceptions=True)
    assert [type(outcome) for outcome in outcomes] == [StorageFailure] * 2
    assert await database.read(run("SELECT id FROM player")) == []


async def test_a_work_runs_whole_on_its_connections_thread_and_leaves_no_lock(database):
    def work(sql):
        sql.execute(add(1))
        return threading.current_thread(), sql.in_transaction

    thread, in_transaction = await database.write(work)
    assert thread is not threading.current_thread()
    assert in_transaction
    assert await database.read(run("SELECT id FROM player")) == [(1,)]
    with closing(sqlite3.connect(database.path, timeout=0)) as other:
        assert other.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone() == (0, 0, 0)


async def test_the_log_is_folded_into_the_database_as_it_grows(database):
    for player_id in range(40):
        await database.write(run(f"INSERT INTO player (id, name) VALUES ({player_id}, hex(zeroblob(200000)))"))
    assert database.path.with_name("games.db-wal").stat().st_size < 6_000_000


async def test_every_commit_is_synced(database):
    modes = await database.write(
        lambda sql: sql.execute("SELECT * FROM pragma_journal_mode, pragma_synchronous").fetchall()
    )
    assert modes == [("wal", 2)]
