"""Setting quiet hours by tapping, and the one time that it is offered unasked."""

from bot.app import Pawlor
from bot.delivery.call import Call
from bot.parsing import zones
from bot.screens.quiet_hours import night_picked, quiet_hours_screen
from bot.services.community import preferences
from cogs.cog import PawlorCog, control
from db.people import Person


async def offer_quiet_hours(call: Call, *, slow: bool) -> None:
    if slow and await call.write(preferences.should_offer):
        await show_quiet_hours(call)


async def show_quiet_hours(call: Call) -> None:
    person, _ = await call.read(preferences.of_caller)
    await call.whisper(quiet_hours_screen(call.words, person, call.store.clock()))


async def _show_changed(call: Call, person: Person) -> None:
    await call.show_privately(quiet_hours_screen(call.words, person, call.store.clock()))


class QuietHours(PawlorCog):
    @control("quiet")
    async def quiet(self, call: Call) -> None:
        await show_quiet_hours(call)

    @control("quiet-zone")
    async def quiet_zone(self, call: Call, zone: str) -> None:
        await _show_changed(call, await call.write_long(preferences.choose_place, zones.time_zone(zone)))

    @control("quiet-hours")
    async def quiet_hours(self, call: Call, minutes: str) -> None:
        await _show_changed(call, await call.write_long(preferences.change, quiet_hours=night_picked(minutes)))


async def setup(bot: Pawlor) -> None:
    await bot.add_cog(QuietHours(bot))
