"""`/block` and `/unblock`."""

import discord
from discord import app_commands

from bot.app import Pawlor
from bot.screens.moderation import blocks_screen
from bot.services.lobbies import blocking
from cogs.cog import PawlorCog


class Block(PawlorCog):
    @app_commands.command()
    async def block(self, interaction: discord.Interaction, member: discord.User | None = None) -> None:
        async with self.bot.call(interaction) as call:
            if member is None:
                await call.whisper(blocks_screen(call.words, await call.read(blocking.blocked)))
                return
            await call.write(blocking.block, member.id)
            await call.say("blocked", member=f"<@{member.id}>")

    @app_commands.command()
    async def unblock(self, interaction: discord.Interaction, member: discord.User) -> None:
        async with self.bot.call(interaction) as call:
            await call.write(blocking.unblock, member.id)
            await call.say("unblocked", member=f"<@{member.id}>")


async def setup(bot: Pawlor) -> None:
    await bot.add_cog(Block(bot))
