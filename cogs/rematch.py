"""Rematch."""

from bot.app import Pawlor
from bot.delivery.call import Call
from bot.screens.lobbies.invitations import rematch_screen
from bot.services.lobbies import rematches
from cogs.cog import PawlorCog, control


class Rematch(PawlorCog):
    @control("rematch")
    async def rematch(self, call: Call, old_id: int, adding: str = "") -> None:
        await self.look_up(call, old_id)
        old, regulars = await call.read(rematches.regulars, old_id)
        regulars = await self.bot.roster.invitees(old.guild_id, old.kind.parent_id or old.channel_id, regulars)
        await call.whisper(rematch_screen(call.words, await call.write(rematches.rematch, old_id, adding, regulars)))


async def setup(bot: Pawlor) -> None:
    await bot.add_cog(Rematch(bot))
