"""Random commands, modes, players, restarts and clock jumps, held against a simple model of the rules."""

import re
from collections import Counter
from dataclasses import dataclass, field

from tests.support import audit, oracle, reading
from tests.support.simulator import DAY

PRIVATE, CASUAL = ("daily", "race", "challenge"), ("practice", "campaign")


@dataclass(eq=False)
class Game:
    mode: str
    owner: int
    channel: int
    puzzle: object
    ends: float = float("inf")
    active: float = 0
    log: list = field(default_factory=list)
    cleared: int = 0  # in a sprint

    @property
    def state(self):
        return audit.replay(self.puzzle, self.log, self.mode)


@dataclass
class Challenge:
    sender: int
    channel: int
    card: object
    ends: float
    attempts: dict = field(default_factory=dict)  # by player


class Model:
    def __init__(self, sim, rng):
        self.sim, self.rng = sim, rng
        rooms = [sim.channel, sim.guild.create_text_channel("other"), sim.another_server()]
        homes = [sim.player(f"p{n}") for n in range(3)]
        self.seats = [player.at(room) for player in homes for room in rooms]
        self.open, self.touched, self.dailies = [], {}, set()
        self.challenges, self.counts = [], Counter()

    async def run(self, steps):
        kinds = [self.start] * 4 + [self.move] * 12 + [self.other_step] * 3 + [self.give_up, self.upheaval]
        kinds += [self.challenge, self.sprint_on, self.sprint_on]
        for _ in range(steps):
            await self.pass_time(0)
            kind = self.rng.choice(kinds)
            await kind(self.rng.choice(self.seats))
        await self.pass_time(60)  # for the scheduler to end what is due
        stored = self.sim.query("SELECT mode, channel_id FROM game WHERE outcome IS NULL")
        assert sorted(stored) == sorted((game.mode, game.channel) for game in self.open)
        self.counts["finished"] = audit.check(self.sim.query)
        return self.counts

    async def pass_time(self, seconds):
        # No action should straddle a deadline or midnight, which other tests cover to the second.
        moments = [DAY * (self.sim.now() // DAY + 1), *(each.ends for each in self.open + self.challenges)]
        while any(abs(moment - self.sim.now() - seconds) < 30 for moment in moments):
            seconds += 120
        if seconds:
            await self.sim.wait(seconds)
            self.open = [game for game in self.open if game.ends > self.sim.now()]
            self.challenges = [challenge for challenge in self.challenges if challenge.ends > self.sim.now()]

    def touch(self, player, game):
        self.touched[player.id, game.channel] = (
            game,
            [g for g in self.open if g.channel == game.channel and g.mode == "coop"],
        )

    async def reach(self, player, typed):
        """The game that a command is for. Where the bot must ask, it is made to, and a game is chosen."""
        here = [g for g in self.open if g.channel == player.channel.id and (g.owner == player.id or g.mode == "coop")]
        last, coops_then = self.touched.get((player.id, player.channel.id), (None, []))
        new_coops = [game for game in here if game.mode == "coop" and game not in coops_then]
        if here == new_coops:
            return next(iter(here), None)
        if last in here and not new_coops and not (typed and last.mode in PRIVATE):
            return last
        question = await (player.say("fill A") if typed else player.slash("undo"))
        assert "nothing moved" in question, question
        assert len(question.controls) == len(here), question
        game = self.rng.choice(here)
        of_mode = [label for label in question.controls if label.replace("-", "").lower().startswith(game.mode)]
        await player.press(of_mode[[g for g in here if g.mode == game.mode].index(game)], on=question)
        self.expect(player, game, player.board)
        self.counts["questions"] += 1
        return game

    def expect(self, player, game, seen):
        if game.mode == "sprint":
            if oracle.is_goal(game.puzzle, game.state[0]):
                game.puzzle, game.log, game.cleared = seen.puzzle, [], game.cleared + 1
                self.counts["cleared"] += 1
            assert reading.number("Cleared", seen.text) == game.cleared
            assert abs(int(re.search(r"<t:(\d+)", seen.text)[1]) - game.ends) < 1
        levels, moves, _hints = game.state
        assert (seen.puzzle, seen.levels, seen.moves, seen.private) == (
            game.puzzle,
            levels,
            moves,
            game.mode in PRIVATE,
        )
        self.touch(player, game)
        if oracle.is_goal(game.puzzle, levels):
            assert seen.score == audit.score_of(game.puzzle, game.log, game.mode)
            self.open.remove(game)

    async def start(self, player):
        mode, now, channel = (
            self.rng.choice(["ranked", "daily", "rush", "sprint", "coop", "race", *CASUAL]),
            self.sim.now(),
            player.channel.id,
        )
        here = [game for game in self.open if game.channel == channel]
        game = next((g for g in self.open if g.mode == mode and g.owner == player.id), None)
        if mode in ("coop", "race", "practice"):
            game = next((g for g in here if g.mode == mode and (g.owner == player.id or mode not in CASUAL)), None)
        if mode == "race":
            return None if game else await self.start_race(player)
        casual = [g for g in here if g.mode in CASUAL and g.owner == player.id]
        if game and mode == "practice":
            self.open.remove(game)
            game = None
        options = {"puzzle": self.rng.choice(["3 5 4", "4,6 from 1,0 to 3"])} if mode == "practice" else {}
        seen = await player.slash("play" if mode in ("ranked", "practice") else mode, **options)
        if mode == "practice" and "off limits" in seen:
            self.open += [g for g in casual if g not in self.open]
            return None
        if (mode in CASUAL and game not in casual) or (mode == "ranked" and not game):
            assert ("would discard" in seen) == any(g.log for g in casual)
            if "would discard" in seen:
                await player.press("Discard it and start", on=seen)
            self.open = [g for g in self.open if g not in casual]
        if game:
            game.channel = channel
            if mode == "ranked":
                await player.press("Resume here", on=seen)
        elif mode == "daily" and (player.id, now // DAY) in self.dailies:
            assert seen.score is not None
            return None
        else:
            self.open.append(game := Game(mode, player.id, channel, player.board.puzzle, active=self.sim.now()))
            if mode == "daily":
                game.ends = DAY * (now // DAY + 1) + 3600
                self.dailies.add((player.id, now // DAY))
            if mode == "sprint":
                game.ends = now + 2 + 180
        self.counts[mode] += 1
        return self.expect(player, game, player.board)

    async def start_race(self, host):
        rival = next(seat for seat in self.seats if seat.channel is host.channel and seat.id != host.id)
        status = await host.press("Start", on=await rival.press("Join", on=await host.slash("race", difficulty="easy")))
        ends = self.sim.now() + 600
        for player in (host, rival):
            await player.press("Open my board", on=status)
            self.open.append(game := Game("race", player.id, player.channel.id, player.board.puzzle, ends))
            self.expect(player, game, player.board)
        self.counts["race"] += 1

    async def challenge(self, player):
        here = [challenge for challenge in self.challenges if challenge.channel == player.channel.id]
        if not here or self.rng.random() < 0.2:
            card = await player.slash("challenge")
            if sum(challenge.sender == player.id for challenge in self.challenges) == 20:
                assert "the limit" in card
            else:
                self.challenges.append(Challenge(player.id, player.channel.id, card, self.sim.now() + 7 * DAY))
            return
        challenge = self.rng.choice(here)
        await player.press("Take the challenge", on=challenge.card)
        if not (game := challenge.attempts.get(player.id)):
            puzzle = next((other.puzzle for other in challenge.attempts.values()), player.board.puzzle)
            game = challenge.attempts[player.id] = Game(
                "challenge", player.id, player.channel.id, puzzle, challenge.ends + 600
            )
            self.open.append(game)
            self.counts["challenge"] += 1
        if game in self.open:
            self.expect(player, game, player.board)
        else:
            assert (player.board.puzzle, player.board.moves) == (game.puzzle, game.state[1])
            assert player.board.score is not None

    async def sprint_on(self, _player):
        """A sprint would be over before chance alone came back to its player."""
        for game in [game for game in self.open if game.mode == "sprint"][:1]:
            player = next(seat for seat in self.seats if (seat.id, seat.channel.id) == (game.owner, game.channel))
            self.expect(player, game, await player.slash("sprint"))
            if self.rng.random() < 0.8:
                await self.move(player)
            else:
                await player.press("Skip")
                game.puzzle, game.log, game.ends = player.board.puzzle, [], game.ends - 10
                self.expect(player, game, player.board)

    async def move(self, player):
        interface = self.rng.choice(["typed", "slash", "button"])
        game = await self.reach(player, interface == "typed")
        if not game:
            assert await player.say("fill A") is None if interface == "typed" else "/play" in await player.slash("undo")
            return
        levels = game.state[0]
        line = oracle.solve(game.puzzle, levels)
        moves = (
            line[: self.rng.randint(1, 6)]
            if line and self.rng.random() < 0.8
            else [self.rng.choice(list(oracle.neighbours(game.puzzle, levels)))]
        )
        interface = "slash" if interface == "typed" and game.mode in PRIVATE else interface
        if interface == "button":
            moves = moves[:1]
            await player.press(reading.label(moves[0]), on=await player.slash("board"))
        else:
            await (
                player.say(", ".join(moves)) if interface == "typed" else player.slash("move", moves=", ".join(moves))
            )
        game.log, game.active = game.log + moves, self.sim.now()
        if game.mode == "sprint":
            game.ends -= 3 * min(len(moves), max(0, game.state[1] - len(oracle.solve(game.puzzle))))
        self.counts["moves"] += len(moves)
        self.expect(player, game, player.board)
        if self.rng.random() < 0.1:
            assert await self.sim.repeat_last_event() == []

    async def other_step(self, player):
        if not (game := await self.reach(player, typed=False)):
            return
        step, (levels, _, hints) = self.rng.choice(["undo", "restart", "hint"]), game.state
        seen = await player.slash(step)
        if step == "hint":
            if game.mode in ("race", "rush", "sprint", "challenge") or (seen.moves is None and "off limits" in seen):
                assert seen.moves is None
                return
            if not oracle.solve(game.puzzle, levels):
                assert "Dead end" in seen
            elif reading.number("Hints", seen.text) == hints:
                assert "Hint: " in seen  # only a move that is on the board already is free
            else:
                assert ("Idea: " in seen) if not hints else re.search("Idea: |Sum: |Hint: ", seen.text)
                game.log, game.active = [*game.log, "hint"], self.sim.now()
            assert (reading.number("Hints", seen.text) or 0) == game.state[2]
            self.expect(player, game, seen)
        elif not _standing_moves(game.log) or (step == "restart" and game.owner != player.id):
            assert seen.moves is None
        else:
            game.log, game.active = [*game.log, step], self.sim.now()
            self.expect(player, game, player.board)

    async def give_up(self, player):
        if (game := await self.reach(player, typed=False)) and game.owner == player.id:
            await player.give_up()
            assert any(seen.score == 0 or f"Gave up · Cleared {game.cleared}" in seen for seen in player.seen)
            self.touch(player, game)
            self.open.remove(game)

    async def upheaval(self, _player):
        if self.rng.random() < 0.5:
            self.counts["restarts"] += 1
            await self.sim.restart()
        else:
            self.counts["clock jumps"] += 1
            await self.pass_time(self.rng.choice([100, 700, 4000, DAY, 9 * DAY]))


def _standing_moves(log):
    count = 0
    for step in log:
        count = {"undo": count - 1, "restart": 0, "hint": count}.get(step.split()[0], count + 1)
    return count
