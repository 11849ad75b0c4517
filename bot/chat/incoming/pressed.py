"""Handles presses of buttons and menus. A press carries its whole meaning in its id, so it works across restarts."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import discord

from bot.chat.declaring.commands import Action, Call, FormAction
from bot.chat.declaring.feature import Features
from bot.chat.handling import display
from bot.chat.handling.interactive import Interactive
from bot.chat.handling.request import Request
from bot.chat.incoming import dispatch
from bot.chat.incoming.double_taps import DoubleTaps
from bot.chat.outgoing import failures
from bot.chat.text import forms
from bot.chat.text.forms import Form
from bot.game.loop import play
from bot.game.loop.current_game import NoGame
from bot.game.loop.stale_moves import Aim
from puzzles.refusal import Refusal


async def _redraw(request: Request) -> None:
    """Show the asker's current board afresh. If they have no game, say that the button is no longer in use."""
    try:
        board = await request.engine.change(request.asker, play.current, Aim())
    except NoGame:
        raise Refusal("That button is no longer in use. `/help` shows what I can do.") from None
    await display.show_board(request, board, afresh=True)


async def _open_form(request: Interactive, form: Form, *filled: str) -> None:
    """Open a form. If the pressed message is a draft, copy the fields named in `filled` from it."""
    message = request.interaction.message
    assert message
    text = message.embeds[0].description if message.embeds else message.content
    await request.open_form(form, **forms.read_draft(text or "", filled))


_opening = Action(body=_open_form, id="open form", private=True)
_retired = Action(body=_redraw, id="retired", private=True, anywhere=True)  # for any button that is not known


async def handle(interaction: discord.Interaction[Any], double_taps: DoubleTaps) -> None:
    """Run what a press asks for, unless it is the second half of a double tap."""
    data: Any = interaction.data
    if double_taps.is_second_tap(interaction, data["custom_id"]):
        with suppress(*failures.ANY):
            await interaction.response.defer()
        return
    request = Interactive(interaction)
    address = [*data["custom_id"].split(":"), *data.get("values", ())]
    await dispatch.handle(request, call_for(request.services.features, address))


def call_for(features: Features, address: Sequence[str]) -> Call:
    """Return the call that a press asks for, given the parts of its id: an action's id and then its arguments.

    A button that is no longer known redraws the player's board.
    """
    action_id, *arguments = address
    try:
        action = features.actions[action_id]
        if isinstance(action, FormAction):
            return _opening.asked(action.form, *arguments)
        return action.asked(*action.read_arguments(arguments))
    except (KeyError, ValueError):
        return _retired.asked()
