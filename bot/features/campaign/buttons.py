"""The buttons that lead to the campaign's levels, for any feature to offer."""

from bot.chat.text.language import Language
from bot.chat.text.reply import PRIMARY, Control, Route, button
from bot.features.campaign.rules import CAMPAIGN
from bot.store.games import Game

LEVEL = Route[int | None]("level")  # None for the level that the player has reached
LEVELS_MAP = Route("levels")
CHOOSE = Route[int, int]("choose")  # which of the map's menus, then the level


def carry_on(after: Game, _: Language) -> Control | None:
    """Return a button to the first unsolved level, if the game was a level."""
    return button(_("Next puzzle"), LEVEL, None, style=PRIMARY) if after.mode == CAMPAIGN.name else None
