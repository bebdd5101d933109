"""`/play`, and the Play and Practise buttons."""

import discord
from discord import app_commands

from bot.app import Pawlor
from bot.delivery.call import Call
from bot.delivery.open_notes import Draw
from bot.delivery.permissions import as_invitee
from bot.parsing import durations
from bot.runtime.transaction import Transaction
from bot.screens.lobbies.play import play_screen, which_game_screen
from bot.screens.lobbies.seat import other_table_screen
from bot.screens.parts import Screen
from bot.services.community import preferences
from bot.services.lobbies import (
    links,
    play,
    queues,
)
from bot.services.lobbies.lobby import Lobby
from bot.services.lobbies.options import TableOptions
from bot.services.lobbies.play import Seated
from bot.services.tables import scenes
from bot.services.tables.match import load
from cogs.challenge import say_challenged
from cogs.cog import PawlorCog, control
from cogs.lobby import for_everyone, say_seated
from cogs.options import (
    GAME_CHOICES,
    PACE_CHOICES,
    PRESET_CHOICES,
    ShortText,
    choices,
    chosen_pace,
    known_game,
)
from cogs.quiet_hours import offer_quiet_hours
from cogs.time_suggestions import suggest_duration
from engine.clock import Pace


def _other_table_note(call: Call, table_id: int) -> Draw:
    words, user_id = call.words, call.caller.id

    def draw(tx: Transaction) -> tuple[Screen, bool]:
        table, _ = load(tx, table_id)
        is_free = table.lobby is not None and Lobby.of(table).admits(tx, user_id)
        return other_table_screen(words, links.locate(tx, user_id, table), has_a_seat_free=is_free), is_free

    return draw


class Play(PawlorCog):
    @app_commands.command(name="play")
    @app_commands.choices(
        game=GAME_CHOICES, rules=PRESET_CHOICES, pace=PACE_CHOICES, level=choices("level-{}", ["easy", "hard"])
    )
    @app_commands.autocomplete(turn_time=suggest_duration)
    async def command(
        self,
        interaction: discord.Interaction,
        game: str,
        players: int | None = None,
        opponent: discord.User | None = None,
        rules: str | None = None,
        pace: str | None = None,
        turn_time: ShortText | None = None,
        computers: int | None = None,
        level: str = "easy",
        rated: bool | None = None,
    ) -> None:
        async with self.bot.call(interaction, public=interaction.guild_id is not None) as call:
            options = TableOptions(
                game=game,
                rules=rules,
                pace=chosen_pace(pace),
                turn_time=durations.turn_time(turn_time) if turn_time else None,
                computers=computers,
                level=level,
                players=players,
                opponent=as_invitee(opponent, call.caller.channel_id) if opponent else None,
                rated=rated,
            )
            call.require_permissions()
            if opponent:
                await self.bot.roster.note_present(opponent)
            reply, seated, other = await call.write(play.by_command, options)
            table = reply.scene.table
            if table.kind.is_solo:
                await call.say("practice-started", table=str(table.id))
            elif seated is Seated.AT_NEW_TABLE:
                await call.announce(for_everyone(reply), reply.promised)
                if other:
                    await call.show_note(other.table.id, _other_table_note(call, other.table.id))
                await offer_quiet_hours(call, slow=table.pace.is_slow)
            elif opponent:
                await say_challenged(call, table, opponent.id, seated)
            else:
                await say_seated(call, table)

    @control("find-pace")
    async def what_to_play(self, call: Call, pace: str = "") -> None:
        call.caller.require_server()
        _, server = await call.read(preferences.of_caller)
        screen = play_screen(call.words, Pace(pace) if pace else server.pace, await call.read(queues.waiting_here))
        await (call.show_privately(screen) if pace else call.whisper(screen))

    @control("find")
    async def queue(self, call: Call, game: str, seats: int, pace: Pace) -> None:
        call.require_permissions()
        table, _ = await call.write(play.by_button, TableOptions(known_game(game), pace=pace, players=seats))
        await say_seated(call, table)

    @control("find-picked")
    async def queue_from_menu(self, call: Call, pace: Pace, picked: str) -> None:
        game, _, seats = picked.rpartition(".")
        await self.queue(call, game, int(seats), pace)

    @control("practise")
    async def practise(self, call: Call, game: str = "") -> None:
        if game:
            table = await call.write(play.practise, known_game(game))
            await call.show_hand(await call.read(scenes.hand, table))
        else:
            await call.whisper(which_game_screen(call.words, call.words("practise-question"), "practise"))


async def setup(bot: Pawlor) -> None:
    await bot.add_cog(Play(bot))
