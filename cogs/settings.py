"""`/settings`."""

import asyncio

import discord
from discord import app_commands

from bot.app import Pawlor
from bot.delivery.call import Call
from bot.parsing import hours, places, zones
from bot.screens.settings import settings_screen
from bot.services.community import preferences
from cogs.cog import PawlorCog, control
from cogs.options import LANGUAGE_CHOICES, ShortText, chosen_language
from cogs.suggestions import suggest_cities


class Settings(PawlorCog):
    async def cog_load(self) -> None:
        await asyncio.to_thread(places.index)  # Or the first person to name a place would hold up everyone.

    @app_commands.command()
    @app_commands.autocomplete(time_zone=suggest_cities)
    @app_commands.choices(language=LANGUAGE_CHOICES)
    async def settings(
        self,
        interaction: discord.Interaction,
        time_zone: ShortText | None = None,
        quiet_hours: ShortText | None = None,
        reminders: bool | None = None,
        away_days: app_commands.Range[int, 0, 6] | None = None,  # A table with everyone away closes after seven.
        language: str | None = None,
        pictures: bool | None = None,
    ) -> None:
        async with self.bot.call(interaction) as call:
            person = await call.write_long(
                preferences.change,
                zone=time_zone and zones.time_zone(time_zone),
                quiet_hours=quiet_hours and hours.quiet_hours(quiet_hours),
                reminders=reminders,
                away_days=away_days,
                language=chosen_language(language),
                pictures=pictures,
            )
            await call.load_preferences()
            await call.whisper(settings_screen(call.words, person, call.store.clock()))

    @control("pictures")
    async def pictures(self, call: Call, wanted: int) -> None:
        await call.write(preferences.change, pictures=bool(wanted))
        await call.say("pictures-on" if wanted else "pictures-off")


async def setup(bot: Pawlor) -> None:
    await bot.add_cog(Settings(bot))
