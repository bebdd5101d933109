"""Finding, reposting, leaving and ending tables."""

import discord
from discord import app_commands

from bot.app import Pawlor
from bot.delivery.call import Call
from bot.delivery.permissions import missing_permissions
from bot.screens.lists import games_screen, leave_screen, which_table_screen
from bot.screens.parts import Screen
from bot.services import channels
from bot.services.lobbies import departures, which_table
from cogs.cog import PawlorCog, control
from cogs.options import TableNumber, server_only
from cogs.suggestions import suggest_tables


class Tables(PawlorCog):
    @app_commands.command()
    async def games(self, interaction: discord.Interaction) -> None:
        async with self.bot.call(interaction) as call:
            listed = await call.read_long(which_table.listed)
            await call.whisper(games_screen(call.words, listed, call.caller.id, in_server=bool(interaction.guild_id)))

    @app_commands.command()
    @app_commands.autocomplete(table=suggest_tables)
    @server_only
    async def table(self, interaction: discord.Interaction, table: TableNumber | None = None) -> None:
        async with self.bot.call(interaction) as call:
            if table is None:
                has_tables = bool(await call.read_long(which_table.nearby))
                if await call.write(channels.bring_back_sheets, repost=not has_tables) and not has_tables:
                    await call.say("sheet-reposted")
                    return
            await self._at_one_table(call, "repost", table, others_too=True)

    @app_commands.command()
    @app_commands.autocomplete(table=suggest_tables)
    async def leave(self, interaction: discord.Interaction, table: TableNumber | None = None) -> None:
        async with self.bot.call(interaction) as call:
            await self._at_one_table(call, "leave", table, others_too=False)

    @app_commands.command()
    @app_commands.autocomplete(table=suggest_tables)
    async def end(self, interaction: discord.Interaction, table: TableNumber | None = None) -> None:
        async with self.bot.call(interaction) as call:
            await self._at_one_table(call, "end", table, others_too=True)

    async def _at_one_table(self, call: Call, action: str, table: int | None, *, others_too: bool) -> None:
        """Act on the table that was named or is surely meant, and otherwise ask which."""
        if table is None:
            tables, sure = await call.read_long(which_table.candidates, others_too=others_too)
            if not sure:
                await call.whisper(which_table_screen(call.words, action, tables, call.caller.id))
                return
            table = tables[0].id
        await self.bot.controls[action](call, table)

    def _is_closed(self, channel_id: int) -> bool:
        channel = self.bot.get_channel(channel_id)
        if isinstance(channel, discord.abc.GuildChannel | discord.Thread):
            is_locked = isinstance(channel, discord.Thread) and channel.locked
            if is_locked or missing_permissions(channel, channel.permissions_for(channel.guild.me)):
                return True
        return self.bot.courier.is_refused(channel_id)

    @control("repost")
    async def repost(self, call: Call, table_id: int) -> None:
        call.require_permissions()
        table = await call.write(channels.post_again, table_id, self._is_closed)
        await call.say("table-reposted", table=str(table_id), channel=f"<#{table.channel_id}>")

    @control("leave")
    async def leave_table(self, call: Call, table_id: int) -> None:
        if not call.is_confirmed and (table := await call.read(departures.costly_to_leave, table_id)):
            await call.show_privately(leave_screen(call.words, table))
            return
        await call.write(departures.leave, table_id)
        await call.show_privately(Screen(content=call.words("left-table", table=str(table_id))))

    @control("end")
    async def end_table(self, call: Call, table_id: int) -> None:
        table = await call.write(departures.end, table_id)
        missing = len(set(table.people) - set(table.end_votes))
        await call.say("ended-table" if table.ended_at else "end-vote", table=str(table_id), missing=missing)


async def setup(bot: Pawlor) -> None:
    await bot.add_cog(Tables(bot))
