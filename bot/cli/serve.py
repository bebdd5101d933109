"""The commands that talk to Discord."""

import asyncio
import gc
import logging
import signal
from collections.abc import Iterator
from contextlib import AsyncExitStack, contextmanager, suppress

import aiohttp
import discord

from bot.app import Pawlor
from bot.delivery.api import silence_voice_warnings
from bot.health import serve_health
from bot.settings import Settings, SetupError, load_settings
from db.files import sole_use
from engine.games import GAMES

log = logging.getLogger(__name__)

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    embed_links=True,
    attach_files=True,
    send_messages_in_threads=True,
    create_public_threads=True,
)


def run() -> None:
    """Run the bot until it is stopped."""
    settings = load_settings()
    settings.require_token()
    start_logging(settings.log_level)
    for game in GAMES.values():  # Anything wrong must show before connecting: each connection counts against the token.
        game.from_box(())
    with sole_use(settings.database), _explaining_failures(), suppress(KeyboardInterrupt):
        asyncio.run(_serve(settings))


def invite() -> None:
    """Print the link that adds the bot to a server, with the least permissions it needs."""
    token = load_settings().require_token()
    start_logging("ERROR")

    async def application_id() -> int:
        async with discord.Client(intents=discord.Intents.none()) as client:
            await client.login(token)
            return client.application_id or 0

    with _explaining_failures():
        print(discord.utils.oauth_url(asyncio.run(application_id()), permissions=PERMISSIONS, scopes=["bot"]))


def start_logging(level: str) -> None:
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    for ours in ("bot", "cogs"):  # Only ours: the libraries' debug logs hold hands, seeds and tokens.
        logging.getLogger(ours).setLevel(level)
    silence_voice_warnings()


async def _serve(settings: Settings) -> None:
    bot, stop = Pawlor(settings), asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # Windows has only Ctrl-C, which cancels this task.
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    async with bot, AsyncExitStack() as extras:
        if settings.health_port:
            extras.push_async_callback((await serve_health(bot)).cleanup)
        gc.set_threshold(20_000)  # A move makes thousands of short-lived objects, and almost no cycles.
        gc.freeze()  # The libraries just loaded are here to stay, and the collector need not keep visiting them.
        serving, stopping = asyncio.create_task(bot.start(settings.require_token())), asyncio.create_task(stop.wait())
        try:
            await asyncio.wait([serving, stopping], return_when=asyncio.FIRST_COMPLETED)
            if serving.done():
                serving.result()
        finally:
            await bot.stand_down()
            serving.cancel()
            stopping.cancel()
    log.info("Stopped")


@contextmanager
def _explaining_failures() -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure:
        raise SetupError(
            "Discord rejected the token in DISCORD_TOKEN.\n"
            "In Discord's developer portal, open your application, choose Bot, then Reset Token, and put it in .env."
        ) from None
    except (aiohttp.ClientError, discord.HTTPException, discord.GatewayNotFound, discord.ConnectionClosed) as error:
        raise SetupError(
            f"Could not connect to Discord ({type(error).__name__}).\n"
            "Check this machine's internet connection and Discord's status page, then try again."
        ) from None
