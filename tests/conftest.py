import gc
import logging
import os

import pytest

from bot.game.engine import runner
from bot.game.engine.worker import Worker
from puzzles import bank, likeness, notation
from tests.support.direct import Direct
from tests.support.simulator import Simulator

# The tests start dozens of processes. Each would otherwise compile every library afresh, and start idle maths threads.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers(config):
    """Chosen tests run in one process. The whole suite gets more processes than cores, since many tests wait."""
    if config.args_source is pytest.Config.ArgsSource.ARGS or config.option.keyword:
        return 0
    return min(2 * os.cpu_count(), 8)


@pytest.fixture
async def sim(tmp_path, caplog):
    """Fails the test if the bot logs an error that the test has not claimed with `caplog.clear()`."""
    async with Simulator(tmp_path / "games.db") as running:
        yield running
    assert not [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert not running.env.errors


@pytest.fixture
def one(sim):
    return sim.player("one")


@pytest.fixture
def two(sim):
    return sim.player("two")


@pytest.fixture
def manager(sim):
    return sim.player("manager", manage_guild=True)


@pytest.fixture
async def direct(tmp_path):
    async with Direct(tmp_path / "games.db") as running:
        yield running


@pytest.fixture
def player(direct):
    return direct.player("one")


@pytest.fixture
def rival(direct):
    return direct.player("two")


@pytest.fixture
def issue_only(monkeypatch):
    """Makes every tier of the bank hold just these puzzles, as easy ones."""

    def restrict(*texts):
        model, puzzles = bank.entries()[0], map(notation.read, texts)
        pool = [model._replace(shape=likeness.shape(puzzle), jugs=likeness.jug_set(puzzle)) for puzzle in puzzles]
        monkeypatch.setattr(bank, "of_tier", lambda tier, daily=False: pool)
        monkeypatch.setattr(bank, "gentle", lambda: pool)

    return restrict


def pytest_collection_finish():
    """What was imported lasts for the whole run, so the collector need not scan it again and again."""
    gc.freeze()
    gc.set_threshold(10_000)


@pytest.fixture(scope="session")
def shared_worker():
    yield (worker := Worker())
    worker.close()


@pytest.fixture(autouse=True)
def _start_one_worker_only(shared_worker, monkeypatch):
    """Every engine queues its own jobs, but they all run in one process, which is slow to start."""

    class Borrowing(Worker):
        _try = staticmethod(shared_worker._try)

    monkeypatch.setattr(runner, "Worker", Borrowing)
