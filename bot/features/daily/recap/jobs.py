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
        for guild_id in guild_ids:
            guild = self.services.client.get_guild(guild_id)
            if guild and not guild.unavailable:
                yield guild_id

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
        server = Asker(guild_id=recipient)
        transport = self.services.transport
        due = await self.engine.change(server, rules.begin)
        if not due:
            return
        day, channel_id = due.day, due.channel_id
        if not channel_id or not transport.may_post(channel_id):
            await self.engine.change(server, rules.record_refusal, store.FORBIDDEN)
            return
        provisional_id = None
        if not (due.in_doubt and await self.already_posted(channel_id, day)):
            reply, final = await self._compose(server, channel_id, day)
            posted = await transport.post(channel_id, reply, transport.abilities(channel_id), f"{channel_id:x}-{day:x}")
            provisional_id = None if final else posted.id
        await self.engine.change(server, rules.record_sent, day, provisional_id)

    async def refused(self, recipient: int, failure: Exception) -> None:
        problem = store.DELETED if failures.code_of(failure) == failures.UNKNOWN_CHANNEL else store.FORBIDDEN
        await self.engine.change(Asker(guild_id=recipient), rules.record_refusal, problem)


class Corrector(_ToServers):
    """This job edits an announcement that listed players as still playing, once their extra hour is over."""

    async def due(self) -> Iterator[int]:
        return self._reachable(await self.engine.look(Asker(), rules.due_for_correction))

    async def send(self, recipient: int) -> None:
        server = Asker(guild_id=recipient)
        transport = self.services.transport
        stored = await self.engine.look(server, rules.announcement)
        if stored.channel_id and stored.provisional_id:
            reply, _final = await self._compose(server, stored.channel_id, stored.attempted_day)
            await transport.edit(
                stored.channel_id, stored.provisional_id, reply, transport.abilities(stored.channel_id)
            )
        await self._settle(recipient)

    async def refused(self, recipient: int, failure: Exception) -> None:
        await self._settle(recipient)

    async def _settle(self, guild_id: int) -> None:
        """Record that a server's announcement needs no more correcting."""
        await self.engine.change(Asker(guild_id=guild_id), rules.update, provisional_id=None)
