"""Runs the features' jobs, and the cleanup, by the clock."""

import asyncio
import logging

from bot.chat.handling.services import Job, Services
from bot.game.engine.asker import Asker
from bot.game.loop import lifecycle
from bot.store import files

log = logging.getLogger(__name__)

_TICK_SECONDS = 1
_SECONDS_AFTER_FAILURE = 10


class _Cleanup(Job):
    """The job that tidies expired games and old rows, and deletes old spare copies of the database."""

    every_seconds = 60

    async def run(self) -> None:
        while await self.engine.change(Asker(), lifecycle.tidy):
            pass
        await asyncio.to_thread(files.remove_old_spares, self.engine.database.path, self.engine.clock())


class Scheduler:
    """Runs every job again and again, each at its own interval."""

    def __init__(self, services: Services) -> None:
        self._clock = services.engine.clock
        kinds: list[type[Job]] = [*(kind for feature in services.features.each for kind in feature.jobs), _Cleanup]
        # Each job rests between two times: when it last ran, and when it is next due.
        self._rests = {kind(services): (0.0, 0.0) for kind in kinds}

    async def run(self) -> None:
        """Check once a second for jobs that are due and run them, until cancelled."""
        while True:
            await self.tick()
            await asyncio.sleep(_TICK_SECONDS)

    async def tick(self) -> None:
        """Run each job that is due, in turn. A job that fails is logged, and pauses before its next try."""
        for job, (since, until) in self._rests.items():
            now = self._clock()
            if since <= now < until:  # so a clock that has been set back ends the rest too
                continue
            seconds = job.every_seconds - _TICK_SECONDS
            try:
                await job.run()
            except Exception:
                log.exception("%s failed", type(job).__name__)
                seconds = max(seconds, _SECONDS_AFTER_FAILURE)
            self._rests[job] = now, now + seconds
