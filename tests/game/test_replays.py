from random import Random

import pytest

from bot.game.loop import boards, play, practice
from bot.game.loop.stale_moves import Aim
from puzzles.attempt import Attempt
from puzzles.refusal import Refusal
from tests.support import audit, oracle


async def test_a_late_move_replays_only_the_steps_since_the_last_one(player, monkeypatch):
    await player.do(practice.start, "3,5 to 4")
    await player.move(*["fill A", "undo"] * 500)
    await player.move("fill A")
    taken, take = [], Attempt.take
    monkeypatch.setattr(Attempt, "take", lambda attempt, step: (taken.append(step), take(attempt, step)))
    await player.move("fill B")
    assert taken == ["fill A", "fill B"]


async def test_a_long_game_agrees_with_its_log_though_some_steps_are_rolled_back(direct, player):
    def step_then_fail(ctx, step):
        game = play.act(ctx, Aim(), lambda attempt: [step]).game
        boards.attempt_of(ctx, game)
        raise Refusal("Not saved")

    rng, board = Random(2), await player.do(practice.start, "4,7,9 to 1,2,0")
    puzzle = board.attempt.puzzle
    for _ in range(150):
        options = oracle.neighbours(puzzle, board.attempt.levels)
        steps = [move for move, after in options.items() if not oracle.is_goal(puzzle, after)]
        steps += ["undo"] * 3 if board.attempt.standing else []
        if rng.random() < 0.3:
            with pytest.raises(Refusal, match="Not saved"):
                await player.do(step_then_fail, rng.choice(steps))
        board = await player.move(rng.choice(steps))
        log = [action for (action,) in direct.query("SELECT action FROM step ORDER BY number")]
        assert (board.attempt.levels, board.attempt.moves, 0) == audit.replay(puzzle, log)
