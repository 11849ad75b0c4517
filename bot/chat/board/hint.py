"""The hint on a board, and the price of the next one."""

from bot.chat.board import trail
from bot.chat.text import walkthrough, wording
from bot.chat.text.language import Language
from bot.chat.text.reply import lines, small
from bot.game.loop.boards import AnyBoard
from puzzles.refusal import Refusal
from puzzles.refusal import translatable as _
from puzzles.teaching.hints import Hint

_INTO = _("{amount} into {jug}")


def text(board: AnyBoard, _: Language) -> str:
    if isinstance(board.hint, Refusal):
        return small(_("Your hint is hidden for now. {cause}", cause=board.hint))
    if board.milestone_reached:
        return _("🚩 Milestone reached.")
    return lines(_as_told(board.hint, _), small(_where_it_starts(board.hint, _))) if board.hint else ""


def price(board: AnyBoard, _: Language) -> str:
    return small(_("Each hint takes a third off your score.")) if board.mode.hints else ""


def milestone(board: AnyBoard) -> list[tuple[int, int]]:
    """List the amounts for the picture to flag, each with its jug."""
    if isinstance(board.hint, Hint) and board.hint.milestone and not board.milestone_reached:
        return board.hint.milestone.amounts
    return []


def _as_told(hint: Hint, _: Language) -> str:
    said = [_.ngettext("**Undo {count} move.**", "**Undo {count} moves.**", hint.undos)] if hint.undos else []
    if hint.move:
        said.append(_("**Hint: {move}**", move=hint.move))
    elif hint.sums:
        said.append(_("**Sum: {sums}**", sums=wording.sums(hint.sums)))
    else:
        said.append(_("Idea: {idea}", idea=_idea(hint, _)))
    return "💡 " + " ".join(said)


def _idea(hint: Hint, _: Language) -> str:
    said = [hint.advice.say(_)] if hint.advice else []
    if hint.milestone:
        said.append(_("**First get {amounts}.**", amounts=walkthrough.amounts(hint.milestone, _INTO, _)))
    return " ".join(said)


def _where_it_starts(hint: Hint, _: Language) -> str:
    """Name the position that the hint is about, since it stays on the board while the player moves on."""
    start = trail.position(hint.levels)
    if hint.milestone:
        moves = hint.distance - hint.milestone.remaining
        return _("🚩 is {moves} moves from {position}.", moves=moves, position=start)
    moves_to_go = _.ngettext("{count} move", "{count} moves", hint.distance)
    return _("The goal is {moves} from {position}.", moves=moves_to_go, position=start)
