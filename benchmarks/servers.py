"""Recaps on the million-game database: `python -m benchmarks.servers [SERVERS]`."""

import asyncio
import sqlite3
import sys
import time
from contextlib import closing
from random import Random

from benchmarks import million
from benchmarks.crowd import to_and_fro
from benchmarks.measuring import milliseconds, percentile
from bot.chat.outgoing.parts import parts_of
from bot.chat.text.language import ENGLISH
from bot.chat.text.reply import Abilities
from bot.features.daily.recap import messages, rules
from bot.features.installed import FEATURES
from bot.game import days
from bot.game.engine.asker import Asker
from bot.game.engine.runner import Engine
from bot.store import servers, standings
from bot.store.standings import Key, Merge
from tests.support.deployment import Deployment

LARGE_SERVER, LARGE, SMALL = 1, 1000, 12
MOVERS, USUAL_SECONDS = 20, 30


def add_server(sql, rng, guild_id, player_ids, today, streak):
    """Everyone played yesterday and last week. A few played on each earlier day of its streak."""
    servers.ensure(sql, guild_id)
    sql.executemany(
        "INSERT INTO member VALUES (?1, ?2, 'player ' || ?1, 99999, NULL)", [(who, guild_id) for who in player_ids]
    )
    for day in range(today - streak, today):
        sql.execute("INSERT OR IGNORE INTO daily VALUES (?, '7,17,29 to 12', 'easy')", (day,))
        for who in player_ids if day == today - 1 else rng.sample(player_ids, 1 + len(player_ids) // 50):
            game = sql.execute(
                """INSERT INTO game (mode, player_id, guild_id, channel_id, puzzle, shape, jugs, par, tier, started_at,
                                     finished_at, outcome, hints, score, points, shared, picked)
                   VALUES ('daily', ?1, ?2, 1, '', '', '', 8, 'easy', ?3, ?3, 'solved', 0, ?4, 10, 0, 0)""",
                (who, guild_id, day * days.DAY, rng.choice([100, 100, 88, 80, 72, 50])),
            )
            query = "INSERT INTO daily_game (game_id, player_id, day) VALUES (?, ?, ?)"
            sql.execute(query, (game.lastrowid, who, day))
            standings.credit(sql, Key("today", day, "daily", guild_id), who, 1, Merge.SUM, None, today)
    key = Key("week", days.period_starts(today - 1)["week"], "points", guild_id)
    for who in player_ids:
        standings.credit(sql, key, who, rng.randrange(500), Merge.SUM, None, today)


async def build_recaps(path, monday):
    async with Engine(path, lambda: (monday + 0.5) * days.DAY, Random(), FEATURES.rulebook) as engine:
        times, used = [], time.process_time()
        for _ in range(200):
            began = time.perf_counter()
            recap = await engine.look(Asker(guild_id=LARGE_SERVER), rules.recap, monday)
            parts_of(messages.announcement(recap, Abilities(), ENGLISH), Abilities())
            times.append(time.perf_counter() - began)
        used = (time.process_time() - used) / len(times)
    assert (len(recap.finished), recap.server_streak) == (LARGE, 365) and recap.podium
    print(f"Monday's recap for {LARGE:,} players: the first {times[0] * 1e3:.1f} ms, then {milliseconds(times[1:])}")
    print(f"each took {used * 1e3:.1f} ms of processor time")


async def announce(deployment, movers, channels):
    waits = []
    playing = [asyncio.create_task(to_and_fro(who, 3600, 1.2 + n / 50, waits)) for n, who in enumerate(movers)]
    await asyncio.sleep(5)
    waits.clear()
    await asyncio.sleep(USUAL_SECONDS)
    usual, began = waits.copy(), time.monotonic()
    waits.clear()
    with closing(sqlite3.connect(deployment.database)) as sql, sql:
        sql.execute("UPDATE announcement SET enabled = 1, settled_day = 0")
    posted = deployment.backend.messages
    while not all(posted.get(channel.id) for channel in channels):
        assert time.monotonic() - began < 3600 and not any(task.done() for task in playing)
        await asyncio.sleep(1)
    seconds = time.monotonic() - began
    for task in playing:
        task.cancel()
    assert all(len(posted[channel.id]) == 1 for channel in channels)
    print(f"{len(channels):,} servers of {SMALL} players, all due at once, were served in {seconds:.0f} s")
    ratios = " and ".join(f"{percentile(waits, share) / percentile(usual, share):.2f}×" for share in (0.5, 0.99))
    print(f"{len(usual):,} presses before: {milliseconds(usual)}")
    print(f"{len(waits):,} presses meanwhile: {milliseconds(waits)}, which is {ratios}")


async def main(count=2500):
    rng, today = Random(0), days.day_of(time.time())
    monday = days.period_starts(today)["week"]
    async with Deployment() as deployment:
        movers = [deployment.player(f"p{number}") for number in range(MOVERS)]
        channels = [deployment.env.create_guild().create_text_channel("daily") for _ in range(count)]
        million.fill(deployment.database, deployment.guild.id, [])
        with closing(sqlite3.connect(deployment.database)) as sql, sql:
            player_ids = rng.sample(range(1, million.PLAYERS), LARGE + count * SMALL)
            add_server(sql, rng, LARGE_SERVER, player_ids[:LARGE], monday, streak=365)
            for start, channel in zip(range(LARGE, len(player_ids), SMALL), channels, strict=True):
                add_server(sql, rng, channel.guild.id, player_ids[start : start + SMALL], today, streak=30)
                query = "INSERT INTO announcement (guild_id, channel_id, hour, attempted_day) VALUES (?, ?, 0, 0)"
                sql.execute(query, (channel.guild.id, channel.id))
        await build_recaps(deployment.database, monday)
        await deployment.start()
        await deployment.until(lambda: "Ready" in deployment.log.read_text(), "readiness", 300)
        await announce(deployment, movers, channels)


if __name__ == "__main__":
    asyncio.run(main(*map(int, sys.argv[1:])))
