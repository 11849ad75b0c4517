"""Turns replies and forms into discord.py's objects."""

import io
from collections.abc import Mapping
from typing import Any, NamedTuple

import discord
from discord import ui

from bot.chat.text.forms import Form
from bot.chat.text.language import Language
from bot.chat.text.reply import (
    CONTENT_LIMIT,
    DESCRIPTION_LIMIT,
    Abilities,
    Button,
    Control,
    Menu,
    Reply,
    Upload,
    lines,
    size,
)

_ALT_LIMIT = 1024
_NOBODY = discord.AllowedMentions.none()


class Parts(NamedTuple):
    """The pieces of a message as discord.py takes them, ready to be sent or to replace an earlier message."""

    content: str
    embeds: list[discord.Embed]
    view: ui.View
    upload: Upload | None
    mentions: discord.AllowedMentions

    def to_send(self) -> dict[str, Any]:
        """Return the keyword arguments for discord.py's calls that send a message."""
        return {
            "allowed_mentions": self.mentions,
            "content": self.content,
            "embeds": self.embeds,
            "view": self.view,
            "files": self._files(),
        }

    def to_edit(self) -> dict[str, Any]:
        """Return the keyword arguments for discord.py's calls that edit a message."""
        return {"content": self.content, "embeds": self.embeds, "view": self.view, "attachments": self._files()}

    def _files(self) -> list[discord.File]:
        """Return the upload as a new `discord.File`, since sending a file uses it up."""
        upload = self.upload
        if not upload:
            return []
        return [discord.File(io.BytesIO(upload.data), upload.name, description=upload.alt[:_ALT_LIMIT] or None)]


def parts_of(reply: Reply, abilities: Abilities) -> Parts:
    """Convert a reply into discord.py's objects, using plain text where an embed or a file is not allowed."""
    upload = reply.upload
    text = reply.text
    if upload and not (abilities.files and len(upload.data) <= abilities.upload_limit):
        text = f"{text}\n{upload.otherwise}".strip()
        upload = None

    if reply.title and abilities.embeds:
        embed = discord.Embed(title=reply.title, description=_clipped(text, DESCRIPTION_LIMIT), colour=reply.colour)
        if upload and upload.alt:
            embed.set_image(url=f"attachment://{upload.name}")
        content = reply.heading
        embeds = [embed]
    else:
        content = _clipped(lines(reply.heading, reply.title and f"**{reply.title}**", text), CONTENT_LIMIT)
        embeds = []

    mentions = _NOBODY
    if reply.notifies:
        content = _clipped(f"<@{reply.notifies}> {content}", CONTENT_LIMIT)  # a mention in an embed notifies nobody
        mentions = discord.AllowedMentions(
            everyone=False, roles=False, replied_user=False, users=[discord.Object(reply.notifies)]
        )
    return Parts(content, embeds, _view_of(reply), upload, mentions)


def modal_of(form: Form, values: Mapping[str, str], _: Language) -> ui.Modal:
    """Convert a form into a discord.py modal, with these values filled in."""
    modal = ui.Modal(title=_(form.title), custom_id=form.id)
    for field in form.fields:
        box: ui.TextInput[ui.Modal] = ui.TextInput(
            custom_id=field.name,
            style=discord.TextStyle.paragraph if field.multiline else discord.TextStyle.short,
            placeholder=_(field.placeholder) if field.placeholder else None,
            default=values.get(field.name) or None,
            required=field.required,
            max_length=field.max_length,
        )
        description = _(field.description) if field.description else None
        modal.add_item(ui.Label(text=_(field.label), description=description, component=box))
    modal.stop()  # submissions are routed by id, and discord.py would otherwise keep every form that was dismissed
    return modal


def custom_ids(message: discord.Message) -> tuple[str | None, ...]:
    """Return the ids of a message's buttons and menus, in order."""
    rows = (row for row in message.components if isinstance(row, discord.ActionRow))
    return tuple(control.custom_id for row in rows for control in row.children)


def _view_of(reply: Reply) -> ui.View:
    view = ui.View(timeout=None)
    for row, controls in enumerate(filter(None, reply.rows)):
        for control in controls:
            view.add_item(_item_of(control, row))
    view.stop()  # presses are routed by id, and discord.py would otherwise keep a view for every message
    return view


def _item_of(control: Control, row: int) -> ui.Item[ui.View]:
    if isinstance(control, Button):
        return ui.Button(
            label=control.label, custom_id=control.custom_id, style=control.style, disabled=not control.enabled, row=row
        )
    assert isinstance(control, Menu)
    options = [
        discord.SelectOption(label=label, value=value, default=value == control.chosen)
        for value, label in control.options.items()
    ]
    return ui.Select(
        custom_id=control.custom_id,
        placeholder=control.placeholder,
        options=options or [discord.SelectOption(label="-")],  # even a disabled menu needs one
        disabled=not options,
        row=row,
    )


def _clipped(text: str, limit: int) -> str:
    """Return the text, cut short with "…" if it is longer than `limit` UTF-16 units."""
    if 2 * len(text) <= limit or size(text) <= limit:  # the first test spares most text from being encoded
        return text
    return text.encode("utf-16-le")[: 2 * limit - 2].decode("utf-16-le", "ignore") + "…"
