"""These routes and buttons lead to the daily, its archive, its announcement and its reminder."""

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
    """Return the button that opens today's daily.

    `announced_on` only marks the button's id, so that the bot can recognise that day's announcement or reminder.
    """
    return button(_("Play the daily"), TODAYS, announced_on, style=PRIMARY)


def announce(_: Language) -> Control:
    """Return the button with which a manager has the daily announced in this channel."""
    return button(_("Post the daily here"), ANNOUNCE)
