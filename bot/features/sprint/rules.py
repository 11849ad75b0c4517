"""The rules of a sprint.

Each puzzle is a game of its own, called a round, which begins as the last ends. Penalties bring the deadline forward.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from bot.game import days
from bot.game.engine.asker import Asker
from bot.game.engine.rulebook import Context, Credit, Leaderboard, Mode, PersonalData
from bot.game.loop import boards, dealer, lifecycle, stale_moves
from bot.game.loop.boards import Board
from bot.game.loop.current_game import NoGame
from bot.game.loop.stale_moves import Aim
from bot.store import games, players
from bot.store.games import EXPIRED, REPLACED, SOLVED, FinishedGame, Game
from bot.store.standings import Merge
from puzzles import bank
from puzzles.attempt import Attempt
from puzzles.refusal import Refusal
from puzzles.refusal import translatable as _
from puzzles.rules import MOVES_BY_NAME

SECONDS = 180
SECONDS_OVER_PAR = 3  # the penalty for each move over par
SECONDS_TO_SKIP = 10

BEST_SPRINTS = Leaderboard(
    "sprint",
    _("Sprint"),
    Merge.BEST,
    _("Clear a puzzle with `/sprint` to get here."),
    ranks_by=_("The most puzzles cleared in one sprint"),
)
PERSONAL_DATA = PersonalData(
    {"sprints": "SELECT game_id, language, cleared FROM sprint WHERE player_id = ? ORDER BY 1"}
)


class Progress(NamedTuple):
    """How a sprint stands at one of its rounds."""

    earlier_rounds: list[Game]  # each solved or skipped
    seconds_left: float
    best_before: int  # the player's best earlier sprint; 0 while the round is open, when it is not shown

    @property
    def cleared(self) -> int:
        return _count_solved(self.earlier_rounds)


def _count_solved(rounds: list[Game]) -> int:
    return len([game for game in rounds if game.outcome == SOLVED])


class Sprint(Mode[Progress]):
    name = "sprint"
    scored = True
    hints = False
    free_undo = False
    leaderboard = BEST_SPRINTS

    def detail(self, ctx: Context, game: Game) -> Progress:
        earlier_rounds = games.where(ctx.sql, "WHERE round_of = ? AND id < ? ORDER BY id", game.round_of, game.id)
        best_before = best(ctx, game.owner_id, before=game.board_id) if game.outcome else 0
        return Progress(earlier_rounds, game.deadline - ctx.now, best_before)

    def stepped(self, ctx: Context, game: Game, attempt: Attempt) -> Game:
        """Bring the deadline forward if the step was a move over par."""
        if attempt.log[-1] in MOVES_BY_NAME and attempt.moves > game.par:
            return games.update(ctx.sql, game, ends_at=game.deadline - SECONDS_OVER_PAR)
        return game

    def finished(self, ctx: Context, game: FinishedGame, attempt: Attempt) -> None:
        """Begin the next round after one that was solved or skipped, or else store the sprint's total.

        A round begins even if no time is left for it, so that the last round is always an unsolved one.
        """
        progress = self.detail(ctx, game)
        if _is_last(game):
            ctx.sql.execute("UPDATE sprint SET cleared = ? WHERE game_id = ?", (progress.cleared, game.round_of))
            return
        penalty = SECONDS_TO_SKIP if was_skipped(game) else 0
        next_round = _begin_round(ctx, [*progress.earlier_rounds, game], game.deadline - penalty)
        lifecycle.expire_if_due(ctx, next_round.game)

    def day_of(self, ctx: Context, game: FinishedGame) -> int:
        """Return the day on which a round ended, going by its deadline if the bot was down and noticed later."""
        return days.day_of(min(game.finished_at, game.deadline))

    def credits(self, ctx: Context, game: FinishedGame) -> Iterator[Credit]:
        """When a sprint ends, credit each period of the leaderboard with the puzzles that were cleared in it."""
        if not _is_last(game):
            return
        rounds = self.detail(ctx, game).earlier_rounds
        days_solved = [self.day_of(ctx, earlier.as_finished()) for earlier in rounds if earlier.outcome == SOLVED]
        for (period, since), count in days.count_by_period(days_solved).items():
            yield Credit(BEST_SPRINTS, count, {period: since})


SPRINT = Sprint()


def was_skipped(game: Game) -> bool:
    """Return whether a round was skipped, which is stored as its being replaced by the next."""
    return game.outcome == REPLACED


def _is_last(game: Game) -> bool:
    """Return whether a finished round ended its sprint, by running out of time or being given up."""
    return game.outcome not in (SOLVED, REPLACED)


def _begin_round(ctx: Context, earlier_rounds: list[Game], ends_at: float) -> Board[Progress]:
    """Deal a sprint's next puzzle, if possible with jugs that none of its earlier rounds had."""
    pool = bank.for_sprint(_count_solved(earlier_rounds))
    jugs_used = {game.jugs for game in earlier_rounds}
    with_new_jugs = [entry for entry in pool if entry.jugs not in jugs_used]
    issued = dealer.issue(ctx, [with_new_jugs, pool], [ctx.asker.player_id])
    if earlier_rounds:
        last = earlier_rounds[-1]
        return lifecycle.begin(ctx, SPRINT, issued, ends_at=ends_at, round_of=last.round_of, message_id=last.message_id)
    first = lifecycle.begin(ctx, SPRINT, issued, ends_at=ends_at).game
    return boards.describe(ctx, games.update(ctx.sql, first, round_of=first.id))


def start(ctx: Context, language: str = "en") -> Board[Progress]:
    """Resume the asker's sprint, or begin a new one. `language` is stored for its result, which nobody asks for."""
    player_id = ctx.asker.player_id
    under_way = games.open_in_mode(ctx.sql, player_id, SPRINT.name)
    if under_way and not lifecycle.expire_if_due(ctx, under_way).outcome:
        return lifecycle.resume(ctx, under_way)
    board = _begin_round(ctx, [], ctx.now + SECONDS)
    query = "INSERT INTO sprint (game_id, player_id, language) VALUES (?, ?, ?)"
    ctx.sql.execute(query, (board.game.id, player_id, language))
    return board


def skip(ctx: Context, aim: Aim) -> Board[Progress]:
    """Skip the puzzle that the asker's sprint is on, and return the board of the next."""
    if not aim.game_id and not games.open_in_mode(ctx.sql, ctx.asker.player_id, SPRINT.name):
        raise NoGame("You have no sprint under way. Start one with `/sprint`.")
    game, attempt = stale_moves.open_game(ctx, aim)
    if game.mode != SPRINT.name:
        raise Refusal("You have switched to another game here. `/sprint` returns to your sprint.")
    stale_moves.check_seen(ctx, aim, game, attempt)
    skipped = lifecycle.finish(ctx, game, REPLACED, attempt)
    return boards.describe(ctx, games.now_on_board(ctx.sql, skipped))


def best(ctx: Context, player_id: int, before: int | None = None) -> int:
    """Return the most puzzles that a player has cleared in a sprint, or in those begun before the game id `before`."""
    query = "SELECT coalesce(max(cleared), 0) FROM sprint WHERE player_id = ?1 AND (?2 IS NULL OR game_id < ?2)"
    return int(ctx.sql.execute(query, (player_id, before)).fetchone()[0])


def due(ctx: Context) -> list[Game]:
    """Return the last round of each sprint that is over or out of time, and whose result has not been shown."""
    last = "SELECT (SELECT max(id) FROM game WHERE round_of = game_id) FROM sprint WHERE NOT announced"
    unshown = games.where(ctx.sql, f"WHERE id IN ({last})")
    return [game for game in unshown if game.outcome or not days.in_time(game.started_at, game.deadline, ctx.now)]


def settle(ctx: Context, game_id: int) -> tuple[Board[Progress], str] | None:
    """End a sprint whose time is up. Return its last board, as its player would see it, and its language's code."""
    game = games.by_id(ctx.sql, game_id)
    if not game:
        return None  # the player has just deleted their data
    player_id = game.owner_id
    name = players.name_in(ctx.sql, player_id, game.guild_id) or ""
    player = Asker(player_id=player_id, name=name, global_name=name, guild_id=game.guild_id, channel_id=game.channel_id)
    ctx = replace(ctx, asker=player)
    game = games.now_on_board(ctx.sql, game)
    if not game.outcome:
        game = lifecycle.finish(ctx, game, EXPIRED)
    (language,) = ctx.sql.execute("SELECT language FROM sprint WHERE game_id = ?", (game.round_of,)).fetchone()
    return boards.describe(ctx, game), language


def set_announced(ctx: Context, board_id: int) -> None:
    """Record that a sprint's result has been shown, so that it is not shown again."""
    ctx.sql.execute("UPDATE sprint SET announced = 1 WHERE game_id = ?", (board_id,))
