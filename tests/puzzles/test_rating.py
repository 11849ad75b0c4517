from itertools import pairwise
from random import Random

import pytest

from puzzles.attempt import score_for
from puzzles.bank import rating
from puzzles.bank.tiers import TIERS
from tests.support.rated_players import earnings, rank_correlation, rating_from


def test_thirty_games_order_exploring_players_by_skill():
    assert rank_correlation(Random(11), players=100) >= 0.9


@pytest.mark.parametrize(("tier", "above"), list(pairwise(TIERS)))
def test_perfect_play_on_one_tier_stays_below_par_on_half_of_the_next(tier, above):
    rng = Random(12)
    assert rating_from(rng, tier, [1] * 500) < rating_from(rng, above, [1, 0] * 20)


def test_a_player_is_matched_with_a_puzzle_a_hundred_above_their_rating_or_the_nearest():
    matched = [rating.ease_for(rating.Rating(rating.strength(ease) - 100)) for ease in (120, 100, 50, 0, -20)]
    assert matched == [100, 100, 50, 0, 0]


def test_against_an_equal_par_wins_what_giving_up_loses_and_par_with_one_hint_is_a_draw():
    even = rating.Rating(rating.strength(60), 80)
    won, drawn, lost = (rating.after_game(even, 60, score / 100).mu - even.mu for score in (100, score_for(8, 8, 1), 0))
    assert won > 0
    assert (drawn, lost) == pytest.approx((0, -won), abs=1e-6)


def test_against_an_equal_par_with_two_hints_costs_about_half_of_what_giving_up_does():
    even = rating.Rating(rating.strength(60), 80)
    hinted, lost = (even.mu - rating.after_game(even, 60, score / 100).mu for score in (score_for(8, 8, 2), 0))
    assert hinted / lost == pytest.approx(0.5, abs=0.05)


def test_full_marks_in_the_top_tier_always_gain():
    rated = rating.Rating()
    for _ in range(2000):
        after = rating.after_game(rated, TIERS["expert"].ease[-1], 1)
        assert round(after.mu) > round(rated.mu)
        rated = after


def test_each_ceiling_is_matched_with_harder_puzzles():
    for tier in list(TIERS.values())[:-1]:
        assert rating.ease_for(rating.Rating(rating.ceiling(tier.ease[-1]))) < tier.ease.start


def test_a_rating_above_the_ceiling_is_neither_lowered_nor_raised_by_a_win():
    earned = rating.Rating(1628, 90)
    assert rating.after_game(earned, 85, 1) == earned
    assert rating.after_game(earned, 85, 0).mu < earned.mu


@pytest.mark.parametrize("way_to_lean", ["every idea", "every hint"])
@pytest.mark.parametrize(("below", "tier"), list(pairwise(TIERS)))
def test_leaning_on_hints_all_the_way_pays_no_more_than_par_unaided_in_the_tier_below(below, tier, way_to_lean):
    rng = Random(13)
    assert earnings(rng, tier, way_to_lean, 15).most_points <= TIERS[below].points


def test_no_run_of_losses_takes_a_rating_below_a_hundred():
    assert rating_from(Random(14), "easy", [0] * 500) == 100
