"""What the operator is told when the bot cannot get or stay connected, and how soon it tries again."""

import asyncio
import shutil
import socket
import ssl
import subprocess
from configparser import ConfigParser
from pathlib import Path
from unittest.mock import Mock

import discord
import pytest

from bot.chat import application
from bot.operate import run
from bot.problem import Problem
from bot.settings import Settings
from tests.support.deployment import Deployment, InProcess
from tests.support.loopback import TOKEN


async def test_a_token_that_is_reset_while_the_bot_runs_is_named_with_its_remedy():
    async with Deployment() as deployment:
        await deployment.start()
        await deployment.socket.close(code=4004)
        assert await asyncio.wait_for(deployment.process.wait(), 30) == 1
        last_line = deployment.log.read_text().splitlines()[-1]
        assert "no longer accepts DISCORD_TOKEN" in last_line
        assert "Reset Token" in last_line


@pytest.fixture
async def server():
    async with InProcess() as running:
        running.redirect()
        yield running


@pytest.fixture
async def start(server, monkeypatch):
    """Starts `pourfect run` in this process, with short pauses. At the end, it must obey a request to stop."""
    stop, tasks = asyncio.Event(), []
    monkeypatch.setattr(run.signals, "stop_request", lambda: stop)
    monkeypatch.setattr(run, "_FIRST_PAUSE", 0.01)
    monkeypatch.setattr(run, "gc", Mock())
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    monkeypatch.setenv("POURFECT_DB", str(server.database))
    yield lambda: tasks.append(asyncio.create_task(run.run(Settings())))
    stop.set()
    await asyncio.wait_for(asyncio.gather(*tasks), 10)


@pytest.mark.parametrize("calls", [".", r"/applications/\d+/commands", "/gateway/bot"])
async def test_an_outage_at_any_stage_of_the_start_is_waited_out_and_costs_no_login(server, start, caplog, calls):
    server.unavailable = calls
    start()
    await server.until(lambda: caplog.text.count("Trying again") >= 2, "two tries")
    server.unavailable = None
    await server.until(lambda: server.outbox, "the bot to connect")
    assert (await server.player("one").slash("play")).embeds
    assert server.logins == 1


async def test_a_network_that_is_down_is_tried_ever_less_often(server, start, monkeypatch, caplog):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        server.port = deaf.getsockname()[1]
        server.redirect()
        monkeypatch.setattr(run, "_LONGEST_PAUSE", 0.04)
        start()
        await server.until(lambda: caplog.text.count("Trying again") >= 4, "four tries")
    assert [record.args[1] for record in caplog.records if record.name == "bot"][:4] == [0.01, 0.02, 0.04, 0.04]


async def test_a_ban_at_the_start_is_sat_out_without_another_call(server, start, caplog):
    server.banned_for = 3600
    start()
    await server.until(lambda: "Trying again in 3600 s" in caplog.text, "the warning")
    await asyncio.sleep(0.1)
    assert len(server.calls) == 1


async def test_a_bot_that_has_spent_most_of_the_days_logins_waits_before_the_next(server, start, caplog):
    server.logins = 900
    start()
    await server.until(lambda: "Only 100 of today's 1000 logins are left" in caplog.text, "the warning")
    await asyncio.sleep(0.1)
    assert server.logins == 900


@pytest.mark.parametrize("shards", [1, 4, 16])
@pytest.mark.parametrize("seconds_to_crash", [1, 11, 60])
def test_no_crash_loop_spends_all_of_a_days_logins(shards, seconds_to_crash):
    remaining, seconds_left = 1000, 86400
    while seconds_left > 0:
        assert remaining > shards
        limits = discord.SessionStartLimits(
            total=1000, remaining=remaining, reset_after=1000 * seconds_left, max_concurrency=1
        )
        seconds_left -= application.seconds_before_login(limits) + seconds_to_crash
        remaining -= shards


@pytest.fixture
def unknown_certificate(tmp_path):
    if not shutil.which("openssl"):
        pytest.skip("needs openssl")
    command = "openssl req -x509 -newkey ed25519 -nodes -subj /CN=127.0.0.1 -keyout key.pem -out certificate.pem"
    subprocess.run(command.split(), cwd=tmp_path, check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(tmp_path / "certificate.pem", tmp_path / "key.pem")
    return context


async def test_a_certificate_that_cannot_be_verified_is_named_with_its_remedy(unknown_certificate, monkeypatch):
    async with await asyncio.start_server(lambda *_: None, "127.0.0.1", 0, ssl=unknown_certificate) as server:
        port = server.sockets[0].getsockname()[1]
        monkeypatch.setattr(discord.http.Route, "BASE", f"https://127.0.0.1:{port}/api/v10")
        with pytest.raises(Problem, match=r"Cannot verify Discord's certificate.*ca-certificates.*SSL_CERT_FILE"):
            await application.inspect("token")


def test_the_service_restarts_after_a_steady_wait_that_keeps_under_discords_daily_logins():
    unit = ConfigParser()
    unit.read(Path(__file__).parents[2] / "deploy" / "pourfect.service")
    assert 86400 / 1000 < unit.getint("Service", "RestartSec") <= 120
    assert "RestartSteps" not in unit["Service"]
