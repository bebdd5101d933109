"""`/help` and `/panel`."""

import discord
from discord import app_commands

from bot.app import Pawlor
from bot.delivery.call import Call
from bot.delivery.installing import invite_link, user_install_link
from bot.screens.chats import chat_help_screen, chat_more_help_screen
from bot.screens.languages import with_language_offer
from bot.screens.panel import help_screen, more_help_screen, panel_screen
from bot.screens.words import words_in
from bot.services import chat_switch
from bot.services.community import preferences
from cogs.cog import PawlorCog, control
from cogs.options import server_only


class Panel(PawlorCog):
    @app_commands.command()
    async def help(self, interaction: discord.Interaction) -> None:
        async with self.bot.call(interaction) as call:
            await self.show_help(call)

    @control("help")
    async def show_help(self, call: Call) -> None:
        contact = self.bot.settings.contact
        if call.caller.is_in_a_chat:
            screen = chat_help_screen(call.words, contact)
        else:
            screen = help_screen(call.words, contact, in_server=call.caller.home_id is not None)
        await call.whisper(screen)

    @control("more-help")
    async def show_more_help(self, call: Call) -> None:
        application = self.bot.application_id or 0
        link = user_install_link(application) if await call.store.read(chat_switch.is_on) else ""
        if call.caller.is_in_a_chat:
            screen = chat_more_help_screen(call.words, account_link=link, server_link=invite_link(application))
        else:
            screen = more_help_screen(call.words, link)
        await call.whisper(screen)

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
