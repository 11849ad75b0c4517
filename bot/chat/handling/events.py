"""What happens in a server unasked. A feature hears of these through its `listeners`."""

from typing import NamedTuple

import discord

from bot.game.engine.asker import Asker


class Joined(NamedTuple):
    guild: discord.Guild


class ChannelDeleted(NamedTuple):
    channel: discord.abc.GuildChannel


class Visited(NamedTuple):
    """A member has used the bot in a server. Told at most once in ten seconds, unless their roles have changed."""

    asker: Asker
    member: discord.Member
