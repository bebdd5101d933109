"""Running the bot."""

import asyncio
import gc
import logging
import signal
import sys
from contextlib import AsyncExitStack, suppress

from bot.app import Pawlor
from bot.cli.connecting import explaining_failures, start_logging
from bot.cli.setup import offer_setup
from bot.health import serve_health
from bot.runtime import freed_memory
from bot.settings import Settings, load_settings
from db.files import sole_use
from engine.games import GAMES

log = logging.getLogger(__name__)


def run() -> None:
    """Run the bot until it is stopped."""
    settings = load_settings()
    if not settings.token.get_secret_value() and sys.stdin and sys.stdin.isatty() and offer_setup():
        settings = load_settings()
    settings.require_token()
    start_logging(settings.log_level)
    for game in GAMES.values():  # Anything wrong must show before connecting: each connection counts against the token.
        game.from_box(())
    with sole_use(settings.database), explaining_failures(), suppress(KeyboardInterrupt):
        asyncio.run(_serve(settings))


async def _serve(settings: Settings) -> None:
    bot, stop = Pawlor(settings), asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # Windows has only Ctrl-C, which cancels this task.
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    async with bot, AsyncExitStack() as extras:
        if settings.health_port:
            extras.push_async_callback((await serve_health(bot)).cleanup)
        tune_interpreter()
        extras.callback(asyncio.create_task(freed_memory.keep_giving_back()).cancel)
        serving = asyncio.create_task(bot.start(settings.require_token()))
        stopping = asyncio.create_task(stop.wait())
        try:
            await asyncio.wait([serving, stopping], return_when=asyncio.FIRST_COMPLETED)
            if serving.done():
                serving.result()
        finally:
            await bot.stand_down()
            serving.cancel()
            stopping.cancel()
    log.info("Stopped")


def tune_interpreter() -> None:
    gc.set_threshold(20_000)  # A move makes thousands of short-lived objects, and few cycles.
    sys.setswitchinterval(0.0005)  # The loop gives up the GIL at every statement, and must soon have it back.
    gc.freeze()  # The libraries just loaded are here to stay, and the collector need not keep visiting them.
