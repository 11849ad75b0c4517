"""Contests, their puzzles, and who has entered them. `docs/schema.sql` explains each column."""

import json
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from bot.store import games, rows
from bot.store.database import Sql
from bot.store.games import Game

_THEIRS = "contest_id = :contest AND player_id = :player"
_SECONDS = "coalesce(game.seconds, max(0, finished_at - started_at))"  # older games have no time of their own
_IN_EXTRA_TIME = """started_at < ends_at AND ends_at <= ?1 AND EXISTS (
    SELECT 1 FROM contest_game JOIN game ON game.id = game_id
    WHERE contest_id = contest.id AND outcome IS NULL AND game.ends_at > ?1
)"""


class Contest(NamedTuple):
    id: int
    kind: str
    number: int
    guild_id: int
    channel_id: int
    message_id: int | None
    language: str | None
    tier: str | None
    started_at: float
    ends_at: float
    in_lobby: bool = False
    for_all: bool = False
    sender_id: int | None = None
    named_id: int | None = None
    chosen: bool = False
    forget_on: int | None = None
    closed: bool = False
    version: int = 0


class Task(NamedTuple):
    """One puzzle of a contest."""

    puzzle: str
    shape: str
    par: int
    tier: str | None


class Entrant(NamedTuple):
    player_id: int
    name: str
    place: int | None
    begun: int
    finished: int
    solved: int
    score: int
    seconds: float


def where(sql: Sql, condition: str, *values: object) -> list[Contest]:
    query = f"SELECT {', '.join(Contest._fields)} FROM contest WHERE {condition} ORDER BY +id"
    return list(map(Contest._make, sql.execute(query, values)))


def by_id(sql: Sql, contest_id: int) -> Contest:
    return where(sql, "id = ?", contest_id)[0]


def in_reach(
    sql: Sql, kind: str, ending_after: float, guild_ids: Collection[int], channel_id: int, player_id: int
) -> list[Contest]:
    """Return the contests in some servers, and those in group chats that are in this channel or involve the player."""
    entered = "EXISTS (SELECT 1 FROM entrant WHERE contest_id = contest.id AND player_id = ?5)"
    condition = f"""+kind = ?1 AND ends_at > ?2 AND guild_id IN (SELECT value FROM json_each(?3))
                    AND (guild_id OR channel_id = ?4 OR named_id = ?5 OR {entered})"""
    return where(sql, condition, kind, ending_after, json.dumps([0, *guild_ids]), channel_id, player_id)


def add(sql: Sql, contest: Contest) -> Contest:
    query = f"INSERT INTO contest ({', '.join(Contest._fields)}, shown) VALUES (NULL{', ?' * (len(contest) - 1)}, 0)"
    contest_id = sql.execute(query, contest._replace(number=0)[1:]).lastrowid or 0
    return update(sql, contest_id, number=contest_id)


def update(sql: Sql, contest_id: int, **changes: object) -> Contest:
    rows.update(sql, "contest", "id", contest_id, changes)
    return by_id(sql, contest_id)


def is_in_extra_time(sql: Sql, contest: Contest, now: float) -> bool:
    return bool(where(sql, f"id = ?2 AND {_IN_EXTRA_TIME}", now, contest.id))


def out_of_date(sql: Sql, now: float) -> list[Contest]:
    """Those whose card is behind, or is open or closed against the clock. Asked apart, each finds its own index."""
    conditions = [
        "shown != version AND message_id",
        f"closed = 0 AND ends_at <= ?1 AND NOT ({_IN_EXTRA_TIME})",
        "closed = 0 AND 2 * started_at - ends_at >= ?1",
        "closed = 1 AND ends_at > ?1 AND 2 * started_at - ends_at < ?1",
    ]
    return where(sql, f"id IN ({' UNION '.join(f'SELECT id FROM contest WHERE {each}' for each in conditions)})", now)


def set_tasks(sql: Sql, contest: Contest, tasks: Sequence[Task]) -> None:
    values = [(contest.id, position, *task) for position, task in enumerate(tasks)]
    sql.executemany("INSERT INTO contest_puzzle VALUES (?, ?, ?, ?, ?, ?)", values)


def tasks(sql: Sql, contest: Contest) -> list[Task]:
    query = "SELECT puzzle, shape, par, tier FROM contest_puzzle WHERE contest_id = ? ORDER BY position"
    return list(map(Task._make, sql.execute(query, (contest.id,))))


def enter(sql: Sql, contest: Contest, player_id: int) -> None:
    sql.execute("INSERT OR IGNORE INTO entrant (contest_id, player_id) VALUES (?, ?)", (contest.id, player_id))


def has_entered(sql: Sql, contest: Contest, player_id: int) -> bool:
    values = {"contest": contest.id, "player": player_id}
    return sql.execute(f"SELECT 1 FROM entrant WHERE {_THEIRS}", values).fetchone() is not None


def leave(sql: Sql, contest: Contest, player_id: int) -> None:
    sql.execute(f"DELETE FROM entrant WHERE {_THEIRS}", {"contest": contest.id, "player": player_id})


def add_game(sql: Sql, contest: Contest, position: int, game: Game, fresh: bool) -> None:
    enter(sql, contest, game.player_id or 0)
    sql.execute("INSERT INTO contest_game VALUES (?, ?, ?, ?, NULL)", (contest.id, game.player_id, position, game.id))
    add_up(sql, contest, game.player_id or 0, fresh)


def add_up(sql: Sql, contest: Contest, player_id: int, fresh: bool = True) -> None:
    """Only a solved puzzle adds time, so that nobody loses a tie by trying one more."""
    sql.execute(
        f"""UPDATE entrant SET fresh = fresh AND :fresh, (begun, finished, solved, score, seconds) = (
                SELECT count(*), count(outcome), total(outcome = 'solved'), total(game.score),
                       total({_SECONDS} * (outcome = 'solved'))
                FROM game WHERE id IN (SELECT game_id FROM contest_game WHERE {_THEIRS})
            ) WHERE {_THEIRS}""",
        {"contest": contest.id, "player": player_id, "fresh": fresh},
    )


def entrants(sql: Sql, contest: Contest) -> list[Entrant]:
    """Those with a place by score and then time; then the others who have solved something; then the rest."""
    merit = "NOT solved, NOT fresh, score DESC, seconds"
    query = f"""SELECT id, coalesce(member.name, player.name),
                       iif(solved AND fresh, rank() OVER (ORDER BY {merit}), NULL),
                       begun, finished, solved, score, seconds
                FROM entrant JOIN player ON id = entrant.player_id
                LEFT JOIN member ON member.player_id = id AND guild_id = ?
                WHERE contest_id = ? ORDER BY {merit}, NOT begun, entrant.rowid"""
    return list(map(Entrant._make, sql.execute(query, (contest.guild_id, contest.id))))


def games_of(sql: Sql, contest: Contest, player_id: int) -> list[Game]:
    condition = (
        "JOIN contest_game ON id = game_id WHERE contest_id = ? AND contest_game.player_id = ? ORDER BY position"
    )
    return games.where(sql, condition, contest.id, player_id)


def played(sql: Sql, contest: Contest) -> dict[tuple[int, int], Any]:
    """By player and position: each game's outcome, score, seconds, first slip and steps."""
    log = "SELECT group_concat(action, ', ') FROM (SELECT action FROM step WHERE game_id = id ORDER BY number)"
    query = f"""SELECT game.player_id, position, outcome, score, CAST(round({_SECONDS}) AS INTEGER), slip, ({log})
                FROM contest_game JOIN game ON id = contest_game.game_id WHERE contest_id = ?"""
    return {row[:2]: row[2:] for row in sql.execute(query, (contest.id,)).fetchall()}


def set_slip(sql: Sql, game: Game, slip: str) -> None:
    sql.execute("UPDATE contest_game SET slip = ? WHERE game_id = ?", (slip, game.id))


def of_game(sql: Sql, game: Game) -> tuple[Contest, int]:
    """With the game's position in it. A later contest can have it too, as the score to beat."""
    query = "SELECT contest_id, position FROM contest_game WHERE game_id = ? ORDER BY contest_id"
    contest_id, position = sql.execute(query, (game.id,)).fetchone()
    return by_id(sql, contest_id), position


def set_winners(sql: Sql, contest: Contest, player_ids: Sequence[int]) -> None:
    query = f"UPDATE entrant SET won = player_id IN ({', '.join('?' * len(player_ids))}) WHERE contest_id = ?"
    sql.execute(query, (*player_ids, contest.id))


def wins(sql: Sql, player_id: int) -> int:
    return int(sql.execute("SELECT count(*) FROM entrant WHERE player_id = ? AND won", (player_id,)).fetchone()[0])


def known_to(sql: Sql, player_id: int) -> list[Contest]:
    """Those not yet forgotten that the player has entered or chosen, or that have a puzzle which they have played."""
    played = "SELECT 1 FROM game WHERE player_id = ?1 AND shape = contest_puzzle.shape AND round_of IS NULL"
    joined = "SELECT shape FROM game WHERE id IN (SELECT game_id FROM step WHERE player_id = ?1)"
    met = f"SELECT 1 FROM contest_puzzle WHERE contest_id = contest.id AND (EXISTS ({played}) OR shape IN ({joined}))"
    return where(sql, f"forget_on IS NOT NULL AND (chosen AND sender_id = ?1 OR EXISTS ({met}))", player_id)


def involving(sql: Sql, player_id: int) -> list[Contest]:
    """Those whose card is open and may name the player."""
    entered = "SELECT contest_id FROM entrant WHERE player_id = ?1"
    return where(sql, f"closed = 0 AND (?1 IN (sender_id, named_id) OR id IN ({entered}))", player_id)


def forget(sql: Sql, days_seen: int) -> None:
    sql.execute("UPDATE contest SET named_id = NULL, forget_on = NULL WHERE forget_on <= ?", (days_seen,))
