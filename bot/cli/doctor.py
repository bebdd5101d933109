"""Proves on Discord itself what the tests can prove only on simulators."""

import asyncio
import logging
import tempfile
from collections.abc import Awaitable
from pathlib import Path
from secrets import token_hex
from typing import TypeVar

import discord

from bot.app import Pawlor
from bot.cli.connecting import INSTALL_BY_HAND, explaining_failures, start_logging
from bot.cli.samples import samples
from bot.delivery.api import Api, Json
from bot.delivery.commands import described, offered_in_any_chat
from bot.delivery.emoji_art import wanted_emojis
from bot.delivery.errors import TROUBLE, reason
from bot.delivery.installing import OPTIONAL, PERMISSIONS, allows_user_installs, default_install_falls_short
from bot.delivery.payloads import Rendered, payload
from bot.delivery.roster import NoAnswerError, ask_about
from bot.pictures.drawing import png
from bot.screens.parts import Screen
from bot.screens.words import DEFAULT_LANGUAGE, words_in
from bot.settings import Settings, SetupError, load_settings
from seeds.catalogues import LANGUAGES

T = TypeVar("T")
LONGEST_CONNECTING = 60.0


def doctor(*, channel: int) -> None:
    """Check the application, then send, edit and delete one of every kind of screen. It touches no game.

    Args:
        channel: The id of a text channel to try them in. In Discord, turn on Developer Mode and choose Copy Channel ID.
    """
    token = load_settings().require_token()
    start_logging("ERROR")
    logging.getLogger("discord").setLevel(logging.ERROR)
    with tempfile.TemporaryDirectory(prefix="pawlor-doctor-") as folder, explaining_failures():
        failures = asyncio.run(_examine(token, channel, Path(folder)))
    if failures:
        raise SetupError(f"Checks that failed: {failures}. Each FAIL line above says why.")
    print("Everything works.")


async def _examine(token: str, channel_id: int, folder: Path) -> int:
    async with discord.AutoShardedClient(intents=discord.Intents(guilds=True), max_ratelimit_timeout=30) as client:
        await client.login(token)
        async with Pawlor(Settings(database=folder / "commands.db")) as bot:
            await bot.load_cogs()
            commands = described(bot.tree, user_installs=allows_user_installs(Api(client).application_at_login()))
        examination = Examination(client)
        await examination.check_application(commands)
        if channel := await examination.find_channel(channel_id):
            await examination.try_screens(channel, folder)
        await examination.try_dm()
        return examination.failures


class Examination:
    def __init__(self, client: discord.Client) -> None:
        self._client, self._api = client, Api(client)
        self._gateway: asyncio.Task[None] | None = None
        self.failures = 0

    def _report(self, what: str, problem: str = "") -> None:
        if problem:
            self.failures += 1
            print(f"FAIL  {what}: {problem}")
        else:
            print(f"ok    {what}")

    async def _try(self, what: str, attempt: Awaitable[object]) -> None:
        try:
            await attempt
        except TROUBLE as error:
            self._report(what, reason(error))
        else:
            self._report(what)

    async def check_application(self, commands: list[Json]) -> None:
        application = self._application
        self._report(f"The token belongs to {application.name}")
        endpoint = "clicks go there and never reach the bot. Empty it under General Information."
        self._report("No Interactions Endpoint URL", endpoint if application.interactions_endpoint_url else "")
        grant = "the invite link cannot work. Turn it off under Bot."
        self._report("Requires OAuth2 Code Grant is off", grant if application.bot_require_code_grant else "")
        falls_short = default_install_falls_short(await self._api.application())
        install = f"it leaves out the bot or a permission. Run `pawlor setup`, or set it by hand. {INSTALL_BY_HAND}"
        self._report("The default install (Add App)", install if falls_short else "")
        await self._try(f"Registering {len(commands)} commands", self._api.register_commands(application.id, commands))
        await self._try("Listing the registered commands", self._check_chat_games(offered_in_any_chat(commands)))
        await self._try("Listing the application's emojis", self._count_emojis())

    async def _check_chat_games(self, wanted: set[str]) -> None:
        offered = offered_in_any_chat(await self._api.list_commands(self._application.id))
        if wanted:
            what = f"User installs are allowed, so {len(wanted)} commands work in any chat from the bot's next start"
        else:
            what = "User installs are not allowed, so games need a server. `pawlor setup` can allow them"
        differing = ", ".join(f"/{name}" for name in sorted(wanted ^ offered))
        advice = f"Discord has {differing} registered otherwise. Check User Install under Installation, and try again."
        self._report(what, advice if differing else "")

    async def _count_emojis(self) -> None:
        self._api.emojis.learn(await self._api.list_emojis(self._application.id))
        wanted, missing = len(wanted_emojis()), len(self._api.emojis.missing())
        self._report(f"{wanted - missing} of {wanted} emojis are uploaded. The bot uploads any others as it runs")

    @property
    def _application(self) -> discord.AppInfo:
        if self._client.application is None:
            raise SetupError("Discord did not describe the application.\nTry again.")
        return self._client.application

    async def find_channel(self, channel_id: int) -> discord.TextChannel | None:
        self._gateway = asyncio.create_task(self._client.connect())
        ready = asyncio.create_task(self._client.wait_until_ready())
        await asyncio.wait([self._gateway, ready], timeout=LONGEST_CONNECTING, return_when=asyncio.FIRST_COMPLETED)
        ready.cancel()
        if not self._client.is_ready():
            error = self._gateway.exception() if self._gateway.done() else None
            self._report("Connecting to the gateway", type(error).__name__ if error else "no answer in a minute")
            return None
        self._report("Connecting to the gateway")
        channel = self._client.get_channel(channel_id)
        if not isinstance(channel, discord.TextChannel):
            advice = (
                "it is no text channel of a server that the bot is in. Check the id, or open `pawlor invite`'s link."
            )
            self._report(f"Channel {channel_id}", advice)
            return None
        await self._check_member_query(channel.guild)
        allowed = channel.permissions_for(channel.guild.me)
        for name in (name for name, wanted in PERMISSIONS if wanted):
            problem = "" if getattr(allowed, name) else f"give it to the bot in #{channel.name}."
            as_discord_shows_it = name.replace("read_messages", "view_channel").replace("_", " ").title()
            self._report(f"Permission: {as_discord_shows_it}", problem)
        for name, purpose in OPTIONAL.items():
            is_given = getattr(channel.guild.me.guild_permissions, name)
            state = "given, for" if is_given else "not given. It is only for"
            self._report(f"Optional permission: {name.replace('_', ' ').title()} is {state} {purpose}")
        return channel if allowed.view_channel and allowed.send_messages else None

    async def _check_member_query(self, guild: discord.Guild) -> None:
        what = "Asking who is in the server"
        try:
            await ask_about(guild, [self._application.owner.id])
        except (NoAnswerError, *TROUBLE):
            self._report(what, "Discord gave no full answer, so the bot would not notice who has left. Try again.")
        else:
            self._report(what)

    async def try_screens(self, channel: discord.TextChannel, folder: Path) -> None:
        await self._try("A thread", self._thread_trip(channel.id))
        for language in LANGUAGES:
            for name, screen in samples(folder / f"{language}.db", language).items():
                await self._try(f"Screen in {language}: {name}", self._round_trip(channel.id, screen))

    async def try_dm(self) -> None:
        team = self._application.team

        async def trip() -> None:
            owner_id = team.owner_id if team and team.owner_id else self._application.owner.id
            await self._round_trip(await self._api.open_dm(owner_id), self._notice())

        await self._try("A DM to the application's owner", trip())

    def _notice(self) -> Screen:
        return Screen(content=words_in(DEFAULT_LANGUAGE)("doctor-notice"))

    async def _send(self, channel_id: int, message: Json) -> int:
        return int((await self._api.send(channel_id, message, nonce=token_hex(10), silent=True))["id"])

    async def _round_trip(self, channel_id: int, screen: Screen) -> None:
        screen = self._api.emojis.added_to(screen)
        described_picture = screen.picture() if screen.picture else None
        picture = Rendered(png(described_picture.drawing), described_picture.alt) if described_picture else None
        message_id = await self._send(channel_id, payload(screen, picture))
        try:
            await self._api.edit(channel_id, message_id, payload(screen, picture, edit=True))
        finally:
            await self._api.delete(channel_id, message_id)

    async def _thread_trip(self, channel_id: int) -> None:
        """The bot may not delete threads, so an empty, archived one is left."""
        message_id = await self._send(channel_id, payload(self._notice()))
        try:
            await self._api.open_thread(channel_id, message_id, "Pawlor")
            await self._round_trip(message_id, self._notice())
            await self._api.archive_thread(message_id)
        finally:
            await self._api.delete(channel_id, message_id)
