"""Rematch."""

from bot.app import Pawlor
from bot.delivery.call import Call
from bot.screens.lobbies.invitations import rematch_screen
from bot.services.lobbies import rematches
from cogs.cog import PawlorCog, control
from db.table_facts import Table


class Rematch(PawlorCog):
    @control("rematch")
    async def rematch(self, call: Call, old_id: int, adding: str = "") -> None:
        await self.look_up(call, old_id)
        old, regulars = await call.read(rematches.regulars, old_id)
        regulars = await self.bot.roster.invitees(old.guild_id, old.kind.parent_id or old.channel_id, regulars)
        rematch = await call.write(
            rematches.rematch, old_id, adding, regulars, channel_is_closed=self._has_lost_channel(old)
        )
        await call.whisper(rematch_screen(call.words, rematch))

    def _has_lost_channel(self, table: Table) -> bool:
        """An archived thread is not in the library's cache, so there we go by its parent."""
        if table.channel_id is None:
            return True
        is_deleted = self.bot.get_channel(table.kind.parent_id or table.channel_id) is None
        return is_deleted or self.is_closed(table.channel_id)


async def setup(bot: Pawlor) -> None:
    await bot.add_cog(Rematch(bot))
