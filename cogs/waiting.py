"""What players do between their turns: plan, nudge, and deal with absence."""

from bot.app import Pawlor
from bot.delivery.call import Call
from bot.services.tables import absence, plans
from cogs.cog import PawlorCog, control
from engine.contract import Move


async def _change_plan(call: Call, table: int, revision: int, move: Move | None) -> None:
    scene, problem = await call.write(plans.change, table, revision, move)
    await call.show_hand(scene, call.words(f"cannot-plan-{problem}") if problem else "")


class Waiting(PawlorCog):
    @control("plan")
    async def plan(self, call: Call, table: int, revision: int, move: str) -> None:
        await _change_plan(call, table, revision, Move.parse((call.values or [move])[0]))

    @control("unplan")
    async def unplan(self, call: Call, table: int, revision: int) -> None:
        await _change_plan(call, table, revision, None)

    @control("nudge")
    async def nudge(self, call: Call, table: int) -> None:
        await call.write(absence.nudge, table)
        await call.say("nudged")

    @control("cover")
    async def cover(self, call: Call, table: int, seat: int) -> None:
        await call.say("cover-vote", missing=await call.write(absence.vote_to_cover, table, seat))

    @control("back")
    async def back(self, call: Call, table: int) -> None:
        await self.check_members(call, table)
        scene = await call.write(absence.come_back, table)
        await call.show_hand(scene, call.words("welcome-back"))

    @control("take-seat")
    async def take_seat(self, call: Call, table: int) -> None:
        await call.show_hand(await call.write(absence.take_seat, table), afresh=True)


async def setup(bot: Pawlor) -> None:
    await bot.add_cog(Waiting(bot))
