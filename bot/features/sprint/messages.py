"""A sprint's board, and its ending."""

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
        if (over := board.attempt.moves - board.game.par) > 0:
            return _("🟨 Over par: −{seconds} s", seconds=over * SECONDS_OVER_PAR)
        if not board.detail.behind:
            return ""
        skipped = rules.was_skipped(board.detail.behind[-1])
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
        game, progress = board.game, board.detail
        record = progress.cleared > progress.best_before
        lost = round([*progress.behind, game][0].started_at + SECONDS - game.deadline)
        text = lines(
            dotted(f"👤 {plain(board.player, _)}", _(self.title)),
            wording.squares([_mark(each) for each in progress.behind], _MARKS_SHOWN),
            progress.behind and small(_("🟩 at par · 🟨 over par · ⏭️ skipped")),
            lost and _("Penalties cost {seconds} s.", seconds=lost),
            _("**A personal best!**") if record else progress.best_before and _best(progress.best_before, _),
            result.rank(board, _),
        )
        return Reply(
            text,
            dotted(self.verdict(board, _), _("Cleared {count}", count=progress.cleared)),
            GOLD if record else GREEN if progress.cleared else GREY,
            [[button(_("New sprint"), NEW_SPRINT, style=PRIMARY)]],
        )


def _mark(game: Game) -> str:
    return "⏭️" if rules.was_skipped(game) else "🟩" if game.score == 100 else "🟨"


def _best(cleared: int, _: Language) -> str:
    return _("Best sprint {cleared}", cleared=cleared)


def stats(ctx: Context, player_id: int) -> Words:
    cleared = rules.best(ctx, player_id)
    return lambda _: _best(cleared, _)
