"""This module works out a streak and its freezes from a player's solves alone."""

from collections.abc import Container, Iterable, Mapping
from typing import NamedTuple

from bot.game.days import DAY, HOUR

SOLVES_PER_FREEZE = 7
MOST_FREEZES = 2
_GRACE_SECONDS = 48 * HOUR  # so whoever solves one on each of their own days keeps a streak in any time zone


class Streak(NamedTuple):
    length: int = 0
    freezes: int = 0

    def after_solve(self) -> "Streak":
        """Return the streak after one more solve, which may earn a freeze."""
        length = self.length + 1
        if length % SOLVES_PER_FREEZE == 0:
            return Streak(length, min(MOST_FREEZES, self.freezes + 1))
        return Streak(length, self.freezes)

    def after_missing(self, days: int) -> "Streak":
        """Return the streak after some missed days. Each uses up a freeze, and with too few freezes the streak ends."""
        return Streak(self.length, self.freezes - days) if days <= self.freezes else Streak()


class Solve(NamedTuple):
    """A `Solve` says which day's daily was solved, and at what moment."""

    day: int
    at: float


class History(NamedTuple):
    """A `History` holds a player's streak at one moment, and the lengths that their streaks reached before then."""

    streak: Streak
    began: int | None  # the first day of the streak, if there is one
    ends_at: float | None  # from when a solve would be too late to continue it
    last_solved: Streak  # the streak as the latest solve left it
    reached: Mapping[int, int]  # the streak's length after each solve, by day

    def longest(self, since: int = 0) -> int:
        """Return the greatest length that a streak reached on or after the day `since`."""
        return max((length for day, length in self.reached.items() if day >= since), default=0)


def history_before(solves: Iterable[Solve], moment: Solve, down: Container[int]) -> History:
    """Return the streak that a player has just before the solve `moment`, and when it would run out.

    `down` holds the days on which the bot was not running, which do not count as missed.
    """
    streak = Streak()
    began: int | None = None
    previous: Solve | None = None
    reached: dict[int, int] = {}
    for solve in sorted(solve for solve in solves if solve.day < moment.day):
        streak = streak.after_missing(_missed(previous, solve, down)).after_solve()
        reached[solve.day] = streak.length
        previous = solve
        if streak.length == 1:
            began = solve.day
    current = streak.after_missing(_missed(previous, moment, down))
    if not (previous and current.length):
        return History(current, None, None, streak, reached)
    # This is the last day whose daily would continue the streak, with every freeze used.
    last_day = moment.day + streak.freezes - _days_skipped(previous, moment, down)
    ends_at = max(previous.at + _GRACE_SECONDS, (last_day + 1) * DAY)
    if last_day == moment.day and moment.at >= (last_day + 1) * DAY:  # a game under way in its extra hour
        ends_at = max(ends_at, closes_at(last_day))
    return History(current, began, ends_at, streak, reached)


def closes_at(day: int) -> int:
    """Return when a day's daily can no longer be solved. A game under way at midnight gets an hour more."""
    return (day + 1) * DAY + HOUR


def _missed(earlier: Solve | None, later: Solve, down: Container[int]) -> int:
    """Return how many days between two solves count as missed. None do if the solves are under 48 hours apart."""
    if not earlier or later.at - earlier.at < _GRACE_SECONDS:
        return 0
    return _days_skipped(earlier, later, down)


def _days_skipped(earlier: Solve, later: Solve, down: Container[int]) -> int:
    """Count the days between two solves, leaving out those on which the bot was down."""
    return sum(1 for day in range(earlier.day + 1, later.day) if day not in down)
