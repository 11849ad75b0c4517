import asyncio
import os
import subprocess
import sys

import psutil
import pytest
from loky import BrokenProcessPool

from bot.game.engine.worker import Worker

BOT = """
import asyncio, os, time
from bot.game.engine.worker import Worker

async def main():
    worker = Worker()
    await worker.run(1, os.getpid)
    await worker.run(1, lambda: (print("busy", flush=True), time.sleep(100)))

asyncio.run(main())
"""


@pytest.fixture
def worker():
    yield (running := Worker())
    running.close()


async def test_players_take_turns_however_many_jobs_one_of_them_sends(worker):
    done = []

    async def ask(player):
        done.append(await worker.run(player, abs, player))

    await asyncio.gather(*map(ask, [1, 1, 1, 1, 2, 2, 3]))
    assert done == [1, 2, 3, 1, 2, 1, 1]


async def test_a_job_under_way_when_the_worker_dies_is_run_again(worker, tmp_path):
    def die_once():
        if not (tmp_path / "died").exists():
            (tmp_path / "died").touch()
            os._exit(1)
        return "done"

    assert await worker.run(1, die_once) == "done"


async def test_a_job_that_always_kills_the_worker_fails_alone(worker):
    jobs = worker.run(1, os._exit, 1), worker.run(2, abs, -2), worker.run(1, abs, -1)
    fatal, *others = await asyncio.gather(*jobs, return_exceptions=True)
    assert isinstance(fatal, BrokenProcessPool)
    assert others == [2, 1]


async def test_a_warmed_worker_has_its_modules_loaded(worker):
    await worker.warm_up("colorsys")
    assert await worker.run(1, lambda: "colorsys" in sys.modules)


def test_no_process_outlives_a_killed_bot():
    with subprocess.Popen([sys.executable, "-c", BOT], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as bot:
        assert bot.stdout.readline() == b"busy\n"
        children = psutil.Process(bot.pid).children(recursive=True)
        bot.kill()
        # They all inherited this pipe, so it ends when the last of them does.
        assert children
        assert bot.communicate(timeout=30)[0] == b""
