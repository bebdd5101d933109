"""Notify me."""

from bot.app import Pawlor
from bot.delivery.call import Call
from bot.screens.lobbies.notify_me import notify_me_screen
from bot.screens.parts import Screen
from bot.services.lobbies import notify_me
from cogs.cog import PawlorCog, control
from cogs.options import known_game
from cogs.quiet_hours import offer_quiet_hours
from engine.clock import Pace


class NotifyMe(PawlorCog):
    @control("alerts")
    async def show(self, call: Call) -> None:
        await call.whisper(notify_me_screen(call.words, await call.read(notify_me.chosen)))

    @control("choose-alerts")
    async def choose(self, call: Call) -> None:
        wanted = [(known_game(game), Pace(pace)) for game, pace in (value.split(".") for value in call.values)]
        await call.show_privately(notify_me_screen(call.words, await call.write(notify_me.choose, wanted)))
        await offer_quiet_hours(call, slow=bool(wanted))

    @control("stop-alerts")
    async def stop(self, call: Call) -> None:
        await call.write(notify_me.stop)
        await call.show_privately(Screen(content=call.words("notify-me-stopped")))


async def setup(bot: Pawlor) -> None:
    await bot.add_cog(NotifyMe(bot))
