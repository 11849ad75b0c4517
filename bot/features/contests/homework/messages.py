"""This module words homework's card, boards and marks. The card is public, so it shows no name, score or puzzle."""

from collections.abc import Sequence

from bot.chat.text.language import Language
from bot.chat.text.reply import (
    BLUE,
    GREEN,
    GREY,
    PRIMARY,
    Control,
    Reply,
    button,
    dotted,
    lines,
    menu,
    paragraphs,
    plain,
    small,
)
from bot.features.contests import messages, rules
from bot.features.contests.buttons import CLOSE, MARKS, MARKS_PAGE, SHOW_CARD, TAKE
from bot.features.contests.homework.results import ClassMarks, OwnMarks, Pupil, PuzzleSummary
from bot.features.contests.homework.rules import HOMEWORK
from bot.features.contests.messages import SentView
from bot.features.contests.rules import Card, Progress
from bot.features.contests.sending import Listed, Reading
from bot.features.contests.store import Contest
from bot.features.review.buttons import REVIEW
from bot.game.loop.boards import Board
from bot.game.values import Moment
from bot.store.games import EXPIRED, SOLVED, Game
from puzzles.refusal import translatable as _

LONGEST_TITLE = 80


class HomeworkView(SentView):
    mode = HOMEWORK
    title = _("Homework")
    close_question = _("Close it now? Any puzzle under way ends, no more work is taken, and pupils can see solutions.")
    closed_notice = _("The homework is closed. Pupils can now review their puzzles, from **Results**.")
    list_title = _("📚 Homework")
    empty_list = _("No homework is open here. `/homework` sets some.")
    card_menu = _("Show a card…")
    card_route = SHOW_CARD
    results_route = MARKS

    def listed_name(self, entry: Listed, _: Language) -> str:
        return _title(entry.contest, _)

    def option(self, entry: Listed, place: int, _: Language) -> str:
        return f"{place}. {entry.contest.title}"

    def rule(self, board: Board[Progress], _: Language) -> str:
        return _("One attempt, and undo is free.")

    def deadline(self, board: Board[Progress], _: Language) -> str:
        homework = board.detail.contest
        if homework.overdue:
            return _("🕓 This was due {when}, so it will be marked late.", when=Moment(homework.due))
        return _("Due {when}", when=Moment(homework.due))

    def earnings(self, board: Board[Progress], _: Language) -> str:
        late = rules.is_late(board.detail.contest, board.game) and _("🕓 late")
        handed_in = board.detail.card and board.game.outcome != EXPIRED and _("📚 Your homework is handed in.")
        return dotted(handed_in, late)

    def next_buttons(self, board: Board[Progress], _: Language) -> list[Control]:
        homework = board.detail.contest
        if board.detail.card:
            return [button(_("Results"), MARKS, homework.number, style=PRIMARY)]
        return [messages.next_puzzle(homework, _)]

    def card(self, shown: Card, _: Language) -> Reply:
        homework = shown.contest
        finished = _("✅ {count} finished", count=_count_finished(shown))
        summary = lines(
            _title(homework, _), dotted(messages.puzzle_count(len(shown.tasks), _), finished), _due(homework, _)
        )
        results = button(_("Results"), MARKS, homework.number)
        if homework.closed:
            text = lines(summary, _("🔒 Closed. **Results** has your marks and reviews."))
            return Reply(text, _("📚 Homework"), GREY, [[results]])
        text = lines(
            summary,
            homework.overdue and _("🕓 Late work is still taken, and marked late."),
            small(_("One attempt each, with free undo and no hints. Only the setter and managers see your work.")),
        )
        row = [
            button(_("Start"), TAKE, homework.number, style=PRIMARY),
            results,
            button(_("Close"), CLOSE, homework.number, False),
        ]
        return Reply(text, _("📚 Homework"), BLUE, [row])


def _title(homework: Contest, _: Language) -> str:
    return f"**{plain(homework.title, _, 2 * LONGEST_TITLE)}**"  # a Chinese character is two wide


def _due(homework: Contest, _: Language) -> str:
    return _("Due {when}", when=messages.moment(homework.due))


def _count_finished(shown: Card) -> int:
    return len([pupil for pupil in shown.entrants if pupil.finished == len(shown.tasks)])


def confirmation(homework: Contest, readings: Sequence[Reading], _: Language) -> Reply:
    """Return the setter's private receipt, which lists each puzzle as it was read."""
    text = lines(
        _title(homework, _),
        _due(homework, _),
        messages.as_read(readings, _),
        small(_("If anything was misread, press **Close** on the card and set it again.")),
    )
    return Reply(text, _("📚 The homework is set"), GREEN)


def marks(shown: OwnMarks | ClassMarks, _: Language) -> Reply:
    return _own_marks(shown, _) if isinstance(shown, OwnMarks) else _class_marks(shown, _)


def _own_marks(own: OwnMarks, _: Language) -> Reply:
    homework = own.homework
    numbered = list(enumerate(own.games, 1))
    not_begun = own.length - len(own.games)
    text = lines(
        _title(homework, _),
        *(_own_mark(homework, number, game, _) for number, game in numbered),
        not_begun and _.ngettext("{count} puzzle not begun", "{count} puzzles not begun", not_begun),
        _(
            "**Total {score} of {most}**",
            score=sum(game.score for game in own.games if game.score),
            most=100 * own.length,
        ),
        small(not homework.closed and _("Solutions and reviews come when the homework closes.")),
    )
    row = []
    if homework.closed and own.games:
        options = {str(game.id): _("Puzzle {number}", number=number) for number, game in numbered}
        row.append(menu(_("Review a puzzle…"), options, REVIEW))
    elif not homework.closed and (not_begun or not own.games[-1].outcome):
        row.append(button(_("Start"), TAKE, homework.number, style=PRIMARY))
    return Reply(text, _("📚 Your marks"), rows=[row])


def _own_mark(homework: Contest, number: int, game: Game, _: Language) -> str:
    outcomes = {SOLVED: _("Score {score}", score=game.score), EXPIRED: _("⌛ not finished"), None: _("⏳ under way")}
    outcome = outcomes.get(game.outcome, _("🏳️ Gave up"))
    return dotted(f"{number}. `{game.puzzle}`", outcome, rules.is_late(homework, game) and _("🕓 late"))


def _class_marks(shown: ClassMarks, _: Language) -> Reply:
    card = shown.card
    turnout = _("{begun} began · {finished} finished", begun=len(card.entrants), finished=_count_finished(card))
    text = paragraphs(
        lines(_title(card.contest, _), turnout),
        lines(*(_pupil_lines(card.contest, pupil, _) for pupil in shown.pupils)),
        lines(*(_summary_lines(number, summary, _) for number, summary in enumerate(shown.summary, 1))),
    )
    row = messages.paging(shown.page, shown.has_more, MARKS_PAGE, card.contest.number, _)
    return messages.with_file(Reply(text, _("📚 Homework results"), rows=[row]), shown.file, _)


def _pupil_lines(homework: Contest, pupil: Pupil, _: Language) -> str:
    name = f"👤 {plain(pupil.entrant.name, _)}"
    if pupil.shares_a_name:
        name = f"{name} ({plain(pupil.entrant.username, _)})"
    late = any(rules.is_late(homework, game) for game in pupil.games)
    total = dotted(name, _("Score {score}", score=pupil.entrant.score), late and _("🕓 late"))
    return lines(total, small(dotted(*map(messages.mark, pupil.games))))


def _summary_lines(number: int, summary: PuzzleSummary, _: Language) -> str:
    counts = _("{solved} solved · {at_par} at par", solved=summary.solved, at_par=summary.at_par)
    slip = summary.slip and _(
        "Commonest first slip: `{move}` on move {number} (×{pupils})",
        move=summary.slip.move,
        number=summary.slip.number,
        pupils=summary.slip.pupils,
    )
    return lines(dotted(f"{number}. `{summary.task.puzzle}`", counts), small(slip))
