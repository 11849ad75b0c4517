"""Defines notices of things that happen in a server. A feature hears of them through its `listeners`."""

from typing import NamedTuple

import discord

from bot.game.engine.asker import Asker


class Joined(NamedTuple):
    """A notice that the bot has been added to a server. It is repeated at each start in the week that follows."""

    guild: discord.Guild


class ChannelDeleted(NamedTuple):
    """A notice that one of a server's channels has been deleted."""

    channel: discord.abc.GuildChannel


class Visited(NamedTuple):
    """A notice that a member has used the bot in a server.

    It is sent at most once in ten seconds for each member, unless their roles have changed.
    """

    asker: Asker
    member: discord.Member
