"""The lines of a board that tell how the jugs came to be as they are."""

from itertools import islice

from bot.chat.text import wording
from bot.chat.text.language import Language
from bot.chat.text.reply import plain, small
from bot.game.loop.boards import AnyBoard
from puzzles.attempt import HINTS, Attempt
from puzzles.rules import MOVES_BY_NAME, Levels

_LAST_MOVES_SHOWN = 8
_MOST_POSITIONS, _COLUMNS = 5, 38  # what a phone's line has left after the label


def last_moves(board: AnyBoard, _: Language) -> str:
    """Name the steps that were just taken and, in a shared game, who took them."""
    newest_first = (step for step in reversed(board.attempt.log) if step not in HINTS)
    latest = [MOVES_BY_NAME.get(step, step) for step in islice(newest_first, board.just_played)][::-1]
    if not latest:
        return ""
    moves = wording.moves(latest if len(latest) <= _LAST_MOVES_SHOWN else ["…", *latest[-_LAST_MOVES_SHOWN:]], _)
    if board.game.shared:
        return _("Last {moves} by {player}", moves=moves, player=plain(board.player, _))
    return _("Last {moves}", moves=moves)


def position(levels: Levels) -> str:
    """Write an earlier position as `(3,2)`, so that only the present one reads as `A 3/3 · B 2/5`."""
    return f"({','.join(map(str, levels))})"


def positions(attempt: Attempt, _: Language) -> str:
    """List the last few positions, which Undo leads back through."""
    if not attempt.standing:
        return ""
    written = [position(levels) for levels in attempt.trail[-_MOST_POSITIONS:]]
    while len(written) > 2 and len(" → ".join(written)) > _COLUMNS:
        del written[0]
    return small(_("Trail {positions}", positions=" → ".join(written)))


def repeat(attempt: Attempt, _: Language) -> str:
    """Point out that the last move led back to a position that is on the trail already."""
    if not attempt.log or attempt.log[-1] not in MOVES_BY_NAME:
        return ""
    first_visit = attempt.trail.index(attempt.levels)
    if first_visit == len(attempt.standing):
        return ""
    if first_visit == 0:
        return _("🔁 You are back at the start.")
    return _("🔁 You were here before, after move {number}.", number=first_visit)
