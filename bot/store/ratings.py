"""Stores each player's rating after each of their rated games."""

from typing import NamedTuple

from bot.store.database import Sql
from puzzles.bank.rating import Rating


class Rated(NamedTuple):
    """A player's rating after one game, and how many rated games they had played by then."""

    game_id: int
    games: int
    rating: Rating


UNRATED = Rated(0, 0, Rating())


def latest(sql: Sql, player_id: int, limit: int, up_to: int = 2**63 - 1) -> list[Rated]:
    """Return a player's last `limit` ratings, newest first, leaving out games with an id above `up_to`.

    A player has one rated game open at a time, so ids give the order whatever the clock did.
    """
    query = "SELECT game_id, games, mu, sigma FROM rating WHERE player_id = ? AND game_id <= ? ORDER BY 1 DESC LIMIT ?"
    rows = sql.execute(query, (player_id, up_to, limit))
    return [Rated(game_id, games, Rating(mu, sigma)) for game_id, games, mu, sigma in rows]


def current(sql: Sql, player_id: int) -> Rated:
    newest = latest(sql, player_id, 1)
    return newest[0] if newest else UNRATED


def add(sql: Sql, player_id: int, rated: Rated) -> None:
    sql.execute("INSERT INTO rating VALUES (?, ?, ?, ?, ?)", (player_id, rated.game_id, rated.games, *rated.rating))
