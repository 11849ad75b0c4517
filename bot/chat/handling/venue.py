"""Chooses where a game is shown, and checks that a place suits a game for several players."""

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
    thread = await _thread_for(request, board)
    if not thread:
        await display.show_board(request, board, afresh=True)
        return
    display.retire(request, board.replaces)
    asker_in_thread = request.asker._replace(event_id=0, channel_id=thread.id)  # starting the game used the event's id
    moved = await request.engine.change(asker_in_thread, play.resume, board.game.id)
    display.retire(request, moved.replaces)
    request.delivery.send(display.board_update(request, moved))
    await request.tell(lambda _: Reply(_("Your game is in <#{thread}>.", thread=thread.id)))


async def _thread_for(request: Request, board: AnyBoard) -> discord.Thread | None:
    """Return the thread to play a game in, creating it if need be, or None if the game should stay in the channel."""
    channel = request.channel
    if not (request.server.threads and isinstance(channel, discord.TextChannel) and request.hears_chat):
        return None
    for earlier in board.replaces:
        thread = channel.get_thread(earlier.channel_id)
        if thread and earlier.id == board.game.id:
            return thread  # a resumed game goes back to its own thread
    held = channel.permissions_for(channel.guild.me)
    if not (held.create_public_threads and held.send_messages_in_threads):
        return None
    try:
        return await request.services.transport.start_thread(
            channel, f"💧 {request.asker.name}", request.asker.player_id
        )
    except failures.ANY as failure:
        log.warning("No thread in %d, so the game stays there: %s", channel.id, failures.summary(failure))
        return None


def check_others_can_join(request: Request) -> None:
    """Refuse a game for several players where nobody but the asker would see it, such as in a direct message."""
    if request.asker.audience is Audience.DIRECT:
        raise Refusal("That takes more than one player, so try it in a server or a group chat.")
    check_replies_are_public(request)


def check_replies_are_public(request: Request) -> None:
    """Refuse a request in a server where Discord shows the bot's replies only to the asker."""
    if request.asker.audience is Audience.ASKER:
        raise Refusal(
            "Only you can see my replies here, so that would reach nobody else. "
            "Ask for the Use External Apps permission, or for me to be added to the server."
        )


async def check_can_play(request: Request, player_id: int) -> None:
    """Refuse a named player who is a bot, or who is not in this server.

    Where the bot is no member itself, it cannot tell who is, so any person passes.
    """
    client = request.services.client
    guild = client.get_guild(request.asker.guild_id)
    with suppress(discord.NotFound):
        user = await guild.fetch_member(player_id) if guild else await client.fetch_user(player_id)
        if not user.bot:
            return
    raise Refusal("Name a person who is here, and not a bot.")


def outside_game_thread(request: Request) -> Asker:
    """Return the asker, moved to the parent channel if they are in a thread that the bot made for a game.

    A puzzle for others should not be posted in such a thread, which shows a solution and which few others read.
    """
    channel = request.channel
    bot_user = request.services.client.user
    if isinstance(channel, discord.Thread) and bot_user and channel.owner_id == bot_user.id:
        return request.asker._replace(channel_id=channel.parent_id)
    return request.asker
