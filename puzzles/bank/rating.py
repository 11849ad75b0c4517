"""A ranked game is a match between the player and the puzzle, whose strength follows from its ease."""

from math import inf, log
from typing import NamedTuple

from openskill.models import PlackettLuce

from puzzles.bank.tiers import TIERS

_EASIEST, _PER_EASE = 900, 12
_PUZZLE_DOUBT = 30
_BOTTOM = 100
DRAW = 0.66  # the share of full marks that draws an even match: par with one hint
_LEAST_GAIN = 1  # for full marks, however far the player is above the puzzle
_STRETCH = 100  # a level match would leave many idling under a tier's ceiling, where wins tell nothing
_PAST_A_TIER = 3  # in ease: enough for a rating to be well matched with the next tier

_MODEL = PlackettLuce(beta=200, tau=10)


class Rating(NamedTuple):
    mu: float = 1000
    sigma: float = 350


def strength(ease: int) -> int:
    return _EASIEST + _PER_EASE * (100 - ease)


def ease_for(rating: Rating) -> int:
    """Return the ease of the puzzles that this player is matched with."""
    return min(100, max(0, round(100 - (rating.mu + _STRETCH - _EASIEST) / _PER_EASE)))


def ceiling(ease: int) -> float:
    """Return the most that a puzzle of this ease can lift a rating to, so that easy wins do not add up.

    That is where the next tier begins. The top tier has no ceiling.
    """
    hardest_in_tier = max(tier.ease.start for tier in TIERS.values() if tier.ease.start <= ease)
    return strength(hardest_in_tier - _PAST_A_TIER) if hardest_in_tier else inf


def after_game(rating: Rating, ease: int, performance: float) -> Rating:
    """Return the rating after a game. `performance` is the game's score as a share of 100."""

    def rated(place: int) -> Rating:
        sides = [[_MODEL.rating(*rating)], [_MODEL.rating(strength(ease), _PUZZLE_DOUBT)]]
        player = _MODEL.rate(sides, ranks=[place, 1 - place])[0][0]
        return Rating(player.mu, player.sigma)

    won, lost = rated(0), rated(1)
    share_of_a_win = performance ** log(1 / 2, DRAW)  # 0 for giving up, 1/2 at the draw and 1 for full marks
    mu = max(lost.mu + share_of_a_win * (won.mu - lost.mu), min(rating.mu, _BOTTOM))
    if performance == 1:
        mu = max(mu, rating.mu + _LEAST_GAIN)
    most = max(rating.mu, ceiling(ease))
    # A win cut short by the ceiling does not show how good the player is, so the doubt stays.
    return Rating(most, rating.sigma) if mu > most else Rating(mu, won.sigma)
