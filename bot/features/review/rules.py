"""The rules of reviews: which games a player may review here, and what is found in one."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.game.engine.asker import Audience
from bot.game.engine.rulebook import Context
from bot.game.loop import boards, current_game, insights, spoilers
from bot.game.loop.boards import AnyBoard
from bot.game.loop.insights import Explained
from bot.store import history
from bot.store.games import Game
from puzzles.attempt import Attempt
from puzzles.refusal import Refusal
from puzzles.search.table import Table
from puzzles.teaching import milestones
from puzzles.teaching.milestones import Milestone
from puzzles.teaching.review import Slip, first_slip, squares

_GAMES_OFFERED = 25  # as many as a menu holds


class Findings(NamedTuple):
    """What a review finds in a game: its first slip, and a shortest solution to compare it with."""

    slip: Slip | None
    best: Explained
    stages: list[Milestone]  # the milestones along the shortest solution


@dataclass(frozen=True)
class Reviewed:
    """Everything that the review of one game shows."""

    board: AnyBoard
    squares: list[str]  # a grade, such as 🟩, for each move
    findings: Findings
    offered: dict[int, Game]  # the asker's latest games, by how many back


def _latest(ctx: Context, count: int, skip: int = 0) -> list[Game]:
    """Return the asker's finished games, newest first. Private games are left out if the channel reads the reply."""
    in_public = ctx.asker.audience is Audience.CHANNEL
    modes = [mode.name for mode in ctx.rulebook.modes.values() if not (mode.private and in_public)]
    return history.latest_played(ctx.sql, ctx.asker.player_id, modes, count, skip)


def _offered(ctx: Context) -> dict[int, Game]:
    """Return the games for a review's menu, by how many back. A public menu lists only this server's games."""
    numbered = dict(enumerate(_latest(ctx, _GAMES_OFFERED), 1))
    if ctx.asker.audience is not Audience.CHANNEL:
        return numbered
    return {back: game for back, game in numbered.items() if game.guild_id == ctx.asker.guild_id}


def recent(ctx: Context, back: int = 1) -> Reviewed:
    """Review one of the asker's finished games, counting back from 1 for their last."""
    if back < 1:
        raise Refusal("Games are counted back from 1, which is your last.")
    chosen = _latest(ctx, 1, skip=back - 1)
    if chosen:
        return review(ctx, chosen[0].id)
    count = len(_latest(ctx, back))
    if count:
        raise Refusal("That is too far back: the games that I can review here go from 1 to {count}.", count=count)
    if ctx.asker.audience is Audience.CHANNEL:
        raise Refusal("You have no finished public game to review. For a private one, use `/review`.")
    raise Refusal("You have no finished game to review. Start one with `/play`.")


def _study(attempt: Attempt, table: Table) -> tuple[list[str], Findings]:
    """Grade each move of a game with a square, and find its first slip and a shortest solution."""
    best = insights.of_result(attempt, table)
    return squares(attempt, table), Findings(first_slip(attempt, table), best, milestones.stages(table, best.line))


def review(ctx: Context, game_id: int) -> Reviewed:
    """Review a finished game, or refuse if that would give away a puzzle that can still be scored on."""
    game = current_game.named(ctx, game_id)
    if not game.outcome:
        raise Refusal("A game can be reviewed only once it is over.")
    board = boards.describe(ctx, game)
    attempt = board.attempt
    spoilers.check(ctx, attempt.puzzle, ctx.asker.audience.if_private())
    graded, findings = ctx.tables.study(_study, attempt)
    return Reviewed(board, graded, findings, _offered(ctx))
