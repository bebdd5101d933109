"""Challenging someone, and answering an invitation."""

import discord
from discord import app_commands

from bot.app import Pawlor
from bot.delivery.call import Call
from bot.delivery.permissions import as_invitee
from bot.runtime.refusal import RefusalError
from bot.screens.lobbies.challenge import what_to_challenge_screen, when_to_challenge_screen
from bot.screens.lobbies.invitations import challenge_screen
from bot.services.lobbies import invitations, links, play, play_choices
from bot.services.lobbies.invitations import Invitee
from bot.services.lobbies.lengths import PRINTED
from bot.services.lobbies.options import TableOptions
from bot.services.lobbies.play import Seated
from cogs.cog import PawlorCog, control
from cogs.lobby import say_seated
from cogs.members import look_up_at_table
from cogs.options import SERVERS, known_game
from cogs.quiet_hours import offer_quiet_hours
from db.table_facts import Table
from engine.clock import Pace

PLAYERS = 2


async def say_challenged(call: Call, table: Table, opponent_id: int, seated: Seated) -> None:
    if opponent_id in table.people:  # Each has challenged the other.
        await say_seated(call, table)
        return
    found = await call.store.read(links.locate, call.caller.id, table)
    await call.show_privately(challenge_screen(call.words, found, opponent_id, is_new=seated is Seated.AT_NEW_TABLE))
    await offer_quiet_hours(call, slow=table.pace.is_slow)


async def ask_when(call: Call, opponent_id: int) -> None:
    when = await call.read(play_choices.when, PLAYERS)
    await call.show_privately(when_to_challenge_screen(call.words, when, opponent_id))


class Challenge(PawlorCog):
    def __init__(self, bot: Pawlor) -> None:
        super().__init__(bot)
        bot.tree.add_command(
            app_commands.ContextMenu(name="Challenge", callback=self.from_menu, allowed_contexts=SERVERS)
        )

    async def from_menu(self, interaction: discord.Interaction, member: discord.User) -> None:
        async with self.bot.call(interaction) as call:
            call.require_bot()
            if member.id == call.caller.id:
                raise RefusalError("not-yourself")
            if hitch := as_invitee(member, call.caller.channel_id).hitch:
                raise RefusalError(hitch)
            await ask_when(call, member.id)

    @control("challenge-when")
    async def ask_when_again(self, call: Call, user_id: int) -> None:
        await ask_when(call, user_id)

    @control("challenge-pace")
    async def ask_game(self, call: Call, user_id: int, pace: Pace, rules: str = "") -> None:
        what = await call.read(play_choices.what, pace, PLAYERS, is_printed=rules == PRINTED)
        await call.show_privately(what_to_challenge_screen(call.words, what, user_id))

    @control("challenge")
    async def challenge(self, call: Call, user_id: int, game: str, pace: str = "", rules: str = "") -> None:
        """Earlier releases' buttons name no pace, and get the server's."""
        call.require_permissions()
        if pace not in ("", *Pace):
            raise RefusalError("old-control")
        (opponent,) = await self.bot.roster.invitees(call.caller.guild_id, call.caller.channel_id, [Invitee(user_id)])
        options = TableOptions(known_game(game), rules or None, Pace(pace) if pace else None, opponent=opponent)
        table, seated = await call.write(play.by_button, options)
        await say_challenged(call, table, user_id, seated)

    @control("accept")
    async def accept(self, call: Call, table_id: int) -> None:
        await look_up_at_table(self.bot, call, table_id)
        table = await call.write(invitations.accept, table_id)
        await call.acknowledge()
        await offer_quiet_hours(call, slow=table.pace.is_slow)

    @control("decline")
    async def decline(self, call: Call, table: int) -> None:
        await call.write(invitations.decline, table)
        await call.say("declined")


async def setup(bot: Pawlor) -> None:
    await bot.add_cog(Challenge(bot))
