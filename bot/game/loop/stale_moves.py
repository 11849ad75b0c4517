"""Refusing a request that was meant for an earlier board than the present one."""

from collections.abc import Mapping
from typing import NamedTuple

from bot.game.engine.rulebook import Context
from bot.game.loop import boards, current_game, lifecycle
from bot.game.standings import leaderboards
from bot.game.values import Channel
from bot.store import games
from bot.store.games import EXPIRED, Game
from puzzles.attempt import Attempt
from puzzles.refusal import Refusal

_GLANCE_SECONDS = 1.5  # nobody reads a new puzzle and types a move for it faster


class Aim(NamedTuple):
    """Which game a request is for, and which position its author was looking at."""

    game_id: int | None = None  # a button names its own; otherwise the last touched in the channel
    turn: int | None = None
    shown: Mapping[int, int] = {}  # the `Board.version` of each board that was on screen when a command was sent
    watching_since: float = 0  # `shown` knows nothing of boards from before this, the bot's start
    moderator: bool = False


class OutOfDate(Refusal):
    """The asker was looking at an old board, so the game's present board should be shown with this refusal."""

    def __init__(self, game: Game, template: str, /) -> None:
        super().__init__(template)
        self.game_id = game.id


def open_game(ctx: Context, aim: Aim) -> tuple[Game, Attempt]:
    """Find the game that a request is for, and refuse unless it can be played here and now."""
    meant = current_game.named(ctx, aim.game_id) if aim.game_id else current_game.last_touched(ctx)
    game = games.now_on_board(ctx.sql, meant)
    if game.outcome == EXPIRED and game.ends_at == game.started_at:
        raise OutOfDate(game, "That was closed while you were playing, so your puzzle has ended.")
    if game.outcome == EXPIRED or lifecycle.is_overdue(ctx, game):
        raise OutOfDate(game, "Time is up, so that did not count.")
    if game.outcome:
        raise OutOfDate(game, "That game is already over.")
    if game.channel_id != ctx.asker.channel_id:
        raise Refusal("This is an old board: the game has moved to {channel}.", channel=Channel(game.channel_id))
    if game.id != meant.id:
        raise _for_last_round(game)
    if game.shared:
        leaderboards.enrol(ctx)
    games.touch(ctx.sql, ctx.asker.player_id, game)
    return game, boards.attempt_of(ctx, game)


def _for_last_round(game: Game) -> OutOfDate:
    return OutOfDate(game, "A new puzzle had just arrived, so that did not count.")


def check_glanced(ctx: Context, aim: Aim, game: Game, attempt: Attempt) -> None:
    """Refuse a move that was typed just as a new round arrived, unless it is a best move.

    Such a move was most likely meant for the round before.
    """
    if game.id != game.board_id and not aim.game_id and 0 <= ctx.now - game.started_at < _GLANCE_SECONDS:
        remaining = ctx.tables.get(attempt.puzzle).distance(attempt.levels)
        if remaining is None or attempt.moves + remaining > game.par:
            raise _for_last_round(game)


def check_seen(ctx: Context, aim: Aim, game: Game, attempt: Attempt) -> None:
    """Refuse a request if the game has moved on from the position that its author was looking at."""
    if game.round_of and aim.shown.get(game.round_of, game.id) != game.id:
        raise _for_last_round(game)
    if game.shared:
        turn_seen = aim.shown.get(game.id) if aim.turn is None else aim.turn
        if turn_seen is None:
            turns = games.last_turns(ctx.sql, game.id, attempt.turn)
            unseen = [step for step in turns if step.at >= aim.watching_since]
        else:
            unseen = games.last_turns(ctx.sql, game.id, attempt.turn - turn_seen)
        if any(step.player_id != ctx.asker.player_id for step in unseen):
            raise OutOfDate(
                game,
                "Someone moved just before you, so your move was not made. Look again.",
            )
    if aim.turn not in (None, attempt.turn):
        raise OutOfDate(
            game,
            "That button was for an earlier position, so nothing moved. The board is up to date now.",
        )
