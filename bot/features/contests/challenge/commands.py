"""`/challenge` and its card's buttons. Moves on its boards are ordinary moves."""

import re
from dataclasses import replace
from functools import partial

from bot.chat.declaring import options
from bot.chat.declaring.commands import Cost, Section
from bot.chat.declaring.feature import Feature
from bot.chat.handling import display, venue
from bot.chat.handling.request import Request
from bot.features.contests import cards, tasks
from bot.features.contests.buttons import BEAT, BRING_BACK, CLOSE, NEW_CHALLENGE, RESULTS, TAKE
from bot.features.contests.challenge import durations, messages, results, rules
from bot.game.documents import Document
from bot.game.rulebook import Rulebook
from puzzles import lists
from puzzles.refusal import Refusal
from puzzles.refusal import translatable as _
from puzzles.teaching.themes import Theme

feature = Feature(views=[messages.ChallengeView()], board_button=messages.result_button)


class _Count(options.Number):
    def from_word(self, word: str, rulebook: Rulebook) -> int | None:
        return super().from_word(word.removesuffix(" puzzles"), rulebook)


class _Duration(options.Option):
    def from_word(self, word: str, rulebook: Rulebook) -> str | None:
        return word if durations.PATTERN.fullmatch(word) else None


def _ends_in_a_puzzle(text: str) -> bool:
    """A last number is a count in `2h hard 5`, where it is the only one besides the length of time."""
    numbers = re.findall(r"\d+", durations.PATTERN.sub("", text.lower()))
    return options.PUZZLE.needs_last_word(text) or (text[-1].isdecimal() and len(numbers) > 1)


@feature.command(
    "challenge",
    _("Set puzzles for others"),
    replace(
        options.PUZZLE,
        description=_("Up to 20 of your own, such as 3,5 to 4 | 4,9 to 6"),
        is_ours=lambda text: any(options.PUZZLE.is_ours(it.text) for it in lists.entries(text)),
        needs_last_word=_ends_in_a_puzzle,
    ),
    options.Player("player", _("Leave it out to challenge the whole channel")),
    _Count("count", _("How many puzzles I should choose"), 1, tasks.MOST),
    options.difficulty(),
    options.theme(_("The idea that they practise")),
    _Duration("lasts", _("From 10 minutes to 14 days; 7 days if left out")),
    options.Flag("list", _("Show those open here, and bring back a card")),
    section=Section.PLAY,
    cost=Cost.HEAVY,
    route=NEW_CHALLENGE,
)
async def challenge(
    request: Request,
    text: str | None = None,
    player_id: int | None = None,
    count: int | None = None,
    tier: str | None = None,
    theme: Theme | None = None,
    lasts: str | None = None,
    listing: bool = False,
) -> None:
    venue.check_company(request)
    if listing:
        await _list(request)
        return
    if player_id:
        await venue.check_can_play(request, player_id)
    engine, asker, code = request.engine, venue.outside_game_thread(request), request.language(private=False).code
    seconds = durations.seconds(lasts) if lasts else durations.USUAL
    if text and text.isdecimal() and len(text) < 5 and count is None:  # `/challenge 5`, as the puzzle comes first
        count, text = int(text), None
    if text and (count is not None or tier or theme):
        raise Refusal("Give your own puzzles, or a count, difficulty or theme, but not both.")
    if text:
        found = await engine.look(asker, tasks.chosen, text)
    else:
        found = await engine.look(asker, tasks.dealt, 1 if count is None else count, tier, theme, player_id)
    sent = await engine.change(asker, rules.send, found, bool(text), player_id, code, seconds, bool(request.pressed))
    await cards.post_afresh(request, sent, notifies=None if sent.message_id else player_id)


@feature.button(BEAT)
async def send_result(request: Request, game_id: int) -> None:
    venue.check_company(request)
    sent = await request.engine.change(
        venue.outside_game_thread(request), rules.send_result, game_id, request.language(private=False).code
    )
    await cards.post_afresh(request, sent)


async def _catch_up(request: Request, number: int) -> None:
    """Where the bot cannot post, only a press on a card can bring it up to date."""
    if (
        not request.hears_chat
        and (found := await request.engine.look(request.asker, rules.numbered, number)).message_id == request.pressed
    ):
        await cards.show(request, found)


@feature.button(TAKE, private=True, anywhere=True)
async def take(request: Request, number: int) -> None:
    try:
        board = await request.engine.change(request.asker, rules.take, number, request.pressed)
    finally:
        await _catch_up(request, number)
    await display.show_board(request, board, afresh=True)


async def _list(request: Request) -> None:
    found = await request.engine.look(request.asker, rules.listing)
    await request.tell(partial(messages.listing, found))
    if len(found) == 1:
        await cards.post_afresh(request, found[0].challenge)


@feature.button(BRING_BACK)
async def bring_back(request: Request, number: int) -> None:
    await cards.post_afresh(request, await request.engine.look(request.asker, rules.numbered, number))


@feature.button(CLOSE, private=True, anywhere=True)
async def close(request: Request, number: int, confirmed: bool = False) -> None:
    view = partial(messages.closing, number, await request.engine.change(request.asker, rules.close, number, confirmed))
    await _catch_up(request, number)
    await (request.replace(view, private=True) if confirmed else request.tell(view))


@feature.button(RESULTS, private=True, anywhere=True)
async def show_results(request: Request, number: int, page_number: int | None = None, insists: bool = False) -> None:
    page = await request.engine.look(request.asker, results.page, number, page_number or 0, insists)
    if isinstance(page.file, Document):
        await request.engine.change(request.asker, rules.saw_the_moves, number)
    await _catch_up(request, number)
    view = partial(messages.results, page)
    await (request.tell(view) if page_number is None or insists else request.replace(view, private=True))
