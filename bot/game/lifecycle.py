"""How any game, in any mode, begins, moves house and ends."""

from bot.game import boards, issuing, leaderboards, rewards
from bot.game.boards import Board
from bot.game.context import Context
from bot.game.issuing import Issued
from bot.game.modes import CAMPAIGN, EXPIRED, PRACTICE, RANKED, REPLACED, Mode
from bot.store import games
from bot.store.games import Game
from puzzles import likeness, notation
from puzzles.attempt import Attempt

_CASUAL = (PRACTICE.name, CAMPAIGN.name)


def begin(
    ctx: Context,
    mode: Mode,
    issued: Issued,
    *,
    series: int | None = None,
    ends_at: float | None = None,
    picked: bool = False,
) -> Board:
    asker, puzzle = ctx.asker, issued.puzzle
    par = issuing.playable_par(ctx, puzzle)
    leaderboards.enrol(ctx)
    replaced = []
    if mode is RANKED or mode.name in _CASUAL:
        here = games.open_here(ctx.sql, asker.player_id, asker.channel_id)
        replaced = [finish(ctx, game, REPLACED) for game in here if game.mode in _CASUAL]
    game = Game(
        id=0,
        mode=mode.name,
        player_id=asker.player_id,
        guild_id=asker.guild_id,
        channel_id=asker.channel_id,
        message_id=None,
        puzzle=notation.write(puzzle),
        shape=likeness.shape(puzzle),
        jugs=likeness.jug_set(puzzle),
        par=par,
        tier=issued.tier,
        ease=issued.ease,
        picked=picked,
        series=series,
        started_at=ctx.now,
        ends_at=ends_at,
    )
    game = games.add(ctx.sql, game)
    games.touch(ctx.sql, asker.player_id, game.id)
    board = boards.describe(ctx, game, Attempt.replay(puzzle))
    board.replaces = replaced
    return board


def resume(ctx: Context, game: Game) -> Board:
    """Bring an open game to the asker's channel, as the one that their commands now reach."""
    asker = ctx.asker
    leaderboards.enrol(ctx)
    games.touch(ctx.sql, asker.player_id, game.id)
    if game.channel_id == asker.channel_id:
        return boards.describe(ctx, game)
    moved = games.update(ctx.sql, game, guild_id=asker.guild_id, channel_id=asker.channel_id, message_id=None)
    board = boards.describe(ctx, moved)
    board.replaces = [game]
    return board


def finish(ctx: Context, game: Game, outcome: str, attempt: Attempt | None = None) -> Game:
    attempt = attempt or boards.attempt_of(ctx, game)
    earned = rewards.earned(ctx, game, attempt)
    game = games.update(
        ctx.sql,
        game,
        finished_at=ctx.now,
        outcome=outcome,
        hints=attempt.hints,
        score=attempt.score(game.par),
        **earned,
    )
    games.unseat(ctx.sql, game.id)
    leaderboards.record(ctx, game)
    return game


def is_overdue(ctx: Context, game: Game) -> bool:
    return not game.outcome and game.ends_at is not None and ctx.now >= game.ends_at


def expire_if_due(ctx: Context, game: Game) -> Game:
    return finish(ctx, game, EXPIRED) if is_overdue(ctx, game) else game
