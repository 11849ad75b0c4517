"""This module stores contests, their puzzles, and who has entered them. `docs/schema.sql` explains each column."""

import json
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from bot.store import games, rows
from bot.store.database import Sql
from bot.store.games import Game
from puzzles import likeness, notation
from puzzles.rules import Puzzle

_THEIRS = "contest_id = :contest AND player_id = :player"
_SECONDS = "coalesce(game.seconds, max(0, finished_at - started_at))"  # older games have no time of their own
_PLAYED_OUT = "outcome IN ('solved', 'gave up')"
_UNKNOWN_ESSENCE = "unknown"  # of the puzzles that were set before essences were stored
_CARDS_KEPT_CURRENT_SECONDS = 30 * 86400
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
    title: str | None = None
    due_at: float | None = None
    overdue: bool = False

    @property
    def due(self) -> float:
        """Return the deadline that players are told. Homework stays open past it, for late work."""
        return self.ends_at if self.due_at is None else self.due_at


class Task(NamedTuple):
    """A task is one puzzle of a contest."""

    puzzle: str
    shape: str
    par: int
    tier: str | None


class Entrant(NamedTuple):
    """An entrant is a player in a contest, with the totals of their games in it."""

    player_id: int
    name: str
    place: int | None
    begun: int
    finished: int
    solved: int
    score: int
    seconds: float
    username: str | None


class Played(NamedTuple):
    """This is one player's game of one puzzle, as a file of results shows it.

    The slip and the counts of moves are stored only once the game is solved or given up.
    """

    game_id: int
    outcome: str | None
    score: int | None
    finished_at: float | None
    seconds: int | None
    steps: str | None
    slip: str | None
    moves: int | None
    taken_back: int | None


class Reach(NamedTuple):
    """A player's reach is the places and contests whose puzzles they may have heard of."""

    player_id: int
    channel_id: int  # where they are now
    guild_ids: Collection[int]
    contest_ids: Collection[int]  # any others, wherever those are


def where(sql: Sql, condition: str, *values: object) -> list[Contest]:
    """Return the contests that meet an SQL condition, oldest first."""
    query = f"SELECT {', '.join(Contest._fields)} FROM contest WHERE {condition} ORDER BY +id"
    return list(map(Contest._make, sql.execute(query, values)))


def by_id(sql: Sql, contest_id: int) -> Contest:
    return where(sql, "id = ?", contest_id)[0]


def in_reach(sql: Sql, kind: str, ending_after: float, reach: Reach, near: Puzzle | None) -> list[Contest]:
    """Return the contests in a player's reach that end after some time: all, or those that `near` may copy.

    A group chat's contest is in reach if it is in the player's present channel, names them or has them as an entrant.
    """
    entered = "EXISTS (SELECT 1 FROM entrant WHERE contest_id = contest.id AND player_id = ?3)"
    reached = f"""SELECT id FROM contest WHERE ends_at > ?2 AND guild_id IN (SELECT value FROM json_each(?5))
                  AND (guild_id OR channel_id = ?4 OR named_id = ?3 OR {entered})
                  UNION SELECT value FROM json_each(?6)"""
    condition = f"id IN ({reached}) AND +kind = ?1 AND +ends_at > ?2"
    guild_ids = json.dumps([0, *reach.guild_ids])  # 0 stands for group chats
    contest_ids = json.dumps([*reach.contest_ids])
    values = [kind, ending_after, reach.player_id, reach.channel_id, guild_ids, contest_ids]
    if near:
        condition += """ AND EXISTS (SELECT 1 FROM contest_essence
                             WHERE contest_id = contest.id AND essence IN (SELECT value FROM json_each(?7)))"""
        values.append(_essences_to_find([near]))
    return where(sql, condition, *values)


def shapes(sql: Sql, contest: Contest, first: int, near: Puzzle | None) -> list[str]:
    """Return the shapes of a contest's puzzles from position `first` on: all, or those that `near` may copy."""
    query = "SELECT json_group_array(shape) FROM contest_puzzle WHERE contest_id = ?1 AND position >= ?2"
    values: list[object] = [contest.id, first]
    if near:
        query += """ AND position IN (SELECT position FROM contest_essence
                         WHERE contest_id = ?1 AND essence IN (SELECT value FROM json_each(?3)))"""
        values.append(_essences_to_find([near]))
    return list(json.loads(sql.execute(query, values).fetchone()[0]))


def _essences_to_find(puzzles: Iterable[Puzzle]) -> str:
    """Return, as a JSON list, the stored essences to search for when looking for puzzles like these."""
    return json.dumps([_UNKNOWN_ESSENCE, *{essence for puzzle in puzzles for essence in likeness.essences(puzzle)}])


def add(sql: Sql, contest: Contest) -> Contest:
    """Store a new contest, and return it with its id and number."""
    columns = contest._asdict() | {"id": None, "number": 0, "shown": 0}
    query = f"INSERT INTO contest ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))}) RETURNING id"
    [(contest_id,)] = sql.execute(query, list(columns.values()))
    return update(sql, contest_id, number=contest_id)


def update(sql: Sql, contest_id: int, **changes: object) -> Contest:
    rows.update(sql, "contest", "id", contest_id, changes)
    return by_id(sql, contest_id)


def is_in_extra_time(sql: Sql, contest: Contest, now: float) -> bool:
    """Return whether a contest's deadline has passed while someone still has time to finish a puzzle."""
    return bool(where(sql, f"id = ?2 AND {_IN_EXTRA_TIME}", now, contest.id))


def out_of_date(sql: Sql, now: float) -> list[Contest]:
    """Return the contests whose card has not caught up with a change, or says what the clock now contradicts."""
    # Each condition is asked apart, so that it finds its own index.
    conditions = [
        "shown != version AND message_id",
        f"closed = 0 AND ends_at <= ?1 AND NOT ({_IN_EXTRA_TIME})",
        "closed = 0 AND overdue = 0 AND coalesce(due_at, ends_at) <= ?1",
        # The last two find what a clock set far back has closed, and what it has opened again. See `days.in_time`.
        "closed = 0 AND 2 * started_at - ends_at >= ?1",
        "closed = 1 AND ends_at > ?1 AND 2 * started_at - ends_at < ?1",
    ]
    return where(sql, f"id IN ({' UNION '.join(f'SELECT id FROM contest WHERE {each}' for each in conditions)})", now)


def listed(sql: Sql, kind: str, guild_id: int, channel_id: int, player_id: int) -> list[Contest]:
    """Return the contests open in a channel, and the player's own in its server: open ones, then the latest closed."""
    open_here = "SELECT id FROM contest WHERE guild_id = ?2 AND channel_id = ?3 AND closed = 0"
    own = "SELECT id FROM contest WHERE sender_id = ?4 UNION SELECT contest_id FROM entrant WHERE player_id = ?4"
    condition = f"id IN ({open_here} UNION {own}) AND +kind = ?1 AND +guild_id = ?2 AND (?2 OR channel_id = ?3)"
    contests = where(sql, condition, kind, guild_id, channel_id, player_id)
    still_open = [contest for contest in contests if not contest.closed]
    closed = [contest for contest in reversed(contests) if contest.closed]
    return still_open + closed


def in_play_beside(sql: Sql, contest: Contest, now: float) -> list[Puzzle]:
    """Return the puzzles, of other unclosed contests in the same place, that may be like this contest's."""
    alike = _alike_beside(sql, contest, closed=False, ending_after=now - 86400)
    return [puzzle for _contest_id, puzzle in alike]


def redraw_cards_that_copy(sql: Sql, contest: Contest) -> None:
    """Mark for redrawing the recent closed cards here that have a copy of one of this contest's puzzles.

    They must hide that copy when this contest opens, and show it when this one closes.
    """
    originals = [notation.read(task.puzzle) for task in tasks(sql, contest)]
    alike = _alike_beside(sql, contest, closed=True, ending_after=contest.started_at - _CARDS_KEPT_CURRENT_SECONDS)
    copying = {
        contest_id for contest_id, puzzle in alike if any(likeness.is_copy(puzzle, original) for original in originals)
    }
    sql.executemany("UPDATE contest SET version = version + 1 WHERE id = ?", [(contest_id,) for contest_id in copying])


def _alike_beside(sql: Sql, contest: Contest, closed: bool, ending_after: float) -> list[tuple[int, Puzzle]]:
    """Return (contest id, puzzle) for each puzzle in the same place that shares an essence with this contest's."""
    query = """SELECT DISTINCT id, puzzle FROM contest
               CROSS JOIN contest_essence ON contest_essence.contest_id = id
               CROSS JOIN contest_puzzle USING (contest_id, position)
               WHERE guild_id = :guild AND (guild_id OR channel_id = :channel) AND ends_at > :ending_after
               AND +closed = :closed AND id != :id AND essence IN (SELECT value FROM json_each(:essences))"""
    values = {
        "guild": contest.guild_id,
        "channel": contest.channel_id,
        "ending_after": ending_after,
        "closed": closed,
        "id": contest.id,
        "essences": _essences_to_find(notation.read(task.puzzle) for task in tasks(sql, contest)),
    }
    return [(contest_id, notation.read(text)) for contest_id, text in sql.execute(query, values)]


def set_tasks(sql: Sql, contest: Contest, tasks: Sequence[Task]) -> None:
    """Store a contest's puzzles and their essences, and have closed cards hide any copies of them."""
    for position, task in enumerate(tasks):
        sql.execute("INSERT INTO contest_puzzle VALUES (?, ?, ?, ?, ?, ?)", (contest.id, position, *task))
        for essence in likeness.essences(notation.read(task.puzzle)):
            sql.execute("INSERT INTO contest_essence VALUES (?, ?, ?)", (contest.id, essence, position))
    redraw_cards_that_copy(sql, contest)


def tasks(sql: Sql, contest: Contest) -> list[Task]:
    query = "SELECT puzzle, shape, par, tier FROM contest_puzzle WHERE contest_id = ? ORDER BY position"
    return list(map(Task._make, sql.execute(query, (contest.id,))))


def last_two_dealt(sql: Sql, condition: str, *values: object) -> list[str]:
    """Return the shapes of the last two puzzles dealt to contests that meet an SQL condition, oldest first."""
    query = f"""SELECT shape FROM contest CROSS JOIN contest_puzzle ON contest_id = id
                WHERE {condition} AND contest_puzzle.tier IS NOT NULL ORDER BY id DESC, position DESC LIMIT 2"""
    return [shape for (shape,) in sql.execute(query, values)][::-1]


def enter(sql: Sql, contest: Contest, player_id: int) -> None:
    sql.execute("INSERT OR IGNORE INTO entrant (contest_id, player_id) VALUES (?, ?)", (contest.id, player_id))


def has_entered(sql: Sql, contest: Contest, player_id: int) -> bool:
    values = {"contest": contest.id, "player": player_id}
    return sql.execute(f"SELECT 1 FROM entrant WHERE {_THEIRS}", values).fetchone() is not None


def puzzles_begun(sql: Sql, contest: Contest, player_id: int) -> int:
    values = {"contest": contest.id, "player": player_id}
    return int(sql.execute(f"SELECT count(*) FROM contest_game WHERE {_THEIRS}", values).fetchone()[0])


def leave(sql: Sql, contest: Contest, player_id: int) -> None:
    sql.execute(f"DELETE FROM entrant WHERE {_THEIRS}", {"contest": contest.id, "player": player_id})


def set_username(sql: Sql, contest: Contest, player_id: int, username: str) -> None:
    values = {"contest": contest.id, "player": player_id, "username": username}
    sql.execute(f"UPDATE entrant SET username = :username WHERE {_THEIRS}", values)


def add_game(sql: Sql, contest: Contest, position: int, game: Game, fresh: bool) -> None:
    """Store a game as its player's attempt at one puzzle. Unless it is `fresh` to them, they can take no place."""
    assert game.player_id
    enter(sql, contest, game.player_id)
    query = "INSERT INTO contest_game (contest_id, player_id, position, game_id) VALUES (?, ?, ?, ?)"
    sql.execute(query, (contest.id, game.player_id, position, game.id))
    add_up(sql, contest, game.player_id, fresh)


def add_up(sql: Sql, contest: Contest, player_id: int, fresh: bool = True) -> None:
    """Store the totals of a player's games in a contest. Passing `fresh=False` bars them from a place for good.

    Only a solved puzzle adds time, so that nobody loses a tie by trying one more.
    """
    sql.execute(
        f"""UPDATE entrant SET fresh = fresh AND :fresh, (begun, finished, solved, score, seconds) = (
                SELECT count(*), total({_PLAYED_OUT}), total(outcome = 'solved'), total(game.score),
                       total(iif(outcome = 'solved', {_SECONDS}, 0))
                FROM game WHERE id IN (SELECT game_id FROM contest_game WHERE {_THEIRS})
            ) WHERE {_THEIRS}""",
        {"contest": contest.id, "player": player_id, "fresh": fresh},
    )


def cut_off(sql: Sql, contest: Contest, now: float, for_good: bool) -> None:
    """Expire every game that is under way in a contest.

    They earn nothing, so a whole class's are ended at once, without replaying them. A game that is ended `for_good` is
    left with no time allowed at all, so that a clock set back cannot reopen it.
    """
    ended = sql.execute(
        """UPDATE game SET outcome = 'expired', hints = 0, score = 0, points = 0,
               finish_number = (SELECT count FROM games_finished) + under_way.number,
               finished_at = min(:now, ends_at), seconds = max(0, min(:now, ends_at) - started_at),
               ends_at = iif(:for_good, started_at, ends_at)
           FROM (
               SELECT game_id, row_number() OVER () AS number
               FROM game INDEXED BY game_due CROSS JOIN contest_game ON game_id = id
               WHERE finished_at IS NULL AND ends_at IS NOT NULL AND contest_id = :contest
           ) AS under_way
           WHERE id = under_way.game_id""",
        {"contest": contest.id, "now": now, "for_good": for_good},
    )
    sql.execute("UPDATE games_finished SET count = count + ?", (ended.rowcount,))


def was_stopped(game: Game) -> bool:
    """Return whether a game was ended by `Close`, rather than by running out of time."""
    return game.outcome == "expired" and game.ends_at == game.started_at


def entrants(sql: Sql, contest: Contest) -> list[Entrant]:
    """Return a contest's entrants, best first: those with a place, then others who solved a puzzle, then the rest."""
    merit = "NOT solved, NOT fresh, score DESC, seconds"
    query = f"""SELECT id, coalesce(member.name, player.name),
                       iif(solved AND fresh, rank() OVER (ORDER BY {merit}), NULL),
                       begun, finished, solved, score, seconds, username
                FROM entrant JOIN player ON id = entrant.player_id
                LEFT JOIN member ON member.player_id = id AND guild_id = ?
                WHERE contest_id = ? ORDER BY {merit}, NOT begun, entrant.rowid"""
    return list(map(Entrant._make, sql.execute(query, (contest.guild_id, contest.id))))


def games_of(sql: Sql, contest: Contest, player_id: int) -> list[Game]:
    """Return a player's games in a contest, in the order of its puzzles."""
    condition = (
        "JOIN contest_game ON id = game_id WHERE contest_id = ? AND contest_game.player_id = ? ORDER BY position"
    )
    return games.where(sql, condition, contest.id, player_id)


def played(sql: Sql, contest: Contest) -> dict[tuple[int, int], Played]:
    """Return every game of the contest, by its player and its position."""
    steps = "SELECT group_concat(action, ', ') FROM (SELECT action FROM step WHERE game_id = id ORDER BY number)"
    query = f"""SELECT game.player_id, position, id, outcome, score, finished_at,
                       iif(outcome IS NULL, NULL, CAST(round({_SECONDS}) AS INTEGER)),
                       ({steps}), slip, moves, taken_back
                FROM contest_game JOIN game ON id = contest_game.game_id WHERE contest_id = ?"""
    return {row[:2]: Played._make(row[2:]) for row in sql.execute(query, (contest.id,))}


def set_figures(sql: Sql, game: Game, slip: str, moves: int, taken_back: int) -> None:
    """Store a finished game's first slip and counts of moves, so that results need not replay it."""
    query = "UPDATE contest_game SET slip = ?, moves = ?, taken_back = ? WHERE game_id = ?"
    sql.execute(query, (slip, moves, taken_back, game.id))


def of_game(sql: Sql, game: Game) -> tuple[Contest, int]:
    """Return the contest that a game was played in, and the game's position there.

    A later challenge may have the same game as its score to beat, so the earliest contest is taken.
    """
    query = "SELECT contest_id, position FROM contest_game WHERE game_id = ? ORDER BY contest_id"
    contest_id, position = sql.execute(query, (game.id,)).fetchone()
    return by_id(sql, contest_id), position


def set_winners(sql: Sql, contest: Contest, player_ids: Sequence[int]) -> None:
    query = f"UPDATE entrant SET won = player_id IN ({', '.join('?' * len(player_ids))}) WHERE contest_id = ?"
    sql.execute(query, (*player_ids, contest.id))


def wins(sql: Sql, player_id: int) -> int:
    """Count the races that a player has won."""
    return int(sql.execute("SELECT count(*) FROM entrant WHERE player_id = ? AND won", (player_id,)).fetchone()[0])


def known_to(sql: Sql, player_id: int) -> list[Contest]:
    """Return the contests, not yet forgotten, whose puzzles the player chose or has played in any mode."""
    played = "SELECT 1 FROM game WHERE player_id = ?1 AND shape = contest_puzzle.shape AND round_of IS NULL"
    joined = "SELECT shape FROM game WHERE id IN (SELECT game_id FROM step WHERE player_id = ?1)"
    met = f"SELECT 1 FROM contest_puzzle WHERE contest_id = contest.id AND (EXISTS ({played}) OR shape IN ({joined}))"
    return where(sql, f"forget_on IS NOT NULL AND (chosen AND sender_id = ?1 OR EXISTS ({met}))", player_id)


def involving(sql: Sql, player_id: int) -> list[Contest]:
    """Return the unclosed contests that a player sent, was named in or has entered."""
    entered = "SELECT contest_id FROM entrant WHERE player_id = ?1"
    return where(sql, f"closed = 0 AND (?1 IN (sender_id, named_id) OR id IN ({entered}))", player_id)


def forget(sql: Sql, days_seen: int) -> None:
    """Drop the named player's id from each contest whose day to be forgotten has come."""
    sql.execute("UPDATE contest SET named_id = NULL, forget_on = NULL WHERE forget_on <= ?", (days_seen,))
