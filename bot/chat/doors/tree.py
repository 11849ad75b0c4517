"""Registers the slash commands, with their descriptions in every language."""

import logging
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Where

from bot.chat import language
from bot.chat.actions import managing
from bot.chat.doors import slash, slash_settings
from bot.chat.request import Interactive
from puzzles.refusal import Refusal

log = logging.getLogger(__name__)

COMMANDS: list[Any] = [*slash.COMMANDS, slash_settings.privacy, slash_settings.setup]

# Names stay the same in every language, like the notation, so that `/help` and friends can be followed.
_TRANSLATED = (Where.command_description, Where.group_description, Where.parameter_description, Where.choice_name)


class _Translator(app_commands.Translator):
    async def translate(
        self, string: app_commands.locale_str, locale: discord.Locale, context: app_commands.TranslationContextTypes
    ) -> str | None:
        found = language.find(locale.value)
        return (
            found(string.message)
            if found and found is not language.ENGLISH and context.location in _TRANSLATED
            else None
        )


class Tree(app_commands.CommandTree[Any]):
    async def register(self, user_installable: bool) -> None:
        """Discord refuses commands offered to user installs unless the application allows them."""
        self.allowed_installs = app_commands.AppInstallationType(guild=True, user=user_installable)
        self.allowed_contexts = app_commands.AppCommandContext(
            guild=True, dm_channel=True, private_channel=user_installable
        )
        for command in COMMANDS:
            self.add_command(command)
        await self.set_translator(_Translator())
        await self.sync()

    async def on_error(self, interaction: discord.Interaction[Any], error: app_commands.AppCommandError, /) -> None:
        """Reached only before an action starts, as actions answer their own errors."""
        log.error("A slash command could not be read: %s", type(error).__name__)
        if interaction.type is discord.InteractionType.application_command:
            cause = Refusal("I could not read that command. It may have just changed, so try it once more.")
            await managing.refuse(Interactive(interaction), cause)
