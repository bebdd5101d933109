"""Call the organiser, behind More at a tournament's table."""

from bot.app import Pawlor
from bot.delivery.call import Call
from bot.runtime.transaction import Transaction
from bot.screens.parts import Screen
from bot.screens.tournaments.calls import ask_to_call_screen, receipt_screen
from bot.services.tournaments import calls
from cogs.cog import PawlorCog, control


class CallOrganiser(PawlorCog):
    @control("call-organiser")
    async def call_organiser(self, call: Call, table: int) -> None:
        words, user_id = call.words, call.caller.id

        def draw(tx: Transaction) -> tuple[Screen, bool]:
            receipt = calls.receipt(tx, user_id, table)
            return receipt_screen(words, receipt), receipt.call.progress.is_waiting

        await call.read(calls.require_may_call, table)
        if await call.read(calls.standing_call, table):
            await call.show_note(table, draw, words("call-already"), afresh=not call.is_confirmed)
        elif call.is_confirmed:
            await call.write(calls.call, table)
            await call.show_note(table, draw)
        else:
            await call.whisper(ask_to_call_screen(words, table))


async def setup(bot: Pawlor) -> None:
    await bot.add_cog(CallOrganiser(bot))
