"""From a token to an invite link."""

import asyncio
import os
import sys
from collections.abc import Awaitable, Callable
from getpass import getpass
from pathlib import Path
from typing import TypeVar

import discord
from pydantic import ValidationError

from bot.cli.connecting import INSTALL_BY_HAND, TokenRejectedError, explaining_failures
from bot.delivery.api import Api, silence_voice_warnings
from bot.delivery.errors import TROUBLE, reason
from bot.delivery.installing import default_install_falls_short, installs_with_bot, invite_link
from bot.settings import Settings, SetupError, load_settings, save_token

T = TypeVar("T")
WHERE = (
    "In Discord's developer portal (https://discord.com/developers/applications), choose New Application,\n"
    "then Bot, then Reset Token, and copy the token."
)


def setup() -> None:
    """Ask for the bot's token, check it with Discord, save it in .env, and make Add App add the bot."""
    _save_new_token()
    print("Then start the bot with `make run` or `pawlor run`, and type /play in your server.")


def invite() -> None:
    """Print the link that adds the bot to a server, with the permissions it needs and two optional ones."""
    print(_with_discord(load_settings().require_token(), _invite_link))


def offer_setup() -> bool:
    try:
        answer = input("Pawlor has no token yet. Set one up now? [Y/n] ")
    except (EOFError, KeyboardInterrupt):
        return False
    if answer.strip().lower() not in ("", "y", "yes"):
        return False
    _save_new_token()
    print("Starting the bot. Once it is in your server, type /play there.")
    return True


def _save_new_token() -> None:
    print(WHERE)
    token = _ask_for_token()
    try:
        link = _with_discord(token, _set_up_application)
    except TokenRejectedError:
        raise SetupError(
            "Discord rejected that token, so nothing was saved.\nCopy it again from Bot, Reset Token."
        ) from None
    save_token(token)
    print(f"The token works, and is saved in {Path('.env').absolute()}, which only you can read.")
    if os.environ.get("DISCORD_TOKEN", "").strip() not in ("", token):
        print("DISCORD_TOKEN is also set in the environment, and that one wins. Unset it to use this one.")
    print(f"Open this link to add the bot to your server:\n{link}")


def _ask_for_token() -> str:
    try:
        typed = getpass("Paste it here (it will not be shown): ") if sys.stdin.isatty() else sys.stdin.readline()
        token = Settings.model_validate({"token": typed.strip()}).token.get_secret_value()
    except (EOFError, KeyboardInterrupt):
        token = ""
    except ValidationError:
        raise SetupError(
            "That is not a token, so nothing was saved.\nA token is one long word: copy it again."
        ) from None
    if not token:
        raise SetupError("No token was given, so nothing was saved.\nRun `pawlor setup` when you have one.")
    return token


def _with_discord(token: str, errand: Callable[[Api], Awaitable[T]]) -> T:
    async def logged_in() -> T:
        async with discord.Client(intents=discord.Intents.none(), max_ratelimit_timeout=30) as client:
            await client.login(token)
            return await errand(Api(client))

    silence_voice_warnings()
    with explaining_failures():
        return asyncio.run(logged_in())


async def _invite_link(api: Api) -> str:
    return invite_link(int((await api.application())["id"]))


async def _set_up_application(api: Api) -> str:
    """Returns the invite link, which works whether or not the default install could be set."""
    application = await api.application()
    if default_install_falls_short(application):
        try:
            await api.set_installs(installs_with_bot(application))
        except TROUBLE as error:
            print(f"Could not make Discord's Add App button add the bot: {reason(error)}.\n{INSTALL_BY_HAND}")
        else:
            print("Discord's Add App button now adds the bot, with the permissions that it needs.")
    return invite_link(int(application["id"]))
