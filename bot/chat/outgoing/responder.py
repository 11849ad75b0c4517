"""Answers one interaction: at once if it can, after a deferral if it must, and then by follow-ups."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple

import discord

from bot.chat.outgoing import failures
from bot.chat.outgoing.background import Background, retry
from bot.chat.outgoing.parts import Parts

DEFER_AFTER_SECONDS = 0.8
_TOKEN_SECONDS = 14 * 60
_LARGE_UPLOAD = 32_000  # bytes; on a slow link, more could miss Discord's three seconds


class Token(NamedTuple):
    """Reaches one message through its interaction, outside the channel's rate limit."""

    edit: Callable[..., Awaitable[discord.Message]]
    delete: Callable[[], Awaitable[None]]
    expires: float


class Delivered(NamedTuple):
    message: discord.Message
    token: Token | None


class Responder:
    def __init__(self, interaction: discord.Interaction[Any], background: Background, now: float) -> None:
        self._interaction, self._background, self._expires = interaction, background, now + _TOKEN_SECONDS
        self._pressed = interaction.message
        self._timer: asyncio.TimerHandle | None = None
        self._deferral: asyncio.Task[Any] | None = None
        self._deferred_privately = self._answered = False

    def defer_if_slow(self, private: bool) -> None:
        self._timer = asyncio.get_running_loop().call_later(DEFER_AFTER_SECONDS, self._defer, private)

    def stop_timer(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _defer(self, private: bool) -> None:
        self._deferred_privately = private
        deferring = self._interaction.response.defer(ephemeral=private, thinking=not self._pressed)
        self._deferral = asyncio.create_task(deferring)

    @property
    def can_open_form(self) -> bool:
        """Discord takes a form only as an interaction's first response, and never in answer to another form."""
        is_submission = self._interaction.type is discord.InteractionType.modal_submit
        return not (self._deferral or self._answered or is_submission)

    async def open_form(self, modal: discord.ui.Modal) -> None:
        self.stop_timer()
        await self._interaction.response.send_modal(modal)
        self._answered = True

    async def send(self, parts: Parts, private: bool, in_place: bool) -> Delivered:
        self.stop_timer()
        if not self._answered:
            if parts.upload and len(parts.upload.data) > _LARGE_UPLOAD and not self._deferral:
                self._defer(private)
            message = await self._answer(parts, private, in_place)
            self._answered = True
            if message:
                self._interaction.message = None  # thousands of tokens are kept, and each would hold a whole board
                edit, delete = self._interaction.edit_original_response, self._interaction.delete_original_response
                return Delivered(message, Token(edit, delete, self._expires))
        follow_up = await self._interaction.followup.send(**parts.to_send(), ephemeral=private, wait=True)
        return Delivered(follow_up, Token(follow_up.edit, follow_up.delete, self._expires))

    async def _answer(self, parts: Parts, private: bool, in_place: bool) -> discord.Message | None:
        """As the interaction's own response, unless a deferral has made that unsuitable."""
        interaction = self._interaction
        try:
            if not self._deferral:
                return await self._answer_at_once(parts, private, in_place)
            await self._deferral
        except discord.HTTPException as failure:
            if failure.code != failures.ALREADY_ANSWERED:  # a retry, when the first try worked but reported failure
                raise
        if not self._deferral or in_place or (not self._pressed and private == self._deferred_privately):
            return await interaction.edit_original_response(**parts.to_edit())
        if not self._pressed:
            # "Thinking…" is public where the reply is private, or the reverse. A follow-up would land in it.
            await interaction.edit_original_response(content="…")
            self._background.spawn(retry(interaction.delete_original_response))
        return None

    async def _answer_at_once(self, parts: Parts, private: bool, in_place: bool) -> discord.Message:
        response = self._interaction.response
        if in_place:
            blank = self._pressed and self._pressed.flags.suppress_embeds
            restored: dict[str, Any] = {"suppress_embeds": False} if blank else {}
            sent = await response.edit_message(**parts.to_edit() | restored)
        else:
            sent = await response.send_message(**parts.to_send(), ephemeral=private)
        assert sent and isinstance(sent.resource, discord.Message)
        return sent.resource
