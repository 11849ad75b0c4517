"""The use cases of playing: make moves, take them back, and give up."""

from collections.abc import Callable, Sequence

from bot.game.days import DAY
from bot.game.engine.asker import Audience
from bot.game.engine.rulebook import Context
from bot.game.loop import boards, current_game, lifecycle, stale_moves
from bot.game.loop.boards import AnyBoard
from bot.game.loop.current_game import NoGame, WhichGame
from bot.game.loop.stale_moves import Aim
from bot.game.standings import leaderboards
from bot.store import games
from bot.store.games import GAVE_UP, REPLACED, SOLVED, Game
from puzzles.attempt import MAX_STEPS, RESTART, Attempt
from puzzles.reading.moves import Doubt
from puzzles.refusal import Refusal
from puzzles.rules import MOVES_BY_NAME, Move

# Given the game so far, the steps that the player meant, or a doubt about them; None if they were only chatting.
Intent = Callable[[Attempt], Sequence[Move | str] | Doubt | None]


class OnlyChat(Exception):
    """The message was not meant for the bot. Like a refusal, this undoes the transaction, but it gets no reply."""


class WhichMove(Refusal):
    """A move could not be read, so the asker is offered those that it may have meant in this position."""

    def __init__(self, doubt: Doubt, game_id: int, turn: int) -> None:
        super().__init__(doubt.cause.template, **doubt.cause.values)
        self.choices, self.game_id, self.turn = doubt.choices, game_id, turn


def has_played_here_today(ctx: Context) -> bool:
    """Return whether the asker has played in this channel within the last 24 hours."""
    game_id, _shared = games.last_touched(ctx.sql, ctx.asker.player_id, ctx.asker.channel_id)
    game = games.by_id(ctx.sql, game_id) if game_id else None
    return game is not None and ctx.now - games.last_played_at(ctx.sql, game) < DAY


def jugs_in_reach(ctx: Context) -> list[tuple[int, int]]:
    """Return each jug's level and capacity in the game that a command would reach, or nothing if there is none."""
    try:
        attempt = boards.attempt_of(ctx, current_game.last_touched(ctx))
    except (NoGame, WhichGame):
        return []
    return list(zip(attempt.levels, attempt.puzzle.capacities, strict=True))


def _check_in_charge(ctx: Context, aim: Aim, game: Game) -> None:
    if game.player_id != ctx.asker.player_id and not aim.moderator:
        raise Refusal("Only the player who started this game, or a moderator, can restart or end it.")


def save(ctx: Context, game: Game, attempt: Attempt, known: int) -> None:
    """Store the attempt's new steps, which are those after the first `known`."""
    author = ctx.asker.player_id if game.shared else None
    games.append(ctx.sql, game.id, known, attempt.log[known:], ctx.now, author)


def _finish(ctx: Context, game: Game, outcome: str, attempt: Attempt) -> Game:
    leaderboards.enrol(ctx)
    return lifecycle.finish(ctx, game, outcome, attempt)


def look_at(ctx: Context, game_id: int) -> AnyBoard:
    """Return the board of one of the asker's games, and change nothing."""
    return boards.describe(ctx, current_game.named(ctx, game_id))


def bring_up_to_date(ctx: Context, game_id: int) -> AnyBoard:
    """Return a game's present board, after ending the game if its time has run out."""
    game = games.now_on_board(ctx.sql, current_game.named(ctx, game_id))
    return boards.describe(ctx, lifecycle.expire_if_due(ctx, game))


def current(ctx: Context, aim: Aim) -> AnyBoard:
    """Return the board of the asker's game. If only one game is open here, it is shown without asking which."""
    try:
        return boards.describe(ctx, *stale_moves.open_game(ctx, aim))
    except WhichGame as doubt:
        game, *others = doubt.choices
        if others or (ctx.asker.audience is Audience.CHANNEL and ctx.mode_of(game).private):
            raise
        return current(ctx, Aim(game.id))


def _reads_as_steps(intent: Intent, attempt: Attempt) -> bool:
    """Return whether the message would be taken for steps in this game, even if they would be refused."""
    try:
        return bool(intent(attempt))
    except Refusal:
        return True


def act(ctx: Context, aim: Aim, intent: Intent) -> AnyBoard:
    """Take the steps that the player meant, and return the board.

    Either all are taken or none, except that they stop at the goal or when time runs out.
    """
    try:
        game, attempt = stale_moves.open_game(ctx, aim)
    except WhichGame as doubt:
        if any(_reads_as_steps(intent, boards.attempt_of(ctx, game)) for game in doubt.choices):
            raise
        raise OnlyChat from None
    steps = intent(attempt)
    if isinstance(steps, Doubt):
        raise WhichMove(steps, game.id, attempt.turn)
    if not steps:
        raise OnlyChat
    if RESTART in steps:
        _check_in_charge(ctx, aim, game)
    stale_moves.check_seen(ctx, aim, game, attempt)
    known = len(attempt.log)
    moved = _take_steps(ctx, game, attempt, steps)
    _check_room(attempt, known)
    stale_moves.check_glanced(ctx, aim, game, attempt)
    save(ctx, moved, attempt, known)
    game = _finish(ctx, moved, SOLVED, attempt) if attempt.solved else lifecycle.expire_if_due(ctx, moved)
    on_board = games.now_on_board(ctx.sql, game) if game.outcome else game
    if on_board.id != game.id:
        return boards.describe(ctx, on_board)  # the next round of a series
    board = boards.describe(ctx, game, attempt)
    board.just_played = len(attempt.log) - known
    return board


def _take_steps(ctx: Context, game: Game, attempt: Attempt, steps: Sequence[Move | str]) -> Game:
    """Take steps on the attempt until it is solved or out of time, and return the game as its mode leaves it."""
    for number, step in enumerate(steps, 1):
        try:
            attempt.take(str(step))
        except Refusal as cause:
            if len(steps) == 1:
                raise
            raise Refusal("Move {number} was refused, so none was made. {cause}", number=number, cause=cause) from None
        game = ctx.mode_of(game).stepped(ctx, game, attempt)
        if attempt.solved or lifecycle.is_overdue(ctx, game):
            break
    return game


def _check_room(attempt: Attempt, known: int) -> None:
    """Refuse further moves in a full log. Going back and finishing are always allowed, so a full log loses nothing."""
    has_new_moves = any(step in MOVES_BY_NAME for step in attempt.log[known:])
    if len(attempt.log) > MAX_STEPS and has_new_moves and not attempt.solved:
        raise Refusal(
            "This game has had its {limit:,} steps, but nothing is lost. "
            "Go back as far as you like, then send the rest of your solution in one `/move`.",
            limit=MAX_STEPS,
        )


def give_up(ctx: Context, aim: Aim, confirmed: bool) -> AnyBoard:
    """End a game unsolved. A scored game, or one that someone else started, stays open unless `confirmed`."""
    game, attempt = stale_moves.open_game(ctx, aim)
    _check_in_charge(ctx, aim, game)
    must_confirm = ctx.mode_of(game).scored or game.player_id != ctx.asker.player_id
    if confirmed or not must_confirm:
        game = _finish(ctx, game, GAVE_UP, attempt)
    return boards.describe(ctx, game, attempt)


def resume(ctx: Context, game_id: int) -> AnyBoard:
    """Move one of the asker's open games to this channel."""
    return lifecycle.resume(ctx, still_open(ctx, game_id))


def still_open(ctx: Context, game_id: int) -> Game:
    """Return one of the asker's games, and refuse if it is over."""
    game = current_game.named(ctx, game_id)
    if game.outcome:
        raise Refusal("That game is already over.")
    return game


def discard(ctx: Context, game_id: int) -> Game:
    """End a casual game without a result, to make way for another."""
    game = still_open(ctx, game_id)
    if not ctx.mode_of(game).casual:
        raise Refusal("That game can only be solved or given up.")
    return lifecycle.finish(ctx, game, REPLACED)
