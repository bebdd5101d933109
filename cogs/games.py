"""`/games` and `/table`."""

import discord
from discord import app_commands

from bot.app import Pawlor
from bot.delivery.call import Call
from bot.screens.lists import games_screen, which_table_screen
from bot.screens.snapshots import dated_list
from bot.services import channels
from bot.services.lobbies import which_table
from cogs.cog import PawlorCog, control
from cogs.options import TableNumber, server_only
from cogs.suggestions import suggest_tables


async def at_one_table(bot: Pawlor, call: Call, action: str, table: int | None, *, others_too: bool) -> None:
    """Use that control on the table that was named or is surely meant, and otherwise ask which."""
    if table is None:
        tables, sure = await call.read_long(which_table.candidates, others_too=others_too)
        if not sure:
            await call.whisper(which_table_screen(call.words, action, tables, call.caller.id, call.store.clock()))
            return
        table = tables[0].id
    await bot.controls[action](call, table)


class Games(PawlorCog):
    @app_commands.command()
    async def games(self, interaction: discord.Interaction) -> None:
        async with self.bot.call(interaction) as call:
            await self.show_games(call)

    @control("games")
    async def show_games(self, call: Call) -> None:
        listed, now = await call.read_long(which_table.listed), call.store.clock()
        screen = games_screen(call.words, listed, call.caller.id, now, in_server=bool(call.caller.home_id))
        await call.whisper(dated_list(call.words, now, screen) if listed else screen)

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
            await at_one_table(self.bot, call, "repost", table, others_too=True)

    @control("repost")
    async def repost(self, call: Call, table_id: int) -> None:
        call.require_permissions()
        table = await call.write(channels.post_again, table_id, self.is_closed)
        await call.say("table-reposted", table=str(table_id), channel=f"<#{table.channel_id}>")


async def setup(bot: Pawlor) -> None:
    await bot.add_cog(Games(bot))
