"""Finding the game that a request is for: the one that it names, or the last that its player touched there."""

from bot.game.engine.asker import Audience
from bot.game.engine.rulebook import Context
from bot.game.values import Channel
from bot.store import games
from bot.store.games import EXPIRED, Game
from puzzles.refusal import Refusal


class NoGame(Refusal):
    """The asker has no game that this request could reach."""


class WhichGame(Refusal):
    """The request may have been meant for another game than it would reach, so the asker must choose."""

    def __init__(self, choices: list[Game], template: str, /) -> None:
        super().__init__(template)
        self.choices = choices


def named(ctx: Context, game_id: int) -> Game:
    """Return the game with this id, and refuse unless it is the asker's own or a shared one."""
    game = games.by_id(ctx.sql, game_id)
    if not game:
        raise Refusal("That game no longer exists. Start another with `/play`.")
    if game.player_id != ctx.asker.player_id and not game.shared:
        raise Refusal("That is someone else's game. Start your own with `/play`.")
    return game


def open_here(ctx: Context) -> list[Game]:
    """Return the open games that the asker can play in this channel. With none, raise `NoGame` with advice."""
    asker = ctx.asker
    here = games.open_here(ctx.sql, asker.player_id, asker.channel_id)
    if here:
        return here
    for mode in ctx.rulebook.modes.values():
        if advice := mode.advice_for_idle_player(ctx):
            raise advice
    for game in reversed(games.open_of_player(ctx.sql, asker.player_id)):
        if game.guild_id == asker.guild_id and not ctx.mode_of(game).private:
            raise NoGame("Your game is in {channel}. To start one here, use `/play`.", channel=Channel(game.channel_id))
    touched_id, _shared_id = games.last_touched(ctx.sql, asker.player_id, asker.channel_id)
    last = games.by_id(ctx.sql, touched_id) if touched_id else None
    if last and last.outcome == EXPIRED:
        raise NoGame("Your last game here has ended. Start another with `/play`.")
    raise NoGame("You have no game in this channel. Start one with `/play`.")


def last_touched(ctx: Context) -> Game:
    """Return the open game that a command in this channel is for. If that is in doubt, raise `WhichGame`."""
    here = open_here(ctx)
    touched_id, shared_id_then = games.last_touched(ctx.sql, ctx.asker.player_id, ctx.asker.channel_id)
    newly_shared = next((game for game in here if game.shared and game.id != shared_id_then), None)
    touched = next((game for game in here if game.id == touched_id), None)
    if newly_shared and len(here) == 1:
        return newly_shared
    if not touched:
        raise WhichGame(here, "Your last game here is over, so nothing moved. Choose the game that you mean:")
    if ctx.asker.audience is Audience.CHANNEL and ctx.mode_of(touched).private:
        raise WhichGame(
            here,
            "Your last game here is private, so nothing moved: it takes only buttons and slash commands, such as "
            "`/move`. Choose the game that you mean:",
        )
    if newly_shared:
        raise WhichGame(here, "A game for everyone has started here, so nothing moved. Choose the game that you mean:")
    return touched
