"""`/privacy` and `/setup`."""

from dataclasses import replace
from functools import partial

import discord
from discord.app_commands import AppCommandContext, AppInstallationType, Choice, Group, Range, choices, describe

from bot.chat.actions import managing
from bot.chat.doors.slash import Interaction, options
from bot.chat.language import languages
from bot.chat.request import Interactive
from bot.game import setup as rules
from bot.store.servers import Server
from puzzles.refusal import Refusal
from puzzles.refusal import translatable as _

privacy = Group(name="privacy", description=_("Your data"))
setup = Group(
    name="setup",
    description=_("This server's settings"),
    default_permissions=discord.Permissions(manage_guild=True),
    allowed_contexts=AppCommandContext(guild=True, dm_channel=False, private_channel=False),
    allowed_installs=AppInstallationType(guild=True, user=False),
)


@privacy.command(description=_("Get everything stored about you, as a file"))
async def export(interaction: Interaction) -> None:
    await managing.export(Interactive(interaction))


@privacy.command(description=_("Delete everything stored about you, after confirming"))
async def delete(interaction: Interaction) -> None:
    await managing.ask_to_delete(Interactive(interaction))


@privacy.command(name="global", description=_("Choose whether the global leaderboards name you"))
@describe(visible=_("Show your name outside the servers where you play"))
async def be_listed(interaction: Interaction, visible: bool) -> None:
    await managing.be_listed(Interactive(interaction), visible)


@setup.command(description=_("Show this server's settings"))
async def show(interaction: Interaction) -> None:
    await managing.configure(Interactive(interaction))


@setup.command(description=_("Limit the game to chosen channels"))
@describe(channel=_("Leave it out to allow every channel again"), allowed=_("False takes it off the list"))
async def channels(
    interaction: Interaction,
    channel: discord.TextChannel | discord.VoiceChannel | None = None,
    allowed: bool = True,
) -> None:
    def edit(server: Server) -> Server:
        return rules.with_channel(server, channel.id, allowed) if channel else replace(server, channels=())

    await managing.configure(Interactive(interaction), edit)


@setup.command(description=_("Give each public one-player game its own thread"))
@describe(enabled=_("On or off"))
async def threads(interaction: Interaction, enabled: bool) -> None:
    own = interaction.app_permissions

    def edit(server: Server) -> Server:
        if enabled and not (own.create_public_threads and own.send_messages_in_threads):
            raise Refusal("First give me the permissions Create Public Threads and Send Messages in Threads.")
        return replace(server, threads=enabled)

    await managing.configure(Interactive(interaction), edit)


@setup.command(description=_("Announce the daily puzzle"))
@describe(channel=_("Leave it out to stop announcing"), hour=_("The hour in UTC, from 0 to 23"))
async def daily(
    interaction: Interaction, channel: discord.TextChannel | None = None, hour: Range[int, 0, 23] = 0
) -> None:
    can_post = not channel or channel.permissions_for(channel.guild.me).send_messages

    def edit(server: Server) -> Server:
        if channel and not can_post:
            raise Refusal(
                "First give me the permissions View Channel and Send Messages in <#{channel}>.", channel=channel.id
            )
        return replace(server, daily_channel_id=channel.id if channel else None, daily_hour=hour, daily_problem=None)

    await managing.configure(Interactive(interaction), edit)


@setup.command(description=_("Choose the language of public messages"))
@describe(language=_("Private replies follow each player's own language"))
@choices(
    language=[
        Choice(name=_("the server's own"), value="auto"),
        *options({c: it.own_name for c, it in languages().items()}),
    ]
)
async def language(interaction: Interaction, language: str) -> None:
    chosen = None if language == "auto" else language
    await managing.configure(Interactive(interaction), lambda server: replace(server, language=chosen))


@setup.command(description=_("Change the prefix of typed commands"))
@describe(prefix=_("Such as ! or p!"))
async def prefix(interaction: Interaction, prefix: str) -> None:
    await managing.configure(Interactive(interaction), partial(rules.with_prefix, prefix=prefix))


@setup.command(description=_("Hide a player from this server's leaderboards"))
@describe(player=_("Whom to hide"), hidden=_("False shows them again"))
async def hide(interaction: Interaction, player: discord.User, hidden: bool = True) -> None:
    await managing.hide(Interactive(interaction), player.id, hidden)
