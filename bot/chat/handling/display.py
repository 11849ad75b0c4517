"""Handing boards to delivery."""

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
    return Address("game", game.board_id, game.channel_id, private)


def _address(request: Request, game: Game) -> Address:
    # A direct message is private already, and there a board can be an ordinary message that typing updates.
    in_own_dm = game.message_id or (
        request.asker.audience is Audience.DIRECT and game.channel_id == request.asker.channel_id
    )
    return address_of(game, request.engine.rulebook.modes[game.mode].private and not in_own_dm)


def board_update(request: Request, board: AnyBoard, asking: bool = False) -> Update:
    game, services = board.game, request.services
    address, here = _address(request, game), game.guild_id == request.asker.guild_id
    board.audience = request.asker.audience
    typing = request.asker.audience is Audience.DIRECT or (
        services.client.intents.message_content and not address.private and request.hears_chat
    )
    language = request.language(address.private) if here else services.server_language(game.guild_id)
    abilities = request.abilities if here else services.transport.abilities(game.channel_id)
    return _update(services, board, address, message.Style(asking, typing), language, abilities)


def unasked_update(services: Services, board: AnyBoard, language: Language) -> Update:
    """Of a public board that the clock has changed."""
    abilities = services.transport.abilities(board.game.channel_id)
    return _update(services, board, address_of(board.game), message.Style(False, False), language, abilities)


def _update(
    services: Services, board: AnyBoard, address: Address, style: message.Style, language: Language, can: Abilities
) -> Update:
    features = services.features
    return Update(
        address,
        board.game.message_id,
        partial(message.draw, board, features.views[board.game.mode], features.board_buttons, style, language),
        can,
        lambda posted: services.engine.change(Asker(), lambda ctx: games.set_message(ctx.sql, board.game, posted)),
        version=board.version,
    )


def retire(request: Request, obsolete: Sequence[Game]) -> None:
    for game in obsolete:
        request.delivery.retire(_address(request, game), game.message_id)


async def show_board(request: Request, board: AnyBoard, afresh: bool = False, asking: bool = False) -> None:
    retire(request, board.replaces)
    if board.game.channel_id != request.asker.channel_id:
        # A finished game is being looked at from another channel, so it gets a new message here.
        board.game = board.game._replace(channel_id=request.asker.channel_id, message_id=None)
    await request.show(board_update(request, board, asking), afresh)
