"""Bookkeeping that no player asks for."""

from bot.game import days
from bot.game.engine.rulebook import Context
from bot.game.loop import lifecycle
from bot.store import calendar, events, markers, standings

_ROWS = 200  # per transaction, so that moves never wait long behind it


def tidy(ctx: Context) -> bool:
    """Expire games and drop what is no longer needed. True if there is more to do."""
    more_games = lifecycle.set_by_clock(ctx)
    markers.forget_old(ctx.sql, calendar.days_seen(ctx.sql, ctx.today))
    rows = [events.forget_old(ctx.sql, ctx.now, days.DAY, _ROWS), standings.update_listing(ctx.sql, ctx.today, _ROWS)]
    return more_games or _ROWS in rows
