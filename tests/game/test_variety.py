"""No twist or theme is dealt three times running."""

from itertools import islice
from random import Random

import pytest

from bot.features.coop import rules as coop
from bot.features.ranked import rules as ranked
from bot.features.rush import rules as rush
from bot.game.loop import dealer, practice
from puzzles import bank, likeness, notation
from puzzles.bank.tiers import TIERS
from puzzles.rules import amounts_of
from puzzles.teaching.themes import Theme


def noticed(shape):
    puzzle = notation.read(shape)
    seen = {"closed": puzzle.closed, "two amounts": len(amounts_of(puzzle.goal)) > 1}
    return {*map(str, bank.by_shape()[shape].themes), *(name for name, there in seen.items() if there)}


def thrice_running(shapes):
    traits = list(map(noticed, shapes))
    return {
        trait
        for first, second, third in zip(traits, traits[1:], traits[2:], strict=False)
        for trait in first & second & third
    }


@pytest.mark.parametrize("tier", TIERS)
async def test_a_set_of_puzzles_is_varied(player, tier):
    dealt = await player.do(lambda ctx: list(islice(dealer.one_after_another(ctx, [bank.of_tier(tier)], []), 60)))
    assert not thrice_running([likeness.shape(issued.puzzle) for issued in dealt])


@pytest.mark.parametrize("start", [ranked.start, rush.start])
async def test_a_players_games_are_varied_up_to_the_hardest(player, start):
    assert not thrice_running([(await player.win(start)).game.shape for _ in range(40)])


async def test_a_players_own_puzzles_in_between_do_not_count(player):
    shapes = []
    for _ in range(12):
        shapes.append((await player.win(ranked.start, "hard")).game.shape)
        await player.win(practice.start, "3,5 to 4")
    assert not thrice_running(shapes)


async def test_only_a_theme_that_was_asked_for_keeps_coming(player):
    shapes = [(await player.win(ranked.start, "hard", Theme.TWO_AMOUNTS)).game.shape for _ in range(15)]
    assert thrice_running(shapes) == {"two amounts"}


async def test_a_puzzle_for_several_players_is_a_change_for_each(player, rival):
    last_two = {}
    for one, theme in [(player, Theme.TWO_AMOUNTS), (rival, Theme.ONE_WAY)]:
        last_two[one.id] = [(await one.win(ranked.start, "hard", theme)).game.shape for _ in range(2)]
    for _ in range(15):
        issued = await player.do(dealer.issue, [bank.of_tier("hard")], list(last_two))
        for shapes in last_two.values():
            assert not thrice_running([*shapes, likeness.shape(issued.puzzle)])


def test_where_something_must_repeat_it_is_not_what_the_board_shows():
    both = {Theme.TWO_AMOUNTS, Theme.STEPPING}
    before = [entry.shape for entry in bank.of_tier("expert") if both <= entry.traits][:2]
    pool = [entry for entry in bank.of_tier("expert") if both & entry.traits]
    rng = Random(1)
    drawn = [bank.draw(rng, [pool], {}, (), bank.overused([before])) for _ in range(20)]
    assert not [entry for entry in drawn if "two amounts" in noticed(entry.shape)]


async def test_a_channels_coops_are_varied_whoever_starts_them(direct):
    assert not thrice_running([(await direct.player().win(coop.start, "expert")).game.shape for _ in range(15)])
