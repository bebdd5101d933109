"""The HTTP server: it reads each request, applies faults, runs the route and keeps the log."""

import asyncio
import functools
import json
import os
import re
import socket
import struct
import traceback
from collections import Counter
from email.utils import formatdate
from pathlib import Path
from typing import Any, NamedTuple, Self

from aiohttp import BodyPartReader, web

from . import showcase  # noqa: F401 (it registers its routes)
from .driver import User
from .emojis import emoji_fields
from .errors import ERRORS, VIOLATIONS, ApiError, RaceError, Violation
from .faults import Faults, Outcome, Silence, too_many
from .interactions import Interactions
from .model import Guild, avatar_hash, now
from .rest import ROUTES, Call
from .world import Uploads, World

API = "/api/v10"
AVATAR = re.compile(r"/(avatars/(?P<user>\d+)|guilds/(?P<guild>\d+)/users/(?P<member>\d+)/avatars)/(?P<hash>\w+)\.png")
GATEWAY = "GET /gateway"  # It needs no token, and the bot asks it only for the time.


class Logged(NamedTuple):
    at: float
    route: str
    path: str
    status: Outcome
    code: int | None


async def read(request: web.Request) -> Call:
    body: Any = {}
    uploads: Uploads = {}
    if request.content_type == "multipart/form-data":
        async for part in await request.multipart():
            assert isinstance(part, BodyPartReader)
            if part.name == "payload_json":
                body = json.loads(await part.read())
            else:
                uploads[len(uploads)] = part.filename or "file", bytes(await part.read())
    elif request.can_read_body:
        body = await request.json()
    return Call(request.method, request.match_info, request.query, body, uploads)


def record(path: str, call: Call) -> None:
    """With STANDIN_REQUESTS set to a folder, keep each request there as a line of JSON, to check against a schema."""
    if folder := os.environ.get("STANDIN_REQUESTS"):
        kind = "application/json" if call.body else None
        if call.uploads:
            kind = "multipart/form-data"
        line = {"method": call.method, "path": path, "content_type": kind, "body": call.body or None}
        Path(folder).mkdir(parents=True, exist_ok=True)
        with Path(folder, f"{os.getpid()}.jsonl").open("a") as file:
            file.write(json.dumps(line) + "\n")


def stamped(response: web.Response) -> web.Response:
    response.headers["Via"] = "1.1 google"  # Without it, discord.py takes a 429 for a ban.
    if "Content-Type" in response.headers:  # discord.py parses JSON only when there is no charset.
        response.headers["Content-Type"] = response.content_type
    return response


def unknown_route(world: World, call: Call) -> None:
    raise ApiError(0, f"the stand-in has no route {call.method} /{call.path['tail']}")


class Server(World):
    """Use as `async with Server() as server`. It listens on a free port of 127.0.0.1 and nowhere else."""

    def __init__(self, shards: int = 1) -> None:
        super().__init__(shards)
        self.faults, self.interactions = Faults(), Interactions(self)
        self.requests: list[Logged] = []
        self.routes = ROUTES | self.interactions.routes | {GATEWAY: lambda *_: {"url": "wss://gateway.invalid"}}
        self.avatars_asked: list[str] = []  # The path of each request for one.
        self._in_flight = 0

    async def __aenter__(self) -> Self:
        app = web.Application(client_max_size=128 * 1024 * 1024)
        app.router.add_get("/ws", self.gateway.handle)
        app.router.add_get("/cdn/attachments/{id}/{name}", self._download)
        app.router.add_get("/cdn/{path:(avatars|guilds)/.+}", self._avatar)
        for route in self.routes:
            method, path = route.split()
            app.router.add_route(method, API + path, functools.partial(self._serve, route))
        app.router.add_route("*", "/{tail:.*}", functools.partial(self._serve, "unknown"))
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.2)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.gateway.drop(resumable=False)
        await self._runner.cleanup()

    def add_user(self, name: str, locale: str = "en-US", guilds: list[Guild] | None = None) -> User:
        user = User(self.interactions, name, locale, guilds)
        self.accounts[user.id] = user
        return user

    @property
    def counts(self) -> Counter[str]:
        return Counter(request.route for request in self.requests)

    async def settle(self, ms: float = 150, timeout: float = 15) -> None:
        """Wait until the bot has made no request for `ms` milliseconds."""
        began = now()
        while self._in_flight or now() - max(began, self.last_activity) < ms / 1000:
            if now() - began > timeout:
                raise TimeoutError(f"The bot is still busy after {timeout} s: {self.requests[-3:]}")
            await asyncio.sleep(0.005)

    async def _download(self, request: web.Request) -> web.Response:
        posted = [attachment for message in self.messages.values() for attachment in message.attachments]
        found = [a for a in (*posted, *self.uploads) if str(a.id) == request.match_info["id"]]
        return web.Response(body=found[0].data) if found else web.Response(status=404)

    def avatar_at(self, path: str) -> bytes | None:
        """What the CDN has at this path."""
        self.avatars_asked.append(path)
        found = AVATAR.fullmatch(path)
        account = self.accounts.get(int(found["user"] or found["member"])) if found else None
        if not (found and account):
            return None
        png = account.guild_avatars.get(int(found["guild"]), b"") if found["guild"] else account.avatar
        return png if avatar_hash(png) == found["hash"] else None

    async def _avatar(self, request: web.Request) -> web.Response:
        png = self.avatar_at(f"/{request.match_info['path']}")
        return web.Response(body=png, content_type="image/png") if png else web.Response(status=404)

    async def _serve(self, route: str, request: web.Request) -> web.Response:
        try:
            call = await read(request)
        except ConnectionError:  # The bot died in the middle of sending.
            return web.Response(status=400)
        answer = await self.respond(route, request.path.removeprefix(API), call, request.headers.get("Authorization"))
        return answer if isinstance(answer, web.Response) else await self._cut_off(answer, request)

    async def respond(self, route: str, path: str, call: Call, authorization: str | None) -> web.Response | Silence:
        """One request, however it arrived."""
        record(path, call)
        if self.is_banned:  # The proxy in front of Discord answers, so there is no Via header and no JSON.
            self.requests.append(Logged(now(), route, path, 429, None))
            return web.Response(status=429, text="error code: 1015")
        self._in_flight += 1
        try:
            await asyncio.sleep(self.faults.latency / 2)
            fault = self.faults.take(route, f"{call.method} {path}")
            ignored = fault and not fault.applied
            response, code = (web.Response(), None) if ignored else self._answer(route, call, authorization)
            self.requests.append(Logged(now(), route, path, fault.outcome if fault else response.status, code))
            await asyncio.sleep(self.faults.latency / 2)
        finally:
            self._in_flight -= 1
            self.last_activity = now()
        if route == GATEWAY:
            response.headers["Date"] = formatdate(self.date(), usegmt=True)
        if fault is None:
            return stamped(response)
        fault.hit.set()
        if fault.outcome in ERRORS:
            error = ApiError(int(fault.outcome), field="content" if fault.outcome == 50035 else "")
            return stamped(web.json_response(error.body, status=error.status))
        if fault.outcome == 429:
            return stamped(too_many(0.25, "shared", {}))
        if isinstance(fault.outcome, int):
            return stamped(web.Response(status=fault.outcome, text="injected"))
        return fault.outcome

    def _answer(self, route: str, call: Call, authorization: str | None) -> tuple[web.Response, int | None]:
        headers: dict[str, str] = {}
        if route in ROUTES:
            if authorization != f"Bot {self.token}":
                return web.json_response({"message": "401: Unauthorized", "code": 0}, status=401), 0
            headers, refusal = self.faults.throttle(route, call.path.get("channel"))
            age = now() - self.posted_at.get(call.path.get("message", ""), now())
            refusal = self.faults.ration(route, age) if refusal is None else refusal
            if refusal is not None:
                return refusal, None
        elif "/webhooks/" in route and (refusal := self.faults.throttle_token(call.path["token"])) is not None:
            return refusal, None
        if field := self._refused_emoji(route, call.body):
            return web.json_response(ApiError(50035, field=field).body, status=400, headers=headers), 50035
        try:
            result = self.routes.get(route, unknown_route)(self, call)
        except Exception as caught:  # Anything unforeseen is a malformed body or a bug here: neither may pass quietly.
            error = caught if isinstance(caught, ApiError) else ApiError(50035, traceback.format_exc())
            if error.code in VIOLATIONS and not isinstance(error, RaceError):
                self.violations.append(Violation(error.code, route, str(error)))
            return web.json_response(error.body, status=error.status, headers=headers), error.code
        if result is None:
            return web.Response(status=204, headers=headers), None
        return web.json_response(result, headers=headers), None

    def _refused_emoji(self, route: str, body: Any) -> str | None:
        """Nobody knows which Discord takes, and ours can be deleted, so only an id that never was is a violation."""
        rows = (body.get("data") or body).get("components") if isinstance(body, dict) else None
        for field, emoji in emoji_fields(rows or []):
            if emoji.get("name") in self.faults.refused_emoji:
                return f"{field}.name"
            if emoji.get("id") and str(emoji["id"]) not in self.emojis.by_id:
                if str(emoji["id"]) not in self.emojis.ever_made:
                    self.violations.append(Violation(50035, route, f"unknown emoji {emoji}"))
                return f"{field}.id"
        return None

    async def _cut_off(self, outcome: Silence, request: web.Request) -> web.Response:
        while outcome == "hang" and request.transport:  # noqa: ASYNC110 (nothing announces a hang-up)
            await asyncio.sleep(0.05)
        if request.transport:
            request.transport.get_extra_info("socket").setsockopt(
                socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0)
            )
            request.transport.abort()
        return web.Response(status=500)
