"""The rules of rush. A run counts the puzzles solved at par, and ends at the third that is not."""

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
_FIRST_EASE = 100
_EASE_STEP = 6  # how much harder each puzzle is than the one before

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
    """The tally of one run: how many puzzles were solved at par, and how many were not."""

    number: int  # 1 for the player's first run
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
        """Return the tally of a game's run, counting the game itself once it is over."""
        query = "SELECT run, cleared, missed FROM rush_game WHERE game_id = ?"
        number, cleared, missed = ctx.sql.execute(query, (game.id,)).fetchone()
        if at_par(game):
            cleared += 1
        elif game.outcome:
            missed += 1
        return Run(number, cleared, missed)

    def credits(self, ctx: Context, game: FinishedGame) -> Iterator[Credit]:
        """Credit each period of the leaderboard with the puzzles that the run cleared in it. A run can last weeks."""
        if at_par(game):
            run = self.detail(ctx, game)
            for period, since in days.period_starts(self.day_of(ctx, game)).items():
                yield Credit(BEST_RUNS, run.cleared - self._cleared_before(ctx, game, run, since), {period: since})

    def _cleared_before(self, ctx: Context, game: Game, run: Run, day: int) -> int:
        """Count the puzzles that a run had cleared before this day began."""
        # The `+` keeps SQLite on the index of finishing times.
        condition = "WHERE player_id = ? AND mode = ? AND finished_at < ? AND +id < ? ORDER BY finished_at DESC"
        last = games.first(ctx.sql, condition, game.player_id, self.name, day * days.DAY, game.id)
        if not last:
            return 0
        run_then = self.detail(ctx, last)
        return run_then.cleared if run_then.number == run.number else 0


RUSH = Rush()


def start(ctx: Context) -> Board[Run]:
    """Resume the asker's open rush puzzle, or deal the next of their run, or the first of a new run."""
    player_id = ctx.asker.player_id
    latest = "SELECT game_id FROM rush_game WHERE player_id = ? ORDER BY run DESC, game_id DESC"
    last = games.first(ctx.sql, f"WHERE id = ({latest})", player_id)
    if last and not last.outcome:
        return lifecycle.resume(ctx, last)
    run = RUSH.detail(ctx, last) if last else Run(1)
    if not run.lives:
        run = Run(run.number + 1)
    pool = bank.near_ease(max(0, _FIRST_EASE - _EASE_STEP * (run.cleared + run.missed)))
    pools = [*dealer.gentle_start(ctx, RUSH), pool, bank.of_tier(pool[0].tier)]
    return lifecycle.begin(
        ctx,
        RUSH,
        dealer.issue(ctx, pools, [player_id]),
        lambda game: ctx.sql.execute("INSERT INTO rush_game VALUES (?, ?, ?, ?, ?)", (game.id, player_id, *run)),
    )


def best_run(ctx: Context, player_id: int) -> int:
    """Return the most puzzles that a player has cleared in one run."""
    query = """SELECT count(*) FROM rush_game JOIN game ON id = game_id
               WHERE rush_game.player_id = ? AND score = 100 GROUP BY run"""
    return max((cleared for (cleared,) in ctx.sql.execute(query, (player_id,))), default=0)
