"""These rules decide when a server's announcement is due, and what it says."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.features.daily import schedule, selection, streaks
from bot.features.daily import store as dailies
from bot.features.daily.recap import store
from bot.features.daily.recap.store import Announcement, Entry
from bot.game import days
from bot.game.engine.asker import Audience
from bot.game.engine.rulebook import Context
from bot.game.loop import spoilers
from bot.game.standings import leaderboards
from bot.store.standings import Key
from puzzles import notation
from puzzles.bank.kinds import Kind
from puzzles.refusal import Refusal
from puzzles.rules import Puzzle
from puzzles.teaching import explanation, milestones
from puzzles.teaching.explanation import Explanation
from puzzles.teaching.milestones import Milestone

_PODIUM_PLACES = 3


@dataclass(frozen=True)
class Recap:
    """A `Recap` holds what one day's announcement says in one server."""

    day: int
    tier: str
    kind: Kind
    finished: list[Entry]  # the results of yesterday's daily, best first
    still_playing: list[str]  # the names of those who are using yesterday's extra hour
    server_streak: int
    podium: list[tuple[str, int]]  # names and points, on a Monday
    explainable: bool  # yesterday had a daily


class DueAnnouncement(NamedTuple):
    """A `DueAnnouncement` says which day's announcement a server is owed, and where to post it."""

    day: int
    channel_id: int | None
    in_doubt: bool  # an earlier attempt today may have got through before a crash


class Explained(NamedTuple):
    """An `Explained` holds a past daily with its best solution, divided into stages."""

    day: int
    puzzle: Puzzle
    explanation: Explanation
    stages: list[Milestone]


def configure(ctx: Context, channel_id: int | None, hour: int | None, enabled: bool | None) -> None:
    """Change the server's daily announcement. A None leaves that setting alone, but a new channel also turns it on."""
    guild_id = ctx.asker.guild_id
    before = store.load(ctx.sql, guild_id)
    still_deleted = before.problem == store.DELETED and not channel_id
    if enabled and (still_deleted or not (channel_id or before.channel_id)):
        raise Refusal("Choose a channel for it too.")
    if enabled is None:
        enabled = bool(channel_id or before.enabled)
    store.create(ctx.sql, guild_id)
    update(
        ctx,
        channel_id=channel_id or before.channel_id,
        hour=before.hour if hour is None else hour,
        enabled=enabled,
        problem=store.DELETED if still_deleted else None,
        settled_day=0,
    )


def due(ctx: Context) -> list[int]:
    """Return the ids of the servers whose announcement is due now."""
    return store.due(ctx.sql, ctx.today, days.hour_of(ctx.now))


def begin(ctx: Context) -> DueAnnouncement | None:
    """Record an attempt to post the server's announcement, and return what to post. Return None if none is due."""
    guild_id = ctx.asker.guild_id
    before = store.load(ctx.sql, guild_id)
    if not before.is_on or before.settled_day == ctx.today or days.hour_of(ctx.now) < before.hour:
        return None
    if schedule.was_sent(ctx.sql, "guild_id", guild_id, ctx.today):
        update(ctx, settled_day=ctx.today)
        return None
    selection.todays(ctx)  # so that a day that was announced is in the archive, even if nobody plays
    update(ctx, attempted_day=ctx.today, problem=None, provisional_id=None)
    return DueAnnouncement(ctx.today, before.channel_id, in_doubt=before.attempted_day == ctx.today)


def record_sent(ctx: Context, day: int, provisional_id: int | None) -> None:
    """Record that a day's announcement was posted. `provisional_id` is its message, if that must be corrected later."""
    if announcement(ctx).channel_id:  # there is none if the bot has just been removed from the server
        schedule.record_sent(ctx.sql, "guild_id", ctx.asker.guild_id, day)
        update(ctx, settled_day=day, provisional_id=provisional_id)


def record_refusal(ctx: Context, problem: str) -> None:
    """Record why Discord refused the server's announcement, and try no more today."""
    update(ctx, settled_day=ctx.today, problem=problem)


def update(ctx: Context, /, **changes: object) -> None:
    store.update(ctx.sql, ctx.asker.guild_id, **changes)


def announcement(ctx: Context) -> Announcement:
    """Return the server's settings for the daily announcement."""
    return store.load(ctx.sql, ctx.asker.guild_id)


def due_for_correction(ctx: Context) -> list[int]:
    """Return the servers whose announcement listed players as still playing, once those players' time is up."""
    return store.provisional(ctx.sql, ctx.today) if ctx.now >= streaks.closes_at(ctx.today - 1) else []


def recap(ctx: Context, day: int) -> Recap:
    """Gather what the server's announcement says on this day: the kind of puzzle, and the results of the day before."""
    guild_id = ctx.asker.guild_id
    yesterday = day - 1
    time_is_up = ctx.now >= streaks.closes_at(yesterday)
    finished, still_playing = [], []
    for entry in store.entries(ctx.sql, guild_id, yesterday):
        if entry.outcome:
            finished.append(entry)
        elif time_is_up:
            finished.append(entry._replace(score=0))
        else:
            still_playing.append(entry.name)
    todays = dailies.on(ctx.sql, day)
    is_monday = days.period_starts(day)["week"] == day
    last_week = Key("week", day - 7, leaderboards.POINTS.name, guild_id)
    return Recap(
        day,
        selection.tier_on(day),
        Kind.of(todays.puzzle if todays else ""),
        finished,
        still_playing,
        server_streak=store.server_streak(ctx.sql, guild_id, yesterday),
        podium=store.leaders(ctx.sql, last_week, _PODIUM_PLACES) if is_monday else [],
        explainable=dailies.on(ctx.sql, yesterday) is not None,
    )


def explain(ctx: Context, day: int) -> Explained:
    """Return a past daily with its solution explained. Refuse if that would spoil a puzzle for the asker."""
    puzzle = notation.read(selection.past(ctx, day).puzzle)
    spoilers.check(ctx, puzzle, Audience.ASKER)
    table = ctx.tables.get(puzzle)
    best = explanation.explain(table)
    return Explained(day, puzzle, best, milestones.stages(table, best.line))
