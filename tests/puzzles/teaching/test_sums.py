import json
from itertools import product
from random import Random

import pytest

from puzzles import bank, formats, notation
from puzzles.formats import Format
from puzzles.rules import MOVES_BY_NAME, InAnyJug, Puzzle
from puzzles.search import solver
from puzzles.search.feasibility import COMMAND_LINE_WORK_LIMIT
from puzzles.search.table import Table
from puzzles.teaching import solutions
from puzzles.teaching.explanation import explain, merely_ladling, solutions_after
from tests.support import oracle, tracing


def answer(text, style=Format.JSON, explain=True):
    return formats.answer(solver.Solver(COMMAND_LINE_WORK_LIMIT), notation.read(text), style, explain)


def best(puzzle):
    return solutions.best(solver.Solver(COMMAND_LINE_WORK_LIMIT), puzzle)


def check_plainest(puzzle, line, written, played=()):
    """The line is a shortest one, the sums are its own, and no other shortest line has fewer terms."""
    lines = tracing.shortest_lines(puzzle, oracle.replay(puzzle, played))
    assert list(map(str, line)) in lines, puzzle
    assert tracing.read(written) in tracing.readings(puzzle, [*played, *line]), puzzle
    readings = (reading for other in lines for reading in tracing.readings(puzzle, [*played, *other]))
    assert tracing.terms(tracing.read(written)) == min(map(tracing.terms, readings)), puzzle


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("3,5 to 4", ["4 = 2×5 − 2×3"]),
        ("3,5 to 2", ["2 = 5 − 3"]),
        ("3,5 to 0", []),
        ("3,5 to total 6", ["6 = 2×3"]),
        ("4,6 from 1,0 to 3", ["3 = 6 + 1 − 4"]),
        ("8,5,3 from 8,0,0 to 4,4,0 closed", ["4 = 8 + 2×3 − 2×5", "4 = 2×5 − 2×3"]),
        ("3,5 from 1,2 to 0,0", []),
        ("7 from 2 to 2 closed", []),
        ("3,5 to 5", []),
        ("3,5 to 1,5", ["1 = 2×3 − 5"]),
        ("2,99999 to 49999", ["49999 = 99999 − 25000×2"]),
    ],
)
def test_a_sum_is_written_with_what_is_added_first(text, expected):
    assert json.loads(answer(text))["sums"] == expected


def test_the_sums_of_any_line_are_what_its_moves_do():
    rng = Random(31)
    for puzzle in tracing.solvable_puzzles(rng, 200):
        line = []
        for _ in range(rng.randint(0, 25)):
            line.append(rng.choice(list(oracle.neighbours(puzzle, oracle.replay(puzzle, line)))))
        if (rest := oracle.solve(puzzle, oracle.replay(puzzle, line))) is not None:
            written = solutions.of_line(puzzle, [*map(MOVES_BY_NAME.get, line + rest)]).sums
            assert tracing.read(written) in tracing.readings(puzzle, line + rest)


def test_every_method_gives_the_same_shortest_line_with_the_fewest_terms(monkeypatch):
    rng = Random(32)
    issued = [entry.shuffled(rng) for entry in rng.sample(bank.of_tier("medium"), 15)]
    twisted = tracing.solvable_puzzles(rng, 30, shortest=3, invent=oracle.random_twisted)
    for puzzle in [*tracing.solvable_puzzles(rng, 80, shortest=3), *twisted, *issued]:
        told = explain(Table(puzzle))
        check_plainest(puzzle, told.line, told.sums)
        assert best(puzzle).sums == told.sums
        with monkeypatch.context() as patch:
            patch.setattr(solver.Solver, "_scout", lambda *_, **__: None)
            assert list(best(puzzle).line) == list(told.line)


def test_the_closed_form_gives_the_sum_of_its_own_line():
    for a, b in product(range(1, 13), repeat=2):
        for amount in range(1, max(a, b) + 1):
            if oracle.solve(puzzle := Puzzle((a, b), (0, 0), InAnyJug(amount))):
                found = best(puzzle)
                check_plainest(puzzle, found.line, found.sums)
                assert found.end == oracle.replay(puzzle, found.line)


def test_from_the_middle_of_a_game_the_sum_runs_through_the_moves_made():
    rng = Random(33)
    for puzzle in tracing.solvable_puzzles(rng, 80, shortest=3):
        played = []
        for _ in range(3):
            played.append(MOVES_BY_NAME[rng.choice(list(oracle.neighbours(puzzle, oracle.replay(puzzle, played))))])
        if oracle.solve(puzzle, oracle.replay(puzzle, played)):
            told = solutions_after(Table(puzzle), played)[0]
            check_plainest(puzzle, told.line, told.sums, played)


@pytest.mark.parametrize("effort", [30, 400])
def test_past_the_effort_allowed_the_line_is_still_shortest_and_the_sums_its_own(monkeypatch, effort):
    monkeypatch.setattr(solutions, "_EFFORT", effort)
    for puzzle in tracing.solvable_puzzles(Random(34), 30, shortest=4):
        found = best(puzzle)
        assert len(found.line) == len(oracle.solve(puzzle))
        assert tracing.read(found.sums) in tracing.readings(puzzle, found.line)


def test_a_line_of_thousands_of_moves_has_its_sum():
    puzzle = notation.read("9973,9967 to total 4321")
    found = best(puzzle)
    assert len(found.line) > 3000
    assert tracing.read(found.sums) in tracing.readings(puzzle, found.line)


@pytest.mark.parametrize(("text", "expected"), [("2,7 to 3", True), ("3,5 to 1", True), ("3,5 to 4", False)])
def test_mere_ladling_repeats_only_one_jug(text, expected):
    assert merely_ladling(Table(notation.read(text))) == expected


def test_explaining_adds_to_text_and_json_and_leaves_the_judges_formats_alone():
    plain, told = answer("3,5 to 4", Format.TEXT, explain=False), answer("3,5 to 4", Format.TEXT)
    assert told.startswith(f"{plain}\nSum: 4 = 2×5 − 2×3\nTheme: stepping. ")
    added = {"sums": ["4 = 2×5 − 2×3"], "themes": ["stepping"]}
    assert json.loads(answer("3,5 to 4")) == json.loads(answer("3,5 to 4", explain=False)) | added
    assert json.loads(answer("2,4 to 3")) == {"puzzle": "2,4 to 3"} | dict.fromkeys(["par", "moves", "sums", "themes"])
    for style in (Format.JUGS, Format.POTS):
        assert answer("3,5 to 4", style) == answer("3,5 to 4", style, explain=False)
