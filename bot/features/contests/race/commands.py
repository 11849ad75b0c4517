"""This module declares `/race` and its card's buttons. Moves on its boards are ordinary moves."""

from bot.chat.declaring import options
from bot.chat.declaring.commands import Section
from bot.chat.declaring.feature import Feature
from bot.chat.handling import display, venue
from bot.chat.handling.request import Request
from bot.chat.text.reply import Reply
from bot.features.contests import cards
from bot.features.contests.buttons import JOIN, LEAVE, NEW_RACE, OPEN, START
from bot.features.contests.race import messages, rules
from puzzles.refusal import translatable as _

feature = Feature(views=[messages.RaceView()], stats=messages.stats)


@feature.command(
    "race",
    _("Play live against others"),
    options.difficulty(),
    options.Flag("leave", _("Leave this channel's race")),
    section=Section.PLAY,
    route=NEW_RACE,
)
async def lobby(request: Request, tier: str | None = None, leaving: bool = False) -> None:
    if leaving:
        await leave(request)
        return
    venue.check_others_can_join(request)
    race = await request.engine.change(request.asker, rules.lobby, tier, request.language(private=False).code)
    await cards.post_afresh(request, race)
    actual = race.tier
    if tier and actual and tier != actual:
        await request.tell(lambda _: Reply(_("This channel already has a race, which is {tier}.", tier=_(actual))))


@feature.button(JOIN, anywhere=True)
async def join(request: Request, number: int) -> None:
    await cards.show(request, await request.engine.change(request.asker, rules.join, number))


@feature.button(LEAVE, anywhere=True)
async def leave(request: Request, number: int | None = None) -> None:
    race = await request.engine.change(request.asker, rules.leave, number)
    if request.pressed and (race.in_lobby or not race.closed):
        await cards.show(request, race)
    else:
        await request.tell(lambda _: Reply(_("You have left the race.")))


@feature.button(START, anywhere=True)
async def start(request: Request, number: int) -> None:
    await cards.show(request, await request.engine.change(request.asker, rules.start, number))


@feature.button(OPEN, private=True, anywhere=True)
async def open_board(request: Request, number: int) -> None:
    board = await request.engine.change(request.asker, rules.open_board, number)
    await display.show_board(request, board, afresh=True)
