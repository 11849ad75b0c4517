"""The welcome is the one message that the bot posts on joining a server, in its system channel if that allows it."""

from bot.chat.board.controls import in_rows
from bot.chat.declaring.feature import Feature
from bot.chat.handling.events import Joined
from bot.chat.handling.services import Services
from bot.chat.outgoing.background import retry
from bot.chat.text.language import Language
from bot.chat.text.reply import PRIMARY, Reply, button, paragraphs, small
from bot.features.daily.buttons import announce
from bot.features.help.buttons import ways_in
from bot.features.ranked.buttons import PLAY
from bot.game.engine.asker import Asker
from bot.game.engine.rulebook import Context
from bot.store import servers


def welcome(_: Language) -> Reply:
    """Return the message that says what the game is, with buttons for the ways into it."""
    text = paragraphs(
        _("You have a 3-litre jug, a 5-litre jug and a tap. Can you measure exactly 4 litres, in the fewest moves?"),
        _("That is the game. `/help` has more."),
        small(_("I post the daily only if a server manager asks.")),
    )
    that_puzzle = button(_("Play"), PLAY, None, None, "3,5 to 4", style=PRIMARY)
    _play_any, *other_ways = ways_in(_)
    return Reply(text, _("💧 Welcome to Pourfect"), rows=in_rows([that_puzzle, *other_ways, announce(_)]))


def _claim_welcome(ctx: Context) -> bool:
    """Record that the server has been welcomed. Return False if it already was, since Discord can repeat an event."""
    servers.ensure(ctx.sql, ctx.asker.guild_id)
    return ctx.sql.execute("INSERT OR IGNORE INTO welcome VALUES (?)", (ctx.asker.guild_id,)).rowcount == 1


async def _greet(services: Services, event: Joined) -> None:
    guild = event.guild
    channel = guild.system_channel
    transport = services.transport
    first = await services.engine.change(Asker(guild_id=guild.id), _claim_welcome)
    if first and channel and transport.may_post(channel.id):
        reply = welcome(services.server_language(guild.id))
        await retry(lambda: transport.post(channel.id, reply, transport.abilities(channel.id), f"hello-{guild.id:x}"))


feature = Feature(listeners={Joined: _greet})
