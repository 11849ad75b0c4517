"""What races and challenges share: one attempt each at the same puzzles, ranked by total score and then total time."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.features.contests import store
from bot.features.contests.store import Contest, Entrant, Task
from bot.game import boards, days, dealer, lifecycle, spoilers
from bot.game.boards import Board
from bot.game.context import Context
from bot.game.dealer import Issued
from bot.game.modes import EXPIRED, Guard, Mode
from bot.game.rulebook import PersonalData
from bot.game.values import Moment
from bot.store import history, markers, players
from bot.store.games import Game
from bot.store.markers import Marker
from puzzles import likeness, notation
from puzzles.attempt import Attempt
from puzzles.refusal import Refusal
from puzzles.teaching import review

_CONTEST, _TAKEN, _MET = "contest", "taken", "met"  # what a marker remembers


class Changed(NamedTuple):
    """A notice that a card is out of date."""

    contest_id: int
    news: bool  # someone has finished, or it has closed


class Card(NamedTuple):
    contest: Contest
    tasks: list[Task]
    entrants: list[Entrant]
    sender: str | None
    named: str | None  # None too if they have not played here
    to_beat: int | None  # the score of the result that it was sent from
    squares: dict[int, list[str]]  # by player


class Progress(NamedTuple):
    contest: Contest
    position: int
    length: int
    card: Card | None  # once the player has nothing more to play


class ContestMode(Mode[Progress]):
    scored, private, hints = True, True, False
    shows_squares = False  # on its card, once it has closed
    extra_seconds = 0  # for a puzzle that is under way when the time runs out

    def detail(self, ctx: Context, game: Game) -> Progress:
        contest, position = store.of_game(ctx.sql, game)
        count = len(store.tasks(ctx.sql, contest))
        done = game.outcome and (position + 1 == count or not is_open(ctx, contest))
        return Progress(contest, position, count, card(ctx, contest.id) if done else None)

    def finished(self, ctx: Context, game: Game, attempt: Attempt) -> None:
        contest, position = store.of_game(ctx.sql, game)
        store.add_up(ctx.sql, contest, game.player_id or 0)
        if game.outcome != EXPIRED:  # a closed card says "did not finish" already
            store.set_slip(ctx.sql, game, first_slip(ctx, attempt))
            changed(ctx, contest, news=position + 1 == len(store.tasks(ctx.sql, contest)))

    def guards(self, ctx: Context, public: bool) -> Iterator[Guard]:
        """Guard the live contests of every server where the asker has used the bot, wherever they ask now."""
        asker = ctx.asker
        servers = {asker.guild_id, *asker.servers_visited}
        servers.update(member.guild_id for member in players.memberships(ctx.sql, asker.player_id))
        ending_after = ctx.now - self.extra_seconds
        for contest in store.in_reach(ctx.sql, self.name, ending_after, servers, asker.channel_id, asker.player_id):
            if is_live(ctx, contest) and not chose(ctx, contest):
                yield from self.guards_of(ctx, contest, public and is_here(ctx, contest))

    def guards_of(self, ctx: Context, contest: Contest, public: bool) -> Iterator[Guard]:
        """Guard the puzzles that the asker may still take, and all of them from an answer that its players can read."""
        if not (public or _may_take(ctx, contest)):
            return
        reason = Refusal(
            "That puzzle is in a race or challenge, so it is off limits until that closes ({when}).",
            when=Moment(contest.ends_at + (0 if is_open(ctx, contest) else self.extra_seconds)),
        )
        begun = 0 if public else len(store.games_of(ctx.sql, contest, ctx.asker.player_id))
        for task in store.tasks(ctx.sql, contest)[begun:]:
            yield Guard(task.shape, reason, exact=True, for_others=True)

    def deadline(self, ctx: Context, contest: Contest) -> float:
        """When an open contest ends, as things stand. That is now if nobody is left to wait for."""
        return contest.ends_at

    def ended(self, ctx: Context, contest: Contest) -> None:
        """Record what its closing has earned."""


def _mode(ctx: Context, contest: Contest) -> ContestMode:
    mode = ctx.rulebook.modes[contest.kind]
    assert isinstance(mode, ContestMode)
    return mode


def is_open(ctx: Context, contest: Contest) -> bool:
    return days.in_time(contest.started_at, contest.ends_at, ctx.now)


def is_live(ctx: Context, contest: Contest) -> bool:
    """Someone can still be scored on it."""
    return is_open(ctx, contest) or store.is_in_extra_time(ctx.sql, contest, ctx.now)


def is_here(ctx: Context, contest: Contest) -> bool:
    """Return whether the contest is in the asker's server or group chat."""
    asker = ctx.asker
    return contest.guild_id == asker.guild_id and (contest.guild_id != 0 or contest.channel_id == asker.channel_id)


def live_here(ctx: Context, mode: ContestMode) -> list[Contest]:
    """In the asker's server or group chat, oldest first."""
    asker = ctx.asker
    condition = "guild_id = ? AND ends_at > ? AND +kind = ? AND (guild_id OR channel_id = ?)"
    found = store.where(ctx.sql, condition, asker.guild_id, ctx.now - mode.extra_seconds, mode.name, asker.channel_id)
    return [contest for contest in found if is_live(ctx, contest)]


def open_here(ctx: Context, mode: ContestMode) -> list[Contest]:
    return [contest for contest in live_here(ctx, mode) if is_open(ctx, contest)]


def numbered(ctx: Context, mode: ContestMode, number: int) -> Contest:
    if not (found := store.where(ctx.sql, "kind = ? AND number = ?", mode.name, number)):
        raise Refusal("That is over. `/help` shows how to start another.")
    return found[0]


def _is_for(ctx: Context, contest: Contest) -> bool:
    invited = contest.for_all or ctx.asker.player_id in (contest.sender_id, contest.named_id)
    return invited or store.has_entered(ctx.sql, contest, ctx.asker.player_id)


def _may_take(ctx: Context, contest: Contest) -> bool:
    return is_open(ctx, contest) and _is_for(ctx, contest)


def chose(ctx: Context, contest: Contest) -> bool:
    return contest.chosen and contest.sender_id == ctx.asker.player_id


def _knows_of(ctx: Context, contest: Contest) -> bool:
    return bool(chose(ctx, contest) or markers.of_player(ctx.sql, ctx.asker.player_id, _CONTEST, contest.id))


def could_take_a_place(ctx: Context, contest: Contest) -> bool:
    """By beginning it now."""
    begun = store.has_entered(ctx.sql, contest, ctx.asker.player_id)
    return _may_take(ctx, contest) and not (begun or _knows_of(ctx, contest))


def create(ctx: Context, mode: ContestMode, language: str, tier: str | None, seconds: float) -> Contest:
    """Not yet stored."""
    where = ctx.asker.guild_id, ctx.asker.channel_id
    return Contest(0, mode.name, 0, *where, None, language, tier, ctx.now, ctx.now + seconds)


def task_of(ctx: Context, issued: Issued) -> Task:
    puzzle = issued.puzzle
    return Task(notation.write(puzzle), likeness.shape(puzzle), dealer.playable_par(ctx, puzzle), issued.tier)


def first_slip(ctx: Context, attempt: Attempt) -> str:
    if not (slip := ctx.tables.study(review.first_slip, attempt)):
        return ""
    return f"move {slip.number}: {slip.move} (better: {slip.better})"


def card(ctx: Context, contest_id: int) -> Card:
    contest = store.by_id(ctx.sql, contest_id)
    entrants, sent = store.entrants(ctx.sql, contest), store.games_of(ctx.sql, contest, contest.sender_id or 0)
    shows_squares = contest.closed and _mode(ctx, contest).shows_squares
    played = [game for it in entrants if shows_squares for game in store.games_of(ctx.sql, contest, it.player_id)]
    return Card(
        contest,
        store.tasks(ctx.sql, contest),
        entrants,
        players.name_in(ctx.sql, contest.sender_id or 0, contest.guild_id),
        players.public_name(ctx.sql, contest.named_id or 0, contest.guild_id),
        next((game.score for game in sent if game.mode != contest.kind), None),
        {game.player_id or 0: boards.squares(ctx, boards.attempt_of(ctx, game)) for game in played},
    )


def changed(ctx: Context, contest: Contest, news: bool = False) -> Contest:
    """Bring a contest in line with its players and the clock, and give notice that its card has changed."""
    mode, contest = _mode(ctx, contest), store.by_id(ctx.sql, contest.id)
    if is_open(ctx, contest) and (ends_at := mode.deadline(ctx, contest)) != contest.ends_at:
        contest = store.update(ctx.sql, contest.id, ends_at=ends_at) if ends_at > ctx.now else stop(ctx, contest)
    closed = not is_live(ctx, contest)
    if closing := closed and not contest.closed:
        mode.ended(ctx, contest)
    ctx.notices.append(Changed(contest.id, news or closing))
    return store.update(ctx.sql, contest.id, closed=closed, version=contest.version + 1)


def stop(ctx: Context, contest: Contest) -> Contest:
    """It is given no length at all, so that a clock which is set back cannot reopen it."""
    entered = "SELECT game_id FROM contest_game WHERE contest_id = ?2"
    ctx.sql.execute(f"UPDATE game SET ends_at = ?1 WHERE id IN ({entered}) AND outcome IS NULL", (ctx.now, contest.id))
    return store.update(ctx.sql, contest.id, started_at=ctx.now, ends_at=ctx.now)


def take(ctx: Context, contest: Contest) -> Board[Progress]:
    """The asker's puzzle under way, or their next, whose clock starts here. After the last, how that went."""
    player_id, mode = ctx.asker.player_id, _mode(ctx, contest)
    lifecycle.set_by_clock(ctx, player_id)
    tasks, own = store.tasks(ctx.sql, contest), store.games_of(ctx.sql, contest, player_id)
    if own and own[-1].mode != mode.name:
        raise Refusal("Your score is the one to beat, so you have had your attempt.")
    if own and (not own[-1].outcome or len(own) == len(tasks) or not is_open(ctx, contest)):
        return lifecycle.revisit(ctx, own[-1])
    if not is_open(ctx, contest):
        raise Refusal("That is over. `/help` shows how to start another.")
    if not _is_for(ctx, contest):
        raise Refusal("That is for other players. `/help` shows how to start your own.")
    if Marker(_CONTEST, contest.id, _TAKEN) in markers.of_player(ctx.sql, player_id, _CONTEST, contest.id):
        raise Refusal("You have had your attempt at that challenge.")
    puzzle, tier = notation.read(tasks[len(own)].puzzle), tasks[len(own)].tier

    def record(game: Game) -> None:
        knew = _knows_of(ctx, contest) or history.met_before(ctx.sql, game)
        store.add_game(ctx.sql, contest, len(own), game, not knew or spoilers.is_always_on_offer(ctx, puzzle))
        changed(ctx, contest)

    return lifecycle.begin(ctx, mode, Issued(puzzle, tier), record, ends_at=contest.ends_at + mode.extra_seconds)


def note_knowledge(ctx: Context, contest: Contest, what: str = _MET) -> None:
    markers.leave(ctx.sql, Marker(_CONTEST, contest.id, what), ctx.asker.player_id, ctx.rng, contest.forget_on)


def _before_erasing(ctx: Context) -> None:
    """Deleting one's data buys no second attempt and no place, and withdraws what nobody else has begun."""
    player_id = ctx.asker.player_id
    for contest in store.known_to(ctx.sql, player_id):
        note_knowledge(ctx, contest, _TAKEN if store.has_entered(ctx.sql, contest, player_id) else _MET)
    for contest in store.involving(ctx.sql, player_id):
        store.leave(ctx.sql, contest, player_id)
        if contest.sender_id == player_id and not store.entrants(ctx.sql, contest):
            stop(ctx, contest)
        changed(ctx, contest)
    ctx.sql.execute("UPDATE contest SET named_id = NULL WHERE named_id = ?", (player_id,))


PERSONAL_DATA = PersonalData(
    {
        "challenges_sent": """SELECT id, guild_id, channel_id, ends_at, language, iif(chosen OR closed, (
                                  SELECT group_concat(puzzle, ' | ') FROM contest_puzzle WHERE contest_id = id
                              ), NULL) AS puzzle FROM contest WHERE sender_id = ?""",
        "challenges_received": "SELECT id, guild_id, channel_id, ends_at FROM contest WHERE named_id = ?",
        "contests": """SELECT kind, entrant.*, (SELECT group_concat(game_id) FROM contest_game AS own
                           WHERE (own.contest_id, own.player_id) = (id, ?1)) AS games
                       FROM entrant JOIN contest ON id = contest_id WHERE player_id = ?1""",
    },
    _before_erasing,
)
