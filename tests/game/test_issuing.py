import pytest

from bot.features.coop import rules as coop
from bot.features.ranked import rules as ranked
from bot.game.loop import practice
from puzzles import bank, likeness
from puzzles.refusal import Refusal


async def test_issuing_avoids_jugs_that_the_player_is_busy_with(player, monkeypatch):
    busy = bank.of_tier("easy")[0]
    pool = [entry for entry in bank.of_tier("easy") if entry.jugs == busy.jugs] * 50 + bank.of_tier("easy")[-1:]
    monkeypatch.setattr(bank, "of_tier", lambda tier: pool)
    await player.at(channel_id=7).do(practice.start, busy.shape)
    assert likeness.jug_set((await player.do(ranked.start, "easy")).attempt.puzzle) != busy.jugs


@pytest.mark.parametrize("clash", ["7,11 to 5", "7,11,23,2 to 1", "7,11,24 to 5"])
async def test_issuing_avoids_what_the_guard_would_tie_to_an_open_game_of_the_players(player, issue_only, clash):
    await player.do(practice.start, "7,11,23 to 5")
    issue_only(*[clash] * 50, "4,9 to 6")
    assert (await player.do(ranked.start, "easy")).game.shape == "4,9 to 6"


async def test_having_moved_in_a_coop_counts_as_having_met_its_puzzle(direct, player, rival, issue_only):
    await rival.do(coop.start, None, "4,9 to 6")
    await player.move("fill A")
    await rival.give_up()
    issue_only(*["4,9 to 6"] * 50, "3,7 to 5")
    assert (await player.win(ranked.start, "easy")).game.shape == "3,7 to 5"
    issue_only("4,9 to 6")
    again = await player.win(ranked.start, "easy")
    assert (again.game.points, again.detail) == (0, None)
    assert (await direct.player("onlooker").win(ranked.start, "easy")).game.points == 10


async def test_a_coop_on_another_puzzle_costs_a_ranked_game_nothing(player, issue_only):
    await player.win(coop.start, None, "3 5 4")
    issue_only("4,9 to 6")
    assert (await player.win(ranked.start, "easy")).game.points == 10


async def test_issuing_avoids_a_puzzle_that_the_players_casual_game_would_give_away(player, issue_only):
    await player.at(channel_id=7).do(practice.start, "7,11,23 to 1")
    issue_only(*["7,11 to 5"] * 5000, "4,9 to 6")
    assert (await player.do(ranked.start, "easy")).game.shape == "4,9 to 6"


async def test_once_all_have_been_met_the_one_met_longest_ago_comes_back(player, issue_only):
    issue_only("4,9 to 6", "3,7 to 5")
    shapes = [(await player.win(ranked.start, "easy")).game.shape for _ in range(4)]
    assert shapes[2:] == shapes[:2] != shapes[1::-1]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("4,6 to 3", "multiple of 2"),
        ("990,996,982,976 to 1", "multiple of 2"),
        ("3,5 to 1,1", "no position"),
        ("3,5 from 0,4 to 4", "par is 0"),
        ("1,999 to total 101", "Par is 201"),
        ("991,997,983,977 to 1", "too"),
    ],
)
async def test_a_puzzle_that_makes_no_game_is_refused_with_the_cause(direct, player, text, cause):
    with pytest.raises(Refusal, match=cause):
        await player.do(practice.start, text)
    assert not direct.query("SELECT * FROM game")


async def test_a_game_can_have_a_par_of_two_hundred(player):
    assert (await player.do(practice.start, "1,999 to _,100")).game.par == 200
