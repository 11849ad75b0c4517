"""Reading out and erasing what every feature stores about a player."""

import json
from collections.abc import Iterator
from contextlib import contextmanager

from bot.game.engine.rulebook import Context
from bot.game.values import Document, document
from bot.store import games, personal, players, servers, traces
from bot.store.games import Game


def export(ctx: Context) -> Document:
    queries = {part: query for data in ctx.rulebook.personal_data for part, query in data.export.items()}
    holdings = personal.holdings(ctx.sql, ctx.asker.player_id, queries)
    return document("pourfect-data.json", json.dumps(holdings, ensure_ascii=False, indent=1))


@contextmanager
def _noting_traces(ctx: Context) -> Iterator[None]:
    before = ctx.sql.total_changes
    yield
    if ctx.sql.total_changes > before:
        traces.note(ctx.sql)


def take_leave(ctx: Context) -> None:
    """Begin an erasure, and let each feature act while the player's rows are all there. Twice does no harm."""
    with _noting_traces(ctx):
        personal.owe_erasure(ctx.sql, ctx.asker.player_id)
        for data in ctx.rulebook.personal_data:
            data.before_erasing(ctx)


def erase_some(ctx: Context) -> bool:
    with _noting_traces(ctx):
        return personal.erase_some(ctx.sql, ctx.asker.player_id)


def erase(ctx: Context) -> list[Game]:
    """Erase all that is left of the player. Return the games that were open, whose boards are now dead."""
    take_leave(ctx)
    were_open = games.open_of(ctx.sql, ctx.asker.player_id)
    with _noting_traces(ctx):
        servers.hides_to_markers(ctx.sql, ctx.asker.player_id, ctx.rng)
        personal.erase(ctx.sql, ctx.asker.player_id)
    return [game for game in were_open if not game.shared]


def unfinished(ctx: Context) -> list[int]:
    """Return the players whose erasure has begun and not ended."""
    return personal.owed_erasure(ctx.sql)


def erase_if_unfinished(ctx: Context) -> list[Game]:
    """End an erasure, unless it has ended meanwhile and the player may have begun anew."""
    return erase(ctx) if ctx.asker.player_id in unfinished(ctx) else []


def set_listed(ctx: Context, listed: bool) -> None:
    if listed:
        players.remember(ctx.sql, ctx.asker.player_id, ctx.asker.global_name)
    players.set_listed(ctx.sql, ctx.asker.player_id, listed)
