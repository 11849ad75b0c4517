"""Defines the Discord client, which passes each event to the code that handles it."""

import asyncio
import logging
from typing import Any

import discord

from bot.chat.declaring.feature import Features
from bot.chat.handling import events
from bot.chat.handling.services import Services
from bot.chat.incoming import pressed, submitted, typed
from bot.chat.incoming.double_taps import DoubleTaps
from bot.chat.incoming.slash import Tree
from bot.chat.text import language
from bot.game import days
from bot.game.engine.runner import Engine
from bot.render import position
from puzzles import notation

log = logging.getLogger(__name__)

_PARTING_SECONDS = 3
_POLL_SECONDS = 0.05
_RECENT_SECONDS = 7 * days.DAY


class Pourfect(discord.AutoShardedClient):
    """The bot's connection to Discord.

    The engine must be open for as long as this runs. Whoever runs it also runs a `Scheduler`.
    """

    def __init__(
        self, engine: Engine, features: Features, message_content: bool, shard_count: int | None = None
    ) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True, messages=True, message_content=message_content),
            shard_count=shard_count,
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            member_cache_flags=discord.MemberCacheFlags.none(),
        )
        self.services = Services(self, engine, features)
        self.tree = Tree(self)
        self._double_taps = DoubleTaps()

    async def setup_hook(self) -> None:
        # Catalogs, fonts and the image encoder load on first use; better now than while a player waits.
        language.languages()
        position.picture(notation.read("3,5 to 4"), (3, 2))
        await self.services.setup.load()
        user_installable = bool(self.application and self.application.user_integration_config)
        self.services.command_ids = await self.tree.register(self.services.features, user_installable)

    async def on_ready(self) -> None:
        log.info("Ready as %s in %d servers, on %d shards", self.user, len(self.guilds), len(self.shards))
        # Discord does not say that the bot was added while it was down, so each recent server is taken for new.
        for guild in self.guilds:
            joined_at = guild.me and guild.me.joined_at
            if joined_at and abs(self.services.engine.clock() - joined_at.timestamp()) < _RECENT_SECONDS:
                self.services.notify(events.Joined(guild))

    async def on_guild_join(self, guild: discord.Guild) -> None:
        self.services.notify(events.Joined(guild))

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.services.setup.forget(guild.id)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        self.services.notify(events.ChannelDeleted(channel))

    async def on_message(self, message: discord.Message) -> None:
        if message.flags.ephemeral:
            return  # a private reply of the bot's, which takes no room on anyone else's screen
        if message.author == self.user:
            self.services.delivery.note_echo(message)
        await typed.handle(self.services, message)

    async def on_raw_message_edit(self, event: discord.RawMessageUpdateEvent) -> None:
        self.services.delivery.note_echo(event.message)

    async def on_interaction(self, interaction: discord.Interaction[Any]) -> None:
        if interaction.type is discord.InteractionType.component:
            await pressed.handle(interaction, self._double_taps)
        elif interaction.type is discord.InteractionType.modal_submit:
            await submitted.handle(interaction)

    async def wind_down(self) -> None:
        """Take no new requests, and give those under way a moment to be answered."""
        log.info("Stopping")
        self.services.stopping = True
        for _ in range(round(_PARTING_SECONDS / _POLL_SECONDS)):
            if not self.services.in_flight:
                break
            await asyncio.sleep(_POLL_SECONDS)
        await self.services.background.drain(_PARTING_SECONDS)
