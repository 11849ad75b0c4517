"""These rules add up a player's games, and decide who may see the result."""

from dataclasses import dataclass

from bot.game.engine.asker import Audience
from bot.game.engine.rulebook import Context
from bot.game.loop import spoilers
from bot.game.standings import leaderboards, titles
from bot.store import history, players, ratings
from bot.store.history import Totals
from puzzles.refusal import Refusal

RECENT_GAMES = 200  # how many the chart and the scores by theme cover


@dataclass(frozen=True)
class Stats:
    name: str
    title: str | None
    totals: Totals
    ratings: list[float]  # oldest first
    scores_by_tier: dict[str, float]
    recent: list[tuple[str, int]]  # the shape and score of the last issued games


def _may_be_shown(ctx: Context, player_id: int) -> bool:
    """Return whether a player's stats may be shown here.

    Someone who may have left a server is not shown there, unless they chose to be shown everywhere.
    """
    member = players.member(ctx.sql, player_id, ctx.asker.guild_id)
    recent = member and member.is_recent(ctx.today)
    return recent or player_id == ctx.asker.player_id or players.is_listed(ctx.sql, player_id)


def stats(ctx: Context, player_id: int) -> Stats:
    """Return the figures for a player's `/stats`. Refuse if the player may not be shown here."""
    name = leaderboards.name_of(ctx, player_id)
    if name is None or not _may_be_shown(ctx, player_id):
        raise Refusal("That player has no stats to show here.")
    rated = [record.rating.mu for record in reversed(ratings.latest(ctx.sql, player_id, RECENT_GAMES))]
    # A puzzle's theme is a hint, and stats are public, so games of guarded puzzles are left out of the scores by theme.
    guarded = {guard.shape for guard in spoilers.guards(ctx, Audience.CHANNEL)}
    recent = history.issued_scores(ctx.sql, player_id, RECENT_GAMES)
    hidden_modes = [mode.name for mode in ctx.rulebook.modes.values() if not mode.in_stats]
    return Stats(
        name,
        titles.of(ctx, player_id),
        history.totals(ctx.sql, player_id, hidden_modes),
        rated,
        history.scores_by_tier(ctx.sql, player_id),
        [(shape, score) for shape, score in recent if shape not in guarded],
    )
