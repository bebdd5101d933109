"""The optional `/health` and `/metrics` endpoints."""

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, Counter, Gauge, ProcessCollector, generate_latest

from bot.app import Pawlor
from bot.runtime.transaction import Transaction
from bot.settings import SetupError


async def serve_health(bot: Pawlor) -> web.AppRunner:
    def is_healthy() -> bool:
        return bot.heartbeat.is_healthy and bot.heartbeat.doubt is None

    registry = CollectorRegistry()
    ProcessCollector(registry=registry)
    gauges = {
        "healthy": ("1 while connected, able to save moves and sure of the date", is_healthy),
        "servers": ("Servers that the bot is in", lambda: len(bot.guilds)),
        "screens_waiting": ("Messages that are due and not yet sent", lambda: bot.courier.owed),
        "pictures_shed": ("Pictures left out since the start", lambda: bot.renderer.shed),
    }
    for name, (about, read) in gauges.items():
        Gauge(f"pawlor_{name}", about, registry=registry).set_function(read)
    moves = Counter("pawlor_moves", "Moves saved", registry=registry)

    def count(tx: Transaction) -> None:
        moves.inc(tx.moves)

    async def health(_: web.Request) -> web.Response:
        report: dict[str, bool | str] = {"healthy": is_healthy()}
        if doubt := bot.heartbeat.doubt:
            report["clock"] = doubt.advice
        return web.json_response(report, status=200 if is_healthy() else 503)

    async def metrics(_: web.Request) -> web.Response:
        return web.Response(body=generate_latest(registry), headers={"Content-Type": CONTENT_TYPE_LATEST})

    bot.store.after_commit.append(count)
    app = web.Application()
    app.add_routes([web.get("/health", health), web.get("/metrics", metrics)])
    runner, settings = web.AppRunner(app, access_log=None), bot.settings
    await runner.setup()
    try:
        await web.TCPSite(runner, settings.health_host, settings.health_port).start()
    except OSError as error:
        raise SetupError(
            f"Cannot serve /health ({error.strerror}).\nChange PAWLOR_HEALTH_PORT or PAWLOR_HEALTH_HOST."
        ) from None
    return runner
