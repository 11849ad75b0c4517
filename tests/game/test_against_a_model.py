from random import Random

import pytest

from tests.support.model import Model


@pytest.mark.parametrize("seed", range(3))
async def test_random_play_agrees_with_a_simple_model(sim, seed):
    counts = await Model(sim, Random(seed)).run(300)
    assert counts["moves"] > 100
    assert counts["finished"] > 10
    assert counts["questions"]
    assert counts["cleared"]
    assert counts["challenge"]
    assert counts["restarts"]
    assert counts["clock jumps"]
