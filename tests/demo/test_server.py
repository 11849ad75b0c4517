"""The demo through its WebSocket, with no browser."""

import asyncio
import re
import socket
import sqlite3
from contextlib import asynccontextmanager, closing
from random import Random

import aiohttp
import pytest

from bot import demo
from bot.demo import offline
from bot.features.installed import FEATURES
from bot.game.engine.runner import Engine
from bot.operate import doctor, run
from bot.problem import Problem
from bot.settings import Settings
from tests.support import reading
from tests.support.demo import demo_process

DAY = 86400
FIRST_PLAYER = 1456074443980800002  # as in every release's demo


class Page:
    def __init__(self, connection):
        self.connection, self.messages, self.screen = connection, {}, None

    @property
    def texts(self):
        def words(message):
            parts = [message["html"], *(embed[part] for embed in message["embeds"] for part in ("title", "html"))]
            return re.sub("<.*?>", "", "\n".join(parts)).replace("\xa0", " ")

        return [words(self.messages[key]) for key in self.screen["order"]]

    async def until(self, done):
        async with asyncio.timeout(20):
            while not (self.screen and done()):
                self.screen = (await self.connection.receive_json())["screen"]
                self.messages |= {message["id"]: message for message in self.screen["changed"]}

    async def sees(self, words):
        await self.until(lambda: any(words in text for text in self.texts))
        return next(text for text in reversed(self.texts) if words in text)

    async def say(self, text, answer):
        await self.connection.send_json({"type": text})
        return await self.sees(answer)

    async def look(self, **change):
        view = {key: self.screen[key] if self.screen else "0" for key in ("player", "channel")}
        await self.connection.send_json(view | {"locales": {}} | change)
        await self.until(lambda: all(self.screen[key] == change[key] for key in change.keys() & view.keys()))

    async def next_day(self):
        tomorrow = self.screen["day"] + 1
        await self.connection.send_json({"endDay": self.screen["day"]})
        await self.until(lambda: self.screen["day"] == tomorrow)


@asynccontextmanager
async def opened(path):
    async with demo.running(path) as url, aiohttp.ClientSession() as client, client.ws_connect(f"{url}chat") as chat:
        page = Page(chat)
        await page.look()
        yield page


@pytest.fixture
def path(tmp_path):
    return tmp_path / "demo.db"


def execute(path, script):
    with closing(sqlite3.connect(path)) as sql:
        sql.executescript(script)


async def test_the_demo_serves_its_page_on_loopback_and_stops_cleanly(path):
    async with demo_process(path) as url, aiohttp.ClientSession() as client:
        assert url.startswith("http://127.0.0.1:")
        assert "<title>Pourfect</title>" in await (await client.get(url)).text()


async def test_other_origins_and_host_names_are_refused(path):
    async with demo.running(path) as url, aiohttp.ClientSession() as client:
        port = re.search(r":(\d+)", url)[1]
        for headers in (
            {"Host": f"elsewhere.example:{port}"},
            {"Host": f"localhost.example:{port}", "Origin": f"http://localhost.example:{port}"},
            {"Origin": "http://elsewhere.example"},
            {"Origin": "http://127.0.0.1:1"},
            {"Origin": "null"},
        ):
            assert (await client.get(url, headers=headers)).status == 403
            with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
                await client.ws_connect(f"{url}chat", headers=headers)
        own = {"Host": f"localhost:{port}", "Origin": f"http://localhost:{port}"}
        assert (await client.get(url, headers=own)).status == 200


async def test_a_busy_port_is_named_and_nothing_is_made(path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(Problem, match=f"port {port}: address already in use"):
            await demo.running(path, port).__aenter__()
    assert not path.exists()


async def test_the_next_day_brings_the_recap_and_is_kept_across_a_restart(path):
    async with opened(path) as page:
        began = page.screen["now"]
        board = await page.say("/daily", "Moves 0")
        await page.say(f"/move {', '.join(reading.solution(board))}", "Streak 1")
        today = set(page.messages)
        await page.next_day()
        await page.until(lambda: "Player 1" in page.texts[-1] and page.screen["order"][-1] not in today)
    async with opened(path) as page:
        assert DAY < page.screen["now"] - began < 2 * DAY
        assert not any(message["private"] for message in page.messages.values())


@pytest.mark.parametrize(
    "script",
    [
        "",
        "INSERT INTO player (id, name) VALUES (80351110224678912, 'real')",
        "INSERT INTO player (id, name) VALUES (80351110224678912, 'real'); CREATE TABLE demo AS SELECT 3 days, 0 port",
    ],
    ids=["not yet played", "played", "once the demo's"],
)
async def test_a_real_database_is_refused_untouched(path, script):
    async with Engine(path, lambda: 0, Random(0), FEATURES.rulebook):
        pass
    execute(path, script)
    before = path.read_bytes()
    with pytest.raises(Problem, match="not the demo's own"):
        await demo.running(path).__aenter__()
    assert path.read_bytes() == before


async def test_the_real_bot_refuses_the_demos_database_untouched_unless_real_players_are_in_it(path, monkeypatch):
    monkeypatch.setattr(run.signals, "stop_request", asyncio.Event)
    async with demo.running(path):
        pass
    before, settings = path.read_bytes(), Settings(DISCORD_TOKEN="", db=path, _env_file=None)
    with pytest.raises(Problem, match=r"is the demo's database.*POURFECT_DB"):
        await run.run(settings)
    verdict, finding = (await doctor.examine(settings))[-1]
    assert verdict == "FAIL"
    assert "demo's database" in finding
    assert path.read_bytes() == before
    execute(path, "INSERT INTO player (id, name) VALUES (80351110224678912, 'real')")
    with pytest.raises(Problem, match="DISCORD_TOKEN is not set"):
        await run.run(settings)


async def test_an_unmarked_database_of_the_demos_players_keeps_its_games(path):
    async with opened(path) as page:
        assert page.screen["player"] == str(FIRST_PLAYER)
        assert page.screen["channel"] == str(FIRST_PLAYER + 4)
        await page.say("!play 3 5 4", "Moves 0")
        await page.say("fill A", "Moves 1")
    execute(path, "DROP TABLE demo")
    async with opened(path) as page:
        assert any("Moves 1" in text for text in page.texts)


@pytest.mark.parametrize("last_game_is_over", [False, True])
async def test_a_restart_brings_back_every_open_game_once(path, last_game_is_over):
    modes = {"/daily": "Daily 2", "/rush": "Rush", "/coop easy": "Co-op", "/play easy": "Ranked"}

    def shown(page):
        return [mode for text in page.texts if "Moves 0" in text for mode in modes.values() if mode in text]

    async with opened(path) as page:
        for command, mode in modes.items():
            await page.connection.send_json({"type": command})
            await page.until(lambda mode=mode: mode in shown(page))
        if last_game_is_over:
            await page.say("/campaign", "Level 1")
            await page.say("fill B", "Score 100")
    async with opened(path) as page:
        assert shown(page) == list(modes.values())
        await page.look(player=page.screen["players"][1]["id"])
        await page.look(player=page.screen["players"][0]["id"])
        assert shown(page) == list(modes.values())
        assert "Ranked" in await page.say("/hint", "Hints 1")


async def test_a_game_in_a_thread_is_reached_after_a_restart(path):
    async with opened(path) as page:
        await page.say("/setup threads enabled:true", "A thread per game")
        await page.say("/play easy", "Your game is in")
        thread = page.screen["channels"][-1]["id"]
    async with opened(path) as page:
        await page.look(channel=thread)
        await page.sees("Moves 0")


async def test_a_player_has_their_own_direct_messages_and_language(path):
    async with opened(path) as page:
        second, direct = page.screen["players"][1]["id"], page.screen["channels"][1]["id"]
        await page.look(channel=direct)
        await page.say("play 3 5 4", "Moves 0")
        await page.look(player=second, locales={second: "zh-CN"})
        assert page.texts == []
        await page.say("/play 3 5 4", "步数")


async def test_old_messages_and_their_pictures_are_forgotten(path, monkeypatch):
    made = []
    follow = offline.OfflineDiscord.follow
    monkeypatch.setattr(offline.OfflineDiscord, "follow", lambda env, time: (made.append(env), follow(env, time)))
    async with opened(path) as page:
        await page.say("!play 3 5 4", "Moves 0")
        backend = made[0].backend
        picture = next(url for url in backend.cdn._blobs)
        for number in range(2 * offline.KEPT_MESSAGES):
            await page.connection.send_json({"type": f"chat {number}"})
        await page.sees(f"chat {number}")
        assert len(page.texts) == offline.KEPT_MESSAGES
        assert sum(map(len, backend.messages.values())) < 1.6 * offline.KEPT_MESSAGES
        assert backend.cdn.get(picture) is None
        await page.say("fill A", "Moves 1")
