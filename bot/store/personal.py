"""Everything stored about one player: reading it out, and erasing it."""

from bot.store.database import Sql

_HOLDINGS = {
    "player": "SELECT id, name, listed FROM player WHERE id = ?1",
    "servers": "SELECT guild_id, name FROM member WHERE player_id = ?1",
    "hidden_in": "SELECT guild_id FROM hidden WHERE player_id = ?1",
    "games": """SELECT *, (SELECT group_concat(action || ' @' || round(at, 3), '; ') FROM step
                           WHERE game_id = game.id AND mode != 'coop') AS steps
                FROM game WHERE player_id = ?1 ORDER BY id""",
    "coop_steps": "SELECT game_id, number, action, at FROM step WHERE player_id = ?1",
    "races": "SELECT race_id FROM racer WHERE player_id = ?1",
    "standings": """SELECT board, scope AS guild_id, period, since, value
                    FROM standing JOIN ladder ON id = ladder_id WHERE player_id = ?1""",
}


def holdings(sql: Sql, player_id: int) -> dict[str, list[dict[str, object]]]:
    """Ids are strings, as many JSON readers would round them."""
    found = {}
    for subject, query in _HOLDINGS.items():
        cursor = sql.execute(query, (player_id,))
        columns = [column[0] for column in cursor.description]
        found[subject] = [
            {
                name: str(value) if value and name.endswith("id") else value
                for name, value in zip(columns, row, strict=True)
            }
            for row in cursor
        ]
    return found


def erase(sql: Sql, player_id: int) -> None:
    """A co-op belongs to everyone in it, so it stays, with this player's part unattributed."""
    sql.execute("DELETE FROM game WHERE player_id = ? AND mode != 'coop'", (player_id,))
    sql.execute("DELETE FROM hidden WHERE player_id = ?", (player_id,))
    sql.execute("DELETE FROM player WHERE id = ?", (player_id,))
