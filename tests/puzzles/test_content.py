from dataclasses import replace
from itertools import islice, pairwise
from random import Random
from statistics import mean

import pytest

from puzzles import bank, campaign, likeness, notation
from puzzles.bank import generator
from puzzles.bank.kinds import Kind
from puzzles.bank.players import Simulation
from puzzles.bank.tiers import TIERS
from puzzles.search import feasibility
from puzzles.search.table import Table
from puzzles.teaching import sums
from puzzles.teaching.explanation import explain, merely_ladling
from puzzles.teaching.lessons import LESSONS, TEACHING
from puzzles.teaching.themes import TWISTS, Theme
from tests.support import oracle, two_amounts


@pytest.mark.parametrize("level", campaign.LEVELS, ids=lambda level: level.title)
def test_a_campaign_level_has_the_par_it_claims(level):
    puzzle = notation.read(level.notation)
    assert len(oracle.solve(puzzle)) == level.par
    assert notation.write(puzzle) == level.notation  # as stars are kept by it


def test_each_tier_has_over_a_thousand_distinct_puzzles():
    puzzles = [notation.read(entry.shape) for entry in bank.entries()]
    assert len(set(map(likeness.shape, puzzles))) == len(bank.entries())
    assert max(max(puzzle.capacities) for puzzle in puzzles) <= 30
    assert max(map(feasibility.work, puzzles)) <= feasibility.QUICK_WORK
    assert all(len(bank.of_tier(tier)) > 1000 for tier in TIERS)


@pytest.mark.parametrize("tier", ["hard", "expert"])
def test_hard_tiers_are_hard_by_idea_and_not_by_size(tier):
    for entries in (bank.of_tier(tier), bank.of_tier(tier) + bank.of_tier(tier, daily=True)):
        puzzles = [notation.read(entry.shape) for entry in entries]
        assert mean(max(puzzle.capacities) <= 15 for puzzle in puzzles) >= 0.4
        assert 1 / 3 <= mean(puzzle.twisted for puzzle in puzzles) <= 1 / 2


@pytest.mark.parametrize("tier", ["medium", "hard", "expert"])
def test_each_twist_is_well_stocked_and_always_matters(tier):
    rng = Random(16)
    for twist in TWISTS:
        entries = bank.of_tier_and_theme(tier, twist)
        assert len(entries) >= 90
        for entry in rng.sample(entries, 10):
            assert Table(replace(entry.shuffled(rng), tap=None, tank=None, one_way=False)).par < entry.par


def test_a_hard_puzzle_is_never_one_short_cycle_repeated():
    cycling = notation.read("23,25,27,29 from 23,25,0,0 to _,_,24,_ closed")
    assert generator.is_one_cycle(explain(Table(cycling)).line)
    assert not generator.grade(cycling, TIERS["expert"])
    assert not generator.is_one_cycle(explain(Table(notation.read("28,22,9 to 11"))).line)


@pytest.mark.parametrize("tier", TIERS.values(), ids=list(TIERS))
def test_banked_puzzles_are_what_the_generator_grades_them(tier):
    rng = Random(7)
    for entry in rng.sample(bank.of_tier(tier.name), 12):
        puzzle = entry.shuffled(rng)
        assert len(oracle.solve(puzzle)) == entry.par
        assert [other.name for other in TIERS.values() if generator.grade(puzzle, other)] == [tier.name]
        assert generator.grade(puzzle, tier) == entry


@pytest.mark.parametrize("tier", TIERS.values(), ids=list(TIERS))
def test_the_generator_begins_each_tier_as_the_bank_has_it(tier):
    banked = {entry._replace(daily=False) for entry in bank.entries()}
    assert set(islice(generator.stock(tier), 3)) <= banked


def test_hard_puzzles_are_never_mere_ladling_and_have_longer_sums_than_medium_ones():
    rng = Random(14)
    tables = {tier: [Table(entry.shuffled(rng)) for entry in rng.sample(bank.of_tier(tier), 60)] for tier in TIERS}
    assert not any(map(merely_ladling, tables["hard"] + tables["expert"]))
    medium, hard = ([sums.terms(explain(table).sums) for table in tables[tier]] for tier in ("medium", "hard"))
    assert max(medium) < min(hard)


@pytest.mark.parametrize("theme", Theme)
def test_each_theme_is_well_stocked_and_has_a_lesson(theme):
    assert sum(theme in entry.themes and not entry.daily for entry in bank.entries()) >= 300
    easy, hard = (bank.of_theme(theme, ease) for ease in (90, 10))
    assert all(theme in entry.themes and not entry.daily for entry in easy + hard)
    assert mean(entry.ease for entry in easy) > mean(entry.ease for entry in hard)
    assert any(theme in explain(Table(notation.read(text))).themes for text in TEACHING[theme].puzzles)


@pytest.mark.parametrize("lesson", LESSONS.values(), ids=list(LESSONS))
def test_a_lesson_rises_gently_and_its_quiz_has_the_right_answers(lesson):
    pars = [len(oracle.solve(notation.read(text))) for text in lesson.puzzles]
    assert all(0 <= harder - easier <= 4 for easier, harder in pairwise(pars))
    assert all(notation.write(notation.read(text)) == text for text in lesson.puzzles)  # as marks are kept by it
    possible = [question.puzzle for question in lesson.quiz if oracle.solve(notation.read(question.puzzle))]
    assert not lesson.quiz or tuple(possible) == lesson.puzzles


def test_the_example_of_two_amounts_makes_one_from_the_water_poured_off_for_the_other():
    puzzle = notation.read(LESSONS[Theme.TWO_AMOUNTS].example)
    line = explain(Table(puzzle)).line
    assert two_amounts.shares_water(puzzle, line)
    assert two_amounts.fewest_moves_apart(puzzle) > len(line)


def test_two_amounts_that_need_nothing_of_each_other_are_made_apart_at_par():
    puzzle = notation.read("4,5,7 to _,1,3")
    line = explain(Table(puzzle)).line
    assert not two_amounts.shares_water(puzzle, line)
    assert two_amounts.fewest_moves_apart(puzzle) == len(line)


def test_no_daily_guards_a_level_or_a_lesson():
    texts = [level.notation for level in campaign.LEVELS]
    texts += [text for lesson in LESSONS.values() for text in (lesson.example, *lesson.puzzles)]
    taught = list(map(notation.read, texts))
    for daily in (notation.read(entry.shape) for entry in bank.entries() if entry.daily):
        assert not any(likeness.gives_away(puzzle, daily) for puzzle in taught), daily


def test_a_gentle_start_is_two_small_jugs_and_a_tap():
    assert len(bank.gentle()) >= 50
    for puzzle in (notation.read(entry.shape) for entry in bank.gentle()):
        assert len(puzzle.capacities) == 2
        assert max(puzzle.capacities) <= 15
        assert not puzzle.closed
        assert 4 <= len(oracle.solve(puzzle)) <= 6


def test_a_sprint_gets_longer_from_two_moves_to_eight():
    rng, pars = Random(15), []
    for cleared in range(16):
        (par,) = {len(oracle.solve(entry.shuffled(rng))) for entry in rng.sample(bank.for_sprint(cleared), 10)}
        assert {entry.par for entry in bank.for_sprint(cleared)} == {par}
        pars.append(par)
    assert pars == sorted(pars)
    assert set(pars) == set(range(2, 9))


def test_the_generator_invents_puzzles_of_the_tier_asked_for():
    for entry in islice(generator.generate(TIERS["hard"], generator.Category(Kind.CLOSED, small=False, amounts=2)), 3):
        puzzle = notation.read(entry.shape)
        assert puzzle.closed
        assert Simulation(puzzle, len(oracle.solve(puzzle))).routine() < 100


@pytest.mark.parametrize("kinds", [[Kind.CLASSIC, Kind.CLOSED], [Kind.TAP, Kind.TANK, Kind.ONE_WAY]])
def test_simulated_players_do_worse_with_each_tier(kinds):
    rng, means = Random(9), []
    for tier in TIERS:
        if not (entries := [entry for entry in bank.of_tier(tier) if entry.kind in kinds]):
            continue
        entries = rng.sample(entries, 40)
        games = [Simulation(puzzle := entry.shuffled(rng), Table(puzzle).par) for entry in entries]
        players = (Simulation.ease, Simulation.thinker)
        means.append([mean(play(game, rng) for game in games) for play in players])
        assert not TIERS[tier].needs_thought or all(game.routine() < 100 for game in games)
    for scores in zip(*means, strict=True):
        assert list(scores) == sorted(scores, reverse=True)


def test_a_puzzle_comes_back_only_when_all_are_met_and_then_the_oldest():
    pool, rng, met = bank.of_tier("easy")[:30], Random(10), {}
    for moment in range(30):
        met[bank.draw(rng, [pool], met, ()).shape] = moment
    assert len(met) == 30
    assert met[bank.draw(rng, [pool], met, ()).shape] == 0
