"""Lists the permissions that the bot asks for, and checks those that it holds."""

import discord

from bot.chat.text.reply import Abilities
from puzzles.refusal import Refusal
from puzzles.refusal import translatable as _

# The name that Discord's settings show for each permission, by discord.py's name for it.
NAMES = {
    "view_channel": _("View Channel"),
    "send_messages": _("Send Messages"),
    "send_messages_in_threads": _("Send Messages in Threads"),
    "embed_links": _("Embed Links"),
    "attach_files": _("Attach Files"),
    "read_message_history": _("Read Message History"),  # to see whether an announcement went out just before a crash
}


def invite_link(application_id: int, *also: str) -> str:
    """Return the link that adds the bot to a server, with its usual permissions and those named in `also`."""
    asked = discord.Permissions(**dict.fromkeys([*NAMES, *also], True))
    return discord.utils.oauth_url(application_id, permissions=asked)


def bot_is_missing(client: discord.Client) -> Refusal:
    """Return the refusal for a server that has added the commands without the bot, with a link that adds it."""
    assert client.application_id  # known once the bot has logged in
    return Refusal(
        "This server added my commands but not my bot user, so I cannot read typed moves, post announcements or keep "
        "settings. Buttons and slash commands work. A server manager can [add me](<{link}>).",
        link=invite_link(client.application_id),
    )


def can_hear(held: discord.Permissions, channel: object) -> bool:
    """Return whether messages typed in a channel reach the bot. In a private thread, it must be let in first."""
    shut_out = isinstance(channel, discord.Thread) and channel.is_private() and not (channel.me or held.manage_threads)
    return held.view_channel and not shut_out


def needed_to_post(channel: object) -> str:
    """Return discord.py's name for the permission to send messages in this kind of channel."""
    return "send_messages_in_threads" if isinstance(channel, discord.Thread) else "send_messages"


def missing_to_post(held: discord.Permissions, channel: object) -> str | None:
    """Return the name of a permission that is needed to post in a channel but not held, or None if all are held."""
    for flag in ("view_channel", needed_to_post(channel)):
        if not getattr(held, flag):
            return NAMES[flag]
    return None


def abilities_of(held: discord.Permissions) -> Abilities:
    """Return whether these permissions allow embeds and files."""
    return Abilities(held.embed_links, held.attach_files)
