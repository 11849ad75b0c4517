"""The `/retry` command, the `Try from here` button, and the wording of practice boards.

Practice on a player's own puzzle is started by `/play`, in the ranked feature.
"""

from bot.chat.board.mode_view import ModeView
from bot.chat.declaring.commands import Section
from bot.chat.declaring.feature import Feature
from bot.chat.handling import display, venue
from bot.chat.handling.request import Request
from bot.chat.text.language import Language
from bot.chat.text.reply import PRIMARY, Control, button, dotted
from bot.features.campaign import buttons as campaign_buttons
from bot.features.learn import buttons as learn_buttons
from bot.features.practice import rules
from bot.features.practice.buttons import FROM_SLIP
from bot.features.ranked import buttons as ranked_buttons
from bot.game.loop.boards import Board
from bot.game.loop.practice import PRACTICE
from bot.store.games import Game
from puzzles.refusal import translatable as _


def _play_ranked(_: Language) -> Control:
    """Return a button to a ranked game. Its label says so, since a player who is practising would not expect one."""
    return button(_("Play a ranked game"), ranked_buttons.PLAY, None, None, None, style=PRIMARY)


class PracticeView(ModeView[None]):
    mode, title = PRACTICE, _("Practice")

    def next_buttons(self, board: Board[None], _: Language) -> list[Control]:
        return [ranked_buttons.next_puzzle(board.game, _)]


class RetryView(ModeView[int | None]):
    mode, title = rules.RETRY, _("Retry")

    def caption(self, board: Board[int | None], _: Language) -> str:
        return dotted(_("Practice"), _(self.title))

    def earnings(self, board: Board[int | None], _: Language) -> str:
        """Say how many puzzles are left to retry."""
        if not board.detail:
            return _("That was the last puzzle to retry.")
        waiting = _.ngettext("{count} puzzle is left to retry.", "{count} puzzles are left to retry.", board.detail)
        return waiting if board.game.score == 100 else _("{waiting} This one goes to the back.", waiting=waiting)

    def next_buttons(self, board: Board[int | None], _: Language) -> list[Control]:
        if board.detail:
            return [button(_("Next puzzle"), retry, style=PRIMARY)]
        return [_play_ranked(_)]


class FromSlipView(ModeView[Game | None]):
    title = _("Practice")

    def __init__(self, mode: rules.FromSlip) -> None:
        self.mode = mode

    def next_buttons(self, board: Board[Game | None], _: Language) -> list[Control]:
        """Return a button back to the campaign, lesson or ranked play that the practised game belonged to."""
        for carry_on in (campaign_buttons.carry_on, learn_buttons.carry_on, ranked_buttons.carry_on):
            onward = board.detail and carry_on(board.detail, _)
            if onward:
                return [onward]
        return [_play_ranked(_)]


feature = Feature(
    views=[PracticeView(), RetryView(), FromSlipView(rules.FROM_SLIP), FromSlipView(rules.PRIVATELY_FROM_SLIP)],
    personal_data=rules.PERSONAL_DATA,
)


@feature.command("retry", _("Practise a puzzle that you scored under 100 on, oldest first"), section=Section.LEARN)
async def retry(request: Request) -> None:
    await venue.open_game(request, await request.engine.change(request.asker, rules.retry))


@feature.button(FROM_SLIP)
async def try_from_here(request: Request, game_id: int) -> None:
    board = await request.engine.change(request.asker, rules.from_slip, game_id)
    if board.mode.private:
        await display.show_board(request, board, afresh=True)  # a private board has no thread of its own
    else:
        await venue.open_game(request, board)
