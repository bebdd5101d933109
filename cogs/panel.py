"""`/help`, `/panel`, and the buttons that lead from them to a game."""

import discord
from discord import app_commands

from bot.app import Pawlor
from bot.delivery.call import Call
from bot.screens.lobbies.calls import seated_screen
from bot.screens.lobbies.notify_me import notify_me_screen
from bot.screens.lobbies.play import open_tables_screen, play_screen, which_game_screen
from bot.screens.panel import help_screen, panel_screen
from bot.screens.parts import Screen
from bot.screens.words import words_in
from bot.services.community import preferences
from bot.services.lobbies import notify_me, opening, queues, seating
from bot.services.lobbies.opening import TableOptions
from bot.services.tables import absence, scenes
from cogs.cog import PawlorCog, control
from cogs.lobby import say_seated
from cogs.options import known_game, server_only
from cogs.quiet_hours import offer_quiet_hours
from engine.clock import Pace


class Panel(PawlorCog):
    @app_commands.command()
    async def help(self, interaction: discord.Interaction) -> None:
        async with self.bot.call(interaction) as call:
            await call.whisper(help_screen(call.words, self.bot.settings.contact, in_server=bool(interaction.guild_id)))

    @app_commands.command()
    @server_only
    @app_commands.default_permissions(manage_guild=True)
    async def panel(self, interaction: discord.Interaction) -> None:
        async with self.bot.call(interaction, public=True) as call:
            call.caller.require_manager()
            _, server = await call.read(preferences.of_caller)
            await call.announce(panel_screen(words_in(server.language) if server.language else call.words), None)

    @control("find-pace")
    async def what_to_play(self, call: Call, pace: str = "") -> None:
        call.caller.require_server()
        chosen = Pace(pace) if pace else (await call.read(preferences.of_caller))[1].pace
        screen = play_screen(call.words, chosen, await call.read(queues.waiting_here))
        await (call.show_privately(screen) if pace else call.whisper(screen))

    @control("find")
    async def find(self, call: Call, game: str, seats: int, pace: Pace) -> None:
        call.caller.require_server()
        call.require_permissions()
        found = await call.write(queues.tap, TableOptions(known_game(game), pace=pace, players=seats))
        await call.show_privately(seated_screen(call.words, found))
        await offer_quiet_hours(call, slow=pace.is_slow)

    @control("practise")
    async def practise(self, call: Call, game: str = "") -> None:
        if game:
            table = await call.write(opening.practise, known_game(game))
            await call.show_hand(await call.read(scenes.hand, table))
        else:
            await call.whisper(which_game_screen(call.words, call.words("practise-question"), "practise"))

    @control("open-tables")
    async def open_tables(self, call: Call) -> None:
        call.caller.require_server()
        found = await call.read_long(queues.open_tables)
        await call.whisper(open_tables_screen(call.words, [one for one in found if call.can_see(one.channel_id)]))

    @control("sit")
    async def sit(self, call: Call, table: int) -> None:
        await self.check_members(call, table)
        if (await call.store.read(scenes.public, table)).table.vacant_seats:
            await call.show_hand(await call.write(absence.take_seat, table))
        else:
            await say_seated(call, await call.write(seating.join, table))

    @control("alerts")
    async def alerts(self, call: Call) -> None:
        call.caller.require_server()
        await call.whisper(notify_me_screen(call.words, await call.read(notify_me.chosen)))

    @control("choose-alerts")
    async def choose_alerts(self, call: Call) -> None:
        call.caller.require_server()
        wanted = [(known_game(game), Pace(pace)) for game, pace in (value.split(".") for value in call.values)]
        await call.show_privately(notify_me_screen(call.words, await call.write(notify_me.choose, wanted)))
        await offer_quiet_hours(call, slow=bool(wanted))

    @control("stop-alerts")
    async def stop_alerts(self, call: Call) -> None:
        await call.write(notify_me.stop)
        await call.show_privately(Screen(content=call.words("alerts-stopped")))


async def setup(bot: Pawlor) -> None:
    await bot.add_cog(Panel(bot))
