"""`/help` and `/panel`."""

import discord
from discord import app_commands

from bot.app import Pawlor
from bot.delivery.call import Call
from bot.delivery.installing import user_install_link
from bot.screens.languages import with_language_offer
from bot.screens.panel import help_screen, panel_screen
from bot.screens.words import words_in
from bot.services import chat_switch
from bot.services.community import preferences
from cogs.cog import PawlorCog, control
from cogs.options import (
    server_only,
)


class Panel(PawlorCog):
    @app_commands.command()
    async def help(self, interaction: discord.Interaction) -> None:
        async with self.bot.call(interaction) as call:
            await self.show_help(call)

    @control("help")
    async def show_help(self, call: Call) -> None:
        link = user_install_link(self.bot.application_id or 0) if await call.store.read(chat_switch.is_on) else ""
        in_server = call.caller.home_id is not None
        await call.whisper(help_screen(call.words, self.bot.settings.contact, in_server=in_server, account_link=link))

    @app_commands.command()
    @server_only
    @app_commands.default_permissions(manage_guild=True)
    async def panel(self, interaction: discord.Interaction) -> None:
        async with self.bot.call(interaction, public=True) as call:
            call.caller.require_manager()
            _, server = await call.read(preferences.of_caller)
            words = words_in(server.language) if server.language else call.words
            readers = {call.words.language, *await call.read_long(preferences.locales_in_server)}
            await call.announce(with_language_offer(panel_screen(words), words, readers, "welcome", 0), None)


async def setup(bot: Pawlor) -> None:
    await bot.add_cog(Panel(bot))
