"""What a player can ask for. One declaration gives a command its slash form, typed form, button and line of help."""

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

Body = Callable[..., Awaitable[None]]  # of a request, then the arguments
BodyTaking = Callable[[Any, *Arguments], Awaitable[None]]


class Cost(IntEnum):
    """Of a request, towards its player's limit on flooding."""

    MOVE = 1
    COMMAND = 3
    HEAVY = 10


class Section(StrEnum):
    """Of `/help`."""

    PLAY = _("Ways to play")
    MOVE = _("In a game")
    LEARN = _("Getting better")
    OTHER = _("Everything else")


@dataclass(frozen=True)
class Group:
    name: str
    description: str
    for_managers: bool = False


@dataclass(frozen=True, kw_only=True, eq=False)
class Action(Route[*Arguments]):
    """A button's id is an action's id and then its arguments, so a press needs nothing remembered."""

    body: Body
    cost: Cost = Cost.COMMAND
    private: bool = False  # who sees "thinking…" if it is slow
    anywhere: bool = False  # works outside the server's allowed channels

    async def __call__(self, *args: Any, **kwargs: Any) -> None:
        """From within another action, whose request has passed the checks already."""
        await self.body(*args, **kwargs)

    def asked(self, *args: object, **kwargs: object) -> "Call":
        return Call(self, args, kwargs)

    @property
    def name_in_logs(self) -> str:
        return self.body.__name__.lstrip("_")

    @cached_property
    def parameters(self) -> list[inspect.Parameter]:
        return list(inspect.signature(self.body).parameters.values())[1:]

    @cached_property
    def _readers(self) -> list[TypeAdapter[Any]]:
        return [TypeAdapter(parameter.annotation) for parameter in self.parameters]

    def address(self, args: Sequence[object], kwargs: Mapping[str, object]) -> list[object]:
        """For a button that asks for the same again."""
        bound = inspect.Signature(self.parameters).bind(*args, **kwargs)
        bound.apply_defaults()
        return [self, *bound.args]

    def read(self, parts: Sequence[str]) -> list[object]:
        """The arguments in a button's id, as the types that the body takes. Raises `ValueError` if they do not fit."""
        takes_any_number = self.parameters and self.parameters[-1].kind is inspect.Parameter.VAR_POSITIONAL
        readers = (self._readers + self._readers[-1:] * len(parts) * bool(takes_any_number))[: len(parts)]
        return [reader.validate_python(part or None) for reader, part in zip(readers, parts, strict=True)]


class Call(NamedTuple):
    """What a message, press or slash command asks for."""

    action: Action
    args: Sequence[object]
    kwargs: Mapping[str, object]


@dataclass(frozen=True, kw_only=True, eq=False)
class Command(Action):
    name: str
    description: str
    options: Sequence[Option] = ()  # for the body's first parameters; a button may fill the rest
    section: Section = Section.OTHER
    group: Group | None = None  # such a command cannot be typed
    slash: bool = True
    typed: bool = True
    aliases: Sequence[str] = ()

    @cached_property
    def inputs(self) -> list[tuple[Option, inspect.Parameter]]:
        return list(zip(self.options, self.parameters, strict=False))


@dataclass(frozen=True, kw_only=True, eq=False)
class FormAction(Action):
    """The action that runs when its form is submitted."""

    form: Form


async def _refuse(request: object, refusal: Exception) -> None:
    raise refusal


# For an interface that could not make sense of a request.
refuse = Action(body=_refuse, id="refuse", private=True, anywhere=True)
