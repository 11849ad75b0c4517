"""A lobby, then one fresh puzzle for ten minutes."""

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

FEWEST, MOST = 2, 10
# Shorter than an interaction token's life, so the podium arrives even where the bot cannot post.
LOBBY_SECONDS = RACE_SECONDS = 600
LAST_CALL_SECONDS = 60  # to open a board, once all who have opened theirs have finished


class Race(ContestMode):
    name = "race"
    shows_squares = True

    def deadline(self, ctx: Context, contest: Contest) -> float:
        racers = store.entrants(ctx.sql, contest)
        if all(racer.finished for racer in racers):
            return ctx.now
        last_call = any(racer.finished for racer in racers) and all(racer.finished == racer.begun for racer in racers)
        return min(contest.ends_at, ctx.now + LAST_CALL_SECONDS) if last_call else contest.ends_at

    def ended(self, ctx: Context, contest: Contest) -> None:
        opened = [racer for racer in store.entrants(ctx.sql, contest) if racer.begun]
        store.set_winners(ctx.sql, contest, [it.player_id for it in opened if it.place == 1 and len(opened) >= FEWEST])

    def waiting(self, ctx: Context) -> NoGame | None:
        race = _in_channel(ctx)
        racers = store.entrants(ctx.sql, race) if race and not race.in_lobby else []
        if any(racer.player_id == ctx.asker.player_id and not racer.begun for racer in racers):
            return NoGame("Your race is on. Press **Open my board** on its message, which `/race` brings back.")
        return None


RACE = Race()


def _in_channel(ctx: Context) -> Contest | None:
    return next((race for race in rules.open_here(ctx, RACE)[::-1] if race.channel_id == ctx.asker.channel_id), None)


def _race(ctx: Context, number: int, in_lobby: bool = False, joined: bool = True) -> Contest:
    race = next(iter(store.where(ctx.sql, "kind = ? AND number = ?", RACE.name, number)), None)
    if not race or not rules.is_open(ctx, race):
        raise Refusal("That race is over. Start another with `/race`.")
    if in_lobby and not race.in_lobby:
        raise Refusal("That race has already started.")
    if store.has_entered(ctx.sql, race, ctx.asker.player_id) != joined:
        if joined:
            raise Refusal("You have not joined this race.")
        raise Refusal("You have already joined. Press **Start** when everyone is in.")
    return race


def lobby(ctx: Context, tier: str | None = None, language: str = "en") -> Contest:
    """Open a lobby or join the channel's. If it has started, or the asker is in it already, only show it."""
    if not (race := _in_channel(ctx)):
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
    """By default, the channel's race."""
    if not (number := number or (here.number if (here := _in_channel(ctx)) else None)):
        raise Refusal("This channel has no race to leave.")
    race = _race(ctx, number)
    for game in store.games_of(ctx.sql, race, ctx.asker.player_id):
        if game.outcome:
            raise Refusal("You have finished, so nobody is waiting for you.")
        raise Refusal("You have opened your board, so leave by pressing **Give up** on it.")
    store.leave(ctx.sql, race, ctx.asker.player_id)
    return rules.changed(ctx, race)


def start(ctx: Context, number: int) -> Contest:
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
