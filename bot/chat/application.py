"""Asks Discord about the bot's application over HTTP, and explains failures to connect."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass
from typing import Any

import aiohttp
import discord

from bot.chat import entry_point
from bot.chat.outgoing import failures, permissions
from bot.problem import Problem

_BAD_TOKEN = 4004  # as a gateway close code
_SPARE_LOGINS = 50  # kept for a running bot's reconnections, and for starts with several shards

TOKEN_HELP = (
    "Get one at https://discord.com/developers/applications: New Application, then Bot, then Reset Token. "
    "Put it in the environment, or in a .env file here, as DISCORD_TOKEN=..."
)


@dataclass(frozen=True)
class Application:
    """The settings that the bot's application has at Discord."""

    name: str
    message_content: bool  # the Message Content intent is on
    user_installable: bool
    endpoint_url: str | None  # if one is set, Discord sends interactions there and not to the bot
    invite: str
    commands: set[str]  # the names of those that are registered
    entry_point: dict[str, Any] | None


class Unreachable(Problem):
    """The problem raised when Discord or the network is down, so that trying again later may work."""

    def __init__(self, failure: Exception) -> None:
        super().__init__(f"Cannot reach Discord: {failures.summary(failure)}.")
        self.ban_seconds = failures.ban_seconds(failure)


@contextmanager
def explained() -> Iterator[None]:
    """Turn a failure to connect into a `Problem` that tells the operator what to do."""
    try:
        yield
    except discord.LoginFailure:
        raise Problem(f"Discord rejected DISCORD_TOKEN. {TOKEN_HELP}") from None
    except discord.PrivilegedIntentsRequired:
        raise Problem("The Message Content intent has been turned off. Start again, to run without it.") from None
    except discord.app_commands.CommandSyncFailure as failure:
        raise Problem(f"Discord refused the slash commands: {failure}") from None
    except aiohttp.ClientConnectorCertificateError:
        raise Problem(
            "Cannot verify Discord's certificate. Python may have no root certificates: install your system's "
            "ca-certificates package, on macOS run Python's Install Certificates.command, or set SSL_CERT_FILE to a "
            "bundle of them. If it has some, check this computer's date."
        ) from None
    except discord.ConnectionClosed as closed:
        if closed.code == _BAD_TOKEN:
            raise Problem(f"Discord no longer accepts DISCORD_TOKEN, which may have been reset. {TOKEN_HELP}") from None
        raise Problem(f"Discord closed the connection with code {closed.code}. Start again to reconnect.") from None
    except (*failures.ANY, discord.GatewayNotFound) as failure:
        if failures.is_temporary(failure):
            raise Unreachable(failure) from None
        raise Problem(f"Discord refused the bot's request: {failures.summary(failure)}.") from None


def seconds_before_login(limits: discord.SessionStartLimits) -> float:
    """Return how long to wait before logging in to the gateway, which is no time until half the day's logins are spent.

    Discord resets the token of a bot that spends them all, as one that crashes and is restarted at once would. So the
    second half are spread over the time until Discord renews them.
    """
    if limits.remaining > limits.total / 2:
        return 0
    seconds_to_renewal = limits.reset_after / 1000
    return seconds_to_renewal / max(limits.remaining - _SPARE_LOGINS, 1)


@asynccontextmanager
async def logged_in(token: str) -> AsyncIterator[discord.Client]:
    """Log in and yield a client that makes only HTTP calls, and so can run beside the bot."""
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    if not token:
        raise Problem(f"DISCORD_TOKEN is not set. {TOKEN_HELP}")
    if not (token.isascii() and token.isprintable()):
        raise Problem(f"DISCORD_TOKEN holds characters that no token has. {TOKEN_HELP}")
    with explained():
        intents = discord.Intents(guilds=True)
        mentions = discord.AllowedMentions.none()
        async with discord.Client(intents=intents, allowed_mentions=mentions) as client:
            await client.login(token)
            yield client


async def inspect(token: str) -> Application:
    """Fetch the application's settings and registered commands from Discord.

    This uses a client of its own, since the bot's can be made only once its intents are known.
    """
    async with logged_in(token) as client:
        info = client.application or await client.application_info()
        registered = await discord.app_commands.CommandTree(client).fetch_commands()
        has_entry_point = any(command.type.value == entry_point.TYPE for command in registered)
        launcher = await entry_point.fetch(token, info.id) if has_entry_point else None
    return Application(
        name=info.name,
        message_content=info.flags.gateway_message_content or info.flags.gateway_message_content_limited,
        user_installable=bool(info.user_integration_config),
        endpoint_url=info.interactions_endpoint_url,
        invite=permissions.invite_link(info.id),
        commands={command.name for command in registered},
        entry_point=launcher,
    )
