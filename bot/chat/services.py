"""What every request can reach."""

from collections.abc import Callable

import discord
from cachetools import FIFOCache, LRUCache, TTLCache

from bot.chat import language
from bot.chat.courier import Courier
from bot.chat.flood import FloodGate
from bot.chat.language import Language
from bot.chat.transport import Transport
from bot.game.setup import Setup
from bot.game.world import World

Observer = Callable[[str, str, str, float], None]  # action, door, outcome, seconds


class Services:
    def __init__(self, client: discord.Client, world: World) -> None:
        self.client, self.world = client, world
        self.setup = Setup(world)
        self.transport = Transport(client)
        self.courier = Courier(self.transport, world.clock)
        self.flood = FloodGate()
        self.started_at = world.clock()
        self.stopping = False
        self.in_flight = 0
        self.observe: Observer = lambda action, door, outcome, seconds: None
        self.recent_events: FIFOCache[int, None] = FIFOCache(5000)
        self.recently_warned: TTLCache[tuple[str, int], None] = TTLCache(5000, ttl=10, timer=world.clock)
        self.player_languages: LRUCache[int, Language] = LRUCache(5000)  # messages, unlike interactions, carry none

    def server_language(self, guild_id: int, locale: discord.Locale | None = None) -> Language:
        if not locale and (guild := self.client.get_guild(guild_id)) and not guild.unavailable:
            locale = guild.preferred_locale
        return language.find(self.setup.of(guild_id).language or (locale and locale.value)) or language.ENGLISH

    def should_warn(self, about: str, player_id: int) -> bool:
        """A warning repeated to a flood would be a flood of its own."""
        if (about, player_id) in self.recently_warned:
            return False
        self.recently_warned[about, player_id] = None
        return True
