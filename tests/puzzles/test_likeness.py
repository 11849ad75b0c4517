import re
from dataclasses import replace
from fractions import Fraction
from itertools import permutations
from random import Random

import pytest

from puzzles import bank, likeness, notation
from puzzles.rules import PerJug
from tests.support import oracle


@pytest.mark.parametrize(
    ("asked", "given_away"),
    [
        ("13,5,9 to 7", True),
        ("10,18,26,3 to 1", True),  # all its jugs, doubled, beside a spare one
        ("5,9,14 to 7", True),  # one jug a litre larger
        ("27,15 to total 21", True),  # a jug dropped, and the rest tripled
        ("5,9 to 0,7", True),
        ("5,9 to 6", False),
        ("10,18 to 7", False),  # the jugs at one scale and the amount at another
        ("5,8,12 to 7", False),
    ],
)
def test_two_jugs_and_a_goal_amount_or_all_the_jugs_give_a_puzzle_away(asked, given_away):
    assert likeness.gives_away(notation.read(asked), notation.read("5,9,13 to 7")) == given_away


def at_one_scale(ours, theirs):
    return len({Fraction(a, b) for a, b in zip(ours, theirs, strict=True)}) == 1


def wanted(puzzle):
    return filter(None, puzzle.goal.wanted if isinstance(puzzle.goal, PerJug) else [puzzle.goal.amount])


def test_giving_away_agrees_with_trying_every_matching_of_jugs():
    rng, verdicts = Random(21), []
    for _ in range(600):
        asked, guarded = oracle.random_puzzle(rng), oracle.random_puzzle(rng)
        if len(guarded.capacities) == 1:
            expected = guarded.capacities[0] in asked.capacities
        else:
            matchings = permutations(asked.capacities, len(guarded.capacities))
            expected = any(at_one_scale(jugs, guarded.capacities) for jugs in matchings) or any(
                at_one_scale((*ours, amount), (*theirs, other))
                for ours in set(permutations(asked.capacities, 2))
                for theirs in set(permutations(guarded.capacities, 2))
                for amount in wanted(asked)
                for other in wanted(guarded)
            )
        assert likeness.gives_away(asked, guarded) == expected
        verdicts.append(expected)
    assert 50 < sum(verdicts) < 550


def test_a_puzzle_clashes_with_those_that_it_gives_away_or_that_give_it_away():
    puzzles = [notation.read(entry.shape) for entry in Random(0).sample(bank.entries(), 200)]
    others, clashes = puzzles[:20], likeness.Clashes(puzzles[:20])
    expected = [any(likeness.gives_away(p, o) or likeness.gives_away(o, p) for o in others) for p in puzzles[20:]]
    assert [puzzle in clashes for puzzle in puzzles[20:]] == expected
    assert 0 < sum(expected) < len(expected)


@pytest.mark.parametrize(
    ("guarded", "asked", "is_copy"),
    [
        ("25,4,7 to 13,_,_ tank A", "125,4,7 from 100,0,0 to 113,_,_ tank A", True),
        ("25,4,7 to 13,_,_ tank A", "14,8,99 from 0,0,5 to 31 tank C", True),
        ("25,4,7 to total 13 tank A", "40,4,7 from 9,0,0 to total 22 tank A", True),
        ("25,4,7 to _,_,5 tank A", "90,4,7 from 3,0,0 to 5 tank A", True),
        ("4,11 to 6", "11,4 from 0,4 to 6,_", True),
        ("25,4,7 to 13,_,_ tank A", "25,4,7 from 7,4,0 to 13,_,_ tank A", True),  # a position part of the way
        ("25,4,7 to 13,_,_ tank A", "25,4,7 from 1,0,0 to 12,_,_ tank A", False),
        ("4,11 to 6", "4,11 to 5", False),
        ("4,11 to 6", "8,22 to 6", False),
        ("14,9,5 from 14,0,0 to 7,7,0 closed", "14,9,5 from 14,0,0 to _,7,0 closed", True),
        ("14,9,5 from 14,0,0 to 2,_,5 closed", "14,9,5 from 14,0,0 to _,7,5 closed", True),
        ("25,4,7 to 13,_,_ tank A", "25,4,7 to 13,4,_ tank A", True),
        ("11,17 to 9", "11,17 to 9,17", True),
        ("11,17 to 9,17", "11,17 to 9", True),
        ("11,17 to 9", "11,17,1000 to 9", True),
        ("11,17 to 9", "11,17,1000,1001 to 9", True),
        ("11,17 to 9", "11,17,17 to 9", True),
        ("4,11 to 6", "4,11,100 from 0,0,100 to 6 closed", True),
        ("11,17 to 9", "11,17,20 to 9", False),  # the third jug gives another solution
        ("3,11,20 to 7", "3,11,25 to 7", False),
        ("4,11 to 6", "5 to 0 tank A", False),
        ("7,8,12 to _,6,10", "7,8,12 to 6", False),
    ],
)
def test_a_copy_has_the_same_jugs_and_amounts_whatever_its_tank_start_or_spare_jugs(guarded, asked, is_copy):
    assert likeness.is_copy(notation.read(asked), notation.read(guarded)) == is_copy


def test_a_bank_puzzle_that_is_scaled_reordered_and_given_a_spare_jug_is_a_copy_and_shares_an_essence():
    rng = Random(3)
    for entry in rng.sample(bank.entries(), 300):
        original, scale = notation.read(entry.shape), rng.randint(1, 9)
        text = notation.write(entry.shuffled(rng))
        asked = notation.read(re.sub(r"\d+", lambda number, scale=scale: str(scale * int(number[0])), text))
        goal = PerJug((*asked.goal.wanted, None)) if isinstance(asked.goal, PerJug) else asked.goal
        spare = sum(asked.capacities) + rng.randrange(50)
        asked = replace(asked, capacities=(*asked.capacities, spare), start=(*asked.start, 0), goal=goal)
        assert likeness.is_copy(asked, original), (asked, original)
        assert likeness.essences(asked) & likeness.essences(original)


def test_a_tanks_size_and_starting_level_do_not_disguise_a_scored_puzzle():
    guarded = notation.read("25,4,7 to 13,_,_ tank A")
    assert likeness.gives_away(notation.read("125,4,7 from 100,0,0 to 113,_,_ tank A"), guarded)
