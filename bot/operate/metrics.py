"""Serves Prometheus metrics at /metrics and a health check at /healthz."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web
from prometheus_client import CollectorRegistry, Gauge, Histogram, ProcessCollector
from prometheus_client.aiohttp import make_aiohttp_handler

from bot.chat.client import Pourfect
from bot.problem import Problem

_PULSE_SECONDS = 0.01


async def _watch_loop(bot: Pourfect, lag: Histogram, worst: Gauge) -> None:
    """Measure for ever how late the event loop wakes from a short sleep. Record each delay, and the longest."""
    await bot.wait_until_ready()
    longest = 0.0
    while True:
        began = time.perf_counter()
        await asyncio.sleep(_PULSE_SECONDS)
        delay = time.perf_counter() - began - _PULSE_SECONDS
        longest = max(longest, delay)
        lag.observe(delay)
        worst.set(longest)


@asynccontextmanager
async def serve(bot: Pourfect, host: str, port: int) -> AsyncIterator[None]:
    """Serve the bot's metrics and health check over HTTP, for the length of an `async with` block."""
    registry = CollectorRegistry()
    services = bot.services
    ProcessCollector(registry=registry)
    requests = Histogram(
        "pourfect_request_seconds", "Time to handle a request", ["action", "door", "outcome"], registry=registry
    )
    services.observe = lambda action, door, outcome, seconds: requests.labels(action, door, outcome).observe(seconds)
    Gauge("pourfect_servers", "Servers joined", registry=registry).set_function(lambda: len(bot.guilds))
    tables = Gauge("pourfect_table_cache_bytes", "Size of the cached distance tables", registry=registry)
    tables.set_function(lambda: services.engine.table_cache.nbytes)
    lag = Histogram("pourfect_loop_lag_seconds", "How late the event loop wakes", registry=registry)
    worst = Gauge("pourfect_loop_lag_max_seconds", "The longest that the event loop has stalled", registry=registry)

    async def health(request: web.Request) -> web.Response:
        if not bot.is_ready() or any(shard.is_closed() for shard in bot.shards.values()):
            return web.Response(status=503, text="not connected to Discord\n")
        if not await services.engine.database.is_writable():
            return web.Response(status=503, text="the database is not writable\n")
        return web.Response(text="ok\n")

    app = web.Application()
    app.add_routes([web.get("/metrics", make_aiohttp_handler(registry)), web.get("/healthz", health)])
    runner = web.AppRunner(app, access_log=None)
    pulse = asyncio.create_task(_watch_loop(bot, lag, worst))
    try:
        await runner.setup()
        try:
            await web.TCPSite(runner, host, port).start()
        except OSError as error:
            raise Problem(f"Cannot serve metrics on {host}:{port}: {error.strerror}") from error
        yield
    finally:
        pulse.cancel()
        await runner.cleanup()
