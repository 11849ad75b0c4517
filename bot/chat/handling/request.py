"""A player's request and the ways to answer it. This is the one place that decides who sees a reply."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import Any

import discord

from bot.chat.declaring.commands import Call
from bot.chat.handling.events import Visited
from bot.chat.handling.services import Services
from bot.chat.outgoing import failures, parts, permissions
from bot.chat.outgoing.delivery import Placement, Update
from bot.chat.outgoing.responder import Delivered, Responder
from bot.chat.outgoing.traffic import Traffic
from bot.chat.text import forms, language
from bot.chat.text.forms import Form
from bot.chat.text.language import Language, Words
from bot.chat.text.reply import PRIMARY, Abilities, Reply, Upload, button
from bot.game.engine.asker import Asker, Audience
from bot.game.loop.stale_moves import Aim
from bot.game.values import Document
from bot.store import games
from puzzles.refusal import Refusal

View = Callable[[Language], Reply]  # a reply whose language is not known yet


class Request(ABC):
    """One thing that a player has asked for, with the ways to answer it. Its subclasses decide who sees each reply."""

    interface: str  # "typed", "slash", "button" or "form"
    call: Call  # what is asked for; set when the request is dispatched
    abilities = Abilities()
    hears_chat = True  # messages typed here reach the bot, and it can post unasked
    missing_permission: str | None = None  # the name of a permission without which the bot cannot answer here
    added_without_bot = False  # the server has the commands, but the bot is no member
    unprompted = False  # typed with no prefix or mention, so it may well not be meant for the bot
    leaves_no_trace = False  # it has erased the asker's data, so their visit must not be stored
    pressed: int | None = None  # the id of the message whose button was pressed

    def __init__(
        self, services: Services, event_id: int, user: discord.abc.User, guild_id: int, channel: Any, audience: Audience
    ) -> None:
        self.services = services
        self.engine = services.engine
        self.delivery = services.delivery
        self.channel = channel
        global_name = user.global_name or user.name
        self.asker = Asker(
            event_id, user.id, user.display_name, global_name, guild_id, channel.id, audience, username=user.name
        )
        self.user = user
        self.server = services.setup.of(guild_id)

    @property
    @abstractmethod
    def permissions(self) -> discord.Permissions:
        """The asker's permissions in this channel."""

    @abstractmethod
    def language(self, private: bool) -> Language:
        """Return the language for a private or a public reply to this request."""

    @abstractmethod
    async def tell(self, view: View) -> None:
        """Reply to the asker alone, or in the channel if the request was typed and so no private reply is possible."""

    @abstractmethod
    async def announce(self, view: View) -> None:
        """Reply so that the whole channel sees it."""

    @abstractmethod
    async def show(self, update: Update, afresh: bool = False) -> None:
        """Put a board or lobby in front of the asker. With `afresh`, post it as a new message."""

    @abstractmethod
    async def open_form(self, form: Form, /, **values: str) -> None:
        """Open a form with these values filled in, or where Discord allows none, answer with a button that does."""

    async def refuse(self, view: View) -> None:
        """Tell the asker why their request was not carried out."""
        await self.tell(view)

    async def replace(self, view: View, private: bool) -> None:
        """Reply in place of the message whose button was pressed, or with a new message if no button was."""
        if private:
            await self.tell(view)
        else:
            await self.announce(view)

    async def send_document(self, document: Document, introduction: Words) -> None:
        """Send the asker a file, as privately as `tell` does, or say why it cannot be sent here."""

        def view(_: Language) -> Reply:
            otherwise = _(
                "I cannot send that file here: I lack Attach Files, or Discord refuses it. Ask me in a direct message."
            )
            return Reply(introduction(_), upload=Upload(*document, otherwise=otherwise))

        await self.tell(view)

    def begin_work(self, private: bool) -> None:  # noqa: B027
        """Note that the action is starting, so that the asker can be shown "thinking…" if it is slow."""

    def end_work(self) -> None:  # noqa: B027
        """Note that the action has ended, whether or not it answered."""

    def tell_of_visit(self) -> None:
        """Send features a `Visited` notice, if the asker is a member of a server and none was sent just now."""
        if self.leaves_no_trace or not isinstance(self.user, discord.Member):
            return
        server_and_roles = (self.asker.guild_id, *(role.id for role in self.user.roles))
        if self.services.throttle.allows(server_and_roles, self.user.id):
            self.services.notify(Visited(self.asker._replace(event_id=0), self.user))

    def aim(self) -> Aim:
        """Return the aim of a command that names no game: the boards that were on screen when it was sent."""
        sent = discord.utils.snowflake_time(self.asker.event_id).timestamp() + 0.001  # ids round down to the ms
        shown = self._traffic.versions_shown_at(sent)
        return Aim(shown=shown, watching_since=self.services.started_at)

    @property
    def moderator(self) -> bool:
        """Whether the asker may manage messages here, or the server."""
        return self.permissions.manage_messages or self.permissions.manage_guild

    @property
    def _traffic(self) -> Traffic:
        return self.delivery.traffic(self.asker.channel_id)


class Typed(Request):
    """A request made by typing a message. In a server, the whole channel sees every reply to it."""

    interface = "typed"

    def __init__(self, services: Services, message: discord.Message, unprompted: bool) -> None:
        guild = message.guild
        audience = Audience.CHANNEL if guild else Audience.DIRECT
        super().__init__(services, message.id, message.author, guild.id if guild else 0, message.channel, audience)
        self.unprompted = unprompted
        self._mentions_the_bot = bool(guild) and services.client.user in message.mentions
        if guild and guild.me and not isinstance(message.channel, discord.PartialMessageable):
            held = message.channel.permissions_for(guild.me)
            self.abilities = permissions.abilities_of(held)
            self.missing_permission = permissions.missing_to_post(held, self.channel)

    @property
    def permissions(self) -> discord.Permissions:
        held: discord.Permissions = self.channel.permissions_for(self.user)
        return held

    def language(self, private: bool) -> Language:
        if self.asker.guild_id:
            return self.services.server_language(self.asker.guild_id)
        return self.services.player_languages.get(self.asker.player_id, language.ENGLISH)

    def _say(self, topic: object, reply: Reply) -> None:
        self.delivery.say(self.asker.channel_id, topic, reply, self.abilities)

    def _addressed(self, view: View) -> Reply:
        """Return the reply, which in a server starts with a mention of the asker unless it is an embed."""
        reply = view(self.language(private=True))
        if self.asker.guild_id and not reply.title:
            reply.text = f"<@{self.asker.player_id}> {reply.text}"  # says whom it is for, and pings nobody
        return reply

    async def tell(self, view: View) -> None:
        self._say(self.asker.event_id, self._addressed(view))

    async def announce(self, view: View) -> None:
        self._say(self.asker.event_id, view(self.language(private=False)))

    async def refuse(self, view: View) -> None:
        """Tell the asker why their request was refused, by direct message if the bot cannot post in the channel."""
        if not self.missing_permission:
            self._say(("refusal", self.asker.player_id), self._addressed(view))
        elif await self._invites_a_direct_message() and self.services.throttle.allows("muted", self.asker.player_id):
            with suppress(*failures.ANY):
                await self.services.transport.send_direct(self.asker.player_id, view(self.language(private=True)))

    async def _invites_a_direct_message(self) -> bool:
        """Return whether the asker clearly meant this bot, by mentioning it or by having a game open here.

        Discord forbids a direct message that was not invited, and `!play` may have been for another bot.
        """
        open_games = await self.engine.look(self.asker, lambda ctx: games.open_of(ctx.sql, self.asker.player_id))
        return self._mentions_the_bot or any(game.channel_id == self.asker.channel_id for game in open_games)

    async def show(self, update: Update, afresh: bool = False) -> None:
        if update.address.private:
            raise RuntimeError("A private board cannot answer a message typed in a server")
        traffic = self._traffic
        traffic.note_typing(self.asker.player_id, self.engine.clock())
        buried = traffic.uncover(self.asker.player_id)
        self.delivery.send(update, Placement.AFRESH if afresh or buried else Placement.IN_VIEW)

    async def open_form(self, form: Form, /, **values: str) -> None:
        """Answer with a button that repeats the command. Others may read the answer, so it leaves out the values."""

        def view(_: Language) -> Reply:
            opener = button(_("Open the form"), self.call.action, *self.call.button_arguments(), style=PRIMARY)
            return Reply(_("The form is ready."), rows=[[opener]])

        await self.tell(view)


class Interactive(Request):
    """A request made by a slash command, a button or a menu. Replies to it can be private."""

    def __init__(self, interaction: discord.Interaction[Any]) -> None:
        channel = interaction.channel or discord.Object(interaction.channel_id or 0)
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
