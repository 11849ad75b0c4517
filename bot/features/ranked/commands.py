"""The `/play` command, which starts a ranked game or practice on the player's own puzzle."""

from functools import partial

from bot.chat.declaring import options
from bot.chat.declaring.commands import Section
from bot.chat.declaring.feature import Feature
from bot.chat.handling import display, venue
from bot.chat.handling.request import Request
from bot.chat.incoming import questions
from bot.features.ranked import messages, rules
from bot.features.ranked.buttons import PLAY, SWAP
from bot.game.loop import practice
from bot.game.standings import leaderboards
from puzzles import notation
from puzzles.refusal import Refusal
from puzzles.refusal import translatable as _
from puzzles.teaching.themes import Theme

feature = Feature(
    views=[messages.RankedView()],
    leaderboards=[leaderboards.POINTS, rules.RATING],
)


@feature.command(
    "play",
    _("A ranked puzzle, or your own"),
    options.difficulty(_("Leave it out for a puzzle matched to your rating")),
    options.theme(_("The idea or twist to practise; /learn teaches each")),
    options.PUZZLE,
    section=Section.PLAY,
    route=PLAY,
)
async def play(
    request: Request, tier: str | None = None, theme: Theme | None = None, puzzle: str | None = None
) -> None:
    options.check_not_both(tier, puzzle)
    if theme and puzzle:
        raise Refusal("Choose a theme or give your own puzzle, not both.")
    if puzzle:
        await _practise(request, puzzle)
        return
    started = await request.engine.change(request.asker, rules.start, tier, theme)
    await _show(request, started, tier, theme)


async def _show(
    request: Request, started: rules.RankedBoard | rules.AlreadyPlaying, tier: str | None, theme: Theme | None
) -> None:
    """Show the new game's board, or ask the player what to do with the ranked game that they have open."""
    if isinstance(started, rules.AlreadyPlaying):
        await request.tell(partial(messages.already_playing, started.game, tier, theme))
    else:
        await venue.open_game(request, started)


async def _practise(request: Request, text: str) -> None:
    """Start an unranked game of the puzzle that the player typed."""
    typed = await questions.read_puzzles(request, text, 1, lambda reading: play.asked(puzzle=reading))
    if typed:
        written = notation.write(typed[0].puzzle())
        await venue.open_game(request, await request.engine.change(request.asker, practice.start, written))


@feature.button(SWAP)
async def swap(request: Request, game_id: int, tier: str | None, theme: Theme | None = None) -> None:
    """Give up the player's open ranked game, and show them a new one."""
    given_up, started = await request.engine.change(request.asker, rules.swap, game_id, tier, theme)
    request.delivery.send(display.board_update(request, given_up))
    await _show(request, started, tier, theme)
