"""Contests by their use cases."""

import csv
import io

from bot.features.contests import rules, sending, store, tasks
from bot.features.contests.challenge import rules as challenge
from bot.features.contests.homework import rules as homework
from bot.times import Deadline
from puzzles.reading import puzzle_text
from tests.support.direct import DAY


async def chosen(player, *texts):
    return await player.do(tasks.chosen, puzzle_text.read("\n".join(texts), tasks.MOST))


async def send(player, *texts, named=None, seconds=7 * DAY):
    """Send a challenge. With no texts, its puzzle is dealt."""
    named_id = named and named.id
    found = await (chosen(player, *texts) if texts else player.do(tasks.dealt, named_id=named_id))
    return await player.do(challenge.send, challenge.Terms(found, bool(texts), named_id, Deadline(seconds)))


async def set_homework(teacher, *texts, title="Week 1", seconds=DAY):
    return await teacher.do(homework.set_homework, title, await chosen(teacher, *texts), Deadline(seconds))


async def take(player, sent):
    await player.do(sending.take, sent.number)
    return player


async def card(player, contest):
    """Return the card as the timekeeper would leave it."""

    def settled(ctx):
        for due in store.out_of_date(ctx.sql, ctx.now):
            rules.changed(ctx, due)
        return rules.card(ctx, contest.id)

    return await player.do(settled)


def places(shown):
    return [(entrant.name, entrant.place) for entrant in shown.entrants]


def rows_of(data):
    """Parse a file of results."""
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"), newline="")))
