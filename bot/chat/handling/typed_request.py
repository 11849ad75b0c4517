"""Answers requests that arrive as typed messages."""

from contextlib import suppress

import discord

from bot.chat.handling.request import Request, View
from bot.chat.handling.services import Services
from bot.chat.outgoing import failures, permissions
from bot.chat.outgoing.delivery import Placement, Update
from bot.chat.text import language
from bot.chat.text.forms import Form
from bot.chat.text.language import Language
from bot.chat.text.reply import PRIMARY, Reply, button
from bot.game.engine.asker import Audience
from bot.store import games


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
        open_games = await self.engine.look(self.asker, lambda ctx: games.open_of_player(ctx.sql, self.asker.player_id))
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
