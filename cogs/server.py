"""`/server`."""

from typing import Any

import discord
from discord import app_commands

from bot.app import Pawlor
from bot.delivery.call import Call
from bot.delivery.permissions import may_post_in
from bot.parsing import zones
from bot.runtime.refusal import RefusalError
from bot.screens.server import ServerPage, server_screen
from bot.services.community import servers
from bot.services.tournaments import champion_role
from cogs.cog import PawlorCog, control
from cogs.options import (
    LANGUAGE_CHOICES,
    PACE_CHOICES,
    PRESET_CHOICES,
    ShortText,
    chosen_language,
    chosen_pace,
    server_only,
)
from cogs.suggestions import suggest_cities
from db.servers import Server as Settings
from engine.clock import Pace


async def _change(call: Call, page: ServerPage, **changes: Any) -> None:
    """Typed or tapped, a change comes through here. The service asks each time whether they are still a manager."""
    server = await call.write_long(servers.change, **changes)
    await call.load_preferences()
    await _show(call, server, page)


async def _show(call: Call, server: Settings, page: ServerPage) -> None:
    objection = champion_role.objection(server, call.role(server.champion_role)) if server.champion_role else None
    await call.show_privately(server_screen(call.words, server, call.store.clock(), page, objection))


class Server(PawlorCog):
    @app_commands.command()
    @server_only
    @app_commands.default_permissions(manage_guild=True)
    @app_commands.choices(rules=PRESET_CHOICES, pace=PACE_CHOICES, language=LANGUAGE_CHOICES)
    @app_commands.autocomplete(time_zone=suggest_cities)
    async def server(
        self,
        interaction: discord.Interaction,
        rules: str | None = None,
        pace: str | None = None,
        language: str | None = None,
        pictures: bool | None = None,
        own_dogs: bool | None = None,
        organisers: discord.Role | None = None,
        log_channel: discord.TextChannel | None = None,
        time_zone: ShortText | None = None,
    ) -> None:
        async with self.bot.call(interaction) as call:
            await _change(
                call,
                ServerPage.HOME,
                rules=rules,
                pace=chosen_pace(pace),
                language=chosen_language(language),
                pictures=pictures,
                own_dogs=own_dogs,
                zone=time_zone and zones.setting(time_zone),
                log_channel=log_channel and self._for_the_log(call, log_channel.id),
                organiser_role=organisers and organisers.id,
            )

    @control("server")
    async def turn_to(self, call: Call, page: ServerPage) -> None:
        await _show(call, await call.read(servers.managed), page)

    @control("channels")
    async def channels(self, call: Call) -> None:
        await _change(call, ServerPage.HOME, channels=[int(value) for value in call.values])

    @control("server-zone")
    async def set_zone(self, call: Call, zone: str) -> None:
        await _change(call, ServerPage.HOME, zone=zones.setting(zone))

    @control("server-pace")
    async def set_pace(self, call: Call, pace: Pace) -> None:
        await _change(call, ServerPage.TABLES, pace=pace)

    @control("server-rules")
    async def set_rules(self, call: Call, rules: str) -> None:
        await _change(call, ServerPage.TABLES, rules=rules)

    @control("server-language")
    async def set_language(self, call: Call, language: str) -> None:
        await _change(call, ServerPage.TABLES, language=chosen_language(language))

    @control("server-pictures")
    async def set_pictures(self, call: Call, wanted: int) -> None:
        await _change(call, ServerPage.MORE, pictures=bool(wanted))

    @control("server-own-dogs")
    async def set_own_dogs(self, call: Call, wanted: int) -> None:
        await _change(call, ServerPage.MORE, own_dogs=bool(wanted))

    @control("server-organisers")
    async def set_organisers(self, call: Call, role_id: int = 0) -> None:
        await _change(call, ServerPage.MORE, organiser_role=role_id)

    @control("server-champion")
    async def set_champion_role(self, call: Call, role_id: int = 0) -> None:
        if role_id:
            server = await call.write(champion_role.name, call.role(role_id), is_below_caller=call.is_above(role_id))
            await _show(call, server, ServerPage.CHAMPION)
        else:
            await _change(call, ServerPage.CHAMPION, champion_role=0)

    @control("log-channel")
    async def log_channel(self, call: Call, channel_id: int = 0) -> None:
        await _change(call, ServerPage.MORE, log_channel=channel_id and self._for_the_log(call, channel_id))

    def _for_the_log(self, call: Call, channel_id: int) -> int:
        call.caller.require_manager()
        if not may_post_in(self.bot.get_channel(channel_id)):
            raise RefusalError("cannot-post-there", channels=[channel_id])
        return channel_id


async def setup(bot: Pawlor) -> None:
    await bot.add_cog(Server(bot))
