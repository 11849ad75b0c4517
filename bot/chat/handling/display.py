"""Hands boards to delivery, with the address, language and style that suit each."""

from collections.abc import Sequence
from functools import partial

from bot.chat.board import message
from bot.chat.handling.request import Request
from bot.chat.handling.services import Services
from bot.chat.outgoing.delivery import Address, Update
from bot.chat.text.language import Language
from bot.chat.text.reply import Abilities
from bot.game.engine.asker import Asker, Audience
from bot.game.loop.boards import AnyBoard
from bot.store import games
from bot.store.games import Game


def address_of(game: Game, private: bool = False) -> Address:
    """Return the address by which delivery knows a game's board."""
    return Address("game", game.board_id, game.channel_id, private)


def _address(request: Request, game: Game) -> Address:
    """Return the address of a game's board. A private mode's board is ephemeral, except in a direct message."""
    # A direct message is private already, and there a board can be an ordinary message that typing updates.
    in_own_dm = request.asker.audience is Audience.DIRECT and game.channel_id == request.asker.channel_id
    is_ordinary_message = game.message_id or in_own_dm  # an ephemeral message's id is never stored
    return address_of(game, private=request.engine.rulebook.modes[game.mode].private and not is_ordinary_message)


def board_update(request: Request, board: AnyBoard, asking: bool = False) -> Update:
    """Return the update that shows a board in answer to a request. With `asking`, the board asks "Give up?"."""
    game = board.game
    services = request.services
    address = _address(request, game)
    board.audience = request.asker.audience
    takes_typed_moves = request.asker.audience is Audience.DIRECT or (
        services.client.intents.message_content and not address.private and request.hears_chat
    )
    if game.guild_id == request.asker.guild_id:
        language = request.language(address.private)
        abilities = request.abilities
    else:
        language = services.server_language(game.guild_id)
        abilities = services.transport.abilities(game.channel_id)
    return _update(services, board, address, message.Style(asking, takes_typed_moves), language, abilities)


def unasked_update(services: Services, board: AnyBoard, language: Language) -> Update:
    """Return the update that shows a public board when nobody has asked, as when its time runs out."""
    abilities = services.transport.abilities(board.game.channel_id)
    return _update(services, board, address_of(board.game), message.Style(False, False), language, abilities)


def _update(
    services: Services,
    board: AnyBoard,
    address: Address,
    style: message.Style,
    language: Language,
    abilities: Abilities,
) -> Update:
    async def store_message_id(message_id: int) -> None:
        await services.engine.change(Asker(), lambda ctx: games.set_message(ctx.sql, board.game, message_id))

    features = services.features
    draw = partial(message.draw, board, features.views[board.game.mode], features.board_buttons, style, language)
    return Update(address, board.game.message_id, draw, abilities, on_posted=store_message_id, version=board.version)


def retire(request: Request, obsolete: Sequence[Game]) -> None:
    """Delete these games' boards from Discord."""
    for game in obsolete:
        request.delivery.retire(_address(request, game), game.message_id)


async def show_board(request: Request, board: AnyBoard, afresh: bool = False, asking: bool = False) -> None:
    """Show a board to the asker, and delete any boards that it replaces.

    With `afresh` it is posted as a new message, and with `asking` it asks "Give up?".
    """
    retire(request, board.replaces)
    if board.game.channel_id != request.asker.channel_id:
        # A finished game is being looked at from another channel, so it gets a new message here.
        board.game = board.game._replace(channel_id=request.asker.channel_id, message_id=None)
    await request.show(board_update(request, board, asking), afresh)
