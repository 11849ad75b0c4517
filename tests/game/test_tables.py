from bot.game.tables import Tables
from puzzles import notation


def test_the_cache_is_bounded_in_bytes_and_a_hit_builds_nothing():
    tables, puzzles = Tables(limit=200_000), [notation.read(f"{size},31,37 to 2") for size in range(5, 40)]
    first = tables.get(puzzles[0])
    assert tables.get(puzzles[0]) is first
    assert sum(tables.get(puzzle).nbytes for puzzle in puzzles) > 200_000 >= tables.nbytes
    assert tables.get(puzzles[0]) is not first
