"""A run counts the puzzles solved at par, and ends at the third that is not."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.game import days
from bot.game.engine.rulebook import Context, Credit, Leaderboard, Mode, PersonalData
from bot.game.loop import dealer, lifecycle
from bot.game.loop.boards import Board
from bot.store import games
from bot.store.games import FinishedGame, Game
from bot.store.standings import Merge
from puzzles import bank
from puzzles.refusal import translatable as _

LIVES = 3
_FIRST_EASE, _EASE_STEP = 100, 6

BEST_RUNS = Leaderboard(
    "rush",
    _("Rush"),
    Merge.BEST,
    _("Solve a puzzle at par with `/rush` to get here."),
    ranks_by=_("The most puzzles cleared in one run"),
)
PERSONAL_DATA = PersonalData({"rush": "SELECT game_id, run FROM rush_game WHERE player_id = ?"})


def at_par(game: Game) -> bool:
    return game.score == 100


class Run(NamedTuple):
    number: int
    cleared: int = 0
    missed: int = 0

    @property
    def lives(self) -> int:
        return LIVES - self.missed


class Rush(Mode[Run]):
    name = "rush"
    scored = True
    hints = False
    free_undo = False
    leaderboard = BEST_RUNS

    def detail(self, ctx: Context, game: Game) -> Run:
        """The run, up to and including this game."""
        query = "SELECT run, cleared, missed FROM rush_game WHERE game_id = ?"
        number, cleared, missed = ctx.sql.execute(query, (game.id,)).fetchone()
        return Run(number, cleared + at_par(game), missed + (bool(game.outcome) and not at_par(game)))

    def credits(self, ctx: Context, game: FinishedGame) -> Iterator[Credit]:
        """A run can last for weeks, and each period counts only the puzzles cleared in it."""
        if at_par(game):
            run = self.detail(ctx, game)
            for period, since in days.period_starts(self.day_of(ctx, game)).items():
                yield Credit(BEST_RUNS, run.cleared - self._cleared_before(ctx, game, run, since), {period: since})

    def _cleared_before(self, ctx: Context, game: Game, run: Run, day: int) -> int:
        condition = "WHERE player_id = ? AND mode = ? AND finished_at < ? AND +id < ? ORDER BY finished_at DESC"
        last = games.first(ctx.sql, condition, game.player_id, self.name, day * days.DAY, game.id)
        return then.cleared if last and (then := self.detail(ctx, last)).number == run.number else 0


RUSH = Rush()


def start(ctx: Context) -> Board[Run]:
    """The open puzzle, the run's next, or the first of a new run."""
    player_id = ctx.asker.player_id
    latest = "SELECT game_id FROM rush_game WHERE player_id = ? ORDER BY run DESC, game_id DESC"
    last = games.first(ctx.sql, f"WHERE id = ({latest})", player_id)
    if last and not last.outcome:
        return lifecycle.resume(ctx, last)
    run = RUSH.detail(ctx, last) if last else Run(1)
    run = run if run.lives else Run(run.number + 1)
    pool = bank.near(max(0, _FIRST_EASE - _EASE_STEP * (run.cleared + run.missed)))
    return lifecycle.begin(
        ctx,
        RUSH,
        dealer.issue(ctx, [*dealer.gentle_start(ctx, RUSH), pool, bank.of_tier(pool[0].tier)], [player_id]),
        lambda game: ctx.sql.execute("INSERT INTO rush_game VALUES (?, ?, ?, ?, ?)", (game.id, player_id, *run)),
    )


def best_run(ctx: Context, player_id: int) -> int:
    query = """SELECT count(*) FROM rush_game JOIN game ON id = game_id
               WHERE rush_game.player_id = ? AND score = 100 GROUP BY run"""
    return max((cleared for (cleared,) in ctx.sql.execute(query, (player_id,))), default=0)
