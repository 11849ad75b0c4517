"""The spoiler guard keeps a puzzle from a player while that player can still be scored on it."""

from collections.abc import Iterator

from bot.game.engine.asker import Audience
from bot.game.engine.rulebook import Context, Guard
from bot.game.values import Channel
from bot.store import games
from bot.store.games import Game
from puzzles import likeness, notation
from puzzles.refusal import Refusal
from puzzles.rules import Puzzle


class OffLimits(Refusal):
    """The guard keeps the puzzle that was asked about from the asker."""


def guards(ctx: Context, audience: Audience) -> Iterator[Guard]:
    """Yield a guard for each puzzle that the asker, or any reader of a public answer, can still be scored on."""
    yield from _of_open_games(ctx)
    for mode in ctx.rulebook.modes.values():
        yield from mode.guards(ctx, audience)


def _of_open_games(ctx: Context, apart_from: Game | None = None) -> Iterator[Guard]:
    """Yield a guard for each scored game that the asker has open."""
    for game in games.open_of_player(ctx.sql, ctx.asker.player_id):
        in_time = game.ends_at is None or ctx.now < game.ends_at
        left_out = apart_from is not None and apart_from.id == game.id
        if ctx.mode_of(game).scored and in_time and not left_out:
            reason = Refusal(
                "That would give away your open game in {channel}, so it is off limits until you finish that.",
                channel=Channel(game.channel_id),
            )
            yield Guard(game.shape, reason)


def guards_against(ctx: Context, puzzle: Puzzle, audience: Audience, hints_of: Game | None = None) -> Iterator[Guard]:
    """Yield each guard that keeps a puzzle from the asker.

    `hints_of` is a scored game of the puzzle. Its hints are paid for, so they stay on offer even if the puzzle is also
    set for others.
    """
    for guard in _of_open_games(ctx, apart_from=hints_of):
        if guard.covers(puzzle):
            yield guard
    for mode in ctx.rulebook.modes.values():
        for guard in mode.guards_near(ctx, audience, puzzle):
            paid_for = hints_of and (guard.copies_only or guard.shape == hints_of.shape)
            if not paid_for and guard.covers(puzzle) and not _spares(ctx, guard, puzzle):
                yield guard


def _spares(ctx: Context, guard: Guard, puzzle: Puzzle) -> bool:
    """Return whether a guard lets a puzzle through because anyone can look it up anyway, as with a lesson's.

    It never does so for the very puzzle that the asker is to be scored on.
    """
    is_their_own = not guard.for_others and guard.shape == likeness.shape(puzzle)
    return not is_their_own and is_always_on_offer(ctx, puzzle)


def objection(ctx: Context, puzzle: Puzzle, audience: Audience, hints_of: Game | None = None) -> Refusal | None:
    """Return why the asker may not have a puzzle's hint, solution or review, or a new game of it. None if they may."""
    return next((guard.reason for guard in guards_against(ctx, puzzle, audience, hints_of)), None)


def check(ctx: Context, puzzle: Puzzle, audience: Audience) -> None:
    """Refuse the request if the puzzle is kept from the asker, or from others who would read the answer."""
    if refusal := objection(ctx, puzzle, audience):
        raise OffLimits(refusal.template, **refusal.values)


def is_always_on_offer(ctx: Context, puzzle: Puzzle) -> bool:
    """Return whether some mode lets anyone play the puzzle, and see it explained, whenever they like."""
    shape = likeness.shape(puzzle)
    return any(mode.offers(ctx, shape) for mode in ctx.rulebook.modes.values())


def can_be_looked_up(ctx: Context, puzzle: Puzzle) -> bool:
    """Return whether anyone can see a solution whenever they like: of this puzzle, or of a copy of it."""
    fixed = (notation.read(text) for mode in ctx.rulebook.modes.values() for text in mode.fixed_puzzles)
    return is_always_on_offer(ctx, puzzle) or any(likeness.is_copy(other, puzzle) for other in fixed)
