"""The `/solve` command, which answers in a message, or in a file if the answer is too long."""

from dataclasses import replace

from bot.chat.declaring import options
from bot.chat.declaring.commands import Cost, Section
from bot.chat.declaring.feature import Feature
from bot.chat.handling.request import Request
from bot.chat.incoming import questions
from bot.chat.text.reply import CONTENT_LIMIT, Reply, lines
from bot.features.solve import messages, rules
from puzzles.formats import Format
from puzzles.reading import puzzle_text
from puzzles.refusal import translatable as _

_ROOM_FOR_A_MENTION = 100

feature = Feature()


@feature.command(
    "solve",
    _("Find a shortest solution to a puzzle, and why it works"),
    replace(options.PUZZLE, is_ours=puzzle_text.resembles_puzzles),
    options.Choice(
        "format", _("How to write the answer"), lambda rulebook: {style.value: style.value for style in Format}
    ),
    section=Section.LEARN,
    cost=Cost.HEAVY,
    private=True,
)
async def solve(request: Request, text: str, style: str = Format.TEXT) -> None:
    typed = await questions.read_puzzles(request, text, rules.MOST_PUZZLES, lambda reading: solve.asked(reading, style))
    if not typed:
        return
    answers = await rules.solve(request.engine, request.asker, typed, Format(style))
    if not answers.too_long_for_a_message:
        message = messages.whole(answers, Format(style), request.language(private=True))
        if len(message) < CONTENT_LIMIT - _ROOM_FOR_A_MENTION:
            await request.tell(lambda _: Reply(message))
            return
    await request.send_document(
        answers.document,
        lambda _: lines(_("That is a long answer, so here it is as a file."), messages.summary(answers, _)),
    )
