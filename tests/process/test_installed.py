"""An install, used from another folder, is whole. CI lists its installs in POURFECT_INSTALLS."""

import asyncio
import os
import re
import subprocess
import sys
from pathlib import Path

import aiohttp
import pytest

from tests.support import deployment, reading


@pytest.fixture(params=os.environ.get("POURFECT_INSTALLS", sys.prefix).split(os.pathsep), ids=os.path.basename)
def programs(request):
    return Path(request.param, "bin")


def test_the_solver_runs(programs, tmp_path):
    command = programs / "pourfect", "solve", "2", "7", "5", "--format", "jugs"
    assert subprocess.check_output(command, cwd=tmp_path) == b"fill B\npour B A\nsuccess\n"


async def test_the_bot_issues_a_puzzle_and_draws_its_replay(programs, monkeypatch):
    monkeypatch.setattr(deployment, "PYTHON", programs / "python")
    async with deployment.Deployment() as running:
        one = running.player("one")
        await running.start()
        line = reading.solution(reading.text_of(await one.slash("play")))
        assert "Score 100" in reading.text_of(await one.slash("move", moves=", ".join(line)))
        assert (await one.slash("review")).attachments


async def test_the_demo_serves_its_page_and_all_that_it_links_to(programs, tmp_path):
    command = programs / "pourfect", "demo", "--no-browser", "--db", "demo.db"
    demo = await asyncio.create_subprocess_exec(*command, cwd=tmp_path, stdout=subprocess.PIPE)
    try:
        url = re.search(r"http://\S+", (await asyncio.wait_for(demo.stdout.readline(), 60)).decode())[0]
        async with aiohttp.ClientSession(url, raise_for_status=True) as client:
            links = re.findall(r'(?:src|href)="([\w./-]+)"', await (await client.get("/")).text())
            assert links
            assert all([await (await client.get(link)).read() for link in links])
    finally:
        demo.terminate()
    assert await demo.wait() == 0
