"""Questions about a player's past games. Rounds are too many and too slight to count as such."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from bot.store import games
from bot.store.database import Sql
from bot.store.games import FinishedGame, Game

_ENDED = "outcome IN ('solved', 'gave up', 'expired')"
_WHOLE = "round_of IS NULL"
_PLAYED = f"{_ENDED} AND {_WHOLE}"
_JOINED = "SELECT game_id FROM step WHERE player_id = ?1"  # only a shared game's steps name their player


class Totals(NamedTuple):
    games: int
    solved: int
    perfect: int
    hints: int
    points: int


def shapes_met(sql: Sql, player_id: int) -> dict[str, float]:
    """The id of the player's last game of each puzzle. Having moved in a shared game counts."""
    query = f"""SELECT json_group_object(shape, latest) FROM (
                    SELECT shape, max(id) AS latest FROM game WHERE player_id = ?1 AND {_WHOLE} GROUP BY shape UNION ALL
                    SELECT shape, id FROM game WHERE id IN ({_JOINED})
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
    query = f"""SELECT 1 FROM game WHERE player_id = ?1 AND shape = ?2 AND id < ?3 AND {_WHOLE} UNION ALL
                SELECT 1 FROM game WHERE id IN ({_JOINED}) AND shape = ?2"""
    return sql.execute(query, (game.player_id, game.shape, game.id)).fetchone() is not None


def begun(sql: Sql, player_id: int, mode: str) -> int:
    query = "SELECT count(*) FROM game WHERE player_id = ? AND mode = ?"
    return int(sql.execute(query, (player_id, mode)).fetchone()[0])


def finished_between(sql: Sql, player_id: int, mode: str, start: float, end: float) -> int:
    query = "SELECT count(*) FROM game WHERE player_id = ? AND mode = ? AND finished_at >= ? AND finished_at < ?"
    return int(sql.execute(query, (player_id, mode, start, end)).fetchone()[0])


def latest_played(sql: Sql, player_id: int, modes: Sequence[str], count: int, skip: int = 0) -> list[Game]:
    """Finished games, last first: the player's own, and the shared ones that they started or moved in."""
    condition = f"""WHERE id IN (SELECT id FROM game WHERE player_id = ?1 UNION {_JOINED})
                    AND mode IN (SELECT value FROM json_each(?2)) AND {_PLAYED}
                    ORDER BY finish_number DESC LIMIT ?3 OFFSET ?4"""
    return games.where(sql, condition, player_id, json.dumps(modes), count, skip)


def missed(sql: Sql, player_id: int, excused_modes: Sequence[str] = ()) -> dict[str, str]:
    """Return by shape the puzzles whose last game scored under 100, the one finished longest ago first.

    A game in an excused mode counts only if it scored 100.
    """
    query = f"""SELECT shape, puzzle FROM (
                    SELECT shape, puzzle, score, max(finish_number) AS last FROM game
                    WHERE player_id = ? AND NOT shared AND {_PLAYED}
                      AND (score = 100 OR mode NOT IN (SELECT value FROM json_each(?)))
                    GROUP BY shape
                ) WHERE score < 100 ORDER BY last"""
    return dict(sql.execute(query, (player_id, json.dumps(excused_modes))))


def best_scores(sql: Sql, player_id: int, mode: str) -> dict[str, int]:
    """For each puzzle begun in this mode and solved since, in any mode: the best score."""
    query = f"""SELECT begun.puzzle, max(score)
                FROM (SELECT puzzle, shape, min(id) AS id FROM game WHERE player_id = ?1 AND mode = ?2 GROUP BY 1) begun
                CROSS JOIN game ON player_id = ?1 AND game.shape = begun.shape AND game.id >= begun.id
                WHERE outcome = 'solved' AND NOT shared AND {_WHOLE} GROUP BY 1"""
    return dict(sql.execute(query, (player_id, mode)))


def played_from(sql: Sql, player_id: int, finish_number: int, limit: int) -> list[FinishedGame]:
    """With rounds, which can earn standings."""
    condition = "WHERE player_id = ? AND finish_number >= ? ORDER BY finish_number LIMIT ?"
    return [game.as_finished() for game in games.where(sql, condition, player_id, finish_number, limit)]


def totals(sql: Sql, player_id: int, hidden_modes: Sequence[str] = ()) -> Totals:
    query = f"""SELECT count(*), total(outcome = 'solved'), total(score = 100), total(hints), total(points) FROM game
                WHERE player_id = ? AND NOT shared AND {_PLAYED} AND mode NOT IN (SELECT value FROM json_each(?))"""
    return Totals._make(map(int, sql.execute(query, (player_id, json.dumps(hidden_modes))).fetchone()))


def issued_scores(sql: Sql, player_id: int, count: int) -> list[tuple[str, int]]:
    """The shape and score of each of the player's last games of an issued puzzle."""
    query = f"""SELECT shape, score FROM game WHERE player_id = ? AND NOT shared AND tier IS NOT NULL AND {_PLAYED}
                ORDER BY finish_number DESC LIMIT ?"""
    return list(sql.execute(query, (player_id, count)))


def scores_by_tier(sql: Sql, player_id: int) -> dict[str, float]:
    query = f"""SELECT tier, avg(score) FROM game
                WHERE player_id = ? AND NOT shared AND tier IS NOT NULL AND {_PLAYED} GROUP BY tier"""
    return dict(sql.execute(query, (player_id,)))


def has_begun(sql: Sql, count: int, before: Game, mode: str | None = None) -> bool:
    """Whether the player began so many games before this one, in one mode or in any."""
    query = f"""SELECT 1 FROM game WHERE player_id = ? AND id < ? AND coalesce(round_of, id) = id
                {"AND mode = ?" if mode else ""} LIMIT 1 OFFSET {count - 1}"""
    return sql.execute(query, (before.player_id, before.id, *([mode] if mode else []))).fetchone() is not None
