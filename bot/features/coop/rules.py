"""A channel has one co-op at a time."""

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
    name: str | None
    moves: int


class Coop(Mode[list[Contribution]]):
    name = "coop"

    def detail(self, ctx: Context, game: Game) -> list[Contribution]:
        """Who made the moves of a finished game, busiest first."""
        steps = games.steps(ctx.sql, game.id) if game.outcome else []
        counts = Counter(step.player_id or 0 for step in steps if step.action in MOVES_BY_NAME)
        return [
            Contribution(players.name_in(ctx.sql, who, game.guild_id), moves) for who, moves in counts.most_common()
        ]


COOP = Coop()


def start(ctx: Context, tier: str | None = None, text: str | None = None) -> Board[list[Contribution]]:
    """Asked for nothing in particular, this joins the co-op under way."""
    asker, replaced = ctx.asker, []
    here = games.open_here(ctx.sql, asker.player_id, asker.channel_id)
    if game := next((game for game in here if game.shared), None):
        if not (tier or text):
            return lifecycle.resume(ctx, game)
        last_played = games.last_played_at(ctx.sql, game)
        if days.in_time(last_played, last_played + days.HOUR, ctx.now):
            raise Refusal(
                "This channel has a co-op under way: `/coop` shows it. Left alone, it can be replaced {when}.",
                when=Moment(last_played + days.HOUR),
            )
        replaced.append(lifecycle.finish(ctx, game, REPLACED))
    if text:
        issued = Issued(dealer.own_puzzle(text))
        spoilers.check(ctx, issued.puzzle, ctx.asker.audience)
    else:
        recent = history.last_two_shared(ctx.sql, asker.channel_id)
        issued = dealer.issue(ctx, [bank.of_tier(tier or MEDIUM.name)], [asker.player_id], recent)
    board = lifecycle.begin(ctx, COOP, issued, shared=True)
    board.replaces = replaced
    return board
