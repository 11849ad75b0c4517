"""Stores games, their logs of steps, and which game each player touched last in a channel."""

from typing import NamedTuple

from bot.store import rows
from bot.store.database import Sql

SOLVED, GAVE_UP, EXPIRED, REPLACED = "solved", "gave up", "expired", "replaced"  # the outcomes of a game


class Game(NamedTuple):
    """One game, open or finished: a row of the table `game`, whose columns `docs/schema.sql` explains."""

    id: int
    mode: str
    shared: int
    player_id: int | None
    guild_id: int
    channel_id: int
    message_id: int | None
    puzzle: str
    shape: str
    jugs: str
    par: int
    tier: str | None
    ease: int | None
    picked: int
    started_at: float
    ends_at: float | None
    finished_at: float | None = None
    outcome: str | None = None
    hints: int | None = None
    score: int | None = None
    points: int | None = None
    finish_number: int | None = None
    theme: str | None = None
    round_of: int | None = None
    seconds: float | None = None

    @property
    def board_id(self) -> int:
        """Return the id that stands for this game's board: its own, or the first round's in a series of rounds."""
        return self.round_of or self.id

    @property
    def owner_id(self) -> int:
        """Return the id of the player whose game this is. A shared game may have none, so do not ask it of one."""
        assert self.player_id is not None
        return self.player_id

    @property
    def deadline(self) -> float:
        """Return the time at which this game runs out. Only a game played against the clock has one."""
        assert self.ends_at is not None
        return self.ends_at

    def as_finished(self) -> "FinishedGame":
        """Return this game, which must have ended, as a type whose outcome and score are never None."""
        assert self.outcome is not None
        return FinishedGame._make(self)

    def as_issued(self) -> "IssuedGame":
        """Return this game, whose puzzle must be from the bank, as a type whose tier is never None."""
        assert self.tier is not None
        return IssuedGame._make(self)


class FinishedGame(Game):
    """A game that has ended, and so has an outcome and a score."""

    finished_at: float
    finish_number: int
    outcome: str
    hints: int
    score: int
    points: int

    @property
    def seconds_taken(self) -> float:
        """Return how long the game took. Older games did not store that, so theirs runs from start to finish."""
        return max(0, self.finished_at - self.started_at) if self.seconds is None else self.seconds


class IssuedGame(Game):
    """A game whose puzzle came from the bank, and so has a tier."""

    tier: str


class Step(NamedTuple):
    """One entry in a game's log, such as `fill A`, `undo` or a hint. It names its player only in a shared game."""

    action: str
    at: float
    player_id: int | None


_SELECT = f"SELECT {', '.join(f'game.{column}' for column in Game._fields)} FROM game"
_OPEN = "finished_at IS NULL"
_IN_TIME = "abs(?1 - started_at) < ends_at - started_at"  # the rule of `days.in_time`, with now as ?1
_LAST_ACTIVE = "coalesce((SELECT at FROM step WHERE game_id = game.id ORDER BY number DESC), started_at)"
_SHARED_HERE = f"SELECT id FROM game WHERE channel_id = ?2 AND {_OPEN} AND shared"


def where(sql: Sql, condition: str, *values: object) -> list[Game]:
    """Return the games that an SQL `condition` selects. It follows `FROM game`, as in `WHERE id = ?`."""
    return list(map(Game._make, sql.execute(f"{_SELECT} {condition}", values)))


def first(sql: Sql, condition: str, *values: object) -> Game | None:
    """Return the first game that an SQL `condition` selects, or None."""
    games = where(sql, f"{condition} LIMIT 1", *values)
    return games[0] if games else None


def add(sql: Sql, game: Game) -> Game:
    """Store a new game, and return it with the id that it was given."""
    columns = Game._fields[1:]  # all but the id, which SQLite chooses
    placeholders = ", ".join("?" for _ in columns)
    cursor = sql.execute(f"INSERT INTO game ({', '.join(columns)}) VALUES ({placeholders})", game[1:])
    assert cursor.lastrowid is not None
    return game._replace(id=cursor.lastrowid)


def update(sql: Sql, game: Game, **changes: object) -> Game:
    """Store changes to some of a game's columns, and return the game with those changes."""
    rows.update(sql, "game", "id", game.id, changes)
    return game._replace(**changes)  # type: ignore[arg-type]


def next_finish_number(sql: Sql) -> int:
    """Count one more finished game, and return its number in the order of finishing."""
    return int(sql.execute("UPDATE games_finished SET count = count + 1 RETURNING count").fetchall()[0][0])


def set_message(sql: Sql, game: Game, message_id: int) -> None:
    """Record which Discord message shows a game's board, for every round played on that board."""
    query = "UPDATE game SET message_id = ?1 WHERE (id = ?2 OR round_of = ?2) AND channel_id = ?3"
    sql.execute(query, (message_id, game.board_id, game.channel_id))


def by_id(sql: Sql, game_id: int) -> Game | None:
    return first(sql, "WHERE id = ?", game_id)


def now_on_board(sql: Sql, game: Game) -> Game:
    """Return the game that is now on this game's board: the latest round of a series, or else the game itself."""
    if not game.round_of:
        return game
    return first(sql, "WHERE round_of = ? ORDER BY id DESC", game.round_of) or game


def open_here(sql: Sql, player_id: int, channel_id: int) -> list[Game]:
    """Return the player's open games in a channel, and the channel's open shared game."""
    own = f"SELECT id FROM game WHERE player_id = ?1 AND channel_id = ?2 AND {_OPEN}"
    return where(sql, f"WHERE id IN ({own} UNION ALL {_SHARED_HERE})", player_id, channel_id)


def open_in_channel(sql: Sql, channel_id: int) -> list[Game]:
    """Return everyone's open games in a channel."""
    return where(sql, f"WHERE channel_id = ? AND {_OPEN}", channel_id)


def open_of_player(sql: Sql, player_id: int) -> list[Game]:
    """Return a player's open games in every channel."""
    return where(sql, f"WHERE player_id = ? AND {_OPEN}", player_id)


def open_in_mode(sql: Sql, player_id: int, mode: str) -> Game | None:
    return first(sql, f"WHERE player_id = ? AND mode = ? AND {_OPEN}", player_id, mode)


def active(sql: Sql, now: float, seconds: float) -> list[Game]:
    """Return the open games that were last played within `seconds` of now.

    A time in the future counts too, since the clock may have been wrong.
    """
    return where(sql, f"WHERE {_OPEN} AND abs({_LAST_ACTIVE} - ?) <= ?", now, seconds)


def out_of_time(sql: Sql, now: float, player_id: int | None, limit: int) -> list[Game]:
    """Return up to `limit` open games whose time has run out: one player's, or anyone's if `player_id` is None."""
    theirs = "player_id = ?2" if player_id else "true"
    condition = f"WHERE {_OPEN} AND ends_at IS NOT NULL AND NOT {_IN_TIME} AND {theirs} LIMIT ?3"
    return where(sql, condition, now, player_id, limit)


def reopen_those_in_time(sql: Sql, now: float, player_id: int | None) -> None:
    """Reopen games that a wrong clock expired and that still have time: one player's, or anyone's if None.

    An expired game has earned nothing, so this is safe. Rounds stay closed, as their end credited the whole series.
    """
    sql.execute(
        f"""UPDATE OR IGNORE game INDEXED BY game_expired
            SET (finished_at, finish_number, outcome, hints, score, points) = (NULL, NULL, NULL, NULL, NULL, NULL)
            WHERE outcome = 'expired' AND ends_at > ?1 AND {_IN_TIME} AND round_of IS NULL
              AND player_id = coalesce(?2, player_id)""",
        (now, player_id),
    )


def steps(sql: Sql, game_id: int, first: int = 0) -> list[Step]:
    """Read a game's log from step number `first`, counted from 0."""
    query = "SELECT action, at, player_id FROM step WHERE game_id = ? AND number >= ? ORDER BY number"
    return list(map(Step._make, sql.execute(query, (game_id, first))))


def last_turns(sql: Sql, game_id: int, count: int) -> list[Step]:
    """Read the last few steps that changed the position, newest first."""
    query = """SELECT action, at, player_id FROM step WHERE game_id = ? AND action NOT GLOB 'hint*'
               ORDER BY number DESC LIMIT ?"""
    return list(map(Step._make, sql.execute(query, (game_id, max(0, count)))))


def last_played_at(sql: Sql, game: Game) -> float:
    """Return the time of a game's last step, or of its start."""
    return float(sql.execute(f"SELECT {_LAST_ACTIVE} FROM game WHERE id = ?", (game.id,)).fetchone()[0])


def append(sql: Sql, game_id: int, number: int, actions: list[str], now: float, player_id: int | None) -> None:
    """Add `actions` to the end of a game's log, numbering them from `number`."""
    values = [(game_id, place, action, now, player_id) for place, action in enumerate(actions, number)]
    sql.executemany("INSERT INTO step VALUES (?, ?, ?, ?, ?)", values)


def touch(sql: Sql, player_id: int, game: Game) -> None:
    """Record `game` as the one that the player touched last in its channel, so that their commands go to it."""
    # The usual case, touching the same game again, writes nothing.
    sql.execute(
        f"""INSERT INTO last_touched VALUES (?1, ?2, ?3, ({_SHARED_HERE}))
            ON CONFLICT DO UPDATE SET game_id = ?3, shared_game_id = excluded.shared_game_id
            WHERE game_id != ?3 OR shared_game_id IS NOT excluded.shared_game_id""",
        (player_id, game.channel_id, game.id),
    )


def last_touched(sql: Sql, player_id: int, channel_id: int) -> tuple[int | None, int | None]:
    """Return the ids of the game that a player touched last in a channel, and of the shared game open there then.

    Each is None if there was no such game.
    """
    query = "SELECT game_id, shared_game_id FROM last_touched WHERE player_id = ? AND channel_id = ?"
    return sql.execute(query, (player_id, channel_id)).fetchone() or (None, None)
