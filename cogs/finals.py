"""Picking the winner of a tournament's final."""

from bot.app import Pawlor
from bot.delivery.call import Call
from bot.screens.tournaments.final import final_screen, picked_screen
from bot.services.tournaments import final_scenes, picking
from cogs.cog import PawlorCog, control


class Finals(PawlorCog):
    @control("final")
    async def final(self, call: Call, tournament: int) -> None:
        await call.whisper(final_screen(call.words, *await call.read_long(final_scenes.clicked, tournament)))

    @control("pick-winner")
    async def pick_winner(self, call: Call, tournament: int, player: int) -> None:
        await call.whisper(picked_screen(call.words, await call.write(picking.pick, tournament, player), player))


async def setup(bot: Pawlor) -> None:
    await bot.add_cog(Finals(bot))
