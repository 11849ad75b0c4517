"""The one game loop: find the game, then move, take back or give up."""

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
    game_id, _shared = games.last_touched(ctx.sql, ctx.asker.player_id, ctx.asker.channel_id)
    if not (game := game_id and games.by_id(ctx.sql, game_id)):
        return False
    return ctx.now - games.last_played_at(ctx.sql, game) < DAY


def jugs_in_reach(ctx: Context) -> list[tuple[int, int]]:
    """Each jug's level and capacity in the game that a command would reach, if there is one."""
    try:
        attempt = boards.attempt_of(ctx, current_game.last_touched(ctx))
    except (NoGame, WhichGame):
        return []
    return list(zip(attempt.levels, attempt.puzzle.capacities, strict=True))


def _check_in_charge(ctx: Context, aim: Aim, game: Game) -> None:
    if game.player_id != ctx.asker.player_id and not aim.moderator:
        raise Refusal("Only the player who started this game, or a moderator, can restart or end it.")


def save(ctx: Context, game: Game, attempt: Attempt, known: int) -> None:
    author = ctx.asker.player_id if game.shared else None
    games.append(ctx.sql, game.id, known, attempt.log[known:], ctx.now, author)


def _finish(ctx: Context, game: Game, outcome: str, attempt: Attempt) -> Game:
    leaderboards.enrol(ctx)
    return lifecycle.finish(ctx, game, outcome, attempt)


def look_at(ctx: Context, game_id: int) -> AnyBoard:
    return boards.describe(ctx, current_game.named(ctx, game_id))


def bring_up_to_date(ctx: Context, game_id: int) -> AnyBoard:
    """Return a game's present board, after ending the game if its time has run out."""
    game = games.on_board(ctx.sql, current_game.named(ctx, game_id))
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
    try:
        return bool(intent(attempt))
    except Refusal:
        return True


def act(ctx: Context, aim: Aim, intent: Intent) -> AnyBoard:
    """Make moves, undo or restart: all of the steps or none, stopping at the goal or when time runs out."""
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
    known, before = len(attempt.log), game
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
    _check_room(attempt, known)
    stale_moves.check_glanced(ctx, aim, before, attempt)
    save(ctx, game, attempt, known)
    game = _finish(ctx, game, SOLVED, attempt) if attempt.solved else lifecycle.expire_if_due(ctx, game)
    if game.outcome and (next_round := games.on_board(ctx.sql, game)).id != game.id:
        return boards.describe(ctx, next_round)
    board = boards.describe(ctx, game, attempt)
    board.just_played = len(attempt.log) - known
    return board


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
    """A scored game, or one that someone else started, stays open until it is confirmed."""
    game, attempt = stale_moves.open_game(ctx, aim)
    _check_in_charge(ctx, aim, game)
    if confirmed or not (ctx.mode_of(game).scored or game.player_id != ctx.asker.player_id):
        game = _finish(ctx, game, GAVE_UP, attempt)
    return boards.describe(ctx, game, attempt)


def resume(ctx: Context, game_id: int) -> AnyBoard:
    return lifecycle.resume(ctx, still_open(ctx, game_id))


def still_open(ctx: Context, game_id: int) -> Game:
    game = current_game.named(ctx, game_id)
    if game.outcome:
        raise Refusal("That game is already over.")
    return game


def discard(ctx: Context, game_id: int) -> Game:
    game = still_open(ctx, game_id)
    if not ctx.mode_of(game).casual:
        raise Refusal("That game can only be solved or given up.")
    return lifecycle.finish(ctx, game, REPLACED)
