import re
from collections import Counter
from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from puzzles import bank, likeness, notation
from puzzles.attempt import IDEA_HINT, Attempt
from puzzles.rules import InAnyJug, Puzzle
from puzzles.search.table import Table
from puzzles.teaching import hints
from puzzles.teaching.explanation import explain
from puzzles.teaching.themes import Theme
from tests.support import oracle, tracing
from tests.support.hinting import advice_in


def first_advice(puzzle):
    table = Table(puzzle)
    return advice_in(hints.told(Attempt.replay(puzzle, [IDEA_HINT]).asked, table))


@pytest.mark.parametrize(
    ("text", "theme"),
    [
        ("21,127,3 to 100", Theme.LADLE),
        ("3,5 to 1", Theme.OVERFLOW),
        ("3,5 to 4", Theme.STEPPING),
        ("7,11 to 2", Theme.WHICH_WAY_ROUND),
        ("23,49,3 to 20", Theme.DECOY),
        ("5,9,14 to 6", Theme.PARKING),
        ("3,11,13 from 0,0,13 to 1 closed", Theme.SHARING),
        ("5,6,7 to total 8", Theme.LAST_MOVE_FIRST),
        ("10,29,30 to 12", Theme.DIFFERENCES),
        ("28,22,9 to 11", Theme.LEFTOVERS),
        ("4,5,7 to _,1,3", Theme.TWO_AMOUNTS),
        ("9,11,15 to 4 tap A", Theme.TAP),
        ("2,9,13 to _,_,8 tank C", Theme.TANK),
        ("2,8,11 to 1 one-way", Theme.ONE_WAY),
    ],
)
def test_each_theme_is_the_main_one_of_its_own_kind_of_puzzle(text, theme):
    assert explain(Table(notation.read(text))).themes[0] == theme


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("7,11 to 2", "Pour only from the 7 into the 11."),
        ("23,10,14 to 2", "Leave the 23 alone."),
        ("5,21,25 to total 2", "Add jugfuls of 21 and 5, and take away jugfuls of 25."),
        ("5,10,29,30 from 5,0,0,30 to _,5,_,27 closed", "Use 30 − 29 as a small measure."),
        ("13,14,15 to 3", "Use 15 − 14 and 15 − 13 as a small measure."),
        ("28,22,9 to 11", "Ladle out 9s: the 28 and 22 leave 1 and 4, and the goal leaves 2."),
        ("8,5,3 from 8,0,0 to 4 closed", "Pour one way round: A → B → C → A."),
        ("4,7,13 to _,_,9 tank C", "The tank takes its water in parts, and the last is 1 L."),
        ("7,8,9 to 6,2,_", "Make the 2 L before the 6 L."),
        ("14,15,12 to total 37", "Fill the 12 last, with 25 L in the others."),
    ],
)
def test_advice_is_in_the_puzzles_own_jugs(text, words):
    assert first_advice(notation.read(text)) == words


@pytest.mark.parametrize("text", ["13,8 from 1,5 to 3", "7,11 to 2 tap A"])
def test_no_way_round_is_called_longer_where_starting_water_or_a_twist_changes_the_count(text):
    assert Theme.WHICH_WAY_ROUND not in explain(Table(notation.read(text))).themes


def varied(rng):
    return [*tracing.solvable_puzzles(rng, 100), *(entry.shuffled(rng) for entry in rng.sample(bank.entries(), 250))]


def test_every_puzzle_has_the_same_themes_in_any_order_and_at_any_scale():
    for puzzle in varied(Random(41)):
        themes = explain(Table(puzzle)).themes
        assert themes, puzzle
        assert themes == explain(Table(notation.read(likeness.shape(puzzle)))).themes, puzzle


def par_keeping_to(puzzle, allowed):
    states, moves = {puzzle.start}, 0
    while not any(oracle.is_goal(puzzle, state) for state in states) and moves < 20:
        options = (option for state in states for option in oracle.neighbours(puzzle, state).items())
        states, moves = {after for move, after in options if allowed(move)}, moves + 1
    return moves


def test_advice_that_rules_moves_out_can_be_followed_to_the_letter():
    rng, checked = Random(42), Counter()
    for entry in rng.sample(bank.of_tier("easy") + bank.of_tier("medium"), 200):
        puzzle = entry.shuffled(rng)
        said = first_advice(puzzle)
        named = ["ABC"[puzzle.capacities.index(int(size))] for size in re.findall(r"the (\d+) (?:alone|into)", said)]
        if said.startswith("Leave"):
            barred = rf"{named[0]}"
        elif said.startswith("Pour only"):
            taker = "ABC"[puzzle.capacities.index(int(re.findall(r"\d+", said)[-1]))]
            barred = rf"pour (?!{named[0]} {taker})"
        elif said.startswith("Pour one way"):
            barred = "|".join(f"{second} {first}" for first, second in pairwise(re.findall("[A-C]", said)))
        else:
            continue
        if len(set(puzzle.capacities)) == len(puzzle.capacities):
            assert par_keeping_to(puzzle, lambda move, barred=barred: not re.search(barred, move)) == entry.par, said
            checked[said[:8]] += 1
    assert len(checked) == 3
    assert min(checked.values()) >= 5


def test_which_way_round_means_that_the_other_way_is_longer():
    def routine(puzzle, giver, taker):
        state, count = puzzle.start, 0
        while not oracle.is_goal(puzzle, state):
            full, held = (state["AB".index(jug)] for jug in (taker, giver))
            move = f"pour {giver} {taker}" if held else f"fill {giver}"
            move = f"empty {taker}" if full == puzzle.capacities["AB".index(taker)] else move
            state, count = oracle.neighbours(puzzle, state)[move], count + 1
        return count

    pair, gaps = Puzzle((11, 17), (0, 0), InAnyJug(1)), {True: [], False: []}
    for puzzle in (replace(pair, goal=InAnyJug(amount)) for amount in range(1, 17) if amount not in (6, 11)):
        gap = abs(routine(puzzle, "A", "B") - routine(puzzle, "B", "A"))
        gaps[Theme.WHICH_WAY_ROUND in explain(Table(puzzle)).themes].append(gap)
    assert min(gaps[True]) >= 4 >= max(gaps[False])
