"""Answers questions about a player's past games. Most leave out rounds, the quick games of a series on one board."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from bot.store import games
from bot.store.database import Sql
from bot.store.games import FinishedGame, Game

_ENDED = "outcome IN ('solved', 'gave up', 'expired')"
_NOT_A_ROUND = "round_of IS NULL"
_PLAYED = f"{_ENDED} AND {_NOT_A_ROUND}"
_JOINED = "SELECT game_id FROM step WHERE player_id = ?1"  # only a shared game's steps name their player


class Totals(NamedTuple):
    """The sums of a player's finished games. `perfect` counts those that scored 100."""

    games: int
    solved: int
    perfect: int
    hints: int
    points: int


def shapes_met(sql: Sql, player_id: int) -> dict[str, float]:
    """Map the shape of each puzzle that a player has met to the id of a game in which they met it.

    That is their latest game of it, unless they have moved in a shared game of it, which also counts as meeting it.
    """
    query = f"""SELECT json_group_object(shape, latest) FROM (
                    SELECT shape, max(id) AS latest FROM game WHERE player_id = ?1 AND {_NOT_A_ROUND} GROUP BY shape
                    UNION ALL SELECT shape, id FROM game WHERE id IN ({_JOINED})
                )"""
    return dict(json.loads(sql.execute(query, (player_id,)).fetchone()[0]))


def last_two_dealt(sql: Sql, player_id: int) -> list[str]:
    """Return the shapes of the player's last two issued puzzles, in any mode, the earlier first."""
    query = f"""SELECT shape FROM game WHERE id IN (SELECT id FROM game WHERE player_id = ?1 UNION {_JOINED})
                AND tier IS NOT NULL ORDER BY id DESC LIMIT 2"""
    return [shape for (shape,) in sql.execute(query, (player_id,))][::-1]


def last_two_shared(sql: Sql, channel_id: int) -> list[str]:
    """Return the shapes of the channel's last two shared games, the earlier first."""
    query = "SELECT shape FROM game WHERE channel_id = ? AND shared ORDER BY id DESC LIMIT 2"
    return [shape for (shape,) in sql.execute(query, (channel_id,))][::-1]


def met_before(sql: Sql, game: Game) -> bool:
    """Return whether a game's player met its puzzle in an earlier game, or has moved in a shared game of it."""
    query = f"""SELECT 1 FROM game WHERE player_id = ?1 AND shape = ?2 AND id < ?3 AND {_NOT_A_ROUND} UNION ALL
                SELECT 1 FROM game WHERE id IN ({_JOINED}) AND shape = ?2"""
    return sql.execute(query, (game.player_id, game.shape, game.id)).fetchone() is not None


def count_begun(sql: Sql, player_id: int, mode: str) -> int:
    """Count the games that a player has begun in a mode."""
    query = "SELECT count(*) FROM game WHERE player_id = ? AND mode = ?"
    return int(sql.execute(query, (player_id, mode)).fetchone()[0])


def count_finished_between(sql: Sql, player_id: int, mode: str, start: float, end: float) -> int:
    """Count a player's games of a mode that ended from the time `start` until just before `end`."""
    query = "SELECT count(*) FROM game WHERE player_id = ? AND mode = ? AND finished_at >= ? AND finished_at < ?"
    return int(sql.execute(query, (player_id, mode, start, end)).fetchone()[0])


def latest_played(sql: Sql, player_id: int, modes: Sequence[str], count: int, skip: int = 0) -> list[Game]:
    """Return a player's last `count` finished games in these modes, newest first, after skipping `skip`.

    Shared games that they started or moved in are included.
    """
    condition = f"""WHERE id IN (SELECT id FROM game WHERE player_id = ?1 UNION {_JOINED})
                    AND mode IN (SELECT value FROM json_each(?2)) AND {_PLAYED}
                    ORDER BY finish_number DESC LIMIT ?3 OFFSET ?4"""
    return games.where(sql, condition, player_id, json.dumps(modes), count, skip)


def missed_puzzles(sql: Sql, player_id: int, excused_modes: Sequence[str] = ()) -> dict[str, str]:
    """Return the puzzles whose last game by this player scored under 100, as a map from shape to notation.

    The one finished longest ago comes first. A game in an excused mode counts only if it scored 100.
    """
    query = f"""SELECT shape, puzzle FROM (
                    SELECT shape, puzzle, score, max(finish_number) AS last FROM game
                    WHERE player_id = ? AND NOT shared AND {_PLAYED}
                      AND (score = 100 OR mode NOT IN (SELECT value FROM json_each(?)))
                    GROUP BY shape
                ) WHERE score < 100 ORDER BY last"""
    return dict(sql.execute(query, (player_id, json.dumps(excused_modes))))


def best_scores(sql: Sql, player_id: int, mode: str) -> dict[str, int]:
    """Map each puzzle that a player began in `mode`, and has solved since in any mode, to their best score."""
    query = f"""SELECT begun.puzzle, max(score)
                FROM (SELECT puzzle, shape, min(id) AS id FROM game WHERE player_id = ?1 AND mode = ?2 GROUP BY 1) begun
                CROSS JOIN game ON player_id = ?1 AND game.shape = begun.shape AND game.id >= begun.id
                WHERE outcome = 'solved' AND NOT shared AND {_NOT_A_ROUND} GROUP BY 1"""
    return dict(sql.execute(query, (player_id, mode)))


def played_from(sql: Sql, player_id: int, finish_number: int, limit: int) -> list[FinishedGame]:
    """Return up to `limit` of a player's finished games, in the order that they ended, from `finish_number` on.

    Rounds are included, since they can earn a place on a leaderboard.
    """
    condition = "WHERE player_id = ? AND finish_number >= ? ORDER BY finish_number LIMIT ?"
    return [game.as_finished() for game in games.where(sql, condition, player_id, finish_number, limit)]


def totals(sql: Sql, player_id: int, hidden_modes: Sequence[str] = ()) -> Totals:
    """Add up a player's finished games, leaving out shared games and those of `hidden_modes`."""
    query = f"""SELECT count(*), total(outcome = 'solved'), total(score = 100), total(hints), total(points) FROM game
                WHERE player_id = ? AND NOT shared AND {_PLAYED} AND mode NOT IN (SELECT value FROM json_each(?))"""
    return Totals._make(map(int, sql.execute(query, (player_id, json.dumps(hidden_modes))).fetchone()))


def issued_scores(sql: Sql, player_id: int, count: int) -> list[tuple[str, int]]:
    """Return the shape and score of a player's last `count` finished games of puzzles from the bank, newest first."""
    query = f"""SELECT shape, score FROM game WHERE player_id = ? AND NOT shared AND tier IS NOT NULL AND {_PLAYED}
                ORDER BY finish_number DESC LIMIT ?"""
    return list(sql.execute(query, (player_id, count)))


def scores_by_tier(sql: Sql, player_id: int) -> dict[str, float]:
    """Return a player's average score in each tier that they have played."""
    query = f"""SELECT tier, avg(score) FROM game
                WHERE player_id = ? AND NOT shared AND tier IS NOT NULL AND {_PLAYED} GROUP BY tier"""
    return dict(sql.execute(query, (player_id,)))


def has_begun(sql: Sql, count: int, before: Game, mode: str | None = None) -> bool:
    """Return whether the player of the game `before` began at least `count` earlier games, in `mode` if given.

    A series of rounds counts as one game.
    """
    condition = "player_id = ? AND id < ? AND coalesce(round_of, id) = id"
    values: list[object] = [before.player_id, before.id]
    if mode:
        condition += " AND mode = ?"
        values.append(mode)
    query = f"SELECT 1 FROM game WHERE {condition} LIMIT 1 OFFSET {count - 1}"
    return sql.execute(query, values).fetchone() is not None
