"""The kinds of option that a command can take. Each knows its form in a slash command and in typed text."""

import re
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import discord
from discord import ChannelType, app_commands

from bot.chat.text import language
from bot.game.engine.rulebook import Rulebook
from puzzles.bank.tiers import TIERS
from puzzles.reading import puzzle_text, stories
from puzzles.refusal import Refusal
from puzzles.refusal import translatable as _
from puzzles.teaching.themes import Theme

_SONG = re.compile(r"\d+( to |(-\d+)*-)\d+", re.IGNORECASE)  # "!play 9 to 5" is for the music bot
_TWIST = re.compile(r"(tap|tank|one[- ]way|龙头|水箱|单向)$", re.IGNORECASE)  # each is also a theme
_MENTION = re.compile(r"<@!?([0-9]{1,18}|[1-8][0-9]{18})>")


@dataclass(frozen=True)
class Option:
    name: str
    description: str

    @property
    def annotation(self) -> Any:
        """The type that discord.py registers it as."""
        return str

    def from_slash(self, value: Any) -> object:
        return value

    def from_word(self, word: str, rulebook: Rulebook) -> object | None:
        """The value that a typed, lower-case word or phrase gives it; None if that is not for this option."""
        return None


@dataclass(frozen=True)
class Choice(Option):
    labels: Callable[[Rulebook], Mapping[str, str]]  # by value
    synonyms: Mapping[str, str] = field(default_factory=dict)

    def from_word(self, word: str, rulebook: Rulebook) -> str | None:
        """Its value, its label as any language's menu shows it, or a synonym."""
        for value, label in self.labels(rulebook).items():
            if word == value or any(word == _(label).lower() for _ in language.languages().values()):
                return value
        return self.synonyms.get(word)


@dataclass(frozen=True)
class Number(Option):
    lowest: int
    highest: int

    @property
    def annotation(self) -> Any:
        return app_commands.Range[int, self.lowest, self.highest]

    def from_word(self, word: str, rulebook: Rulebook) -> int | None:
        """Not held to the range, so that the use case can say what is wrong with it."""
        return int(word) if re.fullmatch("[0-9]{1,4}", word) else None


@dataclass(frozen=True)
class Text(Option):
    """Typed, it is whatever the other options leave. Other bots share the prefix, so it must first look like ours."""

    is_ours: Callable[[str], bool] = lambda text: True
    suggest: Callable[..., Awaitable[Mapping[str, str]]] | None = None  # labels by value, for a request and its text
    needs_last_word: Callable[[str], bool] = lambda text: False  # though another option could take it


class Flag(Option):
    """Typed, it is set by its name."""

    annotation = bool

    def from_word(self, word: str, rulebook: Rulebook) -> bool | None:
        return word == self.name or None


class Player(Option):
    """The command is given their id."""

    annotation = discord.User

    def from_slash(self, value: discord.abc.User) -> int:
        return value.id

    def from_word(self, word: str, rulebook: Rulebook) -> int | None:
        return int(found[1]) if (found := _MENTION.fullmatch(word)) else None


class _ChannelOfKinds(app_commands.Transformer[Any]):
    """discord.py's own would ask for media channels along with forums, and Discord's schema does not have that type."""

    def __init__(self, kinds: Sequence[ChannelType]) -> None:
        self._kinds = list(kinds)

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[ChannelType]:
        return self._kinds

    async def transform(
        self, interaction: discord.Interaction[Any], value: app_commands.AppCommandChannel, /
    ) -> object:
        return value.resolve() or value  # unknown where the bot is no member, which the command then explains


@dataclass(frozen=True)
class Channel(Option):
    kinds: Sequence[ChannelType] = (ChannelType.text, ChannelType.news)

    @property
    def annotation(self) -> Any:
        return app_commands.Transform[discord.abc.GuildChannel, _ChannelOfKinds(self.kinds)]


PLACES_TO_PLAY = (ChannelType.text, ChannelType.news, ChannelType.voice, ChannelType.forum)  # with their threads


def difficulty(description: str = _("How hard a puzzle")) -> Choice:
    return Choice("difficulty", description, lambda rulebook: {tier: tier for tier in TIERS})


class ThemeChoice(Choice):
    """The command is given a `Theme`."""

    def from_slash(self, value: str) -> Theme:
        return Theme(value)

    def from_word(self, word: str, rulebook: Rulebook) -> Theme | None:
        return Theme(found) if (found := super().from_word(word.replace("-", " "), rulebook)) else None


def theme(description: str) -> Choice:
    synonyms = {"one way": Theme.ONE_WAY, "narrow tap": Theme.TAP}
    return ThemeChoice("theme", description, lambda rulebook: {theme.value: theme.value for theme in Theme}, synonyms)


def _ends_in_a_puzzles_word(text: str) -> bool:
    return stories.ends_in_jugs(text) or bool(_TWIST.search(text) and puzzle_text.resembles_puzzles(text))


PUZZLE = Text(
    "puzzle",
    _("Your own puzzle, such as 3,5 to 4"),
    lambda text: puzzle_text.resembles_puzzles(text) and not _SONG.fullmatch(text),
    needs_last_word=_ends_in_a_puzzles_word,
)


def check_not_both(tier: str | None, puzzle: str | None) -> None:
    if tier and puzzle:
        raise Refusal("Choose a difficulty or give your own puzzle, not both.")
