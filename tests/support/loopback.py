"""A Discord on loopback: simcord's backend behind real REST and gateway sockets, with faults on demand.

It leans on simcord 3.2.1's internals, and has one shard.
"""

import asyncio
import io
import json
import re
import time
from collections import defaultdict, deque
from contextlib import suppress
from typing import NamedTuple

import discord
import simcord
from aiohttp import web
from simcord.backend import serializers
from simcord.backend.errors import BackendError
from simcord.http import router

from tests.support.restrictions import Restrictions

TOKEN = "loopback-secret"
CONTENT_INTENT, CONTENT_FLAG = 1 << 15, 1 << 19
BURST, WINDOW = 5, 5.0


class Call(NamedTuple):
    method: str
    path: str
    body: object
    status: int


class Fault(NamedTuple):
    status: int
    applied: bool = False  # the write took effect, though the answer says otherwise


class _RemoteEnv(simcord.Env):
    async def _settle_internal(self, **_):
        """The bot is another process: callers wait for what they expect to see."""


def _reply(body, status=200, headers=None):
    headers = {"Content-Type": "application/json", "Via": "1.1 google", **(headers or {})}
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


class Loopback:
    def __init__(self, *, message_content=True, channel_limit=False, user_install=False):
        self.message_content, self.channel_limit, self.user_install = message_content, channel_limit, user_install
        self.env = _RemoteEnv(discord.Client(intents=discord.Intents(guilds=True)))
        self.backend = self.env.backend
        self.restrictions = Restrictions(self.backend)
        self.backend.subscribers.append(self.emit)
        self.calls, self.faults = [], deque()  # faults answer the next writes
        self.sent = []  # gateway events since IDENTIFY
        self.answer_times = []  # seconds from each interaction to its first response
        self.changed = defaultdict(asyncio.Event)
        self.socket = self.outbox = None
        self.intents = 0
        self.banned_for = None  # seconds, as Cloudflare answers every call
        self.unavailable = None  # a pattern; calls whose path matches it are answered with 503
        self.logins = 0  # on the gateway
        self._buckets, self._nonces, self._asked = {}, {}, {}
        self.guild = self.env.create_guild()
        self.tick()

    async def __aenter__(self):
        app = web.Application(client_max_size=25 << 20)
        app.router.add_route("*", "/api/v10/{path:.*}", self._rest)
        app.router.add_get("/gateway{slash:/?}", self._gateway)
        self._runner = web.AppRunner(app, shutdown_timeout=1, access_log=None)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.port = self._runner.addresses[0][1]
        self._gateway_url = f"ws://127.0.0.1:{self.port}/gateway"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    @property
    def unanswered(self):
        return len(self._asked)

    def tick(self):
        self.backend.advance_clock(max(0, time.time() - self.env.now().timestamp()))

    def forget_history(self):
        """For long runs, in which the driver's own records would grow without end."""
        for records in (self.calls, self.backend.transcript, self.backend.http_requests, self.backend.cdn._blobs):
            records.clear()
        self.sent = [None] * len(self.sent)

    async def until(self, seen, what, seconds=10, channel=None):
        deadline, changed = time.monotonic() + seconds, self.changed[channel and str(channel.id)]
        while not (result := seen()):
            assert time.monotonic() < deadline, f"waited {seconds} s for {what}"
            changed.clear()
            with suppress(TimeoutError):
                async with asyncio.timeout(0.05):
                    await changed.wait()
        return result

    def emit(self, kind, data):
        if (data := self.restrictions.event(kind, data)) is None:
            return
        if kind == "INTERACTION_CREATE":
            self._asked.setdefault(data["id"], time.perf_counter())
        if kind.startswith("MESSAGE_"):
            self.changed[data.get("channel_id")].set()
            bot = str(self.backend.bot_user.id)
            readable = self.intents & CONTENT_INTENT or "guild_id" not in data or bot in data.get("content", bot)
            if not readable and data["author"]["id"] != bot:
                data = data | {"content": ""}
        self.sent.append((kind, data))
        if self.outbox:
            self.outbox.put_nowait(json.dumps({"op": 0, "t": kind, "s": len(self.sent), "d": data}))

    def _throttle(self, method, path):
        """Rate-limit headers for a channel write, and whether it is refused."""
        channel = re.match(r"/channels/(\d+)/messages", path)
        if not (self.channel_limit and channel and method != "GET"):
            return {}, False
        name, now = "write" if method in ("POST", "PATCH") else method, time.monotonic()
        reset, used = self._buckets.get((channel[1], name), (0, 0))
        reset, used = (now + WINDOW, 1) if now >= reset else (reset, used + 1)
        self._buckets[channel[1], name] = reset, used
        fields = {"Bucket": name, "Limit": BURST, "Remaining": max(0, BURST - used), "Reset-After": reset - now}
        return {f"X-RateLimit-{key}": str(value) for key, value in fields.items()}, used > BURST

    async def _rest(self, request):
        path, body, files = "/" + request.match_info["path"], None, []
        try:
            if request.content_type.startswith("multipart"):
                for key, part in (await request.post()).items():
                    if key == "payload_json":
                        body = json.loads(part)
                    else:
                        with part.file:
                            files.append(discord.File(io.BytesIO(part.file.read()), part.filename))
            elif request.can_read_body:
                body = await request.json()
        except ConnectionError:
            return web.Response(status=400)  # the bot was killed in mid-request
        if request.headers.get("Authorization", f"Bot {TOKEN}") != f"Bot {TOKEN}":
            return _reply({"message": "401: Unauthorized", "code": 0}, 401)
        if self.banned_for:
            self.calls.append(Call(request.method, path, body, 429))
            return web.Response(text="error code: 1015", status=429, headers={"Retry-After": str(self.banned_for)})
        if self.unavailable and re.search(self.unavailable, path):
            self.calls.append(Call(request.method, path, body, 503))
            return _reply({"message": "Service Unavailable"}, 503)
        self.tick()
        headers, refused = self._throttle(request.method, path)
        fault = self.faults.popleft() if self.faults and request.method != "GET" and not refused else None
        if not refused and (not fault or fault.applied):
            response = self._answer(request.method, path, dict(request.query), body, files, headers)
        if refused or fault:
            wait = float(headers["X-RateLimit-Reset-After"]) if refused else 0.2
            response = _reply({"message": "fault", "retry_after": wait}, fault.status if fault else 429, headers)
        self.calls.append(Call(request.method, path, body, response.status))
        return response

    def _answer(self, method, path, query, body, files, headers):
        if path == "/gateway/bot":
            limit = {"total": 1000, "remaining": 1000 - self.logins, "reset_after": 86_400_000, "max_concurrency": 1}
            return _reply({"url": self._gateway_url, "shards": 1, "session_start_limit": limit})
        if refusal := self.restrictions.refusal(method, path, body, sum(len(file.fp.getvalue()) for file in files)):
            return _reply(refusal[1], refusal[0], headers)
        body = self.restrictions.request(method, path, body)
        nonce = body.get("nonce") if isinstance(body, dict) and body.get("enforce_nonce") else None
        try:
            result = self._nonces.get(nonce) or router.dispatch(
                self.backend, method, path, json=body, params=query, files=files
            )
        except BackendError as error:
            return _reply(error.to_json(), error.status, headers)
        result = self.restrictions.response(method, path, query, result)
        if nonce:
            self._nonces = dict([*self._nonces.items()][-200:]) | {nonce: result}
        if path.endswith("/callback") and (asked := self._asked.pop(path.split("/")[2], None)):
            self.answer_times.append(time.perf_counter() - asked)
        if path.startswith(("/interactions", "/webhooks")):  # private messages raise no gateway event
            self.changed[str(self.backend.interaction_by_token(path.split("/")[3]).channel_id)].set()
        if path.endswith("/applications/@me"):
            result["flags"] = CONTENT_FLAG * self.message_content
            result["integration_types_config"] = {"0": {}, "1": {}} if self.user_install else {"0": {}}
        return web.Response(status=204, headers=headers) if result is None else _reply(result, 200, headers)

    async def _gateway(self, request):
        socket, outbox = web.WebSocketResponse(), asyncio.Queue()
        await socket.prepare(request)
        self.socket = socket

        async def pump():
            with suppress(ConnectionError):
                while True:
                    await socket.send_str(await outbox.get())

        pumping = asyncio.create_task(pump())
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
        async for frame in socket:
            if frame.type is web.WSMsgType.ERROR:
                break
            match json.loads(frame.data):
                case {"op": 1}:
                    await socket.send_json({"op": 11})
                case {"op": 2, "d": {"intents": intents}} if intents & CONTENT_INTENT and not self.message_content:
                    await socket.close(code=4014)
                case {"op": 2, "d": {"intents": intents}}:
                    self.sent, self.outbox, self.intents = [], outbox, intents
                    self.logins += 1
                    self._greet()
                case {"op": 6, "d": {"seq": seen}}:
                    missed, self.sent, self.outbox = self.sent[seen:], self.sent[:seen], outbox
                    for event in [*missed, ("RESUMED", {})]:
                        self.emit(*event)
        pumping.cancel()
        return socket

    def _greet(self):
        backend = self.backend
        ready = {
            "v": 10,
            "user": serializers.user_payload(backend.bot_user),
            "session_id": "loopback",
            "shard": [0, 1],
            "resume_gateway_url": self._gateway_url,
            "application": {"id": str(backend.application_id), "flags": CONTENT_FLAG * self.message_content},
            "guilds": [{"id": str(guild), "unavailable": True} for guild in backend.guilds],
        }
        self.emit("READY", ready)
        for guild in backend.guilds.values():
            self.emit("GUILD_CREATE", serializers.guild_create_payload(backend, guild))
