"""Changing a server's settings."""

import re
from collections.abc import Callable
from dataclasses import replace

from bot.game.engine.asker import Asker
from bot.game.engine.rulebook import Context
from bot.game.engine.runner import Engine
from bot.game.standings import leaderboards
from bot.store import calendar, players, servers
from bot.store.servers import Server
from puzzles.refusal import Refusal

MOST_CHANNELS = 25
ABSENT_DAYS = 7  # before a server is forgotten, in case the bot was only started with the wrong token
_DEFAULTS = Server(0)


class Setup:
    """Holds every server's settings in memory, since each message consults them, and saves changes to them."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._servers: dict[int, Server] = {}

    async def load(self) -> None:
        self._servers = {server.guild_id: server for server in await self._engine.database.read(servers.load_all)}

    def of(self, guild_id: int) -> Server:
        """Return a server's settings, or the defaults if it has changed none."""
        return self._servers.get(guild_id, _DEFAULTS)

    async def change(self, asker: Asker, edit: Callable[[Server], Server]) -> None:
        """Apply `edit` to the settings of the asker's server, and save the result."""
        self._servers[asker.guild_id] = await self._engine.change(asker, _save, edit)

    async def forget(self, guild_id: int) -> None:
        """Delete a server's settings, as when the bot has been removed from it."""
        await self._engine.change(Asker(guild_id=guild_id), _forget)
        self._servers.pop(guild_id, None)

    async def take_attendance(self, present: set[int]) -> None:
        """Note which servers the bot is still in, and forget those that it has been out of for a week."""
        for guild_id in await self._engine.change(Asker(), _long_absent, present):
            await self.forget(guild_id)


def with_prefix(server: Server, prefix: str) -> Server:
    """Return the settings with a new prefix for typed commands, or refuse one that would not work."""
    if not re.fullmatch(r"[^\s`/@<]{1,5}", prefix) or not prefix.isprintable() or prefix[-1].isalnum():
        raise Refusal(
            "A prefix is 1 to 5 characters and ends in a symbol, such as `!` or `p!`. "
            "It cannot hold spaces, backticks, `/`, `@` or `<`."
        )
    return replace(server, prefix=prefix.lower())


def with_channel(server: Server, channel_id: int, allowed: bool) -> Server:
    """Return the settings with a channel added to, or taken off, the list of those where the bot plays."""
    others = tuple(listed for listed in server.channels if listed != channel_id)
    if not allowed and channel_id not in server.channels:
        raise Refusal(
            "That channel is not on the list. Allow the channels where I should play, and I keep out of the rest."
        )
    if not (allowed or others):
        raise Refusal(
            "That is the only allowed channel, and with none on the list I would play in all of them. "
            "Allow another one first, or run `/setup channels` with no options to allow them all."
        )
    if len(others) >= MOST_CHANNELS:
        raise Refusal("The list holds at most {limit} channels.", limit=MOST_CHANNELS)
    return replace(server, channels=(*others, channel_id) if allowed else others)


def _save(ctx: Context, edit: Callable[[Server], Server]) -> Server:
    return servers.save(ctx.sql, edit(servers.load(ctx.sql, ctx.asker.guild_id)))


def set_hidden(ctx: Context, player_id: int, hide: bool) -> None:
    """Hide a player from the leaderboards of the asker's server, or show them again."""
    guild_id = ctx.asker.guild_id
    servers.ensure(ctx.sql, guild_id)
    servers.markers_to_hides(ctx.sql, player_id, only_in=guild_id)
    if hide != players.is_hidden(ctx.sql, player_id, guild_id):
        servers.set_hidden(ctx.sql, guild_id, player_id, hide)
        leaderboards.refresh(ctx, player_id, guild_id)


def _long_absent(ctx: Context, present: set[int]) -> list[int]:
    days_seen = calendar.days_seen(ctx.sql, ctx.today)
    servers.note_absences(ctx.sql, present, days_seen)
    return servers.absent_since(ctx.sql, days_seen - ABSENT_DAYS)


def _forget(ctx: Context) -> None:
    for player_id in servers.hidden_players(ctx.sql, ctx.asker.guild_id):
        set_hidden(ctx, player_id, hide=False)
    servers.remove(ctx.sql, ctx.asker.guild_id)
