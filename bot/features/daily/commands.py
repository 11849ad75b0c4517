"""`/daily` opens today's daily, or a past one as practice."""

from bot.chat.declaring.commands import Section
from bot.chat.declaring.feature import Feature
from bot.chat.handling import display
from bot.chat.handling.request import Request
from bot.chat.text.reply import Route
from bot.features.daily import messages, rules
from bot.features.daily.archive import commands as archive
from bot.features.daily.buttons import TODAYS
from bot.game import days
from bot.game.engine.asker import Audience
from puzzles.refusal import translatable as _

feature = Feature(
    views=[messages.DailyView()],
    leaderboards=[rules.SCORES, rules.STREAKS],
    personal_data=rules.PERSONAL_DATA,
    stats=messages.stats,
)


@feature.button(TODAYS, private=True, anywhere=True)
async def todays_daily(request: Request, announced_on: int | None = None) -> None:
    """Open today's daily, even from an old announcement. Where the reply would be public, offer a button instead."""
    if request.asker.audience is Audience.CHANNEL:
        await request.tell(messages.invitation)
    else:
        await display.show_board(request, await request.engine.change(request.asker, rules.start), afresh=True)


@feature.command(
    "daily",
    _("One a day, for everyone"),
    archive.DAY,
    route=Route("daily on"),
    section=Section.PLAY,
    private=True,
    anywhere=True,
)
async def daily(request: Request, when: str | None = None) -> None:
    """Open today's daily, or start practice on the past day that `when` names."""
    if when:
        day = await archive.which_day(request, when)
        if day != days.day_of(request.engine.clock()):
            await archive.practise(request, day)
            return
    await todays_daily(request)
