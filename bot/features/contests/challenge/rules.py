"""These rules send a challenge: of the sender's own puzzles, of dealt ones, or of a game with a score to beat."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.features.contests import rules, sending, store
from bot.features.contests.sending import SentMode
from bot.features.contests.store import Contest, Task
from bot.game import days
from bot.game.engine.asker import Audience
from bot.game.engine.rulebook import Context
from bot.game.loop import current_game, spoilers
from bot.store import history
from bot.store.games import SOLVED, Game
from bot.times import Deadline
from puzzles import notation
from puzzles.refusal import Refusal

LONGEST_SECONDS = 14 * days.DAY


class Terms(NamedTuple):
    """The terms are what the sender of a challenge asks for."""

    tasks: Sequence[Task]
    chosen: bool = False  # the sender chose the puzzles, and so takes no place
    named_id: int | None = None  # the one player who is challenged; None for the whole channel
    deadline: Deadline = sending.USUAL_DEADLINE
    language: str = "en"  # of its card


class Challenge(SentMode):
    name = "challenge"
    extra_seconds = 600

    def deadline(self, ctx: Context, contest: Contest) -> float:
        """Return when a challenge ends. One between two players ends as soon as both have finished."""
        if contest.for_all:
            return contest.ends_at
        count = len(store.tasks(ctx.sql, contest))
        finishers = [entrant for entrant in store.entrants(ctx.sql, contest) if entrant.finished == count]
        return ctx.now if len(finishers) == 2 else contest.ends_at

    def closes_unasked(self, ctx: Context, contest: Contest) -> bool:
        """Return whether `Close` needs no confirmation, because nobody but the asker has begun."""
        return all(entrant.player_id == ctx.asker.player_id for entrant in store.entrants(ctx.sql, contest))


CHALLENGE = Challenge()


def send(ctx: Context, terms: Terms, by_button: bool = False) -> Contest:
    """Store a new challenge and return it. If the request repeats an open one, as a double tap does, return that."""
    if terms.named_id == ctx.asker.player_id:
        raise Refusal("Name someone else, or nobody to challenge the whole channel.")
    ends_at = terms.deadline.at(ctx.now)
    if not sending.SHORTEST_SECONDS <= round(ends_at - ctx.now) <= LONGEST_SECONDS:
        raise Refusal("A challenge lasts from 10 minutes to 14 days.")
    for earlier in rules.open_here(ctx, CHALLENGE):
        if _repeats(ctx, terms, earlier, by_button):
            return earlier
    tiers = {task.tier for task in terms.tasks}
    tier = tiers.pop() if len(tiers) == 1 else None
    challenge = rules.create(ctx, CHALLENGE, terms.language, tier, ends_at)
    challenge = challenge._replace(for_all=not terms.named_id, named_id=terms.named_id, chosen=terms.chosen)
    return sending.add(ctx, challenge, terms.tasks)


def _repeats(ctx: Context, terms: Terms, earlier: Contest, by_button: bool) -> bool:
    """Return whether these terms only repeat an earlier challenge that is still open."""
    same_origin = earlier.channel_id == ctx.asker.channel_id and earlier.sender_id == ctx.asker.player_id
    same_kind = earlier.named_id == terms.named_id and earlier.chosen == terms.chosen
    same_length = round(earlier.ends_at) == round(terms.deadline.at(earlier.started_at))
    if not (same_origin and same_kind and same_length):
        return False
    earlier_tasks = store.tasks(ctx.sql, earlier)
    if terms.chosen:
        return [task.shape for task in earlier_tasks] == [task.shape for task in terms.tasks]
    # Dealt puzzles differ every time, so a repeat is a second tap on the button, or a retry when no card appeared.
    if store.entrants(ctx.sql, earlier) or (earlier.message_id and not by_button):
        return False
    return [task.tier for task in earlier_tasks] == [task.tier for task in terms.tasks]


def can_be_sent(game: Game) -> bool:
    """Return whether a game can be sent as a challenge with a score to beat."""
    return game.outcome == SOLVED and game.par > 1 and not (game.shared or game.round_of or game.mode == CHALLENGE.name)


def send_result(ctx: Context, game_id: int, language: str = "en") -> Contest:
    """Send a solved game as a challenge. It stands as the sender's attempt, with the score to beat."""
    game = current_game.named(ctx, game_id)
    if not can_be_sent(game):
        raise Refusal("Only a game that you solved alone can be sent as a challenge.")
    puzzle = notation.read(game.puzzle)
    spoilers.check(ctx, puzzle, Audience.CHANNEL)
    task = Task(game.puzzle, game.shape, game.par, game.tier)
    challenge = send(ctx, Terms([task], chosen=True, language=language))
    if not store.has_entered(ctx.sql, challenge, ctx.asker.player_id):
        was_new = game.tier is not None and not history.met_before(ctx.sql, game)
        earns_a_place = not game.hints and (was_new or spoilers.is_always_on_offer(ctx, puzzle))
        store.add_game(ctx.sql, challenge, 0, game, fresh=earns_a_place)
    return challenge
