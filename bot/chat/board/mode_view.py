"""The parts of a board that each mode words for itself."""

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
    """Supplies the text of one mode's boards and results. A mode overrides only what it says differently."""

    mode: Mode[Detail]
    title: str

    def caption(self, board: Board[Detail], _: Language) -> str:
        """Name the mode and the kind of puzzle, by its tier and theme."""
        return dotted(_(self.title), *(_(kind) for kind in (board.game.tier, board.game.theme) if kind))

    def counters(self, board: Board[Detail], _: Language) -> str:
        """Return any counts to show beside the moves and par, such as lives left."""
        return ""

    def story(self, board: Board[Detail], _: Language) -> str:
        """Return any text to show throughout the game, in place of the instructions."""
        return ""

    def rule(self, board: Board[Detail], _: Language) -> str:
        """Return the mode's own rule, which a player sees before the first move of their first few games of it."""
        return ""

    def stake(self, board: Board[Detail], _: Language) -> str:
        """Say what the player would lose by giving up."""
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
        """Return a whole message to show in place of the usual result, if the mode has one."""
        return None

    def earnings(self, board: Board[Detail], _: Language) -> str:
        """Say what a finished game earned, such as points or stars."""
        return ""

    def next_buttons(self, board: Board[Detail], _: Language) -> list[Control]:
        """Return the buttons that lead on from a result, such as `Next puzzle`."""
        return []
