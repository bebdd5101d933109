"""News from Discord that bears on a server's Events or its champion's role."""

import discord

from bot.app import Pawlor
from bot.runtime.store import patiently
from bot.services.community import showcase
from cogs.cog import PawlorCog

Part = discord.abc.GuildChannel | discord.Role | discord.Member


class Showcase(PawlorCog):
    @PawlorCog.listener("on_guild_join")
    @PawlorCog.listener("on_guild_available")
    async def review(self, guild: discord.Guild) -> None:
        """Anything may have changed while we were not told."""
        if await self.bot.store.read(showcase.is_in_use, guild.id):
            await patiently(lambda: self.bot.store.write(showcase.review, guild.id))

    @PawlorCog.listener("on_guild_channel_create")
    @PawlorCog.listener("on_guild_channel_update")
    @PawlorCog.listener("on_guild_channel_delete")
    @PawlorCog.listener("on_guild_role_update")
    @PawlorCog.listener("on_guild_role_delete")
    @PawlorCog.listener("on_member_update")  # We hear only of the bot itself.
    async def on_change(self, part: Part, _: Part | None = None) -> None:
        await self.review(part.guild)


async def setup(bot: Pawlor) -> None:
    await bot.add_cog(Showcase(bot))
