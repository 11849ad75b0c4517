"""The rank at which a finished game has left its player."""

from typing import NamedTuple

from bot.game import days
from bot.game.engine.rulebook import Context, Leaderboard
from bot.game.standings import leaderboards
from bot.game.standings.leaderboards import POINTS
from bot.store import players, standings
from bot.store.games import FinishedGame
from bot.store.standings import Key, Place

_NAMES_GIVEN = 2


class Passed(NamedTuple):
    """The players whom a game's points overtook in its server: the nearest by name, and a count of the others."""

    names: list[str | None]
    others: int


class Rank(NamedTuple):
    leaderboard: Leaderboard
    worldwide: bool
    number: int
    passed: Passed | None


def after(ctx: Context, game: FinishedGame) -> Rank | None:
    """Return the asker's rank on the leaderboard of this game's mode, if the game's period is still running."""
    mode = ctx.mode_of(game)
    leaderboard = mode.leaderboard
    if not leaderboard:
        return None
    period, guild_id = leaderboard.default_period, ctx.asker.guild_id
    key = leaderboards.key_of(leaderboard.name, period, guild_id, mode.day_of(ctx, game))
    if key.since != days.period_starts(ctx.today)[period]:
        return None  # the result would speak of "today" or "this week"
    own = standings.place_of(ctx.sql, key, ctx.asker.player_id)
    if not own:
        return None
    passed = _passed_by(ctx, game, key, own) if guild_id and leaderboard is POINTS else None
    return Rank(leaderboard, not guild_id, own.rank, passed)


def _passed_by(ctx: Context, game: FinishedGame, key: Key, own: Place) -> Passed | None:
    """Return whom the game's points overtook. That is known only as it ends, since others' points change later."""
    if not (game.points and game.finished_at == ctx.now):
        return None
    nearest, count = standings.players_between(ctx.sql, key, own.value - game.points, own.value, _NAMES_GIVEN)
    names = [players.public_name(ctx.sql, player_id, key.scope) for player_id in nearest]
    return Passed(names, count - len(names)) if names else None
