"""The bot as a real process against the loopback Discord, and players who wait for what they expect to see."""

import asyncio
import os
import sqlite3
import sys
import tempfile
from contextlib import AsyncExitStack, closing
from pathlib import Path
from random import Random
from unittest.mock import patch

import discord
import yarl
from simcord.results import ResponseMessage

from bot.chat.client import Pourfect
from bot.features.installed import FEATURES
from bot.game.engine.runner import Engine
from tests.support import reading
from tests.support.loopback import TOKEN, Loopback
from tests.support.simulator import OpenForm

LAUNCH = Path(__file__).with_name("launch.py")
# CI points this at an installed wheel, which proves that the wheel holds everything that the bot needs.
PYTHON = os.environ.get("POURFECT_INSTALLED_PYTHON", sys.executable)


class Deployment(Loopback):
    def __init__(self, command=("pourfect", "run"), **options):
        super().__init__(**options)
        self.command, self.process = command, None
        self._folder = tempfile.TemporaryDirectory()
        self.folder = Path(self._folder.name)
        self.log, self.database = self.folder / "bot.log", self.folder / "games.db"
        self.environment = {"DISCORD_TOKEN": TOKEN, "POURFECT_DB": str(self.database)}

    async def __aexit__(self, failure, *_):
        if self.process and self.process.returncode is None:
            await self.stop()
        await super().__aexit__()
        if failure and self.log.exists():
            print(self.log.read_text()[-3000:])
        self._folder.cleanup()

    def _spawn(self, command, output, environment):
        return asyncio.create_subprocess_exec(
            *(PYTHON, LAUNCH, str(self.port), *command),
            env=os.environ | self.environment | environment,
            cwd=self.folder,
            stdout=output,
            stderr=asyncio.subprocess.STDOUT,
        )

    async def start(self):
        self.outbox = None
        with self.log.open("a") as log:
            self.process = await self._spawn(self.command, log, {})
        await self.until(lambda: self.outbox or self.process.returncode is not None, "the bot to connect", 60)
        assert self.outbox, "the bot exited at start"

    async def run(self, *arguments, **environment):
        """Another `pourfect` command, to its end: its exit status and output."""
        process = await self._spawn(("pourfect", *arguments), asyncio.subprocess.PIPE, environment)
        output, _ = await asyncio.wait_for(process.communicate(), 60)
        return process.returncode, output.decode()

    async def stop(self):
        self.process.terminate()
        return await self.process.wait()

    async def kill(self):
        self.process.kill()
        await self.process.wait()

    def query(self, statement, *values):
        with closing(sqlite3.connect(f"file:{self.database}?mode=ro", uri=True)) as sql:
            return sql.execute(statement, values).fetchall()

    def player(self, name, channel=None):
        """Without a channel, the player gets one of their own."""
        channel = channel or self.guild.create_text_channel(f"room-{len(self.backend.channels)}")
        return Player(self, self.guild.add_member(self.env.create_user(name)), channel)


class InProcess(Deployment):
    """The bot in the test's own process and on the server's clock: the same sockets, and far quicker to start."""

    features = FEATURES

    async def __aenter__(self):
        self._resources = AsyncExitStack()
        return await super().__aenter__()

    async def __aexit__(self, *failure):
        await self._resources.aclose()
        await super().__aexit__(*failure)

    def redirect(self):
        """Point this process's discord.py at the loopback server, as `launch.py` does another's."""
        enter = self._resources.enter_context
        enter(patch.object(discord.http.Route, "BASE", f"http://127.0.0.1:{self.port}/api/v10"))
        enter(patch.object(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(self._gateway_url)))

    async def start(self):
        self.redirect()
        enter = self._resources.enter_async_context
        rulebook = self.features.rulebook
        engine = await enter(Engine(self.database, lambda: self.env.now().timestamp(), Random(0), rulebook))
        self.bot = await enter(Pourfect(engine, self.features, self.message_content))
        await self.bot.login(TOKEN)
        self._resources.callback(asyncio.create_task(self.bot.connect()).cancel)
        self._resources.push_async_callback(self.bot.services.background.drain, 0)
        await self.until(lambda: self.outbox, "the bot to connect")

    async def settle(self):
        """Wait until the bot has handled every event, and finished what that set off."""
        services, seen = self.bot.services, None
        while seen != (seen := (len(self.calls), len(self.sent))) or services.in_flight:
            await asyncio.sleep(0.02)
            await services.background.drain(10)


class Player:
    def __init__(self, deployment, member, channel):
        self.deployment, self.member, self.channel = deployment, member, channel

    def messages(self):
        """The bot's messages in this channel, newest first."""
        backend = self.deployment.backend
        stored = backend.messages.get(self.channel.id, {}).values()
        return (message for message in reversed(stored) if message.author_id == backend.bot_user.id)

    async def sees(self, wanted, what, seconds=20):
        def find():
            return next((message for message in self.messages() if wanted(reading.text_of(message))), None)

        return await self.deployment.until(find, what, seconds, self.channel)

    async def board(self, moves, seconds=20):
        return await self.sees(lambda text: reading.number("Moves", text) == moves, f"Moves {moves}", seconds)

    async def say(self, text):
        self.deployment.tick()
        await self.member.send(self.channel, text)

    async def answer_to(self, result, seconds=20):
        def answer():
            replies = [*result.followups, *([] if result.deferred or result.followups else [result.response])]
            return next((r._message for r in replies if r and len(reading.text_of(r._message)) > 1), None)

        return await self.deployment.until(answer, "an answer", seconds, self.channel)

    async def slash(self, name, **options):
        """Run a command and return the message that answers it."""
        self.deployment.tick()
        return await self.answer_to(await self.member.slash(self.channel, name, **options), 120)

    async def press(self, message, label):
        self.deployment.tick()
        return await self.member.click(ResponseMessage(self.deployment.env, message), label=label)

    async def form(self, result):
        """The form that answers a press or a command."""
        await self.deployment.until(lambda: result.modal, "a form", 20, self.channel)
        return OpenForm(result)

    async def submit(self, form, **changes):
        """Submit a form, after changing some fields by their labels. `answer_to` waits for the answer."""
        self.deployment.tick()
        return await form.submitting(self.member, changes)
