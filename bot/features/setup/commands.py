"""This module declares `/setup` and its general settings. Other features add their own settings to it."""

from dataclasses import replace
from functools import partial

import discord

from bot.chat.declaring import options
from bot.chat.declaring.feature import Feature
from bot.chat.handling import channels, settings
from bot.chat.handling.events import ChannelDeleted
from bot.chat.handling.interactive import Interactive
from bot.chat.handling.request import Request
from bot.chat.text import language
from bot.chat.text.language import Words
from bot.chat.text.reply import lines
from bot.features.setup import upkeep
from bot.game import setup as rules
from bot.game.engine.rulebook import Context, Rulebook
from bot.store import servers
from bot.store.servers import Server
from puzzles.refusal import Refusal
from puzzles.refusal import translatable as _

_HIDDEN_SHOWN = 30


def _settings(client: discord.Client, ctx: Context) -> Words:
    """Return the lines of `/setup` that show the channels, threads, language, prefix and hidden players."""
    server = servers.load(ctx.sql, ctx.asker.guild_id)
    hidden = servers.hidden_players(ctx.sql, ctx.asker.guild_id)
    chosen_language = language.find(server.language)
    locked_out = channels.locked_out(client, server)
    allowed = " ".join(f"<#{channel_id}>" for channel_id in channels.existing(client, server))
    players = " ".join(f"<@{player_id}>" for player_id in hidden[:_HIDDEN_SHOWN])
    if len(hidden) > _HIDDEN_SHOWN:
        players += " …"
    return lambda _: lines(
        _("**Channels:** {channels}", channels=_("none") if locked_out else allowed or _("all")),
        locked_out and f"⚠️ {_.explain(locked_out)}",
        _("**A thread per game:** {state}", state=_("on") if server.threads else _("off")),
        _("**Language:** {language}", language=chosen_language.own_name if chosen_language else _("the server's own")),
        _("**Prefix:** `{prefix}`", prefix=server.prefix),
        _("**Hidden from leaderboards:** {players}", players=players or _("nobody")),
    )


feature = Feature(settings=_settings, jobs=[upkeep.Departures], listeners={ChannelDeleted: upkeep.warn_if_locked_out})
_command = partial(settings.command, feature)


@_command("show", _("Show this server's settings"))
async def show_settings(request: Request) -> None:
    """Change nothing. Every form of `/setup` answers with the settings, which is all that this one is for."""


@_command(
    "channels",
    _("Limit the game to chosen channels"),
    options.Channel("channel", _("Leave it out to allow every channel again"), options.PLACES_TO_PLAY),
    options.Flag("allowed", _("False takes it off the list")),
)
async def set_channels(
    request: Request, channel: discord.abc.Snowflake | None = None, allowed: bool | None = None
) -> None:
    """Add a channel to those where the game is allowed, or take it off. With no channel, allow every one."""
    if not channel and allowed is not None:
        raise Refusal("Say which channel. To allow every channel, run `/setup channels` with no options.")

    def edit(server: Server) -> Server:
        if not channel:
            return replace(server, channels=())
        tidied = replace(server, channels=channels.existing(request.services.client, server))
        return rules.with_channel(tidied, channel.id, allowed is not False)

    await request.services.setup.change(request.asker, edit)


@_command("threads", _("Give each public one-player game its own thread"), options.Flag("enabled", _("On or off")))
async def set_threads(request: Interactive, enabled: bool) -> None:
    held = request.interaction.app_permissions
    if enabled and not (held.create_public_threads and held.send_messages_in_threads):
        raise Refusal("First give me the permissions Create Public Threads and Send Messages in Threads.")
    await request.services.setup.change(request.asker, lambda server: replace(server, threads=enabled))


def _language_choices(rulebook: Rulebook) -> dict[str, str]:
    own_names = {code: offered.own_name for code, offered in language.languages().items()}
    return {"auto": _("the server's own")} | own_names


@_command(
    "language",
    _("Choose the language of public messages"),
    options.Choice("language", _("Private replies follow each player's own language"), _language_choices),
)
async def set_language(request: Request, code: str) -> None:
    chosen = None if code == "auto" else code
    await request.services.setup.change(request.asker, lambda server: replace(server, language=chosen))


@_command("prefix", _("Change the prefix of typed commands"), options.Text("prefix", _("Such as ! or p!")))
async def set_prefix(request: Request, prefix: str) -> None:
    await request.services.setup.change(request.asker, partial(rules.with_prefix, prefix=prefix))


@_command(
    "hide",
    _("Hide a player from this server's leaderboards"),
    options.Player("player", _("Whom to hide")),
    options.Flag("hidden", _("False shows them again")),
)
async def hide(request: Request, player_id: int, hidden: bool = True) -> None:
    await request.engine.change(request.asker, rules.set_hidden, player_id, hidden)
