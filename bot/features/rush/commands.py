"""The `/rush` command, and the wording of a run's boards and results."""

from bot.chat.board import result
from bot.chat.board.mode_view import ModeView
from bot.chat.declaring.commands import Section
from bot.chat.declaring.feature import Feature
from bot.chat.handling import venue
from bot.chat.handling.request import Request
from bot.chat.text.language import Language, Words
from bot.chat.text.reply import PRIMARY, Control, button, dotted, lines
from bot.features.rush import rules
from bot.features.rush.rules import Run
from bot.game.engine.rulebook import Context
from bot.game.loop.boards import Board
from puzzles.refusal import translatable as _


class RushView(ModeView[Run]):
    mode, title = rules.RUSH, _("Rush")

    def counters(self, board: Board[Run], _: Language) -> str:
        run = board.detail
        return dotted("❤️" * run.lives + "🖤" * (rules.LIVES - run.lives), _("Cleared {count}", count=run.cleared))

    def rule(self, board: Board[Run], _: Language) -> str:
        return _("Each puzzle above par costs a life. Moves that you undo still count.")

    def stake(self, board: Board[Run], _: Language) -> str:
        if board.detail.lives == 1:
            return _("You will lose your last life, and the run will end.")
        return _("You will lose a life.")

    def earnings(self, board: Board[Run], _: Language) -> str:
        if rules.at_par(board.game):
            return ""
        lives = board.detail.lives
        if lives:
            return lines(_life_lost(board, _), _.ngettext("{count} life left.", "{count} lives left.", lives))
        return lines(_life_lost(board, _), dotted(_("**Run over**"), result.rank(board, _)))

    def next_buttons(self, board: Board[Run], _: Language) -> list[Control]:
        return [button(_("Next puzzle") if board.detail.lives else _("New run"), rush, style=PRIMARY)]


def _life_lost(board: Board[Run], _: Language) -> str:
    """Say why a game cost a life: it was given up, or went over par."""
    if not board.attempt.solved:
        return _("💔 **Life lost:** you gave up.")
    return _.ngettext(
        "💔 **Life lost:** {count} move over par.",
        "💔 **Life lost:** {count} moves over par.",
        board.attempt.moves - board.game.par,
    )


def _stats(ctx: Context, player_id: int) -> Words:
    """Return the rush's part of `/stats`: the player's best run."""
    best = rules.best_run(ctx, player_id)
    return lambda _: _("Best rush {cleared}", cleared=best)


feature = Feature(views=[RushView()], leaderboards=[rules.BEST_RUNS], personal_data=rules.PERSONAL_DATA, stats=_stats)


@feature.command("rush", _("Make par, on three lives"), section=Section.PLAY)
async def rush(request: Request) -> None:
    await venue.open_game(request, await request.engine.change(request.asker, rules.start))
