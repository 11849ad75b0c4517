"""Adapts simcord, a Discord made for tests, to run for days. Only this file uses its private names.

Left as it is, simcord stops time, waits after each action until the bot is idle, and remembers everything.
"""

import asyncio
from collections.abc import Callable, Mapping
from datetime import UTC, datetime
from typing import Any

import discord
import simcord
from cachetools import FIFOCache
from simcord.actors import _component_interaction, _dispatch_actor_interaction
from simcord.backend import serializers
from simcord.backend.models import Message

KEPT_MESSAGES = 200  # in each channel
KEPT_THREADS = 8
_KEPT_INTERACTIONS = 1000
_TIDY_EVERY = 100  # calls and events
_LABEL, _TEXT_BOX = discord.ComponentType.label.value, discord.ComponentType.text_input.value


class _Bell(list[Any]):
    """A stand-in for simcord's log lists, which stores nothing and calls `ring` for each entry.

    Only the logs hear of every change, since a private reply raises no event.
    """

    def __init__(self, ring: Callable[[], None]) -> None:
        self._ring = ring

    def append(self, entry: Any) -> None:
        self._ring()


class OfflineDiscord(simcord.Env):
    """A simulated Discord that runs in real time, signals every change to its watchers, and forgets old messages."""

    # Stop simcord from taking over the bot's tasks and timers. They run in real time, and no action waits for them.
    _bot_scope = simcord.Env.time_context

    def __init__(self, bot: discord.Client) -> None:
        super().__init__(bot, check_errors=False)
        self.watchers: set[asyncio.Event] = set()  # each is set whenever anything may have changed
        self._changes = 0
        backend: Any = self.backend
        backend.transcript = backend.http_requests = _Bell(self.changed)
        backend.interactions = FIFOCache(_KEPT_INTERACTIONS)
        backend.interaction_tokens = FIFOCache(_KEPT_INTERACTIONS)

    def follow(self, time: Callable[[], float]) -> None:
        """Make the simulated Discord take its time from the function `time`.

        Until this is called its clock stands still, so the ids that it makes are the same in every run.
        """
        self.backend.clock.now = lambda: datetime.fromtimestamp(time(), UTC)  # type: ignore[method-assign]

    async def press_lost(self, actor: object, channel_id: int, custom_id: str) -> None:
        """Press a button whose message is no longer in the chat."""
        backend = self.backend
        message = Message(backend.snowflake(), channel_id, backend.bot_user.id, timestamp=backend.now_iso())
        await _component_interaction(actor, message, {"custom_id": custom_id, "component_type": 2})

    async def submit(
        self, actor: object, channel: simcord.ChannelHandle, form_id: str, values: Mapping[str, str], opened_from: int
    ) -> None:
        """Submit a form by its id. simcord's own `submit_modal` would refuse one that an earlier run opened."""
        boxes = [{"type": _TEXT_BOX, "custom_id": name, "value": value} for name, value in values.items()]
        data = {"custom_id": form_id, "components": [{"type": _LABEL, "component": box} for box in boxes]}
        source: dict[str, Any] = {}
        if message := self.backend.messages[channel.id].get(opened_from):
            payload = serializers.message_payload(self.backend, message)
            source = {"extra": {"message": payload}, "source_message_id": message.id}
        await _dispatch_actor_interaction(actor, discord.InteractionType.modal_submit.value, channel, data, **source)

    def changed(self) -> None:
        """Wake every watcher, since something may have changed, and now and then forget old messages."""
        for watcher in self.watchers:
            watcher.set()
        self._changes += 1
        if self._changes % _TIDY_EVERY == 0:
            asyncio.get_running_loop().call_soon(self._forget_the_old)

    def _forget_the_old(self) -> None:
        """Drop old threads, messages, files and records, so that memory does not grow while the demo runs."""
        backend = self.backend
        for guild in backend.guilds.values():
            guild.audit_log_entries.clear()
            for thread_id in guild.thread_ids[:-KEPT_THREADS]:
                backend.delete_channel(thread_id)
        for messages in backend.messages.values():
            for message_id in list(messages)[:-KEPT_MESSAGES]:
                del messages[message_id]
        kept = (message for messages in backend.messages.values() for message in messages.values())
        shown = {file["url"] for message in kept for file in message.attachments}
        backend.cdn._blobs = {url: data for url, data in backend.cdn._blobs.items() if url in shown}
        # An id can clash only with another of the same millisecond.
        backend._sequences = dict([max(backend._sequences.items())])
        backend._reserved_ids.clear()
