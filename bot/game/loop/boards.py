"""Describing a game in plain values, from which `chat` draws its board."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Generic

from bot.game.engine.asker import Audience
from bot.game.engine.rulebook import Context, Detail, Mode
from bot.game.loop import insights, spoilers
from bot.game.loop.insights import Explained
from bot.game.standings import ranks, titles
from bot.store import games, history, players
from bot.store.games import REPLACED, Game
from puzzles.attempt import Attempt
from puzzles.refusal import Refusal
from puzzles.teaching import hints, review
from puzzles.teaching.hints import Hint

_GAMES_EXPLAINED = 3  # a player's first games, whose boards have instructions


@dataclass(slots=True)
class Result:
    """What is shown of a game once it is over."""

    squares: list[str] = field(default_factory=list)
    explained: Explained | None = None
    withheld: Refusal | None = None  # why the solution is hidden, if it is
    secret: bool = False  # the solution could not be shown in public
    rank: ranks.Rank | None = None


@dataclass(slots=True)
class Board(Generic[Detail]):
    """Everything that is needed to draw a game."""

    game: Game
    attempt: Attempt
    mode: Mode[Detail]
    detail: Detail  # what the mode adds
    player: str | None  # the owner; in a shared game, whoever moved last
    title: str | None = None  # the owner's, such as Brewer
    just_played: int = 1  # how many of the log's last steps the request added
    newcomer: bool = False  # in their first few games; set only before the first move and on the result
    new_to_mode: bool = False  # the same, counting games of this mode
    audience: Audience = Audience.ASKER  # who would see what its buttons post; set by whoever shows it
    undos_needed: int = 0  # to get out of a dead end
    hint: Hint | Refusal | None = None  # the latest in an open game, or why it is hidden
    milestone_reached: bool = False
    result: Result | None = None
    replaces: Sequence[Game] = ()  # games whose boards should now be removed

    @property
    def version(self) -> int | None:
        """A number that rises at each change, for a board that can change while its player is typing.

        Those are shared boards and series of rounds. Any other board has None.
        """
        if self.game.outcome or not (self.game.round_of or self.game.shared):
            return None
        return self.game.id if self.game.round_of else self.attempt.turn


AnyBoard = Board[Any]


def attempt_of(ctx: Context, game: Game) -> Attempt:
    """Replay a game's log."""
    return ctx.replays.attempt(ctx.sql, game, ctx.mode_of(game).free_undo)


def describe(ctx: Context, game: Game, attempt: Attempt | None = None) -> AnyBoard:
    """Gather what a game's board shows. Passing the `attempt` saves replaying its log."""
    attempt = attempt or attempt_of(ctx, game)
    mode = ctx.mode_of(game)
    board = Board(game, attempt, mode, mode.detail(ctx, game), ctx.asker.name)
    if game.shared:
        mover_id = next((step.player_id for step in games.last_turns(ctx.sql, game.id, 1)), None)
        board.player = players.name_in(ctx.sql, mover_id, game.guild_id) if mover_id else None
    else:
        board.title = titles.of(ctx, game.owner_id)
    if game.outcome or not attempt.log:
        board.new_to_mode = not history.has_begun(ctx.sql, _GAMES_EXPLAINED, game, game.mode)
        board.newcomer = board.new_to_mode and not history.has_begun(ctx.sql, _GAMES_EXPLAINED, game)
    if not game.outcome:
        board.undos_needed = review.undos_out_of_dead_end(attempt, ctx.tables.get(attempt.puzzle))
        if attempt.hints:
            board.hint = objection(ctx, game, attempt) or ctx.tables.latest_hint(attempt)
            board.milestone_reached = isinstance(board.hint, Hint) and hints.is_reached(board.hint, attempt)
    elif game.outcome != REPLACED:
        board.result = _result(ctx, game, attempt)
    return board


def squares(ctx: Context, attempt: Attempt) -> list[str]:
    """Grade each move that stands as a coloured square."""
    return review.squares(attempt, ctx.tables.get(attempt.puzzle))


def objection(ctx: Context, game: Game, attempt: Attempt) -> Refusal | None:
    """Return why this game's hints or solution must be kept from whoever can see its board, or None."""
    mode = ctx.mode_of(game)
    audience = ctx.asker.audience.if_private() if mode.private else ctx.asker.audience
    paid_for = mode.scored and not game.outcome
    return spoilers.objection(ctx, attempt.puzzle, audience, hints_of=game if paid_for else None)


def _result(ctx: Context, game: Game, attempt: Attempt) -> Result:
    result = Result(withheld=objection(ctx, game, attempt))
    result.secret = bool(spoilers.objection(ctx, attempt.puzzle, Audience.CHANNEL))
    if not result.withheld:
        result.squares = squares(ctx, attempt)
        result.explained = ctx.tables.study(insights.of_result, attempt)
    result.rank = ranks.after(ctx, game.as_finished())
    return result
