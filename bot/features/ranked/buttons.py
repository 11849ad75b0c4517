"""The buttons that start a ranked game, for any feature to offer."""

from bot.chat.text.language import Language
from bot.chat.text.reply import PRIMARY, Control, Route, button
from bot.features.ranked.rules import RANKED
from bot.store.games import Game
from puzzles.teaching.themes import Theme

PLAY = Route[str | None, Theme | None, str | None]("play")  # a tier, a theme, or the player's own puzzle
SWAP = Route[int, str | None, Theme | None]("swap")  # the game to give up, then the new one's tier and theme


def next_puzzle(after: Game, _: Language) -> Control:
    """Return a button to a ranked game, with the tier and theme that the player chose for the game just played."""
    tier = after.tier if after.picked else None
    theme = Theme(after.theme) if after.theme else None
    return button(_("Next puzzle"), PLAY, tier, theme, None, style=PRIMARY)


def carry_on(after: Game, _: Language) -> Control | None:
    """Return a button to another puzzle like the game's, if the game was ranked."""
    return next_puzzle(after, _) if after.mode == RANKED.name else None
