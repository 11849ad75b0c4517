"""This module declares `/challenge` and its card's buttons. Moves on its boards are ordinary moves."""

import re
from dataclasses import replace
from functools import partial

from bot import times
from bot.chat.declaring import options
from bot.chat.declaring.commands import Cost, Section
from bot.chat.declaring.feature import Feature
from bot.chat.handling import venue
from bot.chat.handling.request import Request
from bot.chat.incoming import questions
from bot.features.contests import cards, commands, sending, tasks
from bot.features.contests.buttons import BEAT, BRING_BACK, NEW_CHALLENGE, RESULTS, RESULTS_PAGE
from bot.features.contests.challenge import messages, results, rules
from bot.game.engine.asker import Audience
from bot.game.engine.rulebook import Rulebook
from puzzles.refusal import Refusal
from puzzles.refusal import translatable as _
from puzzles.teaching.themes import Theme

_WORDS_OF_A_DEADLINE = 4  # how many words at the end of a typed command are searched for a deadline

feature = Feature(views=[messages.ChallengeView()], board_button=messages.result_button)


class _Deadline(options.Option):
    """This option is a deadline, and takes typed words only if they look like one."""

    def from_word(self, word: str, rulebook: Rulebook) -> str | None:
        return word if times.resembles_deadline(word) else None


def _ends_in_a_puzzle(text: str) -> bool:
    """Return whether the last typed word belongs to the puzzle, and is not a count or part of a deadline.

    It does not belong in `hard 5`, `2h hard 5` or `4 11 6 jan 15`.
    """
    if options.PUZZLE.needs_last_word(text):
        return True
    if not text[-1].isdecimal() or len(re.findall(r"\d+", text)) == 1:
        return False
    words = text.split()[-_WORDS_OF_A_DEADLINE:]
    phrases = (" ".join(words[start:end]) for end in range(len(words) + 1) for start in range(end))
    return not any(map(times.resembles_deadline, phrases))


@feature.command(
    "challenge",
    _("Set puzzles for others"),
    replace(
        options.PUZZLE,
        description=_("Up to 20 of your own, such as 3,5 to 4 | 4,9 to 6"),
        needs_last_word=_ends_in_a_puzzle,
    ),
    options.Player("player", _("Leave it out to challenge the whole channel")),
    commands.COUNT,
    options.difficulty(),
    options.theme(_("The idea that they practise")),
    _Deadline("lasts", _("Such as 30 minutes or friday 5pm EST; 7 days if left out")),
    options.Flag("list", _("Show those open here, and your own")),
    section=Section.PLAY,
    cost=Cost.HEAVY,
    private=True,  # a public "thinking…" would show the options, and a mention that replaced it would notify nobody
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
    venue.check_others_can_join(request)
    if listing:
        await commands.show_list(request, rules.CHALLENGE.name)
        return
    if text and text.isdecimal() and len(text) < 5 and count is None:
        # In `/challenge 5` the number lands in `puzzle`, the first option, but it means a count.
        count = int(text)
        text = None
    if text and (count is not None or tier or theme):
        raise Refusal("Give your own puzzles, or a count, difficulty or theme, but not both.")
    if player_id:
        await venue.check_can_play(request, player_id)
    engine = request.engine
    asker = venue.outside_game_thread(request)
    deadline = await times.deadline(lasts, engine.clock(), rules.LONGEST_SECONDS) if lasts else sending.USUAL_DEADLINE
    if text:
        typed = await questions.read_puzzles(
            request, text, tasks.MOST, lambda reading: challenge.asked(text=reading, player_id=player_id, lasts=lasts)
        )
        if not typed:
            return
        puzzles = await engine.look(asker, tasks.chosen, typed)
    else:
        puzzles = await engine.look(asker, tasks.dealt, 1 if count is None else count, tier, theme, player_id)
    await _send(request, rules.Terms(puzzles, bool(text), player_id, deadline, request.language(private=False).code))


async def _send(request: Request, terms: rules.Terms) -> None:
    """Send a challenge and post its card. A sender of their own puzzles is first shown how those were read."""
    asker = venue.outside_game_thread(request)
    sent = await request.engine.change(asker, rules.send, terms, by_button=request.pressed is not None)
    notifies = None if sent.message_id else terms.named_id  # a repeat has a card already, and pings nobody again
    if terms.chosen and asker.audience is not Audience.CHANNEL:
        readings = await request.engine.look(asker, sending.readings, terms.tasks)
        await commands.tell_in_full(request, partial(messages.confirmation, readings))
        await cards.post_apart(request, sent, notifies)
    else:
        await cards.post_afresh(request, sent, notifies)


@feature.button(BEAT)
async def send_result(request: Request, game_id: int) -> None:
    """Send a solved game to the channel as a challenge, with its score to beat."""
    venue.check_others_can_join(request)
    sent = await request.engine.change(
        venue.outside_game_thread(request), rules.send_result, game_id, request.language(private=False).code
    )
    await cards.post_afresh(request, sent)


@feature.button(BRING_BACK)
async def bring_back(request: Request, number: int) -> None:
    await cards.post_afresh(request, await request.engine.look(request.asker, sending.numbered, number))


@feature.button(RESULTS, private=True, anywhere=True)
async def show_results(request: Request, number: int) -> None:
    shown = await request.engine.look(request.asker, results.page, number)
    await commands.catch_up(request, number)
    await commands.tell_in_full(request, partial(messages.results, shown))


@feature.button(RESULTS_PAGE, private=True, anywhere=True)
async def turn_page(request: Request, number: int, page: int) -> None:
    shown = await request.engine.look(request.asker, results.page, number, page)
    await commands.tell_in_full(request, partial(messages.results, shown), in_place=True)
