"""The bot is no oracle against itself: it says nothing about jugs that someone is still being scored on."""

from bot.game.context import Context
from bot.game.modes import MODES
from bot.store import dailies, games, races
from puzzles import likeness, notation
from puzzles.refusal import Refusal
from puzzles.rules import Puzzle


def jugs_of(text: str | None) -> str:
    return likeness.jug_set(notation.read(text)) if text else ""


def objection(ctx: Context, puzzle: Puzzle, aloud: bool) -> Refusal | None:
    """Why the asker may not be shown a solution, hint or review. `aloud`: the whole channel would see it too."""
    sql, player_id, jugs = ctx.sql, ctx.asker.player_id, likeness.jug_set(puzzle)
    if (daily := dailies.on(sql, ctx.today)) and jugs_of(daily.puzzle) == jugs:
        attempt = dailies.attempt(sql, player_id, ctx.today)
        if aloud or not (attempt and attempt.outcome) or likeness.shape(puzzle) == attempt.shape:
            return Refusal("Those jugs are in today's daily, so they are off limits until the day is over.")
    at_stake, racing = games.open_of(sql, player_id), races.running_for(sql, player_id)
    if aloud:
        at_stake += games.open_on_jugs(sql, ctx.asker.channel_id, jugs)
        racing += filter(None, [races.in_channel(sql, ctx.asker.channel_id)])
    if any(jugs_of(race.puzzle) == jugs for race in racing):
        return Refusal("Those jugs are in a race, so they are off limits until it ends.")
    if any(game.jugs == jugs and MODES[game.mode].scored for game in at_stake):
        return Refusal("Those jugs are in an open scored game, so they are off limits until it is finished.")
    return None


def check(ctx: Context, puzzle: Puzzle, aloud: bool) -> None:
    if refusal := objection(ctx, puzzle, aloud):
        raise refusal
