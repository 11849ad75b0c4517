"""The rules of co-op games, of which a channel has one at a time."""

from collections import Counter
from typing import NamedTuple

from bot.game import days
from bot.game.engine.rulebook import Context, Mode, PersonalData
from bot.game.loop import dealer, lifecycle, spoilers
from bot.game.loop.boards import Board
from bot.game.loop.dealer import Issued
from bot.game.values import Moment
from bot.store import games, history, players
from bot.store.games import REPLACED, Game
from puzzles import bank
from puzzles.bank.tiers import MEDIUM
from puzzles.refusal import Refusal
from puzzles.rules import MOVES_BY_NAME

PERSONAL_DATA = PersonalData({"coop_steps": "SELECT game_id, number, action, at FROM step WHERE player_id = ?"})


class Contribution(NamedTuple):
    """How many moves one player made in a co-op, counting those that were taken back."""

    name: str | None  # None for players who have deleted their data
    moves: int


class Coop(Mode[list[Contribution]]):
    name = "coop"

    def detail(self, ctx: Context, game: Game) -> list[Contribution]:
        """Return who made the moves of a finished game, busiest first. The list is empty until the game ends."""
        if not game.outcome:
            return []
        steps = games.steps(ctx.sql, game.id)
        moves_by_player = Counter(step.player_id for step in steps if step.action in MOVES_BY_NAME)
        return [
            Contribution(players.name_in(ctx.sql, player_id, game.guild_id) if player_id else None, moves)
            for player_id, moves in moves_by_player.most_common()
        ]


COOP = Coop()


def start(ctx: Context, tier: str | None = None, text: str | None = None) -> Board[list[Contribution]]:
    """Join the channel's co-op, or begin one. Naming a tier or a puzzle replaces a co-op left idle for an hour."""
    asker = ctx.asker
    replaced = []
    here = games.open_here(ctx.sql, asker.player_id, asker.channel_id)
    under_way = next((game for game in here if game.shared), None)
    if under_way:
        if not (tier or text):
            return lifecycle.resume(ctx, under_way)
        last_played = games.last_played_at(ctx.sql, under_way)
        if days.in_time(last_played, last_played + days.HOUR, ctx.now):
            raise Refusal(
                "This channel has a co-op under way: `/coop` shows it. Left alone, it can be replaced {when}.",
                when=Moment(last_played + days.HOUR),
            )
        replaced.append(lifecycle.finish(ctx, under_way, REPLACED))
    if text:
        issued = Issued(dealer.own_puzzle(text))
        spoilers.check(ctx, issued.puzzle, ctx.asker.audience)
    else:
        recent = history.last_two_shared(ctx.sql, asker.channel_id)
        issued = dealer.issue(ctx, [bank.of_tier(tier or MEDIUM.name)], [asker.player_id], recent)
    board = lifecycle.begin(ctx, COOP, issued, shared=True)
    board.replaces = replaced
    return board
