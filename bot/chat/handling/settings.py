"""Lets a feature add its own settings to `/setup`."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from bot.chat.declaring.commands import Action, Body, Group
from bot.chat.declaring.feature import Feature
from bot.chat.declaring.options import Option
from bot.chat.handling.request import Request
from bot.chat.outgoing import permissions
from bot.chat.text.reply import Reply, lines
from puzzles.refusal import Refusal
from puzzles.refusal import translatable as _

_SETUP = Group("setup", _("This server's settings"), for_managers=True)


def check_manager(request: Request) -> None:
    """Refuse unless the asker can manage this server, and the bot is a member of it."""
    # The command's default permission is only a default, which a server can override.
    if not (request.asker.guild_id and request.permissions.manage_guild):
        raise Refusal("Changing this server's settings needs the Manage Server permission.")
    if request.added_without_bot:  # it would look like a server that the bot had left
        raise permissions.bot_is_missing(request.services.client)


async def show(request: Request) -> None:
    """Show the asker all of the server's settings, as each feature describes its own."""
    client = request.services.client
    describers = [feature.settings for feature in request.services.features.each if feature.settings]
    sections = await request.engine.look(request.asker, lambda ctx: [describe(client, ctx) for describe in describers])
    await request.tell(lambda _: Reply(lines(*(words(_) for words in sections)), _("⚙️ Server settings")))


def command(feature: Feature, name: str, description: str, *options: Option) -> Callable[[Body], Action]:
    """Declare a subcommand of `/setup`. Only managers can use it, and it answers with all of the server's settings."""

    def declare(change: Body) -> Action:
        @wraps(change)
        async def body(request: Request, *args: Any, **kwargs: Any) -> None:
            check_manager(request)
            await change(request, *args, **kwargs)
            await show(request)

        return feature.command(name, description, *options, group=_SETUP, private=True, anywhere=True)(body)

    return declare
