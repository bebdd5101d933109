"""Joins discord.py to the stand-in without sockets. The library's own retries and rate limiter still run."""

import asyncio
import json
import re
from contextlib import asynccontextmanager, contextmanager
from functools import cache
from types import SimpleNamespace
from unittest.mock import patch

import aiohttp
import yarl
from discord.http import HTTPClient

from bot.demo.standin.gateway import Link
from bot.demo.standin.rest import Call
from bot.demo.standin.server import API, AVATAR


@cache
def _pattern(route):
    return re.compile(re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", route))


def _contents(data):
    if not isinstance(data, aiohttp.FormData):
        return json.loads(data or "{}"), {}
    fields = [(options, value) for options, _, value in data._fields]
    body = next(json.loads(value) for options, value in fields if options["name"] == "payload_json")
    files = [(options["filename"], value.read()) for options, value in fields if options["name"] != "payload_json"]
    return body, dict(enumerate(files))


def _from_cdn(data):
    async def chunks():
        yield data

    return SimpleNamespace(status=200 if data else 404, content=SimpleNamespace(iter_any=chunks))


@contextmanager
def requests_go_to(server):
    @asynccontextmanager
    async def request(session, method, url, *, data=None, headers=(), params=None, **_):
        path = yarl.URL(url).path.removeprefix(API)
        if AVATAR.fullmatch(path):
            yield _from_cdn(server.avatar_at(path))
            return
        asked = f"{method} {path}"
        matches = ((route, _pattern(route).fullmatch(asked)) for route in server.routes if route.startswith(method))
        route, parts = next(
            ((route, found.groupdict()) for route, found in matches if found), ("unknown", {"tail": path})
        )
        call = Call(method, parts, {name: str(value) for name, value in (params or {}).items()}, *_contents(data))
        answer = await server.respond(route, path, call, dict(headers).get("Authorization"))
        if isinstance(answer, str):
            await asyncio.sleep(300 if answer == "hang" else 0)  # As long as aiohttp waits.
            raise aiohttp.ServerDisconnectedError

        async def text(encoding=None):
            return answer.body.decode() if answer.body else ""

        yield SimpleNamespace(status=answer.status, reason=answer.reason, headers=answer.headers, text=text)

    async def download(client, url):
        return next(upload.data for upload in server.uploads if upload.url == url)

    with patch.object(aiohttp.ClientSession, "request", request), patch.object(HTTPClient, "get_from_cdn", download):
        yield


def connect(bot, server):
    """Hand the gateway's events straight to the bot, starting with the servers that it is in."""
    state = bot._connection

    def receive(frame):
        event = json.loads(frame)
        state.parsers[event["t"]](event["d"])

    async def request_chunks(guild_id, *, user_ids=None, nonce=None, **_):
        soon = asyncio.get_running_loop().call_soon  # Twice, since the library starts to listen a turn later.
        soon(soon, server.gateway.list_members, guild_id, user_ids, nonce)

    state._get_websocket = lambda *_, **__: SimpleNamespace(request_chunks=request_chunks)
    for guild in server.guilds.values():
        if guild.has_bot:
            unavailable = {"id": str(guild.id), "unavailable": True}
            state._add_guild_from_data(server.guild_payload(guild) if guild.is_available else unavailable)
    server.gateway.links = {"in-process": Link([0, 1], bot.intents.value, SimpleNamespace(put_nowait=receive))}
    bot.shard_count = state.shard_count = 1
    bot.dispatch("shard_connect", 0)
