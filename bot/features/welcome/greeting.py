"""This module posts the welcome in a new server's system channel, if there is one that allows it."""

from bot.chat.declaring.feature import Feature
from bot.chat.handling.events import Joined
from bot.chat.handling.services import Services
from bot.chat.outgoing.background import retry
from bot.features.welcome.messages import welcome
from bot.game.engine.asker import Asker
from bot.game.engine.rulebook import Context
from bot.store import servers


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
