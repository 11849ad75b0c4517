"""This module reacts when the bot has been removed from a server, or an allowed channel is deleted."""

from contextlib import suppress

from bot.chat.handling import channels
from bot.chat.handling.events import ChannelDeleted
from bot.chat.handling.services import Job, Services
from bot.chat.outgoing import failures
from bot.chat.text.reply import Abilities, Reply


class Departures(Job):
    """This job notices the servers that the bot is no longer in.

    Discord does not say that the bot was removed from a server while it was down.
    """

    every_seconds = 600

    async def run(self) -> None:
        client = self.services.client
        if client.is_ready():
            await self.services.setup.take_attendance({guild.id for guild in client.guilds})


async def warn_if_locked_out(services: Services, event: ChannelDeleted) -> None:
    """Warn a server when the last channel in which the game was allowed has been deleted."""
    guild = event.channel.guild
    server = services.setup.of(guild.id)
    if event.channel.id not in server.channels:
        return
    warning = channels.locked_out(services.client, server)
    if not warning:
        return
    for channel in (guild.public_updates_channel, guild.system_channel):  # the first is for moderators
        if channel and services.transport.may_post(channel.id):
            reply = Reply(f"⚠️ {services.server_language(guild.id).explain(warning)}")
            with suppress(*failures.ANY):
                await services.transport.post(channel.id, reply, Abilities(), f"gone-{event.channel.id:x}")
                return
