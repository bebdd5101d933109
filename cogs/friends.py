"""Challenging someone, answering an invitation, and `/block`."""

import discord
from discord import app_commands

from bot.app import Pawlor
from bot.delivery.call import Call
from bot.runtime.refusal import RefusalError
from bot.screens.lobbies.play import which_game_screen
from bot.screens.moderation import blocks_screen
from bot.screens.parts import Screen
from bot.services.lobbies import blocking, invitations, opening
from bot.services.lobbies.opening import TableOptions
from cogs.cog import PawlorCog, control
from cogs.options import SERVERS, known_game
from cogs.quiet_hours import offer_quiet_hours


class Friends(PawlorCog):
    def __init__(self, bot: Pawlor) -> None:
        super().__init__(bot)
        bot.tree.add_command(
            app_commands.ContextMenu(name="Challenge", callback=self.ask_game, allowed_contexts=SERVERS)
        )

    async def ask_game(self, interaction: discord.Interaction, member: discord.User) -> None:
        async with self.bot.call(interaction) as call:
            if member.id == call.caller.id:
                raise RefusalError("not-yourself")
            if member.bot or not isinstance(member, discord.Member):
                raise RefusalError("cannot-invite")
            question = call.words("challenge-question", member=f"<@{member.id}>")
            await call.whisper(which_game_screen(call.words, question, "challenge", member.id))

    @control("challenge")
    async def challenge(self, call: Call, user_id: int, game: str) -> None:
        call.require_permissions()
        table = await call.write(opening.open_table, TableOptions(known_game(game), opponent=user_id))
        await call.show_privately(Screen(content=call.words("challenge-sent", member=f"<@{user_id}>")))
        await offer_quiet_hours(call, slow=table.pace.is_slow)

    @control("accept")
    async def accept(self, call: Call, table_id: int) -> None:
        table = await call.write(invitations.accept, table_id)
        await call.acknowledge()
        await offer_quiet_hours(call, slow=table.pace.is_slow)

    @control("decline")
    async def decline(self, call: Call, table: int) -> None:
        await call.write(invitations.decline, table)
        await call.say("declined")

    @app_commands.command()
    async def block(self, interaction: discord.Interaction, member: discord.User | None = None) -> None:
        async with self.bot.call(interaction) as call:
            if member is None:
                await call.whisper(blocks_screen(call.words, await call.read(blocking.blocked)))
                return
            await call.write(blocking.block, member.id)
            await call.say("blocked", member=f"<@{member.id}>")

    @app_commands.command()
    async def unblock(self, interaction: discord.Interaction, member: discord.User) -> None:
        async with self.bot.call(interaction) as call:
            await call.write(blocking.unblock, member.id)
            await call.say("unblocked", member=f"<@{member.id}>")


async def setup(bot: Pawlor) -> None:
    await bot.add_cog(Friends(bot))
