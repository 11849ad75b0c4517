"""The `/learn` command, and the buttons for a lesson's puzzles and quiz."""

from functools import partial

from bot.chat.declaring import options
from bot.chat.declaring.commands import Section
from bot.chat.declaring.feature import Feature
from bot.chat.handling import venue
from bot.chat.handling.request import Request
from bot.chat.text.language import Language
from bot.chat.text.reply import Control
from bot.features.learn import buttons, messages, rules
from bot.features.learn.buttons import EXERCISE, LEARN, QUIZ
from bot.game.loop.boards import AnyBoard
from bot.render import lattice, replay
from puzzles.refusal import translatable as _
from puzzles.rules import MOVES_BY_NAME
from puzzles.teaching.lessons import POSSIBLE_OR_NOT, TEACHING, THE_MAP, Lesson

_pictures: dict[str, bytes] = {}  # each example's picture, by the lesson's name, drawn once


def _lesson_after_a_miss(board: AnyBoard, _: Language) -> Control | None:
    """Return a button to the lesson on a puzzle's theme, for a result under 100 whose solution may be shown."""
    explained = board.result and board.result.explained
    if not explained or board.game.score == 100 or board.game.par == 1:
        return None
    return buttons.lesson(board.game.theme or explained.themes[0], _)


feature = Feature(
    views=[messages.LessonView()],
    personal_data=rules.PERSONAL_DATA,
    stats=messages.stats,
    board_button=_lesson_after_a_miss,
)


@feature.command(
    "learn",
    _("Learn the ideas behind the puzzles, in short lessons"),
    options.Choice(
        "theme",
        _("Leave it out for the list of lessons"),
        lambda rulebook: {topic: topic for topic in TEACHING},
        {spelling: topic for topic in TEACHING for spelling in (topic.replace(" ", "-"), topic.replace("-", " "))}
        | {"map": THE_MAP, "gcd": POSSIBLE_OR_NOT},
    ),
    section=Section.LEARN,
    private=True,
    route=LEARN,
)
async def learn(request: Request, topic: str | None = None) -> None:
    asker = request.asker
    if not topic:
        marks_by_lesson = await request.engine.look(asker, rules.marks, asker.player_id)
        await request.tell(partial(messages.contents, marks_by_lesson))
        return
    marks, example = await request.engine.look(asker, rules.lesson, topic)
    name = marks.lesson.name
    if isinstance(example, rules.Example) and name not in _pictures:
        _pictures[name] = await request.engine.worker.run(asker.player_id, _illustrate, marks.lesson, example)
    await request.tell(partial(messages.lesson, marks, example, _pictures.get(name, b"")))


def _illustrate(lesson: Lesson, example: rules.Example) -> bytes:
    """Draw a lesson's example: as a map if the lesson compares two ways, or else as an animation."""
    puzzle, line = example.puzzle, example.solution.line
    if lesson.other_way:
        longer = [MOVES_BY_NAME[name] for name in lesson.other_way.split(", ")]
        return lattice.two_ways(puzzle, longer, line)
    return replay.demonstration(puzzle, line)


@feature.button(EXERCISE)
async def lesson_puzzle(request: Request, topic: str, number: int) -> None:
    await venue.open_game(request, await request.engine.change(request.asker, rules.start, topic, number))


@feature.button(QUIZ, private=True)
async def quiz(request: Request, topic: str, number: int, said_possible: bool | None = None) -> None:
    """Ask a question of a lesson's quiz, or mark the answer if one is given."""
    if said_possible is None:
        await request.tell(partial(messages.question, rules.named(topic), number))
        return
    marks = await request.engine.change(request.asker, rules.answer, topic, number, said_possible)
    await request.replace(partial(messages.answered, marks, number, said_possible), private=True)
