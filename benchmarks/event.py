"""Measure contests under load: `python -m benchmarks.event [PLAYERS | class [PUPILS] | guard [PUZZLES]]`.

In the live event, 200 players take a five-puzzle challenge by button within the same minute, in one channel that allows
five writes in five seconds. The challenge is typed, so no interaction's token can spare its card that limit.

In the class, 1,000 pupils play 20 hard puzzles of homework, and each is in the middle of the last. A bystander then
moves every millisecond while the teacher asks for `Results`, presses `Close`, and asks again.

For the guard, one server has 50 open challenges of five puzzles each, and the refusals of other puzzles are counted.
Then a player belongs to three servers, each with all the challenges and homework that it may have, and a bystander
moves while that player makes requests with cold caches.
"""

import asyncio
import gc
import sys
import tempfile
import time
from itertools import combinations
from pathlib import Path
from random import Random

from benchmarks.stalls import beside_a_bystander
from bot.features.contests import sending, tasks
from bot.features.contests.challenge import rules as challenge
from bot.features.contests.homework import results
from bot.features.contests.homework import rules as homework
from bot.features.contests.store import Task
from bot.features.hints import rules as hints
from bot.features.installed import FEATURES
from bot.features.ranked import rules as ranked
from bot.game.engine.asker import Asker, Audience
from bot.game.engine.runner import Engine
from bot.game.loop import play, spoilers
from bot.game.loop.stale_moves import Aim
from bot.game.standings import leaderboards
from puzzles import bank, likeness, notation
from tests.support import oracle, reading
from tests.support.deployment import Deployment

TEACHER = Asker(0, 10**6, "teacher", "teacher", guild_id=1, channel_id=2)
PUZZLES = 5


async def take_part(player, card, rng):
    """Answers are read from each press itself, since everyone's private boards share the channel."""

    async def press(message, label):
        await asyncio.sleep(rng.uniform(0.4, 1.2))
        return await player.answer_to(await player.press(message, label))

    await asyncio.sleep(rng.uniform(0, 20))
    board = card
    for number in range(PUZZLES):
        board = await press(board, "Next puzzle" if number else "Take the challenge")
        for move in reading.solution(reading.text_of(board)):
            board = await press(board, reading.label(move))


async def event(count="200"):
    rng = Random()
    async with Deployment(channel_limit=True) as deployment:
        host = deployment.player("host")
        crowd = [deployment.player(f"p{n}", host.channel) for n in range(int(count))]
        await deployment.start()
        await asyncio.sleep(2.5)  # discord.py waits for more servers before it is ready
        await host.say(f"!challenge {PUZZLES} easy")
        card, began = await host.sees(lambda text: "⚔️" in text, "the card"), time.monotonic()
        await asyncio.gather(*(take_part(player, card, rng) for player in crowd))
        finished = time.monotonic()
        await host.sees(
            lambda text: "⚔️" in text and f"{len(crowd) - 10} more" in text and "playing" not in text, "the card"
        )
        writes = [call for call in deployment.calls if call.path.startswith("/channels") and call.method != "DELETE"]
        late = sum(answer >= 3 for answer in deployment.answer_times) + deployment.unanswered
        print(f"{len(deployment.answer_times):,} interactions in {finished - began:.0f} s, {late} missed 3 s,", end=" ")
        print(f"slowest first response {max(deployment.answer_times):.2f} s")
        print(f"the card: {len(writes)} writes, {sum(call.status == 429 for call in writes)} refused,", end=" ")
        print(f"current {time.monotonic() - finished:.1f} s after the last finish")


def do_homework(ctx, number, lines):
    """Play every puzzle as the asker: a false start, then a shortest line. The last is left one move short."""
    for line in [*lines[:-1], lines[-1][:-1]]:
        puzzle = sending.take(ctx, number).attempt.puzzle
        false_start, _levels = ctx.rng.choice(list(puzzle.moves_from(puzzle.start)))
        play.act(ctx, Aim(), lambda *_, steps=(false_start, "undo", *line): steps)


async def large_class(count="1000"):
    with tempfile.TemporaryDirectory() as folder:
        async with Engine(Path(folder, "games.db"), time.time, Random(0), FEATURES.rulebook) as engine:
            puzzles = await engine.look(TEACHER, tasks.dealt, tasks.MOST, "hard")
            number = (await engine.change(TEACHER, homework.set_homework, "Week 1", puzzles)).number
            lines = [oracle.solve(notation.read(task.puzzle)) for task in puzzles]
            for pupil in range(1, int(count) + 1):
                asker = TEACHER._replace(player_id=pupil, name=f"Pupil {pupil}", username=f"pupil{pupil}")
                await engine.change(asker, do_homework, number, lines)
            gc.freeze()  # as `pourfect run` does
            gc.set_threshold(10_000)
            requests = {
                "nothing": lambda: asyncio.sleep(1),
                "Results": lambda: engine.look(TEACHER, results.marks, number),
                "Close": lambda: engine.change(TEACHER, sending.close, number, True),
                "Results once closed": lambda: engine.look(TEACHER, results.marks, number),
            }
            for bystander, (name, request) in enumerate(requests.items(), TEACHER.player_id + 1):
                _answer, seconds, wait = await beside_a_bystander(engine, bystander, request)
                print(f"{name}: {seconds * 1e3:.0f} ms, longest wait {wait * 1e3:.0f} ms")


def set_contests(ctx, puzzles_in_each, with_homework):
    """Open a challenge of puzzles from the bank, and perhaps homework too."""

    def some_tasks():
        entries = ctx.rng.sample(bank.entries(), puzzles_in_each)
        return [Task(entry.shape, entry.shape, entry.par, entry.tier) for entry in entries]

    challenge.send(ctx, challenge.Terms(some_tasks()))
    if with_homework:
        homework.set_homework(ctx, "Week 1", some_tasks())


async def fill_server(engine, guild_id, puzzles_in_each, with_homework):
    for sender_id in range(1, sending.MOST_PER_SERVER + 1):
        sender = TEACHER._replace(player_id=sender_id, guild_id=guild_id, channel_id=guild_id)
        await engine.change(sender, set_contests, puzzles_in_each, with_homework)


def count_refused(ctx, puzzles):
    return len([puzzle for puzzle in puzzles if spoilers.objection(ctx, puzzle, Audience.CHANNEL)])


async def busy_servers(count="5"):
    from_the_bank = [notation.read(entry.shape) for entry in bank.entries()]
    two_jugs = [
        notation.read(f"{small},{big} to {amount}")
        for small, big in combinations(range(2, 21), 2)
        for amount in range(1, big)
    ]
    with tempfile.TemporaryDirectory() as folder:
        async with Engine(Path(folder, "games.db"), time.time, Random(0), FEATURES.rulebook) as engine:
            await fill_server(engine, TEACHER.guild_id, int(count), with_homework=False)
            for name, puzzles in {"the bank": from_the_bank, "two jugs of up to 20 litres": two_jugs}.items():
                refused = await engine.look(TEACHER, count_refused, puzzles)
                print(f"refused of {name}: {refused / len(puzzles):.1%}")

            for guild_id in (11, 12, 13):
                await fill_server(engine, guild_id, tasks.MOST, with_homework=True)
                player = TEACHER._replace(player_id=TEACHER.player_id - 1, guild_id=guild_id)
                await engine.change(player, leaderboards.enrol)
            gc.freeze()  # as `pourfect run` does
            gc.set_threshold(10_000)
            requests = {
                "nothing": lambda: asyncio.sleep(1),
                "/play": lambda: engine.change(player, ranked.start, "easy"),
                "/hint": lambda: engine.change(player, hints.hint, Aim()),
                "checking 20 puzzles": lambda: engine.look(player, count_refused, from_the_bank[::400]),
            }
            for bystander, (name, request) in enumerate(requests.items(), TEACHER.player_id + 1):
                likeness.essences.cache_clear()
                _answer, seconds, wait = await beside_a_bystander(engine, bystander, request)
                print(f"{name}: {seconds * 1e3:.0f} ms, longest wait {wait * 1e3:.0f} ms")


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["class", *arguments]:
            asyncio.run(large_class(*arguments))
        case ["guard", *arguments]:
            asyncio.run(busy_servers(*arguments))
        case arguments:
            asyncio.run(event(*arguments))
