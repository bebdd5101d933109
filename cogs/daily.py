"""`/daily`."""

import discord
from discord import app_commands

from bot.app import Pawlor
from bot.delivery.call import Call
from bot.screens.daily import daily_screen, daily_share_screen
from bot.screens.lobbies.play import which_game_screen
from bot.services.daily import daily_board, deals
from bot.services.tables import scenes
from cogs.cog import PawlorCog, control
from cogs.options import GAME_CHOICES, known_game, server_only
from cogs.sharing import share


class Daily(PawlorCog):
    @app_commands.command(name="daily")
    @server_only
    @app_commands.choices(game=GAME_CHOICES)
    async def play(self, interaction: discord.Interaction, game: str | None = None) -> None:
        async with self.bot.call(interaction) as call:
            await self._sit_down(call, game)

    @control("daily")
    async def choose(self, call: Call, game: str = "") -> None:
        call.caller.require_server()
        if game:
            await self._sit_down(call, known_game(game))
        else:
            await call.whisper(which_game_screen(call.words, call.words("daily-question"), "daily"))

    async def _sit_down(self, call: Call, game: str | None) -> None:
        daily_id = await deals.todays(self.bot.workers, call.store, call.caller, game)
        attempt = await call.write(deals.sit_down, daily_id)
        if attempt.result is None:
            scene = await call.read(scenes.hand, attempt.table_id)
            await call.show_hand(scene, call.words("daily-rules"), afresh=True)
        else:
            await self.board(call, daily_id)

    @control("daily-board")
    async def board(self, call: Call, daily_id: int) -> None:
        await call.whisper(daily_screen(call.words, await call.read_long(daily_board.of, daily_id)))

    @control("share-daily")
    async def share_result(self, call: Call, daily_id: int) -> None:
        shown = await call.read_long(daily_board.to_share, daily_id)
        await share(call, f"daily-{shown.game}", daily_share_screen(call.words, shown))


async def setup(bot: Pawlor) -> None:
    await bot.add_cog(Daily(bot))
