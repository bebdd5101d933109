"""The host's options in a lobby."""

from collections.abc import Callable

from bot.app import Pawlor
from bot.delivery.call import Call
from bot.screens.lobbies.host import host_screen, seats_screen
from bot.screens.lobbies.invitations import not_asked_lines
from bot.services.lobbies import hosting, invitations
from bot.services.tables import scenes
from cogs.cog import PawlorCog, control
from cogs.lobby import press
from cogs.members import with_ranks
from cogs.quiet_hours import offer_quiet_hours
from db.table_facts import Table
from engine.clock import Pace


async def _change(call: Call, service: Callable[..., Table], table: int, *details: object) -> None:
    if not call.is_private:  # Lobbies from the first release have some of these controls on show.
        await press(call, service, table, *details)
        return
    await call.write(service, table, *details)
    await call.replace(host_screen(call.words, await call.store.read(scenes.public, table), call.caller.id))


class HostOptions(PawlorCog):
    @control("host")
    async def options(self, call: Call, table: int) -> None:
        await call.whisper(host_screen(call.words, await call.read(hosting.options, table), call.caller.id))

    @control("host-again")
    async def options_again(self, call: Call, table: int) -> None:
        await call.show_privately(host_screen(call.words, await call.read(hosting.options, table), call.caller.id))

    @control("host-remove")
    async def seats(self, call: Call, table: int) -> None:
        await call.show_privately(seats_screen(call.words, await call.read(hosting.options, table)))

    @control("invite")
    async def invite(self, call: Call, table: int) -> None:
        lobby = (await call.read(hosting.options, table)).table
        picked = await self.bot.roster.invitees(lobby.guild_id, lobby.channel_id, call.picked_people)
        invited = await call.write(invitations.invite, table, picked)
        screen = host_screen(call.words, await call.store.read(scenes.public, table), call.caller.id)
        await call.show_privately(screen.remarked("\n".join(not_asked_lines(call.words, invited))))

    @control("remove-guest")
    async def remove(self, call: Call, table: int, user_id: int) -> None:
        await _change(call, hosting.remove, table, user_id)

    @control("private")
    async def private(self, call: Call, table: int, wanted: int) -> None:
        await _change(call, hosting.set_private, table, wanted)

    @control("rated")
    async def rated(self, call: Call, table: int, wanted: int) -> None:
        await _change(call, hosting.set_rated, table, wanted)

    @control("host-computers")
    async def computers(self, call: Call, table: int, wanted: int, level: str = "hard") -> None:
        """The menu stays open, so that the next computer is one more pick."""
        if not call.values:
            await _change(call, hosting.set_computers, table, wanted, level)
            return
        await call.write(hosting.set_computers, table, wanted, level)
        scene = await call.store.read(scenes.public, table)
        still_open = seats_screen(call.words, scene) if scene.table.lobby else None
        await call.show_privately(still_open or host_screen(call.words, scene, call.caller.id))

    @control("pace")
    async def pace(self, call: Call, table: int, pace: Pace) -> None:
        await _change(call, hosting.set_pace, table, pace)
        await offer_quiet_hours(call, slow=pace.is_slow)

    @control("printed-rules")
    async def printed_rules(self, call: Call, table: int) -> None:
        await _change(call, hosting.use_printed_rules, table)

    @control("fit-a-day")
    async def fit_a_day(self, call: Call, table: int) -> None:
        await _change(call, hosting.fit_into_a_day, table)

    @control("switches")
    async def switches(self, call: Call, table: int) -> None:
        await _change(call, hosting.set_switches, table, call.values)

    @control("starter")
    async def starter(self, call: Call, table: int, user_id: int) -> None:
        await _change(call, hosting.set_starter, table, user_id)

    @control("cancel")
    async def cancel(self, call: Call, table: int) -> None:
        await with_ranks(self.bot, call, lambda: _change(call, hosting.cancel, table))


async def setup(bot: Pawlor) -> None:
    await bot.add_cog(HostOptions(bot))
