"""How a mode's boards differ from the rest."""

from collections.abc import Callable
from typing import Generic

from bot.chat.text import wording
from bot.chat.text.language import Language
from bot.chat.text.reply import Control, Reply, dotted
from bot.game.engine.rulebook import Detail, Mode
from bot.game.loop.boards import AnyBoard, Board
from bot.store.games import EXPIRED

Offer = Callable[[AnyBoard, Language], Control | None]  # a feature's button under any mode's board, where it applies


class ModeView(Generic[Detail]):
    mode: Mode[Detail]
    title: str

    def caption(self, board: Board[Detail], _: Language) -> str:
        """Which mode, and which of its puzzles."""
        return dotted(_(self.title), *(_(kind) for kind in (board.game.tier, board.game.theme) if kind))

    def counters(self, board: Board[Detail], _: Language) -> str:
        """Beside the moves and par."""
        return ""

    def story(self, board: Board[Detail], _: Language) -> str:
        """Shown throughout, in place of the instructions."""
        return ""

    def rule(self, board: Board[Detail], _: Language) -> str:
        """Shown before the first move of a player's first few games in this mode."""
        return ""

    def stake(self, board: Board[Detail], _: Language) -> str:
        """What giving up would lose."""
        return _("This game will score 0.")

    def deadline(self, board: Board[Detail], _: Language) -> str:
        """Say when an open game's time runs out."""
        return wording.deadline(board.game.ends_at, _) if board.game.ends_at else ""

    def verdict(self, board: Board[Detail], _: Language) -> str:
        """Say in a word or two how the game ended."""
        if board.attempt.solved:
            return _("🏆 Pourfect!") if board.game.score == 100 else _("✅ Solved")
        return _("⌛ Time is up") if board.game.outcome == EXPIRED else _("🏳️ Gave up")

    def ending(self, board: Board[Detail], _: Language) -> Reply | None:
        """A message to replace the usual result."""
        return None

    def earnings(self, board: Board[Detail], _: Language) -> str:
        return ""

    def next_buttons(self, board: Board[Detail], _: Language) -> list[Control]:
        """Under a result."""
        return []
