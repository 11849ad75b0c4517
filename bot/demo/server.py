"""Serves the page's files, and one WebSocket for each open page, to this computer only."""

import asyncio
import os
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from aiohttp import WSMsgType, web
from aiohttp.typedefs import Handler
from simcord import BackendError, OptionError, SetupError

from bot.demo.community import Community
from bot.demo.screen import Screen
from bot.demo.slash import Json, Mistake
from bot.problem import Problem

LOOPBACK = "127.0.0.1"
_PAGE = Path(__file__).with_name("page")
# The types are listed here because Windows may guess a script's type wrongly.
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
    "Cache-Control": "no-cache",
}


def listen(port: int, last_port: int) -> socket.socket:
    """Open a listening socket on loopback, at `port` or, if that is 0, at any free port.

    `last_port` is then tried first, since a page from the last run may be waiting to reconnect there.
    """
    if not port:
        with suppress(OSError):
            return socket.create_server((LOOPBACK, last_port))
    try:
        return socket.create_server((LOOPBACK, port))
    except OSError as error:
        cause = os.strerror(error.errno).lower() if error.errno else str(error)
        raise Problem(f"Cannot listen on port {port}: {cause}. Choose another --port, or leave it out.") from None


@asynccontextmanager
async def serving(community: Community, listener: socket.socket) -> AsyncIterator[None]:
    """Serve the page and its WebSocket on `listener`, for the length of an `async with` block."""
    pages: set[web.WebSocketResponse] = set()

    async def chat(request: web.Request) -> web.WebSocketResponse:
        page = web.WebSocketResponse(compress=False, timeout=1)
        await page.prepare(request)
        pages.add(page)
        try:
            await _Connection(community, page).serve()
        finally:
            pages.remove(page)
        return page

    async def hang_up(app: web.Application) -> None:
        await asyncio.gather(*(page.close() for page in pages))

    app = web.Application(middlewares=[_only_our_own_page])
    app.add_routes([web.get("/chat", chat), web.get(r"/{name:(\w+\.\w+)?}", _file)])
    app.on_shutdown.append(hang_up)
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    try:
        await web.SockSite(runner, listener).start()
        yield
    finally:
        await runner.cleanup()


@web.middleware
async def _only_our_own_page(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Refuse a request that is not addressed to loopback, or that comes from another site's page.

    Any site can ask a browser to call loopback, or point a name of its own at it.
    """
    own = f"http://{request.host}"
    if request.host.partition(":")[0] not in (LOOPBACK, "localhost") or request.headers.get("Origin", own) != own:
        raise web.HTTPForbidden(text=f"The demo answers only its own page, at {LOOPBACK} or localhost.")
    return await handler(request)


async def _file(request: web.Request) -> web.FileResponse:
    """Serve one of the page's files, which is `index.html` if none is named."""
    path = _PAGE / (request.match_info["name"] or "index.html")
    return web.FileResponse(path, headers=_HEADERS | {"Content-Type": _TYPES.get(path.suffix, "text/plain")})


class _Connection:
    """The WebSocket of one open page. It carries out the page's requests, and keeps its screen up to date."""

    def __init__(self, community: Community, page: web.WebSocketResponse) -> None:
        self._community = community
        self._page = page
        self._screen = Screen(community)
        self._stale = asyncio.Event()
        self._drawing_lock = asyncio.Lock()  # keeps an update from showing a switch of channel half done

    async def serve(self) -> None:
        """Answer the page's requests and send it updates, until it disconnects."""
        drawing = asyncio.create_task(self._draw())
        try:
            with suppress(ConnectionError):
                async for received in self._page:
                    if received.type is WSMsgType.TEXT:
                        await self._answer(received.json())
        finally:
            self._community.discord.watchers.discard(self._stale)
            drawing.cancel()

    async def _draw(self) -> None:
        """Send the page an update each time that its screen may have changed."""
        with suppress(ConnectionError):
            while await self._stale.wait():
                async with self._drawing_lock:
                    self._stale.clear()
                    update = self._screen.update()
                await self._page.send_json({"screen": update})

    async def _answer(self, request: Json) -> None:
        """Carry out a request from the page, and send back a notice if it is refused."""
        try:
            await self._do(request)
        except (Mistake, OptionError) as mistake:
            await self._page.send_json({"notice": str(mistake), "unsent": request.get("type")})
        except (SetupError, BackendError) as refusal:
            notice = "That message has just changed. Try again." if "message" in request else str(refusal)
            await self._page.send_json({"notice": notice, "unsent": request.get("type")})

    async def _do(self, request: Json) -> None:
        """Carry out a request from the page, such as to switch channel, send text or press a button."""
        community, screen = self._community, self._screen
        player, channel = screen.player, screen.channel
        match request:
            case {"player": str(player_id), "channel": str(channel_id), "locales": dict(locales)}:
                async with self._drawing_lock:
                    screen.turn_to(int(player_id), int(channel_id))
                    for each in community.players.values():
                        locale = locales.get(str(each.member.id))
                        if locale in community.locales():
                            community.set_locale(each, locale)
                    await community.visit(screen.player, screen.channel)
                community.discord.watchers.add(self._stale)
                self._stale.set()
            case {"type": str(text)} if text.strip():
                if command := await community.send_text(player, channel, text.strip()):
                    screen.await_answer(command)
            case {"suggest": str(text)}:
                suggestions = await community.suggest(player, channel, text)
                await self._page.send_json({"typed": text, "suggestions": suggestions})
            case {"message": str(message_id), "press": str(control)}:
                press = await community.press(player, channel, int(message_id), control, request.get("value"))
                screen.await_answer(press)
            case {"submit": str(form_id), "values": dict(values), "openedFrom": str(message_id)}:
                await community.submit(player, channel, form_id, values, int(message_id))
            case {"message": str(message_id), "dismiss": True}:
                community.dismiss(channel, int(message_id))
            case {"endDay": int(day)}:
                await community.end_day(day)
