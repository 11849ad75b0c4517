"""Contests by their use cases."""

from bot.features.contests import rules, store, tasks
from bot.features.contests.challenge import rules as challenge


async def send(player, *texts, named=None, **more):
    """With no texts, of a dealt puzzle."""
    named_id = named and named.id
    found = await (player.do(tasks.chosen, "\n".join(texts)) if texts else player.do(tasks.dealt, named_id=named_id))
    return await player.do(challenge.send, found, bool(texts), named_id, **more)


async def take(player, sent):
    await player.do(challenge.take, sent.number)
    return player


async def card(player, contest):
    """As the timekeeper would leave it."""

    def settled(ctx):
        for due in store.out_of_date(ctx.sql, ctx.now):
            rules.changed(ctx, due)
        return rules.card(ctx, contest.id)

    return await player.do(settled)


def places(shown):
    return [(entrant.name, entrant.place) for entrant in shown.entrants]
