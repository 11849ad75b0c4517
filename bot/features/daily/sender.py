"""This module paces announcements and reminders, since many fall due at once and Discord takes only so many."""

import logging
from abc import abstractmethod
from collections.abc import Iterable
from contextlib import suppress
from itertools import islice

from bot.chat.handling.services import Job, Services
from bot.chat.outgoing import failures
from bot.chat.outgoing.background import unless_stalled
from bot.chat.text import language
from bot.features.daily import buttons

log = logging.getLogger(__name__)

_RETRY_SECONDS = 60
_EVERYONE = 0  # stands for all recipients, when Discord has told the bot to slow down
_MOST_SECONDS_BEHIND = 10  # when Discord is slow, more at once would only be slower


class Sender(Job):
    """A `Sender` is a job that sends each recipient the message that is due, a few recipients a second.

    A recipient is the id of a server or a player. After a temporary failure, it is tried again a minute later.
    """

    per_second: int

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._busy: set[int] = set()
        self._failed_at: dict[int, float] = {}

    @abstractmethod
    async def due(self) -> Iterable[int]:
        """Return the recipients whose message is due now."""

    @abstractmethod
    async def send(self, recipient: int) -> None:
        """Send one recipient their message, after checking that it is still due."""

    @abstractmethod
    async def refused(self, recipient: int, failure: Exception) -> None:
        """Deal with a message that Discord has refused, and would refuse again."""

    async def run(self) -> None:
        due = await self.due()
        now = self.engine.clock()
        self._failed_at = {
            recipient: at for recipient, at in self._failed_at.items() if at <= now < at + _RETRY_SECONDS
        }
        if _EVERYONE in self._failed_at:
            return
        ready = (recipient for recipient in due if recipient not in self._busy and recipient not in self._failed_at)
        room = self.per_second * _MOST_SECONDS_BEHIND - len(self._busy)
        batch = list(islice(ready, min(self.per_second, room)))
        if batch:
            self._busy.update(batch)
            self.services.background.spawn(self._send_each(batch))

    async def _send_each(self, batch: list[int]) -> None:
        """Send to each recipient in turn, so that a player's move never waits behind the whole batch.

        A send that stalls, as on a rate limit, is left to finish in the background.
        """
        for recipient in batch:
            with suppress(TimeoutError):
                await unless_stalled(self.services.background.spawn(self._take_turn(recipient)))

    async def _take_turn(self, recipient: int) -> None:
        try:
            if _EVERYONE not in self._failed_at:
                await self._send_or_give_up(recipient)
        except Exception:
            log.exception("%s failed for %d", type(self).__name__, recipient)
            self._failed_at[recipient] = self.engine.clock()
        self._busy.discard(recipient)

    async def _send_or_give_up(self, recipient: int) -> None:
        try:
            await self.send(recipient)
        except failures.ANY as failure:
            log.warning("%s could not reach %d: %s", type(self).__name__, recipient, failures.summary(failure))
            if failures.code_of(failure) == failures.OPENING_DMS_TOO_FAST:
                self._failed_at[_EVERYONE] = self.engine.clock()
            elif failures.is_temporary(failure):
                self._failed_at[recipient] = self.engine.clock()
            else:
                await self.refused(recipient, failure)

    async def already_posted(self, channel_id: int, day: int) -> bool:
        """Return whether that day's message is already in the channel, as it may be after a crash."""
        button = buttons.play(language.ENGLISH, day)
        return await self.services.transport.has_posted(channel_id, button.custom_id)
