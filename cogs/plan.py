"""Planning moves."""

from bot.app import Pawlor
from bot.delivery.call import Call
from bot.services.tables import plans
from cogs.cog import PawlorCog, control
from engine.contract import Move


async def _change_plan(call: Call, table: int, revision: int, move: Move | None) -> None:
    scene, problem = await call.write(plans.change, table, revision, move)
    await call.show_hand(scene, call.words(f"cannot-plan-{problem}") if problem else "")


class Plan(PawlorCog):
    @control("plan")
    async def plan(self, call: Call, table: int, revision: int, move: str) -> None:
        await _change_plan(call, table, revision, Move.parse((call.values or [move])[0]))

    @control("unplan")
    async def unplan(self, call: Call, table: int, revision: int) -> None:
        await _change_plan(call, table, revision, None)


async def setup(bot: Pawlor) -> None:
    await bot.add_cog(Plan(bot))
