"""What finished games put on the leaderboards, and reading them back."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from bot.game import days
from bot.game.context import Context
from bot.game.modes import DAILY, RUSH
from bot.store import history, players, standings
from bot.store.games import Game
from bot.store.standings import Ladder, Place
from puzzles.refusal import translatable as _

BOARDS = {"points": _("Points"), "rating": _("Rating"), "daily": _("Daily"), "streak": _("Streak"), "rush": _("Rush")}
GLOBAL = 0
PAGE_SIZE = 10
RATED_GAMES_TO_LIST, RATING_LASTS_DAYS = 10, 30


class Credit(NamedTuple):
    board: str
    value: int
    merge: str
    expires: int | None = None


def _credits(game: Game, day: int, scope: int) -> Iterator[Credit]:
    if game.points and (game.mode == DAILY.name or scope in (GLOBAL, game.guild_id)):
        yield Credit("points", game.points, "sum")
    if game.mu is not None and (game.tally or 0) >= RATED_GAMES_TO_LIST:
        yield Credit("rating", round(game.mu), "latest", day + RATING_LASTS_DAYS + 1)
    if game.mode == DAILY.name and game.tally:
        yield Credit("daily", game.score or 0, "sum")
        yield Credit("streak", game.tally, "best")
    if game.mode == RUSH.name and game.tally:
        yield Credit("rush", game.tally, "best")


def _post(ctx: Context, player_id: int, finished: Iterable[Game], scope: int) -> None:
    oldest = oldest_kept(ctx.today)
    for game in finished:
        day = (game.series or 0) if game.mode == DAILY.name else days.day_of(game.finished_at or 0)
        for board, value, merge, expires in _credits(game, day, scope):
            periods = list(days.period_starts(day).items())
            if board == "streak":
                periods.append(("today", day + 1))  # a streak is still alive on the day after its last solve
            for period, since in periods:
                if since >= oldest[period] and (expires is None or expires > ctx.today):
                    standings.credit(ctx.sql, Ladder(period, since, board, scope), player_id, value, merge, expires)


def oldest_kept(today: int) -> dict[str, int]:
    """Yesterday's periods stay, for the announcement and for dailies finished in their extra hour."""
    return days.period_starts(today - 1)


def record(ctx: Context, game: Game) -> None:
    if game.player_id:
        for scope in (GLOBAL, *players.servers_showing(ctx.sql, game.player_id)):
            _post(ctx, game.player_id, [game], scope)


def refresh(ctx: Context, player_id: int, guild_id: int) -> None:
    """Work out afresh where a player stands in a server, as when they first play there or are hidden."""
    standings.withdraw(ctx.sql, player_id, guild_id)
    if guild_id in players.servers_showing(ctx.sql, player_id):
        _post(ctx, player_id, history.earning_in(ctx.sql, player_id, guild_id), guild_id)
        _post(ctx, player_id, [game._replace(points=0) for game in history.rated(ctx.sql, player_id, 1)], guild_id)


def enrol(ctx: Context) -> None:
    """Note that the asker plays here, under their present name."""
    asker = ctx.asker
    players.remember(ctx.sql, asker.player_id, asker.global_name)
    if asker.guild_id and players.join(ctx.sql, asker.player_id, asker.guild_id, asker.name):
        refresh(ctx, asker.player_id, asker.guild_id)


class Choice(NamedTuple):
    board: str
    period: str
    worldwide: bool
    page: int = 0


@dataclass(frozen=True)
class Page:
    choice: Choice
    rows: list[tuple[Place, str | None]]  # with the name, unless anonymous
    more: bool
    own: Place | None


def default_period(board: str) -> str:
    return "today" if board in ("daily", "streak") else "all"


def _ladder(choice: Choice, guild_id: int, day: int) -> Ladder:
    return Ladder(
        choice.period, days.period_starts(day)[choice.period], choice.board, GLOBAL if choice.worldwide else guild_id
    )


def own_place(ctx: Context, choice: Choice, day: int) -> Place | None:
    return standings.place_of(ctx.sql, _ladder(choice, ctx.asker.guild_id, day), ctx.asker.player_id)


def page(ctx: Context, choice: Choice, days_ago: int = 0) -> Page:
    asker, day = ctx.asker, ctx.today - days_ago
    choice = choice._replace(worldwide=choice.worldwide or not asker.guild_id)
    places = standings.page(ctx.sql, _ladder(choice, asker.guild_id, day), choice.page * PAGE_SIZE, PAGE_SIZE + 1)
    if choice.page and not places:
        return page(ctx, choice._replace(page=0), days_ago)
    rows = [
        (
            place,
            asker.name
            if place.player_id == asker.player_id
            else players.public_name(ctx.sql, place.player_id, asker.guild_id),
        )
        for place in places[:PAGE_SIZE]
    ]
    own = next((place for place in places if place.player_id == asker.player_id), None)
    return Page(choice, rows, len(places) > PAGE_SIZE, own or own_place(ctx, choice, day))
