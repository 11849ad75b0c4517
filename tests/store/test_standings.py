from random import Random

import pytest

from bot.store import players, standings
from bot.store.standings import Key, Merge, Place

KEY, TODAY = Key("all", 0, "points", 0), 100


@pytest.fixture(params=[12, 400])
async def sorted_places(database, request):
    """Fills a leaderboard by random credits, withdrawals and expiries. Gives the places that sorting finds."""
    rng, rows = Random(request.param), {}

    def fill(sql):
        for _ in range(400):
            player, value, expires = (
                rng.randint(1, 90),
                rng.randint(1, request.param),
                rng.choice([TODAY, TODAY + 1, None]),
            )
            players.remember(sql, player, "name")
            standings.credit(sql, KEY._replace(scope=7), player, value, Merge.SUM, None, TODAY)  # which must not matter
            before = rows.pop(player, (0, None))[0]
            if rng.random() < 0.1:
                standings.withdraw(sql, player, KEY.scope)
                continue
            merge, merged = rng.choice(
                [(Merge.SUM, before + value), (Merge.BEST, max(before, value)), (Merge.LATEST, value)]
            )
            standings.credit(sql, KEY, player, value, merge, expires, TODAY - 1)
            rows[player] = merged, expires
        for day in (TODAY + 5, TODAY):
            standings.update_listing(sql, day, 100)

    await database.write(fill)
    listed = sorted((-value, player) for player, (value, expires) in rows.items() if expires != TODAY)
    return [(1 + sum(other < value for other, _ in listed), player, -value) for value, player in listed]


async def test_pages_and_ranks_agree_with_sorting(database, sorted_places):
    def check(sql):
        for offset in range(len(sorted_places) + 2):
            assert standings.page(sql, KEY, offset, 7) == sorted_places[offset : offset + 7]
        assert [standings.place_of(sql, KEY, player) for _, player, _ in sorted_places] == sorted_places

    await database.read(check)


async def test_neighbours_and_ranges_agree_with_sorting(database, sorted_places):
    def check(sql):
        for at, place in enumerate(map(Place._make, sorted_places)):
            assert standings.around(sql, KEY, place) == sorted_places[max(0, at - 1) : at + 2]
            within = [player for _, player, value in sorted_places if place.value - 9 <= value < place.value]
            assert standings.players_between(sql, KEY, place.value - 9, place.value, 2) == (within[:2], len(within))

    await database.read(check)


async def test_updating_the_listing_reads_only_the_standings_that_change(database):
    def work_done(sql):
        for player in range(1, 1001):
            players.remember(sql, player, "name")
            standings.credit(sql, KEY, player, 1, Merge.SUM, TODAY + player - 1, TODAY - 1)
        instructions = []
        sql.set_progress_handler(lambda: instructions.append(1), 1)
        changed = standings.update_listing(sql, TODAY, 100)
        sql.set_progress_handler(None, 1)
        return changed, len(instructions)

    changed, instructions = await database.write(work_done)
    assert changed == 1
    assert instructions < 1000


async def test_a_page_is_read_from_the_index_alone(database, sorted_places):
    def plans(sql):
        sql.set_trace_callback((statements := []).append)
        standings.page(sql, KEY, 30, 7)
        sql.set_trace_callback(None)
        queries = [f"EXPLAIN QUERY PLAN {statement.removeprefix('-- ')}" for statement in statements]
        steps = [row[-1] for query in queries for row in sql.execute(query, [1] * query.count("?"))]
        return [step for step in steps if "standing_by_rank" in step]

    assert (found := await database.read(plans))
    assert all("COVERING" in step for step in found)
