"""The engine that runs use cases."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import Concatenate, ParamSpec, Self, TypeVar
from weakref import WeakValueDictionary

from bot.game.engine.asker import Asker
from bot.game.engine.replays import Replays
from bot.game.engine.rulebook import Context, Rulebook
from bot.game.engine.tables import NeedsWorker, TableCache, Tables
from bot.game.engine.worker import Worker
from bot.store import calendar, events
from bot.store.database import Database, Sql, StorageFailure
from puzzles import bank

P = ParamSpec("P")
T = TypeVar("T")
Clock = Callable[[], float]
_Transact = Callable[[Callable[[Sql], T]], Awaitable[T]]


class RepeatedEvent(Exception):
    """Discord has sent an event again that was already dealt with."""


class Engine:
    """Runs each use case in a transaction, once for each event, and in the order that its player asked."""

    def __init__(self, path: Path, clock: Clock, rng: Random, rulebook: Rulebook) -> None:
        self.database = Database(path)
        self.clock = clock
        self._rng = rng
        self.rulebook = rulebook
        self.on_notice: Callable[[object], None] = lambda notice: None
        self.table_cache = TableCache()
        self.worker = Worker()
        self._replays = Replays()
        self._queues: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def __aenter__(self) -> Self:
        bank.entries()  # read now, so that no player waits for it
        await self.database.open()
        with suppress(StorageFailure):  # a full disk should not stop a start
            await self.change(Asker(), lambda ctx: calendar.note_start(ctx.sql, ctx.today))
        return self

    async def __aexit__(self, *failure: object) -> None:
        await self.database.close()
        self.worker.close()

    async def change(
        self, asker: Asker, use_case: Callable[Concatenate[Context, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run a use case that writes. Its changes are on disk when this returns, and undone if it raises."""

        def once(ctx: Context) -> T:
            if asker.event_id and not events.claim(ctx.sql, asker.event_id, ctx.now):
                raise RepeatedEvent
            return use_case(ctx, *args, **kwargs)

        return await self._run(self.database.write, asker, once)

    async def look(
        self, asker: Asker, use_case: Callable[Concatenate[Context, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run a use case that only reads, on a snapshot of the database."""
        return await self._run(self.database.read, asker, lambda ctx: use_case(ctx, *args, **kwargs))

    async def _run(
        self, transact: _Transact[tuple[T, list[object]]], asker: Asker, use_case: Callable[[Context], T]
    ) -> T:
        """Run a use case, again after each job that it needs from the worker, and then pass on its notices."""
        now = self.clock()
        tables = Tables(self.table_cache)

        def work(sql: Sql) -> tuple[T, list[object]]:
            ctx = Context(sql, asker, now, tables, self._replays, self._rng, self.rulebook, [])
            return use_case(ctx), ctx.notices

        queue = asyncio.Lock()  # the bot's own jobs wait for nobody
        if asker.player_id:
            queue = self._queues.setdefault(asker.player_id, queue)
        async with queue:
            while True:
                try:
                    result, notices = await transact(work)
                    break
                except NeedsWorker as need:
                    tables.receive(need.key, await self.worker.run(asker.player_id, need.job))
        for notice in notices:
            self.on_notice(notice)
        return result
