import asyncio
import re
import signal
import socket

import aiohttp
import pytest

from tests.support import audit, reading
from tests.support.deployment import Deployment
from tests.support.loopback import TOKEN


@pytest.fixture
async def deployment():
    async with Deployment() as running:
        yield running


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
async def test_run_prints_the_invite_logs_no_secrets_and_stops_cleanly(deployment, stop):
    one = deployment.player("one")
    deployment.environment["POURFECT_LOG_LEVEL"] = "debug"
    await deployment.start()
    await one.say("my private gossip")
    await one.say("!play 3 5 4")
    await one.say("fill the big bucket")
    await one.board(1)
    await one.slash("giveup")
    await one.slash("review")
    deployment.process.send_signal(stop)
    assert await deployment.process.wait() == 0
    log = deployment.log.read_text()
    assert "permissions=274878024704" in log
    assert "move by typed" in log
    assert not re.search(f"{TOKEN}|gossip|bucket|Traceback|ERROR|WARNING|Warning", log)


@pytest.mark.parametrize(("token", "cause"), [("", "not set"), ("wrong", "rejected"), ("pasted\nbadly", "characters")])
async def test_a_missing_or_wrong_token_gets_plain_advice(deployment, token, cause):
    status, output = await deployment.run("run", DISCORD_TOKEN=token)
    assert status == 1
    assert cause in output
    assert "Reset Token" in output
    assert "Traceback" not in output
    assert not deployment.database.exists()


async def test_settings_are_read_from_a_dotenv_file_saved_on_windows(deployment):
    (deployment.folder / ".env").write_bytes(f'\ufeffDISCORD_TOKEN="{TOKEN}"\r\nPOURFECT_DB=elsewhere.db\r\n'.encode())
    status, output = await deployment.run("doctor", DISCORD_TOKEN="", POURFECT_DB="")
    assert status == 0
    assert "elsewhere.db" in output


async def test_without_the_intent_it_starts_says_so_and_answers_mentions():
    async with Deployment(message_content=False) as deployment:
        one = deployment.player("one")
        await deployment.start()
        await one.say(f"<@{deployment.backend.bot_user.id}> play 3 5 4")
        await one.board(0)
        assert "Message Content intent is off" in deployment.log.read_text()


@pytest.mark.parametrize("allowed", [True, False])
async def test_commands_are_offered_to_user_installs_only_if_the_application_allows(allowed):
    async with Deployment(user_install=allowed) as deployment:
        await deployment.start()
        (commands,) = [call.body for call in deployment.calls if call.method == "PUT"]
        offered = {command["name"]: command["integration_types"] for command in commands}
        assert (offered["play"], offered["setup"]) == ([0, 1] if allowed else [0], [0])


async def test_an_entry_point_command_is_left_as_it_is(deployment):
    launch = {"id": "7", "application_id": "8", "type": 4, "name": "launch", "description": "", "handler": 1}
    launch["name_localizations"] = {"fr": "lancer"}
    deployment.restrictions.entry_point = dict(launch)
    one = deployment.player("one")
    await deployment.start()
    assert "Moves 0" in reading.text_of(await one.slash("play"))
    assert deployment.restrictions.entry_point == launch


async def test_a_second_run_is_refused_while_doctor_and_backup_work_and_the_backup_restores(deployment):
    one = deployment.player("one")
    await deployment.start()
    board = await one.slash("play", difficulty="easy")
    line = reading.solution(reading.text_of(board))
    await one.slash("move", moves=line[0])
    status, output = await deployment.run("run")
    assert status == 1
    assert "already using" in output
    link = f"https://discord.com/channels/{deployment.guild.id}/{one.channel.id}"
    status, output = await deployment.run("doctor", "--channel", link)
    assert status == 0
    assert "All commands are registered" in output
    assert "is sound" in output
    assert "Deleted the board" in output

    async def keep_playing():
        for _ in range(10):
            await one.slash("board")
            await asyncio.sleep(0.03)

    (status, _), _ = await asyncio.gather(deployment.run("backup", "copy.db"), keep_playing())
    assert status == 0
    assert "already exists" in (await deployment.run("backup", "copy.db"))[1]
    await one.slash("move", moves=line[1])
    assert "already using" in (await deployment.run("restore", "copy.db"))[1]
    await deployment.kill()
    assert (await deployment.run("restore", "copy.db"))[0] == 0
    await deployment.start()
    assert "Score 100" in reading.text_of(await one.slash("move", moves=", ".join(line[1:])))
    assert audit.check(deployment.query) == 1


async def test_metrics_and_health_are_served_on_loopback_when_asked(deployment):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    one = deployment.player("one")
    deployment.environment["POURFECT_METRICS_PORT"] = str(port)
    await deployment.start()
    await one.slash("help")
    await deployment.until(lambda: "Ready" in deployment.log.read_text(), "readiness")
    async with aiohttp.ClientSession(f"http://127.0.0.1:{port}") as client:
        assert (await client.get("/healthz")).status == 200
        metrics = await (await client.get("/metrics")).text()
    assert 'pourfect_request_seconds_count{action="how_to_play",door="slash",outcome="ok"} 1' in metrics
