"""`/settings`."""

import asyncio
from typing import Any

import discord
from discord import app_commands

from bot.app import Pawlor
from bot.delivery.call import Call
from bot.parsing import hours, places, zones
from bot.screens.quiet_hours import night_picked
from bot.screens.settings import SettingsPage, settings_screen
from bot.services.community import preferences
from bot.services.lobbies import days_away
from cogs.cog import PawlorCog, control
from cogs.options import LANGUAGE_CHOICES, ShortText, chosen_language
from cogs.suggestions import suggest_cities


async def _show(call: Call, page: SettingsPage, remark: str = "") -> None:
    outlook = await call.read_long(days_away.outlook)
    await call.show_privately(settings_screen(call.words, outlook, call.store.clock(), page).remarked(remark))


async def _change(call: Call, page: SettingsPage, **changes: Any) -> None:
    """Typed or tapped, a change comes through here, and is answered in the language and form that it leaves."""
    before, _ = await call.read(preferences.of_caller)
    after = await call.write_long(preferences.change, **changes)
    await call.load_preferences()
    await _show(call, page, call.words("settings-night-cleared") if before.quiet and not after.zone else "")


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
        away_days: app_commands.Range[int, 0, preferences.MOST_DAYS_AWAY] | None = None,
        language: str | None = None,
        pictures: bool | None = None,
    ) -> None:
        async with self.bot.call(interaction) as call:
            await _change(
                call,
                SettingsPage.AWAY if away_days else SettingsPage.HOME,
                zone=time_zone and zones.setting(time_zone),
                quiet_hours=quiet_hours and hours.quiet_hours(quiet_hours),
                reminders=reminders,
                away_days=away_days,
                language=chosen_language(language),
                pictures=pictures,
            )

    @control("settings")
    async def turn_to(self, call: Call, page: SettingsPage) -> None:
        await _show(call, page)

    @control("set-place")
    async def set_place(self, call: Call, zone: str) -> None:
        await call.write_long(preferences.choose_place, zones.time_zone(zone))
        await _show(call, SettingsPage.NIGHT)

    @control("set-night")
    async def set_night(self, call: Call, minutes: str) -> None:
        await _change(call, SettingsPage.HOME, quiet_hours=night_picked(minutes))

    @control("set-away")
    async def set_away(self, call: Call, days: int) -> None:
        await _change(call, SettingsPage.AWAY if days else SettingsPage.HOME, away_days=days)

    @control("set-zone")
    async def set_zone(self, call: Call, zone: str) -> None:
        await _change(call, SettingsPage.MORE, zone=zones.setting(zone))

    @control("set-language")
    async def set_language(self, call: Call, language: str) -> None:
        await _change(call, SettingsPage.MORE, language=chosen_language(language))

    @control("set-reminders")
    async def set_reminders(self, call: Call, wanted: int) -> None:
        await _change(call, SettingsPage.MORE, reminders=bool(wanted))

    @control("set-pictures")
    async def set_pictures(self, call: Call, wanted: int) -> None:
        await _change(call, SettingsPage.MORE, pictures=bool(wanted))

    @control("pictures")
    async def pictures(self, call: Call, wanted: int) -> None:
        await call.write(preferences.change, pictures=bool(wanted))
        await call.say("pictures-on" if wanted else "pictures-off")


async def setup(bot: Pawlor) -> None:
    await bot.add_cog(Settings(bot))
