"""`/leaderboard`."""

import discord
from discord import app_commands

from bot.app import Pawlor
from bot.delivery.call import Call
from bot.screens.leaderboard import leaderboard_screen
from bot.screens.parts import Screen
from bot.services.results import leaderboards
from bot.services.results.leaderboards import Period
from cogs.cog import PawlorCog, control
from cogs.options import GAME_CHOICES, known_game, server_only
from cogs.sharing import share

MOST_CHECKS = 4


class Leaderboard(PawlorCog):
    @app_commands.command()
    @server_only
    @app_commands.choices(game=GAME_CHOICES)
    async def leaderboard(self, interaction: discord.Interaction, game: str | None = None) -> None:
        async with self.bot.call(interaction) as call:
            await self.turn_to(call, game or "", Period.ALL, 0)

    @control("leaderboard")
    async def turn_to(self, call: Call, game: str, period: Period, page: int) -> None:
        await call.show_privately(await self._page(call, game, period, page, is_own=True))

    @control("share-leaderboard")
    async def share_leaderboard(self, call: Call, game: str, period: Period, page: int) -> None:
        await share(call, "leaderboard", await self._page(call, game, period, page, is_own=False))

    async def _page(self, call: Call, game: str, period: Period, page: int, *, is_own: bool) -> Screen:
        for _ in range(MOST_CHECKS):  # Each leaver who is found lets someone else in, who may have left too.
            pages = await call.read_long(leaderboards.pages, known_game(game) if game else None, period, page)
            listed = {one.user_id for part in pages.values() for _, one in part.rows}
            listed |= {user_id for part in pages.values() for user_id in part.leavers}
            if not await self.bot.roster.check(call.caller.guild_id, listed):
                break
        return leaderboard_screen(call.words, pages, period, page, is_own=is_own)


async def setup(bot: Pawlor) -> None:
    await bot.add_cog(Leaderboard(bot))
