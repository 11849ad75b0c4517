"""How long one player or manager can hold up another's move, at a million games: `python -m benchmarks.stalls`.

A bystander moves every millisecond, through the engine, while each request runs. The asker has played 10,000 ranked
games over 500 days, every daily of those days, and a rush run of 1,000.
"""

import asyncio
import gc
import shutil
import sqlite3
import sys
import tempfile
import time
from contextlib import closing
from itertools import cycle
from pathlib import Path
from random import Random

from benchmarks import million
from bot import times
from bot.features.daily import rules as daily
from bot.features.daily.recap import rules as recap
from bot.features.installed import FEATURES
from bot.features.practice import rules as retry
from bot.features.privacy import rules as privacy
from bot.features.ranked import rules as ranked
from bot.features.review import rules as review
from bot.features.roles import rules as roles
from bot.features.rush import rules as rush
from bot.features.stats import rules as stats
from bot.game import days
from bot.game.engine.asker import Asker
from bot.game.engine.runner import Engine
from bot.game.loop import play, practice
from bot.game.loop.stale_moves import Aim
from bot.game.setup import set_hidden
from bot.game.standings import leaderboards
from puzzles import bank
from tests.support import oracle

SERVER, VETERAN, DAYS = 1, 10**6, 500
ASKER = Asker(0, VETERAN, "veteran", "veteran", SERVER, 2, manager=True)


def add_game(sql, mode, player_id, entry, at, steps=8):
    query = """INSERT INTO game (mode, shared, player_id, guild_id, channel_id, puzzle, shape, jugs, par, tier, ease,
                   picked, started_at, finished_at, outcome, hints, score, points, seconds, finish_number)
               VALUES (?1, 0, ?2, ?3, 2, ?4, ?4, ?5, ?6, ?7, ?8, 0, ?9 - 60, ?9, 'solved', 0, ?10, 16, 60,
                       (SELECT count + 1 FROM games_finished))"""
    facts = entry.shape, entry.jugs, entry.par, entry.tier, entry.ease, at, 100 if mode == "rush" else 80
    game_id = sql.execute(query, (mode, player_id, SERVER, *facts)).lastrowid
    sql.execute("UPDATE games_finished SET count = count + 1")
    there_and_back = cycle(["fill A", "empty A"])
    sql.executemany(
        "INSERT INTO step VALUES (?, ?, ?, 0, NULL)", [(game_id, n, next(there_and_back)) for n in range(steps)]
    )
    return game_id


def add_veteran(sql):
    today, entries = days.day_of(time.time()), cycle(entry for entry in bank.entries() if not entry.daily)
    sql.execute("INSERT INTO player (id, name) VALUES (?, 'veteran')", (VETERAN,))
    sql.execute("INSERT INTO member VALUES (?, ?, 'veteran', ?, 0)", (VETERAN, SERVER, today))
    for number, day in enumerate(range(today - DAYS, today)):
        entry, at = next(entries), day * days.DAY
        sql.execute("INSERT INTO daily VALUES (?, ?, ?)", (day, entry.shape, entry.tier))
        row = add_game(sql, "daily", VETERAN, entry, at), VETERAN, day
        sql.execute("INSERT INTO daily_game (game_id, player_id, day) VALUES (?, ?, ?)", row)
        for game in range(20 * number, 20 * number + 20):
            row = VETERAN, add_game(sql, "ranked", VETERAN, next(entries), at), game + 1
            sql.execute("INSERT INTO rating VALUES (?, ?, ?, 1500, 80)", row)
        for cleared in (2 * number, 2 * number + 1):
            row = add_game(sql, "rush", VETERAN, next(entries), at), VETERAN, cleared
            sql.execute("INSERT INTO rush_game VALUES (?, ?, 1, ?, 0)", row)


def requests(engine):
    change, look = engine.change, engine.look

    async def count():
        while await change(Asker(), leaderboards.count_more):
            pass

    async def win(start, asker=ASKER):
        line = oracle.solve((await change(asker, start)).attempt.puzzle)
        await change(asker, play.act, Aim(), lambda *_: line)

    async def new_server():
        await change(ASKER._replace(guild_id=3, channel_id=4), practice.start, "3,5 to 4")
        await count()

    async def show_again():
        await change(ASKER, set_hidden, VETERAN, hide=False)
        await count()

    async def sync_roles(after=0):
        while after is not None:
            _changes, after = await look(ASKER, roles.out_of_step, after, frozenset())

    async def delete():
        await change(ASKER, privacy.begin_erasure)
        while await change(ASKER, privacy.erase_some):
            pass
        await change(ASKER, privacy.erase)

    return {
        "nothing": lambda: asyncio.sleep(1),
        "counting a whole history": count,
        "a first game in a new server": new_server,
        "hiding a player": lambda: change(ASKER, set_hidden, VETERAN, hide=True),
        "showing them again": show_again,
        "a ranked game": lambda: win(ranked.start),
        "the daily": lambda: win(daily.start),
        "a puzzle late in a rush": lambda: win(rush.start),
        "a retry": lambda: win(retry.retry),
        "a review": lambda: look(ASKER, review.recent),
        "stats": lambda: look(ASKER, stats.stats, VETERAN),
        "the first date in words": lambda: times.past_days("3 days ago", days.date_of(days.day_of(time.time()))),
        "a recap": lambda: look(ASKER, recap.recap, days.day_of(time.time())),
        "a role sync of 100,000 members": sync_roles,
        "an export": lambda: look(ASKER, privacy.export),
        "deleting it all": delete,
    }


async def beside_a_bystander(engine, player_id, request):
    """The request's answer and time, and the bystander's longest wait."""
    bystander, waits = Asker(0, player_id, "bystander", "bystander", SERVER, player_id), []

    async def move():
        while True:
            await engine.change(bystander._replace(channel_id=(channel := len(waits) + 10)), practice.start, "3,5 to 4")
            for step in ["fill A", "empty A"] * 25:
                began = time.perf_counter()
                await asyncio.sleep(0.001)
                await engine.change(bystander._replace(channel_id=channel), play.act, Aim(), lambda *_, it=step: [it])
                waits.append(time.perf_counter() - began - 0.001)

    moving = asyncio.create_task(move())
    await asyncio.sleep(0.02)
    began = time.perf_counter()
    answer = await request()
    seconds = time.perf_counter() - began
    await asyncio.sleep(0.02)
    moving.cancel()
    return answer, seconds, max(waits)


async def measure(path):
    async with Engine(path, time.time, Random(), FEATURES.rulebook) as engine:
        gc.freeze()  # as `pourfect run` does
        gc.set_threshold(10_000)
        for number, (name, request) in enumerate(requests(engine).items()):
            answer, seconds, wait = await beside_a_bystander(engine, 2 * VETERAN + number, request)
            size = getattr(answer, "data", None)
            print(
                f"{name}: {seconds * 1e3:.0f} ms, longest wait {wait * 1e3:.0f} ms",
                f"({len(size):,} bytes)" if size else "",
            )


def main(kept=None):
    """Given a path, the filled database is kept there for the next run."""
    with tempfile.TemporaryDirectory() as folder:
        if not (filled := Path(kept or f"{folder}/filled.db")).exists():
            million.fill(filled, SERVER, [])
            with closing(sqlite3.connect(filled)) as sql, sql:
                add_veteran(sql)
        asyncio.run(measure(Path(shutil.copy(filled, f"{folder}/games.db"))))


if __name__ == "__main__":
    main(*sys.argv[1:])
