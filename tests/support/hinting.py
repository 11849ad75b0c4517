from puzzles.attempt import IDEA_HINT, Attempt
from puzzles.teaching import hints
from tests.support import oracle


def shown(attempt, table):
    """What the latest hint said."""
    return hints.told(attempt.asked, table) if attempt.asked else None


def advice_in(hint):
    return hint.advice.say(str.format) if hint.advice else ""


def next_kind(attempt, table):
    return hints.next_kind(attempt, shown(attempt, table), table)


def take_hint(attempt, table):
    """Take the next hint, and say which kind it was. None means that asking was free, and the log is unchanged."""
    kind = next_kind(attempt, table)
    if kind:
        attempt.take(kind)
    return kind


def go_by_milestones(rng, table):
    """Play by ideas alone, taking any quickest way to each milestone, and checking that all are safe.

    Gives the attempt, and each milestone with how far off it was.
    """
    puzzle, attempt, given = table.puzzle, Attempt.replay(table.puzzle), []
    while take_hint(attempt, table) == IDEA_HINT and (milestone := shown(attempt, table).milestone):
        ways = oracle.quickest_ways(puzzle, attempt.levels, milestone.goal.wanted)
        assert all(attempt.moves + len(way) + table.distance(there) == table.par for there, way in ways.items()), puzzle
        way = rng.choice(list(ways.values()))
        given.append((milestone, len(way)))
        for move in way:
            assert not hints.is_reached(shown(attempt, table), attempt), puzzle
            attempt.take(move)
    rest = oracle.solve(puzzle, attempt.levels)
    assert len(rest) <= 3, puzzle
    assert all(2 <= moves <= 6 for _milestone, moves in given), puzzle
    return Attempt.replay(puzzle, [*attempt.log, *rest]), given
