"""This module declares `/setup daily`, and the buttons `Post the daily here` and `Explain yesterday's`."""

from functools import partial

import discord

from bot.chat.declaring import options
from bot.chat.declaring.feature import Feature
from bot.chat.handling import settings
from bot.chat.handling.interactive import Interactive
from bot.chat.handling.request import Request
from bot.chat.outgoing import permissions
from bot.chat.text.language import Words
from bot.chat.text.reply import Reply, lines
from bot.features.daily.buttons import ANNOUNCE, EXPLAIN
from bot.features.daily.recap import jobs, messages, rules
from bot.game.engine.rulebook import Context
from bot.game.values import Channel
from puzzles.refusal import Refusal
from puzzles.refusal import translatable as _


def _setting(client: discord.Client, ctx: Context) -> Words:
    """Return the line of `/setup` that describes the daily announcement."""
    return partial(messages.setting, rules.announcement(ctx), ctx.today)


feature = Feature(jobs=[jobs.Announcer, jobs.Corrector], settings=_setting)


def _check_can_post(channel: discord.abc.Snowflake, held: discord.Permissions) -> None:
    """Refuse if the permissions that the bot holds do not let it post in the channel."""
    if missing := permissions.missing_to_post(held, channel):
        raise Refusal(
            "First give me the {permission} permission in {channel}.",
            permission=Refusal(missing),
            channel=Channel(channel.id),
        )


@settings.command(
    feature,
    "daily",
    _("Announce the daily puzzle, with a recap of yesterday's"),
    options.Channel("channel", _("Where to post it")),
    options.Number("hour", _("The hour in UTC, from 0 to 23"), 0, 23),
    options.Flag("enabled", _("False stops it")),
)
async def set_announcement(
    request: Request, channel: discord.TextChannel | None = None, hour: int | None = None, enabled: bool | None = None
) -> None:
    if channel and enabled is not False:
        _check_can_post(channel, channel.permissions_for(channel.guild.me))
    await request.engine.change(request.asker, rules.configure, channel.id if channel else None, hour, enabled)


@feature.button(ANNOUNCE, private=True, anywhere=True)
async def announce_here(request: Interactive) -> None:
    settings.check_manager(request)
    _check_can_post(request.channel, request.interaction.app_permissions)
    await request.engine.change(request.asker, rules.configure, request.asker.channel_id, None, True)
    setting = await request.engine.look(request.asker, partial(_setting, request.services.client))
    await request.tell(lambda _: Reply(lines(setting(_), _("`/setup daily` changes the hour, or stops it."))))


@feature.button(EXPLAIN, private=True, anywhere=True)
async def explain(request: Request, day: int) -> None:
    explained = await request.engine.look(request.asker, rules.explain, day)
    await request.tell(partial(messages.explanation, explained))
