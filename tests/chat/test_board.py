import re
from random import Random

import pytest

from bot.features.rush import rules as rush
from bot.game.loop import practice
from puzzles.refusal import Refusal
from tests.support import oracle, reading
from tests.support.drawing import drawn


@pytest.mark.parametrize(
    "text",
    [
        "3,5 to 4",
        "4,7,9 to 1,2,0",
        "4,7,9 to 1,2,0 tap B",
        "4,7,9 to 1,2,0 one-way",
        "4,7,90 to 1,0,30 tank C",
        "4,7,9,11 to 1,2,3,0",
        "12,3,5,7 from 12,0,0,0 to 6,_,_,6 closed",
    ],
)
async def test_every_move_has_a_button_and_no_button_ever_moves(player, text):
    def labels(board):
        return [[it.label for it in row] for row in drawn(board).rows]

    rng, board = Random(1), await player.do(practice.start, text)
    at_first = labels(board)
    for step in range(40):
        moves = oracle.neighbours(board.attempt.puzzle, board.attempt.levels)
        enabled = {it.label for row in drawn(board).rows for it in row if it.enabled}
        assert enabled - {"Hint", "Undo", "Restart", "Give up"} == set(map(reading.label, moves))
        onward = [move for move, after in moves.items() if not oracle.is_goal(board.attempt.puzzle, after)]
        board = await (player.hint() if step % 10 == 1 else player.move(rng.choice(onward)))
        assert labels(board) == at_first


async def test_three_jugs_have_a_column_of_buttons_each(player):
    assert [[it.label for it in row] for row in drawn(await player.do(practice.start, "3,5,7 to 1")).rows] == [
        ["Fill A", "Fill B", "Fill C", "Undo"],
        ["Empty A", "Empty B", "Empty C"],
        ["A → B", "B → A", "C → A"],
        ["A → C", "B → C", "C → B"],
        ["Hint", "Restart", "Give up"],
    ]


async def test_the_trail_follows_the_moves_that_stand_and_is_never_taken_for_the_position(player):
    assert "Trail" not in drawn(await player.do(practice.start, "3,5 to 4")).text
    text = drawn(await player.move("fill B", "pour B A", "fill B", "undo", "empty A")).text
    assert "Trail (0,0) → (0,5) → (3,2) → (0,2)\n" in text + "\n"
    assert re.findall(r"\d+/\d+", text) == ["0/3", "2/5"]
    assert "Trail (0,5) → (3,2) → (0,2) → (2,0) → (2,5)" in drawn(await player.move("pour B A", "fill B")).text


async def test_a_move_to_a_position_met_before_is_pointed_out(player):
    await player.do(practice.start, "3,5 to 4")
    assert "🔁" not in drawn(await player.move("fill B", "pour B A")).text
    assert "here before, after move 1." in drawn(await player.move("pour A B")).text
    assert "back at the start" in drawn(await player.move("empty B")).text
    assert "🔁" not in drawn(await player.move("undo")).text


async def test_instructions_are_for_a_players_first_games_and_a_modes_rule_for_their_first_there(player, rival):
    instructed = []
    for _ in range(5):
        instructed.append("Press a button" in drawn(await player.do(practice.start, "3,5 to 4")).text)
        await player.give_up()
    assert instructed == [True, True, True, False, False]
    assert "Press a button" in drawn(await rival.do(practice.start, "3,5 to 4")).text
    assert "no tap" in drawn(await player.do(practice.start, "8,5,3 from 8,0,0 to 4,4,0 closed")).text
    first_rush = drawn(await player.do(rush.start)).text
    assert "costs a life" in first_rush
    assert "Press a button" not in first_rush


async def test_the_move_that_instructions_suggest_can_be_made(player):
    board = await player.do(practice.start, "3,5,8 from 0,0,8 to 0,4,4 closed")
    assert (await player.move(re.search("type `(.*?)`", drawn(board).text)[1])).attempt.moves == 1


async def test_the_trail_gives_way_only_to_a_long_hint_or_to_a_hint_with_a_warning(player):
    await player.do(practice.start, "28,22,9 to 11")
    boards = [await player.move("fill B", "pour B C", "pour C B"), await player.hint()]
    boards += [await player.move("undo"), await player.hint(), await player.move("pour C B")]
    assert ["Trail" in drawn(board).text for board in boards] == [True, False, False, True, False]


async def test_a_mode_without_hints_has_no_button_for_them(player):
    assert [it.label for it in drawn(await player.do(rush.start)).rows[-1]] == ["Undo", "Restart", "Give up"]


async def test_moves_falls_on_an_undo_and_at_par_the_board_says_that_going_back_is_free(player):
    await player.do(practice.start, "3,5 to 4")
    assert "free" not in drawn(await player.move("fill A", "pour A B", "fill A", "pour A B", "empty B")).text
    assert "Going back is free" in drawn(await player.move("pour A B")).text
    assert "Moves 5" in drawn(await player.move("undo")).text
    assert (await player.solve()).game.score == 75


async def test_in_a_rush_a_move_that_is_taken_back_still_counts(player):
    board = await player.do(rush.start)
    for _ in range(board.game.par):
        text = drawn(await player.move(player.best_line()[0], "undo")).text
    assert f"Moves {board.game.par}" in text
    assert "free" not in text
    assert (await player.solve()).game.score == 50


async def test_a_game_that_has_had_all_its_steps_can_still_score_100(player):
    await player.do(practice.start, "3,5 to 4")
    await player.move(*["fill A", "undo"] * 2499, "fill A", "pour A B")
    with pytest.raises(Refusal, match="nothing is lost"):
        await player.move("fill A")
    await player.move("restart")
    assert (await player.solve()).game.score == 100
