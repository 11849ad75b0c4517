"""Sets up the demo's Discord server and its three players, and acts for them."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple, Self

import discord
from simcord import ChannelHandle, MemberActor, ResponseMessage, RoleHandle
from simcord.backend.models import Interaction, Message
from simcord.interactions import command_leaves

from bot.demo import slash
from bot.demo.clock import Clock
from bot.demo.offline import OfflineDiscord
from bot.demo.slash import Command, Json, Mistake

ENGLISH = "en-US"
_ANSWER_SECONDS, _POLL_SECONDS = 3, 0.005
_SECONDS_BETWEEN_TAPS = 0.35  # any less, and the bot takes two for a double tap
_LONGEST_MESSAGE = 2000


@dataclass
class Player:
    """One of the demo's players, with their language and how far they have read."""

    member: MemberActor
    locale: str = ENGLISH
    read: dict[int, int] = field(default_factory=dict)  # the id of the last message seen, by channel id


class LostBoard(NamedTuple):
    """The board of a game that an earlier run left open. Games are saved between runs, but messages are not."""

    channel_id: int
    player_id: int | None  # None if anyone can move
    button: str  # the id of a button that posts the board again


class Community:
    """The demo's Discord server and its players, with a method for each thing that a player can do there."""

    def __init__(self, bot: discord.Client, clock: Clock, lost_boards: list[LostBoard]) -> None:
        self.clock = clock
        self._lost_boards = lost_boards
        self.discord = env = OfflineDiscord(bot)
        self.backend = env.backend
        self.backend.bot_user.name = "Pourfect"
        # Ids follow the order in which these are made, and stored games use the ids. So add anything new last.
        users = [env.create_user("Player 1"), env.create_user("Player 2")]
        self.guild = env.create_guild("Pourfect demo", owner=users[0])
        self.channel = self.guild.create_text_channel("puzzles")
        users.append(env.create_user("Player 3"))
        self.players = {user.id: Player(self.guild.add_member(user)) for user in users}
        self._direct = {user.id: user.dm_channel for user in users}
        self.manager = self.players[users[0].id]
        self.server = self.backend.get_guild(self.guild.id)
        self.server.system_channel_id = self.channel.id
        env.follow(clock.time)
        self.backend.subscribers.append(self._add_locales)
        self._turn = asyncio.Lock()  # simcord takes one action at a time
        self._last_interaction = 0

    async def __aenter__(self) -> Self:
        await self.discord.start()
        await self.discord.bot.wait_until_ready()
        for board in self._lost_boards:
            if board.channel_id not in self.backend.channels:
                self._reopen_thread(board.channel_id, self.players[board.player_id or self.manager.member.id])
        return self

    async def __aexit__(self, *failure: object) -> None:
        await self.discord.shutdown()

    def direct(self, player: Player) -> ChannelHandle:
        """Return the channel of a player's direct messages with the bot."""
        return self._direct[player.member.id]

    def channels(self, player: Player) -> dict[int, ChannelHandle]:
        """Return the channels that a player can open, by id: the server's, their direct messages and the threads."""
        return {channel.id: channel for channel in (self.channel, self.direct(player), *self.channel.threads[::-1])}

    def messages(self, player: Player, channel: ChannelHandle) -> list[Message]:
        """Return the messages in a channel that a player can see, oldest first."""
        return [
            message for message in self.backend.messages[channel.id].values() if message.visible_to(player.member.id)
        ]

    def mentionable(self) -> dict[str, MemberActor | ChannelHandle | RoleHandle]:
        """Return the players, channels and roles that can be mentioned, by what is typed, such as `@Player 1`."""
        return {
            **{f"@{player.member.name}": player.member for player in self.players.values()},
            **{f"#{channel.name}": channel for channel in (self.channel, *self.channel.threads)},
            **{f"@{name}": role for name, role in self.guild.roles.items() if role.id != self.guild.id},
        }

    def commands(self, player: Player, channel: ChannelHandle) -> list[Command]:
        """Return the slash commands that a player can use in a channel, described in their language."""
        roots = self.backend.visible_commands(user_id=player.member.id, channel_id=channel.id)
        leaves = (leaf for root in roots for leaf in command_leaves(root))
        return [
            slash.read_declaration(" ".join(path), declared, player.locale, self.mentionable())
            for path, declared in leaves
        ]

    def locales(self) -> list[str]:
        """Return the codes of the languages that the bot's commands are offered in, English first."""
        commands = self.backend.commands[None].values()
        return [
            ENGLISH,
            *sorted({code for command in commands for code in command.get("description_localizations") or ()}),
        ]

    def set_locale(self, player: Player, locale: str) -> None:
        """Change a player's language.

        The manager's language is the server's too, so that one choice shows the whole bot in another language.
        """
        player.locale = locale
        if player is self.manager and locale != self.server.preferred_locale:
            self.backend.edit_guild(self.guild.id, {"preferred_locale": locale})
        self.discord.changed()

    async def send_text(self, player: Player, channel: ChannelHandle, text: str) -> Interaction | None:
        """Send what a player typed. Return the interaction if it is a slash command, and None if it is a message."""
        if len(text) > _LONGEST_MESSAGE:
            raise Mistake(f"A message holds at most {_LONGEST_MESSAGE} characters.")
        if text.startswith("/"):
            name, options = slash.read(text, self.commands(player, channel))
            return await self._slash(player, channel, name, **options)
        mentions = {name: target.mention for name, target in self.mentionable().items()}
        mentions[f"@{self.backend.bot_user.name}"] = f"<@{self.backend.bot_user.id}>"
        for name, mention in mentions.items():
            text = re.sub(rf"{re.escape(name)}(?!\w)", mention, text, flags=re.IGNORECASE | re.ASCII)
        async with self._turn:
            if channel.guild:
                await player.member.send(channel, text)
            else:
                await player.member.user.send_dm(text)
        return None

    async def suggest(self, player: Player, channel: ChannelHandle, text: str) -> list[Json]:
        """Return the suggestions for a half-typed slash command, asking the bot where an option has autocomplete."""

        async def ask_the_bot(name: str, option: str, typed: str, filled: Json) -> list[Json]:
            actor, where = _actor(player, channel)
            asked = await self._interact(lambda: actor.autocomplete(*where, name, option, typed, **filled))
            return (await _answered(asked)).autocomplete_choices or []

        return await slash.suggest(text, self.commands(player, channel), ask_the_bot)

    async def press(
        self, player: Player, channel: ChannelHandle, message_id: int, control: str, value: str | None
    ) -> Interaction:
        """Press the button whose id is `control` for a player or, given a `value`, choose that from the menu."""
        actor, _ = _actor(player, channel)
        message = ResponseMessage(self.discord, self.backend.get_message(channel.id, message_id))
        if value is None:
            return await self._interact(lambda: actor.click(message, custom_id=control))
        return await self._interact(lambda: actor.select(message, [value], custom_id=control))

    async def submit(
        self, player: Player, channel: ChannelHandle, form_id: str, values: dict[str, str], opened_from: int
    ) -> None:
        """Submit a form with the values that a player typed. `opened_from` is the id of the message that opened it."""
        actor, _ = _actor(player, channel)
        await self._interact(partial(self.discord.submit, actor, channel, form_id, values, opened_from))

    def dismiss(self, channel: ChannelHandle, message_id: int) -> None:
        """Delete a message if it is a private reply, as Discord's Dismiss link does."""
        if self.backend.get_message(channel.id, message_id).is_ephemeral:
            self.backend.delete_message(channel.id, message_id)
            self.discord.changed()

    async def end_day(self, day: int) -> None:
        """Move the clock on by a day, if `day`, counted from 1, is still the demo's current day.

        Both halves of a double tap name the same day, so only the first ends it.
        """
        async with self._turn:
            if day == self.clock.days + 1:
                await self.clock.next_day()
        self.discord.changed()

    async def announce_the_daily(self) -> None:
        """Turn on the daily announcement, by running `/setup daily` as the manager and dismissing the reply."""
        asked = await self._slash(self.manager, self.channel, "setup daily", channel=self.channel)
        await _answered(asked)
        if asked.message_id:
            self.dismiss(self.channel, asked.message_id)

    async def visit(self, player: Player, channel: ChannelHandle) -> None:
        """Post again the boards that a player left open in this channel in an earlier run, on their first visit."""
        actor, _ = _actor(player, channel)
        own = [
            board
            for board in self._lost_boards
            if board.channel_id == channel.id and board.player_id in (None, actor.id)
        ]
        self._lost_boards = [board for board in self._lost_boards if board not in own]
        for board in own:
            press = await self._interact(partial(self.discord.press_lost, actor, channel.id, board.button))
            await _answered(press)
            await asyncio.sleep(_SECONDS_BETWEEN_TAPS)

    def _reopen_thread(self, thread_id: int, player: Player) -> None:
        """Create again, with its old id, a thread that held a player's open game in an earlier run."""
        bot_id = self.backend.bot_user.id
        thread = self.backend.create_thread(
            self.channel.id, player.member.name, bot_id, message_id=thread_id, broadcast=False
        )
        self.backend.announce_thread_create(thread)

    async def _slash(self, player: Player, channel: ChannelHandle, name: str, /, **options: object) -> Interaction:
        """Run a slash command as a player, and return its interaction."""
        actor, where = _actor(player, channel)
        return await self._interact(lambda: actor.slash(*where, name, **options))

    async def _interact(self, action: Callable[[], Awaitable[object]]) -> Interaction:
        """Run a simcord action once no other is running, and return the interaction that it created."""
        async with self._turn:
            await action()
            return self.backend.interactions[self._last_interaction]

    def _add_locales(self, event: str, payload: Any) -> None:
        """Put the player's and the server's languages into each new interaction, and remember its id.

        simcord would say English for everyone.
        """
        if event == "INTERACTION_CREATE":
            self._last_interaction = int(payload["id"])
            payload["locale"] = self.players[self.backend.interactions[self._last_interaction].user_id].locale
            if "guild_locale" in payload:
                payload["guild_locale"] = self.server.preferred_locale


def _actor(player: Player, channel: ChannelHandle) -> tuple[Any, list[ChannelHandle]]:
    """Return the simcord object that acts for a player in a channel, and the arguments that name the channel to it.

    In a server that is the member and the channel. In direct messages it is the user, and no arguments.
    """
    return (player.member, [channel]) if channel.guild else (player.member.user, [])


async def _answered(interaction: Interaction) -> Interaction:
    """Wait up to three seconds for the bot to answer an interaction, and return that interaction either way."""
    for _ in range(int(_ANSWER_SECONDS / _POLL_SECONDS)):
        if interaction.responded and not interaction.loading:
            break
        await asyncio.sleep(_POLL_SECONDS)
    return interaction
