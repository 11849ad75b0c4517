"""These rules decide who should hold which role, and record who was last seen holding it."""

import json
from typing import NamedTuple

from bot.game import days
from bot.game.engine.rulebook import Context, PersonalData
from bot.game.standings import leaderboards, titles
from bot.store import players, servers, standings
from puzzles.refusal import translatable as _

WINNER = _("Last week's winner")
NAMES = (WINNER, *reversed(titles.LOWEST_RATINGS))  # Discord puts each new role below the last
_MOST_WINNERS = 10
_MEMBERS_AT_ONCE = 100


class Setting(NamedTuple):
    """A `Setting` says whether a server has roles switched on, and why the last sync failed, if it did."""

    enabled: bool = False
    problem: str | None = None


def setting(ctx: Context) -> Setting:
    query = "SELECT enabled, problem FROM role_server WHERE guild_id = ?"
    row = ctx.sql.execute(query, (ctx.asker.guild_id,)).fetchone()
    return Setting(*row) if row else Setting()


def switch(ctx: Context, enabled: bool, existing_role_ids: set[int]) -> None:
    """Switch the server's roles on or off. Forget those that someone has deleted, so that they are made again."""
    guild_id = ctx.asker.guild_id
    servers.ensure(ctx.sql, guild_id)
    ctx.sql.execute(
        """INSERT INTO role_server (guild_id, enabled) VALUES (?1, ?2)
           ON CONFLICT DO UPDATE SET enabled = ?2, synced_hour = NULL, problem = NULL""",
        (guild_id, enabled),
    )
    for name, role_id in role_ids(ctx, guild_id).items():
        if role_id not in existing_role_ids:
            forget_role(ctx, name)


def servers_due(ctx: Context) -> list[int]:
    """Return the servers whose roles may be out of step.

    Each is also due every hour: for the turn of the week, players who were hidden, and whatever Discord refused.
    """
    query = """SELECT guild_id FROM role_server
               WHERE (synced_hour IS NOT ? OR (problem IS NULL AND guild_id IN (SELECT guild_id FROM owed_role)))
               AND (enabled OR guild_id IN (SELECT guild_id FROM role))"""
    return [guild_id for (guild_id,) in ctx.sql.execute(query, (ctx.now // days.HOUR,))]


def mark_due(ctx: Context, player_id: int) -> None:
    """Mark each of a player's servers as needing its roles synced."""
    theirs = "SELECT guild_id FROM member WHERE player_id = ?"
    ctx.sql.execute(f"UPDATE role_server SET synced_hour = NULL WHERE guild_id IN ({theirs})", (player_id,))


def mark_synced(ctx: Context, synced: bool = True, problem: str | None = None) -> None:
    """Record that the server's roles were synced this hour, and any problem. `synced=False` makes it due again."""
    query = "UPDATE role_server SET synced_hour = ?, problem = ? WHERE guild_id = ?"
    ctx.sql.execute(query, (int(ctx.now // days.HOUR) if synced else None, problem, ctx.asker.guild_id))


def role_ids(ctx: Context, guild_id: int) -> dict[str, int]:
    """Return the Discord id of each role that the bot has made in a server, by its English name."""
    return dict(ctx.sql.execute("SELECT name, id FROM role WHERE guild_id = ?", (guild_id,)))


def record_role(ctx: Context, name: str, role_id: int) -> None:
    ctx.sql.execute("INSERT INTO role VALUES (?, ?, ?)", (ctx.asker.guild_id, name, role_id))


def forget_role(ctx: Context, name: str) -> None:
    ctx.sql.execute("DELETE FROM role WHERE guild_id = ? AND name = ?", (ctx.asker.guild_id, name))


def _winners(ctx: Context) -> list[int]:
    """Return the players who came first on the server's points leaderboard last week."""
    last_week = leaderboards.key_of(leaderboards.POINTS.name, "week", ctx.asker.guild_id, ctx.today - 7)
    return [place.player_id for place in standings.page(ctx.sql, last_week, 0, _MOST_WINNERS) if place.rank == 1]


def wanted(ctx: Context, player_id: int) -> set[str]:
    """Return the names of the roles that a player should hold in this server."""
    guild_id = ctx.asker.guild_id
    if not players.member(ctx.sql, player_id, guild_id) or players.is_hidden(ctx.sql, player_id, guild_id):
        return set()
    return _earned(ctx, player_id, _winners(ctx))


def out_of_step(ctx: Context, after: int, out_of_reach: frozenset[str]) -> tuple[dict[int, set[str]], int | None]:
    """Check a batch of the members whose ids follow `after`, for those who hold the wrong roles.

    Return the roles that each of those should hold, and the next batch's `after`, or None if this was the last. Roles
    named in `out_of_reach` are ignored.
    """
    guild_id = ctx.asker.guild_id
    query = """SELECT player_id, (SELECT json_group_array(name) FROM role_holder AS holder
                                  INDEXED BY role_holder_by_player
                                  WHERE (holder.player_id, holder.guild_id) = (member.player_id, member.guild_id)),
                      player_id IN (SELECT player_id FROM hidden WHERE guild_id = ?1)
               FROM member WHERE guild_id = ?1 AND player_id > ?2 ORDER BY player_id LIMIT ?3"""
    members = ctx.sql.execute(query, (guild_id, after, _MEMBERS_AT_ONCE)).fetchall()
    winners = _winners(ctx)
    changes = {}
    for player_id, held, hidden in members:
        due = set() if hidden else _earned(ctx, player_id, winners)
        wrong = due.symmetric_difference(json.loads(held))
        if wrong - out_of_reach:
            changes[player_id] = due
    next_after = members[-1][0] if len(members) == _MEMBERS_AT_ONCE else None
    return changes, next_after


def _earned(ctx: Context, player_id: int, winners: list[int]) -> set[str]:
    """Return the names of the roles that a player has earned: their title, and the winner's if they are one."""
    names = set()
    if title := titles.of(ctx, player_id):
        names.add(title)
    if player_id in winners:
        names.add(WINNER)
    return names


def record_holding(ctx: Context, player_id: int, names: set[str], unchanged: frozenset[str] = frozenset()) -> bool:
    """Record which roles a player holds, leaving alone the records of the roles named in `unchanged`.

    Return False, and record nothing, if the player has deleted their data.
    """
    guild_id = ctx.asker.guild_id
    if not ctx.sql.execute("SELECT 1 FROM player WHERE id = ?", (player_id,)).fetchone():
        return False
    for name in role_ids(ctx, guild_id).keys() - unchanged:
        add = "INSERT OR IGNORE INTO role_holder VALUES (?, ?, ?)"
        remove = "DELETE FROM role_holder WHERE (guild_id, name, player_id) = (?, ?, ?)"
        ctx.sql.execute(add if name in names else remove, (guild_id, name, player_id))
    return True


def record_given(ctx: Context, player_id: int, names: set[str], unchanged: frozenset[str]) -> None:
    """Record the roles just given to a player. If they have deleted their data meanwhile, note to take them back."""
    if not record_holding(ctx, player_id, names, unchanged):
        query = "INSERT OR IGNORE INTO owed_role SELECT guild_id, name, ? FROM role WHERE guild_id = ? AND name = ?"
        ctx.sql.executemany(query, [(player_id, ctx.asker.guild_id, name) for name in names])


def owing_roles(ctx: Context, out_of_reach: frozenset[str]) -> set[int]:
    """Return the players who have deleted their data, and still hold a role here that the bot can take back."""
    owed = ctx.sql.execute("SELECT player_id, name FROM owed_role WHERE guild_id = ?", (ctx.asker.guild_id,))
    return {player_id for player_id, name in owed if name not in out_of_reach}


def record_taken_back(ctx: Context, player_id: int, unchanged: frozenset[str]) -> None:
    """Record that the bot has taken back a player's roles, apart from those named in `unchanged`."""
    guild_id = ctx.asker.guild_id
    taken = [(guild_id, name, player_id) for name in role_ids(ctx, guild_id).keys() - unchanged]
    ctx.sql.executemany("DELETE FROM owed_role WHERE (guild_id, name, player_id) = (?, ?, ?)", taken)
    # A player who has begun again is now seen to hold nothing, so the next sync gives them what they have earned.
    record_holding(ctx, player_id, set(), unchanged)


def _owe_roles_back(ctx: Context) -> None:
    """Note that the asker's roles must be taken back, before their data is erased."""
    player_id = ctx.asker.player_id
    ctx.sql.execute("INSERT OR IGNORE INTO owed_role SELECT * FROM role_holder WHERE player_id = ?", (player_id,))
    mark_due(ctx, player_id)


PERSONAL_DATA = PersonalData(
    {
        "roles": "SELECT guild_id, name FROM role_holder WHERE player_id = ?",
        "roles_to_take_back": "SELECT guild_id, name FROM owed_role WHERE player_id = ?",
    },
    _owe_roles_back,
)
