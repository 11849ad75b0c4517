"""These rules give each player one attempt at the day's puzzle, and say what solving it earns."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.features.daily import selection, store, streaks
from bot.features.daily.recap import store as announcements
from bot.features.daily.reminders import store as reminders
from bot.features.daily.store import Daily
from bot.features.daily.streaks import Solve, Streak, closes_at
from bot.game import days
from bot.game.engine.asker import Audience
from bot.game.engine.rulebook import Context, Credit, Guard, Leaderboard, Mode, PersonalData, Reckoning
from bot.game.loop import boards, dealer, lifecycle
from bot.game.loop.boards import Board
from bot.game.loop.dealer import Issued
from bot.game.standings import leaderboards
from bot.game.standings.leaderboards import POINTS
from bot.game.values import Moment
from bot.store import calendar, games, markers
from bot.store.games import SOLVED, FinishedGame, Game
from bot.store.markers import Marker
from bot.store.standings import Merge
from puzzles import likeness, notation
from puzzles.attempt import Attempt
from puzzles.refusal import Refusal
from puzzles.refusal import translatable as _

_MARKER_DAYS = 2  # a marker outlasts two changes of date, since one may be the clock's mistake
_HOW_TO_ENTER = _("Each `/daily` that you solve counts here.")
SCORES = Leaderboard(
    "daily",
    _("Daily"),
    Merge.SUM,
    _HOW_TO_ENTER,
    "today",
    ranks_by=_("Scores on the daily, added up"),
    ranks_by_today=_("Score on today's daily, then time"),
    today_scale=100_000,  # more seconds than a daily can take
)


class Detail(NamedTuple):
    """A `Detail` is what the daily adds to a board. Only `day` is filled in until the game ends."""

    day: int
    earlier: Streak = Streak()  # the streak as the previous solve left it
    before: Streak = Streak()  # the streak after any days missed since then
    after: Streak = Streak()  # the streak once this game is counted
    alive: bool = False  # the streak that this day left has not died since
    could_remind: bool = False  # the player has never chosen a reminder
    could_announce: bool = False  # the asker manages this server, where the daily is not announced


class DailyMode(Mode[Detail]):
    name = "daily"
    scored = True
    private = True
    leaderboard = SCORES

    def detail(self, ctx: Context, game: Game) -> Detail:
        day = self.day_of(ctx, game)
        if not game.outcome:
            return Detail(day)
        player_id = game.owner_id
        history = _history(ctx, player_id, Solve(day, game.as_finished().finished_at))
        began = streak_now(ctx, player_id).began
        return Detail(
            day,
            earlier=history.last_solved,
            before=history.streak,
            after=history.streak.after_solve() if game.outcome == SOLVED else history.streak,
            alive=began is not None and began <= day,
            could_remind=not reminders.load(ctx.sql, player_id).application_id,
            could_announce=ctx.asker.manager and not announcements.load(ctx.sql, ctx.asker.guild_id).is_on,
        )

    def day_of(self, ctx: Context, game: Game) -> int:
        return store.day_of(ctx.sql, game.id)

    def points(self, ctx: Context, game: Game, attempt: Attempt) -> int:
        return dealer.worth(game, attempt)

    def finished(self, ctx: Context, game: FinishedGame, attempt: Attempt) -> None:
        if game.player_id:
            leaderboards.reckon(ctx, game.player_id)

    def credits(self, ctx: Context, game: FinishedGame) -> Iterator[Credit]:
        if game.outcome != SOLVED:
            return
        if game.points:
            yield Credit(POINTS, game.points)
        day = self.day_of(ctx, game)
        longer_periods = {period: since for period, since in days.period_starts(day).items() if period != "today"}
        yield Credit(SCORES, SCORES.timed(game.score, game.seconds_taken), {"today": day})
        yield Credit(SCORES, game.score, longer_periods)

    def guards(self, ctx: Context, audience: Audience) -> Iterator[Guard]:
        # Tomorrow's daily exists if the clock has been set back since it was drawn.
        for daily in store.between(ctx.sql, ctx.today, ctx.today + 1):
            shape = likeness.shape(notation.read(daily.puzzle))
            if not _has_finished(ctx, daily.day):
                yield Guard(shape, Refusal("That would give away the daily, so it is off limits until you finish it."))
            elif audience.is_public:
                reason = Refusal(
                    "That would give away the daily, so it is off limits in public until the day ends ({when}).",
                    when=Moment((daily.day + 1) * days.DAY),
                )
                yield Guard(shape, reason, for_others=True)


DAILY = DailyMode()


def _has_finished(ctx: Context, day: int) -> bool:
    """Return whether the asker's attempt at that day's daily is over, even if they have since deleted their data."""
    player_id = ctx.asker.player_id
    if game := store.attempt(ctx.sql, player_id, day):
        return bool(game.outcome)
    return bool(markers.of_player(ctx.sql, player_id, DAILY.name, day))


def _in_play(ctx: Context) -> list[Daily]:
    """Return the dailies that someone may still be playing.

    They are today's, yesterday's during its extra hour, and tomorrow's if the clock has been set back since its draw.
    """
    return store.between(ctx.sql, days.day_of(ctx.now - days.HOUR), ctx.today + 1)


def _history(ctx: Context, player_id: int, moment: Solve) -> streaks.History:
    """Return a player's streak as it stood just before a solve at this moment."""
    return streaks.history_before(store.solves(ctx.sql, player_id), moment, store.days_down(ctx.sql))


def streak_now(ctx: Context, player_id: int) -> streaks.History:
    """Return how long a player's streak is and when it ends. It lives for as long as a solve would continue it."""
    next_day = ctx.today  # the day of the next daily that the player could solve
    for daily in _in_play(ctx):
        game = store.attempt(ctx.sql, player_id, daily.day)
        if game and game.outcome == SOLVED:
            next_day = max(next_day, daily.day + 1)
        elif game and not game.outcome:
            next_day = min(next_day, daily.day)
    return _history(ctx, player_id, Solve(next_day, ctx.now))


def _reckon_streak(ctx: Context, player_id: int) -> Reckoning:
    """Return a player's values for the streak leaderboards, and when they must be worked out again.

    Tomorrow's value is included, so that the leaderboard is already right at midnight.
    """
    history = streak_now(ctx, player_id)
    periods = days.period_starts(ctx.today)
    tomorrow = ctx.today + 1
    values = {(period, since): history.longest(since) for period, since in periods.items()}
    values["today", ctx.today] = history.streak.length
    if history.ends_at is None:
        values["today", tomorrow] = 0
        # Solves lie ahead only while the clock is set back.
        ahead = [solve.day * days.DAY for solve in store.solves(ctx.sql, player_id) if solve.day > ctx.today]
        return Reckoning(values, min(ahead, default=None))
    values["today", tomorrow] = history.streak.length if history.ends_at > tomorrow * days.DAY else 0
    return Reckoning(values, min(history.ends_at, ctx.now + days.DAY))


STREAKS = Leaderboard(
    "streak",
    _("Streak"),
    Merge.LATEST,
    _HOW_TO_ENTER,
    "today",
    ranks_by=_("The longest streak of dailies reached"),
    ranks_by_today=_("Streaks that are still alive"),
    reckon=_reckon_streak,
)


def start(ctx: Context) -> Board[Detail]:
    """Start today's daily, resume the daily under way, or show today's result."""
    player_id = ctx.asker.player_id
    lifecycle.set_by_clock(ctx, player_id)
    if under_way := games.open_in_mode(ctx.sql, player_id, DAILY.name):
        return lifecycle.resume(ctx, under_way)
    if finished := store.attempt(ctx.sql, player_id, ctx.today):
        leaderboards.enrol(ctx)  # they may have played it by direct message, and be new to this server
        return boards.describe(ctx, finished)
    daily = selection.todays(ctx)
    if markers.of_player(ctx.sql, player_id, DAILY.name, daily.day):
        midnight = (ctx.today + 1) * days.DAY
        raise Refusal("You have had today's daily. The next one arrives {when}.", when=Moment(midnight))
    reminders.update(ctx.sql, player_id, settled_day=daily.day, unanswered=0)
    issued = Issued(notation.read(daily.puzzle), daily.tier)
    return lifecycle.begin(
        ctx, DAILY, issued, lambda game: store.add_game(ctx.sql, game, daily.day), ends_at=closes_at(daily.day)
    )


def _mark_attempts(ctx: Context) -> None:
    """Leave a marker for each current daily that the asker has tried, so that deleting data buys no second attempt."""
    for daily in _in_play(ctx):
        if store.attempt(ctx.sql, ctx.asker.player_id, daily.day):
            forget_on = calendar.days_seen(ctx.sql, ctx.today) + _MARKER_DAYS
            markers.leave(ctx.sql, Marker(DAILY.name, daily.day), ctx.asker.player_id, ctx.rng, forget_on)


PERSONAL_DATA = PersonalData(
    {
        "dailies": "SELECT game_id, day, posted FROM daily_game WHERE player_id = ?",
        "streak_checked": "SELECT valid_from, valid_until FROM reckoning WHERE player_id = ?",
    },
    _mark_attempts,
)
