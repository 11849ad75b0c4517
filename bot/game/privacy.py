"""A player's own data."""

import json

from bot.game.context import Context
from bot.game.documents import Document, document
from bot.store import dailies, games, personal, players, races
from bot.store.games import Game


def export(ctx: Context) -> Document:
    holdings = personal.holdings(ctx.sql, ctx.asker.player_id)
    return document("pourfect-data.json", json.dumps(holdings, ensure_ascii=False, indent=1))


def erase(ctx: Context) -> tuple[list[Game], list[int]]:
    """Returns the games that were open, whose boards are now dead, and the ids of the races that the player left."""
    player_id = ctx.asker.player_id
    if (daily := dailies.on(ctx.sql, ctx.today)) and dailies.attempt(ctx.sql, player_id, ctx.today):
        dailies.mark(ctx.sql, daily, player_id)
    were_open = games.open_of(ctx.sql, player_id)
    were_racing = races.joined_by(ctx.sql, player_id)
    personal.erase(ctx.sql, player_id)
    return [game for game in were_open if not games.by_id(ctx.sql, game.id)], [race.id for race in were_racing]


def set_listed(ctx: Context, listed: bool) -> None:
    if listed:
        players.remember(ctx.sql, ctx.asker.player_id, ctx.asker.global_name)
    players.set_listed(ctx.sql, ctx.asker.player_id, listed)
