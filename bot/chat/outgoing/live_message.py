"""Keeps one Discord message up to date. Only its latest update is delivered, so updates in between may be skipped."""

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
    """Identifies a message that is kept up to date by what it shows and where, such as game 12 in one channel."""

    kind: str  # such as "game"
    id: int
    channel_id: int
    private: bool = False  # an ephemeral message, which only its interaction can reach


@dataclass(slots=True)
class Update:
    """A new state for a message that is kept up to date, such as a board after a move.

    Hand it to delivery straight after its transaction, with no `await` between, or it could replace a newer update.
    """

    address: Address
    message_id: int | None  # from the database, for when delivery does not remember the message
    draw: Callable[[], Reply]
    abilities: Abilities
    on_posted: Callable[[int], Coroutine[Any, Any, None]]  # called with the id of each new public message
    on_settled: Callable[[], Coroutine[Any, Any, None]] | None = None  # called once it is shown, or never will be
    version: int | None = None  # see `Board.version`
    access: Access = Access.POST
    keeps_its_place: bool = False  # people pin it and link to it, so a slow edit is better than a new message


class _State(Enum):
    """How sure the bot is of what its message shows."""

    KNOWN = auto()  # Discord shows what was last written
    IN_DOUBT = auto()  # writes overlapped or failed, so one more is needed
    RETIRED = auto()  # the message is no longer wanted, so any write that still arrives is deleted


class _Posted(NamedTuple):
    """The message that is on screen, and the token that can edit it."""

    id: int | None  # None if there is no message
    token: Token | None = None
    ephemeral: bool = False  # Discord can make a message private, whatever the bot asked for
    at: float | None = None  # when it was posted, by the bot's clock; None if the bot has restarted since


class LiveMessage:
    """A Discord message, such as a board, that is rewritten until it shows its latest update.

    `send` and `answer` make an update `due`. One background task then writes whatever is due, and retries failures,
    until Discord is known to show it or refuses it for good. The update is then "settled".
    """

    def __init__(
        self,
        address: Address,
        message_id: int | None,
        transport: Transport,
        background: Background,
        clock: Clock,
        traffic_in: Callable[[int], Traffic],
    ) -> None:
        self._address = address
        self._transport = transport
        self._background = background
        self._clock = clock
        self._traffic_in = traffic_in
        self.due: Update | None = None  # the latest update, until it is settled
        self._placement = Placement.IN_PLACE
        self._posted = _Posted(message_id, ephemeral=address.private)
        self._state = _State.KNOWN
        self._writes_under_way = 0  # an interaction's answer cannot wait, so it may overlap the background task's write
        self._writer: asyncio.Task[None] | None = None
        self._nonce: str | None = None  # kept while a post's outcome is unknown, so that a retry posts no second copy

    def send(self, update: Update, placement: Placement) -> None:
        """Deliver an update in the background, in place of any earlier update that is still waiting."""
        self.due = update
        self._placement = max(self._placement, placement)
        self._start_writer()

    async def answer(
        self, update: Update, respond: Callable[[Reply], Awaitable[Delivered]], pressed: int | None
    ) -> None:
        """Deliver an update at once as an interaction's answer. If that fails, deliver it in the background."""
        self.due = update
        try:
            await self._write(update, lambda: respond(self._draw(update)))
        except failures.ANY as failure:
            log.warning("Answer for %s failed with %s; trying the channel", self._address, failures.summary(failure))
            self._posted = self._posted._replace(id=self._posted.id or pressed)
        finally:
            self._start_writer()

    def retire(self) -> None:
        """Delete the message and stop updating it."""
        self.due = None
        self._state = _State.RETIRED
        self._delete(self._posted)

    # The background task

    def _start_writer(self) -> None:
        """Start the background task if an update is due and nothing is being written."""
        if self.due and not self._writes_under_way and (not self._writer or self._writer.done()):
            self._writer = self._background.spawn(self._write_until_settled())

    async def _write_until_settled(self) -> None:
        """Keep writing the latest update until none is due, with a longer pause after each temporary failure."""
        pauses = iter(RETRY_SECONDS)
        while self.due and not self._writes_under_way:
            try:
                await self._write_latest()
                pauses = iter(RETRY_SECONDS)
            except failures.ANY as failure:
                is_temporary = failures.is_temporary(failure)
                pause = next(pauses, None)
                if is_temporary and pause:
                    await asyncio.sleep(max(pause, failures.ban_seconds(failure)))
                    continue
                log.warning("Cannot show %s: %s", self._address, failures.summary(failure))
                if is_temporary:
                    self.due = None  # left unsettled, so that whoever sent it can send it again
                else:
                    self._settle()
        self._writer = None

    async def _write_latest(self) -> None:
        """Make one attempt to show the update that is due, in the way that `choose_write` picks."""
        update = self.due
        assert update
        token = self._usable_token(self._posted)
        write = choose_write(self._placement, self._on_screen(), update.access, has_token=token is not None)
        self._placement = Placement.IN_PLACE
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

    # The ways to write

    async def _write_by_token(self, update: Update, token: Token) -> None:
        """Edit the message through an interaction's token, and forget the token if Discord refuses it."""
        try:
            await self._write(update, partial(self._edit_by_token, update, token))
        except failures.ANY as failure:
            if failures.is_temporary(failure):
                raise
            if self._posted.token is token:
                self._posted = self._posted._replace(token=None)

    async def _edit_by_token(self, update: Update, token: Token) -> Delivered:
        message = await self._transport.write(
            self._address.channel_id, self._draw(update), update.abilities, lambda parts: token.edit(**parts.to_edit())
        )
        return Delivered(message, token)

    async def _write_to_channel(self, update: Update, afresh: bool) -> None:
        """Edit or post the message through its channel.

        If that fails but another way may work, this returns with the update still due, so that it is tried next.
        """
        id_to_edit = None if afresh else self._posted.id
        try:
            await self._write(update, partial(self._edit_or_post, update, id_to_edit))
        except failures.ANY as failure:
            code = failures.code_of(failure)
            if id_to_edit and code in (failures.UNKNOWN_MESSAGE, failures.THREAD_ARCHIVED):
                if self._posted.id == id_to_edit:
                    self._posted = _Posted(None)  # so the next attempt posts a new message
            elif code == failures.UNKNOWN_MESSAGE and self._nonce:
                self._nonce = None  # an earlier try did post, and that message has since been deleted
            elif failures.is_temporary(failure):
                if afresh:
                    self._placement = Placement.AFRESH  # so the retry posts afresh too
                raise
            elif afresh and self._posted.id:
                log.debug("Cannot post %s afresh, so it is edited where it is", self._address)
            else:
                raise

    async def _edit_or_post(self, update: Update, id_to_edit: int | None) -> Delivered:
        edited = await self._edit_in_channel(update, id_to_edit) if id_to_edit else None
        return Delivered(edited or await self._post(update), token=None)

    async def _edit_in_channel(self, update: Update, message_id: int) -> discord.Message | None:
        """Edit the message. Return None if Discord is rationing edits to old ones, and a new post should replace it."""
        editing = self._transport.edit(self._address.channel_id, message_id, self._draw(update), update.abilities)
        try:
            return await (unless_stalled(editing) if self._is_old else editing)
        except failures.ANY as failure:
            rationed = isinstance(failure, TimeoutError) or failures.code_of(failure) == failures.TOO_MANY_OLD_EDITS
            if rationed and update.access is Access.POST and not update.keeps_its_place:
                return None
            raise

    async def _post(self, update: Update) -> discord.Message:
        if self._nonce:
            self._doubt()  # if the earlier try did get through, Discord returns that message, with an older board
        else:
            self._nonce = secrets.token_hex(12)
        channel_id = self._address.channel_id
        message = await self._transport.post(channel_id, self._draw(update), update.abilities, self._nonce)
        self._nonce = None
        return message

    def _draw(self, update: Update) -> Reply:
        """Return the update as a reply, and have the channel's traffic note when Discord shows this version."""
        reply = update.draw()
        if update.version is not None:
            self._traffic.watch_for(reply, self._address.id, update.version)
        return reply

    # Keeping track of what is on screen

    async def _write(self, update: Update, call: Callable[[], Awaitable[Delivered]]) -> None:
        """Make a call that writes an update to Discord, and record what is on screen afterwards."""
        if self._writes_under_way:
            self._doubt()  # Discord may apply the two writes in either order
        self._writes_under_way += 1
        began = self._clock()
        try:
            message, token = await call()
        except failures.ANY as failure:
            if failures.is_temporary(failure):
                self._doubt()  # Discord may have applied the write, or may yet
            raise
        finally:
            self._writes_under_way -= 1
        self._note_written(update, message, token, began)

    def _note_written(self, update: Update, message: discord.Message, token: Token | None, began: float) -> None:
        """Record a write that succeeded. Of two copies of the message keep the newer, and delete the other."""
        written = _Posted(message.id, token, message.flags.ephemeral)
        previous = self._posted
        # An older copy was pressed, or a newer message was posted while this write was under way.
        is_older_copy = not written.ephemeral and previous.id is not None and message.id < previous.id
        if self._state is _State.RETIRED or is_older_copy:
            self._delete(written)
            return
        if written.ephemeral and previous.id and not previous.ephemeral:
            return  # only the asker sees this copy, so the message that everyone sees is still due

        if written.id == previous.id:
            self._posted = previous._replace(token=token or previous.token)
        else:
            self._posted = written._replace(at=None if message.edited_at else began)
            self._delete(previous)
            if not written.ephemeral:
                self._traffic.note_live_message(message.id)
                self._background.spawn(update.on_posted(message.id))
        if token and message.flags.suppress_embeds and update.abilities.embeds:
            # A token cannot restore a removed embed, so the next write goes through the channel.
            self._posted = self._posted._replace(token=None)
            self._doubt()
        self._traffic.note_shown(message)

        if not self._writes_under_way:
            if self.due is update and self._state is _State.KNOWN:
                self._settle()
            self._state = _State.KNOWN  # if it was in doubt, the update is still due and is written once more

    def _doubt(self) -> None:
        """Note that Discord may not be showing the latest write, so that the update is written once more."""
        if self._state is _State.KNOWN:
            self._state = _State.IN_DOUBT

    def _settle(self) -> None:
        """Finish with the update that is due, which has been shown or never will be, and tell its sender."""
        if self.due and self.due.on_settled:
            self._background.spawn(self.due.on_settled())
        self.due = None

    def _delete(self, posted: _Posted) -> None:
        """Delete a message in the background, unless it is private and its token has expired."""
        if token := self._usable_token(posted):
            self._background.spawn(retry(token.delete))
        elif posted.id and not posted.ephemeral:
            self._background.spawn(retry(partial(self._transport.delete, self._address.channel_id, posted.id)))

    def _usable_token(self, posted: _Posted) -> Token | None:
        return posted.token if posted.token and self._clock() < posted.token.expires else None

    @property
    def _is_old(self) -> bool:
        """Whether the message was posted so long ago that Discord rations edits to it."""
        if not self._posted.id:
            return False
        # The bot's own note of the time comes first, since an id goes by Discord's clock, which may differ.
        posted_at = self._posted.at or discord.utils.snowflake_time(self._posted.id).timestamp()
        return self._clock() - posted_at > _OLD_SECONDS

    @property
    def _traffic(self) -> Traffic:
        return self._traffic_in(self._address.channel_id)
