"""When a server's announcement is due, and what it says."""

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

_PODIUM = 3


@dataclass(frozen=True)
class Recap:
    day: int
    tier: str
    kind: Kind
    finished: list[Entry]  # yesterday's daily, best first
    still_playing: list[str]  # in its extra hour
    server_streak: int
    podium: list[tuple[str, int]]  # names and points, on a Monday
    explainable: bool


class Explained(NamedTuple):
    day: int
    puzzle: Puzzle
    explanation: Explanation
    stages: list[Milestone]


def configure(ctx: Context, channel_id: int | None, hour: int | None, enabled: bool | None) -> None:
    """What is left out keeps its value, except that choosing a channel turns it on."""
    guild_id = ctx.asker.guild_id
    before = store.load(ctx.sql, guild_id)
    if enabled and not channel_id and (not before.channel_id or before.problem == store.DELETED):
        raise Refusal("Choose a channel for it too.")
    store.create(ctx.sql, guild_id)
    update(
        ctx,
        channel_id=channel_id or before.channel_id,
        hour=before.hour if hour is None else hour,
        enabled=bool(channel_id or before.enabled) if enabled is None else enabled,
        problem=store.DELETED if before.problem == store.DELETED and not channel_id else None,
        settled_day=0,
    )


def due(ctx: Context) -> list[int]:
    return store.due(ctx.sql, ctx.today, days.hour_of(ctx.now))


def begin(ctx: Context) -> tuple[Announcement, int] | None:
    """Note an attempt at today's, if it is due. Gives the announcement as it was before, and the day."""
    guild_id = ctx.asker.guild_id
    before = store.load(ctx.sql, guild_id)
    if not before.is_on or before.settled_day == ctx.today or days.hour_of(ctx.now) < before.hour:
        return None
    if schedule.was_sent(ctx.sql, "guild_id", guild_id, ctx.today):
        update(ctx, settled_day=ctx.today)
        return None
    selection.todays(ctx)  # so that a day that was announced is in the archive, even if nobody plays
    update(ctx, attempted_day=ctx.today, problem=None, provisional_id=None)
    return before, ctx.today


def sent(ctx: Context, day: int, provisional_id: int | None) -> None:
    if announcement(ctx).channel_id:  # or the bot has just been removed
        schedule.record_sent(ctx.sql, "guild_id", ctx.asker.guild_id, day)
        update(ctx, settled_day=day, provisional_id=provisional_id)


def refused(ctx: Context, problem: str) -> None:
    update(ctx, settled_day=ctx.today, problem=problem)


def update(ctx: Context, /, **changes: object) -> None:
    store.update(ctx.sql, ctx.asker.guild_id, **changes)


def announcement(ctx: Context) -> Announcement:
    return store.load(ctx.sql, ctx.asker.guild_id)


def due_for_correction(ctx: Context) -> list[int]:
    return store.provisional(ctx.sql, ctx.today) if ctx.now >= streaks.closes_at(ctx.today - 1) else []


def recap(ctx: Context, day: int) -> Recap:
    guild_id, yesterday = ctx.asker.guild_id, day - 1
    entries, closed = store.entries(ctx.sql, guild_id, yesterday), ctx.now >= streaks.closes_at(yesterday)
    last_week = Key("week", day - 7, leaderboards.POINTS.name, guild_id)
    return Recap(
        day,
        selection.tier_on(day),
        Kind.of(todays.puzzle if (todays := dailies.on(ctx.sql, day)) else ""),
        [entry._replace(score=entry.score or 0) for entry in entries if entry.outcome or closed],
        [entry.name for entry in entries if not (entry.outcome or closed)],
        store.server_streak(ctx.sql, guild_id, yesterday),
        store.leaders(ctx.sql, last_week, _PODIUM) if days.period_starts(day)["week"] == day else [],
        explainable=dailies.on(ctx.sql, yesterday) is not None,
    )


def explain(ctx: Context, day: int) -> Explained:
    puzzle = notation.read(selection.past(ctx, day).puzzle)
    spoilers.check(ctx, puzzle, Audience.ASKER)
    best = explanation.explain(table := ctx.tables.get(puzzle))
    return Explained(day, puzzle, best, milestones.stages(table, best.line))
