"""What every request and every timed job can reach."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import NamedTuple

import discord
from cachetools import FIFOCache, LRUCache, TTLCache

from bot.chat.declaring.feature import Features
from bot.chat.handling.flood import FloodGate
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
    """The ids of the buttons that a typed "yes" and "no" press. None where the question has no such button."""

    yes: str | None
    no: str | None


class Services:
    def __init__(self, client: discord.Client, engine: Engine, features: Features) -> None:
        self.client, self.engine, self.features = client, engine, features
        engine.on_notice = self.notify
        self.setup = Setup(engine)
        self.transport = Transport(client, self.server_language)
        self.background = Background()
        self.delivery = Delivery(self.transport, self.background, engine.clock)
        self.flood = FloodGate()
        self.started_at = engine.clock()
        self.command_ids: dict[str, int] = {}  # by name, as Discord has registered them
        self.stopping = False
        self.in_flight = 0
        self.observe: Observer = lambda action, interface, outcome, seconds: None
        self.recent_events: FIFOCache[int, None] = FIFOCache(5000)
        self._said_lately: TTLCache[tuple[object, int], None] = TTLCache(5000, ttl=10, timer=engine.clock)
        # Both by channel and player: who has used the bot there in the last day, and the question that they were asked.
        self.regulars: TTLCache[tuple[int, int], None] = TTLCache(50_000, ttl=DAY, timer=engine.clock)
        self.open_questions: TTLCache[tuple[int, int], OpenQuestion] = TTLCache(5000, ttl=120, timer=engine.clock)
        self.player_languages: LRUCache[int, Language] = LRUCache(5000)  # messages, unlike interactions, carry none

    def notify(self, notice: object) -> None:
        for feature in self.features.each:
            if listen := feature.listeners.get(type(notice)):
                self.background.spawn(listen(self, notice))

    def server_language(self, guild_id: int, locale: discord.Locale | None = None) -> Language:
        if not locale and (guild := self.client.get_guild(guild_id)) and not guild.unavailable:
            locale = guild.preferred_locale
        return language.find(self.setup.of(guild_id).language or (locale and locale.value)) or language.ENGLISH

    def first_lately(self, about: object, player_id: int) -> bool:
        """True once in ten seconds, for messages and work that must not become a flood of their own."""
        if (about, player_id) in self._said_lately:
            return False
        self._said_lately[about, player_id] = None
        return True


class Job(ABC):
    """It finds what is due in the database, so downtime only delays it."""

    every_seconds = 1

    def __init__(self, services: Services) -> None:
        self.services, self.engine = services, services.engine

    @abstractmethod
    async def run(self) -> None: ...
