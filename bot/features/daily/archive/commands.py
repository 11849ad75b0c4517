"""This module declares the `day` option of `/daily`, and the button that opens a past daily."""

from collections.abc import Mapping
from datetime import date

from babel.dates import format_date

from bot import times
from bot.chat.board.mode_view import ModeView
from bot.chat.declaring import options
from bot.chat.declaring.feature import Feature
from bot.chat.handling import channels, venue
from bot.chat.handling.request import Request
from bot.chat.text.language import Language
from bot.chat.text.reply import Control, dotted
from bot.features.daily.archive import rules
from bot.features.daily.buttons import PAST
from bot.features.ranked.buttons import next_puzzle
from bot.game import days
from bot.game.loop.boards import Board
from puzzles.refusal import translatable as _

_MOST_SUGGESTIONS = 25


class ArchiveView(ModeView[int | None]):
    mode = rules.ARCHIVE
    title = _("Practice")

    def caption(self, board: Board[int | None], _: Language) -> str:
        return dotted(_(self.title), board.detail and _("the daily of {date}", date=days.date_of(board.detail)))

    def next_buttons(self, board: Board[int | None], _: Language) -> list[Control]:
        return [next_puzzle(board.game, _)]


feature = Feature(views=[ArchiveView()])


async def _readings(request: Request, text: str) -> list[date]:
    """Return the dates that a typed day could mean. `3/4` has two."""
    if " · " in text.strip():  # a client may send a suggestion's whole label in place of its value
        text = text.split()[0]
    return await times.past_days(text, days.date_of(days.day_of(request.engine.clock())))


async def _suggest(request: Request, typed: str) -> Mapping[str, str]:
    """Return the past dailies that fit what has been typed so far, as a label for each date."""
    _ = request.language(private=True)
    labels = {
        daily.date: dotted(
            f"{daily.date} {format_date(daily.date, 'EEE', _.locale)}",
            _(daily.tier),
            _("not played") if daily.score is None else _("Score {score}", score=daily.score),
        )
        for daily in await request.engine.look(request.asker, rules.listing)
    }
    matching = [day for day, label in labels.items() if typed.strip().lower() in label.lower()]
    if not matching:
        matching = [day for day in await _readings(request, typed) if day in labels]
    return {str(day): labels[day] for day in matching[:_MOST_SUGGESTIONS]}


DAY = options.Text("day", _("A past day, to play as practice"), times.resembles_past_day, _suggest)


async def which_day(request: Request, text: str) -> int:
    """Return the day that the text names. Refuse unless it is today or a past day that had a daily."""
    return await request.engine.look(request.asker, rules.choose, await _readings(request, text))


@feature.button(PAST)
async def practise(request: Request, day: int) -> None:
    """Open a past day's daily as a practice game."""
    channels.check(request)  # `/daily` itself works in any channel, being private
    await venue.open_game(request, await request.engine.change(request.asker, rules.start, day))
