"""Describes a message as plain values, and has the helpers that put its text together."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, Unpack

from discord import ButtonStyle
from typing_extensions import TypeVarTuple

from bot.chat.text.language import Language

BLUE, GREEN, GOLD, GREY = 0x2287E0, 0x4FE39A, 0xFFCB45, 0x9DB0CC
PRIMARY, SECONDARY = ButtonStyle.primary, ButtonStyle.secondary
SUCCESS, DANGER = ButtonStyle.success, ButtonStyle.danger
CONTENT_LIMIT = 2000  # characters in a plain message
DESCRIPTION_LIMIT = 4096  # characters in an embed's text

Arguments = TypeVarTuple("Arguments", default=Unpack[tuple[Any, ...]])
_Stated = TypeVarTuple("_Stated", default=Unpack[tuple[()]])  # a route that states no arguments takes none

_NAME_WIDTH = 32
_EMOJI_JOINER = "\u200d"
_MARKUP = re.compile(r"[\\*_~`|<>\[\]:#/]")


class Upload(NamedTuple):
    """A file to attach to a reply."""

    name: str
    data: bytes
    alt: str = ""  # describes a picture; only a file that has this is shown inside the embed
    otherwise: str = ""  # added to the text where files are not allowed


class Abilities(NamedTuple):
    """What the bot's messages may hold in a channel: embeds, files, and how large a file."""

    embeds: bool = True
    files: bool = True
    upload_limit: int = 10 * 1024 * 1024  # bytes; an interaction may allow more


@dataclass(frozen=True, eq=False)
class Route(Generic[*_Stated]):
    """A route names the action that a button leads to, and the types of its arguments: `Route[int, str]("quiz")`.

    mypy holds both the action and the buttons to those types; of a button that does not fit, it says that it "cannot
    infer" `Arguments`. Posted messages hold the id, so that must not change.
    """

    id: str

    def __str__(self) -> str:
        return self.id


@dataclass(slots=True)
class Control:
    """A button or menu under a message. Its id says which action it runs, and with what arguments."""

    custom_id: str


@dataclass(slots=True)
class Button(Control):
    label: str
    style: ButtonStyle
    enabled: bool


@dataclass(slots=True)
class Menu(Control):
    placeholder: str
    options: Mapping[str, str]  # labels by value; with none, the menu is disabled
    chosen: str | None


@dataclass(slots=True)
class Reply:
    """A message to send. If it has a title it is shown as an embed, and otherwise as plain text."""

    text: str
    title: str = ""
    colour: int = BLUE
    rows: Sequence[Sequence[Control]] = ()
    upload: Upload | None = None
    heading: str = ""  # goes above the embed, where a phone cuts a tall message off first
    notifies: int | None = None  # the one player to ping; only a new message pings, never an edit


def button(
    label: str, route: Route[*Arguments], *arguments: *Arguments, style: ButtonStyle = SECONDARY, enabled: bool = True
) -> Control:
    """Make a button. Its id holds the route and the arguments for its action, so nothing else need remember them."""
    return Button(_custom_id(route, *arguments), label, style, enabled)


def menu(
    placeholder: str,
    options: Mapping[str, str],
    route: Route[*Arguments, Any],
    *arguments: *Arguments,
    chosen: str | None = None,
) -> Control:
    """Make a menu. The option that is picked becomes the action's last argument."""
    return Menu(_custom_id(route, *arguments), placeholder, options, chosen)


def _custom_id(*parts: object) -> str:
    return ":".join(["" if part is None else str(part) for part in parts])


def size(text: str) -> int:
    """Return the length of a text in UTF-16 units, which is the strictest reading of Discord's limits."""
    return len(text.encode("utf-16-le")) // 2


def lines(*parts: object) -> str:
    """Join texts with line breaks, skipping any part that is empty or not a string, such as `False`."""
    return "\n".join([part for part in parts if isinstance(part, str) and part])


def paragraphs(*parts: object) -> str:
    """Join texts with blank lines, skipping any part that is empty or not a string."""
    return "\n\n".join([part for part in parts if isinstance(part, str) and part])


def dotted(*parts: object) -> str:
    """Join texts with " · ", skipping any part that is empty or not a string."""
    return " · ".join([part for part in parts if isinstance(part, str) and part])


def small(text: object) -> str:
    """Return a line of text as small print, or "" if it is empty or not a string."""
    return f"-# {text}" if isinstance(text, str) and text else ""


def plain(name: str | None, _: Language, width: int = _NAME_WIDTH) -> str:
    """Return a player's name with its markup and mentions escaped, cut to `width` columns.

    The name must not start a line, where a leading `-` would make a list.
    """
    kept = []
    columns = 0
    has_right_to_left = False
    for character in name or "":
        if not (character.isprintable() or character == _EMOJI_JOINER):
            continue
        columns += 2 if unicodedata.east_asian_width(character) in "WF" else 1
        if columns > width:
            kept.append("…")
            break
        kept.append(character)
        if unicodedata.bidirectional(character) in ("R", "AL", "AN"):
            has_right_to_left = True
    shortened = "".join(kept).strip()
    if not shortened:
        return _("Anonymous")
    escaped = _MARKUP.sub(r"\\\g<0>", shortened).replace("@", "@\u200b")  # a zero-width space breaks a mention
    # Right-to-left text is isolated, or it would carry the numbers beside it along.
    return f"\u2068{escaped}\u2069" if has_right_to_left else escaped
