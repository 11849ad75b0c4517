"""The `/review` command, and the buttons for a review, its details and its map."""

from functools import partial

from bot.chat.declaring import options
from bot.chat.declaring.commands import Cost, Section
from bot.chat.declaring.feature import Feature
from bot.chat.handling.request import Request
from bot.chat.text.language import Language
from bot.chat.text.reply import Control, Route, button
from bot.features.review import messages, rules
from bot.features.review.buttons import DETAILS, MAP, REVIEW
from bot.game.loop.boards import AnyBoard
from bot.render import lattice, replay
from puzzles.refusal import translatable as _


def _review_button(board: AnyBoard, _: Language) -> Control | None:
    return button(_("Review"), REVIEW, board.game.id) if board.game.outcome else None


feature = Feature(board_button=_review_button)


@feature.command(
    "review",
    _("Grade a finished game move by move, and see why the shortest way works"),
    options.Number("game", _("How many games back: 1 is your last"), 1, 9999),
    route=Route("recent"),
    section=Section.LEARN,
    cost=Cost.HEAVY,
    private=True,
    anywhere=True,
)
async def review(request: Request, back: int = 1) -> None:
    await _show(request, await request.engine.look(request.asker, rules.recent, back))


@feature.button(REVIEW, cost=Cost.HEAVY, private=True, anywhere=True)
async def review_game(request: Request, game_id: int) -> None:
    await _show(request, await request.engine.look(request.asker, rules.review, game_id))


@feature.button(DETAILS, private=True, anywhere=True)
async def details(request: Request, game_id: int) -> None:
    reviewed = await request.engine.look(request.asker, rules.review, game_id)
    await request.tell(partial(messages.details, reviewed))


@feature.button(MAP, cost=Cost.HEAVY, private=True, anywhere=True)
async def show_map(request: Request, game_id: int) -> None:
    reviewed = await request.engine.look(request.asker, rules.review, game_id)
    attempt = reviewed.board.attempt
    slip, line = reviewed.findings.slip, reviewed.findings.best.line
    picture = await request.engine.worker.run(request.asker.player_id, lattice.picture, attempt, line, slip)
    await request.tell(partial(messages.map_of, attempt, slip, picture))


async def _show(request: Request, reviewed: rules.Reviewed) -> None:
    """Send a review, with an animation of the player's moves above a shortest solution."""
    attempt = reviewed.board.attempt
    line = reviewed.findings.best.line
    animation = await request.engine.worker.run(request.asker.player_id, replay.comparison, attempt, line)
    await request.tell(partial(messages.review, reviewed, request.services.features, animation))
