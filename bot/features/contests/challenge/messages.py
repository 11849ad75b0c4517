"""This module words a challenge's card and results. The card shows no moves, and no puzzles until it has closed."""

from collections.abc import Sequence

from bot.chat.text import wording
from bot.chat.text.language import Language
from bot.chat.text.reply import BLUE, GOLD, GREEN, GREY, PRIMARY, Control, Reply, button, dotted, lines, plain, small
from bot.features.contests import messages
from bot.features.contests.buttons import BEAT, BRING_BACK, CLOSE, NEW_CHALLENGE, RESULTS, RESULTS_PAGE, TAKE
from bot.features.contests.cards import placing, puzzle_line
from bot.features.contests.challenge import rules
from bot.features.contests.challenge.results import Page
from bot.features.contests.messages import SentView
from bot.features.contests.rules import Card, Progress
from bot.features.contests.sending import Listed, Reading
from bot.features.contests.store import Contest, Entrant
from bot.game.loop.boards import AnyBoard, Board
from bot.game.values import Moment
from bot.store.games import Game
from puzzles.refusal import translatable as _

_LISTED = 10  # entrants on a card
_LISTED_ON_A_RESULT = 3


class ChallengeView(SentView):
    mode = rules.CHALLENGE
    title = _("Challenge")
    close_question = _("Someone has begun. Close it now, and end any puzzle under way?")
    closed_notice = _("The challenge is closed.")
    list_title = _("⚔️ Challenges")
    empty_list = _("No challenge is open here. `/challenge` sends one.")
    card_menu = _("Bring back a card…")
    card_route = BRING_BACK
    results_route = RESULTS

    def listed_name(self, entry: Listed, _: Language) -> str:
        return plain(entry.sender, _)

    def option(self, entry: Listed, place: int, _: Language) -> str:
        return _("Challenge {place}", place=place)

    def rule(self, board: Board[Progress], _: Language) -> str:
        return _("This is your one attempt, and your time is running.")

    def deadline(self, board: Board[Progress], _: Language) -> str:
        challenge = board.detail.contest
        return _extra_time(challenge, _) if challenge.overdue else wording.deadline(challenge.ends_at, _)

    def earnings(self, board: Board[Progress], _: Language) -> str:
        shown = board.detail.card
        if not shown:
            return ""
        ranked = _with_a_result(shown)
        own = [entrant for entrant in ranked[_LISTED_ON_A_RESULT:] if entrant.player_id == board.game.player_id]
        return _placings([*ranked[:_LISTED_ON_A_RESULT], *own], shown, _)

    def next_buttons(self, board: Board[Progress], _: Language) -> list[Control]:
        return [_new_challenge_button(_) if board.detail.card else messages.next_puzzle(board.detail.contest, _)]

    def card(self, shown: Card, _: Language) -> Reply:
        return _closed_card(shown, _) if shown.contest.closed else _open_card(shown, _)


def _open_card(shown: Card, _: Language) -> Reply:
    challenge = shown.contest
    count = len(shown.tasks)
    playing = len([entrant for entrant in shown.entrants if entrant.finished < count])
    deadline = _("Deadline: {when}", when=messages.moment(challenge.ends_at))
    terms = _("One attempt, no hints. Best score wins, then time.")
    text = lines(
        _who(shown, _),
        shown.to_beat is not None and _("🎯 **Score to beat: {score}**", score=shown.to_beat),
        small(_("{terms} The sender sees your moves.", terms=terms) if challenge.chosen else terms),
        _leaders(shown, _),
        playing and _("⏳ {count} playing", count=playing),
        _extra_time(challenge, _) if challenge.overdue else deadline,
    )
    row = [button(_("Results"), RESULTS, challenge.number), button(_("Close"), CLOSE, challenge.number, False)]
    if not challenge.overdue:
        row.insert(0, button(_("Take the challenge"), TAKE, challenge.number, style=PRIMARY))
    title = dotted(
        _("⚔️ Challenge"), count > 1 and messages.puzzle_count(count, _), challenge.tier and _(challenge.tier)
    )
    return Reply(text, title, BLUE, [row])


def _closed_card(shown: Card, _: Language) -> Reply:
    leaders = _leaders(shown, _)
    puzzles = (puzzle_line(task, shown, _) for task in shown.tasks)
    text = lines(f"👤 {plain(shown.sender, _)}", *puzzles, leaders or _("Nobody took it."))
    row = [_new_challenge_button(_), button(_("Results"), RESULTS, shown.contest.number)]
    return Reply(text, _("⚔️ Challenge results"), GOLD if leaders else GREY, [row])


def _extra_time(challenge: Contest, _: Language) -> str:
    ends = Moment(challenge.ends_at + rules.CHALLENGE.extra_seconds)
    return _("⌛ The deadline has passed. Extra time for a puzzle under way ends {when}.", when=ends)


def _new_challenge_button(_: Language) -> Control:
    return button(_("New challenge"), NEW_CHALLENGE, style=PRIMARY)


def result_button(board: AnyBoard, _: Language) -> Control | None:
    """Return the `Challenge` button for a public result that can be sent as a challenge, or else None."""
    if board.result and not board.result.secret and board.audience.is_public and rules.can_be_sent(board.game):
        return button(_("Challenge"), BEAT, board.game.id)
    return None


def _who(shown: Card, _: Language) -> str:
    """Return the card's line that says who challenges whom."""
    challenge = shown.contest
    sender = plain(shown.sender, _)
    if challenge.for_all:
        return _("👤 {sender} challenges everyone here", sender=sender)
    named = f"<@{challenge.named_id}>" if challenge.named_id and not shown.named else plain(shown.named, _)
    return _("👤 {sender} challenges {player}", sender=sender, player=named)


def _has_a_result(entrant: Entrant, shown: Card) -> bool:
    """Return whether an entrant is ranked yet: they have solved a puzzle or finished, or the challenge has closed."""
    return bool(entrant.solved or entrant.finished == len(shown.tasks) or shown.contest.closed)


def _with_a_result(shown: Card) -> list[Entrant]:
    return [entrant for entrant in shown.entrants if _has_a_result(entrant, shown)]


def _leaders(shown: Card, _: Language) -> str:
    """Return the card's lines for the best ten entrants, and a count of the rest."""
    ranked = _with_a_result(shown)
    others = len(ranked[_LISTED:])
    return lines(_placings(ranked[:_LISTED], shown, _), others and _("…and {count} more", count=others))


def _placings(entrants: list[Entrant], shown: Card, _: Language) -> str:
    unplaced = any(entrant.solved and not entrant.place for entrant in entrants)
    legend = small(unplaced and _("👀 knew a puzzle or had hints, so takes no place"))
    return lines(*(placing(entrant, shown, _) for entrant in entrants), legend)


def confirmation(readings: Sequence[Reading], _: Language) -> Reply:
    return Reply(messages.as_read(readings, _), _("Your puzzles, as I read them"), GREEN)


def results(page: Page, _: Language) -> Reply:
    shown = page.card

    def entry(entrant: Entrant, games: list[Game]) -> str:
        heading = placing(entrant, shown, _) if _has_a_result(entrant, shown) else f"⏳ {plain(entrant.name, _)}"
        return lines(heading, small(len(shown.tasks) > 1 and dotted(*map(messages.mark, games))))

    entries = lines(*(entry(entrant, games) for entrant, games in page.rows))
    text = lines(entries or _("Nobody has begun."), messages.as_read(page.to_check, _))
    row = messages.paging(page.number, page.has_more, RESULTS_PAGE, shown.contest.number, _)
    return messages.with_file(Reply(text, _("⚔️ Challenge results"), rows=[row]), page.file, _)
