"""These are the rules that challenges and homework share: one player sends them, and they can be listed and closed."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from bot.features.contests import rules, store
from bot.features.contests.rules import ContestMode, Progress
from bot.features.contests.store import Contest, Task
from bot.game import days
from bot.game.engine.rulebook import Context
from bot.game.loop import spoilers
from bot.game.loop.boards import Board
from bot.game.loop.current_game import NoGame
from bot.game.standings import leaderboards
from bot.game.values import Moment
from bot.store import calendar, games
from bot.times import Deadline
from puzzles import notation
from puzzles.refusal import Refusal

USUAL_DEADLINE = Deadline(7 * days.DAY)
SHORTEST_SECONDS = 600
MOST_PER_SENDER = 20  # open at once, of each kind
MOST_PER_SERVER = 50
LISTED_ON_A_PAGE = 10
_DAYS_TO_FORGET = 2  # after it closes; two, since one change of date may be the clock's mistake


class SentMode(ContestMode):
    """This is the base of the modes of challenges and homework, the contests that one player sends."""

    def closes_unasked(self, ctx: Context, contest: Contest) -> bool:
        """Return whether `Close` may skip asking for confirmation."""
        return False

    def advice_for_idle_player(self, ctx: Context) -> NoGame | None:
        """Return a notice that `Close` ended the asker's last game here, if it did."""
        game_id, _shared_id = games.last_touched(ctx.sql, ctx.asker.player_id, ctx.asker.channel_id)
        game = games.by_id(ctx.sql, game_id) if game_id else None
        if game and game.mode == self.name and store.was_stopped(game):
            return NoGame("That was closed while you were playing, so your puzzle has ended.")
        return None


class Reading(NamedTuple):
    """A reading is one of a sender's puzzles as the bot understood it, for them to check."""

    task: Task
    can_be_looked_up: bool


class Listed(NamedTuple):
    """This is one contest's entry in a list."""

    contest: Contest
    sender: str | None
    puzzles: int


class Listing(NamedTuple):
    """A listing is one page of the list of challenges or of homework."""

    kind: str
    page: int  # counted from 0
    entries: list[Listed]
    has_more: bool


def add(ctx: Context, contest: Contest, tasks: Sequence[Task]) -> Contest:
    """Store a new contest as the asker's, if they and their server have room for another of its kind."""
    _check_room(ctx, rules.mode_of(ctx, contest))
    leaderboards.enrol(ctx)
    days_open = ceil((contest.ends_at - contest.started_at) / days.DAY)
    forget_on = calendar.days_seen(ctx.sql, ctx.today) + days_open + _DAYS_TO_FORGET
    contest = store.add(ctx.sql, contest._replace(sender_id=ctx.asker.player_id, forget_on=forget_on))
    store.set_tasks(ctx.sql, contest, tasks)
    return contest


def _check_room(ctx: Context, mode: ContestMode) -> None:
    """Refuse a new contest if the asker, or their server, has too many of its kind open."""
    sent = store.where(ctx.sql, "sender_id = ? AND closed = 0 AND +kind = ?", ctx.asker.player_id, mode.name)
    own = [contest for contest in sent if rules.is_open(ctx, contest)]
    if len(own) >= MOST_PER_SENDER:
        raise Refusal(
            "You have {limit} of these open, which is the limit. Close one, or wait until the first closes {when}.",
            limit=MOST_PER_SENDER,
            when=Moment(min(contest.ends_at for contest in own)),
        )
    # A contest whose sender has deleted their data does not count towards the limit.
    here = [contest for contest in rules.open_here(ctx, mode) if contest.sender_id]
    if len(here) >= MOST_PER_SERVER:
        raise Refusal(
            "{limit} of these are open here, which is the limit. The first closes {when}.",
            limit=MOST_PER_SERVER,
            when=Moment(min(contest.ends_at for contest in here)),
        )


def readings(ctx: Context, tasks: Sequence[Task]) -> list[Reading]:
    """Return each task with whether anyone can look its solution up."""
    return [Reading(task, spoilers.can_be_looked_up(ctx, notation.read(task.puzzle))) for task in tasks]


def numbered(ctx: Context, number: int, kind: type[SentMode] = SentMode) -> Contest:
    """Return the challenge or homework that a button names, or refuse if there is none. Its number is its id."""
    contests = store.where(ctx.sql, "id = ?", number)
    if not contests or not isinstance(rules.mode_of(ctx, contests[0]), kind):
        raise Refusal("That is over. `/help` shows how to start another.")
    return contests[0]


def take(ctx: Context, number: int, pressed: int | None = None) -> Board[Progress]:
    """Begin or resume the asker's next puzzle in a contest. `pressed` is the id of the card that they pressed."""
    contest = numbered(ctx, number)
    if pressed and not contest.message_id:  # a crash kept the card's id from being stored
        contest = store.update(ctx.sql, contest.id, message_id=pressed)
    return rules.take(ctx, contest)


def is_in_charge(ctx: Context, contest: Contest) -> bool:
    """Return whether the asker sent the contest, or manages its server."""
    return contest.sender_id == ctx.asker.player_id or (ctx.asker.manager and rules.is_here(ctx, contest))


def close(ctx: Context, number: int, confirmed: bool) -> bool:
    """Close a contest and end every puzzle under way. Return False, and do nothing, if the asker must first confirm."""
    contest = numbered(ctx, number)
    mode = rules.mode_of(ctx, contest)
    assert isinstance(mode, SentMode)
    if not is_in_charge(ctx, contest):
        raise Refusal("Only its sender, or a server manager, can close it.")
    if not rules.is_live(ctx, contest):
        return True
    if not (confirmed or mode.closes_unasked(ctx, contest)):
        return False
    rules.changed(ctx, rules.stop(ctx, contest))
    return True


def listing(ctx: Context, kind: str, page: int = 0) -> Listing:
    """Return a page of the contests open in this channel, and of all in this server that the asker sent or began."""
    asker = ctx.asker
    first = page * LISTED_ON_A_PAGE
    contests = store.listed(ctx.sql, kind, asker.guild_id, asker.channel_id, asker.player_id)
    entries = [
        Listed(contest, rules.sender_name(ctx, contest), len(store.tasks(ctx.sql, contest)))
        for contest in contests[first : first + LISTED_ON_A_PAGE]
    ]
    return Listing(kind, page, entries, has_more=len(contests) > first + LISTED_ON_A_PAGE)
