"""Which game is reviewed, and how much of it may be shown."""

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

_GAMES_OFFERED = 25


class Findings(NamedTuple):
    slip: Slip | None
    best: Explained
    stages: list[Milestone]  # on its line


@dataclass(frozen=True)
class Reviewed:
    board: AnyBoard
    squares: list[str]
    findings: Findings
    offered: dict[int, Game]  # the asker's latest games, by how many back


def _latest(ctx: Context, count: int, skip: int = 0) -> list[Game]:
    modes = [
        mode.name
        for mode in ctx.rulebook.modes.values()
        if not (mode.private and ctx.asker.audience is Audience.CHANNEL)
    ]
    return history.latest_played(ctx.sql, ctx.asker.player_id, modes, count, skip)


def _offered(ctx: Context) -> dict[int, Game]:
    """A channel is told nothing of what was played in direct messages or other servers."""
    asker, numbered = ctx.asker, enumerate(_latest(ctx, _GAMES_OFFERED), 1)
    return {
        back: game
        for back, game in numbered
        if asker.audience is not Audience.CHANNEL or game.guild_id == asker.guild_id
    }


def recent(ctx: Context, back: int = 1) -> Reviewed:
    """1 is the asker's last game."""
    if back < 1:
        raise Refusal("Games are counted back from 1, which is your last.")
    if found := _latest(ctx, 1, skip=back - 1):
        return review(ctx, found[0].id)
    if count := len(_latest(ctx, back)):
        raise Refusal("That is too far back: the games that I can review here go from 1 to {count}.", count=count)
    if ctx.asker.audience is Audience.CHANNEL:
        raise Refusal("You have no finished public game to review. For a private one, use `/review`.")
    raise Refusal("You have no finished game to review. Start one with `/play`.")


def _study(attempt: Attempt, table: Table) -> tuple[list[str], Findings]:
    best = insights.of_result(attempt, table)
    return squares(attempt, table), Findings(first_slip(attempt, table), best, milestones.stages(table, best.line))


def review(ctx: Context, game_id: int) -> Reviewed:
    game = current_game.named(ctx, game_id)
    if not game.outcome:
        raise Refusal("A game can be reviewed only once it is over.")
    board = boards.describe(ctx, game)
    attempt = board.attempt
    spoilers.check(ctx, attempt.puzzle, ctx.asker.audience.if_private())
    graded, findings = ctx.tables.study(_study, attempt)
    return Reviewed(board, graded, findings, _offered(ctx))
