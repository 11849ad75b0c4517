"""Answers one interaction: at once if it can, after a deferral if it must, and then by follow-ups."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple

import discord

from bot.chat.outgoing import failures
from bot.chat.outgoing.background import Background, retry
from bot.chat.outgoing.parts import Parts

DEFER_AFTER_SECONDS = 0.8
_TOKEN_SECONDS = 14 * 60  # a minute less than Discord allows
_LARGE_UPLOAD = 32_000  # bytes; on a slow link, more could miss Discord's three seconds


class Token(NamedTuple):
    """The calls that edit and delete one message through its interaction, free of the channel's rate limit."""

    edit: Callable[..., Awaitable[discord.Message]]
    delete: Callable[[], Awaitable[None]]
    expires: float


class Delivered(NamedTuple):
    """A message that Discord has accepted, with the token that can edit it if it answered an interaction."""

    message: discord.Message
    token: Token | None


class Responder:
    """Sends the replies to one interaction, and defers it if the first reply is slow in coming."""

    def __init__(self, interaction: discord.Interaction[Any], background: Background, now: float) -> None:
        self._interaction = interaction
        self._background = background
        self._expires = now + _TOKEN_SECONDS
        self._pressed = interaction.message
        self._timer: asyncio.TimerHandle | None = None
        self._deferral: asyncio.Task[Any] | None = None
        self._deferred_privately = False
        self._answered = False

    def defer_if_slow(self, private: bool) -> None:
        """Start a timer that defers the interaction unless it is answered first. Discord waits only three seconds."""
        self._timer = asyncio.get_running_loop().call_later(DEFER_AFTER_SECONDS, self._defer, private)

    def stop_timer(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _defer(self, private: bool) -> None:
        """Tell Discord that the answer will come later."""
        self._deferred_privately = private
        deferring = self._interaction.response.defer(ephemeral=private, thinking=not self._pressed)
        self._deferral = asyncio.create_task(deferring)

    @property
    def can_open_form(self) -> bool:
        """Whether a form can still be opened: only as an interaction's first response, and not from another form."""
        is_submission = self._interaction.type is discord.InteractionType.modal_submit
        return not (self._deferral or self._answered or is_submission)

    async def open_form(self, modal: discord.ui.Modal) -> None:
        self.stop_timer()
        await self._interaction.response.send_modal(modal)
        self._answered = True

    async def send(self, parts: Parts, private: bool, in_place: bool) -> Delivered:
        """Send a reply as the interaction's response, or as a follow-up if that has been used.

        With `in_place`, the response replaces the message whose button was pressed.
        """
        self.stop_timer()
        if not self._answered:
            if parts.upload and len(parts.upload.data) > _LARGE_UPLOAD and not self._deferral:
                self._defer(private)
            message = await self._answer(parts, private, in_place)
            self._answered = True
            if message:
                self._interaction.message = None  # thousands of tokens are kept, and each would hold a whole board
                edit = self._interaction.edit_original_response
                delete = self._interaction.delete_original_response
                return Delivered(message, Token(edit, delete, self._expires))
        follow_up = await self._interaction.followup.send(**parts.to_send(), ephemeral=private, wait=True)
        return Delivered(follow_up, Token(follow_up.edit, follow_up.delete, self._expires))

    async def _answer(self, parts: Parts, private: bool, in_place: bool) -> discord.Message | None:
        """Send a reply as the interaction's own response. Return None if it must be a follow-up instead."""
        interaction = self._interaction
        try:
            if not self._deferral:
                return await self._answer_at_once(parts, private, in_place)
            await self._deferral
        except discord.HTTPException as failure:
            if failure.code != failures.ALREADY_ANSWERED:  # a retry, when the first try worked but reported failure
                raise
        # Deferring a command leaves a "Thinking…" message for the reply to fill. Deferring a press leaves none.
        fits_placeholder = not self._pressed and private == self._deferred_privately
        if not self._deferral or in_place or fits_placeholder:
            return await interaction.edit_original_response(**parts.to_edit())
        if not self._pressed:
            # "Thinking…" is public where the reply is private, or the reverse. A follow-up would land in it.
            await interaction.edit_original_response(content="…")
            self._background.spawn(retry(interaction.delete_original_response))
        return None

    async def _answer_at_once(self, parts: Parts, private: bool, in_place: bool) -> discord.Message:
        response = self._interaction.response
        if in_place:
            changes = parts.to_edit()
            if self._pressed and self._pressed.flags.suppress_embeds:
                changes["suppress_embeds"] = False  # someone has removed the embed, so bring it back
            sent = await response.edit_message(**changes)
        else:
            sent = await response.send_message(**parts.to_send(), ephemeral=private)
        assert sent and isinstance(sent.resource, discord.Message)
        return sent.resource
