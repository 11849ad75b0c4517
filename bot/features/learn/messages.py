"""The screens for lessons: the list of them, each lesson's page, the quiz, and the boards of their puzzles."""

from collections.abc import Mapping

from discord import ButtonStyle

from bot.chat.board.controls import in_rows
from bot.chat.board.mode_view import ModeView
from bot.chat.text import wording
from bot.chat.text.language import Language, Words
from bot.chat.text.reply import (
    PRIMARY,
    SECONDARY,
    Control,
    Reply,
    Upload,
    button,
    dotted,
    lines,
    menu,
    small,
)
from bot.features.learn import buttons, rules
from bot.features.learn.buttons import EXERCISE, LEARN, QUIZ
from bot.features.learn.rules import Example, Marks
from bot.features.ranked.buttons import PLAY
from bot.game.engine.rulebook import Context
from bot.game.loop.boards import Board
from bot.render import position
from bot.store.games import Game
from puzzles import descriptions, notation
from puzzles.refusal import Refusal
from puzzles.refusal import translatable as _
from puzzles.teaching.lessons import LESSONS, Lesson
from puzzles.teaching.themes import TWISTS

LessonBoard = Board[Marks | None]

_LEGEND = _("🏆 scored 100 · ✅ solved · ⬜ to do")


def _symbol(task: str, marks: Marks) -> str:
    if task in marks.to_do:
        return "⬜"
    return "🏆" if marks.puzzles.best_scores.get(task) == 100 else "✅"


def _symbols(marks: Marks) -> str:
    return "".join(_symbol(task, marks) for task in marks.lesson.tasks)


def _progress_line(marks: Marks, _: Language) -> str:
    """Show a player's progress in a lesson, with a symbol for each puzzle, such as "Your puzzles: 🏆✅⬜"."""
    symbols = _symbols(marks)
    return _("Your puzzles: {marks}", marks=symbols) if marks.to_do else _("Lesson done: {marks}", marks=symbols)


def _place(game: Game) -> tuple[Lesson, int]:
    """Return a game's lesson and the number of its puzzle there, or 0 if the lesson no longer has that puzzle."""
    lesson = rules.named(game.theme)
    if game.puzzle not in lesson.puzzles:
        return lesson, 0
    return lesson, lesson.puzzles.index(game.puzzle) + 1


class LessonView(ModeView[Marks | None]):
    mode, title = rules.LESSON, _("Lesson")

    def caption(self, board: LessonBoard, _: Language) -> str:
        lesson, number = _place(board.game)
        return dotted(_(self.title), _(lesson.name), number and f"{number}/{len(lesson.puzzles)}")

    def story(self, board: LessonBoard, _: Language) -> str:
        theme = rules.named(board.game.theme).theme
        return f"*{_(theme.statement)}*" if theme and theme not in TWISTS else ""  # the board states a twist already

    def earnings(self, board: LessonBoard, _: Language) -> str:
        return _progress_line(board.detail, _) if board.detail else ""

    def next_buttons(self, board: LessonBoard, _: Language) -> list[Control]:
        lesson, number = _place(board.game)
        again = [button(_("Try again"), EXERCISE, lesson.name, number)] if number and board.game.score != 100 else []
        if lesson.quiz and number:
            return [_after_question(lesson, lesson.tasks.index(board.game.puzzle) + 1, _, PRIMARY), *again]
        unsolved = board.detail and board.detail.puzzles.next_unsolved(after=number)
        if unsolved:
            return [button(_("Next puzzle"), EXERCISE, lesson.name, unsolved, style=PRIMARY), *again]
        return [_after_lesson(lesson, _, PRIMARY), *again, *_ranked_button(lesson, _)]


def _after_lesson(lesson: Lesson, _: Language, style: ButtonStyle) -> Control:
    """Return a button to the next lesson, or to the list of lessons after the last."""
    names = list(LESSONS)
    later = names[names.index(lesson.name) + 1 :]
    if later:
        return button(_("Next lesson"), LEARN, later[0], style=style)
    return button(_("All lessons"), LEARN, None, style=style)


def _after_question(lesson: Lesson, number: int, _: Language, style: ButtonStyle) -> Control:
    """Return a button to the quiz's next question, or on from the lesson after the last."""
    if number < len(lesson.quiz):
        return button(_("Next question"), QUIZ, lesson.name, number + 1, None, style=style)
    return _after_lesson(lesson, _, style)


def _ranked_button(lesson: Lesson, _: Language) -> list[Control]:
    """Return a button to a ranked game on the lesson's theme, in a list that is empty if it has no theme."""
    return [button(_("Play it ranked"), PLAY, None, lesson.theme, None)] if lesson.theme else []


def stats(ctx: Context, player_id: int) -> Words:
    """Return the lessons' part of `/stats`: how many of them the player has finished."""
    done = len([marks for marks in rules.marks(ctx, player_id).values() if not marks.to_do])
    return lambda _: _("Lessons {done}/{count}", done=done, count=len(LESSONS))


def contents(by_lesson: Mapping[str, Marks], _: Language) -> Reply:
    """List the lessons with the player's marks, and offer a button to the first that is unfinished."""
    names = {name: f"{_symbols(marks)} {_(name)}" for name, marks in by_lesson.items()}
    text = lines(_("Learn a method, then try it on puzzles."), *names.values(), small(_(_LEGEND)))
    unfinished = [buttons.lesson(name, _, PRIMARY) for name, marks in by_lesson.items() if marks.to_do]
    return Reply(text, _("📖 Lessons"), rows=[[menu(_("Open a lesson…"), names, LEARN)], unfinished[:1]])


def lesson(marks: Marks, example: Example | Refusal, picture: bytes, _: Language) -> Reply:
    """Return a lesson's page: its method, its example or why that is hidden, the player's progress, and its buttons."""
    taught = marks.lesson
    upload = None
    if isinstance(example, Refusal):
        text = _("The example is hidden for now. {cause}", cause=example)
    else:
        sums = _("Sum: **{sum}**", sum=wording.sums(example.solution.sums))
        text = lines(_(taught.text), f"`{taught.example}` {wording.unbroken(sums)}")
        upload = Upload("map.png" if taught.other_way else "example.gif", picture, _("The example, move by move."))
    rows = [*in_rows(_exercise_buttons(marks, _)), [button(_("All lessons"), LEARN, None), *_ranked_button(taught, _)]]
    title = _("📖 Lesson: {theme}", theme=_(taught.name))
    return Reply(lines(text, _progress_line(marks, _)), title, rows=rows, upload=upload)


def _exercise_buttons(marks: Marks, _: Language) -> list[Control]:
    """Return a button for each of a lesson's puzzles, or one that starts its quiz at the first question to do."""
    lesson = marks.lesson
    if lesson.quiz:
        first = lesson.tasks.index(marks.to_do[0]) + 1 if marks.to_do else 1
        return [button(_("Start the quiz"), QUIZ, lesson.name, first, None, style=PRIMARY)]
    row = []
    for number in range(1, len(lesson.puzzles) + 1):
        style = PRIMARY if number == marks.puzzles.next_unsolved() else SECONDARY
        row.append(button(_("Puzzle {number}", number=number), EXERCISE, lesson.name, number, style=style))
    return row


def question(lesson: Lesson, number: int, _: Language) -> Reply:
    """Ask whether one of the quiz's puzzles is possible."""
    answers = {True: _("Possible"), False: _("Impossible")}
    row = [button(label, QUIZ, lesson.name, number, said) for said, label in answers.items()]
    return _quiz_page(lesson, number, "", row, _)


def answered(marks: Marks, number: int, said_possible: bool, _: Language) -> Reply:
    """Say whether an answer in the quiz was right, and why, with the player's tally."""
    lesson = marks.lesson
    puzzle, reason = rules.question(lesson, number)
    possible = puzzle in lesson.puzzles
    mark = _("✅ **Right.**") if said_possible == possible else _("❌ **Not quite.**")
    verdict = _("It is possible.") if possible else _("It is impossible.")
    tally = _("You have got {right} of {count} right.", right=len(marks.right_answers), count=len(lesson.quiz))
    if possible:
        play_it = button(_("Play it"), EXERCISE, lesson.name, lesson.puzzles.index(puzzle) + 1, style=PRIMARY)
        row = [play_it, _after_question(lesson, number, _, SECONDARY)]
    else:
        row = [_after_question(lesson, number, _, PRIMARY)]
    return _quiz_page(lesson, number, lines(f"{mark} {verdict} {_(reason)}", tally, _progress_line(marks, _)), row, _)


def _quiz_page(lesson: Lesson, number: int, answer: str, row: list[Control], _: Language) -> Reply:
    """Show a question's puzzle and its picture, with the text of `answer` and the buttons of `row` below."""
    text = rules.question(lesson, number).puzzle
    puzzle = notation.read(text)
    goal = descriptions.goal(puzzle, _)
    title = dotted(_("❓ Possible or not?"), f"{number}/{len(lesson.quiz)}")
    upload = Upload("board.png", position.picture(puzzle, puzzle.start), goal)
    return Reply(
        lines(f"**{goal}**", _("Puzzle `{notation}`", notation=text), answer), title, rows=[row], upload=upload
    )
