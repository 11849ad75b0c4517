"""Every command through every interface, on an empty database and on a million games: `python -m benchmarks.commands`.

A time runs from the gateway event to the answer being visible, and so includes the loopback Discord's own work.
"""

import asyncio
import gc
import re
import sqlite3
import time
from collections import defaultdict
from contextlib import closing
from random import Random

from benchmarks import million
from benchmarks.measuring import milliseconds, percentile
from bot.features.installed import FEATURES
from bot.features.leaderboards import rules as leaderboard_rules
from bot.game import days
from bot.game.days import PERIODS
from bot.game.engine.asker import Asker
from bot.game.engine.runner import Engine
from bot.store import files
from tests.support import reading
from tests.support.deployment import Deployment

ROUNDS = 50
UNSURE = "A farmer has a 7 litre pail and an 11 litre churn, and owes his neighbour 6 litres"
QUICK = 0.015  # seconds at p50; such commands share one line
A_DELIBERATE_PAUSE = 0.4  # seconds on Discord's clock, or the press would be half of a double tap


class Stopwatch:
    """One player's way through everything, by one interface. What it cannot ask for goes by slash, untimed."""

    def __init__(self, player, interface, times):
        self.player, self.interface, self.times, self.last = player, interface, times, None

    def _screen(self):
        return {(message.id, message.edited_timestamp): message for message in self.player.messages()}

    async def do(self, name, expect, slash, options=None, typed=None, button=None, on=None):
        player, before, began = self.player, self._screen(), time.perf_counter()
        interface = self.interface if {"typed": typed, "button": button, "slash": slash}[self.interface] else "slash"
        player.deployment.tick()
        player.deployment.backend.advance_clock(A_DELIBERATE_PAUSE if interface == "button" else 0.002)
        if interface == "typed":
            await player.say(typed)
        elif interface == "button":
            await player.press(on or self.last, button)
        else:
            await player.member.slash(player.channel, slash, **(options or {}))

        def answer():
            return next(
                (m for key, m in self._screen().items() if key not in before and expect in reading.text_of(m)), None
            )

        found = await player.deployment.until(answer, f"{name} by {interface}", channel=player.channel)
        if interface == self.interface:
            self.times[name][interface].append(time.perf_counter() - began)
        await asyncio.sleep(0.004)  # deletions and the like are not the next command's cost
        self.last = found if reading.controls(found) and "Moves" in reading.text_of(found) else self.last
        return found

    async def move(self, name, expect, move):
        verb, *jugs = move.split()
        options = dict(zip(("from", "to"), jugs, strict=True)) if verb == "pour" else {"jug": jugs[0]}
        await self.do(name, expect, verb, options, move, reading.label(move))

    async def solve(self, name, expect):
        *opening, last = reading.solution(reading.text_of(self.last))
        await self.do("", f"Moves {len(opening)}", "move", {"moves": ", ".join(opening)})
        await self.move(name, expect, last)

    async def sprint(self):
        await self.do("sprint", "Cleared 0", "sprint", typed="!sprint")
        await self.solve("sprint, winning move", "Cleared 1")
        await self.do("sprint, skip", "Skipped", "skip", typed="skip", button="Skip")
        await self.do("", "Give up?", "giveup")
        await self.press("", "Gave up", "Yes, give up")

    async def challenge(self):
        """Between two players, so that it closes and the server never reaches its limit."""
        rival = Stopwatch(self.player.deployment.player("rival", self.player.channel), "slash", self.times)
        named = rival.player.member
        card = await self.do("challenge", "One attempt", "challenge", {"player": named}, f"!challenge <@{named.id}>")
        for watch, name in [(rival, ""), (self, "challenge, take")]:
            await watch.press(name, "Moves 0", "Take the challenge", card)
        await rival.solve("", "Score 100")
        await self.do("", "Score 100", "move", {"moves": ", ".join(reading.solution(reading.text_of(self.last)))})
        await self.press("challenge, results", "Score 100", "Results", card)

    async def homework(self):
        """Set twenty puzzles that the bot fills in. It is closed again, so that the server never reaches its limit."""
        player, began = self.player, time.perf_counter()
        player.deployment.tick()
        form = await player.form(await player.member.slash(player.channel, "homework", count=20))
        opened = time.perf_counter()
        await player.answer_to(await player.submit(form, Title="Twenty puzzles"))
        card = await player.sees(lambda text: "0 finished" in text, "the card")
        self.times["homework, the form"]["slash"].append(opened - began)
        self.times["homework, setting 20"]["button"].append(time.perf_counter() - opened)
        pupil = Stopwatch(player.deployment.player("pupil", player.channel), "slash", self.times)
        await pupil.press("homework, start", "Moves 0", "Start", card)
        await pupil.solve("", "Score 100")
        await self.press("homework, results with file", "1 began", "Results", card)
        await self.press("", "Close", "Close", card)
        await self.press("homework, close", "closed", "Yes, close")

    async def press(self, name, expect, button, on=None):
        """For what only a button does."""
        watch = Stopwatch(self.player, "button", self.times)
        self.last = await watch.do(name, expect, None, button=button, on=on or self.last)

    async def hint(self, name, expect):
        await self.do(name, expect, "hint", typed="hint", button="Hint")

    async def climb_the_ladder(self, size, options):
        """A plain move to compare with, each hint, a move that follows them, and the result with its sum."""
        await self.do("", "Moves 0", "play", options)
        await self.move(f"move, {size}", "Moves 1", reading.solution(reading.text_of(self.last))[0])
        await self.hint(f"hint, idea, {size}", "Idea:")
        await self.hint(f"hint, sum, {size}", "Sum:")
        await self.hint(f"hint, move, {size}", "Hint:")
        named = re.search("Hint: (.*)", reading.text_of(self.last))[1]
        await self.move(f"move under hints, {size}", "Moves 2", named)
        *middle, last = reading.solution(reading.text_of(self.last))
        for moves in range(0, len(middle), 20):
            made = middle[moves : moves + 20]
            await self.do("", f"Moves {2 + moves + len(made)} ", "move", {"moves": ", ".join(made)})
        await self.move(f"result with its sum, {size}", "Sum:", last)

    async def tour_of_hints(self):
        await self.climb_the_ladder("expert", {"difficulty": "expert"})
        await self.climb_the_ladder("large", {"puzzle": "71,2,69 to 35"})
        await self.do("solve, unsure words", "Did you mean", "solve", {"puzzle": UNSURE}, f"!solve {UNSURE}")

    async def tour(self):
        do = self.do
        home = await do("help", "How to play", "help", typed="!help")
        await do("play, own puzzle", "Moves 0", "play", {"puzzle": "7,31,37 to 5"}, "!play 7,31,37 to 5")
        await self.move("move", "Moves 1", "fill A")
        await do("undo", "A 0/7", "undo", typed="undo", button="Undo")
        await do("", "Moves 2", "move", {"moves": "fill B, fill C"})
        await do("restart", "B 0/31", "restart", typed="!restart", button="Restart")
        await do("board", "Moves 0", "board", typed="!board")
        await do("giveup", "Score 0", "giveup", typed="!giveup", button="Give up")
        await do("play, ranked", "Ranked", "play", typed="!play", button="Next puzzle")
        *opening, last = reading.solution(reading.text_of(self.last))
        await do("several moves", f"Moves {len(opening)}", "move", {"moves": ", ".join(opening)}, ", ".join(opening))
        await self.move("winning move", "Score 100", last)
        await do("review", "Review", "review", typed="!review", button="Review")
        await do("review, earlier game", "7,31,37", "review", {"game": 2}, "!review 2")
        await do("stats", "Stats", "stats", typed="!stats")
        await do("retry", "Retry", "retry", typed="!retry")
        lessons = await do("learn", "📖 Lessons", "learn", typed="!learn", button="Lessons", on=home)
        await do(
            "learn, a lesson", "Your puzzles", "learn", {"theme": "ladle"}, "!learn ladle", "Lesson: ladle", lessons
        )
        await do("levels", "of 108 stars", "levels", typed="!levels")
        await do("play, a theme", "parking", "play", {"theme": "parking"}, "!play parking")
        page = await do(
            "" if self.interface == "button" else "leaderboard", "rank", "leaderboard", typed="!leaderboard"
        )
        await do("leaderboard", "Global", "leaderboard", {"scope": "global"}, "!leaderboard global", "Global", page)
        await do("solve", "par", "solve", {"puzzle": "7,31,37 to 5"}, "!solve 7,31,37 to 5")
        await do("solve, largest", "long answer", "solve", {"puzzle": "59,67,71 to 1,2,0"}, "!solve 59,67,71 to 1,2,0")

    async def tour_of_modes(self):
        do = self.do
        home = await do("", "How to play", "help")
        await do("campaign", "Level 1", "campaign", typed="!campaign", button="Tutorial", on=home)
        await self.sprint()
        await self.challenge()
        if self.interface == "slash":
            await self.homework()
        await do("rush", "Rush", "rush", typed="!rush")
        await do("coop", "Co-op", "coop", typed="!coop")
        await do("race", "lobby", "race", typed="!race")
        await do("daily", "Daily", "daily", button="Daily", on=home)
        await do("daily, archive", "Practice", "daily", {"day": "3 days ago"}, "!daily 3 days ago")
        await do("", "Score 0", "giveup")
        reminder = await do("remind", "direct message at", "remind", {"hour": 23}, "!remind 23")
        await do("remind, off", "are off", "remind", {"off": True}, "!remind off", "Stop reminders", reminder)
        await do("privacy export", "everything", "privacy export")
        await do("setup", "settings", "setup show")


async def read_pages(path, guild_id, player_id):
    rng, times = Random(), []
    async with Engine(path, time.time, rng, FEATURES.rulebook) as engine:
        for _ in range(2000):
            page = rng.choice([0, rng.randrange(10_000), 9_990])
            choice = leaderboard_rules.Choice(
                rng.choice(list(FEATURES.rulebook.leaderboards)), rng.choice(list(PERIODS)), rng.random() < 0.5, page
            )
            asker = Asker(player_id=rng.choice([player_id, rng.randrange(1, 90_000)]), guild_id=guild_id)
            began = time.perf_counter()
            found = await engine.look(asker, leaderboard_rules.page, choice)
            times.append(time.perf_counter() - began)
            assert len(found.rows) == 10 and found.own
    print(f"any leaderboard page with the asker's rank and neighbours, of 100,000: {milliseconds(times)}")


def add_past_dailies(path):
    files.migrate(path)
    today = days.day_of(time.time())
    with closing(sqlite3.connect(path)) as sql, sql:
        sql.executemany("INSERT INTO daily VALUES (?, '41,67 to 15', 'easy')", zip(range(today - 365, today - 1)))


async def measure(large):
    times = defaultdict(lambda: defaultdict(list))
    async with Deployment() as deployment:
        everyone = deployment.guild.id
        deployment.backend.edit_role(everyone, everyone, {"permissions": 8})  # so that all may use /setup
        # A player for each tour, as one who did everything at this speed would be slowed as a flood.
        tours = [
            (tour, Stopwatch(deployment.player(f"p{n}"), interface, times))
            for n in range(ROUNDS)
            for interface in ("slash", "typed", "button")
            for tour in (Stopwatch.tour, Stopwatch.tour_of_hints, Stopwatch.tour_of_modes)
        ]
        watches = [watch for _tour, watch in tours]
        if large:
            million.fill(deployment.database, deployment.guild.id, [watch.player.member.id for watch in watches])
            await read_pages(deployment.database, deployment.guild.id, watches[0].player.member.id)
        add_past_dailies(deployment.database)
        await deployment.start()
        for tour, watch in tours:
            await tour(watch)
            deployment.forget_history()
            gc.freeze()  # a full collection here, in the driver, would be timed as the bot's
    return times


async def main():
    empty, large = await measure(large=False), await measure(large=True)
    print("p50 / p99 in ms; slash, typed and button on an empty database, then on a million games")
    quick = []
    for name in filter(None, empty):
        cells = [times[name][interface] for times in (empty, large) for interface in ("slash", "typed", "button")]
        if all(percentile(cell, 0.5) < QUICK and percentile(cell, 0.99) < 10 * QUICK for cell in cells if cell):
            quick += filter(None, cells)
            continue
        shown = [f"{percentile(c, 0.5) * 1e3:.0f} / {percentile(c, 0.99) * 1e3:.0f}" if c else "" for c in cells]
        print(f"| {name} | {' | '.join(shown)} |")
    medians = [percentile(cell, 0.5) * 1e3 for cell in quick]
    slowest = max(map(max, quick)) * 1e3
    print(f"The other {len(quick)} cells: p50 {min(medians):.0f}-{max(medians):.0f}, slowest try {slowest:.0f}")


if __name__ == "__main__":
    asyncio.run(main())
