"""Finding, reposting, leaving and ending tables."""

import discord
from discord import app_commands

from bot.app import Pawlor
from bot.delivery.call import Call
from bot.screens.lists import games_screen, which_table_screen
from bot.services.lobbies import departures, finder
from cogs.base import PawlorCog, TableNumber, control
from cogs.suggestions import suggest_tables


class Tables(PawlorCog):
    @app_commands.command()
    async def games(self, interaction: discord.Interaction) -> None:
        async with self.bot.call(interaction) as call:
            await call.whisper(games_screen(call.words, await call.read(finder.mine), call.caller.id))

    @app_commands.command()
    @app_commands.autocomplete(table=suggest_tables)
    @app_commands.guild_only()
    async def table(self, interaction: discord.Interaction, table: TableNumber | None = None) -> None:
        await self._at_one_table(interaction, "repost", table, others_too=True)

    @app_commands.command()
    @app_commands.autocomplete(table=suggest_tables)
    async def leave(self, interaction: discord.Interaction, table: TableNumber | None = None) -> None:
        await self._at_one_table(interaction, "leave", table, others_too=False)

    @app_commands.command()
    @app_commands.autocomplete(table=suggest_tables)
    async def end(self, interaction: discord.Interaction, table: TableNumber | None = None) -> None:
        await self._at_one_table(interaction, "end", table, others_too=True)

    async def _at_one_table(
        self, interaction: discord.Interaction, action: str, table: int | None, *, others_too: bool
    ) -> None:
        """Act on the table that was named or is surely meant, and otherwise ask which."""
        async with self.bot.call(interaction) as call:
            if table is None:
                tables, sure = await call.read(finder.candidates, others_too=others_too)
                if not sure:
                    await call.whisper(which_table_screen(call.words, action, tables, call.caller.id))
                    return
                table = tables[0].id
            await self.bot.controls[action](call, table)

    @control("repost")
    async def repost(self, call: Call, table_id: int) -> None:
        call.require_permissions()
        table = await call.write(finder.post_again, table_id)
        await call.say("table-reposted", table=str(table_id), channel=f"<#{table.channel_id}>")

    @control("leave")
    async def leave_table(self, call: Call, table_id: int) -> None:
        await call.write(departures.leave, table_id)
        await call.say("left-table", table=str(table_id))

    @control("end")
    async def end_table(self, call: Call, table_id: int) -> None:
        table = await call.write(departures.end, table_id)
        missing = len(set(table.people) - set(table.end_votes))
        await call.say("ended-table" if table.ended_at else "end-vote", table=str(table_id), missing=missing)


async def setup(bot: Pawlor) -> None:
    await bot.add_cog(Tables(bot))
