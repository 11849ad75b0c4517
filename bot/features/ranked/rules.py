"""The rules of ranked play: which puzzle a player is dealt, and the points and rating that it earns them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.game import days
from bot.game.engine.rulebook import Context, Credit, Leaderboard, Mode
from bot.game.loop import boards, dealer, lifecycle, play
from bot.game.loop.boards import Board
from bot.game.standings import leaderboards, titles
from bot.store import games, history, ratings
from bot.store.games import GAVE_UP, FinishedGame, Game
from bot.store.ratings import Rated
from bot.store.standings import Merge
from puzzles import bank
from puzzles.attempt import Attempt
from puzzles.bank import rating
from puzzles.bank.tiers import TIERS
from puzzles.refusal import translatable as _
from puzzles.teaching.themes import TWISTS, Theme

PAID_GAMES_A_DAY = 20
_GAMES_WITHOUT_TWISTS = 10
_GAMES_TO_BE_LISTED = 10  # on the rating leaderboard
_LISTED_DAYS = 30  # after a player's latest rated game

RATING = Leaderboard(
    "rating",
    _("Rating"),
    Merge.LATEST,
    _("Ten ranked games with `/play` put you here."),
    ranks_by=_("Rating after the latest ranked game"),
)


class RatingChange(NamedTuple):
    """A player's rating before and after one game, and any title that the game won them."""

    before: int
    after: Rated
    new_title: str | None

    @property
    def gain(self) -> int:
        return round(self.after.rating.mu) - self.before


class AlreadyPlaying(NamedTuple):
    """The answer to a player who asks for a ranked game while they have one open. They must resume it or give it up."""

    game: Game


def ease_of(game: Game) -> int:
    """Return the ease of a ranked game's puzzle, which every such game stores."""
    assert game.ease is not None
    return game.ease


class Ranked(Mode[RatingChange | None]):
    name = "ranked"
    scored = True
    leaderboard = leaderboards.POINTS

    def detail(self, ctx: Context, game: Game) -> RatingChange | None:
        """Return how the game changed its player's rating, or None if it is still open or was not rated."""
        if not game.outcome:
            return None
        newest_first = ratings.latest(ctx.sql, game.owner_id, 2, up_to=game.id)
        if not newest_first or newest_first[0].game_id != game.id:
            return None
        after = newest_first[0]
        before = newest_first[1] if len(newest_first) > 1 else ratings.UNRATED
        return RatingChange(round(before.rating.mu), after, titles.gained(before, after))

    def points(self, ctx: Context, game: Game, attempt: Attempt) -> int:
        """Return the points that a game pays: none past the day's limit, or for a puzzle met before."""
        midnight = ctx.today * days.DAY
        played = history.count_finished_between(ctx.sql, game.owner_id, self.name, midnight, midnight + days.DAY)
        paid = played < PAID_GAMES_A_DAY and not history.met_before(ctx.sql, game)
        return dealer.worth(game, attempt) if paid else 0

    def finished(self, ctx: Context, game: FinishedGame, attempt: Attempt) -> None:
        """Store the player's new rating, unless they had met the puzzle before."""
        if not game.player_id or history.met_before(ctx.sql, game):
            return
        before = ratings.current(ctx.sql, game.player_id)
        new_rating = rating.after_game(before.rating, ease_of(game), game.score / 100)
        after = Rated(game.id, before.games + 1, new_rating)
        ratings.add(ctx.sql, game.player_id, after)
        if titles.earned_by(after) != titles.earned_by(before):
            ctx.notices.append(titles.Changed(game.player_id))

    def credits(self, ctx: Context, game: FinishedGame) -> Iterator[Credit]:
        if game.points:
            yield Credit(leaderboards.POINTS, game.points, only_in=game.guild_id)
        change = self.detail(ctx, game)
        if change and change.after.games >= _GAMES_TO_BE_LISTED:
            yield Credit(RATING, round(change.after.rating.mu), expires=self.day_of(ctx, game) + _LISTED_DAYS + 1)


RANKED = Ranked()
RankedBoard = Board[RatingChange | None]


def _pools(ctx: Context, tier: str | None, theme: Theme | None, ease: int) -> Iterator[Sequence[bank.Entry]]:
    """Yield the pools of puzzles to deal from, best match first. A later pool is used once those before it run out."""
    if tier:
        yield bank.of_tier_and_theme(tier, theme) if theme else bank.of_tier(tier)
        return
    matched = bank.of_theme(theme, ease) if theme else bank.near_ease(ease)
    whole_tiers = [bank.of_tier(name) for name in (matched[0].tier, *TIERS)]
    for pool in (*dealer.gentle_start(ctx, RANKED), matched, *whole_tiers):
        yield [entry for entry in pool if theme in entry.themes] if theme else pool


def _pools_for_their_experience(ctx: Context, tier: str | None, theme: Theme | None, ease: int) -> bank.Pools:
    """Return the pools to deal from, without twisted puzzles for a new player who did not ask for a twist."""
    pools = _pools(ctx, tier, theme, ease)
    if theme not in TWISTS and history.count_begun(ctx.sql, ctx.asker.player_id, RANKED.name) < _GAMES_WITHOUT_TWISTS:
        pools = ([entry for entry in pool if not entry.twisted] for pool in pools)
    return [pool for pool in pools if pool]


def start(ctx: Context, tier: str | None = None, theme: Theme | None = None) -> RankedBoard | AlreadyPlaying:
    """Begin a ranked game, unless the asker has one open. Without a tier, the puzzle is matched to their rating."""
    player_id = ctx.asker.player_id
    ease = rating.ease_for(ratings.current(ctx.sql, player_id).rating)
    pools = _pools_for_their_experience(ctx, tier, theme, ease)
    # This comes after the pools, so that nobody is asked to give up a game for a choice that would be refused.
    if game := games.open_in_mode(ctx.sql, player_id, RANKED.name):
        return AlreadyPlaying(game)
    issued = dealer.issue(ctx, pools, [player_id], ease=ease)
    replaced = lifecycle.make_way(ctx)
    board = lifecycle.begin(ctx, RANKED, issued, picked=bool(tier), theme=theme)
    board.replaces = replaced
    return board


def swap(
    ctx: Context, game_id: int, tier: str | None, theme: Theme | None = None
) -> tuple[RankedBoard, RankedBoard | AlreadyPlaying]:
    """Give up an open game and start a ranked one. Return the old game's board, and what `start` returns."""
    given_up = boards.describe(ctx, lifecycle.finish(ctx, play.still_open(ctx, game_id), GAVE_UP))
    return given_up, start(ctx, tier, theme)
