"""The buttons that lead here."""

from bot.chat.text.language import Language
from bot.chat.text.reply import PRIMARY, Control, Route, button

TODAYS = Route[int | None]("daily")
PAST = Route[int]("archive")
SHARE = Route[int]("share")
EXPLAIN = Route[int]("explain")
ANNOUNCE = Route("announce")
REMIND = Route[int | None, bool]("remind")
SET_REMINDER = Route[int, str | None]("reminder")


def play(_: Language, announced_on: int | None = None) -> Control:
    return button(_("Play the daily"), TODAYS, announced_on, style=PRIMARY)


def announce(_: Language) -> Control:
    return button(_("Post the daily here"), ANNOUNCE)
