"""A race's card. It shows who has finished, and nothing of their moves until the end."""

from bot.chat.outgoing.delivery import Placement
from bot.chat.text import wording
from bot.chat.text.language import Language, Words
from bot.chat.text.reply import GOLD, GREY, PRIMARY, SUCCESS, Control, Reply, button, dotted, lines, plain
from bot.features.contests import store
from bot.features.contests.buttons import JOIN, LEAVE, NEW_RACE, OPEN, START
from bot.features.contests.cards import ContestView, placing, puzzle_line
from bot.features.contests.race.rules import FEWEST, MOST, RACE
from bot.features.contests.rules import Card, Progress
from bot.features.contests.store import Contest, Entrant
from bot.game.engine.rulebook import Context
from bot.game.loop.boards import Board
from puzzles.refusal import translatable as _


class RaceView(ContestView):
    mode, title = RACE, _("Race")

    def stake(self, board: Board[Progress], _: Language) -> str:
        return _("You will score 0 and be out of the race.")

    def earnings(self, board: Board[Progress], _: Language) -> str:
        if not ((shown := board.detail.card) and shown.contest.closed):
            return _("See the race's message for the places.")
        return lines(_("**The race is over.**"), *(placing(racer, shown, _) for racer in shown.entrants))

    def next_buttons(self, board: Board[Progress], _: Language) -> list[Control]:
        return [_again(race, _)] if (race := board.detail.contest).closed else []

    def placement_on_closing(self, shown: Card) -> Placement:
        """Put the podium below the racers' private boards."""
        return Placement.AFRESH if shown.tasks else Placement.IN_PLACE

    def card(self, shown: Card, _: Language) -> Reply:
        race, racers, tier = shown.contest, shown.entrants, shown.contest.tier and _(shown.contest.tier)
        closes, leave = wording.deadline(race.ends_at, _), button(_("Leave"), LEAVE, race.number)
        if race.closed and race.in_lobby:
            return Reply(_("The lobby closed before the race started."), _("🏁 Race lobby"), GREY, [[_again(race, _)]])
        if race.closed:
            placings = (
                lines(placing(it, shown, _), wording.squares(shown.squares.get(it.player_id, []), 20)) for it in racers
            )
            text = lines(*placings, puzzle_line(shown.tasks[0], shown, _))
            return Reply(text, dotted(_("🏁 Race results"), tier), GOLD, [[_again(race, _)]])
        if race.in_lobby:
            rules = _("Everyone gets the same puzzle on a private board. The best score wins, then the faster time.")
            row = [
                button(_("Join"), JOIN, race.number, style=SUCCESS, enabled=len(racers) < MOST),
                button(_("Start"), START, race.number, style=PRIMARY, enabled=len(racers) >= FEWEST),
                leave,
            ]
            waiting = len(racers) < FEWEST and _("Waiting for a second player.")
            text = lines(rules, *(f"👤 {plain(racer.name, _)}" for racer in racers), waiting, closes)
            return Reply(text, dotted(_("🏁 Race lobby"), tier), rows=[row])
        opened = [racer for racer in racers if racer.begun]
        last_call = opened and all(it.finished for it in opened) and _("**Last call:** open your board, or leave.")
        progress = (_progress(racer, _) for racer in sorted(racers, key=lambda racer: racer.player_id))  # not by merit
        text = lines(_("Your time starts when you open your board."), *progress, last_call, closes)
        row = [button(_("Open my board"), OPEN, race.number, style=PRIMARY), leave]
        return Reply(text, dotted(_("🏁 The race is on"), tier), rows=[row])


def stats(ctx: Context, player_id: int) -> Words:
    wins = store.wins(ctx.sql, player_id)
    return lambda _: _("Race wins {wins}", wins=wins)


def _again(race: Contest, _: Language) -> Control:
    return button(_("New race"), NEW_RACE, race.tier, style=PRIMARY)


def _progress(racer: Entrant, _: Language) -> str:
    name = plain(racer.name, _)
    if racer.finished:
        return _("✅ {player} has finished", player=name) if racer.solved else _("🏳️ {player} gave up", player=name)
    return (
        _("⏳ {player} is playing", player=name)
        if racer.begun
        else _("💤 {player} has not opened their board", player=name)
    )
