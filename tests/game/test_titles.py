import pytest

from bot.game.standings import titles
from bot.store.ratings import Rated
from puzzles.bank.rating import Rating


def rated(mu, games=3):
    return Rated(0, games, Rating(mu))


@pytest.mark.parametrize(
    ("mu", "games", "title"),
    [(1500, 2, None), (-5, 3, "Novice"), (1199.4, 3, "Novice"), (1199.6, 3, "Apprentice"), (9000, 3, "Grandmaster")],
)
def test_a_title_follows_the_rating_as_shown_from_the_third_game(mu, games, title):
    assert titles.earned_by(rated(mu, games)) == title


def test_a_new_title_begins_every_two_hundred_from_1200_to_2200():
    steps = [mu for mu in range(1, 3000) if titles.gained(rated(mu - 1), rated(mu))]
    assert steps == [1200, 1400, 1600, 1800, 2000, 2200]


@pytest.mark.parametrize(
    ("before", "after", "gained"),
    [
        (rated(1500, 2), rated(1450), "Pourer"),
        (rated(1390), rated(1400), "Pourer"),
        (rated(1400), rated(1500), None),
        (rated(1400), rated(1390), None),
    ],
)
def test_only_a_first_or_higher_title_is_gained(before, after, gained):
    assert titles.gained(before, after) == gained


async def test_a_title_is_announced_once_and_shown_beside_the_name_but_never_for_the_anonymous(sim, one):
    results = [await one.win(difficulty="easy") for _ in range(3)]
    assert ["New title" in result for result in results] == [False, False, True]
    title = next(title for title in titles.LOWEST_RATINGS if f"New title: {title}" in results[-1])
    for command in ("play", "stats", "leaderboard"):
        assert f"one {title}" in await one.slash(command)
    assert title not in await sim.player("stranger", sim.another_server()).slash("leaderboard", scope="global")
