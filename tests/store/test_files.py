import hashlib
import os
import re
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from click.testing import CliRunner

from bot import cli
from bot.problem import Problem
from bot.store import files
from tests.support.simulator import Simulator

# Add a line when a migration is released, and never change one.
RELEASED = [
    "f060435e9e312d73",
    "66551d8fccac4b5f",
    "ad837c2c7a1aedf1",
    "3046f3da02be1dc9",
    "d3b390ebb1f1108f",
    "cdb341f288150a94",
    "f1a81d7f811eeac8",
    "74244d07e9eb6c88",
    "c4b51d7f7e49368c",
    "8a84fee6df2dec64",
    "25851d483dddf4e1",
    "cb0d20eff72b99a1",
    "b73b2cf4db8a96bc",
    "2508f751c585f9f8",
    "5b9528ce0208b696",
    "37249f5a7ebb9f52",
    "a167e6284e7e8527",
    "b229dd549a19abaf",
    "d4b2134ccced19cc",
    "3ad07b312e1908b1",
    "94396b10fd1f99d9",
    "e0daf3115792d841",
    "8fa78c9434c59d2d",
    "e486773c98e19195",
    "56d0106be47fcfdd",
]


def run(path, script):
    with closing(sqlite3.connect(path)) as sql:
        sql.executescript(script)


def killed_in(path, script):
    """Leaves the side files as a SIGKILL does."""
    program = "import os, sqlite3, sys; sql = sqlite3.connect(sys.argv[1]); sql.executescript(sys.argv[2]); os._exit(0)"
    subprocess.run([sys.executable, "-c", program, path, script], check=True)


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def notes(path):
    with closing(files.connect_read_only(path)) as sql:
        return sql.execute("SELECT count(*), sum(number) FROM note").fetchone()


HALF_A_TRANSACTION = "PRAGMA cache_size = 1; BEGIN; UPDATE note SET number = 0, words = randomblob(300);"
A_COMMIT_IN_THE_LOG = "PRAGMA journal_mode = WAL; UPDATE note SET number = 0;"


@pytest.fixture
def filled(tmp_path):
    files.migrate(path := tmp_path / "games.db")
    run(
        path,
        """PRAGMA secure_delete = ON; -- or damage could land on a stale copy of a row
           CREATE TABLE note (number, words); CREATE INDEX note_by_words ON note (words);
           WITH RECURSIVE n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n LIMIT 500)
           INSERT INTO note SELECT 1, printf('word %0200d', i) FROM n;""",
    )
    return path


def test_released_migrations_are_never_edited():
    released = files.migrations()[: len(RELEASED)]
    assert [hashlib.sha256(script.encode()).hexdigest()[:16] for script in released] == RELEASED


@pytest.mark.parametrize("version", [1, 2, 3])
async def test_an_older_database_is_backed_up_and_opens_with_its_game(tmp_path, monkeypatch, version):
    path, scripts = tmp_path / "games.db", files.migrations()
    with monkeypatch.context() as patch:
        patch.setattr(files, "migrations", lambda: scripts[:version])
        files.migrate(path)
    async with Simulator(tmp_path / "rehearsal.db") as rehearsal:  # simcord gives the same ids each time
        player, channel = rehearsal.player().id, rehearsal.channel.id
    run(
        path,
        f"""INSERT INTO player (id, name) VALUES ({player}, 'player');
            INSERT INTO game (mode, player_id, guild_id, channel_id, puzzle, shape, jugs, par, started_at)
            VALUES ('practice', {player}, 0, {channel}, '3,5 to 4', '3,5 to 4', '3,5', 6, 0);
            INSERT INTO seat VALUES ({player}, 1, 1);
            INSERT INTO step VALUES (1, 0, 'fill B', 0, NULL);""",
    )
    async with Simulator(path) as sim:
        assert (await sim.player().say("pour B A")).levels == (3, 2)
    (backup,) = tmp_path.glob("*.bak")
    assert (files.version_of(backup), files.version_of(path)) == (version, len(scripts))


def test_an_upgrade_keeps_a_players_rated_games_in_order_whatever_the_clock_said(tmp_path, monkeypatch):
    path, scripts = tmp_path / "games.db", files.migrations()
    with monkeypatch.context() as patch:
        patch.setattr(files, "migrations", lambda: scripts[:3])
        files.migrate(path)
    run(
        path,
        """INSERT INTO player (id, name) VALUES (1, 'player');
           INSERT INTO game (mode, finished_at, player_id, guild_id, channel_id, puzzle, shape, jugs, par, started_at,
                             outcome)
           SELECT *, 1, 0, 0, '', '', '', 1, 0, 'solved' FROM (VALUES
               ('practice', 70), ('practice', 60), ('ranked', 30), ('ranked', 20), ('ranked', 999), ('ranked', 50)
           );""",
    )
    files.migrate(path)
    with closing(files.connect_read_only(path)) as sql:
        assert [game for (game,) in sql.execute("SELECT id FROM game ORDER BY finish_number")] == [3, 4, 5, 6, 2, 1]


def test_a_failed_migration_leaves_the_database_as_it_was(tmp_path, monkeypatch):
    path, scripts = tmp_path / "games.db", files.migrations()
    files.migrate(path)
    before = path.read_bytes()
    monkeypatch.setattr(files, "migrations", lambda: [*scripts, "CREATE TABLE fine (x);", "DROP TABLE game; NONSENSE;"])
    with pytest.raises(Problem, match="NONSENSE"):
        files.migrate(path)
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("PRAGMA user_version = 99", "newer Pourfect"),
        ("PRAGMA application_id = 7", "not a Pourfect"),
        (None, "not a database"),
    ],
)
async def test_a_newer_or_foreign_file_is_refused_untouched(tmp_path, script, cause):
    path = tmp_path / "games.db"
    files.migrate(path)
    run(path, script) if script else path.write_text("shopping list\n" * 100)
    before = path.read_bytes()
    with pytest.raises(Problem, match=cause):
        await Simulator(path).__aenter__()
    assert path.read_bytes() == before


def test_restore_replaces_a_damaged_database_and_keeps_it(tmp_path):
    path, copy = tmp_path / "games.db", tmp_path / "copy.db"
    files.migrate(path)
    files.back_up(path, copy)
    path.write_text("damaged")
    (kept,) = files.restore(copy, path)
    assert kept.read_text() == "damaged"
    assert files.version_of(path) == len(files.migrations())
    with pytest.raises(Problem):
        files.restore(kept, path)
    assert copy.stat().st_mode & 0o077 == path.stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("use", [files.migrate, files.version_of, lambda path: files.back_up(path, Path(f"{path}2"))])
def test_half_a_transaction_left_by_a_kill_is_rolled_back(filled, use):
    killed_in(filled, HALF_A_TRANSACTION)
    assert Path(f"{filled}-journal").exists()
    use(filled)
    assert notes(filled) == (500, 500)


@pytest.mark.parametrize("script", [HALF_A_TRANSACTION, A_COMMIT_IN_THE_LOG])
def test_restore_sets_aside_every_side_file_with_its_database(filled, script):
    files.back_up(filled, copy := filled.with_name("copy.db"))
    run(filled, "DELETE FROM note WHERE rowid % 2")
    killed_in(filled, script)
    kept = files.restore(copy, filled)
    assert not list(filled.parent.glob("games.db-*"))
    assert notes(filled) == (500, 500)
    files.restore(kept[0], filled)
    assert notes(filled) == (250, 250 * (script == HALF_A_TRANSACTION))


@pytest.mark.parametrize("size", [None, 0, 1, 100])
def test_a_lost_database_beside_its_log_is_refused_untouched(filled, size):
    killed_in(filled, A_COMMIT_IN_THE_LOG)
    filled.unlink() if size is None else os.truncate(filled, size)
    before = contents(filled.parent)
    for use in (files.migrate, files.version_of):
        with pytest.raises(Problem, match=r"(missing|cut short), but its log games\.db-wal"):
            use(filled)
    assert contents(filled.parent) == before


def test_an_empty_file_alone_is_a_new_database_but_a_stray_byte_is_not(tmp_path):
    (path := tmp_path / "games.db").write_text("\n")
    with pytest.raises(Problem, match="cut short"):
        files.migrate(path)
    path.write_text("")
    files.migrate(path)
    assert files.version_of(path) == len(files.migrations())


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data[:-20000],
        lambda data: data[:-20480] + b"\xff" * 20480,
        lambda data: data.replace(b"word 0", b"ward 0", 1),  # SQLite copies this one without complaint
    ],
)
def test_a_damaged_database_is_named_and_never_copied(filled, damage):
    filled.write_bytes(damage(filled.read_bytes()))
    copy = filled.with_name("copy.db")
    for use in (files.back_up, files.restore):
        with pytest.raises(Problem, match=r"games\.db") as problem:
            use(filled, copy)
        assert "copy.db" not in str(problem.value)
        assert not copy.exists()


def run_backup(database, destination):
    return CliRunner().invoke(cli.app, ["backup", destination], env={"POURFECT_DB": str(database)})


@pytest.mark.parametrize("destination", ["nowhere", "nowhere/", "nowhere/.", "nowhere/copy.db"])
def test_a_backup_to_a_missing_folder_names_the_folder_and_writes_nothing(filled, destination):
    result = run_backup(filled, f"{filled.parent}/{destination}")
    assert result.exit_code == 1
    assert f"There is no folder {filled.parent / 'nowhere'}." in result.output
    assert not (filled.parent / "nowhere").exists()


@pytest.mark.parametrize("name", ["backups", "db-backups", ".backups", "备份"])
def test_a_backup_to_a_bare_name_is_refused_with_how_to_name_a_file(filled, name):
    destination = filled.with_name(name)
    result = run_backup(filled, str(destination))
    assert result.exit_code == 1
    assert f"There is no folder {destination}." in result.output
    assert f"{destination}.db" in result.output
    assert not destination.exists()


@pytest.mark.parametrize("name", ["copy.db", "games.bak", "pourfect-2027-01-15", "1799985600"])
def test_a_backup_to_a_name_with_an_extension_or_a_number_writes_that_file_once(filled, name):
    copy = filled.with_name(name)
    assert run_backup(filled, str(copy)).exit_code == 0
    assert files.version_of(copy) == files.version_of(filled)
    assert "already exists" in run_backup(filled, str(copy)).output


def test_a_file_that_has_a_folders_name_is_not_overwritten(filled):
    in_the_way = filled.with_name("backups")
    in_the_way.write_text("an earlier backup")
    assert run_backup(filled, str(in_the_way)).exit_code == 1
    assert in_the_way.read_text() == "an earlier backup"


def test_each_backup_to_a_folder_is_a_new_dated_file(filled):
    folder = filled.with_name("backups")
    folder.mkdir()
    for destination in (f"{folder}", f"{folder}/", f"{folder}"):
        assert run_backup(filled, destination).exit_code == 0
    copies = list(folder.iterdir())
    assert len(copies) == 3
    for copy in copies:
        assert re.fullmatch(r"games-\d{4}-\d\d-\d\d-\d{6}(_\d)?\.db", copy.name)
        assert files.version_of(copy) == files.version_of(filled)


def test_restore_keeps_the_link_and_the_mode(filled):
    files.back_up(filled, copy := filled.with_name("copy.db"))
    killed_in(filled, A_COMMIT_IN_THE_LOG)
    filled.chmod(0o640)
    (link := filled.with_name("link.db")).symlink_to(filled.name)
    files.restore(copy, link)
    assert link.is_symlink()
    assert filled.stat().st_mode & 0o777 == 0o640
    assert notes(link) == (500, 500)


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can give files away")
@pytest.mark.parametrize("lost", [False, True])
def test_a_restore_by_root_leaves_the_files_to_the_bots_user(filled, lost):
    files.back_up(filled, copy := filled.with_name("copy.db"))
    os.chown(filled.parent if lost else filled, 4321, 8765)
    if lost:
        filled.unlink()
    files.restore(copy, filled)
    assert {(file.stat().st_uid, file.stat().st_gid) for file in filled.parent.glob("games.db*")} == {(4321, 8765)}


def test_an_interrupted_restore_is_not_taken_for_a_new_install(filled, monkeypatch):
    files.back_up(filled, copy := filled.with_name("copy.db"))
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(Path, "rename", lambda *_: sys.exit())
        files.restore(copy, filled)
    with pytest.raises(Problem, match="interrupted"):
        files.migrate(filled)
    files.restore(copy, filled)
    assert notes(filled) == (500, 500)


def test_an_upgrade_that_keeps_failing_leaves_one_copy_and_says_when_that_goes(tmp_path, monkeypatch, caplog):
    files.migrate(path := tmp_path / "games.db")
    known = files.migrations()
    monkeypatch.setattr(files, "migrations", lambda: [*known, "SELECT no_such_column;"])
    for _ in range(3):
        with pytest.raises(Problem):
            files.migrate(path)
    assert len(list(tmp_path.glob("*.bak"))) == 1
    assert "removed after 30 days" in caplog.text


async def test_the_bots_own_copies_go_after_thirty_days_and_an_operators_stay(sim):
    names = ["games.db.format-3.1.bak", "games.db.replaced.2.bak-wal", "games.db.mine.bak"]
    for name in names:
        (copy := sim.path.with_name(name)).touch()
        os.utime(copy, (sim.now(), sim.now()))
    for days, left in [(29, names), (2, names[2:])]:
        await sim.wait(days * 86400)
        assert {file.name for file in sim.path.parent.glob("*.bak*")} == set(left)
