from itertools import product
from math import gcd
from random import Random

import pytest

from puzzles import likeness, notation
from puzzles.refusal import Refusal
from puzzles.rules import MOVES_BY_NAME, InAnyJug, Puzzle
from puzzles.search import feasibility, two_jugs
from puzzles.search.feasibility import CHAT_WORK_LIMIT, COMMAND_LINE_WORK_LIMIT, Impossible
from puzzles.search.solver import Solver
from puzzles.search.table import Search, Table
from tests.support import oracle


def solve(puzzle, limit=COMMAND_LINE_WORK_LIMIT):
    try:
        return Solver(limit).solve(puzzle, str)
    except Impossible:
        return None


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("deal", [oracle.random_puzzle, oracle.random_twisted])
def test_solver_and_table_agree_with_an_obvious_search(deal, seed):
    rng = Random(seed)
    for _ in range(150):
        puzzle = deal(rng)
        expected, line = oracle.solve(puzzle), solve(puzzle)
        assert (line is None) == (expected is None), puzzle
        if expected is not None:
            assert len(line) == len(expected), puzzle
            assert oracle.is_goal(puzzle, oracle.replay(puzzle, line))
        try:
            table = Table(puzzle)
        except Impossible:
            assert expected is None
            continue
        reachable = [state for state, _ in oracle.lines_from(puzzle, puzzle.start)]
        for state in [puzzle.start, *rng.sample(reachable, min(4, len(reachable)))]:
            shortest = oracle.solve(puzzle, state)
            assert table.distance(state) == (None if shortest is None else len(shortest)), (puzzle, state)
        if expected is None:
            assert Search(puzzle).solution() is None
            continue
        assert {str(move) for move in table.onward(puzzle.start)} >= set(expected[:1])
        line = Search(puzzle).solution()
        assert len(line) == len(expected)
        assert oracle.is_goal(puzzle, oracle.replay(puzzle, line))


def test_size_is_the_count_of_positions_with_a_jug_empty_or_full():
    rng = Random(1)
    for _ in range(200):
        puzzle = oracle.random_puzzle(rng)
        unit = gcd(*puzzle.capacities, *puzzle.start)
        counted = sum(
            any(level in (0, capacity) for level, capacity in zip(state, puzzle.capacities, strict=True))
            for state in product(*(range(0, capacity + 1, unit) for capacity in puzzle.capacities))
            if not puzzle.closed or sum(state) == sum(puzzle.start)
        )
        assert feasibility.position_count(puzzle) == counted, puzzle


def test_the_closed_form_is_as_short_as_search_for_all_capacities_up_to_60():
    for a, b in product(range(1, 61), repeat=2):
        jugs, pars = Puzzle((a, b), (0, 0), InAnyJug(0)), {}
        for state, line in oracle.lines_from(jugs, (0, 0)):
            for level in state:
                pars.setdefault(level, len(line))
        for amount in range(max(a, b) + 2):
            puzzle = Puzzle((a, b), (0, 0), InAnyJug(amount))
            assert two_jugs.applies(puzzle)
            line = solve(puzzle)
            assert (line and len(line)) == (pars.get(amount) if amount else []), puzzle
            if line and (a * b + amount) % 7 == 0:
                assert amount in oracle.replay(puzzle, line), puzzle


@pytest.mark.parametrize(
    ("text", "par"),
    [
        ("3 5 0", 0),
        ("3 5 6", None),
        ("7 4 1", 4),
        ("2 3 3", 1),
        ("2 3 1", 2),
        ("7 5 6", 10),
        ("4,6 to 2", 2),
        ("6,9 to total 5", None),
        ("6,7 to total 20", None),
        ("5,5 to total 10", 2),
        ("3,3,3,5 to 4", 5),
        ("999 1000 500", 1996),
        ("300000,500000 to 400000", 6),
        ("1000000,999999,999998,999997 from 5,0,0,0 to _,_,_,5 closed", 1),
        ("1000000,999999,999998,999997 from 999999,999999,999998,999997 to 999996 closed", 1),
        ("5 from 2 to 2 closed", 0),
        ("5 from 2 to 1 closed", None),
    ],
)
def test_puzzles_that_trip_solvers_up(text, par):
    puzzle = notation.read(text)
    line = solve(puzzle, CHAT_WORK_LIMIT)
    assert (None if line is None else len(line)) == par
    if par is not None:
        assert Table(puzzle).par == par


def test_a_search_hundreds_of_thousands_deep_is_exact():
    assert Table(notation.read("999979,999983 to total 123455")).par == 876525


def test_moves_are_not_assumed_reversible():
    puzzle = notation.read("4,6 from 1,0 to 3")
    table = Table(puzzle)
    assert table.par == len(oracle.solve(puzzle))
    assert table.distance(puzzle.after(puzzle.start, MOVES_BY_NAME["empty A"])) is None


def test_big_numbers_do_not_make_a_big_puzzle():
    puzzle = notation.read("120,50,15,120,120 from 120,0,0,0,0 to 40,_,_,40,40 closed")
    assert oracle.is_goal(puzzle, oracle.replay(puzzle, solve(puzzle, CHAT_WORK_LIMIT)))


def test_an_oversized_puzzle_is_refused_with_the_limit():
    with pytest.raises(Refusal, match="6 jugs of up to 8 L"):
        solve(notation.read("1000000,999999,999998,999997,999996,999995 to 17"))


def test_order_and_scale_do_not_change_a_shape():
    rng = Random(2)
    for _ in range(200):
        puzzle = oracle.random_puzzle(rng)
        order = rng.sample(range(len(puzzle.start)), len(puzzle.start))
        assert likeness.shape(likeness.reordered(puzzle, order)) == likeness.shape(puzzle)
    shapes = [likeness.shape(notation.read(text)) for text in ("3,5 to _,4", "50,30 to 40,_", "3,5 to 4")]
    assert shapes[0] == shapes[1] != shapes[2]
