"""Markers remember single facts about a player who has deleted their data, by a salted hash and not by their id."""

import hmac
from random import Random
from typing import NamedTuple

from bot.store.database import Sql

HIDDEN = "hidden"  # a marker about this says that a server has hidden the player from its leaderboards
_LARGEST_INTEGER = 2**63 - 1


class Marker(NamedTuple):
    """A marker is one such fact: for example, that the player had already had their attempt at a puzzle."""

    about: str  # the kind of fact
    subject: int  # the server, day or contest that it concerns
    detail: str = ""


def _digest(salt: bytes, player_id: int, detail: str) -> bytes:
    return hmac.digest(salt, f"{player_id} {detail}".strip().encode(), "sha256")


def leave(sql: Sql, marker: Marker, player_id: int, rng: Random, forget_on: int | None = None) -> None:
    """Store a marker for a player, unless they have it. It is deleted when `calendar.days_seen` reaches `forget_on`."""
    if marker not in of_player(sql, player_id, marker.about, marker.subject):
        salt = rng.randbytes(16)
        row = (*marker, salt, _digest(salt, player_id, marker.detail), forget_on)
        sql.execute("INSERT INTO marker VALUES (?, ?, ?, ?, ?, ?)", row)


def of_player(sql: Sql, player_id: int, about: str, subject: int | None = None) -> dict[Marker, int]:
    """Return a player's markers about something, each with its row's id. With `subject`, return only that one's."""
    query = "SELECT rowid, subject, detail, salt, digest FROM marker WHERE about = ? AND subject BETWEEN ? AND ?"
    lowest, highest = (subject, subject) if subject else (0, _LARGEST_INTEGER)
    return {
        Marker(about, stored_subject, detail): row_id
        for row_id, stored_subject, detail, salt, digest in sql.execute(query, (about, lowest, highest))
        if digest == _digest(salt, player_id, detail)
    }


def subjects(sql: Sql, player_id: int, about: str, detail: str) -> set[int]:
    """Return the ids of the things, such as contests, of which a fact was kept when this player deleted their data.

    `about` names the kind of thing, and `detail` the fact, such as that they had taken it.
    """
    rows = sql.execute("SELECT subject, salt, digest FROM marker WHERE about = ? AND detail = ?", (about, detail))
    return {subject for subject, salt, digest in rows if digest == _digest(salt, player_id, detail)}


def remove(sql: Sql, row_id: int) -> None:
    sql.execute("DELETE FROM marker WHERE rowid = ?", (row_id,))


def forget_old(sql: Sql, days_seen: int) -> None:
    """Delete the markers whose time is up."""
    sql.execute("DELETE FROM marker WHERE forget_on <= ?", (days_seen,))
