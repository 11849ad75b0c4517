"""This module chooses the day's puzzle, which must be unlike those in play because it is guarded for everyone."""

from typing import NamedTuple

from bot.features.daily import store
from bot.features.daily.store import Daily
from bot.game import days
from bot.game.engine.rulebook import Context
from bot.store import games
from puzzles import bank, likeness, notation
from puzzles.bank.kinds import Kind
from puzzles.bank.tiers import EASY, EXPERT, HARD, MEDIUM, Tier
from puzzles.refusal import Refusal


class Slot(NamedTuple):
    """A `Slot` describes the sort of puzzle that the daily has on one day of the week."""

    tier: Tier
    kind: Kind | None = None  # None allows any kind
    only_small: bool = False

    def accepts(self, entry: bank.Entry) -> bool:
        return self.kind in (None, entry.kind) and (entry.small or not self.only_small)


WEEK = (
    Slot(EASY, Kind.CLASSIC, only_small=True),
    Slot(MEDIUM, Kind.TANK),
    Slot(MEDIUM, Kind.CLOSED),
    Slot(MEDIUM, Kind.TAP),
    Slot(HARD, Kind.ONE_WAY),
    Slot(HARD),
    Slot(EXPERT),
)


def slot_on(day: int) -> Slot:
    return WEEK[days.date_of(day).weekday()]


def tier_on(day: int) -> str:
    return slot_on(day).tier.name


def todays(ctx: Context) -> Daily:
    """Return today's daily. The first call of the day draws and stores it."""
    if daily := store.on(ctx.sql, ctx.today):
        return daily
    entry = _draw(ctx, slot_on(ctx.today))
    daily = Daily(ctx.today, notation.write(entry.shuffled(ctx.rng)), entry.tier)
    store.add(ctx.sql, daily)
    return daily


def past(ctx: Context, day: int) -> Daily:
    """Return the daily of an earlier day, or refuse if that day had none."""
    daily = store.on(ctx.sql, day) if day < ctx.today else None
    if not daily:
        raise Refusal("There was no daily on {date}.", date=days.date_of(day))
    return daily


def _draw(ctx: Context, slot: Slot) -> bank.Entry:
    """Choose a puzzle from the bank for today's slot, preferring one that has gone longest without being the daily.

    Avoid any that is like a neighbouring day's daily, a fixed puzzle such as a lesson's, or a scored game in play.
    """
    drawn = {daily.day: notation.read(daily.puzzle) for daily in store.between(ctx.sql)}
    last_used = {likeness.shape(puzzle): day for day, puzzle in drawn.items()}
    fixed = [notation.read(text) for mode in ctx.rulebook.modes.values() for text in mode.fixed_puzzles]
    neighbours = likeness.Clashes(drawn[day] for day in (ctx.today - 1, ctx.today + 1) if day in drawn)
    active = {game.puzzle for game in games.active(ctx.sql, ctx.now, days.DAY) if ctx.mode_of(game).scored}
    in_play = likeness.Clashes(map(notation.read, active))

    entries = [*bank.of_tier(slot.tier.name, daily=True), *bank.of_tier(slot.tier.name)]
    ctx.rng.shuffle(entries)
    entries.sort(key=lambda entry: (not slot.accepts(entry), last_used.get(entry.shape, 0), not entry.daily))
    # A bot can be so busy that every puzzle is like one in play. The second pass therefore ignores those.
    for avoided in (in_play, ()):
        for entry in entries:
            puzzle = notation.read(entry.shape)
            if puzzle in avoided or puzzle in neighbours:
                continue
            if not any(likeness.gives_away(fixed_puzzle, puzzle) for fixed_puzzle in fixed):
                return entry
    return entries[0]
