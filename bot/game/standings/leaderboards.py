"""Keeping the leaderboards, for the present periods and the past ones.

Most values are made of *credits*, which a game gives once, when it ends. A streak also changes as time passes, so it is
*reckoned*: worked out whole, and again when that answer runs out.
"""

from collections.abc import Iterable
from itertools import product

from bot.game import days
from bot.game.engine.rulebook import Context, Leaderboard
from bot.store import history, players, standings
from bot.store.games import FinishedGame
from bot.store.standings import Key, Merge
from puzzles.refusal import translatable as _

GLOBAL = 0
_COUNTED_AT_ONCE = 30  # games, so that no move waits long behind a history
_RECKONED_AT_ONCE = 5  # players, for the same reason


POINTS = Leaderboard(
    "points",
    _("Points"),
    Merge.SUM,
    _("Solve a puzzle with `/play` to get here."),
    "week",
    ranks_by=_("Points earned, with more for harder puzzles"),
)


def _post(ctx: Context, player_id: int, finished: Iterable[FinishedGame], scope: int) -> None:
    """Add the credits of these games to a player's standings in one server, or globally."""
    for game in finished:
        own_periods = days.period_starts(ctx.mode_of(game).day_of(ctx, game))
        for leaderboard, value, periods, expires, only_in in ctx.mode_of(game).credits(ctx, game):
            if only_in is not None and scope not in (GLOBAL, only_in):
                continue
            for period, since in (periods or own_periods).items():
                key = Key(period, since, leaderboard.name, scope)
                until = expires if period == "all" else None
                standings.credit(ctx.sql, key, player_id, value, leaderboard.merge, until, ctx.today)


def record(ctx: Context, game: FinishedGame) -> None:
    """Put a finished game on the global leaderboards, and on those of each of its player's servers.

    In a server where the player has not been lately, it is counted only when they come back.
    """
    player_id = game.player_id
    if not player_id:
        return
    _post(ctx, player_id, [game], GLOBAL)
    for member in players.memberships(ctx.sql, player_id):
        if member.uncounted_from is not None:
            _count_some(ctx, player_id, member.guild_id)
        elif not member.is_recent(ctx.today):
            players.set_uncounted(ctx.sql, player_id, member.guild_id, game.finish_number)
        elif not players.is_hidden(ctx.sql, player_id, member.guild_id):
            _post(ctx, player_id, [game], member.guild_id)


def _count_some(ctx: Context, player_id: int, guild_id: int) -> None:
    """Put the next batch of a player's uncounted games on a server's leaderboards. `count_more` does the rest."""
    member = players.member(ctx.sql, player_id, guild_id)
    if not member or member.uncounted_from is None or not member.is_recent(ctx.today):
        return
    first = member.uncounted_from
    hidden = players.is_hidden(ctx.sql, player_id, guild_id)
    waiting = [] if hidden else history.played_from(ctx.sql, player_id, first, _COUNTED_AT_ONCE + 1)
    _post(ctx, player_id, waiting[:_COUNTED_AT_ONCE], guild_id)
    rest = waiting[_COUNTED_AT_ONCE:]
    if not rest:
        _reckon_again(ctx, player_id)
    players.set_uncounted(ctx.sql, player_id, guild_id, rest[0].finish_number if rest else None)


def reckon(ctx: Context, player_id: int) -> None:
    """Work out where a player stands on the leaderboards that are reckoned, globally and in each of their servers."""
    counted_in = {GLOBAL: True} | {
        member.guild_id: member.is_recent(ctx.today) and not players.is_hidden(ctx.sql, player_id, member.guild_id)
        for member in players.memberships(ctx.sql, player_id)
    }
    reckonings = {
        name: leaderboard.reckon(ctx, player_id)
        for name, leaderboard in ctx.rulebook.leaderboards.items()
        if leaderboard.reckon
    }
    for name, reckoning in reckonings.items():
        for ((period, since), value), scope in product(reckoning.values.items(), counted_in):
            key = Key(period, since, name, scope)
            if not value:
                standings.remove(ctx.sql, key, player_id)
            elif counted_in[scope]:
                standings.credit(ctx.sql, key, player_id, value, Merge.LATEST, None, ctx.today)
    ends = [reckoning.valid_until for reckoning in reckonings.values() if reckoning.valid_until is not None]
    standings.note_reckoning(ctx.sql, player_id, ctx.now, min(ends, default=None))


def _reckon_again(ctx: Context, player_id: int) -> None:
    """Repeat a player's reckoning, if they have one, since it left out any server that they were away from."""
    if standings.has_reckoning(ctx.sql, player_id):
        reckon(ctx, player_id)


def is_behind(ctx: Context) -> bool:
    """Return whether `count_more` has anything to do."""
    return bool(standings.due_for_reckoning(ctx.sql, ctx.now, 1) or players.with_uncounted(ctx.sql, ctx.today))


def count_more(ctx: Context) -> bool:
    """Do one batch of the reckoning or counting that is waiting. Return False if there was none."""
    due = standings.due_for_reckoning(ctx.sql, ctx.now, _RECKONED_AT_ONCE)
    for player_id in due:
        reckon(ctx, player_id)
    if due:
        return True
    member = players.with_uncounted(ctx.sql, ctx.today)
    if member:
        _count_some(ctx, member.player_id, member.guild_id)
    return member is not None


def refresh(ctx: Context, player_id: int, guild_id: int) -> None:
    """Work out afresh where a player stands in a server, as when they are hidden or shown again."""
    standings.withdraw(ctx.sql, player_id, guild_id)
    players.set_uncounted(ctx.sql, player_id, guild_id, 0)
    _count_some(ctx, player_id, guild_id)


def enrol(ctx: Context) -> None:
    """Record the asker as a player, and as a member of this server, under their present names."""
    asker = ctx.asker
    players.remember(ctx.sql, asker.player_id, asker.global_name)
    if asker.guild_id and players.join(ctx.sql, asker.player_id, asker.guild_id, asker.name, ctx.today):
        _count_some(ctx, asker.player_id, asker.guild_id)
        _reckon_again(ctx, asker.player_id)


def note_visit(ctx: Context) -> None:
    """Record that the asker has used the bot in this server today, whether or not they have played here."""
    asker = ctx.asker
    member = players.member(ctx.sql, asker.player_id, asker.guild_id)
    players.note_visit(ctx.sql, asker.player_id, asker.guild_id, ctx.today)
    if member and not member.is_recent(ctx.today):
        _reckon_again(ctx, asker.player_id)


def key_of(name: str, period: str, scope: int, day: int) -> Key:
    """Return the key of a leaderboard for the period that contains the day. `scope` is a server's id, or `GLOBAL`."""
    return Key(period, days.period_starts(day)[period], name, scope)


def name_of(ctx: Context, player_id: int) -> str | None:
    """Return the name to show the asker for a player, or None if that player stays anonymous here."""
    asker = ctx.asker
    return asker.name if player_id == asker.player_id else players.public_name(ctx.sql, player_id, asker.guild_id)
