"""The demo's server, its players, and what they can do."""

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
    member: MemberActor
    locale: str = ENGLISH
    read: dict[int, int] = field(default_factory=dict)  # by channel visited, the last message seen


class LostBoard(NamedTuple):
    """An open game outlasts a run, but the chat does not."""

    channel_id: int
    player_id: int | None  # None if anyone can move
    button: str  # the id of one that posts it again


class Community:
    def __init__(self, bot: discord.Client, clock: Clock, lost_boards: list[LostBoard]) -> None:
        self.clock, self._lost_boards = clock, lost_boards
        self.discord = env = OfflineDiscord(bot)
        self.backend = env.backend
        self.backend.bot_user.name = "Pourfect"
        # Stored games are found by these ids, which come from the order of making. Add to the end.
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
        return self._direct[player.member.id]

    def channels(self, player: Player) -> dict[int, ChannelHandle]:
        return {channel.id: channel for channel in (self.channel, self.direct(player), *self.channel.threads[::-1])}

    def messages(self, player: Player, channel: ChannelHandle) -> list[Message]:
        return [
            message for message in self.backend.messages[channel.id].values() if message.visible_to(player.member.id)
        ]

    def named(self) -> dict[str, MemberActor | ChannelHandle | RoleHandle]:
        """Whatever can be mentioned, as it is typed."""
        return {
            **{f"@{player.member.name}": player.member for player in self.players.values()},
            **{f"#{channel.name}": channel for channel in (self.channel, *self.channel.threads)},
            **{f"@{name}": role for name, role in self.guild.roles.items() if role.id != self.guild.id},
        }

    def commands(self, player: Player, channel: ChannelHandle) -> list[Command]:
        roots = self.backend.visible_commands(user_id=player.member.id, channel_id=channel.id)
        leaves = (leaf for root in roots for leaf in command_leaves(root))
        return [slash.command(" ".join(path), declared, player.locale, self.named()) for path, declared in leaves]

    def locales(self) -> list[str]:
        commands = self.backend.commands[None].values()
        return [ENGLISH, *sorted({code for it in commands for code in it.get("description_localizations") or ()})]

    def set_locale(self, player: Player, locale: str) -> None:
        """The server speaks its manager's language, so that one choice shows the whole bot in another."""
        player.locale = locale
        if player is self.manager and locale != self.server.preferred_locale:
            self.backend.edit_guild(self.guild.id, {"preferred_locale": locale})
        self.discord.changed()

    async def type(self, player: Player, channel: ChannelHandle, text: str) -> Interaction | None:
        """Send a message, or run a slash command and return its interaction."""
        if len(text) > _LONGEST_MESSAGE:
            raise Mistake(f"A message holds at most {_LONGEST_MESSAGE} characters.")
        if text.startswith("/"):
            name, options = slash.read(text, self.commands(player, channel))
            return await self._slash(player, channel, name, **options)
        mentions = {name: it.mention for name, it in self.named().items()}
        mentions[f"@{self.backend.bot_user.name}"] = f"<@{self.backend.bot_user.id}>"
        for name, mention in mentions.items():
            text = re.sub(rf"{re.escape(name)}(?!\w)", mention, text, flags=re.IGNORECASE | re.ASCII)
        async with self._turn:
            await (player.member.send(channel, text) if channel.guild else player.member.user.send_dm(text))
        return None

    async def suggest(self, player: Player, channel: ChannelHandle, text: str) -> list[Json]:
        async def ask_the_bot(name: str, option: str, typed: str, filled: Json) -> list[Json]:
            actor, where = _actor(player, channel)
            asked = await self._interact(lambda: actor.autocomplete(*where, name, option, typed, **filled))
            return (await _answered(asked)).autocomplete_choices or []

        return await slash.suggest(text, self.commands(player, channel), ask_the_bot)

    async def press(
        self, player: Player, channel: ChannelHandle, message_id: int, control: str, value: str | None
    ) -> Interaction:
        """Press a button or, given a value, choose it from a menu."""
        actor, _ = _actor(player, channel)
        message = ResponseMessage(self.discord, self.backend.get_message(channel.id, message_id))
        if value is None:
            return await self._interact(lambda: actor.click(message, custom_id=control))
        return await self._interact(lambda: actor.select(message, [value], custom_id=control))

    async def submit(
        self, player: Player, channel: ChannelHandle, form_id: str, values: dict[str, str], opened_from: int
    ) -> None:
        actor, _ = _actor(player, channel)
        await self._interact(partial(self.discord.submit, actor, channel, form_id, values, opened_from))

    def dismiss(self, channel: ChannelHandle, message_id: int) -> None:
        if self.backend.get_message(channel.id, message_id).is_ephemeral:
            self.backend.delete_message(channel.id, message_id)
            self.discord.changed()

    async def end_day(self, day: int) -> None:
        """Both taps of a double tap name the same day, so only the first ends it."""
        async with self._turn:
            if day == self.clock.days + 1:
                await self.clock.next_day()
        self.discord.changed()

    async def announce_the_daily(self) -> None:
        asked = await _answered(await self._slash(self.manager, self.channel, "setup daily", channel=self.channel))
        if asked.message_id:
            self.dismiss(self.channel, asked.message_id)

    async def visit(self, player: Player, channel: ChannelHandle) -> None:
        """A player's first look at a channel brings back their open games."""
        actor, _ = _actor(player, channel)
        own = [it for it in self._lost_boards if it.channel_id == channel.id and it.player_id in (None, actor.id)]
        self._lost_boards = [board for board in self._lost_boards if board not in own]
        for board in own:
            await _answered(await self._interact(partial(self.discord.press_lost, actor, channel.id, board.button)))
            await asyncio.sleep(_SECONDS_BETWEEN_TAPS)

    def _reopen_thread(self, thread_id: int, player: Player) -> None:
        parent, bot = self.channel.id, self.backend.bot_user.id
        thread = self.backend.create_thread(parent, player.member.name, bot, message_id=thread_id, broadcast=False)
        self.backend.announce_thread_create(thread)

    async def _slash(self, player: Player, channel: ChannelHandle, name: str, /, **options: object) -> Interaction:
        actor, where = _actor(player, channel)
        return await self._interact(lambda: actor.slash(*where, name, **options))

    async def _interact(self, action: Callable[[], Awaitable[object]]) -> Interaction:
        async with self._turn:
            await action()
            return self.backend.interactions[self._last_interaction]

    def _add_locales(self, event: str, payload: Any) -> None:
        """simcord says English for everyone."""
        if event == "INTERACTION_CREATE":
            self._last_interaction = int(payload["id"])
            payload["locale"] = self.players[self.backend.interactions[self._last_interaction].user_id].locale
            if "guild_locale" in payload:
                payload["guild_locale"] = self.server.preferred_locale


def _actor(player: Player, channel: ChannelHandle) -> tuple[Any, list[ChannelHandle]]:
    """simcord's members act in a channel that they name, and its users in their direct messages."""
    return (player.member, [channel]) if channel.guild else (player.member.user, [])


async def _answered(interaction: Interaction) -> Interaction:
    for _ in range(int(_ANSWER_SECONDS / _POLL_SECONDS)):
        if interaction.responded and not interaction.loading:
            break
        await asyncio.sleep(_POLL_SECONDS)
    return interaction
