"""`/help`."""

from functools import partial

from bot.chat.declaring.feature import Feature
from bot.chat.handling.request import Request, View
from bot.features.help import messages
from bot.features.help.messages import MANUAL
from bot.game.loop import current_game
from puzzles.reading.commands import Word
from puzzles.refusal import translatable as _

feature = Feature()


def _page(request: Request, name: str) -> View:
    services = request.services
    reads_chat = services.client.intents.message_content
    manual = messages.Manual(
        services.features, services.command_ids, request.server.prefix, reads_chat, request.asker.audience.if_private()
    )
    return partial(manual.page, name)


@feature.command("help", _("How to play"), aliases=[""], private=True, anywhere=True)
async def how_to_play(request: Request) -> None:
    """The empty alias is a mention with nothing after it."""
    if request.unprompted:  # someone with no game is asking the room
        await request.engine.look(request.asker, current_game.open_here)
    await request.tell(_page(request, messages.OVERVIEW))


@feature.button(MANUAL, private=True, anywhere=True)
async def turn_to(request: Request, public: bool, name: str) -> None:
    """A page that the channel can see stays as it is, and each reader gets their own."""
    page = _page(request, name)
    await (request.tell(page) if public else request.replace(page, private=True))


feature.words = {Word.HELP: how_to_play}
