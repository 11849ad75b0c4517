"""The `/help` command, and the menu that turns its pages."""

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
    """Return the named page of help, written for this server's prefix and for whoever will read it."""
    services = request.services
    reads_chat = services.client.intents.message_content
    manual = messages.Manual(
        services.features, services.command_ids, request.server.prefix, reads_chat, request.asker.audience.if_private()
    )
    return partial(manual.page, name)


@feature.command("help", _("How to play"), aliases=[""], private=True, anywhere=True)
async def how_to_play(request: Request) -> None:
    """Show the first page of help. A mention of the bot with nothing after it comes here too, by the empty alias."""
    if request.unprompted:
        # Someone who types "help" with no game open is asking the room. This refuses them, and the bot stays silent.
        await request.engine.look(request.asker, current_game.open_here)
    await request.tell(_page(request, messages.OVERVIEW))


@feature.button(MANUAL, private=True, anywhere=True)
async def turn_to(request: Request, public: bool, name: str) -> None:
    """Show the page of help picked from the menu: in place if the help is private, or else as a new private reply."""
    page = _page(request, name)
    await (request.tell(page) if public else request.replace(page, private=True))


feature.words = {Word.HELP: how_to_play}
