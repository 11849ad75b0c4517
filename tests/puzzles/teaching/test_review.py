from random import Random

from puzzles import notation
from puzzles.attempt import IDEA_HINT, RESTART, UNDO, Attempt
from puzzles.search.table import Table
from puzzles.teaching.review import first_slip, squares, undos_out_of_dead_end
from tests.support import oracle
from tests.support.tracing import solvable_puzzles

DIE_HARD = Table(notation.read("3,5 to 4"))


def test_only_the_moves_that_stand_are_scored_and_graded():
    rng, dead_ends = Random(5), 0
    for puzzle in [*solvable_puzzles(rng, 150), *solvable_puzzles(rng, 50, invent=oracle.random_twisted)]:
        attempt, table, made, trail = Attempt.replay(puzzle), Table(puzzle), 0, [puzzle.start]
        while not attempt.solved:
            onward, roll = oracle.solve(puzzle, trail[-1]), rng.random()
            alive = [oracle.solve(puzzle, levels) is not None for levels in reversed(trail)]
            assert undos_out_of_dead_end(attempt, table) == alive.index(True)
            dead_ends += onward is None
            options = oracle.neighbours(puzzle, trail[-1])
            if (onward is None and (roll < 0.7 or not options)) or (trail[1:] and roll < 0.15 and made < 40):
                step = rng.choice([UNDO, UNDO, RESTART])
                trail = trail[:-1] if step == UNDO else trail[:1]
            else:
                step = onward[0] if onward and (roll > 0.45 or made >= 40) else rng.choice(list(options))
                trail, made = [*trail, options[step]], made + 1
            attempt.take(step)
        par, standing = len(oracle.solve(puzzle)), len(trail) - 1
        assert attempt.score(par) == 100 * par // standing
        assert attempt.taken_back == made - standing
        assert Attempt.replay(puzzle, attempt.log, free_undo=False).score(par) == 100 * par // made
        on_the_way = [moves + len(oracle.solve(puzzle, levels)) == par for moves, levels in enumerate(trail)]
        slip = first_slip(attempt, table)
        assert (slip.number if slip else len(trail)) == sum(on_the_way)
        assert len(squares(attempt, table)) == standing


def test_a_move_that_was_taken_back_is_no_slip():
    attempt = Attempt.replay(DIE_HARD.puzzle, ["fill A", UNDO, "fill B", "pour B A", RESTART, "fill B"])
    assert first_slip(attempt, DIE_HARD) is None


def test_the_first_slip_names_a_better_move():
    slip = first_slip(Attempt.replay(DIE_HARD.puzzle, ["fill B", "pour B A", "empty B", "empty A"]), DIE_HARD)
    assert (slip.number, str(slip.move), slip.before, str(slip.better)) == (3, "empty B", (3, 2), "empty A")


def test_a_square_says_how_much_longer_a_move_made_the_way():
    attempt = Attempt.replay(DIE_HARD.puzzle, [IDEA_HINT, "fill B", "pour B A", "pour A B"])
    assert squares(attempt, DIE_HARD) == ["💡", "🟩", "🟥"]


def test_a_move_into_a_dead_end_has_a_square_of_its_own():
    table = Table(notation.read("3,5,9 to _,_,4 tank C"))
    attempt = Attempt.replay(table.puzzle, ["fill B", "pour B C"])
    assert squares(attempt, table) == ["🟩", "🚫"]
    assert first_slip(attempt, table).dead_end
