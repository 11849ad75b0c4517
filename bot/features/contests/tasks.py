"""This module checks or draws the puzzles of a new challenge or homework.

Finding their pars takes a while, so it is done outside any write.
"""

from collections.abc import Sequence
from itertools import islice

from bot.features.contests import rules, store
from bot.features.contests.store import Task
from bot.game.engine.asker import Audience
from bot.game.engine.rulebook import Context
from bot.game.loop import dealer, spoilers
from bot.game.loop.dealer import Issued
from puzzles import bank, likeness
from puzzles.bank.tiers import MEDIUM, TIERS
from puzzles.reading.puzzle_text import Line
from puzzles.refusal import Refusal
from puzzles.rules import Puzzle
from puzzles.search import feasibility
from puzzles.teaching.themes import Theme

MOST = 20  # puzzles in one contest


def chosen(ctx: Context, typed: Sequence[Line]) -> list[Task]:
    """Return a task for each line that a sender typed, or refuse them all and name the first line that is wrong."""
    tasks: list[Task] = []
    for line in typed:
        try:
            tasks.append(_checked(ctx, line.puzzle(), tasks))
        except Refusal as cause:
            raise Refusal("Nothing was posted. Line {line}: {cause}", line=line.number, cause=cause) from None
    return tasks


def _checked(ctx: Context, puzzle: Puzzle, earlier: list[Task]) -> Task:
    """Return a puzzle as a task, or refuse it if it is impossible, guarded, trivial or among the earlier ones."""
    feasibility.check(puzzle)
    # The guard is asked before par is found, since even par gives something away.
    for guard in spoilers.guards_against(ctx, puzzle, Audience.CHANNEL):
        if not guard.set_by_asker:
            raise guard.reason
    task = rules.task_of(ctx, Issued(puzzle))
    if task.par == 1:
        raise Refusal("That takes only one move, so there is nothing to work out.")
    if any(other.shape == task.shape for other in earlier):
        raise Refusal("That puzzle is in the list already.")
    return task


def draw(ctx: Context, count: int, tier: str | None, theme: Theme | None, named_id: int | None = None) -> list[Issued]:
    """Draw puzzles that are new to the asker and to the player named, and that nobody can look up.

    A theme with no tier gives its easiest puzzles.
    """
    if not 1 <= count <= MOST:
        raise Refusal("I can choose 1 to {limit} puzzles, not {count}.", count=count, limit=MOST)
    if theme and not tier:
        pools = [[entry for entry in bank.of_tier(each) if theme in entry.themes] for each in TIERS]
    elif theme and tier:
        pools = [bank.of_tier_and_theme(tier, theme)]
    else:
        pools = [bank.of_tier(tier or MEDIUM.name)]
    player_ids = [ctx.asker.player_id, named_id] if named_id else [ctx.asker.player_id]
    earlier = store.last_two_dealt(ctx.sql, "sender_id = ?", ctx.asker.player_id)
    pools = [pool for pool in pools if pool]
    while True:
        drawn = list(islice(dealer.one_after_another(ctx, pools, player_ids, earlier), count))
        known = {likeness.shape(issued.puzzle) for issued in drawn if spoilers.can_be_looked_up(ctx, issued.puzzle)}
        if not known:
            return drawn
        # All are drawn again, since leaving one out could bring a twist round three times running.
        others = ([entry for entry in pool if entry.shape not in known] for pool in pools)
        pools = [pool for pool in others if pool]
        if not pools:
            return drawn


def dealt(
    ctx: Context, count: int = 1, tier: str | None = None, theme: Theme | None = None, named_id: int | None = None
) -> list[Task]:
    """Draw puzzles as `draw` does, and return them as tasks."""
    return [rules.task_of(ctx, issued) for issued in draw(ctx, count, tier, theme, named_id)]
