"""Remembering one fact about a player who has deleted their data, without keeping their id."""

import hmac
from random import Random
from typing import NamedTuple

from bot.store.database import Sql

HIDDEN = "hidden"  # in a server


class Marker(NamedTuple):
    about: str
    subject: int
    detail: str = ""


def _digest(salt: bytes, player_id: int, detail: str) -> bytes:
    return hmac.digest(salt, f"{player_id} {detail}".strip().encode(), "sha256")


def leave(sql: Sql, marker: Marker, player_id: int, rng: Random, forget_on: int | None = None) -> None:
    if marker not in of_player(sql, player_id, marker.about, marker.subject):
        salt = rng.randbytes(16)
        row = (*marker, salt, _digest(salt, player_id, marker.detail), forget_on)
        sql.execute("INSERT INTO marker VALUES (?, ?, ?, ?, ?, ?)", row)


def of_player(sql: Sql, player_id: int, about: str, subject: int | None = None) -> dict[Marker, int]:
    """The player's markers, each with its row's id."""
    query = "SELECT rowid, subject, detail, salt, digest FROM marker WHERE about = ? AND subject BETWEEN ? AND ?"
    return {
        Marker(about, found, detail): row
        for row, found, detail, salt, digest in sql.execute(query, (about, subject or 0, subject or 2**63 - 1))
        if digest == _digest(salt, player_id, detail)
    }


def subjects(sql: Sql, player_id: int, about: str, detail: str) -> set[int]:
    """Return the subject of each of the player's markers that has this detail."""
    rows = sql.execute("SELECT subject, salt, digest FROM marker WHERE about = ? AND detail = ?", (about, detail))
    return {subject for subject, salt, digest in rows if digest == _digest(salt, player_id, detail)}


def remove(sql: Sql, row: int) -> None:
    sql.execute("DELETE FROM marker WHERE rowid = ?", (row,))


def forget_old(sql: Sql, days_seen: int) -> None:
    sql.execute("DELETE FROM marker WHERE forget_on <= ?", (days_seen,))
