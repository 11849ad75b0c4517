"""The wording of a ranked game's result, and of the choice offered when one is already open."""

from bot.chat.board import result
from bot.chat.board.controls import in_rows
from bot.chat.board.mode_view import ModeView
from bot.chat.board.routes import RESUME
from bot.chat.text.language import Language
from bot.chat.text.reply import DANGER, PRIMARY, Control, Reply, button, dotted, lines, small
from bot.features.ranked.buttons import SWAP, next_puzzle
from bot.features.ranked.rules import PAID_GAMES_A_DAY, RANKED, RankedBoard, RatingChange, ease_of
from bot.store.games import Game
from puzzles.bank.rating import ceiling
from puzzles.refusal import translatable as _
from puzzles.teaching.themes import Theme


class RankedView(ModeView[RatingChange | None]):
    mode, title = RANKED, _("Ranked")

    def stake(self, board: RankedBoard, _: Language) -> str:
        return _("You will score 0 and lose rating.")

    def earnings(self, board: RankedBoard, _: Language) -> str:
        rating = title = ""
        if change := board.detail:
            rating = _("Rating {rating} ({change:+})", rating=round(change.after.rating.mu), change=change.gain)
            if change.new_title:
                title = _("🎖️ New title: **{title}**", title=_(change.new_title))
        return lines(
            dotted(result.points(board, _), rating),
            title or _why_unpaid(board, _) or small(_why_no_rise(board, _)),
            board.game.points and result.rank(board, _),
        )

    def next_buttons(self, board: RankedBoard, _: Language) -> list[Control]:
        return [next_puzzle(board.game, _)]


def _why_unpaid(board: RankedBoard, _: Language) -> str:
    """Say why a solved game paid no points. Return "" for any other game."""
    if board.game.points or not board.attempt.solved:
        return ""
    if not board.detail:
        return small(_("You met this puzzle before. Each pays once."))
    limit = _("Only {limit} ranked games a day pay points.", limit=PAID_GAMES_A_DAY)
    return result.too_little_to_pay(board, _) or small(limit)


def _why_no_rise(board: RankedBoard, _: Language) -> str:
    """Say why a solved game did not raise the player's rating, or return "" if there is nothing to explain."""
    change = board.detail
    if not change or change.gain > 0 or not board.attempt.solved:
        return ""
    if change.gain < 0:
        return _("Your rating expected a better score here.")
    if change.before >= ceiling(ease_of(board.game)):
        return _("Too easy to lift your rating: go up a tier.")
    return ""


def already_playing(game: Game, tier: str | None, theme: Theme | None, _: Language) -> Reply:
    """Ask whether to resume an open ranked game, or give it up for a new one of this tier and theme."""
    choices = [
        button(_("Resume here"), RESUME, game.id, style=PRIMARY),
        button(_("Give up and start anew"), SWAP, game.id, tier, theme, style=DANGER),
    ]
    text = _("You have a ranked game open: `{puzzle}`. Giving it up scores 0 and costs rating.", puzzle=game.puzzle)
    return Reply(text, rows=in_rows(choices))
