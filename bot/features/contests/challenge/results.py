"""This module gathers everyone's results in a challenge, a page at a time."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.features.contests import rules, sending, spreadsheet, store
from bot.features.contests.challenge.rules import Challenge
from bot.features.contests.rules import Card
from bot.features.contests.sending import Reading
from bot.features.contests.store import Entrant
from bot.game.engine.rulebook import Context
from bot.game.values import Document
from bot.store.games import Game
from puzzles.refusal import Refusal

PAGE_SIZE = 10


class Page(NamedTuple):
    """This is one page of a challenge's results."""

    card: Card
    number: int  # counted from 0
    rows: list[tuple[Entrant, list[Game]]]
    has_more: bool
    file: Document | Refusal | None = None  # a refusal says why the file is held back
    to_check: Sequence[Reading] = ()  # the sender's puzzles, as they were read


def page(ctx: Context, challenge_number: int, number: int = 0) -> Page:
    """Return one page of results.

    On the first, a sender who chose the puzzles also gets the file or, until anyone begins, the puzzles to check.
    """
    challenge = sending.numbered(ctx, challenge_number, Challenge)
    card = rules.card(ctx, challenge.id)
    first, last = number * PAGE_SIZE, (number + 1) * PAGE_SIZE
    rows = [(entrant, store.games_of(ctx.sql, challenge, entrant.player_id)) for entrant in card.entrants[first:last]]
    shown = Page(card, number, rows, has_more=len(card.entrants) > last)
    if number > 0 or not rules.chose(ctx, challenge):
        return shown
    if not card.entrants:
        return shown._replace(to_check=sending.readings(ctx, card.tasks))
    objection = spreadsheet.objection(ctx, card.tasks)
    return shown._replace(file=objection or spreadsheet.file(card, spreadsheet.played(ctx, challenge)))
