"""A move early in a game against one near the limit of steps, by each interface: `python -m benchmarks.long_games`.

It also times the first move after a restart in a game with many hints, which is how long that holds up other players.
"""

import asyncio
import tempfile
import time
from collections import defaultdict
from itertools import cycle, islice
from pathlib import Path
from random import Random
from statistics import median

from benchmarks.commands import Stopwatch
from bot.game.loop import practice
from puzzles import bank, notation
from puzzles.attempt import MAX_STEPS
from tests.support import oracle
from tests.support.deployment import Deployment
from tests.support.direct import Direct

INTERFACES = ("slash", "typed", "button")
KINDS = EARLY, TAKEN_BACK, ALL_STANDING = "early", "late, taken back", "late, all standing"
TIMED, HINTS, A_MESSAGE = 80, 170, 484
PUZZLE = "17,23,29 to 1,2,0"


async def begin(watch, kind):
    """Start a hinted game and, if it is to be a late one, bring it near the limit. Return how many moves stand."""
    await watch.do("", "Moves 0", "play", {"puzzle": PUZZLE})
    await watch.do("", "Idea:", "hint")
    standing = 0
    for _ in range(0 if kind == EARLY else (MAX_STEPS - 2 * TIMED) // A_MESSAGE):
        standing += A_MESSAGE
        await watch.do("", f"Moves {standing} ", "move", {"moves": "f a e a " * (A_MESSAGE // 2)})
        if kind == TAKEN_BACK:
            await watch.do("", "Moves 0 ", "restart")
            standing = 0
    return standing


async def late_moves(rng):
    times = defaultdict(lambda: defaultdict(list))
    async with Deployment() as deployment:
        watches = [
            (Stopwatch(deployment.player(f"{interface} {kind}"), interface, times), kind)
            for interface in INTERFACES
            for kind in KINDS
        ]
        await deployment.start()
        games = [(watch, kind, await begin(watch, kind)) for watch, kind in watches]
        for made, move in enumerate(islice(cycle(["fill B", "empty B"]), TIMED), 1):
            rng.shuffle(games)  # whoever comes first after the pause is slower
            for watch, kind, standing in games:
                await watch.move(kind, f"Moves {standing + made} ", move)
            deployment.forget_history()
            await asyncio.sleep(0.2)  # or the players would be slowed down for flooding
    print("median ms of a move, and its ratio to an early one, by", *INTERFACES)
    for kind in KINDS:
        medians = [(median(times[kind][way]), median(times[EARLY][way])) for way in INTERFACES]
        print(f"{kind:20}", *(f"{late * 1e3:6.2f} ({late / early:.2f}×)" for late, early in medians))


async def first_move_after_a_restart(rng):
    entry = rng.choice([entry for entry in bank.of_tier("expert") if not entry.twisted])
    puzzle = entry.shuffled(rng)
    with tempfile.TemporaryDirectory() as folder:
        async with Direct(Path(folder, "games.db")) as direct:
            player = direct.player()
            board = await player.do(practice.start, notation.write(puzzle))
            while len(board.attempt.log) < MAX_STEPS - 10:
                options = oracle.neighbours(puzzle, board.attempt.levels)
                board = await player.move(rng.choice([it for it in options if not oracle.is_goal(puzzle, options[it])]))
                if board.undos_needed:
                    board = await player.move("undo")
                elif len(board.attempt.log) > MAX_STEPS - 2 * HINTS - 50:
                    board = await player.hint()
        async with Direct(Path(folder, "games.db")) as direct:
            player = direct.player()
            for name, request in [("first move", lambda: player.move("undo")), ("giving up", player.give_up)]:
                began = time.perf_counter()
                await request()
                took = (time.perf_counter() - began) * 1e3
                print(f"{name} after a restart, with {board.attempt.hints} hints: {took:.0f} ms")


if __name__ == "__main__":
    asyncio.run(late_moves(Random()))
    for _ in range(3):
        asyncio.run(first_move_after_a_restart(Random()))
