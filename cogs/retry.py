"""Try again from here."""

from bot.app import Pawlor
from bot.delivery.call import Call
from bot.services.lobbies import retries
from bot.services.tables import scenes
from cogs.cog import PawlorCog, control


class Retry(PawlorCog):
    @control("retry")
    async def retry(self, call: Call, old_id: int, number: int) -> None:
        """The hand is a new message, so that the review or the result that was tapped stays."""
        position = await call.read_long(retries.position, old_id, number)
        table_id = await call.write(retries.sit_down, old_id, number, position)
        await call.show_hand(await call.read(scenes.hand, table_id), afresh=True)


async def setup(bot: Pawlor) -> None:
    await bot.add_cog(Retry(bot))
