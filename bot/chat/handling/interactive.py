"""Answers requests that arrive as Discord interactions: slash commands, presses and submitted forms."""

from collections.abc import Mapping
from functools import partial
from typing import Any

import discord

from bot.chat.handling.request import Request, View
from bot.chat.outgoing import parts, permissions
from bot.chat.outgoing.delivery import Update
from bot.chat.outgoing.responder import Delivered, Responder
from bot.chat.text import forms, language
from bot.chat.text.forms import Form
from bot.chat.text.language import Language
from bot.chat.text.reply import Reply
from bot.game.engine.asker import Audience
from puzzles.refusal import Refusal


class Interactive(Request):
    """A request made by a slash command, a button or a menu. Replies to it can be private."""

    def __init__(self, interaction: discord.Interaction[Any]) -> None:
        channel = interaction.channel or discord.Object(0)  # Discord does not promise to name the channel
        in_own_dm = not interaction.guild_id and interaction.context.dm_channel
        audience = Audience.DIRECT if in_own_dm else Audience.CHANNEL_UNLESS_PRIVATE
        super().__init__(
            interaction.client.services, interaction.id, interaction.user, interaction.guild_id or 0, channel, audience
        )
        self.interaction = interaction
        self.interface = "button" if interaction.message else "slash"
        self.pressed = interaction.message.id if interaction.message else None
        self._from_private_message = bool(interaction.message and interaction.message.flags.ephemeral)
        if interaction.guild_id:
            self.abilities = permissions.abilities_of(interaction.app_permissions)
        self.abilities = self.abilities._replace(upload_limit=interaction.filesize_limit)
        self._note_how_installed(interaction, in_own_dm)
        self._own_language = language.find(interaction.locale.value)
        if self._own_language:
            self.services.player_languages[interaction.user.id] = self._own_language
        self._responder = Responder(interaction, self.services.background, self.engine.clock())

    def _note_how_installed(self, interaction: discord.Interaction[Any], in_own_dm: bool) -> None:
        """Work out what the bot can do here, given who installed it.

        The bot is no member of a server that added only its commands, or where only the user installed it.
        """
        installed_by_server = interaction.is_guild_integration()
        is_member = interaction.client.get_guild(self.asker.guild_id) is not None
        acts_as_member = is_member and (installed_by_server or not interaction.is_user_integration())
        # Slash commands arrive even from a channel that the bot cannot hear.
        self.hears_chat = in_own_dm or (
            acts_as_member and permissions.can_hear(interaction.app_permissions, self.channel)
        )
        self.added_without_bot = installed_by_server and not is_member
        if acts_as_member and interaction.permissions.manage_guild:
            self.asker = self.asker._replace(manager=True)
        if interaction.guild_id and not (installed_by_server or acts_as_member):
            held = interaction.permissions
            if not held.use_external_apps or permissions.missing_to_post(held, self.channel):
                self.asker = self.asker._replace(audience=Audience.ASKER)  # Discord makes every reply private

    @property
    def permissions(self) -> discord.Permissions:
        return self.interaction.permissions

    def language(self, private: bool) -> Language:
        if self._own_language and (private or not self.asker.guild_id):
            return self._own_language
        return self.services.server_language(self.asker.guild_id, self.interaction.guild_locale)

    def begin_work(self, private: bool) -> None:
        self._responder.defer_if_slow(private)

    def end_work(self) -> None:
        self._responder.stop_timer()

    async def tell(self, view: View) -> None:
        await self._respond(view(self.language(private=True)), private=True)

    async def announce(self, view: View) -> None:
        await self._respond(view(self.language(private=False)), private=False)

    async def replace(self, view: View, private: bool) -> None:
        await self._respond(view(self.language(private)), private, in_place=bool(self.pressed))

    async def show(self, update: Update, afresh: bool = False) -> None:
        pressed = None if afresh else self.pressed
        if not pressed:
            self._traffic.uncover(self.asker.player_id)
        respond = partial(self._respond, private=update.address.private, in_place=bool(pressed))
        await self.delivery.answer(update, respond, pressed)
        if self.added_without_bot and self._traffic.is_first_meeting(self.asker.player_id):
            await self.tell(lambda _: Reply(_.explain(permissions.bot_is_missing(self.services.client))))

    async def open_form(self, form: Form, /, **values: str) -> None:
        if self._responder.can_open_form:
            await self._responder.open_form(parts.modal_of(form, values, self.language(private=True)))
        else:
            await self.show_draft(form, values)

    async def show_draft(self, form: Form, values: Mapping[str, str], cause: Refusal | None = None) -> None:
        """Show a form's values privately, with a button that reopens the form with them filled in.

        If the request came from a private message, such as an earlier draft, this replaces that message.
        """
        _ = self.language(private=True)
        # Only an embed holds a long draft, and the channel's permissions do not bind an interaction's answer.
        self.abilities = self.abilities._replace(embeds=True)
        reply = forms.draft(form, values, _.explain(cause) if cause else "", _)
        await self._respond(reply, private=True, in_place=self._from_private_message)

    async def _respond(self, reply: Reply, private: bool, in_place: bool = False) -> Delivered:
        """Send a reply through the interaction. With `in_place`, it replaces the message whose button was pressed."""
        if private and not in_place:
            self._traffic.note_private_reply(self.asker.player_id)
        send = partial(self._responder.send, private=private, in_place=in_place)
        return await self.services.transport.write(
            self.asker.channel_id, reply, self.abilities, send, self.language(private)
        )


class Submission(Interactive):
    """A request made by submitting a form. Its reply may replace the message that opened the form only if private."""

    def __init__(self, interaction: discord.Interaction[Any]) -> None:
        super().__init__(interaction)
        self.interface = "form"
        if not self._from_private_message:
            self.pressed = None  # an answer in place of a public message would be public
