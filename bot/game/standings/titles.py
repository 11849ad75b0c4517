"""Players' titles, which go by their rating."""

from typing import NamedTuple

from bot.game.engine.rulebook import Context
from bot.store import ratings
from bot.store.ratings import Rated
from puzzles.refusal import translatable as _

GAMES_FOR_A_TITLE = 3
LOWEST_RATINGS = {
    _("Novice"): 0,
    _("Apprentice"): 1200,
    _("Pourer"): 1400,
    _("Brewer"): 1600,
    _("Alchemist"): 1800,
    _("Master"): 2000,
    _("Grandmaster"): 2200,
}


def earned_by(rated: Rated) -> str | None:
    """Return the title that a rating earns, or None before the player's third rated game."""
    reached = [title for title, lowest in LOWEST_RATINGS.items() if max(0, round(rated.rating.mu)) >= lowest]
    return reached[-1] if rated.games >= GAMES_FOR_A_TITLE else None


def of(ctx: Context, player_id: int) -> str | None:
    return earned_by(ratings.current(ctx.sql, player_id))


def gained(before: Rated, after: Rated) -> str | None:
    """Return the higher title that a change of rating has earned, if it has earned one."""
    old, new = earned_by(before), earned_by(after)
    return new if new and (not old or LOWEST_RATINGS[new] > LOWEST_RATINGS[old]) else None


class Changed(NamedTuple):
    """A notice that a player's title has changed."""

    player_id: int
