"""The `/coop` command, and the result that lists who made the moves."""

from bot.chat.board.mode_view import ModeView
from bot.chat.declaring import options
from bot.chat.declaring.commands import Section
from bot.chat.declaring.feature import Feature
from bot.chat.handling import display, venue
from bot.chat.handling.request import Request
from bot.chat.incoming import questions
from bot.chat.text.language import Language
from bot.chat.text.reply import PRIMARY, Control, button, dotted, plain
from bot.features.coop import rules
from bot.features.coop.rules import Contribution
from bot.game.loop.boards import Board
from puzzles import notation
from puzzles.refusal import translatable as _

_NAMES_SHOWN = 12


class CoopView(ModeView[list[Contribution]]):
    mode, title = rules.COOP, _("Co-op")

    def stake(self, board: Board[list[Contribution]], _: Language) -> str:
        return _("This will end the game for everyone.")

    def earnings(self, board: Board[list[Contribution]], _: Language) -> str:
        """List the players who moved, each with their number of moves."""
        thanks = [f"{plain(name, _)} ×{moves}" for name, moves in board.detail[:_NAMES_SHOWN]]
        others = board.detail[_NAMES_SHOWN:]
        if others:
            thanks.append(_("{count} others ×{moves}", count=len(others), moves=sum(other.moves for other in others)))
        return f"👥 {dotted(*thanks)}" if thanks else ""

    def next_buttons(self, board: Board[list[Contribution]], _: Language) -> list[Control]:
        return [button(_("Next puzzle"), coop, board.game.tier or "", None, style=PRIMARY)]


feature = Feature(views=[CoopView()], personal_data=rules.PERSONAL_DATA)


@feature.command(
    "coop",
    _("Solve one together"),
    options.difficulty(),
    options.PUZZLE,
    aliases=["co-op"],
    section=Section.PLAY,
)
async def coop(request: Request, tier: str | None = None, puzzle: str | None = None) -> None:
    venue.check_others_can_join(request)
    options.check_not_both(tier, puzzle)
    if puzzle:
        typed = await questions.read_puzzles(request, puzzle, 1, lambda reading: coop.asked(puzzle=reading))
        if not typed:
            return
        puzzle = notation.write(typed[0].puzzle())
    board = await request.engine.change(request.asker, rules.start, tier, puzzle)
    await display.show_board(request, board, afresh=True)
