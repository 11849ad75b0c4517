"""This module makes a server's Discord roles, and who holds them, match the rules."""

import logging
from contextlib import suppress
from datetime import timedelta
from itertools import islice

import discord

from bot.chat.handling.events import Visited
from bot.chat.handling.services import Job, Services
from bot.chat.outgoing import failures
from bot.chat.text import language
from bot.chat.text.reply import GOLD
from bot.features.roles import rules
from bot.game.engine.asker import Asker
from bot.game.standings import titles

log = logging.getLogger(__name__)

FORBIDDEN = "forbidden"
TWO_FACTOR = "two factor"
REFUSED = "refused"
_SERVERS_AT_ONCE = 3  # each makes one call at a time, so together they stay far inside the limit
_TOGETHER = timedelta(minutes=1)  # roles that were made within this time count as one set
# Discord can make a server wait two days for a new role, so a sync that takes this long stops holding up the others.
_STALLED_SECONDS = 60


def _out_of_reach(guild: discord.Guild, role_ids: dict[str, int]) -> frozenset[str]:
    """Return the names of the bot's roles that it cannot give out, because someone has moved them above its own."""
    roles = {name: guild.get_role(role_id) for name, role_id in role_ids.items()}
    return frozenset(name for name, role in roles.items() if role and not role.is_assignable())


def _problem(failure: Exception) -> str:
    """Return the code under which `/setup` reports this refusal by Discord."""
    if failures.code_of(failure) == failures.TWO_FACTOR_REQUIRED:
        return TWO_FACTOR
    return FORBIDDEN if isinstance(failure, discord.Forbidden) else REFUSED


def _made_earlier(guild: discord.Guild) -> dict[str, discord.Role]:
    """Return, by name, the roles that the bot made in this server and has lost track of.

    A server may have a "Master" of its own, so a name alone proves nothing. The bot's roles are recognised by being
    made together: the winner's first, and the titles straight after.
    """
    names = {translate(name): name for translate in language.languages().values() for name in rules.NAMES}
    alike = [role for role in guild.roles if role.name in names and _grants_nothing(role)]
    for first in (role for role in alike if names[role.name] == rules.WINNER):
        soon_after = (role for role in alike if first.id <= role.id and role.created_at - first.created_at < _TOGETHER)
        made_together = {names[role.name]: role for role in soon_after}
        if first.colour.value == GOLD or len(made_together) == len(rules.NAMES):
            return made_together
    return {}


def _grants_nothing(role: discord.Role) -> bool:
    """Return whether a role carries no permission, either in the server or in any channel."""
    if role.permissions.value:
        return False
    return all(channel.overwrites_for(role).is_empty() for channel in role.guild.channels)


async def _set_roles(member: discord.Member, role_ids: dict[str, int], names: set[str]) -> set[str]:
    """Add and remove the bot's roles so that the member holds just those in `names`, as far as the bot may.

    Return the names of the roles that the member then holds.
    """
    held = {name for name, role_id in role_ids.items() if member.get_role(role_id)}
    within_reach = role_ids.keys() - _out_of_reach(member.guild, role_ids)
    for name in held.symmetric_difference(names) & within_reach:
        role = member.guild.get_role(role_ids[name])
        if not role:
            continue
        if name in held:
            await member.remove_roles(role)
            held.remove(name)
        elif not role.permissions.value:  # if someone gives a role permissions, a puzzle must not be a way to get them
            await member.add_roles(role)
            held.add(name)
    return held


async def _fetch_and_set(guild: discord.Guild, player_id: int, role_ids: dict[str, int], names: set[str]) -> None:
    """Fetch a member from Discord and set their roles. Do nothing if they have left the server."""
    with suppress(discord.NotFound):
        await _set_roles(await guild.fetch_member(player_id), role_ids, names)


async def title_changed(services: Services, changed: titles.Changed) -> None:
    """Have roles synced soon in each server of a player whose title has changed."""
    await services.engine.change(Asker(), rules.mark_due, changed.player_id)


async def visited(services: Services, visit: Visited) -> None:
    """Correct the roles of a member who has just used the bot.

    Each request carries its member's roles, which is how the bot learns that someone has left and rejoined.
    """
    engine = services.engine
    asker, member = visit.asker, visit.member
    if not (member.guild.me and member.guild.me.guild_permissions.manage_roles):
        return
    role_ids = await engine.look(asker, rules.role_ids, asker.guild_id)
    if not role_ids:
        return
    names = await engine.look(asker, rules.wanted, member.id)
    with suppress(*failures.ANY):  # the job reports what Discord refuses
        held = await _set_roles(member, role_ids, names)
        await engine.change(asker, rules.record_holding, member.id, held)


class RoleSync(Job):
    """This job brings each server's roles in step with the rules, a few servers at a time."""

    every_seconds = 5

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._syncing: set[int] = set()
        self._last_turn: dict[int, float] = {}

    async def run(self) -> None:
        due = await self.engine.look(Asker(), rules.servers_due)
        due.sort(key=lambda guild_id: self._last_turn.get(guild_id, 0))
        guilds = (self.services.client.get_guild(guild_id) for guild_id in due if guild_id not in self._syncing)
        ready = (guild for guild in guilds if guild and not guild.unavailable)
        now = self.engine.clock()
        active = [guild_id for guild_id in self._syncing if 0 <= now - self._last_turn[guild_id] < _STALLED_SECONDS]
        room = max(0, _SERVERS_AT_ONCE - len(active))
        for guild in list(islice(ready, room)):
            self._syncing.add(guild.id)
            self._last_turn[guild.id] = now
            self.services.background.spawn(self._take_turn(guild, Asker(guild_id=guild.id)))

    async def _take_turn(self, guild: discord.Guild, asker: Asker) -> None:
        """Sync one server's roles, and record any problem for `/setup` to show."""
        try:
            role_ids = await self.engine.look(asker, rules.role_ids, guild.id)
            allowed = guild.me.guild_permissions.manage_roles
            problem = None if allowed and not _out_of_reach(guild, role_ids) else FORBIDDEN
            # The server is marked first, so that a change made during the sync makes it due again.
            await self.engine.change(asker, rules.mark_synced, problem=problem)
            if allowed:
                await self._take_back(guild, asker, role_ids)
                setting = await self.engine.look(asker, rules.setting)
                if setting.enabled:
                    await self._give_out(guild, asker)
                else:
                    await self._delete(guild, asker)
        except failures.ANY as failure:
            log.warning("Roles in %d failed: %s", guild.id, failures.summary(failure))
            if failures.is_temporary(failure):
                await self.engine.change(asker, rules.mark_synced, synced=False)
            else:
                await self.engine.change(asker, rules.mark_synced, problem=_problem(failure))
        finally:
            self._syncing.discard(guild.id)

    async def _take_back(self, guild: discord.Guild, asker: Asker, role_ids: dict[str, int]) -> None:
        """Take the bot's roles from the players who have deleted their data."""
        out_of_reach = _out_of_reach(guild, role_ids)
        for player_id in await self.engine.look(asker, rules.owing_roles, out_of_reach):
            await _fetch_and_set(guild, player_id, role_ids, set())
            await self.engine.change(asker, rules.record_taken_back, player_id, _out_of_reach(guild, role_ids))

    async def _give_out(self, guild: discord.Guild, asker: Asker) -> None:
        """Create any roles that the server lacks. If it lacks none, give each member the right ones."""
        role_ids = await self.engine.look(asker, rules.role_ids, guild.id)
        translate = self.services.server_language(guild.id)
        if missing := [name for name in rules.NAMES if name not in role_ids]:
            earlier = _made_earlier(guild)
            for name in missing:
                colour = GOLD if name == rules.WINNER else 0
                role = earlier.get(name) or await guild.create_role(
                    name=translate(name), permissions=discord.Permissions.none(), colour=colour
                )
                await self.engine.change(asker, rules.record_role, name, role.id)
            # The new roles are given out on the next turn, once Discord's gateway has told the bot of them.
            await self.engine.change(asker, rules.mark_synced, synced=False)
            return
        after: int | None = 0
        while after is not None:
            changes, after = await self.engine.look(asker, rules.out_of_step, after, _out_of_reach(guild, role_ids))
            for player_id, names in changes.items():
                await _fetch_and_set(guild, player_id, role_ids, names)
                await self.engine.change(asker, rules.record_given, player_id, names, _out_of_reach(guild, role_ids))

    async def _delete(self, guild: discord.Guild, asker: Asker) -> None:
        """Delete the roles that the bot made in a server, apart from any that are above its own."""
        for name, role_id in (await self.engine.look(asker, rules.role_ids, guild.id)).items():
            if role := guild.get_role(role_id):
                if not role.is_assignable():
                    continue
                await role.delete()
            await self.engine.change(asker, rules.forget_role, name)
