"""These are a race's rules: players gather in a lobby, and then have ten minutes for one fresh puzzle."""

from bot.features.contests import rules, store
from bot.features.contests.rules import ContestMode, Progress
from bot.features.contests.store import Contest
from bot.game import days
from bot.game.engine.rulebook import Context
from bot.game.loop import dealer
from bot.game.loop.boards import Board
from bot.game.loop.current_game import NoGame
from bot.game.standings import leaderboards
from puzzles import bank
from puzzles.bank.tiers import MEDIUM
from puzzles.refusal import Refusal

FEWEST, MOST = 2, 10  # racers
# Both are shorter than an interaction token's life, so the podium arrives even where the bot cannot post.
LOBBY_SECONDS = RACE_SECONDS = 600
LAST_CALL_SECONDS = 60  # to open a board, once all who have opened theirs have finished


class Race(ContestMode):
    name = "race"
    shows_squares = True

    def deadline(self, ctx: Context, contest: Contest) -> float:
        """Return when a race ends: now if all have finished, or within a minute if the rest have not opened a board."""
        racers = store.entrants(ctx.sql, contest)
        if all(racer.finished for racer in racers):
            return ctx.now
        last_call = any(racer.finished for racer in racers) and all(racer.finished == racer.begun for racer in racers)
        return min(contest.ends_at, ctx.now + LAST_CALL_SECONDS) if last_call else contest.ends_at

    def ended(self, ctx: Context, contest: Contest) -> None:
        """Record the winners. A win needs at least two racers to have opened their boards."""
        opened = [racer for racer in store.entrants(ctx.sql, contest) if racer.begun]
        winners = [racer.player_id for racer in opened if racer.place == 1]
        store.set_winners(ctx.sql, contest, winners if len(opened) >= FEWEST else [])

    def advice_for_idle_player(self, ctx: Context) -> NoGame | None:
        race = _in_channel(ctx)
        racers = store.entrants(ctx.sql, race) if race and not race.in_lobby else []
        if any(racer.player_id == ctx.asker.player_id and not racer.begun for racer in racers):
            return NoGame("Your race is on. Press **Open my board** on its message, which `/race` brings back.")
        return None


RACE = Race()


def _in_channel(ctx: Context) -> Contest | None:
    """Return the race that is open in the asker's channel, if there is one."""
    races = [race for race in rules.open_here(ctx, RACE) if race.channel_id == ctx.asker.channel_id]
    return races[-1] if races else None


def _race(ctx: Context, number: int, in_lobby: bool = False, joined: bool = True) -> Contest:
    """Return the open race that a button names, or refuse if it is over.

    Also refuse if it must be `in_lobby` and has started, or if the asker's having joined it differs from `joined`.
    """
    races = store.where(ctx.sql, "kind = ? AND number = ?", RACE.name, number)
    if not races or not rules.is_open(ctx, races[0]):
        raise Refusal("That race is over. Start another with `/race`.")
    race = races[0]
    if in_lobby and not race.in_lobby:
        raise Refusal("That race has already started.")
    has_joined = store.has_entered(ctx.sql, race, ctx.asker.player_id)
    if joined and not has_joined:
        raise Refusal("You have not joined this race.")
    if has_joined and not joined:
        raise Refusal("You have already joined. Press **Start** when everyone is in.")
    return race


def lobby(ctx: Context, tier: str | None = None, language: str = "en") -> Contest:
    """Open a lobby, or join the channel's, and return the race. One that has started is returned unchanged."""
    race = _in_channel(ctx)
    if not race:
        race = rules.create(ctx, RACE, language, tier or MEDIUM.name, ctx.now + LOBBY_SECONDS)
        race = store.add(ctx.sql, race._replace(in_lobby=True))
    joining = race.in_lobby and not store.has_entered(ctx.sql, race, ctx.asker.player_id)
    return join(ctx, race.number) if joining else race


def join(ctx: Context, number: int) -> Contest:
    race = _race(ctx, number, in_lobby=True, joined=False)
    if len(store.entrants(ctx.sql, race)) >= MOST:
        raise Refusal("That race is full: it takes {limit} players. A short `/challenge` takes any number.", limit=MOST)
    leaderboards.enrol(ctx)
    store.enter(ctx.sql, race, ctx.asker.player_id)
    return race


def leave(ctx: Context, number: int | None = None) -> Contest:
    """Take the asker out of a race, which by default is the channel's. Refuse if they have opened their board."""
    if not number:
        here = _in_channel(ctx)
        if not here:
            raise Refusal("This channel has no race to leave.")
        number = here.number
    race = _race(ctx, number)
    for game in store.games_of(ctx.sql, race, ctx.asker.player_id):
        if game.outcome:
            raise Refusal("You have finished, so nobody is waiting for you.")
        raise Refusal("You have opened your board, so leave by pressing **Give up** on it.")
    store.leave(ctx.sql, race, ctx.asker.player_id)
    return rules.changed(ctx, race)


def start(ctx: Context, number: int) -> Contest:
    """Close a race's lobby, deal its puzzle and start its ten minutes."""
    race = _race(ctx, number, in_lobby=True)
    player_ids = [racer.player_id for racer in store.entrants(ctx.sql, race)]
    if len(player_ids) < FEWEST:
        raise Refusal("A race needs at least two players. Wait for someone to press **Join**.")
    recent_here = "guild_id = ? AND ends_at > ? AND channel_id = ?"
    earlier = store.last_two_dealt(ctx.sql, recent_here, race.guild_id, ctx.now - days.DAY, race.channel_id)
    issued = dealer.issue(ctx, [bank.of_tier(race.tier or MEDIUM.name)], player_ids, earlier)
    store.set_tasks(ctx.sql, race, [rules.task_of(ctx, issued)])
    return store.update(ctx.sql, race.id, in_lobby=False, started_at=ctx.now, ends_at=ctx.now + RACE_SECONDS)


def open_board(ctx: Context, number: int) -> Board[Progress]:
    race = _race(ctx, number)
    if not store.games_of(ctx.sql, race, ctx.asker.player_id):  # whoever answers a last call has as long as the others
        race = store.update(ctx.sql, race.id, ends_at=race.started_at + RACE_SECONDS)
    return rules.take(ctx, race)
