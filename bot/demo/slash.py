"""Reads slash commands typed into a plain text box, and suggests what may come next."""

import re
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from discord import AppCommandOptionType as Kind
from simcord import ChannelHandle, MemberActor, OptionError
from simcord.interactions import validate_option_value

Json = dict[str, Any]
Autocomplete = Callable[[str, str, str, Json], Awaitable[list[Json]]]  # command, option, its text, the other options

_PICKS: dict[Kind, type] = {Kind.user: MemberActor, Kind.channel: ChannelHandle}
_FROM_TO = re.compile(r"(?:from )?([^:：]+?) ?(?:\b(?:to|into) |-?>|→)([^:：]+)", re.I)  # as in `/pour B to A`


class Mistake(Exception):
    """An error in what a player typed, which Discord's own client would have refused to send."""


@dataclass
class Option:
    """One option of a slash command, as a player sees it."""

    command: str
    name: str
    description: str
    required: bool
    choices: dict[str, Any] | None  # the allowed values by their labels, or None if any value will do
    declared: Json  # the option as the bot registered it with Discord

    def read(self, text: str) -> Any:
        """Convert typed text to this option's value, or raise a `Mistake` that says why it does not fit."""
        if self.choices is not None:
            for shown, value in self.choices.items():
                if _bare(text) in (_bare(shown), _bare(str(value))):
                    return value
            raise Mistake(f"Choose {self.name} from: {', '.join(self.choices)}.")
        convert = int if self.declared["type"] == Kind.integer.value else str
        try:
            return validate_option_value(f"/{self.command}", self.declared, convert(text))
        except ValueError:
            raise Mistake(f"{self.name} must be a whole number.") from None
        except OptionError as error:
            raise Mistake(f"{error}.") from None


@dataclass
class Command:
    name: str
    description: str
    options: dict[str, Option]


def read_declaration(name: str, declared: Json, locale: str, named: Mapping[str, object]) -> Command:
    """Build a `Command` from the JSON that the bot registered with Discord, in the language `locale`.

    `named` holds the server's players, channels and roles, which some options choose from.
    """

    def local(item: Json, part: str) -> str:
        """Return an item's name or description in the player's language, or else in English."""
        return str((item.get(f"{part}_localizations") or {}).get(locale) or item[part])

    def choices(option: Json) -> dict[str, Any] | None:
        """Return the values that an option allows, by their labels, or None if it takes free text or a number."""
        kind = Kind(option["type"])
        if kind in _PICKS:
            return {label: target for label, target in named.items() if isinstance(target, _PICKS[kind])}
        if kind is Kind.boolean:
            return {"True": True, "False": False}
        return {local(choice, "name"): choice["value"] for choice in option.get("choices") or ()} or None

    options = {}
    for option in declared.get("options") or ():
        description = local(option, "description")
        required = bool(option.get("required"))
        options[option["name"]] = Option(name, option["name"], description, required, choices(option), option)
    return Command(name, local(declared, "description"), options)


def read(text: str, commands: list[Command]) -> tuple[str, Json]:
    """Read a typed slash command, and return its name and its options' values. Raise `Mistake` if it is wrong.

    Options may be named, as in `/play puzzle:7 11 2`, or not, as in `/play 7 11 2`.
    """
    command, rest = _find_command(text, commands)
    if not command:
        first_word = text.split()[0].lower()
        family = [f"/{other.name}" for other in commands if f"/{other.name}".startswith(f"{first_word} ")]
        if family:
            raise Mistake(f"Try {', '.join(family)}.")
        raise Mistake(f"You have no {first_word} here. Type / to see the list.")
    is_a_pour = {"from", "to"} <= command.options.keys()
    if is_a_pour and (spoken := _FROM_TO.fullmatch(rest.strip())):
        rest = f"from:{spoken[1]} to:{spoken[2]}"
    unnamed, given = _split_options(rest, command)
    values = {name: command.options[name].read(typed) for name, typed in given.items() if typed}
    unfilled = [option for option in command.options.values() if option.name not in values]
    values |= _assign_words(unnamed.split(), unfilled, command)
    for option in command.options.values():
        if option.required and option.name not in values:
            raise Mistake(f"/{command.name} needs {option.name}: {option.description}")
    return command.name, values


async def suggest(text: str, commands: list[Command], autocomplete: Autocomplete) -> list[Json]:
    """Return the commands, options or values that could come next in a half-typed slash command."""
    command, rest = _find_command(text, commands)
    if not command or not rest:
        return _suggest_commands(text, commands, needed=not command)
    _unnamed, given = _split_options(rest, command)
    if given:
        name = list(given)[-1]
        typed = given[name]
        is_finished = bool(typed) and text[-1].isspace()
        if not is_finished:
            option = command.options[name]
            start = text.removesuffix(typed)
            if option.declared.get("autocomplete"):
                offered = await autocomplete(command.name, name, typed, _other_values(command, given, name))
                return [_suggestion(choice["name"], "", f"{start}{choice['value']} ") for choice in offered]
            if labels := [label for label in option.choices or () if _bare(typed) in _bare(label)]:
                return [_suggestion(label, "", f"{start}{label} ") for label in labels]
            if not typed:
                return [_suggestion(f"{name}:", option.description, text)]
    return _suggest_options(text, command, given)


def _suggest_commands(text: str, commands: list[Command], needed: bool) -> list[Json]:
    """Suggest the commands that have a word starting with what is typed. Those whose name starts with it come first."""
    typed = " ".join(text[1:].lower().split())
    matches = [command for command in commands if f" {typed}" in f" {command.name}"]
    matches.sort(key=lambda command: not command.name.startswith(typed))
    return [_suggestion(f"/{command.name}", command.description, f"/{command.name} ", needed) for command in matches]


def _suggest_options(text: str, command: Command, given: dict[str, str]) -> list[Json]:
    """Suggest the options that are not yet given, and whose names start with the last word typed."""
    word = re.split(r"\s", text)[-1]
    start = text.removesuffix(word)
    return [
        _suggestion(f"{name}:", option.description, f"{start}{name}:")
        for name, option in command.options.items()
        if name not in given and name.startswith(word.lower())
    ]


def _other_values(command: Command, given: dict[str, str], except_for: str) -> Json:
    """Read the values typed for all of a command's options but one, leaving out any that are not valid."""
    values: Json = {}
    for name in given.keys() - {except_for}:
        with suppress(Mistake):
            values[name] = command.options[name].read(given[name])
    return values


def _suggestion(label: str, detail: str, text: str, needed: bool = False) -> Json:
    """Build one suggestion for the page. `text` is the whole text of the box once the suggestion is taken.

    Enter takes a suggestion that is `needed`, since there is nothing to send without it.
    """
    return {"label": label, "detail": detail, "text": text, "needed": needed}


def _bare(text: str) -> str:
    """Simplify a name for comparing: no case, no spaces and no leading @ or #."""
    return text.lstrip("@#").casefold().replace(" ", "")


def _find_command(text: str, commands: list[Command]) -> tuple[Command | None, str]:
    """Return the command that the text starts with and the text after its name, or (None, "") if there is none."""
    for candidate in commands:
        name = r"\s+".join(map(re.escape, candidate.name.split()))
        if match := re.match(rf"/{name}(?!\S)", text, re.I):
            return candidate, text[match.end() :]
    return None, ""


def _split_options(text: str, command: Command) -> tuple[str, dict[str, str]]:
    """Split a command's arguments into the text before the first `option:`, and the text given to each option."""
    names = "|".join(map(re.escape, command.options)) or "(?!)"  # with no options, a pattern that never matches
    unnamed, *parts = (part.strip() for part in re.split(rf"(?<!\S)({names})[:：]", text, flags=re.I | re.A))
    return unnamed, {name.lower(): typed for name, typed in zip(parts[::2], parts[1::2], strict=True)}


def _assign_words(words: list[str], options: list[Option], command: Command) -> Json:
    """Share out words typed without option names among `options`, and return each option's value.

    Each option in turn takes as many words as it can, leaving one for each required option after it.
    """
    values: Json = {}
    refusals = []
    for position, option in enumerate(options):
        spare = len(words) - sum(later.required for later in options[position + 1 :])
        for count in range(max(spare, min(1, len(words))), 0, -1):
            try:
                values[option.name] = option.read(" ".join(words[:count]))
            except Mistake as refusal:
                refusals.append(refusal)
            else:
                words = words[count:]
                refusals = []
                break
    if words:
        raise refusals[0] if refusals else Mistake(f"/{command.name} has no place for “{' '.join(words)}”.")
    return values
