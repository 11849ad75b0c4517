"""Renders Discord's markdown as HTML. It has no paragraphs and keeps line breaks, so all of it is parsed as inline."""

import re
from collections.abc import Callable, Mapping
from html import escape

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline

Names = Mapping[int, str]  # of players, roles and channels, with their @ or #

_INNER = r"((?s:\\.|[^\\])+?)"
# Syntax that wraps more markdown, with its opening and closing HTML. These are where Discord differs from CommonMark,
# which, for example, would not end bold text between two Chinese characters.
_WRAPPERS = {
    rf"\*\*{_INNER}\*\*(?!\*)": ("<strong>", "</strong>"),
    rf"__{_INNER}__(?!_)": ("<u>", "</u>"),
    rf"\|\|{_INNER}\|\|": (
        '<span class="spoiler" role="button" tabindex="0" aria-label="Spoiler"><span>',
        "</span></span>",
    ),
    r"^-# +(.+)\n?": ("<small>", "</small>"),
    r"^# +(.+)\n?": ("<h2>", "</h2>"),
    r"^## +(.+)\n?": ("<h3>", "</h3>"),
    r"^### +(.+)\n?": ("<h4>", "</h4>"),
    r"^>>> ((?s:.+))": ("<blockquote>", "</blockquote>"),
    r"^> (.*)\n?": ("<blockquote>", "</blockquote>"),
    r"^[-*] +(.+)\n?": ('<span class="item">', "</span>"),
}


def _mention(match: re.Match[str], names: Names) -> str:
    """Return the HTML for a matched mention of a player, role or channel. A channel's is a button that opens it."""
    name = escape(names.get(int(match[2]), f"{match[1][0]}unknown"))
    if match[1] == "#":
        return f'<button class="mention" data-channel="{match[2]}">{name}</button>'
    return f'<span class="mention">{name}</span>'


# Syntax that holds no more markdown, with the function that writes its HTML.
_ATOMS: dict[str, Callable[[re.Match[str], Names], str]] = {
    r"```(?:\w*\n)?((?s:.+?))\n?```\n?": lambda match, names: f"<pre>{escape(match[1])}</pre>",
    r"<(@[!&]?|#)([0-9]{1,20})>": _mention,
    r"<(/[\w -]+):[0-9]+>": lambda match, names: f'<button class="mention command">{escape(match[1])}</button>',
    r"<t:(-?[0-9]{1,12})(?::([tTdDfFR]))?>": (
        lambda match, names: f'<time data-at="{match[1]}" data-style="{match[2] or "f"}"></time>'
    ),
}
_RULES = [re.compile(pattern, re.MULTILINE) for pattern in (*_ATOMS, *_WRAPPERS)]


def _push_html(state: StateInline, match: re.Match[str]) -> None:
    """Add the HTML for a matched piece of Discord's syntax to the parser's output, parsing any markdown inside it."""
    pattern = match.re.pattern
    if pattern in _ATOMS:
        state.push("html_inline", "", 0).content = _ATOMS[pattern](match, state.env["names"])
        return
    opening, closing = _WRAPPERS[pattern]
    state.push("html_inline", "", 1).content = opening
    state.pos, state.posMax = match.span(1)
    state.md.inline.tokenize(state)
    state.push("html_inline", "", -1).content = closing


def _parse_discord_syntax(state: StateInline, silent: bool) -> bool:
    """Parse one piece of Discord's own syntax at the parser's position, and return whether there was one.

    This is an inline rule for markdown-it. If `silent`, it skips the piece without writing any HTML.
    """
    end = state.posMax
    matches = (rule.match(state.src, state.pos, end) for rule in _RULES)
    match = next(filter(None, matches), None)
    if not match:
        return False
    if not silent:
        _push_html(state, match)
    state.pos, state.posMax = match.end(), end
    return True


_parser = MarkdownIt("zero").enable(["escape", "backticks", "emphasis", "strikethrough", "link", "autolink"])
_parser.inline.ruler.before("text", "discord", _parse_discord_syntax)
_parser.inline.add_terminator_char("|")


def html(text: str | None, names: Names) -> str:
    """Render a message's markdown as HTML, showing mentions by their `names`. Any HTML in the text is escaped."""
    return str(_parser.renderInline(text or "", {"names": names}))
