"""This module words the reminder, and the menu that sets it."""

from datetime import UTC, datetime, time

from bot import times
from bot.chat.text import wording
from bot.chat.text.language import Language
from bot.chat.text.reply import Control, Reply, button, dotted, lines, menu, small
from bot.features.daily import buttons, messages, selection
from bot.features.daily.buttons import REMIND, SET_REMINDER
from bot.features.daily.reminders.rules import DueReminder
from bot.features.daily.reminders.store import Reminder
from bot.game import days
from bot.game.values import Moment


def reminder(due: DueReminder, _: Language) -> Reply:
    day = due.day
    streak = due.history.streak
    ends_at = due.history.ends_at
    midnight = (day + 1) * days.DAY
    if ends_at is not None and ends_at < midnight:
        deadline = _("Deadline for your streak: {when}", when=Moment(ends_at))
    else:
        deadline = wording.deadline(midnight, _)
    text = lines(
        _("Today's puzzle is {tier}.", tier=_(selection.tier_on(day))),
        deadline,
        streak.length and dotted(messages.streak(streak.length, _), messages.freezes(streak.freezes, _)),
        due.is_last
        and _("This is the last reminder, as you have not played for a while. `/remind` starts them again."),
    )
    stop = button(_("Stop reminders"), REMIND, None, True)
    return Reply(text, _("⏰ Your daily is waiting"), rows=[[buttons.play(_, day), stop]])


def setting(stored: Reminder, was_undeliverable: bool, owner: int, now: float, _: Language) -> Reply:
    """Return the reply that says when a player is reminded, with the controls that change or stop the reminder."""
    at = stored.at
    if at:
        when = messages.time_of_day(at, days.day_of(now), _)
        state = _("I will send you a direct message at {time}, on days when you have not yet played.", time=when)
    else:
        state = _("Reminders are off. Choose an hour to get one direct message on days when you have not yet played.")
    text = lines(
        state,
        small(at and "/" in stored.zone and _("It stays at {time} when the clocks change.", time=_written(at))),
        was_undeliverable and _("⚠️ The last one could not reach you. Allow direct messages from me first."),
    )
    stop = [button(_("Stop reminders"), SET_REMINDER, owner, None)] if at else []
    return Reply(text, _("⏰ Daily reminder"), rows=[[_hours_menu(stored, owner, now, _)], stop])


def _hours_menu(stored: Reminder, owner: int, now: float, _: Language) -> Control:
    """Return a menu of the 24 hours in the reminder's zone, plus the time that is set if it is not on the hour."""
    zone = times.zone_named(stored.zone)
    at = stored.at
    offered = {time(hour, tzinfo=zone) for hour in range(24)}
    if at:
        offered.add(at)
    labels = {_value(option): dotted(_written(option), _how_soon(option, now, _)) for option in sorted(offered)}
    return menu(_("Choose an hour…"), labels, SET_REMINDER, owner, chosen=_value(at) if at else None)


def _written(at: time) -> str:
    """Write a time with its zone's city, as in `18:30 New York`."""
    city = str(at.tzinfo).rpartition("/")[2].replace("_", " ")
    return f"{at:%H:%M} {city}"


def _value(at: time) -> str:
    """Spell a time as it could be typed: `9` for a whole hour in UTC, and otherwise in full."""
    return str(at.hour) if at.tzinfo == UTC and not at.minute else f"{at:%H:%M} {at.tzinfo}"


def _how_soon(at: time, now: float, _: Language) -> str:
    """Write how many hours away a time of day is, since a menu cannot show the reader's own time."""
    ahead = (at.hour - datetime.fromtimestamp(now, at.tzinfo).hour) % 24
    return _.ngettext("in about {count} hour", "in about {count} hours", ahead) if ahead else _("this hour")
