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
PAIRS, HINTS, A_MESSAGE = 40, 170, 500
PUZZLE = "17,23,29 to 1,2,0"


async def lengthen(watch, all_standing):
    """Bring a game near the limit, by moves that all stand or that are all taken back."""
    for message in range(1, (MAX_STEPS - 4 * PAIRS) // A_MESSAGE + 1):
        moves = message * A_MESSAGE if all_standing else A_MESSAGE
        await watch.do("", f"Moves {moves} ", "move", {"moves": "f a e a " * (A_MESSAGE // 2)})
        if not all_standing:
            await watch.do("", "Moves 0 ", "restart")
    return moves if all_standing else 0


async def late_moves():
    times = defaultdict(lambda: defaultdict(list))
    async with Deployment() as deployment:
        games = [
            [Stopwatch(deployment.player(f"{interface} {name}"), interface, times), name, 0]
            for interface in INTERFACES
            for name in ("early", "late, taken back", "late, all standing")
        ]
        await deployment.start()
        for game in games:
            watch, name, _moves = game
            await watch.do("", "Moves 0", "play", {"puzzle": PUZZLE})
            await watch.do("", "Idea:", "hint")
            if name != "early":
                game[2] = await lengthen(watch, all_standing=name == "late, all standing")
        for made, move in enumerate(islice(cycle(["fill B", "empty B"]), 2 * PAIRS), 1):
            for watch, name, moves in games:
                await watch.move(name, f"Moves {moves + made} ", move)
            deployment.forget_history()
            await asyncio.sleep(0.2)  # or the players would be slowed down for flooding
    print("median ms of a move, and its ratio to an early one, by", *INTERFACES)
    for name in filter(None, times):
        medians = [(median(times[name][way]), median(times["early"][way])) for way in INTERFACES]
        print(f"{name:20}", *(f"{late * 1e3:6.2f} ({late / early:.2f}×)" for late, early in medians))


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
    asyncio.run(late_moves())
    for _ in range(3):
        asyncio.run(first_move_after_a_restart(Random()))
