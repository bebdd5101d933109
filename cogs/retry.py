"""Try again from here."""

from bot.app import Pawlor
from bot.delivery.call import Call
from bot.services.lobbies import retries
from cogs.cog import PawlorCog, control
from cogs.practice import show_new_practice


class Retry(PawlorCog):
    @control("retry")
    async def retry(self, call: Call, old_id: int, number: int) -> None:
        position = await call.read_long(retries.position, old_id, number)
        await show_new_practice(call, await call.write(retries.sit_down, old_id, number, position))


async def setup(bot: Pawlor) -> None:
    await bot.add_cog(Retry(bot))
