"""Each puzzle is a round, which begins as the last ends. Penalties bring the deadline forward."""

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

SECONDS, SECONDS_OVER_PAR, SECONDS_TO_SKIP = 180, 3, 10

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
    behind: list[Game]  # the rounds before this one, each solved or skipped
    seconds_left: float
    best_before: int  # found out only at the end

    @property
    def cleared(self) -> int:
        return sum(game.outcome == SOLVED for game in self.behind)


class Sprint(Mode[Progress]):
    name = "sprint"
    scored = True
    hints = False
    free_undo = False
    leaderboard = BEST_SPRINTS

    def detail(self, ctx: Context, game: Game) -> Progress:
        behind = games.where(ctx.sql, "WHERE round_of = ? AND id < ? ORDER BY id", game.round_of, game.id)
        best_before = best(ctx, game.owner_id, before=game.board_id) if game.outcome else 0
        return Progress(behind, game.deadline - ctx.now, best_before)

    def stepped(self, ctx: Context, game: Game, attempt: Attempt) -> Game:
        if attempt.log[-1] in MOVES_BY_NAME and attempt.moves > game.par:
            return games.update(ctx.sql, game, ends_at=game.deadline - SECONDS_OVER_PAR)
        return game

    def finished(self, ctx: Context, game: FinishedGame, attempt: Attempt) -> None:
        """Another round follows even if no time is left for it, so that a sprint always ends in the same way."""
        progress = self.detail(ctx, game)
        if _is_last(game):
            ctx.sql.execute("UPDATE sprint SET cleared = ? WHERE game_id = ?", (progress.cleared, game.round_of))
            return
        ends_at = game.deadline - SECONDS_TO_SKIP * was_skipped(game)
        lifecycle.expire_if_due(ctx, _begin_round(ctx, [*progress.behind, game], ends_at).game)

    def day_of(self, ctx: Context, game: FinishedGame) -> int:
        """Not the day on which the bot noticed, if it was down."""
        return days.day_of(min(game.finished_at, game.deadline))

    def credits(self, ctx: Context, game: FinishedGame) -> Iterator[Credit]:
        solved = [each for each in self.detail(ctx, game).behind if each.outcome == SOLVED] if _is_last(game) else []
        for (period, since), count in days.count_by_period(
            self.day_of(ctx, each.as_finished()) for each in solved
        ).items():
            yield Credit(BEST_SPRINTS, count, {period: since})


SPRINT = Sprint()


def was_skipped(game: Game) -> bool:
    """Skipping replaces a round with the next."""
    return game.outcome == REPLACED


def _is_last(game: Game) -> bool:
    return game.outcome not in (SOLVED, REPLACED)


def _begin_round(ctx: Context, behind: list[Game], ends_at: float) -> Board[Progress]:
    pool, used = bank.for_sprint(sum(game.outcome == SOLVED for game in behind)), {game.jugs for game in behind}
    issued = dealer.issue(ctx, [[entry for entry in pool if entry.jugs not in used], pool], [ctx.asker.player_id])
    if behind:
        last = behind[-1]
        return lifecycle.begin(ctx, SPRINT, issued, ends_at=ends_at, round_of=last.round_of, message_id=last.message_id)
    first = lifecycle.begin(ctx, SPRINT, issued, ends_at=ends_at).game
    return boards.describe(ctx, games.update(ctx.sql, first, round_of=first.id))


def start(ctx: Context, language: str = "en") -> Board[Progress]:
    """The sprint under way, or a new one."""
    player_id = ctx.asker.player_id
    under_way = games.open_in_mode(ctx.sql, player_id, SPRINT.name)
    if under_way and not lifecycle.expire_if_due(ctx, under_way).outcome:
        return lifecycle.resume(ctx, under_way)
    board = _begin_round(ctx, [], ctx.now + SECONDS)
    query = "INSERT INTO sprint (game_id, player_id, language) VALUES (?, ?, ?)"
    ctx.sql.execute(query, (board.game.id, player_id, language))
    return board


def skip(ctx: Context, aim: Aim) -> Board[Progress]:
    if not aim.game_id and not games.open_in_mode(ctx.sql, ctx.asker.player_id, SPRINT.name):
        raise NoGame("You have no sprint under way. Start one with `/sprint`.")
    game, attempt = stale_moves.open_game(ctx, aim)
    if game.mode != SPRINT.name:
        raise Refusal("You have switched to another game here. `/sprint` returns to your sprint.")
    stale_moves.check_seen(ctx, aim, game, attempt)
    return boards.describe(ctx, games.on_board(ctx.sql, lifecycle.finish(ctx, game, REPLACED, attempt)))


def best(ctx: Context, player_id: int, before: int | None = None) -> int:
    query = "SELECT max(cleared) FROM sprint WHERE player_id = ?1 AND (?2 IS NULL OR game_id < ?2)"
    return ctx.sql.execute(query, (player_id, before)).fetchone()[0] or 0


def due(ctx: Context) -> list[Game]:
    """The last round of each sprint whose end has come, but has not been shown."""
    last = "SELECT (SELECT max(id) FROM game WHERE round_of = game_id) FROM sprint WHERE NOT announced"
    unshown = games.where(ctx.sql, f"WHERE id IN ({last})")
    return [game for game in unshown if game.outcome or not days.in_time(game.started_at, game.deadline, ctx.now)]


def settle(ctx: Context, game_id: int) -> tuple[Board[Progress], str] | None:
    """A due sprint's ending as its player would see it, with its language."""
    if not (game := games.by_id(ctx.sql, game_id)):
        return None  # they have just deleted their data
    player_id = game.owner_id
    name = players.name_in(ctx.sql, player_id, game.guild_id) or ""
    ctx = replace(ctx, asker=Asker(0, player_id, name, name, game.guild_id, game.channel_id))
    if not (game := games.on_board(ctx.sql, game)).outcome:
        game = lifecycle.finish(ctx, game, EXPIRED)
    (language,) = ctx.sql.execute("SELECT language FROM sprint WHERE game_id = ?", (game.round_of,)).fetchone()
    return boards.describe(ctx, game), language


def set_announced(ctx: Context, board_id: int) -> None:
    ctx.sql.execute("UPDATE sprint SET announced = 1 WHERE game_id = ?", (board_id,))
