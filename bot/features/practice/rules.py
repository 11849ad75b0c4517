"""The rules for trying a missed puzzle again, either whole or from just before the first slip."""

from dataclasses import replace

from bot.game.engine.asker import Audience
from bot.game.engine.rulebook import Context, Mode, PersonalData
from bot.game.loop import boards, current_game, lifecycle, spoilers
from bot.game.loop.boards import Board
from bot.game.loop.dealer import Issued
from bot.store import games, history
from bot.store.games import Game
from puzzles import notation
from puzzles.refusal import Refusal
from puzzles.teaching.review import first_slip

PERSONAL_DATA = PersonalData(
    {"tries_from_a_slip": "SELECT game_id, origin_id FROM slip_game JOIN game ON id = game_id WHERE player_id = ?"}
)


class Retry(Mode[int | None]):
    """The mode for playing again a puzzle on which the player scored under 100."""

    name = "retry"
    casual = True

    def detail(self, ctx: Context, game: Game) -> int | None:
        """Count the puzzles that wait for another try, once the game is over."""
        if not (game.outcome and game.player_id):
            return None
        missed = _missed(ctx, game.player_id)
        return len(missed.keys() - _still_in_play(ctx).keys())


class FromSlip(Mode[Game | None]):
    """The mode for playing the rest of a finished game again, from just before its first slip."""

    casual = True

    def __init__(self, name: str, private: bool) -> None:
        self.name = name
        self.private = private

    def detail(self, ctx: Context, game: Game) -> Game | None:
        """Return the original game, of the whole puzzle, that this practice game was taken from."""
        return _origin_of(ctx, game)


RETRY = Retry()
FROM_SLIP = FromSlip("from slip", private=False)
PRIVATELY_FROM_SLIP = FromSlip("privately from slip", private=True)


def _origin_of(ctx: Context, game: Game) -> Game | None:
    return games.first(ctx.sql, "WHERE id = (SELECT origin_id FROM slip_game WHERE game_id = ?)", game.id)


def _missed(ctx: Context, player_id: int) -> dict[str, str]:
    """Return the notation of each puzzle that a player has to retry, by its shape, oldest first.

    A position from `Try from here` is left out, since its whole puzzle is listed already.
    """
    return history.missed_puzzles(ctx.sql, player_id, excused_modes=[FROM_SLIP.name, PRIVATELY_FROM_SLIP.name])


def _still_in_play(ctx: Context) -> dict[str, Refusal]:
    """Return the shapes of puzzles that can still be scored on, such as today's daily, each with a refusal."""
    return {guard.shape: guard.reason for guard in spoilers.guards(ctx, Audience.CHANNEL)}


def retry(ctx: Context) -> Board[int | None]:
    """Resume the retry under way, or else begin the oldest missed puzzle that would give no scored one away."""
    asker = ctx.asker
    if game := games.open_in_mode(ctx.sql, asker.player_id, RETRY.name):
        spoilers.check(ctx, notation.read(game.puzzle), ctx.asker.audience)
        return lifecycle.resume(ctx, game)
    in_play = _still_in_play(ctx)
    objections = []
    for shape, text in _missed(ctx, asker.player_id).items():
        puzzle = notation.read(text)
        objection = in_play.get(shape) or spoilers.objection(ctx, puzzle, asker.audience)
        if not objection:
            return lifecycle.begin(ctx, RETRY, Issued(puzzle))
        objections.append(objection)
    if objections:
        raise Refusal("What you missed cannot be retried yet. {cause}", cause=objections[0])
    raise Refusal("There is nothing to retry. A puzzle waits here when you score under 100, and `/play` has new ones.")


def from_slip(ctx: Context, game_id: int) -> Board[Game | None]:
    """Begin practice just before a game's first slip or, in an unsolved game with none, where it stopped.

    The board is private if it would give away a puzzle that others here can still be scored on.
    """
    game = current_game.named(ctx, game_id)
    if not game.outcome:
        raise Refusal("A game can be reviewed only once it is over.")
    attempt = boards.attempt_of(ctx, game)
    slip = ctx.tables.study(first_slip, attempt)
    rest = attempt.puzzle
    if slip or not attempt.solved:
        rest = replace(rest, start=slip.before if slip else attempt.levels)
    origin = _origin_of(ctx, game) or game
    given_away = [notation.read(origin.puzzle), rest]
    for puzzle in given_away:
        spoilers.check(ctx, puzzle, Audience.ASKER)
    private = any(spoilers.objection(ctx, puzzle, ctx.asker.audience) for puzzle in given_away)
    return lifecycle.begin(
        ctx,
        PRIVATELY_FROM_SLIP if private else FROM_SLIP,
        Issued(rest),
        lambda begun: ctx.sql.execute("INSERT INTO slip_game VALUES (?, ?)", (begun.id, origin.id)),
    )
