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

    options = {
        it["name"]: Option(name, it["name"], local(it, "description"), bool(it.get("required")), choices(it), it)
        for it in declared.get("options") or ()
    }
    return Command(name, local(declared, "description"), options)


def read(text: str, commands: list[Command]) -> tuple[str, Json]:
    """Read a typed slash command, and return its name and its options' values. Raise `Mistake` if it is wrong.

    Options may be named, as in `/play puzzle:7 11 2`, or not, as in `/play 7 11 2`.
    """
    command, rest = _find_command(text, commands)
    if not command:
        first = text.split()[0].lower()
        family = [f"/{it.name}" for it in commands if f"/{it.name}".startswith(f"{first} ")]
        raise Mistake(f"Try {', '.join(family)}." if family else f"You have no {first} here. Type / to see the list.")
    if {"from", "to"} <= command.options.keys() and (spoken := _FROM_TO.fullmatch(rest.strip())):
        rest = f"from:{spoken[1]} to:{spoken[2]}"
    unnamed, given = _split_options(rest, command)
    values = {name: command.options[name].read(typed) for name, typed in given.items() if typed}
    values |= _assign_words(
        unnamed.split(), [option for option in command.options.values() if option.name not in values], command
    )
    if missing := next((it for it in command.options.values() if it.required and it.name not in values), None):
        raise Mistake(f"/{command.name} needs {missing.name}: {missing.description}")
    return command.name, values


async def suggest(text: str, commands: list[Command], autocomplete: Autocomplete) -> list[Json]:
    """Return the commands, options or values that could come next in a half-typed slash command."""
    command, rest = _find_command(text, commands)
    if not command or not rest:
        typed = " ".join(text[1:].lower().split())
        matches = [it for it in commands if f" {typed}" in f" {it.name}"]
        matches.sort(key=lambda it: not it.name.startswith(typed))
        return [_suggestion(f"/{it.name}", it.description, f"/{it.name} ", needed=not command) for it in matches]
    unnamed, given = _split_options(rest, command)
    name, typed = [*given.items()][-1] if given else ("", unnamed)
    if name and not (typed and text[-1].isspace()):
        option, start = command.options[name], text.removesuffix(typed)
        if option.declared.get("autocomplete"):
            filled: Json = {}
            for other in given.keys() - {name}:
                with suppress(Mistake):
                    filled[other] = command.options[other].read(given[other])
            offered = await autocomplete(command.name, name, typed, filled)
            return [_suggestion(choice["name"], "", f"{start}{choice['value']} ") for choice in offered]
        if shown := [choice for choice in option.choices or () if _bare(typed) in _bare(choice)]:
            return [_suggestion(choice, "", f"{start}{choice} ") for choice in shown]
        if not typed:
            return [_suggestion(f"{name}:", option.description, text)]
    word = re.split(r"\s", text)[-1]
    left = [it for it in command.options.values() if it.name not in given and it.name.startswith(word.lower())]
    return [_suggestion(f"{it.name}:", it.description, f"{text.removesuffix(word)}{it.name}:") for it in left]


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
        if named := re.match("/" + r"\s+".join(map(re.escape, candidate.name.split())) + r"(?!\S)", text, re.I):
            return candidate, text[named.end() :]
    return None, ""


def _split_options(text: str, command: Command) -> tuple[str, dict[str, str]]:
    """Split a command's arguments into the text before the first `option:`, and the text given to each option."""
    names = "|".join(map(re.escape, command.options)) or "(?!)"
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
                words, refusals = words[count:], []
                break
    if words:
        raise refusals[0] if refusals else Mistake(f"/{command.name} has no place for “{' '.join(words)}”.")
    return values
