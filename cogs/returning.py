"""The buttons that lead from one cup of a series to the next. Each names a cup, and works from a DM."""

from bot.app import Pawlor
from bot.delivery.call import Call
from bot.screens.tournaments.entrant import withdraw_screen
from bot.screens.tournaments.returning import asking_choice_screen
from bot.services.tournaments import returning
from cogs.cog import PawlorCog, control
from cogs.entrant_screens import own_screen
from cogs.members import as_cup_member


async def _show(call: Call, cup: int, remark: str = "") -> None:
    await call.show_privately((await own_screen(call, cup)).remarked(remark))


class Returning(PawlorCog):
    @control("this-cup")
    async def this_cup(self, call: Call, cup: int, wanted: int) -> None:
        if wanted:
            is_in_time = await call.write(returning.sign_up, cup, await as_cup_member(self.bot, call, cup))
            await _show(call, cup, "" if is_in_time else call.words("too-late-for-this-cup"))
        elif await call.write(returning.sit_out, cup):
            await _show(call, cup)
        else:
            await call.whisper(withdraw_screen(call.words, cup))

    @control("next-cup")
    async def next_cup(self, call: Call, cup: int, wanted: int) -> None:
        if wanted:
            await call.write(returning.sign_up_for_next, cup, await as_cup_member(self.bot, call, cup))
        else:
            await call.write(returning.sit_out_next, cup)
        await _show(call, cup)

    @control("every-cup")
    async def every_cup(self, call: Call, cup: int, wanted: int) -> None:
        if wanted:
            await call.write(returning.enter_every_time, cup, await as_cup_member(self.bot, call, cup))
        else:
            await call.write(returning.stop_entering, cup)
        await _show(call, cup, call.words("standing-begun" if wanted else "standing-stopped"))

    @control("ask-back")
    async def ask_back(self, call: Call, cup: int, wanted: int) -> None:
        found = await call.write(returning.set_asking, cup, wanted=bool(wanted))
        await call.show_privately(asking_choice_screen(call.words, found, wanted=bool(wanted)))


async def setup(bot: Pawlor) -> None:
    await bot.add_cog(Returning(bot))
