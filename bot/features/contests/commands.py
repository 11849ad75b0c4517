"""These are the actions that challenges and homework share: taking one, closing one, and listing them."""

from functools import partial

from bot.chat.declaring import options
from bot.chat.declaring.feature import Feature
from bot.chat.handling import display
from bot.chat.handling.request import Request, View
from bot.chat.text.language import Language
from bot.chat.text.reply import CONTENT_LIMIT, DESCRIPTION_LIMIT, Reply
from bot.features.contests import cards, messages, personal_data, rules, sending, tasks
from bot.features.contests.buttons import CLOSE, LIST_PAGE, TAKE
from bot.features.contests.messages import SentView
from bot.game.engine.rulebook import Rulebook
from puzzles.refusal import translatable as _

_ROOM_FOR_A_TITLE_AND_NOTE = 150  # characters, which are added to a text as it is sent

feature = Feature(personal_data=personal_data.PERSONAL_DATA, jobs=cards.JOBS, listeners={rules.Changed: cards.redraw})


class _Count(options.Number):
    """This option is a number of puzzles, which may be typed as `5` or `5 puzzles`."""

    def from_word(self, word: str, rulebook: Rulebook) -> int | None:
        return super().from_word(word.removesuffix(" puzzles"), rulebook)


COUNT = _Count("count", _("How many puzzles I should choose"), 1, tasks.MOST)


def _view(request: Request, kind: str) -> SentView:
    view = request.services.features.views[kind]
    assert isinstance(view, SentView)
    return view


async def tell_in_full(request: Request, view: View, in_place: bool = False) -> None:
    """Answer privately, in several messages if one would be cut short, as a list of very long puzzles can be."""
    limit = DESCRIPTION_LIMIT if request.abilities.embeds else CONTENT_LIMIT
    first, *others = messages.in_parts(view(request.language(private=True)), limit - _ROOM_FOR_A_TITLE_AND_NOTE)
    if in_place:
        await request.replace(lambda _: first, private=True)
    else:
        await request.tell(lambda _: first)
    for part in others:
        await request.tell(partial(_ready_made, part))


def _ready_made(reply: Reply, _: Language) -> Reply:
    return reply


async def catch_up(request: Request, number: int) -> None:
    """Redraw the card whose button was pressed, if the bot cannot see the channel and so cannot do it unasked."""
    if request.hears_chat:
        return
    contest = await request.engine.look(request.asker, sending.numbered, number)
    if contest.message_id == request.pressed:
        await cards.show(request, contest)


@feature.button(TAKE, private=True, anywhere=True)
async def take(request: Request, number: int) -> None:
    try:
        board = await request.engine.change(request.asker, sending.take, number, request.pressed)
    finally:
        await catch_up(request, number)
    await display.show_board(request, board, afresh=True)


@feature.button(CLOSE, private=True, anywhere=True)
async def close(request: Request, number: int, confirmed: bool = False) -> None:
    closed = await request.engine.change(request.asker, sending.close, number, confirmed)
    contest = await request.engine.look(request.asker, sending.numbered, number)
    await catch_up(request, number)
    answer = partial(messages.closing, _view(request, contest.kind), number, closed)
    await (request.replace(answer, private=True) if confirmed else request.tell(answer))


async def show_list(request: Request, kind: str) -> None:
    """Show the first page of the list of challenges or homework.

    If only one is open, its card is redrawn too, which brings it back if it was deleted.
    """
    listing = await request.engine.look(request.asker, sending.listing, kind)
    await request.tell(partial(messages.listing, _view(request, kind), listing))
    still_open = [entry.contest for entry in listing.entries if not entry.contest.closed]
    if len(still_open) == 1:
        await cards.restore(request, still_open[0])


@feature.button(LIST_PAGE, private=True, anywhere=True)
async def turn_page(request: Request, kind: str, page: int) -> None:
    listing = await request.engine.look(request.asker, sending.listing, kind, page)
    await request.replace(partial(messages.listing, _view(request, kind), listing), private=True)
