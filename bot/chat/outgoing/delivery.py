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
    def __init__(self, transport: Transport, background: Background, clock: Clock) -> None:
        self._transport, self._background, self._clock = transport, background, clock
        self._live_messages: LRUCache[Address, LiveMessage] = LRUCache(_REMEMBERED)
        self._traffic: LRUCache[int, Traffic] = LRUCache(_REMEMBERED)
        self._waiting_replies: dict[tuple[int, object], Reply] = {}

    def traffic(self, channel_id: int) -> Traffic:
        return self._traffic.get(channel_id) or self._traffic.setdefault(channel_id, Traffic())

    def note_chat(self, channel_id: int, message_id: int, lines: int) -> None:
        if traffic := self._traffic.get(channel_id):
            traffic.message_posted(message_id, lines)

    def echoed(self, message: discord.Message) -> None:
        """The gateway reports a write at once, while its own call may sleep off a rate limit before returning."""
        if traffic := self._traffic.get(message.channel.id):
            traffic.saw(message)

    def is_delivering(self, address: Address) -> bool:
        return address in self._live_messages and self._live_messages[address].due is not None

    def send(self, update: Update, placement: Placement = Placement.IN_PLACE) -> None:
        """Deliver in the background."""
        self._live_message(update.address, update.message_id).send(update, placement)

    async def answer(
        self, update: Update, respond: Callable[[Reply], Awaitable[Delivered]], pressed: int | None
    ) -> None:
        """Deliver as an interaction's answer: onto the `pressed` message, or else as a new one."""
        await self._live_message(update.address, update.message_id).answer(update, respond, pressed)

    def retire(self, address: Address, message_id: int | None) -> None:
        self._live_message(address, message_id).retire()
        del self._live_messages[address]

    def say(self, channel_id: int, topic: object, reply: Reply, abilities: Abilities) -> None:
        """Post a reply, in place of any on the same topic that is still waiting for the channel."""
        key, nonce = (channel_id, topic), secrets.token_hex(12)
        waiting, self._waiting_replies[key] = key in self._waiting_replies, reply

        async def post() -> None:
            async with self.traffic(channel_id).turn_to_write():
                await retry(partial(self._transport.post, channel_id, self._waiting_replies.pop(key), abilities, nonce))

        if not waiting:
            self._background.spawn(post())

    def _live_message(self, address: Address, stored_id: int | None) -> LiveMessage:
        return self._live_messages.get(address) or self._live_messages.setdefault(
            address, LiveMessage(address, stored_id, self._transport, self._background, self._clock, self.traffic)
        )
