"""`python -m benchmarks.milestones` makes the same checks on the whole bank."""

from random import Random

import pytest

from puzzles import bank, notation
from puzzles.attempt import IDEA_HINT, Attempt
from puzzles.rules import PerJug
from puzzles.search.table import Table
from puzzles.teaching import hints, milestones
from puzzles.teaching.explanation import explain
from puzzles.teaching.milestones import Milestone
from tests.support import oracle, tracing
from tests.support.hinting import advice_in, go_by_milestones


@pytest.mark.parametrize("invent", [oracle.random_puzzle, oracle.random_twisted])
def test_on_any_puzzle_going_from_milestone_to_milestone_makes_par(invent):
    rng = Random(1)
    for puzzle in tracing.solvable_puzzles(rng, 30, shortest=4, invent=invent):
        attempt, given = go_by_milestones(rng, Table(puzzle))
        assert given
        assert attempt.moves == len(oracle.solve(puzzle))


def test_an_issued_puzzles_first_milestone_is_nearly_always_a_real_step():
    rng, real = Random(2), 0
    for entry in rng.sample(bank.of_tier("hard") + bank.of_tier("expert"), 60):
        attempt, given = go_by_milestones(rng, table := Table(entry.shuffled(rng)))
        assert attempt.moves == entry.par
        assert all(len(milestone.amounts) <= 2 for milestone, _ in given)
        first, moves = given[0]
        real += moves >= 3 and any(amount not in (0, *table.puzzle.capacities) for _, amount in first.amounts)
    assert real >= 54


def test_a_milestone_is_safe_exactly_where_every_quickest_way_to_it_is_on_a_shortest_line():
    rng, verdicts = Random(3), []
    for puzzle in (entry.shuffled(rng) for entry in rng.sample(bank.of_tier("medium"), 15)):
        table, line = Table(puzzle), oracle.solve(puzzle)
        for moves in range(1, 6):
            jug, there = rng.randrange(len(puzzle.start)), oracle.replay(puzzle, line[:moves])
            wanted = tuple(level if other == jug else None for other, level in enumerate(there))
            ways = oracle.quickest_ways(puzzle, puzzle.start, wanted)
            safe = all(len(way) == moves and table.distance(end) == len(line) - moves for end, way in ways.items())
            assert Milestone(PerJug(wanted), len(line) - moves).is_safe(table, puzzle.start) == safe
            verdicts.append(safe)
    assert 10 < sum(verdicts) < len(verdicts) - 10


def test_a_lines_stages_lie_on_it_in_order():
    rng = Random(4)
    for entry in rng.sample(bank.of_tier("expert"), 20):
        table = Table(entry.shuffled(rng))
        line, left = explain(table).line, entry.par
        for stage in milestones.stages(table, line):
            assert 2 <= left - stage.remaining <= 6
            assert stage.goal.met(oracle.replay(table.puzzle, line[: -stage.remaining]))
            left = stage.remaining
        assert left <= 3


def test_near_the_goal_the_idea_is_about_the_last_move():
    table = Table(notation.read("3,5 to total 6"))
    shown = hints.told(Attempt.replay(table.puzzle, [IDEA_HINT]).asked, table)
    assert not shown.milestone
    assert advice_in(shown) == "Work backwards: the last move fills the 3."
