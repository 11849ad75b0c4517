import pickle
import re
from random import Random

import pytest

from bot.features.daily import rules as daily
from bot.features.ranked import rules as ranked
from bot.game.engine.tables import NeedsWorker, TableCache, Tables
from bot.game.loop import insights, lifecycle, play, practice
from bot.game.loop.dealer import Issued
from puzzles import bank, notation
from puzzles.attempt import Attempt
from tests.support import oracle
from tests.support.drawing import drawn

AT_PAR = ["fill B", "pour B A", "empty A", "pour B A", "fill B", "pour B A"]
THE_LONG_WAY = ["fill A", "pour A B", "fill A", "pour A B", "empty B", "pour A B", "fill A", "pour A B"]


def sums_in(board):
    return re.findall(r"\d+ = [\d× +−]*\d", drawn(board).text)


@pytest.mark.parametrize(
    ("puzzle", "steps", "sums"),
    [
        ("3,5 to 4", AT_PAR, ["4 = 2×5 − 2×3"]),
        ("3,5 to 4", ["fill A", "undo", *AT_PAR], ["4 = 2×5 − 2×3"]),
        ("3,5 to 4", ["fill A", "empty A", *AT_PAR], ["4 = 2×5 − 2×3"]),
        ("3,5 to 4", THE_LONG_WAY, ["4 = 2×5 − 2×3"]),
        ("3,5,7 to 2", ["fill B", "pour B A"], ["2 = 5 − 3"]),
        ("3,5,7 to 2", ["fill C", "pour C B"], ["2 = 7 − 5"]),
        ("3,5 from 1,2 to 0,0", ["empty A", "empty B"], []),
    ],
)
async def test_a_result_gives_the_shortest_sum_and_says_if_it_was_not_the_players(player, puzzle, steps, sums):
    await player.do(practice.start, puzzle)
    board = await player.move(*steps)
    assert sums_in(board) == sums
    assert ("Shortest sum" in drawn(board).text) == (steps == THE_LONG_WAY)
    assert "Solution" not in drawn(board).text


async def test_the_solution_after_giving_up_makes_par_with_the_sum_beside_it(player):
    for tier in ["easy", "medium", "hard", "expert"] * 3:
        puzzle = (await player.do(ranked.start, tier)).attempt.puzzle
        given_up = await player.give_up()
        line = re.search("Solution: `(.*)`", drawn(given_up).text)[1].split(", ")
        await player.do(practice.start, notation.write(puzzle))
        followed = await player.move(*line)
        assert len(line) == len(oracle.solve(puzzle))
        assert followed.game.score == 100
        assert sums_in(given_up) == sums_in(followed) != []


def test_a_long_search_for_sums_leaves_the_transaction_and_an_issued_puzzles_does_not():
    tables, long = Tables(TableCache()), Attempt.replay(notation.read("71,2,69 to 35"))
    with pytest.raises(NeedsWorker) as slow:
        tables.study(insights.of_result, long)
    tables.receive(slow.value.key, pickle.loads(pickle.dumps(slow.value.job))())
    assert len(tables.study(insights.of_result, long).line) == len(oracle.solve(long.puzzle))
    for entry in bank.of_tier("expert")[::100]:
        assert tables.study(insights.of_result, Attempt.replay(entry.shuffled(Random(0)))).sums


@pytest.mark.parametrize(
    ("hints", "wasted", "reason"),
    [(0, 8, "expected a better score"), (2, 0, "expected a better score"), (0, 0, None)],
)
async def test_a_fall_in_rating_after_a_solve_is_explained(player, issue_only, hints, wasted, reason):
    issue_only("3,5 to 4")
    await player.do(ranked.start, "easy")
    for _ in range(hints):
        await player.hint()
    board = await player.solve(wasted)
    assert (board.detail.gain < 0) == bool(reason) == ("rating expected" in drawn(board).text)
    assert (reason or "") in drawn(board).text


async def test_a_perfect_game_that_leaves_the_rating_where_it_was_is_explained(player, issue_only):
    issue_only("3,5 to 4", "4,9 to 6")
    first = await player.win(ranked.start, "easy")
    await player.do(lambda ctx: ctx.sql.execute("UPDATE rating SET mu = 2500").rowcount)
    assert "Too easy" in drawn(await player.win(ranked.start, "easy")).text
    assert "Too easy" not in drawn(first).text


@pytest.mark.parametrize("start", [lambda ctx: ranked.start(ctx, "easy"), daily.start], ids=["ranked", "daily"])
async def test_a_solve_that_rounds_down_to_no_points_says_so(player, start):
    await player.do(start)
    text = drawn(await player.solve(wasted=70)).text
    assert "+0 points" in text
    assert "pays up to 10 points" in text


async def test_a_puzzle_of_one_move_has_no_sum_or_theme_to_teach(player):
    board = await player.win(practice.start, "3,5 to 5")
    assert not sums_in(board)
    assert "Theme" not in drawn(board).text
    await player.do(practice.start, "3,5 to 5")
    missed = drawn(await player.move("fill A", "fill B"))
    assert not [it.label for row in missed.rows for it in row if it.label.startswith("Lesson")]


async def test_the_daily_is_explained_as_soon_as_its_player_finishes(player):
    assert sums_in(await player.win(daily.start))


async def test_a_result_is_not_explained_while_its_player_is_scored_on_those_jugs(player):
    board = await player.win(practice.start, "3,5 to 4")
    await player.do(lifecycle.begin, ranked.RANKED, Issued(board.attempt.puzzle, "easy", 90))
    assert sums_in(board)
    assert not sums_in(await player.do(play.look_at, board.game.id))


async def test_one_point_is_not_points_and_no_hints_are_not_counted(player):
    await player.do(ranked.start, "easy")
    text = drawn(await player.solve(wasted=6 * player.board.game.par)).text
    assert "+1 point**" in text
    assert "Hints" not in text


@pytest.mark.parametrize(
    ("first", "counts"),
    [
        ([], "Moves 6 · Par 6 · First try"),
        (["fill A", "undo", "fill A", "fill B", "restart"], "Moves 6 · Par 6 · ↩️ 3"),
        (["hint idea"], "Moves 6 · Par 6 · Hints 1"),
        (["fill A", "empty A"], "Moves 8 · Par 6"),
    ],
)
async def test_a_result_counts_the_moves_taken_back_and_marks_a_first_try(player, first, counts):
    await player.do(practice.start, "3,5 to 4")
    assert counts in drawn(await player.move(*first, *AT_PAR)).text.splitlines()
