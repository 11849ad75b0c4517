import time
from unittest.mock import AsyncMock

import pytest

from bot.demo.clock import Clock

HOUR, DAY = 3600, 86400


@pytest.mark.parametrize("start", [9 * HOUR + 600, 23 * HOUR + 600])
async def test_the_next_day_passes_through_every_hour_and_the_last_minute_of_today(monkeypatch, start):
    monkeypatch.setattr(time, "time", lambda: start)
    clock, ticks = Clock(0, AsyncMock()), []

    async def tick():
        ticks.append(clock.time())

    async with clock.ticking(tick):
        await clock.next_day()
    assert clock.time() == start + DAY
    assert clock.days == 1
    assert {moment % DAY // HOUR for moment in ticks} == set(range(24))
    assert any(DAY - 60 <= moment < DAY for moment in ticks)
