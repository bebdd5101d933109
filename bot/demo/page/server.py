"""Serves the page, its live updates and its actions."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from importlib.resources import files
from pathlib import Path
from urllib.parse import quote

from aiohttp import web

from bot.demo.page import guard
from bot.demo.page.actions import ACTIONS
from bot.demo.page.messages import is_picture
from bot.demo.page.snapshot import snapshot
from bot.demo.simulation import Simulation
from bot.demo.standin import DriverError, User
from bot.demo.standin.limits import MAX_UPLOAD
from bot.demo.standin.model import Json
from bot.pictures.emoji import art_of
from bot.settings import SetupError

log = logging.getLogger(__name__)
STATIC = Path(__file__).with_name("static")
# Stated here, because on Windows the guess comes from the registry, and is often wrong for scripts.
CONTENT_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
UNCHANGING = {"Cache-Control": "max-age=86400, immutable"}
GATHER = 0.02  # One move changes several messages, and the page is told of them together.


class Page:
    def __init__(self, simulation: Simulation) -> None:
        self.simulation = simulation

    def application(self) -> web.Application:
        app = web.Application(middlewares=[guard.own_page_only], client_max_size=2 * MAX_UPLOAD)  # Room for base64.
        app.on_response_prepare.append(guard.add_headers)
        app.router.add_get("/", self.static)
        app.router.add_get("/static/{name}", self.static)
        app.router.add_get("/font", self.font)
        app.router.add_get("/emoji/{emoji}", self.emoji)
        app.router.add_get("/app-emoji/{id}", self.app_emoji)
        app.router.add_get("/files/{id}", self.file)
        app.router.add_get("/avatar", self.avatar)
        app.router.add_get("/live", self.live)
        app.router.add_post("/do/{action}", self.do)
        return app

    async def static(self, request: web.Request) -> web.Response:
        found = {file.name: file for file in STATIC.iterdir()}.get(request.match_info.get("name", "index.html"))
        if found is None:
            raise web.HTTPNotFound
        return web.Response(body=found.read_bytes(), content_type=CONTENT_TYPES[found.suffix], charset="utf-8")

    async def font(self, request: web.Request) -> web.Response:
        font = files("fontpkg_nunito") / "files" / "Nunito[wght].ttf"
        return web.Response(body=font.read_bytes(), content_type="font/ttf", headers=UNCHANGING)

    async def emoji(self, request: web.Request) -> web.Response:
        art = art_of(request.match_info["emoji"])
        if art is None:
            raise web.HTTPNotFound
        return web.Response(body=art.read_bytes(), content_type="image/svg+xml", headers=UNCHANGING)

    async def app_emoji(self, request: web.Request) -> web.Response:
        emoji = self.simulation.discord.emojis.by_id.get(request.match_info["id"])
        if emoji is None:
            raise web.HTTPNotFound
        return web.Response(body=emoji.png(), content_type="image/png", headers=UNCHANGING)

    async def file(self, request: web.Request) -> web.Response:
        """From any version of a message, since a page may ask just after an edit."""
        posted = (file for message in reversed(self.simulation.discord.history) for file in message.attachments)
        file = next((file for file in posted if str(file.id) == request.match_info["id"]), None)
        if file is None:
            raise web.HTTPNotFound
        if is_picture(file):
            return web.Response(body=file.data, content_type="image/png", headers=UNCHANGING)
        download = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(file.filename, safe='')}"}
        return web.Response(body=file.data, content_type="application/octet-stream", headers=download)

    async def avatar(self, request: web.Request) -> web.Response:
        return web.Response(body=self._person(request).avatar, content_type="image/png", headers=UNCHANGING)

    def _person(self, request: web.Request) -> User:
        """Whoever `?as=` names, or else the manager."""
        named = (person for person in self.simulation.people if str(person.id) == request.query.get("as"))
        return next(named, self.simulation.manager)

    async def live(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        pushing = asyncio.create_task(self._push(socket, self._person(request)))
        try:
            async for _ in socket:  # The page says nothing here; this waits for it to leave.
                pass
        finally:
            pushing.cancel()
        return socket

    async def _push(self, socket: web.WebSocketResponse, viewer: User) -> None:
        """Send the parts of the snapshot that differ from what the page has."""
        sent: Json = {}
        with suppress(ConnectionError):
            while True:
                change, current = self.simulation.next_change, snapshot(self.simulation, viewer)
                if news := {key: value for key, value in current.items() if key not in sent or sent[key] != value}:
                    await socket.send_json(news)
                sent = current
                await change.wait()
                await asyncio.sleep(GATHER)

    async def do(self, request: web.Request) -> web.Response:
        action = ACTIONS.get(request.match_info["action"])
        if action is None:
            raise web.HTTPNotFound
        if request.content_type != "application/json":  # Which a form on another site cannot send.
            raise web.HTTPUnsupportedMediaType
        try:
            return web.json_response(await action(self.simulation, self._person(request), await request.json()))
        except (DriverError, AttributeError, LookupError, TypeError, ValueError) as error:
            return web.json_response({"refused": str(error)}, status=400)
        except SetupError as error:  # The page shows that the bot did not come back, and the terminal why.
            log.error("%s", error)
            return web.json_response({})


@asynccontextmanager
async def serving(simulation: Simulation, port: int = 0) -> AsyncIterator[str]:
    """Yields the page's address."""
    runner = web.AppRunner(Page(simulation).application(), access_log=None, shutdown_timeout=0.2)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, "127.0.0.1", port).start()
        except OSError as error:
            raise SetupError(f"Could not use port {port}: {error.strerror}.\nTry another --port.") from None
        yield f"http://127.0.0.1:{runner.addresses[0][1]}/"
    finally:
        await runner.cleanup()
