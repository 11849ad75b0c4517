"""Describes the chat to an open page, as JSON."""

from base64 import b64encode
from datetime import datetime

from discord import MessageFlags, MessageType
from simcord import ChannelHandle
from simcord.backend.models import Interaction, Message

from bot.demo import markup
from bot.demo.community import Community, Player
from bot.demo.offline import KEPT_MESSAGES
from bot.demo.slash import Json


class Screen:
    """The view of one open page: which player is looking at which channel, and which messages it has been sent."""

    def __init__(self, community: Community) -> None:
        self._community = community
        self.player = community.manager
        self._channel_id = community.channel.id
        self._sent: dict[int, object] = {}  # what each message held at the last update, by its id
        self._awaited: list[Interaction] = []

    @property
    def channel(self) -> ChannelHandle:
        """Return the channel being viewed, or the server's main channel if that one has gone."""
        return self._community.channels(self.player).get(self._channel_id, self._community.channel)

    def turn_to(self, player_id: int, channel_id: int) -> None:
        """Switch the page to a player and a channel.

        If the channel is any player's direct messages, the page shows the chosen player's own.
        """
        community = self._community
        self.player = community.players.get(player_id, community.manager)
        is_direct = any(community.direct(player).id == channel_id for player in community.players.values())
        self._channel_id = community.direct(self.player).id if is_direct else channel_id

    def await_answer(self, interaction: Interaction) -> None:
        """Watch an interaction made on this page, since a form that answers it opens on this page alone."""
        self._awaited.append(interaction)
        self._community.discord.changed()

    def update(self) -> Json:
        """Return the page's next update, and mark the channel as read.

        It lists every message's id, but holds in full only the messages that changed since the last update.
        """
        community, player, channel = self._community, self.player, self.channel
        messages = community.messages(player, channel)[-KEPT_MESSAGES:]
        player.read[channel.id] = messages[-1].id if messages else 0
        contents: dict[int, object] = {
            message.id: (message.content, message.embeds, message.components, message.attachments)
            for message in messages
        }
        changed = [message for message in messages if self._sent.get(message.id) != contents[message.id]]
        self._sent = contents
        return {
            "now": community.clock.time(),
            "day": community.clock.days + 1,
            "player": str(player.member.id),
            "channel": str(channel.id),
            "locale": player.locale,
            "locales": community.locales(),
            "players": [self._describe_player(each) for each in community.players.values()],
            "channels": [self._describe_channel(each) for each in community.channels(player).values()],
            "order": [str(message.id) for message in messages],
            "changed": [self._describe_message(message) for message in changed],
            "form": self._new_form(),
        }

    def _new_form(self) -> Json | None:
        """Return the form that the bot has opened since the last update, if any."""
        form = None
        for interaction in self._awaited:
            if interaction.modal:
                form = interaction.modal | {"openedFrom": str(interaction.source_message_id or 0)}  # 0 for a command
        self._awaited = [interaction for interaction in self._awaited if not interaction.responded]
        return form

    def _has_unread(self, player: Player, channel: ChannelHandle) -> bool:
        """Return whether a channel has a message that the player has not seen."""
        messages = self._community.messages(player, channel)
        return bool(messages) and messages[-1].id > player.read.get(channel.id, 0)

    def _is_pinged(self, player: Player) -> bool:
        """Return whether an unread message in the server's main channel pings the player."""
        channel = self._community.channel
        return any(
            player.member.id in message.ping_user_ids and message.id > player.read.get(channel.id, 0)
            for message in self._community.messages(player, channel)
        )

    def _describe_player(self, player: Player) -> Json:
        """Describe a player for the page's row of players."""
        server = self._community.server
        roles = [server.roles[role].name for role in server.members[player.member.id].role_ids if role in server.roles]
        return {
            "id": str(player.member.id),
            "name": player.member.name,
            "manager": player is self._community.manager,
            "roles": roles,
            "unread": self._has_unread(player, self._community.direct(player)) or self._is_pinged(player),
        }

    def _describe_channel(self, channel: ChannelHandle) -> Json:
        """Describe a channel for the page's list of channels."""
        return {
            "id": str(channel.id),
            "name": channel.name or self._community.backend.bot_user.name,
            "kind": _kind_of(channel),
            "unread": self._has_unread(self.player, channel),
        }

    def _describe_message(self, message: Message) -> Json:
        """Describe a message for the page, with its markdown rendered as HTML."""
        backend = self._community.backend
        names = {target.id: name for name, target in self._community.mentionable().items()}
        names[backend.bot_user.id] = f"@{backend.bot_user.name}"
        author = backend.get_user(message.author_id)
        content = message.content
        asked = message.interaction_metadata or {}
        if message.type == MessageType.thread_created.value and message.system_metadata:
            content = f"-# started a thread: <#{message.system_metadata.channel_id}>"
        files = {file["filename"]: self._describe_file(file) for file in message.attachments}
        embeds = [_describe_embed(embed, files, names) for embed in message.embeds]
        return {
            "id": str(message.id),
            "author": {"name": author.name, "bot": author.bot},
            "at": datetime.fromisoformat(message.timestamp).timestamp(),
            "used": asked.get("name") and {"player": asked["user"]["username"], "command": asked["name"]},
            "private": message.is_ephemeral,
            "pings": [str(player_id) for player_id in message.ping_user_ids],
            "thinking": bool(message.flags & MessageFlags.loading.flag),
            "html": markup.html(content, names),
            "embeds": embeds,
            "files": list(files.values()),
            "rows": [row["components"] for row in message.components],
        }

    def _describe_file(self, file: Json) -> Json:
        """Describe an attachment for the page, with its bytes in a data URL.

        A board and its picture then always arrive together.
        """
        data = b64encode(self._community.backend.cdn.get(file["url"]) or b"").decode()
        url = f"data:{file['content_type']};base64,{data}"
        return {"name": file["filename"], "alt": file.get("description") or "", "size": file["size"], "url": url}


def _kind_of(channel: ChannelHandle) -> str:
    if channel.is_thread:
        return "thread"
    return "text" if channel.guild else "direct"


def _describe_embed(embed: Json, files: dict[str, Json], names: markup.Names) -> Json:
    """Describe an embed for the page. The picture that it shows is removed from `files`, so as not to appear twice."""
    image = embed.get("image") or {}
    filename = image.get("url", "").rpartition("/")[2]
    return {
        "colour": embed.get("color"),
        "title": markup.html(embed.get("title"), names),
        "html": markup.html(embed.get("description"), names),
        "image": files.pop(filename, None),
    }
