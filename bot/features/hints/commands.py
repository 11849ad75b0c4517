"""The `/hint` command, its button, and the offer of a hint to a player who says that they are stuck."""

from bot.chat.declaring.commands import Action, Cost, Section
from bot.chat.declaring.feature import Feature
from bot.chat.handling import display
from bot.chat.handling.request import Request
from bot.chat.incoming import questions
from bot.chat.text.language import Language
from bot.chat.text.reply import Control, Reply, button
from bot.features.hints import rules
from bot.game.loop import play
from bot.game.loop.boards import AnyBoard
from bot.game.loop.stale_moves import Aim
from puzzles.reading.commands import Word
from puzzles.refusal import translatable as _


def _hint_button(board: AnyBoard, _: Language) -> Control | None:
    """Return the `Hint` button for a board, or None if its game is over or its mode has no hints."""
    if board.game.outcome or not board.mode.hints:
        return None
    return button(_("Hint"), hint, board.game.id, board.attempt.turn, board.attempt.hints)


feature = Feature(board_button=_hint_button)


@feature.command(
    "hint",
    _("Get a hint, for a third of your score"),
    section=Section.MOVE,
    cost=Cost.MOVE,
    private=True,
    anywhere=True,
)
async def hint(
    request: Request, game_id: int | None = None, turn: int | None = None, hints_seen: int | None = None
) -> None:
    aim = Aim(game_id, turn) if game_id else request.aim()
    await display.show_board(request, await request.engine.change(request.asker, rules.hint, aim, hints_seen))


async def _ask_first(request: Request) -> None:
    """Offer a hint to a player who is stuck, but has not asked to pay for one."""
    board = await request.engine.change(request.asker, play.current, request.aim())

    def question(_: Language) -> Reply:
        take_hint = _hint_button(board, _)
        if not take_hint:
            return Reply(_("There are no hints in this mode."))
        questions.expect_answer(request, take_hint, private=board.mode.private)
        return Reply(_("Would you like a hint? It takes a third off your score."), rows=[[take_hint]])

    await request.tell(question)


feature.words = {Word.HINT: hint, Word.STUCK: Action(body=_ask_first, id="stuck", cost=Cost.MOVE)}
