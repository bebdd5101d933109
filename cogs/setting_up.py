"""Setting a tournament up by tapping."""

from datetime import date

from bot.app import Pawlor
from bot.delivery.call import Call
from bot.parsing import zones
from bot.runtime.refusal import RefusalError
from bot.screens.tournaments.desk import desk_screen
from bot.screens.tournaments.setting_up import about_set_up, day_screen, next_question_screen, zone_screen
from bot.services.tournaments import desk, setting_up
from bot.services.tournaments.desk import Action
from bot.services.tournaments.options import SetUp
from cogs.cog import PawlorCog, control
from engine.tournament.seasons import Repeat


async def _show_days(call: Call, tournament: int, whole_series: int, day: date | None = None) -> None:
    found = await call.read_long(desk.opened, tournament)
    if Action.WHEN in found.actions:
        await call.show_privately(day_screen(call.words, found, whole_series=bool(whole_series), day=day))
    else:
        await call.show_privately(desk_screen(call.words, found, call.words("desk-moved-on")))


class SettingUp(PawlorCog):
    @control("set-up")
    async def set_up(self, call: Call, tournament: int, set_up: SetUp, keeps_format: int = 0) -> None:
        cup, _ = await call.write_long(setting_up.choose_set_up, tournament, set_up, keeps_format=bool(keeps_format))
        found = await call.read_long(desk.opened, cup.id)
        news = f"✅ {about_set_up(call.words, cup, set_up, keeps_format=bool(keeps_format))}"
        await call.show_privately(next_question_screen(call.words, found, news))

    @control("desk-next")
    async def next_question(self, call: Call, tournament: int) -> None:
        await call.show_privately(next_question_screen(call.words, await call.read_long(desk.opened, tournament)))

    @control("start-days")
    async def days(self, call: Call, tournament: int, whole_series: int) -> None:
        await _show_days(call, tournament, whole_series)

    @control("start-zone")
    async def zone(self, call: Call, tournament: int, whole_series: int, zone: str = "") -> None:
        found = await call.read_long(desk.opened, tournament)
        if zone:
            await call.write_long(setting_up.choose_zone, zones.time_zone(zone))
            await _show_days(call, tournament, whole_series)
        else:
            await call.show_privately(zone_screen(call.words, found, whole_series=bool(whole_series)))

    @control("start-day")
    async def day(self, call: Call, tournament: int, whole_series: int, day: str) -> None:
        try:
            chosen = date.fromisoformat(day)
        except ValueError:
            raise RefusalError("old-control") from None
        await _show_days(call, tournament, whole_series, chosen)

    @control("start-at")
    async def start_at(self, call: Call, tournament: int, whole_series: int, start: int) -> None:
        """A start of 0 leaves it to the organiser's word."""
        await call.write_long(setting_up.choose_start, tournament, start or None, whole_series=bool(whole_series))
        screen = next_question_screen if start else desk_screen
        await call.show_privately(screen(call.words, await call.read_long(desk.opened, tournament)))

    @control("start-early")
    async def start_early(self, call: Call, tournament: int, whole_series: int, start: int) -> None:
        await self.start_at(call, tournament, whole_series, start)

    @control("repeat")
    async def repeat(self, call: Call, tournament: int, repeat: Repeat) -> None:
        await call.write_long(setting_up.choose_repeat, tournament, repeat)
        await call.show_privately(desk_screen(call.words, await call.read_long(desk.opened, tournament)))


async def setup(bot: Pawlor) -> None:
    await bot.add_cog(SettingUp(bot))
