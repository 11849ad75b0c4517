"""The buttons that lead here."""

from bot.chat.text.language import Language
from bot.chat.text.reply import PRIMARY, Control, Route, button
from bot.features.ranked.rules import RANKED
from bot.store.games import Game
from puzzles.teaching.themes import Theme

PLAY = Route[str | None, Theme | None, str | None]("play")
SWAP = Route[int, str | None, Theme | None]("swap")


def next_puzzle(after: Game, _: Language) -> Control:
    tier = after.tier if after.picked else None
    theme = Theme(after.theme) if after.theme else None
    return button(_("Next puzzle"), PLAY, tier, theme, None, style=PRIMARY)


def carry_on(after: Game, _: Language) -> Control | None:
    """Return a button to another puzzle like the game's, if the game was ranked."""
    return next_puzzle(after, _) if after.mode == RANKED.name else None
