"""Lets features plug in. Each fills a `Feature` with what it declares, and the bot is given a list of them."""

from collections.abc import Callable, Coroutine, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol, TypedDict, TypeVar, Unpack, overload

import discord

from bot.chat.board.mode_view import ModeView, Offer
from bot.chat.declaring.commands import Action, Body, BodyTaking, Call, Command, Cost, FormAction, Group, Section
from bot.chat.declaring.options import Option
from bot.chat.text.forms import Form
from bot.chat.text.language import Words
from bot.chat.text.reply import Arguments, Route
from bot.game.engine.rulebook import Context, Leaderboard, PersonalData, Rulebook
from puzzles.reading.commands import Word

K = TypeVar("K", bound=str)
T = TypeVar("T")


class _Handling(TypedDict, total=False):
    """The keyword arguments that say how requests for an action are handled. `Action` explains each."""

    cost: Cost
    private: bool
    anywhere: bool


class _Usage(_Handling, total=False):
    """The keyword arguments that say how a command is offered to players. `Command` explains each."""

    section: Section
    group: Group
    slash: bool
    typed: bool
    aliases: Sequence[str]


class _Declaration(Protocol):
    """The type of a decorator that turns a function into an action, whose buttons take the function's arguments."""

    def __call__(self, body: BodyTaking[*Arguments], /) -> Action[*Arguments]: ...


@dataclass(kw_only=True)
class Feature:
    """Everything that one feature adds to the bot. Each part is optional.

    Commands, buttons and forms are added by the decorators of those names.
    """

    views: Sequence[ModeView[Any]] = ()  # one for each of its modes
    leaderboards: Sequence[Leaderboard] = ()
    personal_data: PersonalData | None = None
    jobs: Sequence[type] = ()  # subclasses of `Job`
    # The function to run for each type of notice. It runs in the background, and is given the services and the notice.
    listeners: Mapping[type, Callable[..., Coroutine[Any, Any, None]]] = field(default_factory=dict)
    stats: Callable[[Context, int], Words] | None = None  # its part of a player's `/stats`
    settings: Callable[[discord.Client, Context], Words] | None = None  # its part of `/setup show`
    board_button: Offer | None = None  # a button that it adds to every mode's boards, such as Hint
    words: Mapping[Word, Action] = field(default_factory=dict)  # what a game word asks for, typed by itself
    # Reads chat that is not a command. Its second argument is True if the text must get an answer in any case.
    reader: Callable[[str, bool], Call | None] | None = None
    actions: list[Action] = field(default_factory=list)

    def button(
        self, route: Route[*Arguments], **handling: Unpack[_Handling]
    ) -> Callable[[BodyTaking[*Arguments]], Action[*Arguments]]:
        """Declare the decorated function as what runs when a button or menu with this route is used."""
        return lambda body: self._add(Action(body=body, id=route.id, **handling))

    def form(self, form: Form, cost: Cost = Cost.COMMAND) -> Callable[[Body], Action]:
        """Declare what submitting a form does. If the function refuses, the player is shown why, with their draft."""
        return lambda body: self._add(FormAction(body=body, id=form.id, form=form, cost=cost, private=True))

    @overload
    def command(
        self, name: str, description: str, *options: Option, route: Route[*Arguments], **usage: Unpack[_Usage]
    ) -> Callable[[BodyTaking[*Arguments]], Action[*Arguments]]: ...

    @overload
    def command(
        self, name: str, description: str, *options: Option, route: None = None, **usage: Unpack[_Usage]
    ) -> _Declaration: ...

    def command(
        self,
        name: str,
        description: str,
        *options: Option,
        route: Route[*tuple[Any, ...]] | None = None,
        **usage: Unpack[_Usage],
    ) -> Callable[[Body], Action]:
        """Declare the decorated function as a command, with these options.

        A button can lead to the command itself, or to a `route` that was declared for it elsewhere.
        """
        full_name = f"{usage['group'].name} {name}" if "group" in usage else name
        action_id = route.id if route else full_name
        return lambda body: self._add(
            Command(body=body, id=action_id, name=name, description=description, options=options, **usage)
        )

    def _add(self, action: Action) -> Action:
        self.actions.append(action)
        return action


class Features:
    """All of the bot's features, with their actions, commands and modes indexed for looking up."""

    def __init__(self, *features: Feature) -> None:
        self.each = features
        actions = [action for feature in features for action in feature.actions]
        self.actions = _unique([(action.id, action) for action in actions])
        self.commands = [action for action in actions if isinstance(action, Command)]
        typed = [command for command in self.commands if command.typed and not command.group]
        # By name or alias, the commands that can be typed.
        self.typed = _unique([(name, command) for command in typed for name in (command.name, *command.aliases)])
        self.words = _unique([pair for feature in features for pair in feature.words.items()])
        self.readers = [feature.reader for feature in features if feature.reader]
        self.board_buttons = [feature.board_button for feature in features if feature.board_button]
        # A leaderboard's Play button runs the first command of the feature that declared it.
        self.play_commands = {
            leaderboard.name: next((action for action in feature.actions if isinstance(action, Command)), None)
            for feature in features
            for leaderboard in feature.leaderboards
        }
        self.views = _unique([(view.mode.name, view) for feature in features for view in feature.views])
        self.rulebook = Rulebook(
            {name: view.mode for name, view in self.views.items()},
            _unique([(leaderboard.name, leaderboard) for feature in features for leaderboard in feature.leaderboards]),
            [feature.personal_data for feature in features if feature.personal_data],
        )


def _unique(pairs: list[tuple[K, T]]) -> dict[K, T]:
    """Return the pairs as a dictionary, or raise `ValueError` if two have the same name."""
    names = [name for name, _value in pairs]
    if repeated := {name for name in names if names.count(name) > 1}:
        raise ValueError(f"Declared twice: {sorted(repeated)}")
    return dict(pairs)
