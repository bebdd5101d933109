"""A player's hand and moves."""

import discord
from discord import app_commands

from bot.app import Pawlor
from bot.delivery.call import Call
from bot.services.lobbies import which_table
from bot.services.tables import moves, scenes
from bot.services.upkeep import deliveries
from cogs.cog import PawlorCog, control
from cogs.options import TableNumber
from cogs.suggestions import suggest_tables
from engine.contract import Move


class Hand(PawlorCog):
    @app_commands.command()
    @app_commands.autocomplete(table=suggest_tables)
    async def hand(self, interaction: discord.Interaction, table: TableNumber | None = None) -> None:
        async with self.bot.call(interaction) as call:
            await self.open_hand(call, table or await call.read(which_table.for_hand))

    @control("hand")
    async def open_hand(self, call: Call, table: int) -> None:
        await call.show_hand(await call.read(scenes.hand, table), afresh=True)

    @control("next-game")
    async def next_game(self, call: Call, leaving: int = 0) -> None:
        """A sitting stays in one message. A table's own DM cannot be that one, since it is the table's to keep."""
        scene = await call.read(scenes.hand, await call.read(which_table.next_waiting))
        in_place = leaving > 0 and call.is_passing
        if in_place:
            call.leave_hand(leaving)
        await call.show_hand(scene, afresh=not in_place)

    @control("refresh")
    async def refresh(self, call: Call, table: int) -> None:
        await call.show_hand(await call.read(scenes.hand, table))

    @control("move")
    async def move(self, call: Call, table: int, number: int, move: str) -> None:
        call.leave_hand(table)
        played = await call.write(moves.play, table, number, Move.parse((call.values or [move])[0]))
        was_played = played.stale and played.scene.table.moves != number
        await call.show_hand(played.scene, call.words("hand-stale") if was_played else "", played.promised)

    @control("dms-open")
    async def dms_open(self, call: Call) -> None:
        await call.write(deliveries.try_dms_again)
        await call.say("dms-trying")


async def setup(bot: Pawlor) -> None:
    await bot.add_cog(Hand(bot))
