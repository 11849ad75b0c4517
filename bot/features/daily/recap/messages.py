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
from puzzles import descriptions, notation
from puzzles.formats import levels_text

_PAR_SCORE = 100
_MARKS: dict[int | None, str] = {_PAR_SCORE: "🏆", 0: "🏳️"}  # by score
_ROOM_FOR_TIES = 400  # characters, for the names that share one place


def announcement(recap: Recap, abilities: Abilities, _: Language) -> Reply:
    title = _("💧 The daily for {date}", date=days.date_of(recap.day))
    played = len(recap.finished) + len(recap.still_playing)
    opening = _(
        "Today's puzzle is {tier}: **{kind}**. Everyone gets one private attempt.",
        tier=_(recap.tier),
        kind=_(recap.kind),
    )
    text = paragraphs(
        opening,
        recap.podium and lines(_("**Last week's podium**"), *_podium(recap, _)),
        played and _yesterday(recap, played, _),
    )
    room = DESCRIPTION_LIMIT if abilities.embeds else CONTENT_LIMIT - size(f"**{title}**\n")
    row = [buttons.play(_, recap.day)]
    if recap.explainable:
        row.append(button(_("Explain yesterday's"), EXPLAIN, recap.day - 1))
    results = _as_many_as_fit(_results(recap, _), played, room - size(text), _)
    return Reply(text + results, title, rows=[row])


def _yesterday(recap: Recap, played: int, _: Language) -> str:
    """Write the heading of yesterday's results: how many made par, and the server's streak."""
    made_par = [entry for entry in recap.finished if entry.score == _PAR_SCORE]
    streak = recap.server_streak
    return lines(
        _("**Yesterday, {count} of {played} made par**", count=len(made_par), played=played),
        streak and _.ngettext("🔥 Server streak: {count} day", "🔥 Server streak: {count} days", streak),
    )


def _podium(recap: Recap, _: Language) -> Iterator[str]:
    """Yield a line for each place on last week's podium. Players who tie share a line."""
    rank = 1
    for points, tied in groupby(recap.podium, lambda place: place[1]):
        names = [plain(name, _) for name, _points in tied]
        shown = _as_many_as_fit(_listed(names, "", _), len(names), _ROOM_FOR_TIES, _)
        yield dotted(f"{wording.place(rank)} {shown}", f"**{points:,}**")
        rank += len(names)


def _listed(names: list[str], opening: str, _: Language) -> Iterator[str]:
    """Yield the pieces of a list of names: `opening` with the first name, then a comma with each of the others."""
    separator = opening
    for name in names:
        yield separator + name
        separator = _(", ")


def _timed(entry: Entry, _: Language) -> str:
    """Write a player's name, followed by their time if they solved the daily."""
    name = plain(entry.name, _)
    if entry.outcome == SOLVED and entry.seconds is not None:
        return f"{name} {wording.duration(entry.seconds)}"
    return name


def _results(recap: Recap, _: Language) -> Iterator[str]:
    """Yield yesterday's results, a player at a time. Joined up, they make a line for each score."""
    for score, entries in groupby(recap.finished, lambda entry: entry.score):
        mark = _MARKS.get(score, "✅")
        yield from _listed([_timed(entry, _) for entry in entries], f"\n{mark} **{score}** · ", _)
    heading = _("⏳ Still playing")
    yield from _listed([plain(name, _) for name in recap.still_playing], f"\n{heading} · ", _)


def _as_many_as_fit(names: Iterator[str], total: int, room: int, _: Language) -> str:
    """Join as many of the names as fit in `room` characters, and end with "…and 3 more" if any are left out."""

    def rest(count: int) -> str:
        return "\n" + _("…and {count:,} more", count=count)

    shown: list[str] = []
    for name in names:
        shown.append(name)
        room -= size(name)
        if room < 0:
            while room < size(rest(total - len(shown))):
                room += size(shown.pop())
            return "".join(shown) + rest(total - len(shown))
    return "".join(shown)


def explanation(explained: Explained, _: Language) -> Reply:
    day, puzzle, best, stages = explained
    sections = [
        lines(
            f"**{descriptions.goal(puzzle, _)}**",
            _("Puzzle `{notation}`", notation=notation.write(puzzle)),
            wording.twists(puzzle, _),
            dotted(levels_text(puzzle, puzzle.start), _("Par {par}", par=len(best.line))),
        ),
        lines(walkthrough.themes(best.themes[:1], _), walkthrough.sums(best.sums, _)),
        walkthrough.by_stages(best.line, stages, _),
    ]
    title = _("💡 The daily for {date}, explained", date=days.date_of(day))
    return Reply(paragraphs(*sections), title, rows=[[button(_("Try it yourself"), PAST, day), buttons.play(_)]])


def setting(stored: Announcement, today: int, _: Language) -> str:
    """Write where and when a server's daily is announced, with a warning if the last announcement failed."""
    if not (stored.enabled and stored.channel_id):
        return _("**Daily announcement:** off. Choose a channel with `/setup daily` to turn it on.")
    problems = {
        store.DELETED: _("⚠️ It has stopped, because the channel no longer exists. Choose another with `/setup daily`."),
        store.FORBIDDEN: _(
            "⚠️ The last one failed, because I lack permission to post there. "
            "I try again each day, or at once when you run `/setup daily`."
        ),
    }
    when = time_of_day(time(stored.hour), today, _)
    state = _("{channel} at {time}", channel=Channel(stored.channel_id), time=when)
    return lines(_("**Daily announcement:** {state}", state=state), stored.problem and problems.get(stored.problem))
