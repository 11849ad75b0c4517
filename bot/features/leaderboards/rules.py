"""What one page of a leaderboard holds."""

from typing import NamedTuple

from bot.game.engine.rulebook import Context
from bot.game.standings import leaderboards, titles
from bot.game.standings.leaderboards import GLOBAL
from bot.store import players, standings
from bot.store.standings import Place

_PAGE_SIZE = 10


class Choice(NamedTuple):
    name: str
    period: str
    worldwide: bool
    page: int = 0


class Row(NamedTuple):
    place: Place
    name: str | None  # None keeps the player anonymous
    title: str | None
    seconds: int | None  # where time breaks ties


class Page(NamedTuple):
    choice: Choice
    rows: list[Row]
    more: bool
    own: Place | None
    nearby: list[Row]  # the asker between their neighbours, unless the page shows all three
    hidden: bool  # the asker, from this server's leaderboards


def page(ctx: Context, choice: Choice) -> Page:
    leaderboard = ctx.rulebook.leaderboards[choice.name]

    def shown(place: Place) -> Place:
        return place._replace(value=leaderboard.shown(place.value, choice.period))

    def row(place: Place) -> Row:
        name = leaderboards.name_of(ctx, place.player_id)
        title = name and titles.of(ctx, place.player_id)
        return Row(shown(place), name, title, leaderboard.seconds(place.value, choice.period))

    player_id, scope = ctx.asker.player_id, GLOBAL if choice.worldwide else ctx.asker.guild_id
    key = leaderboards.key_of(choice.name, choice.period, scope, ctx.today)
    found = standings.page(ctx.sql, key, choice.page * _PAGE_SIZE, _PAGE_SIZE + 1)
    if choice.page and not found:
        return page(ctx, choice._replace(page=0))
    places, own = found[:_PAGE_SIZE], standings.place_of(ctx.sql, key, player_id)
    nearby = standings.around(ctx.sql, key, own) if own else []
    return Page(
        choice._replace(worldwide=scope == GLOBAL),
        [row(place) for place in places],
        len(found) > _PAGE_SIZE,
        own and shown(own),
        [] if set(nearby) <= set(places) else [row(place) for place in nearby],
        players.is_hidden(ctx.sql, player_id, scope),
    )
