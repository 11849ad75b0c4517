"""Keeps the game to the channels that a server has chosen with `/setup channels`."""

import discord

from bot.chat.handling.request import Request
from bot.store.servers import Server
from puzzles.refusal import Refusal


def existing(client: discord.Client, server: Server) -> tuple[int, ...]:
    """Return the server's allowed channels, without those that the bot knows to have been deleted."""
    guild = client.get_guild(server.guild_id)
    if not guild or guild.unavailable:
        return server.channels
    return tuple(channel_id for channel_id in server.channels if guild.get_channel(channel_id))


def locked_out(client: discord.Client, server: Server) -> Refusal | None:
    """Return a refusal if all of a server's allowed channels have been deleted, and otherwise None.

    Deleting the last one opens no others, since a manager chose to keep the bot out of those.
    """
    if not server.channels or existing(client, server):
        return None
    return Refusal(
        "Every channel where I was allowed to play has been deleted. "
        "A server manager can choose another with `/setup channels`, or run it with no channel to allow them all."
    )


def is_allowed(request: Request) -> bool:
    """Return whether the server allows the game in the request's channel. A thread counts as its parent channel."""
    allowed = request.server.channels
    parent_id = getattr(request.channel, "parent_id", None)
    return not allowed or request.asker.channel_id in allowed or parent_id in allowed


def check(request: Request) -> None:
    """Refuse a request made outside the channels that its server allows, and say where to play."""
    if not is_allowed(request):
        client = request.services.client
        listed = " ".join(f"<#{channel_id}>" for channel_id in existing(client, request.server))
        raise locked_out(client, request.server) or Refusal("In this server I play in {channels}.", channels=listed)
