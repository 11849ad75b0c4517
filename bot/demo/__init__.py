"""Runs `pourfect demo`: the real bot on an offline Discord, with a chat page served on loopback.

This file alone joins the demo to the bot. The rest of the package sees only what a Discord client would.
"""

import asyncio
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from random import SystemRandom

from bot import signals
from bot.chat.board.routes import SWITCH
from bot.chat.client import Pourfect
from bot.chat.text import language
from bot.chat.text.reply import Abilities, button
from bot.demo import server
from bot.demo.clock import Clock
from bot.demo.community import Community, LostBoard
from bot.features.installed import FEATURES
from bot.features.welcome import welcome
from bot.game.engine.asker import Asker
from bot.game.engine.runner import Engine
from bot.operate.scheduler import Scheduler
from bot.problem import Problem
from bot.store import demo as store


async def _lost_boards(engine: Engine) -> list[LostBoard]:
    """Return a board to post again for each game that an earlier run left open."""
    boards = []
    for game in await engine.look(Asker(), lambda ctx: store.open_games(ctx.sql)):
        player_id = None if game.shared else game.player_id
        boards.append(LostBoard(game.channel_id, player_id, button("", SWITCH, game.id).custom_id))
    return boards


@asynccontextmanager
async def running(path: Path, port: int = 0) -> AsyncIterator[str]:
    """Run the demo on the database at `path` for an `async with` block, and yield the page's address."""
    saved = store.read(path)
    if saved is None:
        # The demo would write future days into a real bot's database, and forget that bot's servers.
        raise Problem(f"{path} is not the demo's own database, so it was left alone. Give --db the name of a new file.")
    with server.listen(port, saved.port) as listener:
        port = listener.getsockname()[1]
        clock = Clock(saved.days, lambda days: engine.database.write(lambda sql: store.write(sql, days, port)))
        async with Engine(path, clock.time, SystemRandom(), FEATURES.rulebook) as engine:
            await engine.database.write(lambda sql: store.write(sql, saved.days, port))
            bot = Pourfect(engine, FEATURES, message_content=True, shard_count=1)
            async with Community(bot, clock, await _lost_boards(engine)) as community:
                await bot.services.transport.post(
                    community.channel.id, welcome(language.ENGLISH), Abilities(), "welcome"
                )
                if saved.first_run:
                    await community.announce_the_daily()
                async with clock.ticking(Scheduler(bot.services).tick), server.serving(community, listener):
                    yield f"http://{server.LOOPBACK}:{port}/"
                await bot.wind_down()


async def demo(path: Path, port: int, open_browser: bool) -> None:
    """Run the demo until Ctrl-C, printing its address and, if asked, opening it in the browser."""
    stop = signals.stop_request()
    async with running(path, port) as url:
        print(f"Pourfect is waiting at {url}\nGames are kept in {path}. Ctrl-C stops the demo.", flush=True)
        if open_browser:
            await asyncio.to_thread(webbrowser.open, url)
        await stop.wait()
