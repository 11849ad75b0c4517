"""This module words the daily's board and result, and a player's streak."""

from datetime import time

from bot.chat.board import result
from bot.chat.board.mode_view import ModeView
from bot.chat.text.language import Language, Words
from bot.chat.text.reply import SUCCESS, Control, Reply, button, dotted, lines, small
from bot.features.daily import buttons, rules
from bot.features.daily.buttons import REMIND, SHARE
from bot.features.daily.rules import Detail
from bot.features.daily.streaks import SOLVES_PER_FREEZE
from bot.features.ranked.buttons import next_puzzle
from bot.game import days
from bot.game.engine.rulebook import Context
from bot.game.loop.boards import Board
from puzzles.refusal import translatable as _


def streak(days: int, _: Language) -> str:
    return _("🔥 Streak {days}", days=days)


def freezes(count: int, _: Language) -> str:
    return _("🧊 Freezes {count}", count=count)


def _streak_news(detail: Detail, _: Language) -> str:
    """Return a result's lines about the streak: how long it is, whether it ended, and any freeze earned or used."""
    earlier, before, after = detail.earlier, detail.before, detail.after
    ended = earlier.length > before.length
    is_first = detail.alive and not earlier.length
    earned_freeze = after.freezes > before.freezes
    used_freeze = not ended and before.freezes < earlier.freezes
    over = _.ngettext("Your streak of {count} day is over.", "Your streak of {count} days is over.", earlier.length)
    freeze_rule = _("Every {days} dailies solved earn a freeze, which covers a missed day.", days=SOLVES_PER_FREEZE)
    return lines(
        ended and over,
        detail.alive and dotted(streak(after.length, _), freezes(after.freezes, _)),
        is_first and small(freeze_rule),
        earned_freeze and _("You earned a freeze: it covers a missed day."),
        used_freeze and _("A freeze kept your streak alive."),
    )


def time_of_day(at: time, today: int, _: Language) -> str:
    """Write when a time of day falls today, both in UTC and in the reader's own zone."""
    moment = days.moment_of(at, today)
    local = f"<t:{int(moment)}:t>"
    return _("{time:%H:%M} UTC ({local} your time)", time=days.time_of(moment), local=local)


class DailyView(ModeView[Detail]):
    mode = rules.DAILY
    title = _("Daily")

    def caption(self, board: Board[Detail], _: Language) -> str:
        return dotted(f"{_(self.title)} {days.date_of(board.detail.day)}", board.game.tier and _(board.game.tier))

    def stake(self, board: Board[Detail], _: Language) -> str:
        return _("You will score 0, and there is no second attempt.")

    def earnings(self, board: Board[Detail], _: Language) -> str:
        return lines(
            dotted(result.points(board, _), result.rank(board, _)),
            _streak_news(board.detail, _),
            result.too_little_to_pay(board, _),
        )

    def next_buttons(self, board: Board[Detail], _: Language) -> list[Control]:
        row = [button(_("Share"), SHARE, board.game.id, style=SUCCESS), next_puzzle(board.game, _)]
        if board.detail.could_remind:
            row.append(button(_("Remind me"), REMIND, None, False))
        if board.detail.could_announce:
            row.append(buttons.announce(_))
        return row


def invitation(_: Language) -> Reply:
    """Return the public reply whose button opens the daily in private."""
    return Reply(_("The daily is private. Open yours here:"), rows=[[buttons.play(_)]])


def stats(ctx: Context, player_id: int) -> Words:
    """Return the line of `/stats` that gives a player's streak, longest streak and freezes."""
    history = rules.streak_now(ctx, player_id)
    current = history.streak
    longest = history.longest()
    return lambda _: dotted(streak(current.length, _), _("Longest {days}", days=longest), freezes(current.freezes, _))
