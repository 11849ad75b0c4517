import io
from random import Random

import numpy as np
import pytest
from PIL import Image

from bot.render import position, replay
from puzzles import notation
from puzzles.attempt import Attempt
from tests.support import oracle

WATER, FOAM = (0x22, 0x87, 0xE0), (0x7C, 0xC8, 0xFF)


def count(image, *colours):
    pixels = np.asarray(image.convert("RGB"))
    return sum(int((pixels == colour).all(axis=2).sum()) for colour in colours)


def test_water_is_drawn_to_scale():
    puzzle = notation.read("20,40 to total 1")
    areas = [
        count(Image.open(io.BytesIO(position.picture(puzzle, levels))), WATER, FOAM)
        for levels in [(0, 0), (20, 0), (0, 20), (0, 40)]
    ]
    assert areas[0] == 0
    assert abs(areas[1] / areas[2] - 1) < 0.05
    assert abs(areas[3] / areas[2] - 2) < 0.1


def test_any_puzzle_can_be_drawn_and_replayed():
    rng = Random(13)
    extremes = ["1 to 1", "1000000,1,1,1,1,999999 to 1000000,1,1,1,1,999999", "1,1000000 to total 1000001"]
    for puzzle in [*map(notation.read, extremes), *(oracle.random_twisted(rng) for _ in range(40))]:
        attempt = Attempt.replay(puzzle)
        if moves := list(oracle.neighbours(puzzle, puzzle.start)):
            attempt.take(rng.choice(moves))
            assert Image.open(io.BytesIO(replay.comparison(attempt, []))).n_frames > 2
        assert Image.open(io.BytesIO(position.picture(puzzle, attempt.levels))).width == 560


def test_a_replay_shows_a_stream_while_water_pours():
    puzzle = notation.read("3,5 from 0,5 to 2")
    line = Attempt.replay(puzzle, ["pour B A"]).standing
    animation, foam = Image.open(io.BytesIO(replay.demonstration(puzzle, line))), []
    for frame in (3, animation.n_frames - 1):
        animation.seek(frame)
        foam.append(count(animation, FOAM))
    assert foam[0] > 2 * foam[1]


def columns_of(difference):
    return np.flatnonzero(difference.any(axis=(0, 2)))


def pixels(text, milestone=()):
    puzzle = notation.read(text)
    return np.asarray(Image.open(io.BytesIO(position.picture(puzzle, puzzle.start, milestone))).convert("RGB"))


@pytest.mark.parametrize("twist", ["tap", "tank"])
def test_a_twist_is_drawn_on_its_own_jug(twist):
    changed = columns_of(pixels(f"7,7,7 to 4 {twist} A") != pixels(f"7,7,7 to 4 {twist} C"))
    assert changed.min() < 180
    assert changed.max() > 380
    assert not any(200 < column < 360 for column in changed)


def test_a_ring_runs_above_all_the_jugs():
    ring = columns_of(pixels("3,5,7 to 4 one-way")[4:45] != pixels("3,5,7 to 4")[0, -1])
    assert ring.min() < 100
    assert ring.max() > 460
    assert len(ring) == ring.max() - ring.min() + 1


def test_a_milestone_is_marked_on_its_jug_at_its_level():
    low, high = (pixels("9,9,9 to 4", [(1, level)]) != pixels("9,9,9 to 4") for level in (1, 8))
    assert 180 < columns_of(low).min() < columns_of(low).max() < 380
    assert np.flatnonzero(low.any(axis=(1, 2))).min() > np.flatnonzero(high.any(axis=(1, 2))).max()


def test_a_milestone_at_the_brim_of_the_tallest_jug_keeps_its_flag():
    def width(level):
        return np.ptp(columns_of(pixels("3,5,7 to 1,_,_", [(2, level)]) != pixels("3,5,7 to 1,_,_")))

    assert width(7) == width(3)
