"""A player's rating treats each ranked game as a match against the puzzle, whose own rating comes from its ease."""

from math import inf, log
from typing import NamedTuple

from openskill.models import PlackettLuce

from puzzles.bank.tiers import TIERS

_EASIEST = 900  # the rating of a puzzle whose ease is 100
_PER_EASE = 12  # how much a puzzle's rating rises for each point of ease less
_PUZZLE_SIGMA = 30  # how uncertain a puzzle's rating is
_BOTTOM = 100  # no loss takes a rating below this
DRAW = 0.66  # the share of full marks that draws an even match: par with one hint
_LEAST_GAIN = 1  # for full marks, however far the player is above the puzzle
# A player is dealt puzzles rated this much above them. An even match would leave many stuck at a tier's ceiling.
_STRETCH = 100
_PAST_A_TIER = 3  # a tier's ceiling is this much ease past its hardest puzzle, so that the next tier is then dealt

_MODEL = PlackettLuce(beta=200, tau=10)


class Rating(NamedTuple):
    """An estimate of a player's skill. The defaults are a newcomer's."""

    mu: float = 1000  # the figure that players see
    sigma: float = 350  # how uncertain that figure is


def strength(ease: int) -> int:
    """Return the rating of a puzzle of this ease, on the same scale as players' ratings."""
    return _EASIEST + _PER_EASE * (100 - ease)


def ease_for(rating: Rating) -> int:
    """Return the ease of the puzzles that this player is matched with."""
    wanted_strength = rating.mu + _STRETCH
    ease = round(100 - (wanted_strength - _EASIEST) / _PER_EASE)
    return min(100, max(0, ease))


def ceiling(ease: int) -> float:
    """Return the most that a puzzle of this ease can lift a rating to, so that easy wins do not add up.

    That is where the next tier begins. The top tier has no ceiling.
    """
    hardest_in_tier = max(tier.ease.start for tier in TIERS.values() if tier.ease.start <= ease)
    is_top_tier = hardest_in_tier == 0
    return inf if is_top_tier else strength(hardest_in_tier - _PAST_A_TIER)


def after_game(rating: Rating, ease: int, performance: float) -> Rating:
    """Return the rating after a game. `performance` is the game's score as a share of 100."""

    won = _after_match(rating, ease, player_wins=True)
    lost = _after_match(rating, ease, player_wins=False)
    share_of_a_win = performance ** log(1 / 2, DRAW)  # 0 for giving up, 1/2 at the draw and 1 for full marks
    mu = lost.mu + share_of_a_win * (won.mu - lost.mu)
    mu = max(mu, min(rating.mu, _BOTTOM))
    if performance == 1:
        mu = max(mu, rating.mu + _LEAST_GAIN)
    most = max(rating.mu, ceiling(ease))
    if mu > most:
        # A win cut short by the ceiling does not show how good the player is, so the rating stays as uncertain.
        return Rating(most, rating.sigma)
    return Rating(mu, won.sigma)


def _after_match(rating: Rating, ease: int, player_wins: bool) -> Rating:
    """Return the player's rating after an outright win or loss against a puzzle of this ease."""
    teams = [[_MODEL.rating(*rating)], [_MODEL.rating(strength(ease), _PUZZLE_SIGMA)]]
    player_team, _puzzle_team = _MODEL.rate(teams, ranks=[0, 1] if player_wins else [1, 0])
    return Rating(player_team[0].mu, player_team[0].sigma)
