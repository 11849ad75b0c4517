"""This module words the messages that challenges and homework share."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from bot.chat.text import wording
from bot.chat.text.language import Language
from bot.chat.text.reply import DANGER, PRIMARY, Control, Reply, Route, Upload, button, dotted, lines, menu, size, small
from bot.features.contests import store
from bot.features.contests.buttons import CLOSE, LIST_PAGE, TAKE
from bot.features.contests.cards import ContestView
from bot.features.contests.rules import Progress
from bot.features.contests.sending import LISTED_ON_A_PAGE, Listed, Listing, Reading
from bot.features.contests.store import Contest, Played
from bot.game.loop.boards import Board
from bot.game.values import Document, Moment
from bot.store.games import EXPIRED, SOLVED, Game
from puzzles.refusal import Refusal

Subject = TypeVar("Subject")

_LONGEST_OPTION = 100


class SentView(ContestView):
    """This is the base of the views of challenges and homework, the contests that one player sends.

    Its text attributes are in English, and are translated where they are shown.
    """

    close_question: str
    closed_notice: str
    list_title: str
    empty_list: str
    card_menu: str  # the placeholder of the list's menu that leads to `card_route`
    card_route: Route[int]
    results_route: Route[int]

    def listed_name(self, entry: Listed, _: Language) -> str:
        """Return what a list calls a contest, as inert text."""
        raise NotImplementedError

    def option(self, entry: Listed, place: int, _: Language) -> str:
        """Return what a list's menus call a contest, without markdown, which a menu does not show."""
        raise NotImplementedError

    def caption(self, board: Board[Progress], _: Language) -> str:
        progress = board.detail
        return dotted(super().caption(board, _), progress.length > 1 and f"{progress.position + 1}/{progress.length}")

    def stake(self, board: Board[Progress], _: Language) -> str:
        return _("You will score 0, and there is no second attempt.")

    def verdict(self, board: Board[Progress], _: Language) -> str:
        return _("🔒 It was closed") if store.was_stopped(board.game) else super().verdict(board, _)


def next_puzzle(contest: Contest, _: Language) -> Control:
    return button(_("Next puzzle"), TAKE, contest.number, style=PRIMARY)


def puzzle_count(count: int, _: Language) -> str:
    return _.ngettext("{count} puzzle", "{count} puzzles", count)


def moment(at: float) -> str:
    """Write a moment so that Discord shows it in each reader's own time, and how far off it is."""
    return f"<t:{int(at)}:F> (<t:{int(at)}:R>)"


def mark(game: Game | Played) -> str:
    """Return a game's score if it was solved, or else a symbol for expired, under way or given up."""
    if game.outcome == SOLVED:
        return str(game.score)
    return {EXPIRED: "⌛", None: "⏳"}.get(game.outcome, "🏳️")


def as_read(readings: Sequence[Reading], _: Language) -> str:
    """List the puzzles for their sender to check, and mark those whose solution anyone can find."""
    puzzles = [
        dotted(f"{number}. `{task.puzzle}`", _("Par {par}", par=task.par), can_be_looked_up and "🔎")
        for number, (task, can_be_looked_up) in enumerate(readings, 1)
    ]
    marked = any(reading.can_be_looked_up for reading in readings)
    return lines(*puzzles, marked and _("🔎 Anyone can look this up: it is in a lesson, the campaign or a past daily."))


def paging(page: int, has_more: bool, route: Route[Subject, int], subject: Subject, _: Language) -> list[Control]:
    """Return the Previous and Next buttons, or none if there is one page. Each leads to `route(subject, page)`."""
    if page == 0 and not has_more:
        return []
    return [
        button(_("◀ Previous"), route, subject, page - 1, enabled=page > 0),
        button(_("Next ▶"), route, subject, page + 1, enabled=has_more),
    ]


def with_file(reply: Reply, file: Document | Refusal | None, _: Language) -> Reply:
    """Return a reply with the file of results attached, or with a note of why the file is held back."""
    if isinstance(file, Refusal):
        return replace(reply, text=lines(reply.text, small(_("The file is held back. {cause}", cause=file))))
    if file is None:
        return reply
    otherwise = _("I cannot send the file here. Ask a server manager to let me Attach Files.")
    return replace(reply, upload=Upload(*file, otherwise=otherwise))


def in_parts(reply: Reply, limit: int) -> list[Reply]:
    """Split a reply between its lines, into replies of at most `limit` characters.

    The last one keeps the buttons and the file.
    """
    texts: list[list[str]] = [[]]
    for line in reply.text.split("\n"):
        if size("\n".join([*texts[-1], line])) > limit:
            texts.append([])
        texts[-1].append(line)
    *earlier, last = ["\n".join(text).strip() for text in texts]
    return [*(replace(reply, text=text, rows=(), upload=None) for text in earlier), replace(reply, text=last)]


def closing(view: SentView, number: int, closed: bool, _: Language) -> Reply:
    """Return the answer to `Close`: that the contest is closed, or else a question to confirm it."""
    if closed:
        return Reply(_(view.closed_notice))
    return Reply(_(view.close_question), rows=[[button(_("Yes, close"), CLOSE, number, True, style=DANGER)]])


def listing(view: SentView, listed: Listing, _: Language) -> Reply:
    """Return one page of the list of challenges or homework, with menus that lead to cards and results."""
    if not listed.entries:
        return Reply(_(view.empty_list))
    numbered = list(enumerate(listed.entries, listed.page * LISTED_ON_A_PAGE + 1))
    text = lines(*(_listed(view, entry, place, _) for place, entry in numbered))
    options = {str(entry.contest.number): view.option(entry, place, _)[:_LONGEST_OPTION] for place, entry in numbered}
    rows = [
        [menu(_(view.card_menu), options, view.card_route)],
        [menu(_("Show results…"), options, view.results_route)],
        paging(listed.page, listed.has_more, LIST_PAGE, listed.kind, _),
    ]
    return Reply(text, _(view.list_title), rows=rows)


def _listed(view: SentView, entry: Listed, place: int, _: Language) -> str:
    contest = entry.contest
    state = _("Closed {when}", when=Moment(contest.ends_at)) if contest.closed else wording.deadline(contest.due, _)
    card = f"https://discord.com/channels/{contest.guild_id or '@me'}/{contest.channel_id}/{contest.message_id}"
    where = _("[Go to the card](<{link}>)", link=card) if contest.message_id else f"<#{contest.channel_id}>"
    return lines(
        dotted(f"{place}. {view.listed_name(entry, _)}", puzzle_count(entry.puzzles, _)), small(dotted(state, where))
    )
