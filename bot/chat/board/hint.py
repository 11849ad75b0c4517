"""The lines of a board that give its latest hint, and the price of the next."""

from bot.chat.board import trail
from bot.chat.text import walkthrough, wording
from bot.chat.text.language import Language
from bot.chat.text.reply import lines, small
from bot.game.loop.boards import AnyBoard
from puzzles.attempt import Attempt
from puzzles.refusal import Refusal
from puzzles.refusal import translatable as _
from puzzles.teaching.hints import Hint

_INTO = _("{amount} into {jug}")


def text(board: AnyBoard, _: Language) -> str:
    """Word the latest hint for an open board, or return "" if none has been taken."""
    if isinstance(board.hint, Refusal):
        return small(_("Your hint is hidden for now. {cause}", cause=board.hint))
    if board.milestone_reached:
        return _("🚩 Milestone reached.")
    if not board.hint:
        return ""
    told = " ".join(filter(None, ["💡", _undos(board.hint, board.attempt, _), _as_told(board.hint, _)]))
    return lines(told, small(_where_it_starts(board.hint, _)))


def price(board: AnyBoard, _: Language) -> str:
    return small(_("Each hint takes a third off your score.")) if board.mode.hints else ""


def milestone(board: AnyBoard) -> list[tuple[int, int]]:
    """List the amounts for the picture to flag, each with its jug."""
    if isinstance(board.hint, Hint) and board.hint.milestone and not board.milestone_reached:
        return board.hint.milestone.amounts
    return []


def _undos(hint: Hint, attempt: Attempt, _: Language) -> str:
    """Say how far to go back first. That is struck through once it is done, so that nobody does it twice."""
    if not hint.undos:
        return ""
    instruction = _.ngettext("Undo {count} move.", "Undo {count} moves.", hint.undos)
    is_done = attempt.older_than_hint <= hint.start.moves
    return f"~~{instruction}~~" if is_done else f"**{instruction}**"


def _as_told(hint: Hint, _: Language) -> str:
    if hint.move:
        return _("**Hint: {move}**", move=hint.move)
    if hint.sums:
        return _("**Sum: {sums}**", sums=wording.sums(hint.sums))
    return _("Idea: {idea}", idea=_idea(hint, _))


def _idea(hint: Hint, _: Language) -> str:
    said = [hint.advice.say(_)] if hint.advice else []
    if hint.milestone:
        said.append(_("**First get {amounts}.**", amounts=walkthrough.amounts(hint.milestone, _INTO, _)))
    return " ".join(said)


def _where_it_starts(hint: Hint, _: Language) -> str:
    """Name the position that the hint is about, since it stays on the board while the player moves on."""
    start, position = hint.start, _("the start")
    if start.moves:
        position = _("{levels}, at move {number}", levels=trail.position(start.levels), number=start.moves)
    if hint.milestone:
        return _(
            "🚩 is {moves} moves from {position}.", moves=start.distance - hint.milestone.remaining, position=position
        )
    moves_to_go = _.ngettext("{count} move", "{count} moves", start.distance)
    return _("The goal is {moves} from {position}.", moves=moves_to_go, position=position)
