"""These are the rules that all contests share: each player has one private attempt at each puzzle, until it closes."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.features.contests import slips, store
from bot.features.contests.store import Contest, Entrant, Played, Task
from bot.game import days
from bot.game.engine.asker import Audience
from bot.game.engine.rulebook import Context, Guard, Mode
from bot.game.loop import boards, dealer, lifecycle, spoilers
from bot.game.loop.boards import Board
from bot.game.loop.dealer import Issued
from bot.game.values import Moment
from bot.store import history, markers, players
from bot.store.games import EXPIRED, GAVE_UP, SOLVED, FinishedGame, Game
from bot.store.markers import Marker
from puzzles import likeness, notation
from puzzles.attempt import Attempt
from puzzles.refusal import Refusal
from puzzles.rules import Puzzle

CONTEST = "contest"  # a marker about this has one of two details:
TAKEN = "taken"  # the player had begun the contest
MET = "met"  # the player knew one of its puzzles


class Changed(NamedTuple):
    """This notice says that a contest's card is out of date, and must be redrawn."""

    contest_id: int
    closing: bool  # the contest has just closed


class Card(NamedTuple):
    """A card holds all that is needed to draw a contest's public message."""

    contest: Contest
    tasks: list[Task]
    entrants: list[Entrant]
    sender: str | None
    named: str | None  # the challenged player's name, if there is one and they have played here
    to_beat: int | None  # the sender's score, in a challenge that was sent from a result
    squares: dict[int, list[str]]  # by player
    withheld: list[Task]  # what a closed card must hide, because another contest here still uses it


class Progress(NamedTuple):
    """Progress says which of its contest's puzzles a game is, for the game's board."""

    contest: Contest
    position: int  # counted from 0
    length: int  # how many puzzles the contest has
    card: Card | None  # None until the player has nothing more to play


class ContestMode(Mode[Progress]):
    """This is the base of the modes of races, challenges and homework."""

    scored = True
    private = True
    hints = False
    has_places = True  # its players are ranked
    shows_squares = False  # its closed card grades each player's moves
    extra_seconds = 0  # allowed for a puzzle that is under way when the time runs out

    def detail(self, ctx: Context, game: Game) -> Progress:
        contest, position = store.of_game(ctx.sql, game)
        count = len(store.tasks(ctx.sql, contest))
        done = game.outcome and (position + 1 == count or not is_open(ctx, contest))
        return Progress(contest, position, count, card(ctx, contest.id) if done else None)

    def finished(self, ctx: Context, game: FinishedGame, attempt: Attempt) -> None:
        if game.outcome == EXPIRED:  # it adds to no total, and the timekeeper closes the contest
            return
        contest, position = store.of_game(ctx.sql, game)
        store.add_up(ctx.sql, contest, ctx.asker.player_id)
        store.set_figures(ctx.sql, game, slips.first_slip(ctx, attempt), attempt.moves, attempt.taken_back)
        self.progressed(ctx, contest, finished_all=position + 1 == len(store.tasks(ctx.sql, contest)))

    def progressed(self, ctx: Context, contest: Contest, finished_all: bool) -> None:
        """Update the contest after the asker has begun or finished one of its puzzles."""
        changed(ctx, contest)

    def guards(self, ctx: Context, audience: Audience) -> Iterator[Guard]:
        return self.guards_near(ctx, audience, None)

    def guards_near(self, ctx: Context, audience: Audience, puzzle: Puzzle | None) -> Iterator[Guard]:
        """Yield guards for the live contests of every server where the asker has used the bot, wherever they ask now.

        With a puzzle, yield only the guards that may cover it.
        """
        asker = ctx.asker
        reach = store.Reach(
            asker.player_id,
            asker.channel_id,
            guild_ids={asker.guild_id, *players.servers_used(ctx.sql, asker.player_id)},
            contest_ids=markers.subjects(ctx.sql, asker.player_id, CONTEST, TAKEN),  # begun before an erasure
        )
        for contest in store.in_reach(ctx.sql, self.name, ctx.now - self.extra_seconds, reach, puzzle):
            if is_live(ctx, contest):
                in_front_of_its_players = audience.is_public and is_here(ctx, contest)
                yield from self.guards_of(ctx, contest, in_front_of_its_players, puzzle)

    def guards_of(self, ctx: Context, contest: Contest, in_public: bool, near: Puzzle | None) -> Iterator[Guard]:
        """Yield a guard for each puzzle of a contest that the asker may still take, or for them all if `in_public`.

        `in_public` means that the contest's players could read the answer.
        """
        if chose(ctx, contest) or not (in_public or _may_take(ctx, contest)):
            return
        extra_seconds = 0 if is_open(ctx, contest) else self.extra_seconds
        reason = Refusal(
            "That puzzle is in a race or challenge, so it is off limits until that closes ({when}).",
            when=Moment(contest.ends_at + extra_seconds),
        )
        first = 0 if in_public else store.puzzles_begun(ctx.sql, contest, ctx.asker.player_id)
        for shape in store.shapes(ctx.sql, contest, first, near):
            yield Guard(shape, reason, copies_only=True, for_others=True)

    def deadline(self, ctx: Context, contest: Contest) -> float:
        """Return when an open contest ends, as things stand. That is now if nobody is left to wait for."""
        return contest.ends_at

    def ended(self, ctx: Context, contest: Contest) -> None:
        """Record whatever is earned when a contest closes, such as a race's win."""


def mode_of(ctx: Context, contest: Contest) -> ContestMode:
    mode = ctx.rulebook.modes[contest.kind]
    assert isinstance(mode, ContestMode)
    return mode


def is_open(ctx: Context, contest: Contest) -> bool:
    """Return whether a contest can be taken now, going by the clock and not by what its card says."""
    return days.in_time(contest.started_at, contest.ends_at, ctx.now)


def is_live(ctx: Context, contest: Contest) -> bool:
    """Return whether anyone can still be scored on a contest: it is open, or a puzzle is in its extra time."""
    return is_open(ctx, contest) or store.is_in_extra_time(ctx.sql, contest, ctx.now)


def is_here(ctx: Context, contest: Contest) -> bool:
    """Return whether the contest is in the asker's server or group chat."""
    asker = ctx.asker
    return contest.guild_id == asker.guild_id and (contest.guild_id != 0 or contest.channel_id == asker.channel_id)


def open_here(ctx: Context, mode: ContestMode) -> list[Contest]:
    """Return the open contests of a kind in the asker's server or group chat, oldest first."""
    found = store.where(ctx.sql, "guild_id = ? AND ends_at > ? AND +kind = ?", ctx.asker.guild_id, ctx.now, mode.name)
    return [contest for contest in found if is_here(ctx, contest) and is_open(ctx, contest)]


def is_late(contest: Contest, game: Game | Played) -> bool:
    """Return whether a game was solved or given up after its homework was due."""
    if contest.due_at is None or game.finished_at is None:
        return False
    return game.outcome in (SOLVED, GAVE_UP) and game.finished_at > contest.due_at


def _is_for(ctx: Context, contest: Contest) -> bool:
    """Return whether the asker is among those who may play in a contest."""
    invited = contest.for_all or ctx.asker.player_id in (contest.sender_id, contest.named_id)
    return invited or store.has_entered(ctx.sql, contest, ctx.asker.player_id)


def has_taken(ctx: Context, contest: Contest) -> bool:
    """Return whether the asker has entered the contest, even if they have since deleted their data."""
    player_id = ctx.asker.player_id
    if store.has_entered(ctx.sql, contest, player_id):
        return True
    return Marker(CONTEST, contest.id, TAKEN) in markers.of_player(ctx.sql, player_id, CONTEST, contest.id)


def _may_take(ctx: Context, contest: Contest) -> bool:
    return is_open(ctx, contest) and _is_for(ctx, contest)


def chose(ctx: Context, contest: Contest) -> bool:
    """Return whether the asker sent this contest and chose its puzzles, and so knows them."""
    return contest.chosen and contest.sender_id == ctx.asker.player_id


def create(ctx: Context, mode: ContestMode, language: str, tier: str | None, ends_at: float) -> Contest:
    """Return a new contest that starts now in the asker's channel, without storing it."""
    return Contest(
        id=0,
        kind=mode.name,
        number=0,
        guild_id=ctx.asker.guild_id,
        channel_id=ctx.asker.channel_id,
        message_id=None,
        language=language,
        tier=tier,
        started_at=ctx.now,
        ends_at=ends_at,
    )


def task_of(ctx: Context, issued: Issued) -> Task:
    """Turn a puzzle into a contest's task, by finding its par. Refuse a puzzle that cannot be played."""
    puzzle = issued.puzzle
    return Task(notation.write(puzzle), likeness.shape(puzzle), dealer.playable_par(ctx, puzzle), issued.tier)


def sender_name(ctx: Context, contest: Contest) -> str | None:
    return players.name_in(ctx.sql, contest.sender_id, contest.guild_id) if contest.sender_id else None


def card(ctx: Context, contest_id: int) -> Card:
    """Gather all that a contest's card shows."""
    contest = store.by_id(ctx.sql, contest_id)
    tasks = store.tasks(ctx.sql, contest)
    entrants = store.entrants(ctx.sql, contest)
    senders_games = store.games_of(ctx.sql, contest, contest.sender_id) if contest.sender_id else []
    shows_squares = contest.closed and mode_of(ctx, contest).shows_squares
    return Card(
        contest,
        tasks,
        entrants,
        sender=sender_name(ctx, contest),
        named=players.public_name(ctx.sql, contest.named_id, contest.guild_id) if contest.named_id else None,
        to_beat=next((game.score for game in senders_games if game.mode != contest.kind), None),
        squares=_squares(ctx, contest, entrants) if shows_squares else {},
        withheld=_still_in_play(ctx, contest, tasks) if contest.closed else [],
    )


def _squares(ctx: Context, contest: Contest, entrants: list[Entrant]) -> dict[int, list[str]]:
    """Return each entrant's coloured squares, one for each move, by the player's id."""
    return {
        entrant.player_id: boards.squares(ctx, boards.attempt_of(ctx, game))
        for entrant in entrants
        for game in store.games_of(ctx.sql, contest, entrant.player_id)
    }


def _still_in_play(ctx: Context, contest: Contest, tasks: list[Task]) -> list[Task]:
    """Return those of a closed contest's tasks that are copies of a puzzle still being played in the same place."""
    in_play = store.in_play_beside(ctx.sql, contest, ctx.now)
    return [task for task in tasks if any(likeness.is_copy(notation.read(task.puzzle), other) for other in in_play)]


def changed(ctx: Context, contest: Contest) -> Contest:
    """Bring a contest's deadline and closed state up to date, have its card redrawn, and return the contest."""
    mode = mode_of(ctx, contest)
    contest = store.by_id(ctx.sql, contest.id)
    ends_at = mode.deadline(ctx, contest) if is_open(ctx, contest) else contest.ends_at
    if ends_at != contest.ends_at:
        contest = store.update(ctx.sql, contest.id, ends_at=ends_at) if ends_at > ctx.now else stop(ctx, contest)
    closed = not is_live(ctx, contest)
    closing = closed and not contest.closed
    if closing:
        store.cut_off(ctx.sql, contest, ctx.now, for_good=False)
        store.redraw_cards_that_copy(ctx.sql, contest)
        mode.ended(ctx, contest)
    ctx.notices.append(Changed(contest.id, closing))
    overdue = ctx.now >= contest.due
    return store.update(ctx.sql, contest.id, closed=closed, overdue=overdue, version=contest.version + 1)


def stop(ctx: Context, contest: Contest) -> Contest:
    """End a contest now, with every game under way.

    It is left with no length at all, so that a clock which is set back cannot reopen it.
    """
    store.cut_off(ctx.sql, contest, ctx.now, for_good=True)
    return store.update(ctx.sql, contest.id, started_at=ctx.now, ends_at=ctx.now)


def take(ctx: Context, contest: Contest) -> Board[Progress]:
    """Return the board of the asker's puzzle under way, or begin their next. After their last, return its result."""
    player_id = ctx.asker.player_id
    mode = mode_of(ctx, contest)
    lifecycle.set_by_clock(ctx, player_id)
    tasks = store.tasks(ctx.sql, contest)
    own_games = store.games_of(ctx.sql, contest, player_id)
    if own_games and own_games[-1].mode != mode.name:
        raise Refusal("Your score is the one to beat, so you have had your attempt.")
    if own_games and (not own_games[-1].outcome or len(own_games) == len(tasks) or not is_open(ctx, contest)):
        return lifecycle.revisit(ctx, own_games[-1])
    if not is_open(ctx, contest):
        raise Refusal("That is over. `/help` shows how to start another.")
    if not _is_for(ctx, contest):
        raise Refusal("That is for other players. `/help` shows how to start your own.")
    remembered = markers.of_player(ctx.sql, player_id, CONTEST, contest.id)
    if Marker(CONTEST, contest.id, TAKEN) in remembered:
        raise Refusal("You have had your attempt at that.")
    task = tasks[len(own_games)]
    puzzle = notation.read(task.puzzle)

    def record(game: Game) -> None:
        is_new = not history.met_before(ctx.sql, game) or spoilers.is_always_on_offer(ctx, puzzle)
        earns_a_place = is_new and not (chose(ctx, contest) or remembered)
        store.add_game(ctx.sql, contest, len(own_games), game, fresh=earns_a_place)
        mode.progressed(ctx, contest, finished_all=False)

    return lifecycle.begin(ctx, mode, Issued(puzzle, task.tier), record, ends_at=contest.ends_at + mode.extra_seconds)
