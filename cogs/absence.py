"""Nudge, Go on without, and I'm back."""

from bot.app import Pawlor
from bot.delivery.call import Call
from bot.services.tables import absence
from cogs.cog import PawlorCog, control
from cogs.members import look_up_at_table


class Absence(PawlorCog):
    @control("nudge")
    async def nudge(self, call: Call, table: int) -> None:
        await call.write(absence.nudge, table)
        await call.say("nudged")

    @control("cover")
    async def cover(self, call: Call, table: int, seat: int) -> None:
        await call.say("cover-vote", missing=await call.write(absence.vote_to_cover, table, seat))

    @control("back")
    async def back(self, call: Call, table: int) -> None:
        await look_up_at_table(self.bot, call, table)
        scene = await call.write(absence.come_back, table)
        await call.show_hand(scene, call.words("welcome-back"))


async def setup(bot: Pawlor) -> None:
    await bot.add_cog(Absence(bot))
