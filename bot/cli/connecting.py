"""What the commands that talk to Discord share."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

from bot.delivery.api import silence_voice_warnings
from bot.delivery.errors import reason
from bot.settings import SetupError

INSTALL_BY_HAND = (
    "In the developer portal, under Installation, give Guild Install the scope `bot` "
    "and the permissions that `pawlor invite`'s link asks for."
)


class TokenRejectedError(SetupError):
    pass


def start_logging(level: str) -> None:
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    for ours in ("bot", "cogs", "db"):  # Only ours: the libraries' debug logs hold hands, seeds and tokens.
        logging.getLogger(ours).setLevel(level)
    silence_voice_warnings()


@contextmanager
def explaining_failures() -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure:
        raise TokenRejectedError(
            "Discord rejected the token in DISCORD_TOKEN.\n"
            "In Discord's developer portal, choose your application, Bot and Reset Token; then run `pawlor setup`."
        ) from None
    except (discord.HTTPException, discord.RateLimited) as error:
        raise SetupError(
            f"Discord refused a request: {reason(error)}.\nCheck its status page, then try again."
        ) from None
    except (aiohttp.ClientError, discord.GatewayNotFound, discord.ConnectionClosed) as error:
        raise SetupError(
            f"Could not connect to Discord ({type(error).__name__}).\n"
            "Check this machine's internet connection and Discord's status page, then try again."
        ) from None
