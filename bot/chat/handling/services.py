"""Holds the parts of the running bot that every request and every timed job can reach."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import NamedTuple

import discord
from cachetools import FIFOCache, LRUCache, TTLCache

from bot.chat.declaring.feature import Features
from bot.chat.handling.flood import FloodGate, Throttle
from bot.chat.outgoing.background import Background
from bot.chat.outgoing.delivery import Delivery
from bot.chat.outgoing.transport import Transport
from bot.chat.text import language
from bot.chat.text.language import Language
from bot.game.days import DAY
from bot.game.engine.runner import Engine
from bot.game.setup import Setup

Observer = Callable[[str, str, str, float], None]  # action, interface, outcome, seconds


class OpenQuestion(NamedTuple):
    """A question that a typed "yes" or "no" can answer: the id of the button that each presses, if it has one."""

    yes: str | None
    no: str | None


class Services:
    """The shared parts of the running bot, such as its engine and delivery, and what it remembers only in memory."""

    def __init__(self, client: discord.Client, engine: Engine, features: Features) -> None:
        self.client = client
        self.engine = engine
        self.features = features
        engine.on_notice = self.notify
        self.setup = Setup(engine)
        self.transport = Transport(client, self.server_language)
        self.background = Background()
        self.delivery = Delivery(self.transport, self.background, engine.clock)
        self.flood = FloodGate()
        self.throttle = Throttle(engine.clock)
        self.started_at = engine.clock()
        self.command_ids: dict[str, int] = {}  # by name, as Discord has registered them
        self.stopping = False
        self.in_flight = 0  # how many requests are being handled
        self.observe: Observer = lambda action, interface, outcome, seconds: None  # told of each request, for metrics
        self.recent_events: FIFOCache[int, None] = FIFOCache(5000)  # their ids, since Discord may send one twice
        # By channel and player: those who have used the bot there in the last day.
        self.regulars: TTLCache[tuple[int, int], None] = TTLCache(50_000, ttl=DAY, timer=engine.clock)
        # By channel and player: the question that their next message may answer.
        self.open_questions: TTLCache[tuple[int, int], OpenQuestion] = TTLCache(5000, ttl=120, timer=engine.clock)
        # By player: the language of their last interaction, since a typed message does not say which they read.
        self.player_languages: LRUCache[int, Language] = LRUCache(5000)

    def notify(self, notice: object) -> None:
        """Run, in the background, every listener that a feature has declared for this type of notice."""
        for feature in self.features.each:
            if listen := feature.listeners.get(type(notice)):
                self.background.spawn(listen(self, notice))

    def server_language(self, guild_id: int, locale: discord.Locale | None = None) -> Language:
        """Return the language for a server's public messages: its `/setup` choice, its Discord locale, or English."""
        guild = None if locale else self.client.get_guild(guild_id)
        if guild and not guild.unavailable:
            locale = guild.preferred_locale
        discord_code = locale.value if locale else None
        return language.find(self.setup.of(guild_id).language or discord_code) or language.ENGLISH


class Job(ABC):
    """Work that the scheduler runs every `every_seconds`.

    A job finds what is due in the database, so downtime only delays it.
    """

    every_seconds = 1

    def __init__(self, services: Services) -> None:
        self.services, self.engine = services, services.engine

    @abstractmethod
    async def run(self) -> None: ...
