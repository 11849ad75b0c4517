"""The `/sprint` and `/skip` commands, and the job that ends a sprint when its time is up."""

from bot.chat.declaring.commands import Cost, Section
from bot.chat.declaring.feature import Feature
from bot.chat.handling import display, venue
from bot.chat.handling.request import Request
from bot.chat.handling.services import Job
from bot.chat.text import language
from bot.chat.text.language import Language
from bot.chat.text.reply import Control, button
from bot.features.sprint import messages, rules
from bot.features.sprint.messages import NEW_SPRINT
from bot.game.engine.asker import Asker, Audience
from bot.game.loop.boards import AnyBoard
from bot.game.loop.stale_moves import Aim
from puzzles.reading.commands import Word
from puzzles.refusal import translatable as _


class _Timekeeper(Job):
    """A job that ends sprints whose time is up and shows their results, including any that a crash left unshown."""

    async def run(self) -> None:
        for game in await self.engine.look(Asker(), rules.due):
            if not self.services.delivery.is_delivering(display.address_of(game)):
                await self._show_ending(game.id)

    async def _show_ending(self, game_id: int) -> None:
        settled = await self.engine.change(Asker(), rules.settle, game_id)
        if not settled:
            return
        board, language_code = settled
        update = display.unasked_update(self.services, board, language.find(language_code) or language.ENGLISH)
        update.on_settled = lambda: self.engine.change(Asker(), rules.set_announced, board.game.board_id)
        self.services.delivery.send(update)


def _skip_button(board: AnyBoard, _: Language) -> Control | None:
    return button(_("Skip"), skip, board.game.id) if board.mode is rules.SPRINT else None


feature = Feature(
    board_button=_skip_button,
    views=[messages.SprintView()],
    leaderboards=[rules.BEST_SPRINTS],
    personal_data=rules.PERSONAL_DATA,
    jobs=[_Timekeeper],
    stats=messages.stats,
)


@feature.command("sprint", _("Beat a 3-minute clock"), section=Section.PLAY, route=NEW_SPRINT)
async def sprint(request: Request) -> None:
    board = await request.engine.change(request.asker, rules.start, request.language(private=False).code)
    await venue.open_game(request, board)


@feature.command(
    "skip",
    _("Skip a sprint's puzzle, and lose ten seconds"),
    section=Section.MOVE,
    cost=Cost.MOVE,
    anywhere=True,
    typed=False,
)
async def skip(request: Request, game_id: int | None = None) -> None:
    if request.asker.audience is Audience.CHANNEL:
        request.unprompted = True  # a typed `!skip` from someone with no sprint is for a music bot, so stay silent
    aim = Aim(game_id) if game_id else request.aim()
    await display.show_board(request, await request.engine.change(request.asker, rules.skip, aim))


feature.words = {Word.SKIP: skip}
