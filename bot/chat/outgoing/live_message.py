"""One message that is kept up to date. Its latest update is delivered, not every update."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from typing import Any, NamedTuple

import discord

from bot.chat.outgoing import failures
from bot.chat.outgoing.background import RETRY_SECONDS, Background, retry, unless_stalled
from bot.chat.outgoing.placement import OnScreen, Placement, Write, choose_write
from bot.chat.outgoing.responder import Delivered, Token
from bot.chat.outgoing.traffic import Traffic
from bot.chat.outgoing.transport import Access, Transport
from bot.chat.text.reply import Abilities, Reply
from bot.game.engine.runner import Clock

log = logging.getLogger(__name__)

_OLD_SECONDS = 3600  # Discord allows few edits to older messages


class Address(NamedTuple):
    kind: str
    id: int
    channel_id: int
    private: bool = False  # an ephemeral message, which only its interaction can reach


@dataclass(slots=True)
class Update:
    """One state of a message that is kept up to date. Hand it over with no await since its transaction ended."""

    address: Address
    message_id: int | None  # as stored, for when delivery does not remember
    draw: Callable[[], Reply]
    abilities: Abilities
    on_posted: Callable[[int], Coroutine[Any, Any, None]]
    on_settled: Callable[[], Coroutine[Any, Any, None]] | None = None  # shown, or never will be
    version: int | None = None  # see `Board.version`
    access: Access = Access.POST
    keeps_its_place: bool = False  # people pin it and link to it, so a slow edit is better than a new message


class _State(Enum):
    KNOWN = auto()  # Discord shows what was last written
    IN_DOUBT = auto()  # writes overlapped or failed, so one more is needed
    RETIRED = auto()  # whatever still arrives is deleted


class _Posted(NamedTuple):
    """The message on screen, if it has an id, and what can reach it."""

    id: int | None
    token: Token | None = None
    ephemeral: bool = False  # Discord can make it so, whatever was asked for
    at: float | None = None  # by the bot's clock, if the bot has not restarted since


class LiveMessage:
    def __init__(
        self,
        address: Address,
        message_id: int | None,
        transport: Transport,
        background: Background,
        clock: Clock,
        traffic_in: Callable[[int], Traffic],
    ) -> None:
        self.address, self.transport, self.background = address, transport, background
        self.clock, self.traffic_in = clock, traffic_in
        self.due: Update | None = None
        self._placement = Placement.IN_PLACE
        self._posted = _Posted(message_id, ephemeral=address.private)
        self._state = _State.KNOWN
        self._writes_under_way = 0
        self._writer: asyncio.Task[None] | None = None
        self._nonce: str | None = None  # of a post whose outcome is unknown

    @property
    def _traffic(self) -> Traffic:
        return self.traffic_in(self.address.channel_id)

    def send(self, update: Update, placement: Placement) -> None:
        self.due, self._placement = update, max(self._placement, placement)
        self._start_writer()

    async def answer(
        self, update: Update, respond: Callable[[Reply], Awaitable[Delivered]], pressed: int | None
    ) -> None:
        self.due = update
        try:
            await self._deliver(update, lambda: respond(self._draw(update)))
        except failures.ANY as failure:
            log.warning("Answer for %s failed with %s; trying the channel", self.address, failures.summary(failure))
            self._posted = self._posted._replace(id=self._posted.id or pressed)
        finally:
            self._start_writer()

    def retire(self) -> None:
        self.due, self._state = None, _State.RETIRED
        self._remove(self._posted)

    def _doubt_if(self, condition: bool) -> None:
        if condition and self._state is _State.KNOWN:
            self._state = _State.IN_DOUBT

    def _draw(self, update: Update) -> Reply:
        reply = update.draw()
        if update.version is not None:
            self._traffic.watch_for(reply, self.address.id, update.version)
        return reply

    def _start_writer(self) -> None:
        if self.due and not self._writes_under_way and (not self._writer or self._writer.done()):
            self._writer = self.background.spawn(self._write_until_current())

    async def _write_until_current(self) -> None:
        pauses = iter(RETRY_SECONDS)
        while self.due and not self._writes_under_way:
            try:
                await self._deliver_latest()
                pauses = iter(RETRY_SECONDS)
            except failures.ANY as failure:
                temporary, pause = failures.is_temporary(failure), next(pauses, None)
                if temporary and pause:
                    await asyncio.sleep(max(pause, failures.ban_seconds(failure)))
                    continue
                log.warning("Cannot show %s: %s", self.address, failures.summary(failure))
                if temporary:
                    self.due = None  # left unsettled, so that whoever sent it can send it again
                else:
                    self._settle()
        self._writer = None

    async def _deliver_latest(self) -> None:
        update, token = self.due, self._unexpired(self._posted.token)
        assert update
        placement, self._placement = self._placement, Placement.IN_PLACE
        write = choose_write(placement, self._on_screen(), update.access, has_token=token is not None)
        if write is Write.NOTHING:
            self._settle()
        elif write is Write.EDIT_BY_TOKEN:
            assert token
            await self._write_by_token(update, token)
        else:
            async with self._traffic.turn_to_write():
                if self.due:  # a later update may have come during the wait
                    await self._write_to_channel(self.due, afresh=write is Write.POST_AFRESH)

    def _on_screen(self) -> OnScreen:
        if self._posted.ephemeral:
            return OnScreen.EPHEMERAL
        if not self._posted.id:
            return OnScreen.MISSING
        # When several people are typing, each repost would bury the other boards, so none counts as buried.
        buried = not self._traffic.crowded and not self._traffic.in_view(self._posted.id)
        return OnScreen.OUT_OF_VIEW if buried or self._is_old else OnScreen.IN_VIEW

    async def _write_by_token(self, update: Update, token: Token) -> None:
        """Edit through the token, and drop the token if Discord refuses it."""
        try:
            await self._deliver(update, partial(self._edit_through, token, update))
        except failures.ANY as failure:
            if failures.is_temporary(failure):
                raise
            if self._posted.token is token:
                self._posted = self._posted._replace(token=None)

    async def _write_to_channel(self, update: Update, afresh: bool) -> None:
        channel_id, edited = self.address.channel_id, None if afresh else self._posted.id

        async def write() -> Delivered:
            if edited and (message := await self._edit_in_channel(edited, update)):
                return Delivered(message, None)
            # If an earlier try did get through, Discord returns that message, which shows an older board.
            self._doubt_if(self._nonce is not None)
            self._nonce = self._nonce or secrets.token_hex(12)
            message = await self.transport.post(channel_id, self._draw(update), update.abilities, self._nonce)
            self._nonce = None
            return Delivered(message, None)

        try:
            await self._deliver(update, write)
        except failures.ANY as failure:
            code = failures.code_of(failure)
            if edited and code in (failures.UNKNOWN_MESSAGE, failures.THREAD_ARCHIVED):
                if self._posted.id == edited:
                    self._posted = _Posted(None)
            elif code == failures.UNKNOWN_MESSAGE and self._nonce:
                self._nonce = None  # its message has since been deleted
            elif failures.is_temporary(failure):
                self._placement = Placement.AFRESH if afresh else self._placement
                raise
            elif afresh and self._posted.id:
                log.debug("Cannot post %s afresh, so it is edited where it is", self.address)
            else:
                raise

    async def _edit_in_channel(self, message_id: int, update: Update) -> discord.Message | None:
        """Edit the message. Return None if Discord is rationing edits to old ones, and a new post should replace it."""
        editing = self.transport.edit(self.address.channel_id, message_id, self._draw(update), update.abilities)
        try:
            return await (unless_stalled(editing) if self._is_old else editing)
        except failures.ANY as failure:
            rationed = isinstance(failure, TimeoutError) or failures.code_of(failure) == failures.TOO_MANY_OLD_EDITS
            if rationed and update.access is Access.POST and not update.keeps_its_place:
                return None
            raise

    @property
    def _is_old(self) -> bool:
        posted = self._posted
        if not posted.id:
            return False
        # The bot's own note of the time comes first, since an id goes by Discord's clock, which may differ.
        return self.clock() - (posted.at or discord.utils.snowflake_time(posted.id).timestamp()) > _OLD_SECONDS

    async def _edit_through(self, token: Token, update: Update) -> Delivered:
        message = await self.transport.write(
            self.address.channel_id, self._draw(update), update.abilities, lambda parts: token.edit(**parts.to_edit())
        )
        return Delivered(message, token)

    async def _deliver(self, update: Update, write: Callable[[], Awaitable[Delivered]]) -> None:
        self._doubt_if(self._writes_under_way > 0)
        self._writes_under_way += 1
        began = self.clock()
        try:
            message, token = await write()
        except failures.ANY as failure:
            self._doubt_if(failures.is_temporary(failure))
            raise
        finally:
            self._writes_under_way -= 1
        self._note_written(update, message, token, began)

    def _note_written(self, update: Update, message: discord.Message, token: Token | None, began: float) -> None:
        """Keep one message on screen, this one or a newer, and settle the update if it is the latest."""
        shown, before, traffic = _Posted(message.id, token, message.flags.ephemeral), self._posted, self._traffic
        if self._state is _State.RETIRED or (not shown.ephemeral and message.id < (before.id or 0)):
            self._remove(shown)  # a newer message has overtaken it, or it is an old copy that was pressed
            return
        if shown.ephemeral and before.id and not before.ephemeral:
            return  # a copy that only its asker sees: the message that everyone sees is still due
        if shown.id != before.id:
            shown = shown._replace(at=None if message.edited_at else began)
            self._remove(before)
            if not shown.ephemeral:
                traffic.live_message_posted(message.id)
                self.background.spawn(update.on_posted(message.id))
        else:
            shown = before._replace(token=token or before.token)
        if token and message.flags.suppress_embeds and update.abilities.embeds:
            # A token cannot restore a removed embed, so the next write goes through the channel.
            shown, self._state = shown._replace(token=None), _State.IN_DOUBT
        self._posted = shown
        traffic.saw(message)
        if not self._writes_under_way:
            if self.due is update and self._state is _State.KNOWN:
                self._settle()
            self._state = _State.KNOWN

    def _settle(self) -> None:
        if self.due and self.due.on_settled:
            self.background.spawn(self.due.on_settled())
        self.due = None

    def _unexpired(self, token: Token | None) -> Token | None:
        return token if token and self.clock() < token.expires else None

    def _remove(self, posted: _Posted) -> None:
        if token := self._unexpired(posted.token):
            self.background.spawn(retry(token.delete))
        elif posted.id and not posted.ephemeral:
            self.background.spawn(retry(partial(self.transport.delete, self.address.channel_id, posted.id)))
