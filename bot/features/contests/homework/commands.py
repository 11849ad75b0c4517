"""This module declares `/homework`, its form and its buttons. Moves on its boards are ordinary moves."""

import asyncio
from functools import partial

from bot import times
from bot.chat.declaring import options
from bot.chat.declaring.commands import Cost, Section
from bot.chat.declaring.feature import Feature
from bot.chat.handling import venue
from bot.chat.handling.request import Request
from bot.chat.text.forms import Field, Form
from bot.features.contests import cards, commands, sending, tasks
from bot.features.contests import rules as contests
from bot.features.contests.buttons import MARKS, MARKS_PAGE, SHOW_CARD
from bot.features.contests.homework import messages, results, rules
from puzzles import notation
from puzzles.reading import puzzle_text
from puzzles.refusal import Refusal
from puzzles.refusal import translatable as _
from puzzles.teaching.themes import Theme

_USUAL_COUNT = 5

FORM = Form(
    "set homework",
    _("Set homework"),
    [
        Field("title", _("Title"), messages.LONGEST_TITLE),
        Field(
            "puzzles",
            _("Puzzles"),
            3200,
            description=_("Up to 20, one to a line"),
            placeholder="4,11 to 6\n5,13 to 7",
            multiline=True,
        ),
        Field(
            "due",
            _("Due"),
            80,
            description=_("A week from now if left empty. A time is in UTC unless you add a zone."),
            placeholder=_("3 days, friday 5pm EST or Jan 15"),
            required=False,
        ),
    ],
)

feature = Feature(views=[messages.HomeworkView()])


@feature.command(
    "homework",
    _("Set puzzles for a class, with private marks"),
    commands.COUNT,
    options.difficulty(),
    options.theme(_("The idea that they practise")),
    options.Flag("list", _("Show the homework that is open here, and your own")),
    section=Section.LEARN,
    cost=Cost.HEAVY,
    private=True,
)
async def homework(
    request: Request,
    count: int | None = None,
    tier: str | None = None,
    theme: Theme | None = None,
    listing: bool = False,
) -> None:
    venue.check_others_can_join(request)
    if listing:
        await commands.show_list(request, rules.HOMEWORK.name)
    elif count is not None or tier or theme:
        count = _USUAL_COUNT if count is None else count
        drawn = await request.engine.look(request.asker, tasks.draw, count, tier, theme)
        await request.open_form(FORM, puzzles="\n".join(notation.write(issued.puzzle) for issued in drawn))
    else:
        await request.open_form(FORM)


@feature.form(FORM, cost=Cost.HEAVY)
async def set_homework(request: Request, title: str, puzzles: str, due: str) -> None:
    venue.check_others_can_join(request)
    if not puzzles:
        raise Refusal("Give at least one puzzle, such as `4,11 to 6`.")
    engine = request.engine
    asker = venue.outside_game_thread(request)
    typed = await asyncio.to_thread(puzzle_text.read, puzzles, tasks.MOST)
    chosen = await engine.look(asker, tasks.chosen, typed)
    readings = await engine.look(asker, sending.readings, chosen)
    deadline = await times.deadline(due, engine.clock(), rules.LONGEST_SECONDS) if due else sending.USUAL_DEADLINE
    language = request.language(private=False).code
    homework = await engine.change(asker, rules.set_homework, title, chosen, deadline, language)
    await commands.tell_in_full(request, partial(messages.confirmation, homework, readings), in_place=True)
    await cards.post_apart(request, homework)


@feature.button(SHOW_CARD, private=True, anywhere=True)
async def show_card(request: Request, number: int) -> None:
    """Show the asker a private copy of a homework's card, so that the class's stays where it was pinned."""
    homework = await request.engine.look(request.asker, sending.numbered, number)
    card = await request.engine.look(request.asker, contests.card, homework.id)
    await request.tell(partial(messages.HomeworkView().card, card))
    if not homework.closed:
        await cards.restore(request, homework)


@feature.button(MARKS, private=True, anywhere=True)
async def show_marks(request: Request, number: int) -> None:
    marks = await request.engine.look(request.asker, results.marks, number)
    await commands.catch_up(request, number)
    await commands.tell_in_full(request, partial(messages.marks, marks))


@feature.button(MARKS_PAGE, private=True, anywhere=True)
async def turn_page(request: Request, number: int, page: int) -> None:
    marks = await request.engine.look(request.asker, results.marks, number, page)
    await commands.tell_in_full(request, partial(messages.marks, marks), in_place=True)
