"""Defines a player's request and the ways to answer it, whichever way it arrived."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any

import discord

from bot.chat.declaring.commands import Call
from bot.chat.handling.events import Visited
from bot.chat.handling.services import Services
from bot.chat.outgoing.delivery import Update
from bot.chat.outgoing.traffic import Traffic
from bot.chat.text.forms import Form
from bot.chat.text.language import Language, Words
from bot.chat.text.reply import Abilities, Reply, Upload
from bot.game.engine.asker import Asker, Audience
from bot.game.loop.stale_moves import Aim
from bot.game.values import Document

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
    leaves_no_trace = False  # the asker's visit must not be stored, as after bad input or erasing their data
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
