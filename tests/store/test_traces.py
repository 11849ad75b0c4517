import asyncio
import sqlite3
import subprocess
import sys
from contextlib import closing, suppress
from pathlib import Path
from random import Random

import pytest

from bot.store import files, traces
from bot.store.database import Database

# Every way that the schema holds an id: as a row's key, in a row, in an index and in a table without row ids.
TABLES = """
    CREATE TABLE person (id INTEGER PRIMARY KEY, name TEXT);
    CREATE TABLE play (person_id INTEGER REFERENCES person ON DELETE CASCADE, note TEXT);
    CREATE INDEX play_by_person ON play (person_id, note);
    CREATE TABLE rank (person_id INTEGER REFERENCES person ON DELETE CASCADE, board INTEGER,
                       PRIMARY KEY (person_id, board)) WITHOUT ROWID;
"""
READ_FILES = "import pathlib, sys; sys.stdout.buffer.writelines(pathlib.Path(f).read_bytes() for f in sys.argv[1:])"


def name_of(person):
    return f"<{person:x}>".ljust(100)


def on_disk(path):
    """Read by another process, as closing a file here would drop SQLite's locks on it."""
    command = [sys.executable, "-IS", "-c", READ_FILES, *path.parent.glob(f"{path.name}*")]
    return subprocess.run(command, capture_output=True, check=True).stdout


def traced(path, *people):
    """Those whose name or id is in the files. SQLite writes an id as eight bytes, or as a key in nine."""
    data = on_disk(path)

    def forms(person):
        key = bytes([*(0x80 | person >> shift & 0x7F for shift in range(57, 7, -7)), person & 0xFF])
        return person.to_bytes(8), key, name_of(person).encode()

    return [person for person in people if any(form in data for form in forms(person))]


def erase(person, owing=True):
    def work(sql):
        sql.execute("DELETE FROM person WHERE id = ?", (person,))
        if owing:
            traces.note_erasure(sql)

    return work


@pytest.fixture
async def people(database):
    rng = Random(7)
    people = [rng.randrange(1 << 58, 1 << 61) for _ in range(300)]

    def fill(sql):
        for statement in TABLES.split(";"):
            sql.execute(statement)
        sql.executemany("INSERT INTO person VALUES (?, ?)", [(person, name_of(person)) for person in people])
        for board in range(2000):
            sql.execute("INSERT INTO play VALUES (?, ?)", (rng.choice(people), "x" * rng.randrange(40)))
            sql.execute("INSERT INTO rank VALUES (?, ?)", (rng.choice(people), board))

    await database.write(fill)
    return people


def owed(database):
    return database.read(traces.exist)


async def test_zeroing_rows_and_emptying_the_log_is_not_enough(database, people):
    await asyncio.gather(*(database.write(erase(person, owing=False)) for person in people[:100]))
    with closing(sqlite3.connect(database.path)) as sql:
        assert sql.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone() == (0, 0, 0)
    assert traced(database.path, *people[:100])


async def test_no_trace_of_anyone_erased_stays_and_nobody_else_is_lost(database, people):
    for count in range(10, 151, 10):
        for person in people[count - 10 : count]:
            await database.write(erase(person))
        await database.rebuild()
        assert traced(database.path, *people[count - 10 : count + 1]) == [people[count]]
    assert traced(database.path, *people) == people[150:]
    assert not await owed(database)
    files.check_integrity(database.path)


async def test_a_backup_under_way_only_delays_the_scrub(database, people):
    with closing(files.connect_read_only(database.path)) as backup:
        backup.executescript("BEGIN; SELECT * FROM person;")
        await database.write(erase(people[0]))
        assert not await database.rebuild()
        assert await database.is_writable()
        assert await owed(database)
    await database.rebuild()
    assert not traced(database.path, people[0])


async def test_a_scrub_that_was_owed_at_a_stop_is_done_before_the_next_start_ends(database, people):
    with closing(files.connect_read_only(database.path)) as backup:
        backup.executescript("BEGIN; SELECT * FROM person;")
        await asyncio.gather(*(database.write(erase(person)) for person in people[:100]))
        await database.close()
    assert traced(database.path, *people[:100])
    await (restarted := Database(database.path)).open()
    left = traced(database.path, *people[:100])
    await restarted.close()
    assert not left


async def test_a_failed_scrub_fails_no_request_and_is_tried_again(database, people, monkeypatch, caplog):
    usage = traces.shutil.disk_usage(database.path)
    readings = iter([usage._replace(free=0), usage])
    monkeypatch.setattr(traces.shutil, "disk_usage", lambda _: next(readings))
    await database.write(erase(people[0]))
    assert [await database.rebuild() for _ in range(3)] == [False, True, False]
    assert "free disk" in caplog.text
    assert not traced(database.path, people[0])


async def test_only_one_connection_can_write_or_checkpoint_while_others_rebuild_copy_and_check(tmp_path, monkeypatch):
    path, opened, connect = tmp_path / "games.db", [], sqlite3.connect
    files.migrate(path)
    monkeypatch.setattr(
        sqlite3, "connect", lambda name, **options: opened.append(str(name)) or connect(name, **options)
    )
    await (database := Database(path)).open()
    await database.write(traces.note_erasure)
    assert await database.rebuild()
    files.back_up(path, tmp_path / "copy.db")
    files.check_integrity(path)
    await database.close()
    assert len([uri for uri in opened if not uri.endswith("?mode=ro")]) == 1 < len(opened)


@pytest.mark.skipif(not Path("/proc/self/fd").exists(), reason="needs Linux's list of open files")
async def test_neither_a_rebuild_nor_a_long_read_puts_rows_in_a_file_outside_the_databases_folder(database, people):
    """SQLite unlinks a temporary file as it opens it, so only the process's open files show one."""

    def open_files():
        found = set()
        for descriptor in Path("/proc/self/fd").iterdir():
            with suppress(OSError):
                found.add(descriptor.readlink())
        return {file for file in found if file.is_absolute() and "proc" not in file.parts}

    def watch():
        opened.update(open_files())

    def fill(sql):
        sql.executemany("INSERT INTO play VALUES (?, ?)", [(people[0], f"{n}".ljust(900)) for n in range(6000)])
        traces.note_erasure(sql)
        sql.set_progress_handler(watch, 5000)

    def sort(sql):
        sql.set_progress_handler(watch, 5000)
        sql.execute("SELECT * FROM play ORDER BY random()").fetchall()

    before, opened = open_files(), set()
    await database.write(fill)
    await database.read(sort)
    assert await database.rebuild()
    assert {file.parent for file in opened - before} == {database.path.resolve().parent}
    assert not traces.working_copy(database.path).exists()


async def test_the_copy_that_a_killed_rebuild_left_goes_at_the_next_start(database):
    await database.close()
    traces.working_copy(database.path).write_text("half a copy")
    await database.open()
    assert not traces.working_copy(database.path).exists()


async def test_a_rebuild_gives_way_to_another_program_that_locks_the_database(database, people, monkeypatch):
    connect = files.connect_read_only
    with closing(sqlite3.connect(database.path, check_same_thread=False)) as other:

        def lock_then_connect(path):
            other.execute("BEGIN IMMEDIATE")
            return connect(path)

        await database.write(erase(people[0]))
        with monkeypatch.context() as patch:
            patch.setattr(files, "connect_read_only", lock_then_connect)
            assert not await database.rebuild()
    assert await database.rebuild()
