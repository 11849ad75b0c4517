"""Defines the actions that a player can ask for.

One declaration gives a command its slash form, typed form, button and line of help.
"""

import inspect
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum, StrEnum
from functools import cached_property
from typing import Any, NamedTuple

from pydantic import TypeAdapter

from bot.chat.declaring.options import Option
from bot.chat.text.forms import Form
from bot.chat.text.reply import Arguments, Route
from puzzles.refusal import translatable as _

Body = Callable[..., Awaitable[None]]  # an action's function: it takes a request, then the action's arguments
BodyTaking = Callable[[Any, *Arguments], Awaitable[None]]


class Cost(IntEnum):
    """How much a request counts towards its player's flood limit."""

    MOVE = 1
    COMMAND = 3
    HEAVY = 10


class Section(StrEnum):
    """The heading under which `/help` lists a command."""

    PLAY = _("Ways to play")
    MOVE = _("In a game")
    LEARN = _("Getting better")
    OTHER = _("Everything else")


@dataclass(frozen=True)
class Group:
    """A slash command that only holds subcommands, such as `/setup`."""

    name: str
    description: str
    for_managers: bool = False


@dataclass(frozen=True, kw_only=True, eq=False)
class Action(Route[*Arguments]):
    """Something that a player can ask for: a function to run, and how to handle requests for it.

    A button's id is an action's id and then its arguments, so the bot need remember nothing about a button.
    """

    body: Body
    cost: Cost = Cost.COMMAND
    private: bool = False  # if the action is slow, only the asker sees "thinking…"
    anywhere: bool = False  # works outside the server's allowed channels

    async def __call__(self, *args: Any, **kwargs: Any) -> None:
        """Run the action directly. Use this inside another action, whose request has already passed the checks."""
        await self.body(*args, **kwargs)

    def asked(self, *args: object, **kwargs: object) -> "Call":
        """Return a call of this action with these arguments, without running it."""
        return Call(self, args, kwargs)

    @property
    def name_in_logs(self) -> str:
        return self.body.__name__.lstrip("_")

    @cached_property
    def parameters(self) -> list[inspect.Parameter]:
        """The parameters of the action's function, apart from the first, which is the request."""
        return list(inspect.signature(self.body).parameters.values())[1:]

    @cached_property
    def _converters(self) -> list[TypeAdapter[Any]]:
        """A converter for each parameter, which turns text into the type that the parameter is annotated with."""
        return [TypeAdapter(parameter.annotation) for parameter in self.parameters]

    def read_arguments(self, parts: Sequence[str]) -> list[object]:
        """Convert the arguments in a button's id to the types that the action takes, or raise `ValueError`."""
        converters = self._converters[: len(parts)]
        if self.parameters and self.parameters[-1].kind is inspect.Parameter.VAR_POSITIONAL:
            converters += [self._converters[-1]] * (len(parts) - len(converters))
        return [converter.validate_python(part or None) for converter, part in zip(converters, parts, strict=True)]


class Call(NamedTuple):
    """An action with its arguments: what a message, press or slash command asks for."""

    action: Action
    args: Sequence[object]
    kwargs: Mapping[str, object]

    def button_arguments(self) -> tuple[object, ...]:
        """Return all of the call's arguments in order, defaults included, for a button that repeats the call."""
        bound = inspect.Signature(self.action.parameters).bind(*self.args, **self.kwargs)
        bound.apply_defaults()
        return bound.args


@dataclass(frozen=True, kw_only=True, eq=False)
class Command(Action):
    """An action that players can ask for by name, as in `/play` or `!play`."""

    name: str
    description: str
    options: Sequence[Option] = ()  # for the body's first parameters; a button may fill the rest
    section: Section = Section.OTHER
    group: Group | None = None  # such a command cannot be typed
    slash: bool = True  # it is registered as a slash command
    typed: bool = True  # it can be typed, as in `!play`
    aliases: Sequence[str] = ()  # other names to type

    @cached_property
    def inputs(self) -> list[tuple[Option, inspect.Parameter]]:
        """Each option of the command, paired with the parameter that receives its value."""
        return list(zip(self.options, self.parameters, strict=False))


@dataclass(frozen=True, kw_only=True, eq=False)
class FormAction(Action):
    """The action that runs when its form is submitted."""

    form: Form


async def _refuse(request: object, refusal: Exception) -> None:
    raise refusal


# This action only raises the refusal that it is given. It answers a request that could not be understood.
refuse = Action(body=_refuse, id="refuse", private=True, anywhere=True)
