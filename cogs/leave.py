"""`/leave` and `/end`."""

import discord
from discord import app_commands

from bot.app import Pawlor
from bot.delivery.call import Call
from bot.runtime.refusal import RefusalError
from bot.screens.chats import stop_playing_screen
from bot.screens.departures import end_screen, leave_screen
from bot.screens.parts import Screen
from bot.services.lobbies import departures
from bot.services.tables import scenes
from cogs.cog import PawlorCog, control
from cogs.games import at_one_table
from cogs.members import with_ranks
from cogs.options import TableNumber
from cogs.suggestions import suggest_tables


class Leave(PawlorCog):
    @app_commands.command()
    @app_commands.autocomplete(table=suggest_tables)
    async def leave(self, interaction: discord.Interaction, table: TableNumber | None = None) -> None:
        async with self.bot.call(interaction) as call:
            await at_one_table(self.bot, call, "leave", table, others_too=False)

    @app_commands.command()
    @app_commands.autocomplete(table=suggest_tables)
    async def end(self, interaction: discord.Interaction, table: TableNumber | None = None) -> None:
        async with self.bot.call(interaction) as call:
            await at_one_table(self.bot, call, "end", table, others_too=True)

    @control("stop-playing")
    async def stop_playing(self, call: Call, table_id: int) -> None:
        table = (await call.read(scenes.own_or_public, table_id)).table
        if call.caller.id not in table.people:
            raise RefusalError("not-seated", table=str(table_id))
        await call.whisper(stop_playing_screen(call.words, table))

    @control("leave")
    async def leave_table(self, call: Call, table_id: int) -> None:
        if not call.is_confirmed and (table := await call.read(departures.costly_to_leave, table_id)):
            await call.show_privately(leave_screen(call.words, table))
            return
        await call.write(departures.leave, table_id)
        await call.show_privately(Screen(content=call.words("left-table", table=str(table_id))))

    @control("end")
    async def end_table(self, call: Call, table_id: int) -> None:
        await with_ranks(self.bot, call, lambda: self._end(call, table_id))

    async def _end(self, call: Call, table_id: int) -> None:
        if not call.is_confirmed and (table := await call.read(departures.costly_to_end, table_id)):
            await call.show_privately(end_screen(call.words, table))
            return
        table = await call.write(departures.end, table_id)
        missing = len(set(table.people) - set(table.end_votes))
        answer = call.words("ended-table" if table.ended_at else "end-vote", table=str(table_id), missing=missing)
        await call.show_privately(Screen(content=answer))


async def setup(bot: Pawlor) -> None:
    await bot.add_cog(Leave(bot))
