"""The lines of a result: how the game went, what it earned, and why its solution works."""

from typing import Any

from bot.chat.board.mode_view import ModeView
from bot.chat.text import wording
from bot.chat.text.language import Language
from bot.chat.text.reply import dotted, lines, plain, small
from bot.game.loop import dealer
from bot.game.loop.boards import AnyBoard, Result
from bot.game.loop.insights import Explained
from bot.game.standings.ranks import Passed
from puzzles.bank.tiers import TIERS
from puzzles.teaching.sums import HOW_TO_READ

_SQUARES_SHOWN = 20


def headline(board: AnyBoard, view: ModeView[Any], _: Language) -> str:
    """Write a result's title, such as `✅ Solved · Score 75`."""
    return dotted(view.verdict(board, _), _("Score {score}", score=board.game.score))


def marks(board: AnyBoard, _: Language) -> str:
    """Say how many moves were taken back, or that par was made at the first try."""
    attempt = board.attempt
    if attempt.taken_back:
        return f"↩️ {attempt.taken_back}"
    return _("First try") if board.game.score == 100 else ""


def squares(board: AnyBoard) -> str:
    """Write a coloured square for each move that stands, up to a limit."""
    return wording.squares(board.result.squares if board.result else [], _SQUARES_SHOWN)


def rank(board: AnyBoard, _: Language) -> str:
    """Say where the game has left its player on the mode's leaderboard, and whom they passed."""
    if not (board.result and board.result.rank):
        return ""
    standing = board.result.rank
    periods = {"today": _("today"), "week": _("this week"), "month": _("this month"), "all": _("of all time")}
    values = {
        "rank": standing.number,
        "name": _(standing.leaderboard.title),
        "period": periods[standing.leaderboard.default_period],
    }
    if standing.worldwide:
        return _("Rank #{rank} worldwide in {name} {period}", **values)
    return lines(_("Rank #{rank} in {name} {period}", **values), small(_passed(standing.passed, _)))


def _passed(passed: Passed | None, _: Language) -> str:
    if not passed:
        return ""
    names = _(", ").join(plain(name, _) for name in passed.names)
    if passed.others:
        return _("📈 You passed {names} and {count} more.", names=names, count=passed.others)
    return _("📈 You passed {names}.", names=names)


def points(board: AnyBoard, _: Language) -> str:
    return _.ngettext("**+{count} point**", "**+{count} points**", board.game.as_finished().points)


def too_little_to_pay(board: AnyBoard, _: Language) -> str:
    """Explain why a solved game paid no points, if its score was too low to earn one."""
    if not board.attempt.solved or dealer.worth(board.game, board.attempt):
        return ""
    most = TIERS[board.game.as_issued().tier].points
    return small(_("This puzzle pays up to {most} points, and your share came to less than 1.", most=most))


def details(board: AnyBoard, earnings: str, _: Language) -> str:
    """Write the body of a result: a square for each move, the `earnings`, and the solution's arithmetic.

    While the solution must stay hidden, the reason takes the place of the squares and the arithmetic.
    """
    result = board.result or Result()
    if result.explained:
        return lines(board.attempt.solved and squares(board), earnings, _explanation(board, result.explained, _))
    return lines(earnings, small(_("The solution is hidden for now. {cause}", cause=result.withheld)))


def _explanation(board: AnyBoard, explained: Explained, _: Language) -> str:
    """Give the sum of a shortest solution, and that solution's moves if the player did not solve it."""
    solution = "" if board.attempt.solved else _("Solution: {moves}", moves=wording.moves(explained.line, _))
    if not explained.sums:
        return solution
    sums = wording.sums(explained.sums)
    took_another_way = explained.own not in ((), explained.sums)
    summed = _("**Shortest sum: {sums}**", sums=sums) if took_another_way else _("**Sum: {sums}**", sums=sums)
    return lines(summed, board.newcomer and small(_(HOW_TO_READ)), solution)
