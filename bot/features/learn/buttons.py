"""The buttons that lead to lessons, for any feature to offer."""

from discord import ButtonStyle

from bot.chat.text.language import Language
from bot.chat.text.reply import PRIMARY, SECONDARY, Control, Route, button
from bot.features.learn.rules import LESSON
from bot.store.games import Game
from puzzles.teaching.lessons import TEACHING

LEARN = Route[str | None]("learn")  # a lesson, or None for the list of them
EXERCISE = Route[str, int]("lesson")  # a lesson, and the number of one of its puzzles
QUIZ = Route[str, int, bool | None]("quiz")  # a lesson, a question's number, and the answer or None to be asked


def lesson(topic: str, _: Language, style: ButtonStyle = SECONDARY) -> Control:
    """Return a button that opens a lesson. `topic` is the lesson's name, or a theme that it teaches."""
    name = TEACHING[topic].name
    return button(_("Lesson: {theme}", theme=_(name)), LEARN, name, style=style)


def carry_on(after: Game, _: Language) -> Control | None:
    """Return a button back to the game's lesson, if the game was a lesson's puzzle."""
    return button(_("Back to the lesson"), LEARN, after.theme, style=PRIMARY) if after.mode == LESSON.name else None
