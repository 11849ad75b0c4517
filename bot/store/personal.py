"""This module reads out, and erases, everything that is stored about one player."""

from collections.abc import Mapping

from bot.store.database import Sql

_HOLDINGS = {
    "player": "SELECT id, name, listed FROM player WHERE id = ?1",
    "servers": "SELECT guild_id, name, seen_day FROM member WHERE player_id = ?1",
    "servers_visited": "SELECT guild_id, seen_day FROM visit WHERE player_id = ?1",
    "hidden_in": "SELECT guild_id FROM hidden WHERE player_id = ?1",
    "games": """SELECT *, (SELECT group_concat(action || ' @' || round(at, 3), '; ') FROM step
                           WHERE game_id = game.id AND NOT shared) AS steps
                FROM game WHERE player_id = ?1 ORDER BY id""",
    "last_touched": "SELECT channel_id, game_id FROM last_touched WHERE player_id = ?1",
    "ratings": "SELECT game_id, games, mu, sigma FROM rating WHERE player_id = ?1",
    "standings": """SELECT name AS board, scope AS guild_id, period, since, value
                    FROM standing JOIN leaderboard ON id = leaderboard_id WHERE player_id = ?1""",
}

# Each statement deletes a batch of a player's rows, and leaves the last batch for `erase`.
_THINNING = (
    """DELETE FROM game WHERE id IN (
           SELECT id FROM game WHERE player_id = ?1 AND finish_number IS NOT NULL AND NOT shared
           ORDER BY finish_number DESC LIMIT 50 OFFSET 50
       )""",
    """DELETE FROM rating WHERE player_id = ?1
       AND game_id IN (SELECT game_id FROM rating WHERE player_id = ?1 LIMIT 1000 OFFSET 1000)""",
    """DELETE FROM standing WHERE player_id = ?1
       AND leaderboard_id IN (SELECT leaderboard_id FROM standing WHERE player_id = ?1 LIMIT 100 OFFSET 100)""",
)


def holdings(sql: Sql, player_id: int, of_features: Mapping[str, str]) -> dict[str, list[dict[str, object]]]:
    """Return every row stored about a player, by subject. `of_features` gives the queries of further subjects.

    Ids are returned as strings, since many JSON readers would round them.
    """
    rows_by_subject = {}
    for subject, query in {**_HOLDINGS, **of_features}.items():
        cursor = sql.execute(query, (player_id,))
        columns = [column[0] for column in cursor.description]
        rows_by_subject[subject] = [
            {
                name: str(value) if value and name.endswith("id") else value
                for name, value in zip(columns, row, strict=True)
            }
            for row in cursor
        ]
    return rows_by_subject


def owe_erasure(sql: Sql, player_id: int) -> None:
    """Record that a player has asked to be erased. The record is deleted with the player."""
    sql.execute("INSERT OR IGNORE INTO owed_erasure SELECT id FROM player WHERE id = ?", (player_id,))


def owed_erasure(sql: Sql) -> list[int]:
    """Return the players whose erasure has begun and not ended."""
    return [player_id for (player_id,) in sql.execute("SELECT player_id FROM owed_erasure")]


def erase_some(sql: Sql, player_id: int) -> bool:
    """Erase a batch of a long history, so that no move waits long. Return False once little is left for `erase`."""
    return any(sql.execute(statement, (player_id,)).rowcount for statement in _THINNING)


def erase(sql: Sql, player_id: int) -> None:
    """Delete a player, with their games and all else that refers to them.

    A shared game belongs to everyone in it, so it stays, with this player's moves unattributed.
    """
    sql.execute("DELETE FROM game WHERE player_id = ? AND NOT shared", (player_id,))
    sql.execute("DELETE FROM visit WHERE player_id = ?", (player_id,))
    sql.execute("DELETE FROM player WHERE id = ?", (player_id,))
