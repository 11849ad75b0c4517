"""Handles submitted forms. A submission names its form by id, so it works across restarts."""

from typing import Any

import discord

from bot.chat.declaring import commands
from bot.chat.declaring.commands import FormAction
from bot.chat.handling.interactive import Submission
from bot.chat.incoming import dispatch
from puzzles.refusal import Refusal


async def handle(interaction: discord.Interaction[Any]) -> None:
    """Run the action of the form that was submitted, with the text of each field as an argument."""
    data: Any = interaction.data
    request = Submission(interaction)
    action = request.services.features.actions.get(data["custom_id"])
    if isinstance(action, FormAction):
        boxes = [label["component"] for label in data["components"]]
        typed = {box["custom_id"]: box.get("value") or "" for box in boxes}
        call = action.asked(**{field.name: typed.get(field.name, "").strip() for field in action.form.fields})
    else:
        call = commands.refuse.asked(Refusal("That form is no longer in use. `/help` shows what I can do."))
    await dispatch.handle(request, call)
