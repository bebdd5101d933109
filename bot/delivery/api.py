"""Every use of discord.py's private parts. tests/bot/test_api.py holds them to the pinned version.

Messages go straight to the library's HTTP client, since turning each reply into a `Message` costs more than a move.
"""

from base64 import b64encode
from collections.abc import Awaitable, Mapping
from contextlib import suppress
from email.utils import parsedate_to_datetime
from typing import Any, TypeVar

import aiohttp
import discord
from discord import app_commands
from discord.http import MultipartParameters, Route, handle_message_parameters
from discord.webhook.async_ import async_context

from bot.delivery.app_emojis import AppEmojis
from bot.delivery.ban import Ban

T = TypeVar("T")
Json = dict[str, Any]
TIME_PATIENCE = aiohttp.ClientTimeout(total=5)
LAUNCH = 4  # The type of the command that switching on Activities makes. The library does not know it.


class RawView(discord.ui.View):
    """Rows already in Discord's own form. Clicks go to the router, so the library need not build or keep any items."""

    def __init__(self, rows: list[Json]) -> None:
        super().__init__(timeout=None)
        self._raw_rows = rows
        self.stop()

    def to_components(self) -> list[Json]:
        return self._raw_rows


def command_payloads(tree: app_commands.CommandTree[Any]) -> list[Json]:
    return [command.to_dict(tree) for command in tree.get_commands()]


def rests_on_a_persons_install(interaction: discord.Interaction) -> bool:
    """Anyone's. The library's `is_user_integration` holds only for the installer, not for their friends."""
    return 1 in interaction._integration_owners


def silence_voice_warnings() -> None:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


class Webhook:
    """Requests on an interaction's token. This is what is kept, since a whole interaction is large.

    No `message_id` means the interaction's own message.
    """

    __slots__ = ("_app", "_route", "_token")

    def __init__(self, interaction: discord.Interaction) -> None:
        http = interaction.client.http
        self._app, self._token = interaction.application_id, interaction.token
        self._route: Json = {"session": interaction._session, "proxy": http.proxy, "proxy_auth": http.proxy_auth}

    async def send(self, *, ephemeral: bool = False, silent: bool = False, **message: Any) -> Mapping[str, Any]:
        flags = discord.MessageFlags(ephemeral=ephemeral, suppress_notifications=silent)
        with handle_message_parameters(**message, flags=flags) as params:
            sent = await async_context.get().execute_webhook(
                self._app, self._token, **self._route, **_body(params), wait=True
            )
        return sent or {}

    async def edit(self, message_id: int | None, **message: Any) -> Mapping[str, Any]:
        adapter = async_context.get()
        with handle_message_parameters(**message) as params:
            if message_id is None:
                return await adapter.edit_original_interaction_response(
                    self._app, self._token, **self._route, **_body(params)
                )
            return await adapter.edit_webhook_message(
                self._app, self._token, message_id, **self._route, **_body(params)
            )

    async def delete(self, message_id: int | None) -> None:
        if message_id is None:
            await async_context.get().delete_original_interaction_response(self._app, self._token, **self._route)
        else:
            await async_context.get().delete_webhook_message(self._app, self._token, message_id, **self._route)


def _body(params: MultipartParameters) -> Json:
    return {"payload": params.payload, "multipart": params.multipart, "files": params.files}


class Api:
    """Requests on the bot's token. A `message` is the keyword arguments of the library's `send` or `edit`."""

    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self.ban, self.emojis = Ban(), AppEmojis()  # Interactions share them: it is one address, and one application.

    async def send(self, channel_id: int, message: Json, *, nonce: str, silent: bool) -> Mapping[str, Any]:
        flags = discord.MessageFlags(suppress_notifications=silent)
        with handle_message_parameters(**message, nonce=nonce, flags=flags) as params:
            return await self._watched(self._client.http.send_message(channel_id, params=params))

    async def edit(self, channel_id: int, message_id: int, message: Json) -> None:
        with handle_message_parameters(**message) as params:
            await self._watched(self._client.http.edit_message(channel_id, message_id, params=params))

    async def delete(self, channel_id: int, message_id: int) -> None:
        await self._watched(self._client.http.delete_message(channel_id, message_id))

    async def open_dm(self, user_id: int) -> int:
        return int((await self._watched(self._client.http.start_private_message(user_id)))["id"])

    async def open_thread(self, channel_id: int, message_id: int, name: str) -> None:
        await self._watched(
            self._client.http.start_thread_with_message(channel_id, message_id, name=name, auto_archive_duration=1440)
        )

    async def add_to_thread(self, thread_id: int, user_id: int) -> None:
        await self._watched(self._client.http.add_user_to_thread(thread_id, user_id))

    async def archive_thread(self, thread_id: int) -> None:
        await self._watched(self._client.http.edit_channel(thread_id, archived=True))

    async def list_events(self, guild_id: int) -> list[Any]:
        return [*await self._watched(self._client.http.get_scheduled_events(guild_id, with_user_count=False))]

    async def create_event(self, guild_id: int, event: Json) -> Json:
        return dict(await self._watched(self._client.http.create_guild_scheduled_event(guild_id, **event)))

    async def edit_event(self, guild_id: int, event_id: int, event: Json) -> None:
        await self._watched(self._client.http.edit_scheduled_event(guild_id, event_id, **event))

    async def delete_event(self, guild_id: int, event_id: int) -> None:
        await self._watched(self._client.http.delete_scheduled_event(guild_id, event_id))

    async def give_role(self, guild_id: int, role_id: int, user_id: int) -> None:
        await self._watched(self._client.http.add_role(guild_id, user_id, role_id))

    async def take_role(self, guild_id: int, role_id: int, user_id: int) -> None:
        await self._watched(self._client.http.remove_role(guild_id, user_id, role_id))

    async def application(self) -> Json:
        return dict(await self._watched(self._client.http.application_info()))

    def application_at_login(self) -> Json:
        """Its ways of being installed, which the library was told as it logged in, and fails to read if one is null."""
        application = self._client.application
        return {"integration_types_config": application and application._integration_types_config}

    async def time(self) -> float | None:
        """By Discord's clock, if it answers. The library keeps headers to itself, so this goes round it."""
        if self.ban.is_on:
            return None
        http = self._client.http
        with suppress(aiohttp.ClientError, TimeoutError, KeyError, ValueError):
            async with (
                aiohttp.ClientSession(timeout=TIME_PATIENCE, headers={"User-Agent": http.user_agent}) as session,
                session.request("GET", Route("GET", "/gateway").url, proxy=http.proxy) as answer,
            ):
                self.ban.notice(answer.status, answer.headers)
                return parsedate_to_datetime(answer.headers["Date"]).timestamp()
        return None

    async def set_installs(self, installs: Json) -> None:
        change = {"integration_types_config": installs}
        await self._watched(self._client.http.edit_application_info(reason=None, payload=change))

    async def list_commands(self, application_id: int) -> list[Json]:
        route = Route("GET", "/applications/{application_id}/commands", application_id=application_id)
        return [*await self._watched(self._client.http.request(route, params={"with_localizations": "true"}))]

    async def register_commands(self, application_id: int, commands: list[Any]) -> dict[str, str]:
        """Returns each one's id, by name. Discord refuses a list that leaves out the application's Launch command."""
        existing = await self.list_commands(application_id)
        kept = [_as_sent(command) for command in existing if command.get("type") == LAUNCH]
        registered = await self._watched(self._client.http.bulk_upsert_global_commands(application_id, commands + kept))
        return {command["name"]: str(command["id"]) for command in registered if command.get("type") != LAUNCH}

    async def list_emojis(self, application_id: int) -> list[Any]:
        return (await self._watched(self._client.http.get_application_emojis(application_id)))["items"]

    async def upload_emoji(self, application_id: int, name: str, png: bytes) -> Mapping[str, Any]:
        image = f"data:image/png;base64,{b64encode(png).decode()}"
        return await self._watched(self._client.http.create_application_emoji(application_id, name, image))

    async def _watched(self, request: Awaitable[T]) -> T:
        with self.ban.watching():
            return await request


def _as_sent(command: Json) -> Json:
    """Discord gives permissions as text, and asks for them as a number."""
    permissions = command.get("default_member_permissions")
    return command if permissions is None else command | {"default_member_permissions": int(permissions)}
