"""Defines the kinds of option that a command can take, and how each is read from a slash command or typed text."""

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
_MENTION = re.compile(r"<@!?([0-9]{1,18}|[1-8][0-9]{18})>")  # an id must fit SQLite's 64-bit integers


@dataclass(frozen=True)
class Option:
    """A named value that a command takes, such as the difficulty in `/play`."""

    name: str
    description: str

    @property
    def annotation(self) -> Any:
        """The type annotation from which discord.py works out the kind of slash option to register."""
        return str

    def from_slash(self, value: Any) -> object:
        """Convert the value that a slash command gave into the value that the command takes."""
        return value

    def from_word(self, word: str, rulebook: Rulebook) -> object | None:
        """Return the value that a typed, lower-case word or phrase gives this option, or None if it does not fit."""
        return None


@dataclass(frozen=True)
class Choice(Option):
    """An option whose value is one of a fixed list."""

    labels: Callable[[Rulebook], Mapping[str, str]]  # returns each choice's label, by its value
    synonyms: Mapping[str, str] = field(default_factory=dict)  # other words to type, and the value that each means

    def from_word(self, word: str, rulebook: Rulebook) -> str | None:
        """Return the choice that a word names, by its value, its label in any language or a synonym, or else None."""
        for value, label in self.labels(rulebook).items():
            if word == value or any(word == _(label).lower() for _ in language.languages().values()):
                return value
        return self.synonyms.get(word)


@dataclass(frozen=True)
class Number(Option):
    """An option whose value is a whole number in a range."""

    lowest: int
    highest: int

    @property
    def annotation(self) -> Any:
        return app_commands.Range[int, self.lowest, self.highest]

    def from_word(self, word: str, rulebook: Rulebook) -> int | None:
        """Return the number that a word is, or None. The range is left to the use case, which can say what is wrong."""
        return int(word) if re.fullmatch("[0-9]{1,4}", word) else None


@dataclass(frozen=True)
class Text(Option):
    """An option that takes any text. In a typed command, it gets whatever the other options leave."""

    # Whether typed text looks meant for this bot, and not for another with the same prefix.
    is_ours: Callable[[str], bool] = lambda text: True
    # Given a request and the text so far, returns the labels that a slash command should suggest, by value.
    suggest: Callable[..., Awaitable[Mapping[str, str]]] | None = None
    # Whether the text's last word is part of it, even though another option could take that word.
    needs_last_word: Callable[[str], bool] = lambda text: False


class Flag(Option):
    """An option that is true or false. In a typed command, the option's name sets it to true."""

    annotation = bool

    def from_word(self, word: str, rulebook: Rulebook) -> bool | None:
        return True if word == self.name else None


class Player(Option):
    """An option that names a Discord user. The command is given the user's id."""

    annotation = discord.User

    def from_slash(self, value: discord.abc.User) -> int:
        return value.id

    def from_word(self, word: str, rulebook: Rulebook) -> int | None:
        mention = _MENTION.fullmatch(word)
        return int(mention[1]) if mention else None


class _ChannelOfKinds(app_commands.Transformer[Any]):
    """Registers a slash option that accepts exactly these kinds of channel.

    discord.py's own would ask for media channels along with forums, and Discord's schema does not have that type.
    """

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
    """An option that names one of a server's channels. Only a slash command can give it."""

    kinds: Sequence[ChannelType] = (ChannelType.text, ChannelType.news)

    @property
    def annotation(self) -> Any:
        return app_commands.Transform[discord.abc.GuildChannel, _ChannelOfKinds(self.kinds)]


PLACES_TO_PLAY = (ChannelType.text, ChannelType.news, ChannelType.voice, ChannelType.forum)  # with their threads


def difficulty(description: str = _("How hard a puzzle")) -> Choice:
    """Return an option for choosing a puzzle's difficulty."""
    return Choice("difficulty", description, lambda rulebook: {tier: tier for tier in TIERS})


class ThemeChoice(Choice):
    """An option that names a theme. The command is given a `Theme` and not a string."""

    def from_slash(self, value: str) -> Theme:
        return Theme(value)

    def from_word(self, word: str, rulebook: Rulebook) -> Theme | None:
        value = super().from_word(word.replace("-", " "), rulebook)
        return Theme(value) if value else None


def theme(description: str) -> Choice:
    """Return an option for choosing a puzzle's theme."""
    synonyms = {"one way": Theme.ONE_WAY, "narrow tap": Theme.TAP}
    return ThemeChoice("theme", description, lambda rulebook: {theme.value: theme.value for theme in Theme}, synonyms)


def _last_word_is_part_of_puzzle(text: str) -> bool:
    """Return whether a last word that could be an option, such as "jugs" or "tank", belongs to the puzzle."""
    return stories.ends_in_jugs(text) or bool(_TWIST.search(text) and puzzle_text.resembles_puzzles(text))


PUZZLE = Text(
    "puzzle",
    _("Your own puzzle, such as 3,5 to 4"),
    is_ours=lambda text: puzzle_text.resembles_puzzles(text) and not _SONG.fullmatch(text),
    needs_last_word=_last_word_is_part_of_puzzle,
)


def check_not_both(tier: str | None, puzzle: str | None) -> None:
    """Refuse a command that gives both a difficulty and a puzzle of its own."""
    if tier and puzzle:
        raise Refusal("Choose a difficulty or give your own puzzle, not both.")
