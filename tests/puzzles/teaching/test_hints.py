import re
from random import Random

import pytest

from puzzles import bank, notation
from puzzles.attempt import IDEA_HINT, MOVE_HINT, RESTART, SUM_HINT, UNDO, Attempt
from puzzles.search.table import Table
from puzzles.teaching import hints
from puzzles.teaching.explanation import explain
from tests.support import oracle, tracing
from tests.support.hinting import advice_in, next_kind, shown, take_hint

DIE_HARD = Table(notation.read("3,5 to 4"))
AT_PAR = ["fill B", "pour B A", "empty A", "pour B A", "fill B", "pour B A"]
THE_LONG_WAY = ["fill A", "pour A B", "fill A"]


def die_hard(*log):
    return Attempt.replay(DIE_HARD.puzzle, log)


def wandering(rng, puzzle, moves):
    """An attempt with up to so many random moves, none of which reaches the goal."""
    attempt = Attempt.replay(puzzle)
    for _ in range(moves):
        options = oracle.neighbours(puzzle, attempt.levels)
        if unsolved := [move for move, after in options.items() if not oracle.is_goal(puzzle, after)]:
            attempt.take(rng.choice(unsolved))
    return attempt


def test_hints_give_the_idea_the_sum_and_the_move_and_then_are_free():
    attempt, seen = die_hard(), []
    for _ in range(4):
        kind, hint = take_hint(attempt, DIE_HARD), shown(attempt, DIE_HARD)
        seen.append((kind, bool(hint.milestone), [*map(str, hint.sums)], str(hint.move)))
    assert seen == [
        (IDEA_HINT, True, [], "None"),
        (SUM_HINT, False, ["4 = 2×5 − 2×3"], "None"),
        (MOVE_HINT, False, [], "fill B"),
        (None, False, [], "fill B"),
    ]
    assert (attempt.hints, attempt.turn) == (3, 0)


@pytest.mark.parametrize("kinds", [[IDEA_HINT], [IDEA_HINT, SUM_HINT], [IDEA_HINT, SUM_HINT, MOVE_HINT]])
@pytest.mark.parametrize("later", [AT_PAR[:1], THE_LONG_WAY, [*THE_LONG_WAY, RESTART]])
def test_a_hint_stays_as_it_was_told_whatever_the_player_does(kinds, later):
    assert shown(die_hard(*kinds, *later), DIE_HARD) == shown(die_hard(*kinds), DIE_HARD)


def test_reaching_a_milestone_makes_the_next_hint_another_idea():
    table = Table(notation.read("7,11 to 2"))
    attempt = Attempt.replay(table.puzzle)
    for _ in range(3):
        assert take_hint(attempt, table) == IDEA_HINT
        assert next_kind(attempt, table) == SUM_HINT
        (way,) = oracle.quickest_ways(
            table.puzzle, attempt.levels, shown(attempt, table).milestone.goal.wanted
        ).values()
        for move in way:
            attempt.take(move)


def test_a_milestone_comes_back_if_the_move_that_reached_it_is_taken_back():
    reached = die_hard(IDEA_HINT, *AT_PAR[:3])
    assert hints.is_reached(shown(reached, DIE_HARD), reached)
    undone = die_hard(*reached.log, UNDO, UNDO)
    assert not hints.is_reached(shown(undone, DIE_HARD), undone)


def test_a_milestone_that_was_passed_the_slow_way_before_the_hint_is_still_to_reach():
    attempt = die_hard("fill A", "empty A", *AT_PAR[:2], IDEA_HINT)
    hint = shown(attempt, DIE_HARD)
    assert (hint.undos, hint.milestone.amounts) == (4, [(1, 2)])
    assert not hints.is_reached(hint, attempt)


def test_a_hint_goes_back_only_where_that_scores_ten_more():
    """The long way takes 8 moves: 66 against 50 after one hint, 44 against 33 after two, 29 against 22 after three."""
    kinds = [IDEA_HINT, SUM_HINT, MOVE_HINT]
    logs = [[*kinds[:taken], *THE_LONG_WAY, kinds[taken]] for taken in range(3)]
    assert [shown(die_hard(*log), DIE_HARD).undos for log in logs] == [3, 3, 0]


def test_a_later_hint_keeps_to_the_plan_of_going_back_that_was_paid_for():
    hint = shown(die_hard(*THE_LONG_WAY, IDEA_HINT, SUM_HINT, UNDO, MOVE_HINT), DIE_HARD)
    assert (hint.undos, str(hint.move)) == (2, "fill B")


def test_the_move_is_free_to_ask_for_again_before_during_and_after_the_undos_that_it_begins_with():
    attempt = die_hard(IDEA_HINT, SUM_HINT, *["fill A", "empty A"] * 3, "fill A", MOVE_HINT)
    assert shown(attempt, DIE_HARD).undos == 7
    assert next_kind(attempt, DIE_HARD) is None
    assert next_kind(die_hard(*attempt.log, UNDO), DIE_HARD) is None
    assert next_kind(die_hard(*attempt.log, RESTART), DIE_HARD) is None
    assert next_kind(die_hard(*attempt.log, RESTART, "fill B"), DIE_HARD) == MOVE_HINT


def test_a_hint_leads_to_within_ten_of_the_best_score_still_to_be_had():
    rng, went_back = Random(4), set()
    for puzzle in [
        *tracing.solvable_puzzles(rng, 150, 2),
        *tracing.solvable_puzzles(rng, 50, 5, oracle.random_twisted),
    ]:
        attempt, table = wandering(rng, puzzle, rng.randrange(6)), Table(puzzle)
        ways_on = [oracle.solve(puzzle, levels) for levels in attempt.trail]
        lengths = [made + len(way) for made, way in enumerate(ways_on) if way is not None]
        if take_hint(attempt, table):
            scores = [100 * lengths[0] * 2**attempt.hints // (3**attempt.hints * length) for length in lengths]
            undos = scores[::-1].index(scores[0]) if scores[0] - scores[-1] >= 10 else 0
            hint = shown(attempt, table)
            assert bool(hint.undos) == bool(undos), (puzzle, attempt.log)
            assert hint.undos in (0, lengths[::-1].index(lengths[0]))
            assert hint.start.distance == len(ways_on[-1 - hint.undos])
            went_back.add(bool(undos))
    assert went_back == {True, False}


def test_advice_is_true_of_a_shortest_line_through_its_milestone():
    rng, checked = Random(8), 0
    issued = [entry.shuffled(rng) for entry in rng.sample(bank.of_tier("easy") + bank.of_tier("medium"), 60)]
    for puzzle in [notation.read("15,3,14 to 6")] * 5 + issued:
        hint = shown(Attempt.replay(puzzle, [*wandering(rng, puzzle, 2).log, IDEA_HINT]), Table(puzzle))
        spare = re.match(r"Leave the (\d+)", advice_in(hint))
        if spare:
            letter = "ABC"[puzzle.capacities.index(int(spare[1]))]
            assert any(letter not in "".join(line) for line in tracing.shortest_lines(puzzle, hint.start.levels))
            checked += 1
    assert checked >= 3


def test_a_goal_of_empty_jugs_has_no_sum_to_pay_for():
    table = Table(notation.read("3,5 from 1,2 to 0,0"))
    attempt = Attempt.replay(table.puzzle)
    take_hint(attempt, table)
    take_hint(attempt, table)
    assert shown(attempt, table).move
    assert take_hint(attempt, table) is None


def test_each_hint_takes_a_third_off_the_score():
    kinds = [IDEA_HINT, SUM_HINT, MOVE_HINT]
    assert [die_hard(*kinds[:count], *AT_PAR).score(6) for count in range(4)] == [100, 66, 44, 29]


def test_a_hint_costs_the_same_after_wasted_moves_that_were_taken_back():
    wasted = ["fill A", UNDO, "fill A", "fill B", RESTART, "fill B", UNDO]
    assert die_hard(*wasted, IDEA_HINT, *AT_PAR).score(6) == 66


def test_the_hints_of_an_older_log_count_as_ideas():
    assert shown(die_hard("hint"), DIE_HARD) == shown(die_hard(IDEA_HINT), DIE_HARD)
    assert die_hard("hint", "hint", AT_PAR[0], "hint", *AT_PAR[1:]).score(6) == 29


def test_hinted_moves_are_a_shortest_way_and_make_the_sum_that_was_told():
    rng = Random(6)
    for puzzle in [
        *tracing.solvable_puzzles(rng, 150, 2),
        *tracing.solvable_puzzles(rng, 50, 5, oracle.random_twisted),
    ]:
        attempt, table, sums = Attempt.replay(puzzle), Table(puzzle), ()
        while not attempt.solved:
            while take_hint(attempt, table):
                sums = shown(attempt, table).sums or sums
            attempt.take(str(shown(attempt, table).move))
        assert attempt.moves == len(oracle.solve(puzzle))
        assert tracing.read(sums) in tracing.readings(puzzle, attempt.standing)
        assert Attempt.replay(puzzle, attempt.log) == attempt


def test_the_first_idea_leads_to_the_sum_that_the_result_shows_and_does_not_contradict_its_milestone():
    issued = [notation.write(entry.shuffled(Random(0))) for entry in Random(1).sample(bank.entries(), 60)]
    for text in ["10,12,13 to 6,_,_", "7,8,21 to _,6,5 tank C", "4,7,11 to _,3,10", *issued]:
        table = Table(notation.read(text))
        assert shown(Attempt.replay(table.puzzle, [IDEA_HINT, SUM_HINT]), table).sums == explain(table).sums, text
        idea = shown(Attempt.replay(table.puzzle, [IDEA_HINT]), table)
        if idea.advice and idea.milestone:
            assert idea.advice.values.get("second", -1) not in idea.milestone.goal.wanted, text
