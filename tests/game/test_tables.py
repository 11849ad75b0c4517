import asyncio

from bot.game.engine.tables import TableCache, Tables
from bot.game.loop import practice
from puzzles import notation


def test_the_cache_is_bounded_in_bytes_and_a_hit_builds_nothing():
    cache, puzzles = TableCache(limit=200_000), [notation.read(f"{size},31,37 to 2") for size in range(5, 40)]
    tables = Tables(cache)
    first = tables.get(puzzles[0])
    assert tables.get(puzzles[0]) is first
    assert sum(tables.get(puzzle).nbytes for puzzle in puzzles) > 200_000 >= cache.nbytes
    assert tables.get(puzzles[0]) is not first


async def test_a_request_finishes_though_its_tables_evict_one_another(direct, player):
    direct.engine.table_cache = TableCache(limit=1000)
    puzzles = [notation.read(f"{size},{size + 1} to 1") for size in range(20_000, 20_005)]
    async with asyncio.timeout(30):
        assert await player.do(lambda ctx: [ctx.tables.get(puzzle).par for puzzle in puzzles]) == [2] * 5


async def test_a_puzzle_whose_table_is_larger_than_the_cache_can_be_played(player):
    await player.do(practice.start, "85,100,57,51,86,55 from 39,0,0,0,0,0 to _,39,_,_,_,_ closed tank F one-way")
    assert (await player.move("pour A B")).game.score == 100
