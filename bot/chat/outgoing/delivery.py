"""Gets boards and replies onto the screen in the background, within each channel's share of writes."""

import secrets
from collections.abc import Awaitable, Callable
from functools import partial

import discord
from cachetools import LRUCache

from bot.chat.outgoing.background import Background, retry
from bot.chat.outgoing.live_message import Address, LiveMessage, Update
from bot.chat.outgoing.placement import Placement
from bot.chat.outgoing.responder import Delivered
from bot.chat.outgoing.traffic import Traffic
from bot.chat.outgoing.transport import Transport
from bot.chat.text.reply import Abilities, Reply
from bot.game.engine.runner import Clock

__all__ = ["Address", "Delivery", "Placement", "Update"]

_REMEMBERED = 5000


class Delivery:
    """Sends boards and replies to Discord, and remembers the recent live messages and channels."""

    def __init__(self, transport: Transport, background: Background, clock: Clock) -> None:
        self._transport = transport
        self._background = background
        self._clock = clock
        self._live_messages: LRUCache[Address, LiveMessage] = LRUCache(_REMEMBERED)
        self._traffic: LRUCache[int, Traffic] = LRUCache(_REMEMBERED)
        self._waiting_replies: dict[tuple[int, object], Reply] = {}  # by channel and topic

    def traffic(self, channel_id: int) -> Traffic:
        """Return the record of a channel's activity, starting one if there is none."""
        if channel_id not in self._traffic:
            self._traffic[channel_id] = Traffic()
        return self._traffic[channel_id]

    def note_chat(self, channel_id: int, message_id: int, lines: int) -> None:
        """Record that someone has posted so many lines in a channel, which may push a board out of view."""
        if traffic := self._traffic.get(channel_id):
            traffic.note_chat(message_id, lines)

    def note_echo(self, message: discord.Message) -> None:
        """Record that the gateway has reported one of the bot's own posts or edits.

        The gateway reports a write at once, while the call that made it may sleep off a rate limit before returning.
        """
        if traffic := self._traffic.get(message.channel.id):
            traffic.note_shown(message)

    def is_delivering(self, address: Address) -> bool:
        """Return whether an update to this message is still on its way to the screen."""
        return address in self._live_messages and self._live_messages[address].due is not None

    def send(self, update: Update, placement: Placement = Placement.IN_PLACE) -> None:
        """Deliver an update in the background."""
        self._live_message(update.address, update.message_id).send(update, placement)

    async def answer(
        self, update: Update, respond: Callable[[Reply], Awaitable[Delivered]], pressed: int | None
    ) -> None:
        """Deliver an update as an interaction's answer: onto the `pressed` message, or else as a new message."""
        await self._live_message(update.address, update.message_id).answer(update, respond, pressed)

    def retire(self, address: Address, message_id: int | None) -> None:
        """Delete a board or card from Discord, and stop updating it."""
        self._live_message(address, message_id).retire()
        del self._live_messages[address]

    def say(self, channel_id: int, topic: object, reply: Reply, abilities: Abilities) -> None:
        """Post a reply in the background, in place of any reply on the same topic that is still waiting its turn."""
        key = (channel_id, topic)
        already_waiting = key in self._waiting_replies
        self._waiting_replies[key] = reply

        async def post() -> None:
            async with self.traffic(channel_id).turn_to_write():
                latest = self._waiting_replies.pop(key)
                await retry(partial(self._transport.post, channel_id, latest, abilities, nonce=secrets.token_hex(12)))

        if not already_waiting:
            self._background.spawn(post())

    def _live_message(self, address: Address, stored_id: int | None) -> LiveMessage:
        if address not in self._live_messages:
            self._live_messages[address] = LiveMessage(
                address, stored_id, self._transport, self._background, self._clock, self.traffic
            )
        return self._live_messages[address]
