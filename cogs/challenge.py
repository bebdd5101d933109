"""Challenging someone, and answering an invitation."""

import discord
from discord import app_commands

from bot.app import Pawlor
from bot.delivery.call import Call
from bot.delivery.permissions import as_invitee
from bot.runtime.refusal import RefusalError
from bot.screens.lobbies.invitations import challenge_screen
from bot.screens.lobbies.play import which_game_screen
from bot.services.lobbies import (
    invitations,
    links,
    play,
)
from bot.services.lobbies.invitations import Invitee
from bot.services.lobbies.options import TableOptions
from bot.services.lobbies.play import Seated
from cogs.cog import PawlorCog, control
from cogs.lobby import say_seated
from cogs.options import (
    SERVERS,
    known_game,
)
from cogs.quiet_hours import offer_quiet_hours
from db.table_facts import Table


async def say_challenged(call: Call, table: Table, opponent_id: int, seated: Seated) -> None:
    if opponent_id in table.people:  # Each has challenged the other.
        await say_seated(call, table)
        return
    found = await call.store.read(links.locate, call.caller.id, table)
    await call.show_privately(challenge_screen(call.words, found, opponent_id, is_new=seated is Seated.AT_NEW_TABLE))
    await offer_quiet_hours(call, slow=table.pace.is_slow)


class Challenge(PawlorCog):
    def __init__(self, bot: Pawlor) -> None:
        super().__init__(bot)
        bot.tree.add_command(
            app_commands.ContextMenu(name="Challenge", callback=self.ask_game, allowed_contexts=SERVERS)
        )

    async def ask_game(self, interaction: discord.Interaction, member: discord.User) -> None:
        async with self.bot.call(interaction) as call:
            call.require_bot()
            if member.id == call.caller.id:
                raise RefusalError("not-yourself")
            if hitch := as_invitee(member, call.caller.channel_id).hitch:
                raise RefusalError(hitch)
            question = call.words("challenge-question", member=f"<@{member.id}>")
            await call.whisper(which_game_screen(call.words, question, "challenge", member.id))

    @control("challenge")
    async def challenge(self, call: Call, user_id: int, game: str) -> None:
        call.require_permissions()
        (opponent,) = await self.bot.roster.invitees(call.caller.guild_id, call.caller.channel_id, [Invitee(user_id)])
        table, seated = await call.write(play.by_button, TableOptions(known_game(game), opponent=opponent))
        await say_challenged(call, table, user_id, seated)

    @control("accept")
    async def accept(self, call: Call, table_id: int) -> None:
        await self.look_up(call, table_id)
        table = await call.write(invitations.accept, table_id)
        await call.acknowledge()
        await offer_quiet_hours(call, slow=table.pace.is_slow)

    @control("decline")
    async def decline(self, call: Call, table: int) -> None:
        await call.write(invitations.decline, table)
        await call.say("declined")


async def setup(bot: Pawlor) -> None:
    await bot.add_cog(Challenge(bot))
