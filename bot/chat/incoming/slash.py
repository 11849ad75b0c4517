"""Registers the declared commands as slash commands, with their descriptions in every language."""

import logging
from collections.abc import Awaitable, Callable, Mapping
from inspect import Parameter, Signature
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import AppCommandContext, AppInstallationType
from discord.app_commands import TranslationContextLocation as Where

from bot.chat.declaring import commands, options
from bot.chat.declaring.commands import Command, Group
from bot.chat.declaring.feature import Features
from bot.chat.handling.interactive import Interactive
from bot.chat.handling.request import Request
from bot.chat.incoming import dispatch
from bot.chat.text import language
from bot.game.engine.rulebook import Rulebook
from puzzles.refusal import Refusal

log = logging.getLogger(__name__)

Interaction = discord.Interaction[Any]

# The names of commands and options stay the same in every language, so that `/help` can name them.
_TRANSLATED = (Where.command_description, Where.group_description, Where.parameter_description, Where.choice_name)


class _Translator(app_commands.Translator):
    """Translates commands' descriptions and choices for discord.py when it registers them."""

    async def translate(
        self, string: app_commands.locale_str, locale: discord.Locale, context: app_commands.TranslationContextTypes
    ) -> str | None:
        target = language.find(locale.value)
        if not target or target is language.ENGLISH or context.location not in _TRANSLATED:
            return None
        return target(string.message)


def _choices(labels: Mapping[str, str]) -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=label, value=value) for value, label in labels.items()]


def _completer(suggest: Callable[[Request, str], Awaitable[Mapping[str, str]]]) -> Any:
    """Return a discord.py autocomplete callback that offers what `suggest` returns."""

    async def complete(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return _choices(await suggest(Interactive(interaction), typed))

    return complete


def _slash_command(command: Command, rulebook: Rulebook) -> app_commands.Command[Any, ..., None]:
    """Return the discord.py slash command for a declared command. Using it dispatches that command."""

    async def callback(interaction: Interaction, **given: Any) -> None:
        arguments = {
            parameter.name: option.from_slash(given[parameter.name])
            for option, parameter in command.inputs
            if given[parameter.name] is not None
        }
        await dispatch.handle(Interactive(interaction), command.asked(**arguments))

    # discord.py reads a command's options from its callback's signature.
    parameters = [Parameter("interaction", Parameter.POSITIONAL_OR_KEYWORD)]
    for option, parameter in command.inputs:
        default = Parameter.empty if parameter.default is Parameter.empty else None
        parameters.append(parameter.replace(annotation=option.annotation, default=default))
    callback.__signature__ = Signature(parameters)  # type: ignore[attr-defined]
    for option, parameter in command.inputs:
        app_commands.describe(**{parameter.name: option.description})(callback)
        app_commands.rename(**{parameter.name: option.name})(callback)
        if isinstance(option, options.Choice):
            app_commands.choices(**{parameter.name: _choices(option.labels(rulebook))})(callback)
        if isinstance(option, options.Text) and option.suggest:
            app_commands.autocomplete(**{parameter.name: _completer(option.suggest)})(callback)
    return app_commands.Command(name=command.name, description=command.description, callback=callback)


def _slash_group(group: Group) -> app_commands.Group:
    """Return the discord.py group for a declared group. A group for managers is offered only to them, in servers."""
    if not group.for_managers:
        return app_commands.Group(name=group.name, description=group.description)
    return app_commands.Group(
        name=group.name,
        description=group.description,
        default_permissions=discord.Permissions(manage_guild=True),
        allowed_contexts=AppCommandContext(guild=True, dm_channel=False, private_channel=False),
        allowed_installs=AppInstallationType(guild=True, user=False),
    )


def top_level_names(features: Features) -> list[str]:
    return list(dict.fromkeys((command.group or command).name for command in features.commands if command.slash))


class Tree(app_commands.CommandTree[Any]):
    """The bot's slash commands, as discord.py holds them."""

    async def register(self, features: Features, user_installable: bool) -> dict[str, int]:
        """Register every slash command with Discord, and return their ids by name.

        Pass `user_installable` only if the application allows user installs, or Discord refuses the commands.
        """
        self.allowed_installs = AppInstallationType(guild=True, user=user_installable)
        self.allowed_contexts = AppCommandContext(guild=True, dm_channel=True, private_channel=user_installable)
        groups = {command.group: _slash_group(command.group) for command in features.commands if command.group}
        for command in features.commands:
            if command.slash:
                parent = groups[command.group] if command.group else self
                parent.add_command(_slash_command(command, features.rulebook))
        for group in groups.values():
            self.add_command(group)
        await self.set_translator(_Translator())
        return {command.name: command.id for command in await self.sync()}

    async def on_error(self, interaction: Interaction, error: app_commands.AppCommandError, /) -> None:
        """Answer a slash command that discord.py could not read. Errors inside an action are answered by `dispatch`."""
        log.error("A slash command could not be read: %s", type(error).__name__)
        if interaction.type is discord.InteractionType.application_command:
            cause = Refusal("I could not read that command. It may have just changed, so try it once more.")
            await dispatch.handle(Interactive(interaction), commands.refuse.asked(cause))
