"""Names the ways in which a call to Discord fails, and Discord's error codes for them."""

from contextlib import suppress

import aiohttp
import discord

ANY = (discord.HTTPException, aiohttp.ClientError, OSError)

UNKNOWN_CHANNEL = 10003
UNKNOWN_MESSAGE = 10008
TOO_MANY_OLD_EDITS = 30046
OPENING_DMS_TOO_FAST = 40003
ALREADY_ANSWERED = 40060
MISSING_PERMISSION = 50013
THREAD_ARCHIVED = 50083
TWO_FACTOR_REQUIRED = 60003
UPLOADS_SUSPENDED = 400001
UPLOAD_REFUSED = {UPLOADS_SUSPENDED, 20009, 40005, 50045}  # the others: judged explicit, or too large
CLOSED_DMS = {50007, 50278}  # the player takes no direct messages, or shares no server with the bot
BLOCKED = {200000, 240000}  # by AutoMod, or as a harmful link


def is_temporary(failure: Exception) -> bool:
    """Return whether the call that failed may work if it is tried again."""
    if not isinstance(failure, discord.HTTPException):
        return True
    return failure.status >= 500 or failure.status == 429 or failure.code == OPENING_DMS_TOO_FAST


def ban_seconds(failure: Exception) -> float:
    """Return how long a rate limit says to wait, or 0 for any other failure.

    discord.py waits out most limits itself, but not Cloudflare's, which can last an hour.
    """
    if isinstance(failure, discord.HTTPException) and failure.status == 429:
        with suppress(KeyError, ValueError):
            return float(failure.response.headers["Retry-After"])
    return 0


def code_of(failure: Exception) -> int | None:
    """Return Discord's error code for a failure, or None if the network failed."""
    return failure.code if isinstance(failure, discord.HTTPException) else None


def summary(failure: Exception) -> str:
    """Describe a failure for the log. An error's own text is left out, since it may hold a URL with a token."""
    if isinstance(failure, discord.HTTPException):
        return f"{failure.status} ({failure.code})"
    return type(failure).__name__
