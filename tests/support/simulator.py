"""The real bot and a real database inside simcord, with players who know only what they can see."""

import sqlite3
from contextlib import AsyncExitStack, closing
from copy import deepcopy
from random import Random

import discord
import simcord
from simcord.backend.models import Overwrite

from bot.chat.client import Pourfect
from bot.features.installed import FEATURES
from bot.game.engine.runner import Engine
from bot.operate.scheduler import Scheduler
from tests.support import oracle, payloads, reading

DAY = 86400


class Seen:
    """A message as it was at one moment. `"words" in seen` searches its text."""

    def __init__(self, sim, message):
        self.message, self.id, self.private = deepcopy(message), message.id, message.is_ephemeral
        self.text, self._sim = reading.text_of(message), sim
        self.controls = {item.get("label") or item["placeholder"]: item for item in reading.controls(self.message)}
        self.moves, self.score = reading.number("Moves", self.text), reading.number("Score", self.text)
        self.levels = reading.levels(self.text)

    @property
    def file(self):
        return self._sim.backend.cdn.get(self.message.attachments[0]["url"])

    @property
    def puzzle(self):
        return reading.puzzle_in(self.text)

    def __contains__(self, words):
        return words in self.text

    def __repr__(self):
        return f"<{'private' if self.private else 'public'} {self.text!r} {list(self.controls)}>"


class OpenForm:
    """A form on a player's screen. `values` holds each field's text by its label."""

    def __init__(self, shown):
        self.shown, self.title = shown, shown.modal["title"]
        self._boxes = {label["label"]: label["component"] for label in shown.modal["components"]}
        self.values = {label: box.get("value") or "" for label, box in self._boxes.items()}

    def submitting(self, actor, changes):
        values = {self._boxes[label]["custom_id"]: text for label, text in (self.values | changes).items()}
        return actor.submit_modal(self.shown, values)


class Simulator:
    def __init__(self, path, message_content=True, seed=0, features=FEATURES):
        self.features = features
        self.path, self.message_content, self.rng = path, message_content, Random(seed)
        self.rewrite = {}  # fields to change in the interactions that the bot receives
        self.last_event = None
        self.clock_error = 0  # by how many seconds the bot's clock is ahead of Discord's
        self._resources = AsyncExitStack()

    async def _new_bot(self):
        await self._resources.aclose()
        self.engine = await self._resources.enter_async_context(
            Engine(self.path, self.now, self.rng, self.features.rulebook)
        )
        self.bot = Pourfect(self.engine, self.features, self.message_content, shard_count=1)
        self.scheduler = Scheduler(self.bot.services)
        return self.bot

    def now(self):
        return self.env.now().timestamp() + self.clock_error if hasattr(self, "env") else 0

    async def __aenter__(self):
        self.env = simcord.Env(await self._new_bot(), settle_timeout=30)
        self.backend = self.env.backend
        self.backend.subscribers.append(self._intercept)
        await self.env.start()
        self.guild = self.env.create_guild()
        self.channel = self.guild.create_text_channel("puzzles")
        await self.env.settle()
        return self

    async def __aexit__(self, *failure):
        await self.env.shutdown()
        await self._resources.aclose()
        for request in self.env.http_requests:
            payloads.check(request.method, request.path, request.json)

    def _intercept(self, kind, payload):
        if kind == "INTERACTION_CREATE":
            payload.update(self.rewrite)
        if kind == "INTERACTION_CREATE" or (kind == "MESSAGE_CREATE" and not payload["author"].get("bot")):
            self.last_event = kind, payload

    async def restart(self):
        self.backend.advance_clock(5)
        await self.env.restart_bot(await self._new_bot())

    async def wait(self, seconds):
        """Let time pass, and the scheduler run. Returns what it posted or changed."""
        self.backend.advance_clock(seconds)

        async def tick():
            with self.env._bot_scope():
                await self.scheduler.tick()

        return await self.watch(tick())

    async def watch(self, happening):
        """The bot's messages that appeared or changed."""

        def snapshot():
            stored = [message for channel in self.backend.messages.values() for message in channel.values()]
            own = [message for message in stored if message.author_id == self.backend.bot_user.id]
            return {m.id: (m, (m.content, id(m.embeds), m.edited_timestamp)) for m in own}

        before = snapshot()
        await happening
        await self.env.settle()
        return [Seen(self, m) for key, (m, state) in sorted(snapshot().items()) if before.get(key, (0, 0))[1] != state]

    async def at_once(self, *actions):
        """Send several events before the bot has handled any."""
        self.env._settle_internal, settle = (lambda **_: _nothing()), self.env._settle_internal

        async def send():
            try:
                for act in actions:
                    await act
            finally:
                self.env._settle_internal = settle

        return await self.watch(send())

    async def repeat_last_event(self):
        async def emit():
            self.backend.emit(*self.last_event)

        return await self.watch(emit())

    def player(self, name="player", channel=None, user=None, **permissions):
        channel = channel or self.channel
        roles = (
            [channel.guild.create_role("staff", permissions=discord.Permissions(**permissions))] if permissions else []
        )
        return Player(self, channel.guild.add_member(user or self.env.create_user(name), roles=roles), channel)

    def another_server(self):
        return self.env.create_guild("Another").create_text_channel("elsewhere")

    def deny(self, channel, **permissions):
        self.backend.set_overwrite(
            channel.id, Overwrite(self.backend.bot_user.id, 1, 0, discord.Permissions(**permissions).value)
        )

    def messages(self, channel=None):
        stored = self.backend.messages[(channel or self.channel).id].values()
        return [Seen(self, message) for message in stored if message.author_id == self.backend.bot_user.id]

    def query(self, statement, *values):
        with closing(sqlite3.connect(self.path)) as sql:
            return sql.execute(statement, values).fetchall()

    def dump(self):
        with closing(sqlite3.connect(self.path)) as sql:
            return list(sql.iterdump())


async def _nothing():
    pass


class Player:
    """Each action takes two seconds. `say`, `slash`, `press` and `submit` return the message that answered."""

    def __init__(self, sim, actor, channel):
        self.sim, self.actor, self.channel, self.id = sim, actor, channel, actor.id
        self.board = None  # the last board that answered them
        self.seen = []  # everything that their last action changed
        self.form = None  # the form that their last action opened

    def at(self, channel):
        if channel.guild.id == self.channel.guild.id:
            return Player(self.sim, self.actor, channel)
        return self.sim.player(channel=channel, user=self.actor.user)

    def in_dm(self):
        return Player(self.sim, self.actor.user, self.actor.user.dm_channel)

    async def _do(self, action):
        self.sim.backend.advance_clock(2)
        result = None

        async def act():
            nonlocal result
            result = await action

        self.seen = await self.sim.watch(act())
        self.form = OpenForm(result) if getattr(result, "modal", None) else None
        self.board = next(
            (seen for seen in reversed(self.seen) if seen.moves is not None and seen.controls), self.board
        )
        return self.seen[-1] if self.seen else None

    def typing(self, text):
        return self.actor.send(self.channel, text) if self.channel.guild else self.actor.send_dm(text)

    def pressing(self, label, on=None, value=None):
        """Also presses a button that has since left the screen, as a slow client can."""
        on = on or self.board
        control = on.controls[label]
        assert not control["disabled"], f"{label} is disabled"
        data = {"custom_id": control["custom_id"], "component_type": control["type"]}
        if value is not None:
            assert value in [option["value"] for option in control["options"]]
            data["values"] = [value]
        return simcord.actors._component_interaction(self.actor, on.message, data)

    async def say(self, text):
        return await self._do(self.typing(text))

    async def slash(self, name, **options):
        where = [self.channel] if self.channel.guild else []
        return await self._do(self.actor.slash(*where, name, **options))

    async def press(self, label, on=None, value=None):
        return await self._do(self.pressing(label, on, value))

    async def submit(self, form=None, **changes):
        """Submit the open form, after changing some fields by their labels."""
        return await self._do((form or self.form).submitting(self.actor, changes))

    async def solve(self, wasted=0):
        """Finish the game on their board by `/move`, wasting some moves on the way."""
        line = oracle.solve_wasting(self.board.puzzle, self.board.levels, wasted)
        await self.slash("move", moves=", ".join(line))
        return self.board

    async def win(self, command="play", wasted=0, **options):
        await self.slash(command, **options)
        return await self.solve(wasted)

    async def give_up(self):
        await self.slash("giveup")
        if "Yes, give up" in self.board.controls:
            await self.press("Yes, give up")
        return self.board
