"""Makes a server's roles, and who holds them, match the rules."""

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

FORBIDDEN, TWO_FACTOR, REFUSED = "forbidden", "two factor", "refused"
_SERVERS_AT_ONCE = 3  # each makes one call at a time, so together they stay far inside the limit
_TOGETHER = timedelta(minutes=1)
_STALLED_SECONDS = 60  # Discord can make a server wait two days for a new role


def _out_of_reach(guild: discord.Guild, role_ids: dict[str, int]) -> frozenset[str]:
    """The names of the roles that someone has moved above the bot's own."""
    roles = {name: guild.get_role(role_id) for name, role_id in role_ids.items()}
    return frozenset(name for name, role in roles.items() if role and not role.is_assignable())


def _problem(failure: Exception) -> str:
    if failures.code_of(failure) == failures.TWO_FACTOR_REQUIRED:
        return TWO_FACTOR
    return FORBIDDEN if isinstance(failure, discord.Forbidden) else REFUSED


def _made_earlier(guild: discord.Guild) -> dict[str, discord.Role]:
    """Roles that the bot made and has lost track of. It makes the winner's first, and the titles straight after.

    A server may have a "Master" of its own, so a name alone proves nothing.
    """
    names = {translate(name): name for translate in language.languages().values() for name in rules.NAMES}
    alike = [role for role in guild.roles if role.name in names and _grants_nothing(role)]
    for first in (role for role in alike if names[role.name] == rules.WINNER):
        soon_after = (role for role in alike if first.id <= role.id and role.created_at - first.created_at < _TOGETHER)
        found = {names[role.name]: role for role in soon_after}
        if first.colour.value == GOLD or len(found) == len(rules.NAMES):
            return found
    return {}


def _grants_nothing(role: discord.Role) -> bool:
    return not role.permissions.value and all(it.overwrites_for(role).is_empty() for it in role.guild.channels)


async def _set_roles(member: discord.Member, role_ids: dict[str, int], names: set[str]) -> set[str]:
    """Returns the names of the roles that the member then holds."""
    held = {name for name, role_id in role_ids.items() if member.get_role(role_id)}
    for name in (held ^ names) & role_ids.keys() - _out_of_reach(member.guild, role_ids):
        role = member.guild.get_role(role_ids[name])
        # Should someone give a role permissions, a puzzle must not become the way to get them.
        if role and (name in held or not role.permissions.value):
            await (member.remove_roles if name in held else member.add_roles)(role)
            held ^= {name}
    return held


async def _fetch_and_set(guild: discord.Guild, player_id: int, role_ids: dict[str, int], names: set[str]) -> None:
    with suppress(discord.NotFound):
        await _set_roles(await guild.fetch_member(player_id), role_ids, names)


async def title_changed(services: Services, changed: titles.Changed) -> None:
    await services.engine.change(Asker(), rules.mark_due, changed.player_id)


async def visited(services: Services, visit: Visited) -> None:
    """Each request carries its member's roles, which is how the bot learns that someone has left and rejoined."""
    engine, asker, member = services.engine, visit.asker, visit.member
    allowed = member.guild.me and member.guild.me.guild_permissions.manage_roles
    if allowed and (role_ids := await engine.look(asker, rules.role_ids, asker.guild_id)):
        names = await engine.look(asker, rules.wanted, member.id)
        with suppress(*failures.ANY):  # the job reports what Discord refuses
            await engine.change(asker, rules.record_holding, member.id, await _set_roles(member, role_ids, names))


class RoleSync(Job):
    every_seconds = 5

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._syncing: set[int] = set()
        self._last_turn: dict[int, float] = {}

    async def run(self) -> None:
        due = sorted(await self.engine.look(Asker(), rules.servers_due), key=lambda it: self._last_turn.get(it, 0))
        guilds = (self.services.client.get_guild(guild_id) for guild_id in due if guild_id not in self._syncing)
        ready = (guild for guild in guilds if guild and not guild.unavailable)
        now = self.engine.clock()
        calling = sum(0 <= now - self._last_turn[guild_id] < _STALLED_SECONDS for guild_id in self._syncing)
        for guild in list(islice(ready, max(0, _SERVERS_AT_ONCE - calling))):
            self._syncing.add(guild.id)
            self._last_turn[guild.id] = now
            self.services.background.spawn(self._take_turn(guild, Asker(guild_id=guild.id)))

    async def _take_turn(self, guild: discord.Guild, asker: Asker) -> None:
        try:
            role_ids = await self.engine.look(asker, rules.role_ids, guild.id)
            allowed = guild.me.guild_permissions.manage_roles
            problem = None if allowed and not _out_of_reach(guild, role_ids) else FORBIDDEN
            # Marked first, so that a change made meanwhile makes it due again.
            await self.engine.change(asker, rules.mark_synced, problem=problem)
            if allowed:
                await self._take_back(guild, asker, role_ids)
                enabled = (await self.engine.look(asker, rules.setting)).enabled
                await (self._give_out if enabled else self._delete)(guild, asker)
        except failures.ANY as failure:
            log.warning("Roles in %d failed: %s", guild.id, failures.summary(failure))
            passing = failures.is_temporary(failure)
            await self.engine.change(asker, rules.mark_synced, not passing, None if passing else _problem(failure))
        finally:
            self._syncing.discard(guild.id)

    async def _take_back(self, guild: discord.Guild, asker: Asker, role_ids: dict[str, int]) -> None:
        """Take the bot's roles from the players who have deleted their data."""
        out_of_reach = _out_of_reach(guild, role_ids)
        for player_id in await self.engine.look(asker, rules.owing_roles, out_of_reach):
            await _fetch_and_set(guild, player_id, role_ids, set())
            await self.engine.change(asker, rules.record_taken_back, player_id, _out_of_reach(guild, role_ids))

    async def _give_out(self, guild: discord.Guild, asker: Asker) -> None:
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
            # They are given out next turn, by when the gateway has told of them.
            await self.engine.change(asker, rules.mark_synced, synced=False)
            return
        after: int | None = 0
        while after is not None:
            changes, after = await self.engine.look(asker, rules.out_of_step, after, _out_of_reach(guild, role_ids))
            for player_id, names in changes.items():
                await _fetch_and_set(guild, player_id, role_ids, names)
                await self.engine.change(asker, rules.record_given, player_id, names, _out_of_reach(guild, role_ids))

    async def _delete(self, guild: discord.Guild, asker: Asker) -> None:
        for name, role_id in (await self.engine.look(asker, rules.role_ids, guild.id)).items():
            if role := guild.get_role(role_id):
                if not role.is_assignable():
                    continue
                await role.delete()
            await self.engine.change(asker, rules.forget_role, name)
