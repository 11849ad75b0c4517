"""Use cases called directly: the real engine and SQLite, a clock that the test sets, and no Discord."""

import sqlite3
from contextlib import closing
from itertools import count
from random import Random

from bot.features.hints import rules as hints
from bot.features.installed import FEATURES
from bot.game.engine.asker import Asker
from bot.game.engine.runner import Engine
from bot.game.loop import lifecycle, play
from bot.game.loop.boards import Board
from bot.game.loop.stale_moves import Aim
from bot.game.standings import leaderboards
from bot.store import standings
from tests.support import oracle

HOUR, DAY = 3600, 86400
MONDAY = 20458  # 5 January 2026
SERVER, CHANNEL = 100, 101


class Direct:
    def __init__(self, path):
        self.path, self.now = path, MONDAY * DAY + 12 * HOUR
        self.engine = Engine(path, lambda: self.now, Random(0), FEATURES.rulebook)
        self._ids = count(1)

    async def __aenter__(self):
        await self.engine.__aenter__()
        return self

    async def __aexit__(self, *failure):
        await self.engine.__aexit__(*failure)

    def player(self, name="player"):
        return Player(self, Asker(0, next(self._ids), name, name, SERVER, CHANNEL))

    async def tidy(self):
        while await self.engine.change(Asker(), lifecycle.tidy):
            pass

    async def count_histories(self):
        while await self.engine.change(Asker(), leaderboards.count_more):
            pass

    def pass_midnight(self, seconds=0):
        self.now += DAY - self.now % DAY + seconds

    def query(self, statement, *values):
        with closing(sqlite3.connect(self.path)) as sql:
            return sql.execute(statement, values).fetchall()


class Player:
    """Each use case takes a second. `board` is the last board that one returned."""

    def __init__(self, direct, asker):
        self.direct, self.asker, self.id, self.board = direct, asker, asker.player_id, None

    def at(self, **place):
        return Player(self.direct, self.asker._replace(**place))

    async def do(self, use_case, *args, **kwargs):
        self.direct.now += 1
        result = await self.direct.engine.change(self.asker, use_case, *args, **kwargs)
        self.board = result if isinstance(result, Board) else self.board
        return result

    async def move(self, *steps):
        return await self.do(play.act, Aim(), lambda *_: steps)

    def best_line(self):
        return oracle.solve(self.board.attempt.puzzle, self.board.attempt.levels)

    async def solve(self, wasted=0):
        attempt = self.board.attempt
        line = oracle.solve_wasting(attempt.puzzle, attempt.levels, wasted) if wasted else self.best_line()
        return await self.move(*line)

    async def win(self, start, *args, wasted=0):
        await self.do(start, *args)
        return await self.solve(wasted)

    async def hint(self):
        return await self.do(hints.hint, Aim())

    async def give_up(self):
        return await self.do(play.give_up, Aim(), confirmed=True)

    async def standing(self, name, period="all", worldwide=False, days_ago=0):
        """Their value on a leaderboard, if they are on it."""
        scope = leaderboards.GLOBAL if worldwide else self.asker.guild_id

        def place(ctx):
            return standings.place_of(ctx.sql, leaderboards.key_of(name, period, scope, ctx.today - days_ago), self.id)

        own = await self.do(place)
        return own and FEATURES.rulebook.leaderboards[name].shown(own.value, period)
