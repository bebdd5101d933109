"""`/server`."""

import discord
from discord import app_commands

from bot.app import Pawlor
from bot.delivery.call import Call
from bot.delivery.permissions import may_post_in
from bot.parsing import zones
from bot.runtime.refusal import RefusalError
from bot.screens.server import server_screen
from bot.services.community import servers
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
            server = await call.write_long(
                servers.change,
                rules=rules,
                pace=chosen_pace(pace),
                language=chosen_language(language),
                pictures=pictures,
                own_dogs=own_dogs,
                zone=time_zone and zones.time_zone(time_zone),
                log_channel=log_channel and self._for_the_log(call, log_channel.id),
                organiser_role=organisers and (0 if organisers.is_default() else organisers.id),
            )
            await call.whisper(server_screen(call.words, server))

    @control("channels")
    async def channels(self, call: Call) -> None:
        server = await call.write_long(servers.change, channels=[int(value) for value in call.values])
        await call.show_privately(server_screen(call.words, server))

    @control("log-channel")
    async def log_channel(self, call: Call, channel_id: int = 0) -> None:
        server = await call.write(servers.change, log_channel=channel_id and self._for_the_log(call, channel_id))
        await call.show_privately(server_screen(call.words, server))

    def _for_the_log(self, call: Call, channel_id: int) -> int:
        call.caller.require_manager()
        if not may_post_in(self.bot.get_channel(channel_id)):
            raise RefusalError("cannot-post-there", channels=[channel_id])
        return channel_id


async def setup(bot: Pawlor) -> None:
    await bot.add_cog(Server(bot))
