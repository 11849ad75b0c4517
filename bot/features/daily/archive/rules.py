"""These rules decide which past daily is meant, and start it as practice."""

from datetime import date
from typing import NamedTuple

from bot.features.daily import selection, store
from bot.game import days
from bot.game.engine.rulebook import Context, Mode
from bot.game.loop import practice
from bot.game.loop.boards import Board
from bot.store.games import Game
from puzzles import likeness, notation
from puzzles.refusal import Refusal


class Archive(Mode[int | None]):
    name = "past daily"
    casual = True

    def detail(self, ctx: Context, game: Game) -> int | None:
        """Return the latest past day on which this game's puzzle was the daily."""
        return store.last_with(ctx.sql, game.puzzle, ctx.today)

    def offers(self, ctx: Context, shape: str) -> bool:
        past = store.between(ctx.sql, last=ctx.today - 1)
        return any(likeness.shape(notation.read(daily.puzzle)) == shape for daily in past)


ARCHIVE = Archive()


class PastDaily(NamedTuple):
    """A `PastDaily` is one past daily, as the suggestions for `/daily day:` show it."""

    date: date
    tier: str
    score: int | None  # the asker's, if they played it on its day


def _is_playable(ctx: Context, day: int) -> bool:
    """Return whether the day is today, or a past day that had a daily."""
    return day == ctx.today or (day < ctx.today and store.on(ctx.sql, day) is not None)


def choose(ctx: Context, readings: list[date]) -> int:
    """Return the one day among these dates that is today or had a daily. Refuse if there is none, or more than one."""
    if not readings:
        raise Refusal(
            "I cannot read that as a day. Try `yesterday`, `Monday` or `{date}`.", date=days.date_of(ctx.today - 1)
        )
    possible = [day for day in map(days.day_on, readings) if _is_playable(ctx, day)]
    if len(possible) > 1:
        one, other = map(days.date_of, possible)
        raise Refusal("That could be `{one}` or `{other}`. Type the one that you mean.", one=one, other=other)
    if possible:
        return possible[0]
    nearest = min(readings, key=lambda reading: abs(days.day_on(reading) - ctx.today))
    if days.day_on(nearest) > ctx.today:
        raise Refusal("{date} is still to come. Days begin at 00:00 UTC.", date=nearest)
    first = min((days.date_of(daily.day) for daily in store.between(ctx.sql, last=ctx.today)), default=nearest)
    if nearest < first:
        raise Refusal("There was no daily on {date}. The first was on {first}.", date=nearest, first=first)
    raise Refusal("There was no daily on {date}.", date=nearest)


def start(ctx: Context, day: int) -> Board[int | None]:
    return practice.start_as(ctx, ARCHIVE, selection.past(ctx, day).puzzle)


def listing(ctx: Context) -> list[PastDaily]:
    """Return every past daily with the asker's score on it, latest first."""
    scores = store.scores(ctx.sql, ctx.asker.player_id)
    past = store.between(ctx.sql, last=ctx.today - 1)
    return [PastDaily(days.date_of(daily.day), daily.tier, scores.get(daily.day)) for daily in reversed(past)]
