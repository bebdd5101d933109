"""The buttons on a tournament's messages."""

import asyncio

from bot.app import Pawlor
from bot.delivery.call import Call
from bot.screens.tournaments.entrant import withdraw_screen
from bot.screens.tournaments.sheet import tournament_screen
from bot.services.tournaments import board, entry, reach
from cogs.cog import PawlorCog, control
from cogs.entrant_screens import own_screen
from cogs.quiet_hours import offer_quiet_hours


class Entrants(PawlorCog):
    @control("my-table")
    async def my_table(self, call: Call, tournament: int) -> None:
        await call.whisper(await own_screen(call, tournament))

    @control("sign-up")
    async def sign_up(self, call: Call, tournament: int) -> None:
        await call.read(reach.require_tournament, tournament)
        entered = await call.write(entry.sign_up, tournament)
        await self.my_table(call, tournament)
        await offer_quiet_hours(call, slow=entered.pace.is_slow)

    @control("check-in")
    async def check_in(self, call: Call, tournament: int) -> None:
        await call.read(reach.require_tournament, tournament)
        await call.write(entry.check_in, tournament)
        await call.show_privately(await own_screen(call, tournament))  # A DM must not go on asking.

    @control("ask-withdraw")
    async def ask_withdraw(self, call: Call, tournament: int) -> None:
        await call.read(reach.require_tournament, tournament)
        await call.whisper(withdraw_screen(call.words, tournament))

    @control("withdraw")
    async def withdraw(self, call: Call, tournament: int) -> None:
        await call.read(reach.require_tournament, tournament)
        await call.write_long(entry.withdraw, tournament)
        await self.my_table(call, tournament)

    @control("standings")
    async def standings(self, call: Call, tournament: int, page: int) -> None:
        found = await call.read_long(board.clicked, tournament)
        await call.show_privately(await asyncio.to_thread(tournament_screen, call.words, found, page))

    @control("open-standings")
    async def open_standings(self, call: Call, tournament: int) -> None:
        found = await call.read_long(board.clicked, tournament)
        await call.whisper(await asyncio.to_thread(tournament_screen, call.words, found))


async def setup(bot: Pawlor) -> None:
    await bot.add_cog(Entrants(bot))
