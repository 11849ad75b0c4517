"""The rules of lessons: starting their puzzles, marking the quiz, and keeping each player's progress."""

from typing import NamedTuple

from bot.game.engine.rulebook import Context, PersonalData
from bot.game.loop import spoilers
from bot.game.loop.boards import Board
from bot.game.loop.courses import Course, Progress
from bot.game.standings import leaderboards
from bot.store.games import Game
from puzzles import notation
from puzzles.refusal import Refusal
from puzzles.rules import Puzzle
from puzzles.teaching.explanation import Explanation, explain
from puzzles.teaching.lessons import LESSONS, TEACHING, Lesson, Question

PERSONAL_DATA = PersonalData({"right_answers": "SELECT question FROM right_answer WHERE player_id = ?"})


class Marks(NamedTuple):
    """A player's progress in one lesson: the puzzles solved and the questions answered rightly."""

    lesson: Lesson
    puzzles: Progress
    right_answers: set[str]  # the questions of its quiz that they have ever answered rightly

    @property
    def to_do(self) -> list[str]:
        """The lesson's tasks that the player has neither solved nor answered rightly."""
        passed = {*self.puzzles.best_scores, *self.right_answers}
        return [task for task in self.lesson.tasks if task not in passed]


class Example(NamedTuple):
    """The puzzle that a lesson works through, with its solution."""

    puzzle: Puzzle
    solution: Explanation


class LessonPuzzle(Course[Marks | None]):
    """The mode in which a lesson's puzzles are played. A game's `theme` holds the name of its lesson."""

    name = "exercise"
    fixed_puzzles = tuple(text for lesson in LESSONS.values() for text in (lesson.example, *lesson.puzzles))

    def detail(self, ctx: Context, game: Game) -> Marks | None:
        """Return the player's marks in the lesson, once the game is over."""
        if not (game.outcome and game.player_id):
            return None
        return marks(ctx, game.player_id)[named(game.theme).name]


LESSON = LessonPuzzle()


def named(topic: str | None) -> Lesson:
    """Find a lesson by its own name, or by that of a theme that it teaches."""
    if topic not in TEACHING:
        raise Refusal("There is no such lesson. `/learn` shows what there is.")
    return TEACHING[topic]


def marks(ctx: Context, player_id: int) -> dict[str, Marks]:
    """Return the player's marks in every lesson, by its name."""
    best_scores = LESSON.progress(ctx, player_id).best_scores
    rows = ctx.sql.execute("SELECT question FROM right_answer WHERE player_id = ?", (player_id,))
    right_answers = {question for (question,) in rows}
    return {
        name: Marks(lesson, Progress(lesson.puzzles, best_scores), right_answers.intersection(lesson.tasks))
        for name, lesson in LESSONS.items()
    }


def lesson(ctx: Context, topic: str) -> tuple[Marks, Example | Refusal]:
    """Return the asker's marks in a lesson, and its example, or a refusal if that would give a scored puzzle away."""
    own_marks = marks(ctx, ctx.asker.player_id)[named(topic).name]
    puzzle = notation.read(own_marks.lesson.example)
    objection = spoilers.objection(ctx, puzzle, ctx.asker.audience.if_private())
    return own_marks, objection or Example(puzzle, explain(ctx.tables.get(puzzle)))


def start(ctx: Context, topic: str, number: int) -> Board[Marks | None]:
    """Begin or resume one of a lesson's puzzles, which are numbered from 1."""
    puzzles = named(topic).puzzles
    if not 1 <= number <= len(puzzles):
        raise Refusal("That lesson has no such puzzle. `/learn` shows what there is.")
    return LESSON.start(ctx, puzzles[number - 1], theme=named(topic).name)


def question(lesson: Lesson, number: int) -> Question:
    """Return a question of the lesson's quiz, counting from 1, or refuse if there is no such question."""
    if not 1 <= number <= len(lesson.quiz):
        raise Refusal("That lesson has no such puzzle. `/learn` shows what there is.")
    return lesson.quiz[number - 1]


def answer(ctx: Context, topic: str, number: int, said_possible: bool) -> Marks:
    """Record the asker's answer to a question of the quiz if it is right, and return their marks."""
    lesson = named(topic)
    player_id = ctx.asker.player_id
    puzzle = question(lesson, number).puzzle
    possible = puzzle in lesson.puzzles
    if said_possible == possible:
        leaderboards.enrol(ctx)
        ctx.sql.execute("INSERT OR IGNORE INTO right_answer VALUES (?, ?)", (player_id, puzzle))
    return marks(ctx, player_id)[lesson.name]
