"""Starts the bot on Discord for `pourfect run`, and stops it cleanly on a signal."""

import asyncio
import gc
import logging
import time
from contextlib import AsyncExitStack, suppress
from random import SystemRandom

from bot import signals
from bot.chat import application, entry_point
from bot.chat.client import Pourfect
from bot.features.installed import FEATURES
from bot.game.engine.runner import Engine
from bot.operate.scheduler import Scheduler
from bot.settings import Settings
from bot.store import demo

log = logging.getLogger("bot")

_SETTLING_SECONDS = 30  # before the worker starts, so that it does not slow the first requests after a restart
_FIRST_PAUSE, _LONGEST_PAUSE = 1.0, 60.0  # seconds between tries to reach Discord


class _WithoutToken(logging.Formatter):
    """A log formatter that replaces the bot's token with `[token]` wherever it appears."""

    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        line = super().format(record)
        return line.replace(self._token, "[token]") if self._token else line


def start_logging(settings: Settings) -> None:
    """Send logs to standard error at the chosen level, with the token hidden."""
    handler = logging.StreamHandler()
    handler.setFormatter(_WithoutToken(settings.token))
    # Libraries stay at INFO or above: at DEBUG they log whole events, chat included.
    library_level = max(logging.INFO, logging.getLevelNamesMapping()[settings.log_level])
    logging.basicConfig(level=library_level, handlers=[handler])
    log.setLevel(settings.log_level)


async def run(settings: Settings) -> None:
    """Run the bot until a signal stops it. While Discord cannot be reached, keep trying.

    A try that fails has made only HTTP calls, which do not count towards Discord's daily limit on logins.
    """
    stop = signals.stop_request()
    pause = _FIRST_PAUSE
    while not stop.is_set():
        try:
            await _run_once(settings, stop)
            return
        except application.Unreachable as outage:
            seconds = max(pause, outage.ban_seconds)
            log.warning("%s Trying again in %d s.", outage, seconds)
        with suppress(TimeoutError):
            await asyncio.wait_for(stop.wait(), seconds)
        pause = min(2 * pause, _LONGEST_PAUSE)


async def _run_once(settings: Settings, stop: asyncio.Event) -> None:
    """Start the bot, run it until it fails or `stop` is set, and then close all that it opened."""
    async with AsyncExitStack() as resources:
        # A signal ends the work at any stage, a hung start included; leaving `resources` then tidies up.
        stopping = asyncio.create_task(stop.wait())
        working = asyncio.create_task(_serve(settings, resources))
        await asyncio.wait([stopping, working], return_when=asyncio.FIRST_COMPLETED)
        stopping.cancel()
        working.cancel()
        with suppress(asyncio.CancelledError):
            await working


async def _serve(settings: Settings, resources: AsyncExitStack) -> None:
    """Open the database, log in and stay connected to Discord. Whatever needs closing is added to `resources`."""
    demo.check_not_demos(settings.db)
    app = await application.inspect(settings.token)
    engine = await resources.enter_async_context(Engine(settings.db, time.time, SystemRandom(), FEATURES.rulebook))
    log.info("Games are kept in %s", settings.db)
    print(f"Invite {app.name} to a server: {app.invite}", flush=True)
    if not app.message_content:
        log.warning(
            "The Message Content intent is off, so plain chat is not read. "
            "Slash commands, buttons, mentions and DMs work."
        )
    bot = await resources.enter_async_context(Pourfect(engine, FEATURES, app.message_content))
    if app.entry_point:
        bot.tree.add_command(entry_point.Unchanged(app.entry_point))
    if settings.metrics_port:
        from bot.operate import metrics

        await resources.enter_async_context(metrics.serve(bot, settings.metrics_host, settings.metrics_port))
    with application.explained():
        await bot.login(settings.token)
        await _ration_logins(bot)
        resources.push_async_callback(bot.wind_down)
        resources.callback(asyncio.create_task(_once_ready(bot)).cancel)
        resources.callback(asyncio.create_task(_warm_worker(engine)).cancel)
        await bot.connect()


async def _ration_logins(bot: Pourfect) -> None:
    """Wait before connecting if the bot has used half or more of the logins that Discord allows it in a day."""
    limits = await bot.fetch_session_start_limits()
    if seconds := application.seconds_before_login(limits):
        log.warning(
            "Only %d of today's %d logins are left, so waiting %d s. Look above for why the bot keeps restarting.",
            limits.remaining,
            limits.total,
            seconds,
        )
        await asyncio.sleep(seconds)


async def _warm_worker(engine: Engine) -> None:
    """Start the worker process a little after the bot, so that the first review need not wait for its imports."""
    await asyncio.sleep(_SETTLING_SECONDS)
    await engine.worker.warm_up("bot.render.replay", "bot.render.chart", "bot.features.solve.rules")


async def _once_ready(bot: Pourfect) -> None:
    """Wait until the bot is connected, then tune the garbage collector and run the scheduled jobs for ever."""
    await bot.wait_until_ready()  # until then, servers' languages and permissions are unknown
    gc.freeze()  # what start-up made lasts for good, and scanning it again and again would stall the loop
    gc.set_threshold(10_000)  # most of a request's objects are then gone before any scan, so full scans are rare
    await Scheduler(bot.services).run()
