"""Watch a table."""

from bot.app import Pawlor
from bot.delivery.call import Call
from bot.delivery.open_messages import TOKEN_LIFE
from bot.screens.tournaments.watching import Watcher, watching_screen
from bot.services.tournaments import watching
from bot.services.tournaments.watching import Sight
from cogs.cog import PawlorCog, control


class Watching(PawlorCog):
    @control("watch")
    async def watch(self, call: Call, table: int) -> None:
        await self._show(call, await call.read_long(watching.begin, table), afresh=True)

    @control("watch-again")
    async def watch_again(self, call: Call, table: int, pairing: int = 0) -> None:
        await self._show(call, await call.read_long(watching.begin, table, pairing), afresh=not call.is_private)

    async def _show(self, call: Call, sight: Sight, *, afresh: bool) -> None:
        show = call.whisper if afresh else call.show_privately
        watcher = Watcher(call.caller.id, call.words, call.pictures, sight.scene.now + TOKEN_LIFE)
        live, still = watching_screen(watcher, sight), watching_screen(watcher._replace(live_until=None), sight)
        if sight.is_over or (afresh and len(live.in_parts()) > 1):  # A token keeps only one message.
            await show(still)
        elif not self.bot.watches.has_room(watcher.id, sight):
            await show(still.remarked(call.words("watch-crowded")))
        elif shown := await show(live):
            self.bot.watches.open(call.opened(shown), live, watcher, sight)


async def setup(bot: Pawlor) -> None:
    await bot.add_cog(Watching(bot))
