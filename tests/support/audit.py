"""Rebuilds scores, ratings and standings from the log alone, by the oracle's rules, to hold the database to them."""

from collections import Counter, defaultdict
from datetime import date, timedelta
from fractions import Fraction
from typing import NamedTuple

import pytest

from puzzles import notation
from puzzles.bank import rating
from tests.support import oracle

WORTH = {"easy": 10, "medium": 20, "hard": 40, "expert": 80}


class Finished(NamedTuple):
    id: int
    mode: str
    player: int
    guild: int
    day: int
    tier: str
    ease: int
    fresh: bool
    score: int


def replay(puzzle, actions, mode=""):
    """Levels, the moves that count, and hints after a log."""
    trail, made, hints = [puzzle.start], 0, 0
    for action in actions:
        if action.startswith("hint"):
            hints += 1
        elif action in ("undo", "restart"):
            trail = trail[: -1 if action == "undo" else 1]
        else:
            trail, made = [*trail, oracle.neighbours(puzzle, trail[-1])[action]], made + 1
    return trail[-1], made if mode in ("rush", "sprint") else len(trail) - 1, hints


def score_of(puzzle, log, mode):
    _levels, moves, hints = replay(puzzle, log, mode)
    return int(Fraction(100 * len(oracle.solve(puzzle)), moves) * Fraction(2, 3) ** hints)


def _finished_games(query):
    """In the order that they ended, each checked against its log."""
    logs, first_met = defaultdict(list), {}
    for game, action in query("SELECT game_id, action FROM step ORDER BY game_id, number"):
        logs[game].append(action)
    joined = "SELECT step.player_id, shape, id FROM step JOIN game ON id = game_id"
    for player, shape, game in query(
        f"SELECT player_id, shape, id FROM game WHERE round_of IS NULL UNION {joined} ORDER BY id"
    ):
        first_met.setdefault((player, shape), game)
    day = "coalesce((SELECT day FROM daily_game WHERE game_id = id), CAST(finished_at / 86400 AS INTEGER))"
    columns = f"id, mode, player_id, guild_id, {day}, tier, ease, puzzle, shape, outcome, score"
    for *facts, text, shape, outcome, stored in query(f"SELECT {columns} FROM game ORDER BY finish_number"):
        puzzle, log = notation.read(text), logs[facts[0]]
        assert oracle.is_goal(puzzle, replay(puzzle, log)[0]) == (outcome == "solved"), facts
        if outcome:
            assert stored == (score_of(puzzle, log, facts[1]) if outcome == "solved" else 0), facts
            yield Finished(*facts, first_met.get((facts[2], shape)) == facts[0], stored)


def _ratings(games):
    """By game: how many its player had rated by then, and their rating."""
    latest, after = defaultdict(lambda: (0, rating.Rating())), {}
    for game in games:
        if game.mode == "ranked" and game.fresh:
            count, before = latest[game.player]
            performance = game.score / 100
            after[game.id] = latest[game.player] = count + 1, rating.after_game(before, game.ease, performance)
    return after


def _periods(day):
    moment = date(1970, 1, 1) + timedelta(day)
    return [("today", day), ("week", day - moment.weekday()), ("month", day - moment.day + 1), ("all", 0)]


def _standings(games, ratings, servers):
    expected, ranked_that_day = Counter(), Counter()
    for game in games:
        ranked_that_day[game.player, game.day] += game.mode == "ranked"
        pays = game.mode == "ranked" and game.fresh and ranked_that_day[game.player, game.day] <= 20
        count, rated = ratings.get(game.id, (0, None))
        for scope in {0} | servers[game.player]:
            for period in _periods(game.day):
                place = (*period, scope, game.player)
                if game.mode == "daily" or (pays and scope in (0, game.guild)):
                    expected["points", *place] += WORTH[game.tier] * game.score // 100
                expected["daily", *place] += game.score * (game.mode == "daily")
                if count >= 10:
                    expected["rating", *place] = round(rated.mu)
    return dict(+expected)


def _best_counts(query, servers):
    """Of puzzles at par in a rush, and of those solved in a sprint that is over."""
    cleared = """SELECT mode, game.player_id, coalesce(run, round_of), CAST(finished_at / 86400 AS INTEGER)
                 FROM game LEFT JOIN rush_game ON id = game_id WHERE (run AND score = 100) OR (score AND round_of IN (
                     SELECT round_of FROM game WHERE outcome IN ('expired', 'gave up')
                 ))"""
    counts = Counter(
        (mode, *period, player, run) for mode, player, run, day in query(cleared) for period in _periods(day)
    )
    best = Counter()
    for (*board, player, _run), count in counts.items():
        for scope in {0} | servers[player]:
            best[*board, scope, player] = max(count, best[*board, scope, player])
    return best


def check(query):
    """`query` runs SQL on the database. Returns how many finished games were checked."""
    assert query("PRAGMA integrity_check") == [("ok",)]
    assert query("PRAGMA foreign_key_check") == []
    games, servers = list(_finished_games(query)), defaultdict(set)
    for player, guild in query("SELECT player_id, guild_id FROM member EXCEPT SELECT player_id, guild_id FROM hidden"):
        servers[player].add(guild)
    ratings = _ratings(games)
    stored = {game: figures for game, *figures in query("SELECT game_id, games, mu, sigma FROM rating")}
    assert stored == {game: pytest.approx([count, *rated]) for game, (count, rated) in ratings.items()}
    standings = """SELECT name, period, since, scope, player_id,
                          iif((name, period) = ('daily', 'today'), value / 100000, value)
                   FROM standing JOIN leaderboard ON id = leaderboard_id WHERE name != 'streak'"""
    expected = _standings(games, ratings, servers) | _best_counts(query, servers)
    assert {row[:-1]: row[-1] for row in query(standings)} == expected
    assert query("SELECT * FROM standing_band WHERE players ORDER BY 1, 2") == query(
        "SELECT leaderboard_id, band, count(*) FROM standing WHERE listed GROUP BY 1, 2"
    )
    return len(games)
