"""Setting quiet hours by tapping, and the one time that it is offered unasked."""

from bot.app import Pawlor
from bot.delivery.call import Call
from bot.parsing import zones
from bot.screens.quiet_hours import quiet_hours_screen
from bot.services.community import preferences
from cogs.cog import PawlorCog, control
from engine.clock import USUAL_NIGHT


async def offer_quiet_hours(call: Call, *, slow: bool) -> None:
    if slow and await call.write(preferences.should_offer):
        await show_quiet_hours(call)


async def show_quiet_hours(call: Call) -> None:
    person, _ = await call.read(preferences.of_caller)
    await call.whisper(quiet_hours_screen(call.words, person, call.store.clock()))


async def _set(call: Call, zone: str | None, quiet_hours: tuple[int, int] | None) -> None:
    person = await call.write_long(preferences.change, zone=zone, quiet_hours=quiet_hours)
    await call.show_privately(quiet_hours_screen(call.words, person, call.store.clock()))


class QuietHours(PawlorCog):
    @control("quiet")
    async def quiet(self, call: Call) -> None:
        await show_quiet_hours(call)

    @control("quiet-zone")
    async def quiet_zone(self, call: Call, zone: str) -> None:
        """Choosing a place is enough: it comes with the usual night."""
        person, _ = await call.read(preferences.of_caller)
        await _set(call, zones.time_zone(zone), None if person.quiet else USUAL_NIGHT)

    @control("quiet-hours")
    async def quiet_hours(self, call: Call, minutes: str) -> None:
        start, end = map(int, minutes.split("-"))
        await _set(call, None, (start, end))


async def setup(bot: Pawlor) -> None:
    await bot.add_cog(QuietHours(bot))
