"""Keeps each board and race on screen as one up-to-date message: the latest card is delivered, not every card."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from typing import Any, NamedTuple

from cachetools import LRUCache

from bot.chat import transport as wire
from bot.chat.lanes import Lane
from bot.chat.reply import Abilities, Reply
from bot.chat.transport import Handle, Transport
from bot.game.world import Clock

log = logging.getLogger(__name__)

_RETRY_SECONDS = (0.25, 0.5, 1, 2, 4, 8, 15, 30, 60)
_REMEMBERED = 5000


class Address(NamedTuple):
    kind: str
    id: int
    channel_id: int
    private: bool = False  # an ephemeral message, which only its interaction can reach


@dataclass(slots=True)
class Card:
    """One state of a message that is kept up to date. Hand it over with no await since its transaction ended."""

    address: Address
    message_id: int | None  # as stored, for when the courier does not remember
    draw: Callable[[], Reply]
    abilities: Abilities
    on_posted: Callable[[int], Coroutine[Any, Any, None]]
    on_settled: Callable[[], Coroutine[Any, Any, None]] | None = None  # shown, or never will be
    shared_turn: int | None = None  # of a co-op board, so that a move can be matched to what its author saw

    @property
    def private(self) -> bool:
        return self.address.private


@dataclass(slots=True)
class _Panel:
    address: Address
    message_id: int | None
    handle: Handle | None = None
    due: Card | None = None
    bring_down: bool = False
    insist: bool = False
    sending: int = 0
    in_doubt: bool = False  # deliveries overlapped or failed, so what Discord shows is unknown
    pumping: bool = False
    nonce: str = field(default_factory=lambda: secrets.token_hex(12))


class Delivered(NamedTuple):
    message: Any
    handle: Handle | None


class Courier:
    def __init__(self, transport: Transport, clock: Clock) -> None:
        self._transport, self._clock = transport, clock
        self._panels: LRUCache[Address, _Panel] = LRUCache(_REMEMBERED)
        self._lanes: LRUCache[int, Lane] = LRUCache(_REMEMBERED)
        self._unsaid: dict[tuple[int, object], Reply] = {}
        self._tasks: set[asyncio.Task[Any]] = set()

    def lane(self, channel_id: int) -> Lane:
        return self._lanes.get(channel_id) or self._lanes.setdefault(channel_id, Lane())

    def overhear(self, channel_id: int, message_id: int, lines: int) -> None:
        if lane := self._lanes.get(channel_id):
            lane.message_posted(message_id, lines)

    def spawn(self, work: Coroutine[Any, Any, Any]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._reap)

    def _reap(self, task: asyncio.Task[Any]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and task.exception():
            log.error("A background task failed", exc_info=task.exception())

    async def drain(self, seconds: float) -> None:
        """Let deliveries finish, for a while, then cancel the rest."""
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=seconds)
        for task in self._tasks:
            task.cancel()

    def is_delivering(self, address: Address) -> bool:
        return address in self._panels and self._panels[address].due is not None

    def send(self, card: Card, bring_down: bool = False, insist: bool = False) -> None:
        """Deliver in the background. `bring_down` posts it afresh if chat has buried it; `insist`, in any case."""
        panel = self._offer(card)
        panel.bring_down |= bring_down
        panel.insist |= insist
        self._kick(panel)

    async def answer(self, card: Card, respond: Callable[[Reply], Awaitable[Delivered]], pressed: int | None) -> None:
        """Deliver as an interaction's answer: onto the `pressed` message, or else as a new one."""
        panel = self._offer(card)
        try:
            await self._deliver(panel, card, lambda: respond(card.draw()))
        except wire.FAILURES as failure:
            log.warning("Answer for %s failed with %s; trying the channel", card.address, wire.summary(failure))
            panel.message_id = panel.message_id or pressed
        finally:
            self._kick(panel)

    def retire(self, address: Address, message_id: int | None) -> None:
        panel = self._panels.pop(address, None) or _Panel(address, message_id)
        panel.due = None
        self._remove_message(panel)

    def say(self, channel_id: int, topic: object, reply: Reply, abilities: Abilities) -> None:
        """Post a reply, in place of any on the same topic that is still waiting for the channel."""
        key, nonce = (channel_id, topic), secrets.token_hex(12)
        waiting, self._unsaid[key] = key in self._unsaid, reply

        async def post() -> None:
            async with self.lane(channel_id).turn_to_write():
                await self._persist(partial(self._transport.post, channel_id, self._unsaid.pop(key), abilities, nonce))

        if not waiting:
            self.spawn(post())

    def _offer(self, card: Card) -> _Panel:
        panel = self._panels.get(card.address) or self._panels.setdefault(
            card.address, _Panel(card.address, card.message_id)
        )
        panel.due = card
        return panel

    def _kick(self, panel: _Panel) -> None:
        if panel.due and not panel.sending and not panel.pumping:
            panel.pumping = True
            self.spawn(self._pump(panel))

    async def _pump(self, panel: _Panel) -> None:
        pauses = iter(_RETRY_SECONDS)
        try:
            while panel.due and not panel.sending:
                try:
                    await self._deliver_latest(panel)
                    pauses = iter(_RETRY_SECONDS)
                except wire.FAILURES as failure:
                    if wire.is_passing(failure) and (pause := next(pauses, None)):
                        await asyncio.sleep(pause)
                    else:
                        log.warning("Cannot show %s: %s", panel.address, wire.summary(failure))
                        self._settle(panel)
        finally:
            panel.pumping = False

    async def _deliver_latest(self, panel: _Panel) -> None:
        lane, card = self.lane(panel.address.channel_id), panel.due
        assert card
        # In a crowd, reposting would cost every board its handle and bury the others all the same.
        afresh = panel.insist or (panel.bring_down and not lane.crowded and not lane.in_view(panel.message_id))
        panel.bring_down = panel.insist = False
        if not afresh and (handle := self._live_handle(panel)):
            try:
                await self._deliver(panel, card, partial(self._edit_through, handle, card))
            except wire.FAILURES as failure:
                if wire.is_passing(failure):
                    raise
                panel.handle = None
        elif not card.private:
            async with lane.turn_to_write():
                if card := panel.due:
                    await self._write_to_channel(panel, card, afresh)
        else:
            self._settle(panel)  # only its owner's next press can reach a private board

    async def _write_to_channel(self, panel: _Panel, card: Card, afresh: bool) -> None:
        channel_id, edited = panel.address.channel_id, None if afresh else panel.message_id

        async def write() -> Delivered:
            if edited:
                return Delivered(await self._transport.edit(channel_id, edited, card.draw(), card.abilities), None)
            return Delivered(await self._transport.post(channel_id, card.draw(), card.abilities, panel.nonce), None)

        try:
            await self._deliver(panel, card, write)
        except wire.FAILURES as failure:
            code = wire.code_of(failure)
            if edited and code in (wire.UNKNOWN_MESSAGE, wire.THREAD_ARCHIVED):
                panel.message_id = panel.handle = None
            elif code == wire.MISSING_PERMISSION and any(card.abilities):
                card.abilities = Abilities(embeds=False, files=False)
            else:
                panel.insist |= afresh
                raise

    async def _edit_through(self, handle: Handle, card: Card) -> Delivered:
        payload, upload = card.draw().payload(card.abilities)
        return Delivered(await self._transport.edit_through(handle.token, handle.message, payload, upload), handle)

    async def _deliver(self, panel: _Panel, card: Card, write: Callable[[], Awaitable[Delivered]]) -> None:
        panel.in_doubt |= panel.sending > 0
        panel.sending += 1
        try:
            message, handle = await write()
        except wire.FAILURES as failure:
            panel.in_doubt |= wire.is_passing(failure)
            raise
        finally:
            panel.sending -= 1
        message_id, lane = int(message["id"]), self.lane(panel.address.channel_id)
        if not card.private and message_id < (panel.message_id or 0):
            return  # a leftover copy was pressed; the newer one is still due
        if message_id != panel.message_id:
            self._remove_message(panel)
            panel.message_id, panel.handle, panel.nonce = message_id, None, secrets.token_hex(12)
            if not card.private:
                lane.card_posted(message_id)
                self.spawn(card.on_posted(message_id))
        panel.handle = handle or panel.handle
        if card.shared_turn is not None:
            shown = datetime.fromisoformat(message["edited_timestamp"] or message["timestamp"]).timestamp()
            lane.sightings.append((shown, card.address.id, card.shared_turn))
        if not panel.sending:
            if panel.due is card and not panel.in_doubt:
                self._settle(panel)
            panel.in_doubt = False

    def _settle(self, panel: _Panel) -> None:
        if panel.due and panel.due.on_settled:
            self.spawn(panel.due.on_settled())
        panel.due = None

    def _live_handle(self, panel: _Panel) -> Handle | None:
        return panel.handle if panel.handle and self._clock() < panel.handle.expires else None

    def _remove_message(self, panel: _Panel) -> None:
        if handle := self._live_handle(panel):
            self.spawn(self._persist(partial(self._transport.delete_through, handle.token, handle.message)))
        elif panel.message_id and not panel.address.private:
            self.spawn(self._persist(partial(self._transport.delete, panel.address.channel_id, panel.message_id)))

    @staticmethod
    async def _persist(call: Callable[[], Awaitable[object]]) -> None:
        for pause in _RETRY_SECONDS:
            try:
                await call()
                return
            except wire.FAILURES as failure:
                if not wire.is_passing(failure):
                    log.debug("Discord refused a write: %s", wire.summary(failure))
                    return
            await asyncio.sleep(pause)
