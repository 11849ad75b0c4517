"""The wording of a sprint's board, and of its result."""

from bot.chat.board import result
from bot.chat.board.mode_view import ModeView
from bot.chat.text import wording
from bot.chat.text.language import Language, Words
from bot.chat.text.reply import GOLD, GREEN, GREY, PRIMARY, Reply, Route, button, dotted, lines, plain, small
from bot.features.sprint import rules
from bot.features.sprint.rules import SECONDS, SECONDS_OVER_PAR, SECONDS_TO_SKIP, Progress
from bot.game.engine.rulebook import Context
from bot.game.loop.boards import Board
from bot.store.games import Game
from puzzles.refusal import translatable as _

NEW_SPRINT = Route("sprint")
_MARKS_SHOWN = 60


class SprintView(ModeView[Progress]):
    mode, title = rules.SPRINT, _("Sprint")

    def caption(self, board: Board[Progress], _: Language) -> str:
        return _(self.title)

    def counters(self, board: Board[Progress], _: Language) -> str:
        progress = board.detail
        return dotted(_("Cleared {count}", count=progress.cleared), f"⏱️ {wording.duration(progress.seconds_left)}")

    def story(self, board: Board[Progress], _: Language) -> str:
        """Say what going over par has cost in this round, or else how the round before it ended."""
        moves_over_par = board.attempt.moves - board.game.par
        if moves_over_par > 0:
            return _("🟨 Over par: −{seconds} s", seconds=moves_over_par * SECONDS_OVER_PAR)
        if not board.detail.earlier_rounds:
            return ""
        skipped = rules.was_skipped(board.detail.earlier_rounds[-1])
        return lines(
            _("⏭️ Skipped: −{seconds} s", seconds=SECONDS_TO_SKIP) if skipped else _("✅ Solved. Here is the next."),
            board.attempt.puzzle.closed and _("There is no tap and no drain."),
        )

    def rule(self, board: Board[Progress], _: Language) -> str:
        return _(
            "Clear all you can in three minutes. A move over par costs {over} seconds, and **Skip** {skip}."
            " Moves that you undo still count.",
            over=SECONDS_OVER_PAR,
            skip=SECONDS_TO_SKIP,
        )

    def stake(self, board: Board[Progress], _: Language) -> str:
        return _("The sprint will end now. What you have cleared still counts.")

    def ending(self, board: Board[Progress], _: Language) -> Reply:
        """Return the result of a whole sprint: a symbol for each puzzle, the time lost to penalties, and the rank."""
        progress = board.detail
        first_round = progress.earlier_rounds[0] if progress.earlier_rounds else board.game
        seconds_lost = round(first_round.started_at + SECONDS - board.game.deadline)
        if progress.cleared > progress.best_before:
            best = _("**A personal best!**")
            colour = GOLD
        else:
            best = _best(progress.best_before, _) if progress.best_before else ""
            colour = GREEN if progress.cleared else GREY
        text = lines(
            dotted(f"👤 {plain(board.player, _)}", _(self.title)),
            wording.squares([_mark(game) for game in progress.earlier_rounds], _MARKS_SHOWN),
            progress.earlier_rounds and small(_("🟩 at par · 🟨 over par · ⏭️ skipped")),
            seconds_lost and _("Penalties cost {seconds} s.", seconds=seconds_lost),
            best,
            result.rank(board, _),
        )
        return Reply(
            text,
            dotted(self.verdict(board, _), _("Cleared {count}", count=progress.cleared)),
            colour,
            [[button(_("New sprint"), NEW_SPRINT, style=PRIMARY)]],
        )


def _mark(game: Game) -> str:
    """Return the symbol for a finished round: skipped, solved at par, or solved over par."""
    if rules.was_skipped(game):
        return "⏭️"
    return "🟩" if game.score == 100 else "🟨"


def _best(cleared: int, _: Language) -> str:
    return _("Best sprint {cleared}", cleared=cleared)


def stats(ctx: Context, player_id: int) -> Words:
    """Return the sprint's part of `/stats`: the player's best sprint."""
    cleared = rules.best(ctx, player_id)
    return lambda _: _best(cleared, _)
