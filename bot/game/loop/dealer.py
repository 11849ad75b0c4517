"""Choosing puzzles for players, and checking the puzzles that they bring."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from math import inf
from typing import Any, NamedTuple

from bot.game.engine.asker import Audience
from bot.game.engine.rulebook import Context, Mode
from bot.game.loop import spoilers
from bot.store import games, history
from bot.store.games import Game
from puzzles import bank, likeness, notation
from puzzles.attempt import Attempt
from puzzles.bank import Pools, Trait
from puzzles.bank.tiers import TIERS
from puzzles.refusal import Refusal
from puzzles.rules import Puzzle
from puzzles.search import feasibility

MAX_PAR = 200
_DRAWS = 30  # tries at a puzzle that is unlike those in play
_GENTLE_GAMES = 3


class Issued(NamedTuple):
    """A puzzle to play. One from the bank has a tier and an ease."""

    puzzle: Puzzle
    tier: str | None = None
    ease: int | None = None


def issue(
    ctx: Context, pools: Pools, player_ids: Sequence[int], after: Sequence[str] = (), ease: int | None = None
) -> Issued:
    """Deal one puzzle for these players, by the rules of `one_after_another`."""
    return next(one_after_another(ctx, pools, player_ids, after, ease))


def one_after_another(
    ctx: Context, pools: Pools, player_ids: Sequence[int], after: Sequence[str] = (), ease: int | None = None
) -> Iterator[Issued]:
    """Deal puzzles without end, each from the first pool that has a suitable one.

    A suitable puzzle is new to all the players, unlike any that they can still be scored on, and not the third in a
    row of one twist or theme. `after` lists the shapes of a series that this continues, such as a channel's shared
    games. With an `ease`, puzzles close to it are preferred.
    """
    guards = list(spoilers.guards(ctx, Audience.CHANNEL))
    in_play = {notation.read(guard.shape) for guard in guards if not guard.copies_only}
    met: dict[str, float] = {}
    series = [list(after)]
    for player_id in player_ids:
        met |= history.shapes_met(ctx.sql, player_id)
        in_play |= {notation.read(game.puzzle) for game in games.open_of_player(ctx.sql, player_id)}
        series.append(history.last_two_dealt(ctx.sql, player_id))
    # A puzzle that is guarded, or on show on someone's board in this channel, is dealt last.
    met |= {guard.shape: inf for guard in guards}
    met |= {game.shape: inf for game in games.open_in_channel(ctx.sql, ctx.asker.channel_id)}
    while True:
        entry = _draw_apart(ctx, pools, met, in_play, bank.overused(series), ease)
        yield Issued(entry.shuffled(ctx.rng), entry.tier, entry.ease)
        met[entry.shape] = inf
        for shapes in series:
            shapes.append(entry.shape)


def gentle_start(ctx: Context, mode: Mode[Any]) -> list[Sequence[bank.Entry]]:
    """Return the pools to try first: one of gentle puzzles in the asker's first games of a mode, and later none."""
    return [bank.gentle()] if history.count_begun(ctx.sql, ctx.asker.player_id, mode.name) < _GENTLE_GAMES else []


def _draw_apart(
    ctx: Context,
    pools: Pools,
    met: Mapping[str, float],
    in_play: Collection[Puzzle],
    overused: Sequence[Trait],
    ease: int | None,
) -> bank.Entry:
    """Draw a puzzle that the spoiler guard would not tie to any in play, if one turns up."""
    ruled_out = {likeness.jug_set(puzzle) for puzzle in in_play}
    for _ in range(_DRAWS):
        entry = bank.draw(ctx.rng, pools, met, ruled_out, overused, ease)
        drawn = notation.read(entry.shape)
        if not any(likeness.gives_away(drawn, other) or likeness.gives_away(other, drawn) for other in in_play):
            break
        ruled_out.add(entry.jugs)
    return entry


def own_puzzle(text: str) -> Puzzle:
    """Read a player's own puzzle from its notation, and refuse it if it is impossible or too large."""
    puzzle = notation.read(text)
    feasibility.check(puzzle)
    return puzzle


def playable_par(ctx: Context, puzzle: Puzzle) -> int:
    """Return a puzzle's par, and refuse the puzzle if it is impossible, already solved or too long to play."""
    par = ctx.tables.get(puzzle).par
    if par is None:
        raise feasibility.unreachable()
    if par == 0:
        raise Refusal("That puzzle is already solved at the start: its par is 0.")
    if par > MAX_PAR:
        raise Refusal("Par is {par:,}, and a game's limit is {limit}. `/solve` can show it.", par=par, limit=MAX_PAR)
    return par


def worth(game: Game, attempt: Attempt) -> int:
    """Return the points that an attempt's score is worth at the game's tier."""
    return TIERS[game.as_issued().tier].points * attempt.score(game.par) // 100
