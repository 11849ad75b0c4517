"""Keeps the Entry Point command, which Discord gives an application once Activities has been switched on.

A sync that leaves it out is refused, and discord.py can neither read it whole nor send it. So this file alone leans on
two things that the library does not document, and only for applications that have such a command.
"""

from typing import Any

import aiohttp
import discord
from discord import app_commands

TYPE = 4  # Discord's number for this type of command


async def fetch(token: str, application_id: int) -> dict[str, Any] | None:
    """Return the application's Entry Point command as Discord's raw JSON, or None if it has none."""
    url = f"{discord.http.Route.BASE}/applications/{application_id}/commands"
    headers = {"Authorization": f"Bot {token}", "User-Agent": f"DiscordBot (pourfect, {discord.__version__})"}
    async with (
        aiohttp.ClientSession(headers=headers, raise_for_status=True) as session,
        session.get(url, params={"with_localizations": "true"}) as response,
    ):
        return next((command for command in await response.json() if command["type"] == TYPE), None)


class Unchanged(app_commands.Group):
    """A stand-in for the Entry Point command in a command tree, which is synced exactly as it was fetched."""

    def __init__(self, fetched: dict[str, Any]) -> None:
        super().__init__(name="entry-point", description="…")
        self._fetched = fetched

    async def get_translated_payload(self, tree: object, translator: object) -> dict[str, Any]:
        return self._fetched
