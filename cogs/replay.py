"""`/replay`, and a game's record."""

import discord
from discord import app_commands

from bot.app import Pawlor
from bot.delivery.call import Call
from bot.screens.parts import Screen, Upload
from bot.screens.replay import replay_screen
from bot.services.tables import replays, reviews
from cogs.cog import PawlorCog, control
from cogs.options import TableNumber
from cogs.suggestions import suggest_ended


async def _step(call: Call, table: int, number: int) -> Screen:
    scene, number = await call.read_long(replays.at_move, table, number)
    return replay_screen(call.words, scene, number, may_review=await call.read_long(reviews.is_offered, table))


class Replay(PawlorCog):
    @app_commands.command()
    @app_commands.autocomplete(table=suggest_ended)
    async def replay(self, interaction: discord.Interaction, table: TableNumber | None = None) -> None:
        async with self.bot.call(interaction) as call:
            await self.open_replay(call, table or await call.read(replays.latest))

    @control("replay")
    async def open_replay(self, call: Call, table: int) -> None:
        await call.whisper(await _step(call, table, 0))

    @control("replay-step")
    async def step(self, call: Call, table: int, number: int) -> None:
        await call.show_privately(await _step(call, table, number))

    @control("record")
    async def record(self, call: Call, table: int) -> None:
        record = await call.read_long(replays.record, table)
        upload = Upload(f"pawlor-table-{table}.json", record.model_dump_json(indent=1).encode())
        await call.whisper(Screen(content=call.words("record-attached", table=str(table)), uploads=[upload]))


async def setup(bot: Pawlor) -> None:
    await bot.add_cog(Replay(bot))
