"""Review: a player's own finished game, looked over."""

from bot.app import Pawlor
from bot.delivery.call import Call
from bot.screens.parts import Screen
from bot.screens.review import coming_screen, failed_screen, review_screen
from bot.services.tables import reviews
from cogs.cog import PawlorCog, control
from engine.review import Review


class Reviews(PawlorCog):
    @control("review")
    async def open_review(self, call: Call, table: int) -> None:
        await self._show(call, table, 0, in_place=False)

    @control("review-page")
    async def turn_page(self, call: Call, table: int, page: int) -> None:
        await self._show(call, table, page, in_place=True)

    async def _show(self, call: Call, table: int, page: int, *, in_place: bool) -> None:
        async def drawn(review: Review) -> Screen:
            return review_screen(call.words, await call.read_long(reviews.to_show, table, review), page)

        request = await call.read_long(reviews.request, table)
        if review := self.bot.reviewer.kept(request):
            screen = await drawn(review)
            await (call.show_privately(screen) if in_place else call.whisper(screen))
            return
        self.bot.late_answers.require_room(call.caller.id)
        work = self.bot.reviewer.begin(request, call.caller.id)

        async def drawn_when_ready() -> Screen:
            review = await work
            return await drawn(review) if review else failed_screen(call.words, table)

        await self.bot.late_answers.give(call, coming_screen(call.words), drawn_when_ready, in_place=in_place)


async def setup(bot: Pawlor) -> None:
    await bot.add_cog(Reviews(bot))
