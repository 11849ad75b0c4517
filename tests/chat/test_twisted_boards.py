from random import Random

import pytest

from bot.game.loop import practice
from puzzles import notation
from tests.support import oracle, reading, tracing
from tests.support.drawing import drawn


@pytest.mark.parametrize(
    ("puzzle", "rule", "barred", "refusal"),
    [
        ("9,11,15 to 4 tap A", "Only A fits under the tap", "fill B", "Only A fits"),
        ("2,9,13 to _,_,8 tank C", "C is a tank", "fill C", "C is a tank"),
        ("2,8,11 to 1 one-way", "A → B → C → A", "pour A C", "A pours only into B"),
    ],
)
async def test_a_board_states_its_twist_throughout_and_a_barred_move_is_refused(one, puzzle, rule, barred, refusal):
    assert rule in await one.slash("play", puzzle=puzzle)
    assert rule in await one.say("fill A")
    assert reading.label(barred) not in one.board.controls
    assert refusal in await one.say(barred)
    assert (await one.solve()).score


async def test_every_allowed_move_has_a_control_and_no_barred_one_does(player):
    rng = Random(5)
    for puzzle in tracing.solvable_puzzles(rng, 40, shortest=3, invent=oracle.random_twisted):
        board = await player.do(practice.start, notation.write(puzzle))
        for _ in range(2):
            rows, moves = drawn(board).rows, oracle.neighbours(puzzle, board.attempt.levels)
            labels = {it.label: it.enabled for row in rows for it in row if hasattr(it, "label")}
            labels |= {label: True for row in rows for it in row for label in getattr(it, "options", {}).values()}
            for other in ("Hint", "Undo", "Restart", "Give up"):
                del labels[other]
            assert {label for label, enabled in labels.items() if enabled} == set(map(reading.label, moves))
            assert set(labels) <= {reading.label(str(move)) for move in puzzle.moves}
            assert all(rows)
            board = await player.move(rng.choice(list(moves)))
        await player.give_up()
