"""What real Discord may do to a bot and simcord never does. A test switches on the ones that it needs."""

import json
import re
from dataclasses import dataclass, field

import discord

EPHEMERAL, ENTRY_POINT, HOUR = 64, 4, 3600
SUBMISSION, OPEN_FORM = 5, 9  # a type of interaction, and a type of response
VIEW_CHANNEL, OBFUSCATED = 1 << 10, 1 << 17
_FOR_RESPONSES = discord.Permissions(embed_links=True, attach_files=True, mention_everyone=True, external_emojis=True)
_PER_CHANNEL = re.compile(r"/channels/(\d+)")


def _error(status, code, message, **more):
    return status, {"code": code, "message": message, **more}


@dataclass
class Restrictions:
    backend: object
    installed: str = "bot"  # or "commands", without the `bot` scope; or "user", on players' accounts only
    upload_error: tuple[int, int] | None = None  # status and code
    upload_bytes_per_second: float = float("inf")
    blocked_word: str | None = None  # by AutoMod
    old_edit_wait: float = 0  # once the quota of edits to messages over an hour old is spent
    long_waits: dict = field(default_factory=dict)  # seconds, by how the path of a POST ends
    two_factor_missing: bool = False  # the server requires it, and the application's owner has none
    entry_point: dict | None = None
    closed_dms: int | None = None  # the code: 50007, or 50278 with no server in common
    dms_left_to_open: float = float("inf")

    def refusal(self, method, path, body, uploaded):
        """The status and body that answer a call in place of simcord's, if any."""
        self.backend.advance_clock(uploaded / self.upload_bytes_per_second)
        channel = (found := _PER_CHANNEL.match(path)) and self.backend.channels.get(int(found[1]))
        if channel and channel.guild_id and self.installed != "bot":
            return _error(403, 50001, "Missing Access")
        if channel and not channel.guild_id and self.closed_dms:
            return _error(403, self.closed_dms, "Cannot send messages to this user")
        if path == "/users/@me/channels":
            self.dms_left_to_open -= 1
            if self.dms_left_to_open < 0:
                return _error(403, 40003, "You are opening direct messages too fast")
        if path.endswith("/callback") and body["type"] == OPEN_FORM:
            asked = self.backend.interaction_by_token(path.split("/")[3])
            if asked.type == SUBMISSION:
                return _error(400, 50035, "Invalid Form Body")
        if uploaded and self.upload_error:
            return _error(*self.upload_error, "Upload refused")
        if self.blocked_word and self.blocked_word in json.dumps(body):
            return _error(400, 200000, "Message was blocked by automatic moderation")
        if self.two_factor_missing and "/roles" in path:
            return _error(403, 60003, "Two factor is required for this operation")
        for ending, seconds in self.long_waits.items():
            if method == "POST" and path.endswith(ending):
                return _error(429, 0, "You are being rate limited.", retry_after=seconds)
        if self.old_edit_wait and channel and method == "PATCH" and self._age(path.rsplit("/")[-1]) > HOUR:
            return _error(429, 30046, "Maximum number of edits reached", retry_after=self.old_edit_wait)
        if self.entry_point and method == "PUT" and not any(command["type"] == ENTRY_POINT for command in body):
            return _error(400, 50240, "You cannot remove this app's Entry Point command in a bulk update operation.")
        return None

    def _age(self, snowflake):
        now = discord.utils.parse_time(self.backend.now_iso())
        return (now - discord.utils.snowflake_time(int(snowflake))).total_seconds()

    def request(self, method, path, body):
        """A call's body as Discord applies it."""
        if self.entry_point and method == "PUT":
            (self.entry_point,) = [command for command in body if command["type"] == ENTRY_POINT]
            return [command for command in body if command["type"] != ENTRY_POINT]
        if self.installed == "user" and method == "POST" and path.startswith(("/interactions", "/webhooks")):
            asked = self.backend.interaction_by_token(path.split("/")[3])
            held = self.backend.compute_permissions(asked.guild_id, asked.user_id, asked.channel_id)
            if not discord.Permissions(held).use_external_apps:
                message = body.setdefault("data", {}) if "type" in body else body
                message["flags"] = message.get("flags", 0) | EPHEMERAL
        return body

    def response(self, method, path, query, result):
        if self.entry_point and method == "GET" and path.endswith("/commands"):
            whole = query.get("with_localizations") == "true"
            return [*result, {key: it for key, it in self.entry_point.items() if whole or "localizations" not in key}]
        if path.endswith("/callback") or path.startswith("/webhooks"):
            message = (result or {}).get("resource", {}).get("message", result) or {}
            if method == "POST" and message.get("flags", 0) & EPHEMERAL and not message["edited_timestamp"]:
                # The bot is told of its own ephemeral messages, as if they were direct messages.
                self.backend.emit("MESSAGE_CREATE", {key: it for key, it in message.items() if key != "guild_id"})
        return result

    def event(self, kind, data):
        """A gateway event as the bot receives it, or None."""
        if kind == "INTERACTION_CREATE" and "guild_id" in data:
            owners = {"1": data["member"]["user"]["id"]} if self.installed == "user" else {"0": data["guild_id"]}
            data = data | {"authorizing_integration_owners": owners}
            if self.installed == "commands":  # with no member of its own, the application is treated as @everyone
                guild = self.backend.get_guild(int(data["guild_id"]))
                data["app_permissions"] = str(guild.roles[guild.id].permissions & _FOR_RESPONSES.value)
            return data
        if self.installed != "bot":
            if kind == "READY":
                return data | {"guilds": []}
            return None if kind == "GUILD_CREATE" or "guild_id" in data else data
        if kind == "GUILD_CREATE":
            tags = {"tags": {"bot_id": str(self.backend.bot_user.id)}}
            roles = [role | tags if role["managed"] else role for role in data["roles"]]
            return data | {"roles": roles, "channels": [self._seen(int(data["id"]), it) for it in data["channels"]]}
        return data

    def _seen(self, guild_id, channel):
        """A channel that the bot cannot view is obfuscated."""
        if self.backend.compute_permissions(guild_id, self.backend.bot_user.id, int(channel["id"])) & VIEW_CHANNEL:
            return channel
        denial = {"id": str(guild_id), "type": 0, "allow": "0", "deny": str(VIEW_CHANNEL)}
        return channel | {"name": "___hidden___", "flags": OBFUSCATED, "permission_overwrites": [denial]}
