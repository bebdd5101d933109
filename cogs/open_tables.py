"""Open tables, and taking a seat from anywhere but the lobby."""

from bot.app import Pawlor
from bot.delivery.call import Call
from bot.screens.lobbies.open_tables import open_tables_screen
from bot.services.lobbies import open_tables, seating, vacancies
from bot.services.tables.match import load
from cogs.cog import PawlorCog, control
from cogs.lobby import say_seated
from cogs.members import look_up_at_table
from cogs.quiet_hours import offer_quiet_hours


class OpenTables(PawlorCog):
    @control("open-tables")
    async def show(self, call: Call) -> None:
        found = await call.read_long(open_tables.listed)
        await call.whisper(open_tables_screen(call.words, [one for one in found if call.can_see(one.channel_id)]))

    @control("sit")
    async def sit(self, call: Call, table_id: int) -> None:
        await look_up_at_table(self.bot, call, table_id)
        table, _ = await call.store.read(load, table_id)
        if table.status == "playing" and table.vacant_seats:
            await call.show_hand(await call.write(vacancies.take_seat, table_id))
            await offer_quiet_hours(call, slow=table.pace.is_slow)
        else:
            await say_seated(call, await call.write(seating.join, table_id))

    @control("take-seat")
    async def take_seat(self, call: Call, table: int) -> None:
        await look_up_at_table(self.bot, call, table)
        scene = await call.write(vacancies.take_seat, table)
        await call.show_hand(scene, afresh=True)
        await offer_quiet_hours(call, slow=scene.table.pace.is_slow)


async def setup(bot: Pawlor) -> None:
    await bot.add_cog(OpenTables(bot))
