"""Practice: a game that earns nothing, which several features start."""

from bot.game.engine.rulebook import Context, Detail, Mode, PlainMode
from bot.game.loop import dealer, lifecycle, spoilers
from bot.game.loop.boards import Board
from bot.game.loop.dealer import Issued


class Practice(PlainMode):
    name = "practice"
    casual = True


PRACTICE = Practice()


def start(ctx: Context, text: str) -> Board[None]:
    """Start a practice game of the puzzle in this notation."""
    return start_as(ctx, PRACTICE, text)


def start_as(ctx: Context, mode: Mode[Detail], text: str) -> Board[Detail]:
    """Start a game of the puzzle in this notation, in a given mode, unless the spoiler guard objects."""
    puzzle = dealer.own_puzzle(text)
    # Even showing par gives something away: it tells how far a position is from the goal.
    spoilers.check(ctx, puzzle, ctx.asker.audience)
    return lifecycle.begin(ctx, mode, Issued(puzzle))
