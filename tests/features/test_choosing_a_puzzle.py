import pytest

from bot.features.daily import rules as daily
from bot.features.ranked import rules as ranked
from bot.features.rush import rules as rush
from puzzles import bank
from puzzles.bank.tiers import TIERS
from puzzles.refusal import Refusal
from puzzles.search.table import Table
from puzzles.teaching.explanation import explain
from puzzles.teaching.themes import TWISTS, Theme


def is_gentle(board):
    puzzle = board.attempt.puzzle
    return len(puzzle.capacities) == 2 and max(puzzle.capacities) <= 15 and not puzzle.closed


def themes_of(puzzle):
    return explain(Table(puzzle)).themes


@pytest.mark.parametrize("start", [ranked.start, rush.start])
async def test_every_newcomers_first_three_puzzles_are_two_small_jugs_and_a_tap(direct, start):
    newcomers = [direct.player() for _ in range(20)]
    for _ in range(3):
        assert all([is_gentle(await newcomer.do(start)) for newcomer in newcomers])  # all open in one channel at once
        for newcomer in newcomers:
            await newcomer.solve()
    assert not all([is_gentle(await newcomer.do(start)) for newcomer in newcomers])


async def test_dailies_do_not_use_up_the_gentle_start_and_a_chosen_tier_overrides_it(direct, player):
    for _ in range(3):
        await player.win(daily.start)
        direct.pass_midnight()
    assert is_gentle(await player.win(ranked.start))
    assert (await player.do(ranked.start, "expert")).game.tier == "expert"


@pytest.mark.parametrize("theme", Theme)
async def test_a_theme_gives_ranked_puzzles_of_that_theme_or_says_that_the_tier_has_few(player, theme):
    board = await player.win(ranked.start, None, theme)
    assert theme in themes_of(board.attempt.puzzle)
    assert board.game.points
    assert board.detail
    for tier in TIERS:
        try:
            board = await player.win(ranked.start, tier, theme)
        except Refusal as refusal:
            assert "rare at that difficulty" in str(refusal)
            assert (
                sum(theme in entry.themes and entry.twisted == (theme in TWISTS) for entry in bank.of_tier(tier)) < 25
            )
        else:
            assert theme in themes_of(board.attempt.puzzle)
            assert board.game.tier == tier


async def test_a_typed_theme_is_kept_by_next_puzzle_and_by_starting_anew(sim, one):
    assert "which way round" in await one.say("!play which way round")
    await one.solve()
    await sim.restart()
    assert Theme.WHICH_WAY_ROUND in themes_of((await one.press("Next puzzle")).puzzle)
    await one.press("Give up and start anew", on=await one.say("!play parking hard"))
    assert "Ranked · hard · parking" in one.board


async def test_a_theme_and_an_own_puzzle_are_refused_together(sim, one):
    assert "not both" in await one.slash("play", theme="ladle", puzzle="3,5 to 4")
    assert not sim.query("SELECT * FROM game")


async def test_a_player_meets_no_twist_in_their_first_ten_ranked_games_unless_they_ask(player, rival):
    twisted = [(await player.win(ranked.start, "hard")).attempt.puzzle.twisted for _ in range(20)]
    assert not any(twisted[:10])
    assert any(twisted[10:])
    assert (await rival.do(ranked.start, None, Theme.TANK)).attempt.puzzle.tank is not None


@pytest.mark.parametrize("words", ["one-way", "one way", "hard one-way", "单向"])
async def test_a_typed_twist_is_a_theme_alone_and_a_rule_after_a_puzzle(one, two, words):
    assert "Ranked" in await one.say(f"!play {words}")
    assert one.board.puzzle.one_way
    assert "Practice" in await two.say("!play 2,8,11 to 1 one-way")
    assert "Par 7" in two.board


@pytest.mark.parametrize(
    ("typed", "puzzle"),
    [
        ("8,5,3 from 8,0,0 to 4 with a tap", "8,5,3 from 8,0,0 to 4"),
        ("measure 4 with 3 and 5 litre jugs from the tap", "3,5 to 4"),
        ("3,5 to 4 one-way", "3,5 to 4"),
        ("2,8,11 to 1 单向", "2,8,11 to 1 one-way"),
    ],
)
async def test_a_puzzles_last_word_is_not_taken_for_a_theme(one, typed, puzzle):
    answer = await one.say(f"!play {typed}")
    assert puzzle in answer
    assert "not both" not in answer
