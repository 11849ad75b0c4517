"""Where a finished game has left its player."""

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
    """Those whom a game's points overtook on its server's leaderboard."""

    names: list[str | None]
    others: int


class Rank(NamedTuple):
    leaderboard: Leaderboard
    worldwide: bool
    number: int
    passed: Passed | None


def after(ctx: Context, game: FinishedGame) -> Rank | None:
    mode = ctx.mode_of(game)
    if not (leaderboard := mode.leaderboard):
        return None
    period, guild_id = leaderboard.default_period, ctx.asker.guild_id
    key = leaderboards.key_of(leaderboard.name, period, guild_id, mode.day_of(ctx, game))
    if key.since != days.period_starts(ctx.today)[period]:
        return None  # the result would speak of "today" or "this week"
    if not (own := standings.place_of(ctx.sql, key, ctx.asker.player_id)):
        return None
    passed = _passed_by(ctx, game, key, own) if guild_id and leaderboard is POINTS else None
    return Rank(leaderboard, not guild_id, own.rank, passed)


def _passed_by(ctx: Context, game: FinishedGame, key: Key, own: Place) -> Passed | None:
    """Only as the game ends: later, others' points have changed too."""
    if not (game.points and game.finished_at == ctx.now):
        return None
    nearest, count = standings.between(ctx.sql, key, own.value - game.points, own.value, _NAMES_GIVEN)
    names = [players.public_name(ctx.sql, player_id, key.scope) for player_id in nearest]
    return Passed(names, count - len(names)) if names else None
