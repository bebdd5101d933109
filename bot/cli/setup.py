"""From a token to an invite link."""

import asyncio
import os
import sys
from collections.abc import Awaitable, Callable
from contextlib import suppress
from getpass import getpass
from pathlib import Path
from select import select
from typing import TypeVar

import discord
from pydantic import ValidationError

from bot.cli.connecting import INSTALL_BY_HAND, TokenRejectedError, explaining_failures
from bot.delivery.api import Api, Json, silence_voice_warnings
from bot.delivery.errors import TROUBLE, reason
from bot.delivery.installing import (
    allows_user_installs,
    default_install_falls_short,
    installs_with_accounts,
    installs_with_bot,
    invite_link,
    user_install_link,
)
from bot.settings import Settings, SetupError, load_settings, save_token

T = TypeVar("T")
WHERE = (
    "In Discord's developer portal (https://discord.com/developers/applications), choose New Application,\n"
    "then Bot, then Reset Token, and copy the token."
)
CHAT_GAMES_QUESTION = (
    "People can also add Pawlor to their own accounts, and play in group DMs and other servers.\n"
    "Strangers could then reach your bot from anywhere. Allow that? [y/N] "
)
CHAT_GAMES_LATER = (
    "Games need a server. To allow them in any chat, run `pawlor setup --chat-games`,\n"
    "or tick User Install under Installation in the developer portal."
)
LONGEST_SILENCE = 25.0


def setup(*, chat_games: bool | None = None) -> None:
    """Ask for the bot's token, check it with Discord, save it in .env, and make Add App add the bot.

    Args:
        chat_games: Whether to let people add Pawlor to their accounts and play in any chat. Without either flag, a
            terminal is asked. No leaves the application as it is.
    """
    _save_new_token(chat_games=chat_games)
    print("Then start the bot with `make run` or `pawlor run`, and type /play in your server.")


def invite() -> None:
    """Print the link that adds the bot to a server, with the permissions it needs and two optional ones.

    If the application allows user installs, the link that adds it to an account follows on standard error.
    """
    application = _with_discord(load_settings().require_token(), Api.application)
    print(invite_link(int(application["id"])))
    if allows_user_installs(application):  # Scripts take all of standard output for the one link.
        print(_account_link(application), file=sys.stderr)


def offer_setup() -> bool:
    try:
        answer = input("Pawlor has no token yet. Set one up now? [Y/n] ")
    except (EOFError, KeyboardInterrupt):
        return False
    if answer.strip().lower() not in ("", "y", "yes"):
        return False
    _save_new_token(chat_games=False)
    print("Starting the bot. Once it is in your server, type /play there.")
    return True


def _save_new_token(*, chat_games: bool | None) -> None:
    print(WHERE)
    token = _ask_for_token()
    try:
        application = _with_discord(token, _set_up_application)
    except TokenRejectedError:
        raise SetupError(
            "Discord rejected that token, so nothing was saved.\nCopy it again from Bot, Reset Token."
        ) from None
    save_token(token)
    print(f"The token works, and is saved in {Path('.env').absolute()}, which only you can read.")
    if os.environ.get("DISCORD_TOKEN", "").strip() not in ("", token):
        print("DISCORD_TOKEN is also set in the environment, and that one wins. Unset it to use this one.")
    has_chat_games = allows_user_installs(application)
    if not has_chat_games and (_wants_chat_games() if chat_games is None else chat_games):
        has_chat_games = _allow_user_installs(token)
    print(f"Open this link to add the bot to your server:\n{invite_link(int(application['id']))}")
    print(_account_link(application) if has_chat_games else CHAT_GAMES_LATER)


def _account_link(application: Json) -> str:
    return f"This one adds it to a person's account, to play in any chat:\n{user_install_link(int(application['id']))}"


def _wants_chat_games() -> bool:
    """A script may not expect the question, so a pipe is not asked, and a terminal is not waited on for long."""
    if not sys.stdin.isatty():
        return False
    print(CHAT_GAMES_QUESTION, end="", flush=True)
    with suppress(KeyboardInterrupt):
        # Windows cannot wait on a console in this way.
        if sys.platform == "win32" or select([sys.stdin], [], [], LONGEST_SILENCE)[0]:
            return sys.stdin.readline().strip().lower() in ("y", "yes")
    print()
    return False


def _allow_user_installs(token: str) -> bool:
    async def allow(api: Api) -> None:
        await api.set_installs(installs_with_accounts(await api.application()))

    try:
        _with_discord(token, allow)
    except SetupError as error:
        print(f"Could not allow user installs. {error}")
        return False
    print("The application now allows user installs. A bot that is running needs a restart to notice.")
    return True


def _paste_or_keep() -> str:
    """Discord shows a token only once, so coming back to allow chat games must not need a new one."""
    present = ""
    with suppress(SetupError):  # A broken token is what setup mends.
        present = load_settings().token.get_secret_value()
    if present:
        print("Or press Enter to keep the one that you have.")
    return getpass("Paste it here (it will not be shown): ").strip() or present


def _ask_for_token() -> str:
    try:
        typed = _paste_or_keep() if sys.stdin.isatty() else sys.stdin.readline()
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


async def _set_up_application(api: Api) -> Json:
    """Returns the application as it was. The invite link works whether or not the default install could be set."""
    application = await api.application()
    if default_install_falls_short(application):
        try:
            await api.set_installs(installs_with_bot(application))
        except TROUBLE as error:
            print(f"Could not make Discord's Add App button add the bot: {reason(error)}.\n{INSTALL_BY_HAND}")
        else:
            print("Discord's Add App button now adds the bot, with the permissions that it needs.")
    return application
