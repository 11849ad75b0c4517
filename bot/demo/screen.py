"""What one open page shows: a player's view of a channel, sent as what has changed."""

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
    def __init__(self, community: Community) -> None:
        self._community = community
        self.player, self._channel_id = community.manager, community.channel.id
        self._sent: dict[int, object] = {}
        self._awaited: list[Interaction] = []

    @property
    def channel(self) -> ChannelHandle:
        return self._community.channels(self.player).get(self._channel_id, self._community.channel)

    def turn_to(self, player_id: int, channel_id: int) -> None:
        """Someone who is reading one player's direct messages goes on to the next player's."""
        community = self._community
        self.player = community.players.get(player_id, community.manager)
        is_direct = any(community.direct(player).id == channel_id for player in community.players.values())
        self._channel_id = community.direct(self.player).id if is_direct else channel_id

    def await_answer(self, interaction: Interaction) -> None:
        """Watch an interaction made on this page, since a form that answers it opens on this page alone."""
        self._awaited.append(interaction)
        self._community.discord.changed()

    def update(self) -> Json:
        community, player, channel = self._community, self.player, self.channel
        messages = community.messages(player, channel)[-KEPT_MESSAGES:]
        player.read[channel.id] = messages[-1].id if messages else 0
        before, self._sent = self._sent, {m.id: (m.content, m.embeds, m.components, m.attachments) for m in messages}
        return {
            "now": community.clock.time(),
            "day": community.clock.days + 1,
            "player": str(player.member.id),
            "channel": str(channel.id),
            "locale": player.locale,
            "locales": community.locales(),
            "players": [self._player(each) for each in community.players.values()],
            "channels": [self._channel(each) for each in community.channels(player).values()],
            "order": [str(message.id) for message in messages],
            "changed": [self._message(m) for m in messages if before.get(m.id) != self._sent[m.id]],
            "form": self._new_form(),
        }

    def _new_form(self) -> Json | None:
        """Return the form that the bot has opened since the last update, if any."""
        forms = [it.modal | {"openedFrom": str(it.source_message_id or 0)} for it in self._awaited if it.modal]
        self._awaited = [it for it in self._awaited if not it.responded]
        return forms[-1] if forms else None

    def _unread(self, player: Player, channel: ChannelHandle) -> bool:
        return any(last.id > player.read.get(channel.id, 0) for last in self._community.messages(player, channel)[-1:])

    def _pinged(self, player: Player) -> bool:
        channel = self._community.channel
        return any(
            player.member.id in message.ping_user_ids and message.id > player.read.get(channel.id, 0)
            for message in self._community.messages(player, channel)
        )

    def _player(self, player: Player) -> Json:
        server = self._community.server
        roles = [server.roles[role].name for role in server.members[player.member.id].role_ids if role in server.roles]
        return {
            "id": str(player.member.id),
            "name": player.member.name,
            "manager": player is self._community.manager,
            "roles": roles,
            "unread": self._unread(player, self._community.direct(player)) or self._pinged(player),
        }

    def _channel(self, channel: ChannelHandle) -> Json:
        return {
            "id": str(channel.id),
            "name": channel.name or self._community.backend.bot_user.name,
            "kind": "thread" if channel.is_thread else "text" if channel.guild else "direct",
            "unread": self._unread(self.player, channel),
        }

    def _message(self, message: Message) -> Json:
        backend = self._community.backend
        names = {it.id: name for name, it in self._community.named().items()}
        names[backend.bot_user.id] = f"@{backend.bot_user.name}"
        author, content = backend.get_user(message.author_id), message.content
        asked = message.interaction_metadata or {}
        if message.type == MessageType.thread_created.value and message.system_metadata:
            content = f"-# started a thread: <#{message.system_metadata.channel_id}>"
        files = {file["filename"]: self._file(file) for file in message.attachments}
        embeds = [_embed(embed, files, names) for embed in message.embeds]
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

    def _file(self, file: Json) -> Json:
        """It travels inside its message, so that a board and its picture can only arrive together."""
        data = b64encode(self._community.backend.cdn.get(file["url"]) or b"").decode()
        url = f"data:{file['content_type']};base64,{data}"
        return {"name": file["filename"], "alt": file.get("description") or "", "size": file["size"], "url": url}


def _embed(embed: Json, files: dict[str, Json], names: markup.Names) -> Json:
    """Takes the picture that it shows out of `files`."""
    return {
        "colour": embed.get("color"),
        "title": markup.html(embed.get("title"), names),
        "html": markup.html(embed.get("description"), names),
        "image": files.pop((embed.get("image") or {}).get("url", "").rpartition("/")[2], None),
    }
