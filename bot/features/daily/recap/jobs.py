"""These jobs post the announcement in the servers that asked for it: once a day, across restarts and downtime."""

from collections.abc import Iterator

from bot.chat.outgoing import failures
from bot.chat.text.reply import Reply
from bot.features.daily.recap import messages, rules, store
from bot.features.daily.sender import Sender
from bot.game.engine.asker import Asker


class _ToServers(Sender):
    """A `_ToServers` is a sender whose recipients are servers."""

    per_second = 10  # of Discord's 50 requests

    def _reachable(self, guild_ids: list[int]) -> Iterator[int]:
        """Yield the servers that the bot can reach now.

        The rest wait, since Discord may be having an outage, or the token may be another application's.
        """
        find = self.services.client.get_guild
        return (guild_id for guild_id in guild_ids if (guild := find(guild_id)) and not guild.unavailable)

    async def _compose(self, server: Asker, channel_id: int, day: int) -> tuple[Reply, bool]:
        """Return a server's announcement, and whether it is final because nobody is still playing yesterday's daily."""
        recap = await self.engine.look(server, rules.recap, day)
        abilities = self.services.transport.abilities(channel_id)
        language = self.services.server_language(server.guild_id)
        return messages.announcement(recap, abilities, language), not recap.still_playing


class Announcer(_ToServers):
    """This job posts each server's daily announcement at the hour that the server chose."""

    async def due(self) -> Iterator[int]:
        return self._reachable(await self.engine.look(Asker(), rules.due))

    async def send(self, recipient: int) -> None:
        server, transport = Asker(guild_id=recipient), self.services.transport
        if not (begun := await self.engine.change(server, rules.begin)):
            return
        before, day = begun
        channel_id, provisional_id = before.channel_id or 0, None
        if not transport.may_post(channel_id):
            await self.engine.change(server, rules.refused, store.FORBIDDEN)
            return
        if not (before.attempted_day == day and await self.went_out(channel_id, day)):
            reply, final = await self._compose(server, channel_id, day)
            posted = await transport.post(channel_id, reply, transport.abilities(channel_id), f"{channel_id:x}-{day:x}")
            provisional_id = None if final else posted.id
        await self.engine.change(server, rules.sent, day, provisional_id)

    async def refused(self, recipient: int, failure: Exception) -> None:
        problem = store.DELETED if failures.code_of(failure) == failures.UNKNOWN_CHANNEL else store.FORBIDDEN
        await self.engine.change(Asker(guild_id=recipient), rules.refused, problem)


class Corrector(_ToServers):
    """This job edits an announcement that listed players as still playing, once their extra hour is over."""

    async def due(self) -> Iterator[int]:
        return self._reachable(await self.engine.look(Asker(), rules.due_for_correction))

    async def send(self, recipient: int) -> None:
        server, transport = Asker(guild_id=recipient), self.services.transport
        found = await self.engine.look(server, rules.announcement)
        if found.channel_id and found.provisional_id:
            reply, _final = await self._compose(server, found.channel_id, found.attempted_day)
            await transport.edit(found.channel_id, found.provisional_id, reply, transport.abilities(found.channel_id))
        await self._close(recipient)

    async def refused(self, recipient: int, failure: Exception) -> None:
        await self._close(recipient)

    async def _close(self, guild_id: int) -> None:
        """Record that a server's announcement needs no more correcting."""
        await self.engine.change(Asker(guild_id=guild_id), rules.update, provisional_id=None)
