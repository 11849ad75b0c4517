"""Makes the bot's calls to Discord's channels."""

import asyncio
import secrets
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from enum import Enum, auto
from typing import TypeVar

import discord
from cachetools import TTLCache

from bot.chat.outgoing import failures, permissions
from bot.chat.outgoing.background import unless_stalled
from bot.chat.outgoing.parts import Parts, custom_ids, parts_of
from bot.chat.text.language import Language
from bot.chat.text.reply import Abilities, Reply

T = TypeVar("T")


class Access(Enum):
    """What the bot can do in a channel without an interaction's token."""

    NONE = auto()
    EDIT = auto()  # it may view the channel but not send there, which still lets it edit its own messages
    POST = auto()


def _blocked_notice(reply: Reply, _: Language) -> Reply:
    """Return a notice to send in place of a reply that AutoMod blocked. It keeps the buttons, so play can go on."""
    text = _("This server's AutoMod blocked my reply. A moderator can find the rule in its log; direct messages work.")
    return Reply(text, rows=reply.rows)


class Transport:
    """Posts, edits and deletes messages, and knows what the bot is allowed to do in each channel."""

    def __init__(self, client: discord.Client, server_language: Callable[[int], Language]) -> None:
        self._client = client
        self._server_language = server_language
        # Channels where Discord has suspended uploads. Too many refused tries would get the bot's address banned.
        self._without_uploads: TTLCache[int, None] = TTLCache(5000, ttl=600)
        self._waiting_for_thread: set[int] = set()  # channels where Discord is holding back a new thread
        self._banned_until = 0.0

    def abilities(self, channel_id: int) -> Abilities:
        """Return whether the bot's messages in a channel may hold embeds and files.

        Where the bot may not post, it only answers interactions, and those answers may hold both.
        """
        return permissions.abilities_of(self._permissions(channel_id)) if self.may_post(channel_id) else Abilities()

    def may_post(self, channel_id: int) -> bool:
        """Return whether the bot may post in a channel.

        Check this before posting unprompted, since too many refused calls get the bot's address banned.
        """
        return not permissions.missing_to_post(self._permissions(channel_id), self._client.get_channel(channel_id))

    def access(self, guild_id: int, channel_id: int) -> Access:
        """Return whether the bot, acting unasked, can post in a channel, only edit its own messages, or neither."""
        if not self._client.get_guild(guild_id) or not self._permissions(channel_id).view_channel:
            return Access.NONE
        return Access.POST if self.may_post(channel_id) else Access.EDIT

    def _permissions(self, channel_id: int) -> discord.Permissions:
        """Return the bot's permissions in a channel. In an unknown channel assume all, since only trying will tell."""
        channel = self._client.get_channel(channel_id)
        if isinstance(channel, discord.abc.GuildChannel | discord.Thread) and channel.guild.me:
            return channel.permissions_for(channel.guild.me)
        return discord.Permissions.all()

    async def write(
        self,
        channel_id: int,
        reply: Reply,
        abilities: Abilities,
        call: Callable[[Parts], Awaitable[T]],
        language: Language | None = None,
    ) -> T:
        """Send a reply through `call`, and try again with less if Discord refuses it.

        A refused file or embed is left out. Text that AutoMod blocks is replaced by a notice that says so.
        """
        ban_left = self._banned_until - time.monotonic()
        if ban_left > 0:
            await asyncio.sleep(ban_left)  # each call during a ban counts towards the next ban
        if channel_id in self._without_uploads:
            abilities = abilities._replace(files=False)
        while True:
            parts = parts_of(reply, abilities)
            try:
                return await call(parts)
            except discord.HTTPException as failure:
                self._banned_until = max(self._banned_until, time.monotonic() + failures.ban_seconds(failure))
                notice = _blocked_notice(reply, language or self._language(channel_id))
                if failure.code == failures.UPLOADS_SUSPENDED:
                    self._without_uploads[channel_id] = None
                if parts.upload and failure.code in failures.UPLOAD_REFUSED | failures.BLOCKED:
                    abilities = abilities._replace(files=False)
                elif (parts.upload or parts.embeds) and failure.code == failures.MISSING_PERMISSION:
                    abilities = Abilities(embeds=False, files=False)
                elif failure.code in failures.BLOCKED and reply != notice:
                    reply = notice
                else:
                    raise

    async def post(self, channel_id: int, reply: Reply, abilities: Abilities, nonce: str) -> discord.Message:
        """Post a reply in a channel. If the nonce was used lately, Discord returns that message and posts no other."""
        channel = self._channel(channel_id)
        return await self.write(
            channel_id, reply, abilities, lambda parts: channel.send(**parts.to_send(), nonce=nonce)
        )

    async def edit(self, channel_id: int, message_id: int, reply: Reply, abilities: Abilities) -> discord.Message:
        async def edit(parts: Parts) -> discord.Message:
            edited = await self._channel(channel_id).get_partial_message(message_id).edit(**parts.to_edit())
            if parts.embeds and edited.flags.suppress_embeds:
                # Someone has removed the embed. A partial message cannot restore it, but the edited one can.
                return await edited.edit(suppress=False)
            return edited

        return await self.write(channel_id, reply, abilities, edit)

    async def delete(self, channel_id: int, message_id: int) -> None:
        await self._channel(channel_id).get_partial_message(message_id).delete()

    async def direct_channel(self, player_id: int) -> int:
        """Return the id of the channel for direct messages with a player, opening it if need be."""
        return (await self._client.create_dm(discord.Object(player_id))).id

    async def send_direct(self, player_id: int, reply: Reply) -> None:
        await self.post(await self.direct_channel(player_id), reply, Abilities(), secrets.token_hex(12))

    async def start_thread(self, channel: discord.TextChannel, name: str, player_id: int) -> discord.Thread:
        """Create a public thread and add a player to it.

        Raises TimeoutError when Discord is rationing threads, which it does for minutes at a time.
        """
        if channel.id in self._waiting_for_thread:
            raise TimeoutError  # every try would be an empty thread once the wait is over
        creating = asyncio.create_task(
            channel.create_thread(name=name, type=discord.ChannelType.public_thread, auto_archive_duration=60)
        )
        try:
            thread = await unless_stalled(creating)
        except TimeoutError:
            self._waiting_for_thread.add(channel.id)
            creating.add_done_callback(lambda _: self._waiting_for_thread.discard(channel.id))
            raise
        await unless_stalled(thread.add_user(discord.Object(player_id)))
        return thread

    async def has_posted(self, channel_id: int, custom_id: str) -> bool:
        """Return whether the bot has lately posted a message with this button in a channel.

        Only the last 100 messages are searched, and none if the bot may not read the channel's history.
        """
        with suppress(discord.Forbidden):
            async for message in self._channel(channel_id).history(limit=100):
                if message.author == self._client.user and custom_id in custom_ids(message):
                    return True
        return False

    def _language(self, channel_id: int) -> Language:
        guild = getattr(self._client.get_channel(channel_id), "guild", None)
        return self._server_language(guild.id if guild else 0)

    def _channel(self, channel_id: int) -> discord.PartialMessageable:
        return self._client.get_partial_messageable(channel_id)
