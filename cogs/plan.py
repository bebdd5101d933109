"""Planning moves."""

from bot.app import Pawlor
from bot.delivery.call import Call
from bot.services.tables import plans
from bot.services.tables.plans import Shown, Tap
from cogs.cog import PawlorCog, control
from engine.contract import Move


async def _change_plan(call: Call, table: int, revision: int, move: Move | None, shown: Shown | None = None) -> None:
    scene, problem = await call.write(plans.change, table, revision, move, shown)
    await call.show_hand(scene, call.words(f"cannot-plan-{problem}") if problem else "")


class Plan(PawlorCog):
    @control("plan")
    async def plan(self, call: Call, table: int, revision: int, move: str) -> None:
        await _change_plan(call, table, revision, *Tap.parse((call.values or [move])[0]))

    @control("planner")
    async def planner(self, call: Call, table: int) -> None:
        await call.show_hand(await call.write(plans.unfold, table))

    @control("unplan")
    async def unplan(self, call: Call, table: int, revision: int) -> None:
        await _change_plan(call, table, revision, None)


async def setup(bot: Pawlor) -> None:
    await bot.add_cog(Plan(bot))
