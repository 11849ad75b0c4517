"""Putting a game that has just begun, or been resumed, on screen."""

import logging
from contextlib import suppress

import discord

from bot.chat.handling import display
from bot.chat.handling.request import Request
from bot.chat.outgoing import failures
from bot.chat.text.reply import Reply
from bot.game.engine.asker import Asker, Audience
from bot.game.loop import play
from bot.game.loop.boards import AnyBoard
from puzzles.refusal import Refusal

log = logging.getLogger(__name__)


async def open_game(request: Request, board: AnyBoard) -> None:
    """Show a game that has just been started or resumed, in a thread of its own if the server wants that."""
    if not (thread := await _thread_for(request, board)):
        await display.show_board(request, board, afresh=True)
        return
    display.retire(request, board.replaces)
    moved = await request.engine.change(
        request.asker._replace(event_id=0, channel_id=thread.id), play.resume, board.game.id
    )
    display.retire(request, moved.replaces)
    request.delivery.send(display.board_update(request, moved))
    await request.tell(lambda _: Reply(_("Your game is in <#{thread}>.", thread=thread.id)))


async def _thread_for(request: Request, board: AnyBoard) -> discord.Thread | None:
    channel = request.channel
    if not (request.server.threads and isinstance(channel, discord.TextChannel) and request.hears_chat):
        return None
    for earlier in board.replaces:
        if earlier.id == board.game.id and (thread := channel.get_thread(earlier.channel_id)):
            return thread  # a resumed game goes back to its own
    own = channel.permissions_for(channel.guild.me)
    if not (own.create_public_threads and own.send_messages_in_threads):
        return None
    try:
        return await request.services.transport.start_thread(
            channel, f"💧 {request.asker.name}", request.asker.player_id
        )
    except failures.ANY as failure:
        log.warning("No thread in %d, so the game stays there: %s", channel.id, failures.summary(failure))
        return None


def check_company(request: Request) -> None:
    if request.asker.audience is Audience.DIRECT:
        raise Refusal("That takes more than one player, so try it in a server or a group chat.")
    check_audience(request)


def check_audience(request: Request) -> None:
    if request.asker.audience is Audience.ASKER:
        raise Refusal(
            "Only you can see my replies here, so that would reach nobody else. "
            "Ask for the Use External Apps permission, or for me to be added to the server."
        )


async def check_can_play(request: Request, player_id: int) -> None:
    """Where the bot is no member itself, it cannot tell who is."""
    client = request.services.client
    guild = client.get_guild(request.asker.guild_id)
    with suppress(discord.NotFound):
        if not (await (guild.fetch_member(player_id) if guild else client.fetch_user(player_id))).bot:
            return
    raise Refusal("Name a person who is here, and not a bot.")


def outside_game_thread(request: Request) -> Asker:
    """A game's own thread shows its solution, and few others look there."""
    channel, me = request.channel, request.services.client.user
    own_thread = isinstance(channel, discord.Thread) and me and channel.owner_id == me.id
    return request.asker._replace(channel_id=channel.parent_id) if own_thread else request.asker
