"""Rematch, and Ask again."""

from bot.app import Pawlor
from bot.delivery.call import Call
from bot.screens.lobbies.invitations import asked_again_screen, rematch_screen
from bot.services.lobbies import asking_again, rematches
from cogs.cog import PawlorCog, control
from cogs.members import look_up_at_table
from cogs.quiet_hours import offer_quiet_hours
from db.table_facts import Table


class Rematch(PawlorCog):
    @control("rematch")
    async def rematch(self, call: Call, old_id: int, adding: str = "") -> None:
        await look_up_at_table(self.bot, call, old_id)
        old, regulars = await call.read(rematches.regulars, old_id)
        regulars = await self.bot.roster.invitees(old.guild_id, old.kind.parent_id or old.channel_id, regulars)
        rematch = await call.write(
            rematches.rematch, old_id, adding, regulars, channel_is_closed=self._has_lost_channel(old)
        )
        await call.whisper(rematch_screen(call.words, rematch))
        await offer_quiet_hours(call, slow=rematch.table.pace.is_slow and not rematch.table.kind.is_solo)

    @control("ask-again")
    async def ask_again(self, call: Call, old_id: int) -> None:
        await look_up_at_table(self.bot, call, old_id)
        old, others = await call.read(asking_again.whom_to_ask, old_id)
        others = await self.bot.roster.invitees(old.guild_id, old.kind.parent_id or old.channel_id, others)
        opened = await call.write(asking_again.ask_again, old_id, others, channel_is_closed=self._has_lost_channel(old))
        await call.whisper(asked_again_screen(call.words, opened))
        await offer_quiet_hours(call, slow=old.pace.is_slow)

    def _has_lost_channel(self, table: Table) -> bool:
        """An archived thread is not in the library's cache, so there we go by its parent."""
        if table.channel_id is None:
            return True
        if table.kind.is_reached_by_tokens:
            return False
        is_deleted = self.bot.get_channel(table.kind.parent_id or table.channel_id) is None
        return is_deleted or self.is_closed(table.channel_id)


async def setup(bot: Pawlor) -> None:
    await bot.add_cog(Rematch(bot))
