"""`/settings`."""

import discord
from discord import app_commands

from bot.app import Pawlor
from bot.parsing import hours, zones
from bot.screens.parts import OPTIONS_PER_PICK
from bot.screens.settings import settings_screen
from bot.services.community import preferences
from cogs.base import LANGUAGE_CHOICES, PawlorCog, Typed, chosen_language


async def suggest_cities(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
    found = zones.suggestions(typed)[:OPTIONS_PER_PICK]
    return [app_commands.Choice(name=f"{city} · {zone}", value=zone) for city, zone in found]


class Settings(PawlorCog):
    @app_commands.command()
    @app_commands.autocomplete(time_zone=suggest_cities)
    @app_commands.choices(language=LANGUAGE_CHOICES)
    async def settings(
        self,
        interaction: discord.Interaction,
        time_zone: Typed | None = None,
        quiet_hours: Typed | None = None,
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


async def setup(bot: Pawlor) -> None:
    await bot.add_cog(Settings(bot))
