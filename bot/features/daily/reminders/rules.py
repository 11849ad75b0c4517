"""These rules set a player's reminder, and decide when it is due."""

from datetime import time
from typing import NamedTuple

from bot.features.daily import rules as daily
from bot.features.daily import schedule
from bot.features.daily import store as dailies
from bot.features.daily.reminders import store
from bot.features.daily.reminders.store import Reminder
from bot.features.daily.streaks import History
from bot.game import days
from bot.game.engine.rulebook import Context, PersonalData
from bot.store import markers, players

MOST_UNANSWERED = 14
_PLAYERS_AT_ONCE = 200

PERSONAL_DATA = PersonalData(
    {
        "reminder": "SELECT * FROM reminder WHERE player_id = ?",
        "reminded_on": "SELECT day FROM day_sent WHERE player_id = ?",
    }
)


class DueReminder(NamedTuple):
    """A `DueReminder` holds all that is needed to send one player today's reminder."""

    day: int
    language: str
    history: History
    in_doubt: bool  # an earlier attempt today may have got through before a crash
    channel_id: int | None  # of the direct messages, once opened
    is_last: bool  # reminders stop after this one, unless the player opens a daily


def current(ctx: Context, application_id: int) -> Reminder:
    """Return the asker's reminder. One that they set with another Discord application counts as off."""
    stored = store.load(ctx.sql, ctx.asker.player_id)
    return stored if stored.application_id == application_id else Reminder()


def switch_on(ctx: Context, application_id: int, language: str, at: time | None = None) -> None:
    """Set the asker's reminder for a time of day, by default the present time.

    The first is sent today only if a time is given, and is in this hour or later. Otherwise it is sent tomorrow.
    """
    player_id = ctx.asker.player_id
    players.remember(ctx.sql, player_id, ctx.asker.global_name)
    this_hour = ctx.now - ctx.now % days.HOUR
    from_today = at is not None and days.moment_of(at, ctx.today) >= this_hour
    settled_day = 0 if from_today else ctx.today
    store.switch_on(ctx.sql, player_id, application_id, language, at or days.time_of(ctx.now), settled_day)


def switch_off(ctx: Context, undeliverable: bool = False) -> None:
    store.update(ctx.sql, ctx.asker.player_id, hour=None, undeliverable=undeliverable)


def _has_played(ctx: Context, player_id: int) -> bool:
    """Return whether a player has started today's daily, even if they have since deleted their data."""
    marked = markers.of_player(ctx.sql, player_id, daily.DAILY.name, ctx.today)
    return bool(marked or dailies.attempt(ctx.sql, player_id, ctx.today))


def due(ctx: Context, application_id: int) -> list[int]:
    """Return a batch of the players whose reminder is due now."""
    return store.due(ctx.sql, application_id, ctx.now, _PLAYERS_AT_ONCE)


def begin(ctx: Context, application_id: int) -> DueReminder | None:
    """Record an attempt to send the asker today's reminder, and return what to send. Return None if none is needed."""
    player_id = ctx.asker.player_id
    before = current(ctx, application_id)
    if not before.at or not store.has_come(before.at, ctx.now) or before.settled_day == ctx.today:
        return None
    if schedule.was_sent(ctx.sql, "player_id", player_id, ctx.today) or _has_played(ctx, player_id):
        store.record_sent(ctx.sql, player_id, ctx.today)
        return None
    store.update(ctx.sql, player_id, attempted_day=ctx.today)
    return DueReminder(
        ctx.today,
        before.language,
        daily.streak_now(ctx, player_id),
        in_doubt=before.attempted_day == ctx.today,
        channel_id=before.channel_id,
        is_last=before.unanswered + 1 >= MOST_UNANSWERED,
    )


def set_channel(ctx: Context, channel_id: int | None) -> None:
    store.update(ctx.sql, ctx.asker.player_id, channel_id=channel_id)


def record_sent(ctx: Context, day: int) -> None:
    """Record that the asker's reminder for a day is dealt with, and stop reminders once too many go unanswered."""
    player_id = ctx.asker.player_id
    store.record_sent(ctx.sql, player_id, day)
    unanswered = store.load(ctx.sql, player_id).unanswered + 1
    store.update(ctx.sql, player_id, unanswered=unanswered)
    if unanswered >= MOST_UNANSWERED:
        switch_off(ctx)
