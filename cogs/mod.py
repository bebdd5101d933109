"""`/mod`. Discord shows it to everyone, since it cannot ask for Manage Messages *or* Manage Server."""

import discord
from discord import app_commands

from bot.app import Pawlor
from bot.delivery.call import Call
from bot.screens.lists import which_table_screen
from bot.screens.moderation import ban_screen, history_screen, reset_screen, void_screen
from bot.screens.parts import Screen
from bot.services.moderation import moderating
from cogs.cog import PawlorCog, control
from cogs.members import look_up_ranks, with_ranks
from cogs.options import GAME_CHOICES, SERVERS, TableNumber, known_game
from cogs.suggestions import suggest_tables, suggest_voidable


class Mod(PawlorCog):
    mod = app_commands.Group(name="mod", description="…", allowed_contexts=SERVERS)

    @mod.command()
    async def ban(self, interaction: discord.Interaction, member: discord.User) -> None:
        async with self.bot.call(interaction) as call:
            await self.ban_member(call, member.id)

    @control("ban")
    async def ban_member(self, call: Call, user_id: int) -> None:
        await self._identify(call, user_id)
        if not call.is_confirmed:
            forfeits = await call.read_long(moderating.bannable, user_id)
            if forfeits.games or forfeits.tournaments:
                await call.show_privately(ban_screen(call.words, user_id, forfeits))
                return
        await call.write_long(moderating.ban, user_id)
        await call.show_privately(Screen(content=call.words("mod-banned", member=f"<@{user_id}>")))

    async def _identify(self, call: Call, user_id: int) -> None:
        """A control holds only an id. The check needs their rank as it is now, and the log their name."""
        call.caller.require_moderator()
        await look_up_ranks(self.bot, call, [user_id])

    @mod.command()
    async def unban(self, interaction: discord.Interaction, member: discord.User) -> None:
        async with self.bot.call(interaction) as call:
            await call.write_long(moderating.unban, member.id)
            await call.say("mod-unbanned", member=f"<@{member.id}>")

    @mod.command()
    @app_commands.autocomplete(table=suggest_tables)
    async def unseat(
        self, interaction: discord.Interaction, member: discord.User, table: TableNumber | None = None
    ) -> None:
        async with self.bot.call(interaction) as call:
            seats = [] if table else await call.read(moderating.seats_of, member.id)
            if len(seats) > 1:
                await call.whisper(
                    which_table_screen(call.words, "unseat", seats, call.caller.id, call.store.clock(), member.id)
                )
            else:
                await self.unseat_at(call, member.id, table or seats[0].id)

    @control("unseat")
    async def unseat_at(self, call: Call, user_id: int, table: int) -> None:
        await self._identify(call, user_id)
        await call.write(moderating.unseat, user_id, table)
        await call.say("mod-unseated", member=f"<@{user_id}>", table=str(table))

    @mod.command()
    async def history(self, interaction: discord.Interaction, member: discord.User) -> None:
        async with self.bot.call(interaction) as call:
            await call.whisper(
                history_screen(call.words, member.id, await call.write_long(moderating.history, member.id))
            )

    @mod.command()
    @app_commands.autocomplete(table=suggest_voidable)
    async def void(self, interaction: discord.Interaction, table: TableNumber) -> None:
        async with self.bot.call(interaction) as call:
            found = await with_ranks(self.bot, call, lambda: call.read(moderating.voidable, table))
            await call.whisper(void_screen(call.words, found))

    @control("void")
    async def void_table(self, call: Call, table: int) -> None:
        await with_ranks(self.bot, call, lambda: call.write_long(moderating.void, table))
        await call.show_privately(Screen(content=call.words("mod-voided", table=str(table))))

    @mod.command()
    @app_commands.choices(game=GAME_CHOICES)
    async def reset(self, interaction: discord.Interaction, member: discord.User, game: str | None = None) -> None:
        async with self.bot.call(interaction) as call:
            await call.whisper(
                reset_screen(call.words, member.id, await call.read_long(moderating.resettable, member.id, game))
            )

    @control("reset")
    async def reset_rating(self, call: Call, user_id: int, game: str = "") -> None:
        await self._identify(call, user_id)
        await call.write_long(moderating.reset, user_id, known_game(game) if game else None)
        await call.show_privately(Screen(content=call.words("mod-reset", member=f"<@{user_id}>")))


async def setup(bot: Pawlor) -> None:
    await bot.add_cog(Mod(bot))
