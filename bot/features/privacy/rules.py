"""These rules export and erase what every feature stores about a player."""

import json
from collections.abc import Iterator
from contextlib import contextmanager

from bot.game.engine.rulebook import Context
from bot.game.values import Document, document
from bot.store import games, personal, players, servers, traces
from bot.store.games import Game


def export(ctx: Context) -> Document:
    """Return a JSON file of everything that is stored about the asker."""
    queries = {part: query for data in ctx.rulebook.personal_data for part, query in data.export.items()}
    holdings = personal.holdings(ctx.sql, ctx.asker.player_id, queries)
    return document("pourfect-data.json", json.dumps(holdings, ensure_ascii=False, indent=1))


@contextmanager
def _noting_traces(ctx: Context) -> Iterator[None]:
    """If the block changes any row, record that the database file must be rebuilt to remove what was deleted."""
    before = ctx.sql.total_changes
    yield
    if ctx.sql.total_changes > before:
        traces.note_erasure(ctx.sql)


def begin_erasure(ctx: Context) -> None:
    """Begin erasing the asker's data, and let each feature act while their rows are all still there.

    It is safe to call this twice.
    """
    with _noting_traces(ctx):
        personal.owe_erasure(ctx.sql, ctx.asker.player_id)
        for data in ctx.rulebook.personal_data:
            data.before_erasing(ctx)


def erase_some(ctx: Context) -> bool:
    """Erase one batch of the asker's history. Return False once little is left."""
    with _noting_traces(ctx):
        return personal.erase_some(ctx.sql, ctx.asker.player_id)


def erase(ctx: Context) -> list[Game]:
    """Erase all that is left of the asker. Return their open one-player games, whose boards must be retired."""
    begin_erasure(ctx)
    were_open = games.open_of_player(ctx.sql, ctx.asker.player_id)
    with _noting_traces(ctx):
        servers.hides_to_markers(ctx.sql, ctx.asker.player_id, ctx.rng)
        personal.erase(ctx.sql, ctx.asker.player_id)
    return [game for game in were_open if not game.shared]


def unfinished_erasures(ctx: Context) -> list[int]:
    """Return the players whose erasure has begun and not ended."""
    return personal.owed_erasure(ctx.sql)


def erase_if_unfinished(ctx: Context) -> list[Game]:
    """Finish erasing the asker, as `erase` does, but only if their erasure is still unfinished.

    If it has ended meanwhile, they may have begun to play again, and those games must stay.
    """
    return erase(ctx) if ctx.asker.player_id in unfinished_erasures(ctx) else []


def set_listed(ctx: Context, listed: bool) -> None:
    """Store whether the global leaderboards may show the asker's name to everyone."""
    if listed:
        players.remember(ctx.sql, ctx.asker.player_id, ctx.asker.global_name)
    players.set_listed(ctx.sql, ctx.asker.player_id, listed)
