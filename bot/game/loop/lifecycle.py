"""How a game in any mode begins, changes channel and ends."""

from collections.abc import Callable
from itertools import pairwise
from typing import Any

from bot.game import days
from bot.game.engine.rulebook import Context, Detail, Mode
from bot.game.loop import boards, dealer
from bot.game.loop.boards import AnyBoard, Board
from bot.game.loop.dealer import Issued
from bot.game.standings import leaderboards
from bot.store import calendar, events, games, markers, standings
from bot.store.games import EXPIRED, REPLACED, FinishedGame, Game
from puzzles import likeness, notation
from puzzles.attempt import Attempt
from puzzles.refusal import Refusal
from puzzles.refusal import translatable as _

_ROWS_TIDIED = 200  # in one transaction, so that moves never wait long behind it


class WouldDiscard(Refusal):
    """A casual game with moves is in the way, and the asker has not agreed to lose it."""

    def __init__(self, game: Game, private: bool) -> None:
        if private:  # the question may be asked in public
            super().__init__(_("You have an unfinished private game here, and this would discard it."))
        else:
            question = _("You have an unfinished game here, `{puzzle}`, and this would discard it.")
            super().__init__(question, puzzle=game.puzzle)
        self.game = game


def begin(
    ctx: Context,
    mode: Mode[Detail],
    issued: Issued,
    record: Callable[[Game], object] = lambda game: None,
    **columns: Any,
) -> Board[Detail]:
    """Start a game for the asker, and return its board.

    `record` is given the new game, to store what the mode needs to know. `columns` sets more of the game's row.
    """
    asker, puzzle = ctx.asker, issued.puzzle
    par = dealer.playable_par(ctx, puzzle)
    leaderboards.enrol(ctx)
    replaced = make_way(ctx) if mode.casual else []
    game = Game(
        id=0,
        mode=mode.name,
        shared=False,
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
        picked=False,
        started_at=ctx.now,
        ends_at=None,
    )
    game = games.add(ctx.sql, game._replace(**columns))
    record(game)
    games.touch(ctx.sql, asker.player_id, game)
    board = boards.describe(ctx, game, Attempt.replay(puzzle, free_undo=mode.free_undo))
    board.replaces = replaced
    return board


def make_way(ctx: Context) -> list[Game]:
    """End the asker's open casual games in this channel, to make room for another, and return them.

    If one has been played in, and the asker has not agreed to lose it, raise `WouldDiscard` and end none.
    """
    here = games.open_here(ctx.sql, ctx.asker.player_id, ctx.asker.channel_id)
    in_the_way = [game for game in here if ctx.mode_of(game).casual]
    for game in in_the_way:
        if game.id not in ctx.asker.may_discard and boards.attempt_of(ctx, game).log:
            raise WouldDiscard(game, ctx.mode_of(game).private)
    return [finish(ctx, game, REPLACED) for game in in_the_way]


def resume(ctx: Context, game: Game) -> AnyBoard:
    """Move an open game to the asker's channel, and make it the one that their commands reach."""
    asker = ctx.asker
    leaderboards.enrol(ctx)
    replaced = []
    if game.channel_id != asker.channel_id:
        replaced.append(game)
        if ctx.mode_of(game).casual:
            replaced += make_way(ctx)
        game = games.update(ctx.sql, game, guild_id=asker.guild_id, channel_id=asker.channel_id, message_id=None)
    games.touch(ctx.sql, asker.player_id, game)
    board = boards.describe(ctx, game)
    board.replaces = replaced
    return board


def revisit(ctx: Context, game: Game) -> AnyBoard:
    """Resume a game if it is open, and otherwise return its result."""
    return boards.describe(ctx, game) if game.outcome else resume(ctx, game)


def finish(ctx: Context, game: Game, outcome: str, attempt: Attempt | None = None) -> FinishedGame:
    """End a game with this outcome: score it, and record what it earned."""
    attempt = attempt or boards.attempt_of(ctx, game)
    mode = ctx.mode_of(game)
    finished = games.update(
        ctx.sql,
        game,
        finished_at=ctx.now,
        finish_number=games.next_finish_number(ctx.sql),
        outcome=outcome,
        seconds=_seconds_taken(ctx, game),
        hints=attempt.hints,
        score=attempt.score(game.par),
        points=mode.points(ctx, game, attempt),
    ).as_finished()
    mode.finished(ctx, finished, attempt)
    leaderboards.record(ctx, finished)
    return finished


def _seconds_taken(ctx: Context, game: Game) -> float:
    """Return how long a game has lasted.

    The time is added up step by step, so that a clock set back in mid-game takes off no more than one step's time.
    """
    end = ctx.now if game.ends_at is None else min(ctx.now, game.ends_at)  # the bot may notice a deadline late
    moments = [game.started_at, *(step.at for step in games.steps(ctx.sql, game.id)), end]
    return sum(max(0, later - earlier) for earlier, later in pairwise(moments))


def set_by_clock(ctx: Context, player_id: int | None = None, most: int = 20) -> bool:
    """Expire up to `most` games whose time has run out, and reopen any that a wrong clock expired.

    Returns whether there may be more to expire.
    """
    overdue = games.out_of_time(ctx.sql, ctx.now, player_id, most)
    for game in overdue:
        # Read again, since ending one game can end others.
        latest = games.by_id(ctx.sql, game.id)
        if latest and not latest.outcome:
            finish(ctx, latest, EXPIRED)
    games.reopen_those_in_time(ctx.sql, ctx.now, player_id)
    return len(overdue) == most


def is_overdue(ctx: Context, game: Game) -> bool:
    return not game.outcome and game.ends_at is not None and ctx.now >= game.ends_at


def expire_if_due(ctx: Context, game: Game) -> Game:
    return finish(ctx, game, EXPIRED) if is_overdue(ctx, game) else game


def tidy(ctx: Context) -> bool:
    """Expire overdue games and delete a batch of rows that are no longer needed. Return whether more remain."""
    more_games = set_by_clock(ctx)
    markers.forget_old(ctx.sql, calendar.days_seen(ctx.sql, ctx.today))
    rows = [
        events.forget_old(ctx.sql, ctx.now, days.DAY, _ROWS_TIDIED),
        standings.update_listing(ctx.sql, ctx.today, _ROWS_TIDIED),
    ]
    return more_games or _ROWS_TIDIED in rows
