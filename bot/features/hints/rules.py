"""The rules for when a player may take a hint."""

from bot.game.engine.rulebook import Context
from bot.game.loop import boards, play, stale_moves
from bot.game.loop.boards import AnyBoard
from bot.game.loop.stale_moves import Aim
from puzzles.refusal import Refusal
from puzzles.teaching import hints


def hint(ctx: Context, aim: Aim, hints_seen: int | None = None) -> AnyBoard:
    """Take the next hint in a game, and return its board.

    A button passes `hints_seen`, the number of hints that its board showed, so that a double press pays only once.
    """
    game, attempt = stale_moves.open_game(ctx, aim)
    if not ctx.mode_of(game).hints:
        raise Refusal("There are no hints in this mode.")
    if objection := boards.objection(ctx, game, attempt):
        raise objection
    if aim.turn is not None:
        stale_moves.check_seen(ctx, aim, game, attempt)
    kind = hints.next_kind(attempt, ctx.tables.latest_hint(attempt), ctx.tables.get(attempt.puzzle))
    if kind and hints_seen in (None, attempt.hints):
        attempt.take(kind)
        play.save(ctx, game, attempt, len(attempt.log) - 1)
    return boards.describe(ctx, game, attempt)
