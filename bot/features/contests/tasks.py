"""The puzzles of a new challenge. Finding their pars takes a while, so no move waits for it."""

from itertools import islice

from bot.features.contests import rules
from bot.features.contests.store import Task
from bot.game import dealer, spoilers
from bot.game.context import Context
from bot.game.dealer import Issued
from puzzles import bank, lists
from puzzles.bank.tiers import MEDIUM, TIERS
from puzzles.refusal import Refusal
from puzzles.teaching.themes import Theme

MOST = 20


def _check_count(count: int) -> None:
    if not 1 <= count <= MOST:
        raise Refusal("That is {count} puzzles; a challenge has 1 to {limit}.", count=count, limit=MOST)


def chosen(ctx: Context, text: str) -> list[Task]:
    _check_count(len(entries := lists.entries(text)))
    tasks: list[Task] = []
    for line, puzzle in entries:
        try:
            tasks.append(_own(ctx, puzzle, tasks))
        except Refusal as cause:
            if len(entries) == 1:
                raise
            raise Refusal("Nothing was posted. Line {line}: {cause}", line=line, cause=cause) from None
    return tasks


def _own(ctx: Context, text: str, earlier: list[Task]) -> Task:
    spoilers.check(ctx, puzzle := dealer.own_puzzle(text), public=True)  # before par, which is a tell
    if (task := rules.task_of(ctx, Issued(puzzle))).par == 1:
        raise Refusal("That takes only one move, so there is nothing to work out.")
    if any(other.shape == task.shape for other in earlier):
        raise Refusal("That puzzle is in the list already.")
    return task


def dealt(
    ctx: Context, count: int = 1, tier: str | None = None, theme: Theme | None = None, named_id: int | None = None
) -> list[Task]:
    """Unmet by the sender and by the player named. With a theme and no tier, the easiest that have it."""
    _check_count(count)
    if theme and not tier:
        pools = [[entry for entry in bank.of_tier(each) if theme in entry.themes] for each in TIERS]
    else:
        pools = [bank.of_tier_and_theme(tier, theme) if tier and theme else bank.of_tier(tier or MEDIUM.name)]
    issued = dealer.one_after_another(ctx, list(filter(None, pools)), [ctx.asker.player_id, named_id or 0])
    return [rules.task_of(ctx, each) for each in islice(issued, count)]
