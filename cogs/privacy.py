"""`/privacy`."""

import json

import discord
from discord import app_commands

from bot.app import Pawlor
from bot.delivery.call import Call
from bot.screens.parts import Screen, Upload
from bot.screens.privacy import forget_screen, privacy_screen
from bot.services.privacy import forgetting, personal_data
from cogs.cog import PawlorCog, control


class Privacy(PawlorCog):
    @app_commands.command()
    async def privacy(self, interaction: discord.Interaction) -> None:
        async with self.bot.call(interaction) as call:
            await self.show_privacy(call)

    @control("privacy")
    async def show_privacy(self, call: Call) -> None:
        settings = self.bot.settings
        counts = await call.read_long(personal_data.counts)
        await call.whisper(privacy_screen(call.words, counts, settings.keep_days, settings.privacy_url))

    @control("export-me")
    async def export(self, call: Call) -> None:
        exported = await call.read_long(personal_data.export)
        upload = Upload("pawlor-my-data.json", json.dumps(exported, indent=1).encode())
        await call.whisper(Screen(content=call.words("privacy-attached"), uploads=[upload]))

    @control("ask-forget")
    async def ask_forget(self, call: Call) -> None:
        await call.show_privately(forget_screen(call.words))

    @control("forget")
    async def forget(self, call: Call) -> None:
        await call.write_long(forgetting.forget)
        self.bot.avatars.forget(call.caller.id)
        self.bot.renderer.forget_faces()
        await call.show_privately(Screen(content=call.words("privacy-forgotten")))


async def setup(bot: Pawlor) -> None:
    await bot.add_cog(Privacy(bot))
