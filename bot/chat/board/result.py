"""How a finished game went, what it earned, and why its solution works."""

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


def headline(shown: AnyBoard, view: ModeView[Any], _: Language) -> str:
    return dotted(view.verdict(shown, _), _("Score {score}", score=shown.game.score))


def marks(shown: AnyBoard, _: Language) -> str:
    """Say how many moves were taken back, or that par was made at the first try."""
    attempt = shown.attempt
    if attempt.taken_back:
        return f"↩️ {attempt.taken_back}"
    return _("First try") if shown.game.score == 100 else ""


def squares(shown: AnyBoard) -> str:
    return wording.squares(shown.result.squares if shown.result else [], _SQUARES_SHOWN)


def rank(shown: AnyBoard, _: Language) -> str:
    if not (found := shown.result and shown.result.rank):
        return ""
    periods = {"today": _("today"), "week": _("this week"), "month": _("this month"), "all": _("of all time")}
    values = {
        "rank": found.number,
        "name": _(found.leaderboard.title),
        "period": periods[found.leaderboard.default_period],
    }
    if found.worldwide:
        return _("Rank #{rank} worldwide in {name} {period}", **values)
    return lines(_("Rank #{rank} in {name} {period}", **values), small(_passed(found.passed, _)))


def _passed(passed: Passed | None, _: Language) -> str:
    if not passed:
        return ""
    names = _(", ").join(plain(name, _) for name in passed.names)
    if passed.others:
        return _("📈 You passed {names} and {count} more.", names=names, count=passed.others)
    return _("📈 You passed {names}.", names=names)


def points(shown: AnyBoard, _: Language) -> str:
    return _.ngettext("**+{count} point**", "**+{count} points**", shown.game.as_finished().points)


def too_little_to_pay(shown: AnyBoard, _: Language) -> str:
    if not shown.attempt.solved or dealer.worth(shown.game, shown.attempt):
        return ""
    most = TIERS[shown.game.as_issued().tier].points
    return small(_("This puzzle pays up to {most} points, and your share came to less than 1.", most=most))


def details(shown: AnyBoard, earnings: str, _: Language) -> str:
    """The review has the rest: the player's own sum, the theme's sentence, and what each square means."""
    result = shown.result or Result()
    if result.explained:
        return lines(shown.attempt.solved and squares(shown), earnings, _explanation(shown, result.explained, _))
    return lines(earnings, small(_("The solution is hidden for now. {cause}", cause=result.withheld)))


def _explanation(shown: AnyBoard, explained: Explained, _: Language) -> str:
    solution = "" if shown.attempt.solved else _("Solution: {moves}", moves=wording.moves(explained.line, _))
    if not explained.sums:
        return solution
    sums = wording.sums(explained.sums)
    return lines(
        _("**Shortest sum: {sums}**", sums=sums)
        if explained.own not in ((), explained.sums)
        else _("**Sum: {sums}**", sums=sums),
        shown.newcomer and small(_(HOW_TO_READ)),
        solution,
    )
