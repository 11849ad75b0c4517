"""Runs the features' jobs, and the cleanup, by the clock."""

import asyncio
import logging

from bot.chat.handling.services import Job, Services
from bot.game.engine.asker import Asker
from bot.game.loop import lifecycle
from bot.store import files

log = logging.getLogger(__name__)

_TICK_SECONDS, _PAUSE_AFTER_FAILURE = 1, 10


class _Cleanup(Job):
    every_seconds = 60

    async def run(self) -> None:
        while await self.engine.change(Asker(), lifecycle.tidy):
            pass
        await asyncio.to_thread(files.remove_old_spares, self.engine.database.path, self.engine.clock())


class Scheduler:
    def __init__(self, services: Services) -> None:
        self._clock = services.engine.clock
        kinds: list[type[Job]] = [*(kind for feature in services.features.each for kind in feature.jobs), _Cleanup]
        self._rests = {kind(services): (0.0, 0.0) for kind in kinds}  # from when, until when

    async def run(self) -> None:
        while True:
            await self.tick()
            await asyncio.sleep(_TICK_SECONDS)

    async def tick(self) -> None:
        for job, (since, until) in self._rests.items():
            # A clock that has been set back ends the rest too.
            if since <= (now := self._clock()) < until:
                continue
            seconds = job.every_seconds - _TICK_SECONDS
            try:
                await job.run()
            except Exception:
                log.exception("%s failed", type(job).__name__)
                seconds = max(seconds, _PAUSE_AFTER_FAILURE)
            self._rests[job] = now, now + seconds
