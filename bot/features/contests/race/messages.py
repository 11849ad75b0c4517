"""This module words a race's card, which shows who has finished but nothing of their moves until the end."""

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
    mode = RACE
    title = _("Race")

    def stake(self, board: Board[Progress], _: Language) -> str:
        return _("You will score 0 and be out of the race.")

    def earnings(self, board: Board[Progress], _: Language) -> str:
        shown = board.detail.card
        if not (shown and shown.contest.closed):
            return _("See the race's message for the places.")
        return lines(_("**The race is over.**"), *(placing(racer, shown, _) for racer in shown.entrants))

    def next_buttons(self, board: Board[Progress], _: Language) -> list[Control]:
        race = board.detail.contest
        return [_new_race_button(race, _)] if race.closed else []

    def placement_on_closing(self, shown: Card) -> Placement:
        """Post a finished race's podium afresh, so that it comes below the racers' private boards."""
        return Placement.AFRESH if shown.tasks else Placement.IN_PLACE

    def card(self, shown: Card, _: Language) -> Reply:
        race = shown.contest
        if race.closed and race.in_lobby:
            return Reply(
                _("The lobby closed before the race started."), _("🏁 Race lobby"), GREY, [[_new_race_button(race, _)]]
            )
        if race.closed:
            return _podium(shown, _)
        return _lobby(shown, _) if race.in_lobby else _under_way(shown, _)


def _lobby(shown: Card, _: Language) -> Reply:
    race = shown.contest
    racers = shown.entrants
    text = lines(
        _("Everyone gets the same puzzle on a private board. The best score wins, then the faster time."),
        *(f"👤 {plain(racer.name, _)}" for racer in racers),
        len(racers) < FEWEST and _("Waiting for a second player."),
        wording.deadline(race.ends_at, _),
    )
    row = [
        button(_("Join"), JOIN, race.number, style=SUCCESS, enabled=len(racers) < MOST),
        button(_("Start"), START, race.number, style=PRIMARY, enabled=len(racers) >= FEWEST),
        button(_("Leave"), LEAVE, race.number),
    ]
    return Reply(text, _with_tier(_("🏁 Race lobby"), race, _), rows=[row])


def _under_way(shown: Card, _: Language) -> Reply:
    race = shown.contest
    racers = sorted(shown.entrants, key=lambda racer: racer.player_id)  # an order by merit would tell who leads
    opened = [racer for racer in racers if racer.begun]
    is_last_call = bool(opened) and all(racer.finished for racer in opened)
    text = lines(
        _("Your time starts when you open your board."),
        *(_progress(racer, _) for racer in racers),
        is_last_call and _("**Last call:** open your board, or leave."),
        wording.deadline(race.ends_at, _),
    )
    row = [button(_("Open my board"), OPEN, race.number, style=PRIMARY), button(_("Leave"), LEAVE, race.number)]
    return Reply(text, _with_tier(_("🏁 The race is on"), race, _), rows=[row])


def _podium(shown: Card, _: Language) -> Reply:
    race = shown.contest
    placings = [
        lines(placing(racer, shown, _), wording.squares(shown.squares.get(racer.player_id, []), 20))
        for racer in shown.entrants
    ]
    text = lines(*placings, puzzle_line(shown.tasks[0], shown, _))
    return Reply(text, _with_tier(_("🏁 Race results"), race, _), GOLD, [[_new_race_button(race, _)]])


def _with_tier(title: str, race: Contest, _: Language) -> str:
    return dotted(title, race.tier and _(race.tier))


def stats(ctx: Context, player_id: int) -> Words:
    """Return the line of a player's `/stats` that counts their race wins."""
    wins = store.wins(ctx.sql, player_id)
    return lambda _: _("Race wins {wins}", wins=wins)


def _new_race_button(race: Contest, _: Language) -> Control:
    return button(_("New race"), NEW_RACE, race.tier, style=PRIMARY)


def _progress(racer: Entrant, _: Language) -> str:
    name = plain(racer.name, _)
    if racer.solved:
        return _("✅ {player} has finished", player=name)
    if racer.finished:
        return _("🏳️ {player} gave up", player=name)
    if racer.begun:
        return _("⏳ {player} is playing", player=name)
    return _("💤 {player} has not opened their board", player=name)
