"""This module words the announcement, the explanation of a past daily, and the announcement's line in `/setup`."""

from collections.abc import Iterator
from datetime import time
from itertools import groupby

from bot.chat.text import walkthrough, wording
from bot.chat.text.language import Language
from bot.chat.text.reply import (
    CONTENT_LIMIT,
    DESCRIPTION_LIMIT,
    Abilities,
    Reply,
    button,
    dotted,
    lines,
    paragraphs,
    plain,
    size,
)
from bot.features.daily import buttons
from bot.features.daily.buttons import EXPLAIN, PAST
from bot.features.daily.messages import time_of_day
from bot.features.daily.recap import store
from bot.features.daily.recap.rules import Explained, Recap
from bot.features.daily.recap.store import Announcement, Entry
from bot.game import days
from bot.game.values import Channel
from bot.store.games import SOLVED
from puzzles import notation
from puzzles.formats import levels_text

_PAR_SCORE = 100
_ROOM_FOR_TIES = 400  # characters, for the names that share one place


def announcement(recap: Recap, abilities: Abilities, _: Language) -> Reply:
    title = _("💧 The daily for {date}", date=days.date_of(recap.day))
    played = len(recap.finished) + len(recap.still_playing)
    made_par = sum(entry.score == _PAR_SCORE for entry in recap.finished)
    sections = [
        _(
            "Today's puzzle is {tier}: **{kind}**. Everyone gets one private attempt.",
            tier=_(recap.tier),
            kind=_(recap.kind),
        ),
        recap.podium and lines(_("**Last week's podium**"), *_podium(recap, _)),
        played
        and lines(
            _("**Yesterday, {count} of {played} made par**", count=made_par, played=played),
            recap.server_streak
            and _.ngettext("🔥 Server streak: {count} day", "🔥 Server streak: {count} days", recap.server_streak),
        ),
    ]
    text = paragraphs(*sections)
    room = DESCRIPTION_LIMIT if abilities.embeds else CONTENT_LIMIT - size(f"**{title}**\n")
    row = [buttons.play(_, recap.day)]
    if recap.explainable:
        row.append(button(_("Explain yesterday's"), EXPLAIN, recap.day - 1))
    return Reply(text + _as_many_as_fit(_names(recap, _), played, room - size(text), _), title, rows=[row])


def _podium(recap: Recap, _: Language) -> Iterator[str]:
    """Yield a line for each place on last week's podium. Players who tie share a line."""
    rank = 1
    for points, tied in groupby(recap.podium, lambda place: place[1]):
        names = [name for name, _points in tied]
        shown = _as_many_as_fit(_listed([plain(name, _) for name in names], "", _), len(names), _ROOM_FOR_TIES, _)
        yield dotted(f"{wording.place(rank)} {shown}", f"**{points:,}**")
        rank += len(names)


def _listed(names: list[str], opening: str, _: Language) -> Iterator[str]:
    """Yield the pieces of a list of names: `opening` with the first name, then a comma with each of the others."""
    return ((_(", ") if number else opening) + name for number, name in enumerate(names))


def _timed(entry: Entry, _: Language) -> str:
    """Write a player's name, followed by their time if they solved the daily."""
    name = plain(entry.name, _)
    return f"{name} {wording.duration(entry.seconds or 0)}" if entry.outcome == SOLVED else name


def _names(recap: Recap, _: Language) -> Iterator[str]:
    """Yield yesterday's results, a player at a time. Joined up, they make a line for each score."""
    groups = [
        ({_PAR_SCORE: "🏆", 0: "🏳️"}.get(score or 0, "✅") + f" **{score}**", [_timed(entry, _) for entry in entries])
        for score, entries in groupby(recap.finished, lambda entry: entry.score)
    ]
    for mark, names in (*groups, (_("⏳ Still playing"), [plain(name, _) for name in recap.still_playing])):
        yield from _listed(names, f"\n{mark} · ", _)


def _as_many_as_fit(names: Iterator[str], total: int, room: int, _: Language) -> str:
    """Join as many of the names as fit in `room` characters, and end with "…and 3 more" if any are left out."""

    def rest(count: int) -> str:
        return "\n" + _("…and {count:,} more", count=count)

    shown: list[str] = []
    for name in names:
        shown.append(name)
        if (room := room - size(name)) < 0:
            while room < size(rest(total - len(shown))):
                room += size(shown.pop())
            return "".join(shown) + rest(total - len(shown))
    return "".join(shown)


def explanation(explained: Explained, _: Language) -> Reply:
    day, puzzle, found, stages = explained
    sections = [
        lines(
            f"**{wording.goal(puzzle, _)}**",
            _("Puzzle `{notation}`", notation=notation.write(puzzle)),
            wording.twists(puzzle, _),
            dotted(levels_text(puzzle, puzzle.start), _("Par {par}", par=len(found.line))),
        ),
        lines(walkthrough.themes(found.themes[:1], _), walkthrough.sums(found.sums, _)),
        walkthrough.by_stages(found.line, stages, _),
    ]
    title = _("💡 The daily for {date}, explained", date=days.date_of(day))
    return Reply(paragraphs(*sections), title, rows=[[button(_("Try it yourself"), PAST, day), buttons.play(_)]])


def setting(found: Announcement, today: int, _: Language) -> str:
    """Write where and when a server's daily is announced, with a warning if the last announcement failed."""
    if not (found.enabled and found.channel_id):
        return _("**Daily announcement:** off. Choose a channel with `/setup daily` to turn it on.")
    problems = {
        store.DELETED: _("⚠️ It has stopped, because the channel no longer exists. Choose another with `/setup daily`."),
        store.FORBIDDEN: _(
            "⚠️ The last one failed, because I lack permission to post there. "
            "I try again each day, or at once when you run `/setup daily`."
        ),
    }
    state = _("{channel} at {time}", channel=Channel(found.channel_id), time=time_of_day(time(found.hour), today, _))
    return lines(_("**Daily announcement:** {state}", state=state), problems.get(found.problem or ""))
