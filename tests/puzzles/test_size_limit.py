import re
from dataclasses import replace
from random import Random

import pytest

from puzzles import notation
from puzzles.refusal import Refusal
from puzzles.rules import MAX_CAPACITY, InAnyJug, Puzzle
from puzzles.search import feasibility
from puzzles.search.feasibility import CHAT_WORK_LIMIT, COMMAND_LINE_WORK_LIMIT


def promised(puzzle, limit):
    with pytest.raises(Refusal, match="too big") as refused:
        feasibility.check(puzzle, limit)
    return [tuple(map(int, pair)) for pair in re.findall(r"(\d)(?: jugs)? of up to (\d+) L", str(refused.value))]


def test_a_refusal_for_size_says_what_would_fit():
    assert promised(notation.read("2,3,5,7,11,13 to 1"), CHAT_WORK_LIMIT) == [(6, 5), (5, 9)]


@pytest.mark.parametrize(
    ("count", "limit"), [*((count, CHAT_WORK_LIMIT) for count in range(2, 7)), (3, COMMAND_LINE_WORK_LIMIT)]
)
def test_whatever_is_said_to_fit_does_and_one_litre_more_may_not(count, limit):
    def alike(jugs, capacity):
        return Puzzle((capacity,) * jugs, (1,) + (0,) * (jugs - 1), InAnyJug(1))

    rng = Random(count)
    for jugs, largest in promised(alike(count, MAX_CAPACITY), limit):
        feasibility.check_size(alike(jugs, largest), limit)
        assert largest == MAX_CAPACITY or promised(alike(jugs, largest + 1), limit)
        for _ in range(50):
            capacities = tuple(rng.randint(1, largest) for _ in range(jugs))
            puzzle = Puzzle(capacities, tuple(rng.randint(0, most) for most in capacities), InAnyJug(1))
            feasibility.check_size(replace(puzzle, closed=rng.random() < 0.5, one_way=rng.random() < 0.5), limit)
