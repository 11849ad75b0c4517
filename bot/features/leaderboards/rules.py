"""These rules decide what one page of a leaderboard holds."""

from typing import NamedTuple

from bot.game.engine.rulebook import Context
from bot.game.standings import leaderboards, titles
from bot.game.standings.leaderboards import GLOBAL
from bot.store import players, standings
from bot.store.standings import Place

_PAGE_SIZE = 10


class Choice(NamedTuple):
    """A `Choice` says which page of which leaderboard is wanted."""

    name: str
    period: str
    worldwide: bool
    page: int = 0


class Row(NamedTuple):
    place: Place
    name: str | None  # None keeps the player anonymous
    title: str | None
    seconds: int | None  # the time taken, on a leaderboard where it breaks ties


class Page(NamedTuple):
    choice: Choice
    rows: list[Row]
    more: bool  # there is a next page
    own: Place | None  # the asker's place, if they have one
    nearby: list[Row]  # the asker between their neighbours, unless the page shows all three
    hidden: bool  # the asker is hidden from this server's leaderboards


def page(ctx: Context, choice: Choice) -> Page:
    """Return the chosen page of a leaderboard, with the asker's own place. A page past the end gives the first."""
    leaderboard = ctx.rulebook.leaderboards[choice.name]

    def as_shown(place: Place) -> Place:
        """Return the place with the value that players see, without the digits that break ties."""
        return place._replace(value=leaderboard.shown(place.value, choice.period))

    def row(place: Place) -> Row:
        name = leaderboards.name_of(ctx, place.player_id)
        title = name and titles.of(ctx, place.player_id)
        return Row(as_shown(place), name, title, leaderboard.seconds(place.value, choice.period))

    player_id = ctx.asker.player_id
    scope = GLOBAL if choice.worldwide else ctx.asker.guild_id
    key = leaderboards.key_of(choice.name, choice.period, scope, ctx.today)
    fetched = standings.page(ctx.sql, key, choice.page * _PAGE_SIZE, _PAGE_SIZE + 1)  # one extra shows if more follow
    if choice.page and not fetched:
        return page(ctx, choice._replace(page=0))
    places = fetched[:_PAGE_SIZE]
    own = standings.place_of(ctx.sql, key, player_id)
    nearby = standings.around(ctx.sql, key, own) if own else []
    if set(nearby) <= set(places):
        nearby = []
    return Page(
        choice._replace(worldwide=scope == GLOBAL),
        [row(place) for place in places],
        more=len(fetched) > _PAGE_SIZE,
        own=as_shown(own) if own else None,
        nearby=[row(place) for place in nearby],
        hidden=players.is_hidden(ctx.sql, player_id, scope),
    )
