"""A message as plain values."""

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
CONTENT_LIMIT, DESCRIPTION_LIMIT = 2000, 4096

Arguments = TypeVarTuple("Arguments", default=Unpack[tuple[Any, ...]])
_Stated = TypeVarTuple("_Stated", default=Unpack[tuple[()]])  # a route that states no arguments takes none

_NAME_WIDTH = 32
_MARKUP = re.compile(r"[\\*_~`|<>\[\]:#/]")


class Upload(NamedTuple):
    name: str
    data: bytes
    alt: str = ""
    otherwise: str = ""  # added to the text where files are not allowed


class Abilities(NamedTuple):
    embeds: bool = True
    files: bool = True
    upload_limit: int = 10 << 20  # bytes; an interaction may allow more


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
    """With a title it is an embed; without, a plain line."""

    text: str
    title: str = ""
    colour: int = BLUE
    rows: Sequence[Sequence[Control]] = ()
    upload: Upload | None = None
    heading: str = ""  # goes above the embed, where a phone cuts a tall message off first
    notifies: int | None = None  # the one player to ping, which only a new message does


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
    """In UTF-16 units, the strictest reading of Discord's limits."""
    return len(text.encode("utf-16-le")) // 2


def lines(*parts: object) -> str:
    return "\n".join([part for part in parts if isinstance(part, str) and part])


def paragraphs(*parts: object) -> str:
    return "\n\n".join([part for part in parts if isinstance(part, str) and part])


def dotted(*parts: object) -> str:
    return " · ".join([part for part in parts if isinstance(part, str) and part])


def small(text: object) -> str:
    """One line of small print, or nothing."""
    return f"-# {text}" if isinstance(text, str) and text else ""


def plain(name: str | None, _: Language, width: int = _NAME_WIDTH) -> str:
    """Return a name as inert text, cut to `width` columns. It must not start a line, where `-` would make a list."""
    kept, used, reversing = [], 0, False
    for character in name or "":
        if character.isprintable() or character == "\u200d":
            used += 2 if unicodedata.east_asian_width(character) in "WF" else 1
            if used > width:
                kept.append("…")
                break
            kept.append(character)
            reversing = reversing or unicodedata.bidirectional(character) in ("R", "AL", "AN")
    if not (shown := "".join(kept).strip()):
        return _("Anonymous")
    shown = _MARKUP.sub(r"\\\g<0>", shown).replace("@", "@\u200b")
    # Isolated, or right-to-left text would carry the numbers beside it along.
    return f"\u2068{shown}\u2069" if reversing else shown
