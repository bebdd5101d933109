"""`/play`, and the controls that anyone in a lobby has."""

from collections.abc import Callable

import discord
from discord import app_commands

from bot.app import Pawlor
from bot.delivery.call import Call
from bot.parsing import durations
from bot.runtime.refusal import RefusalError
from bot.screens.lobbies.calls import other_table_screen, seated_screen
from bot.screens.more import private_copy
from bot.screens.parts import Screen
from bot.screens.table import table_screen
from bot.screens.words import words_in
from bot.services.lobbies import dealing, hosting, links, opening, queues, seating
from bot.services.lobbies.opening import TableOptions
from bot.services.tables.scenes import TableReply
from cogs.cog import PawlorCog, control
from cogs.options import GAME_CHOICES, PACE_CHOICES, PRESET_CHOICES, ShortText, choices, chosen_pace
from cogs.quiet_hours import offer_quiet_hours
from cogs.time_suggestions import suggest_duration
from db.table_facts import Table


def _for_everyone(answer: TableReply) -> Screen:
    return table_screen(words_in(answer.display.language), answer.scene).pictured(answer.display.pictures)


async def press(call: Call, service: Callable[..., Table], table: int, *details: object) -> Table:
    """Use a control on the lobby itself, or on someone's private copy of it."""
    answer = await call.write(seating.press, service, table, *details)
    if answer.promised:
        own = private_copy(table_screen(call.words, answer.scene)).pictured(call.pictures) if call.is_private else None
        await call.replace(own or _for_everyone(answer), answer.promised)
    else:
        await call.acknowledge()
    return answer.scene.table


async def say_seated(call: Call, table: Table) -> None:
    """For someone who has sat down from somewhere other than the lobby."""
    await call.show_privately(seated_screen(call.words, await call.store.read(links.locate, call.caller.id, table)))
    await offer_quiet_hours(call, slow=table.pace.is_slow)


class Lobby(PawlorCog):
    @app_commands.command()
    @app_commands.choices(
        game=GAME_CHOICES, rules=PRESET_CHOICES, pace=PACE_CHOICES, level=choices("level-{}", ["easy", "hard"])
    )
    @app_commands.autocomplete(turn_time=suggest_duration)
    async def play(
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
            seconds = durations.turn_time(turn_time) if turn_time else None
            call.require_permissions()
            if opponent and interaction.guild_id and (opponent.bot or not isinstance(opponent, discord.Member)):
                raise RefusalError("cannot-invite")
            options = TableOptions(
                game,
                rules,
                chosen_pace(pace),
                seconds,
                computers,
                level,
                players,
                opponent.id if opponent else None,
                rated,
            )
            answer, is_new, other = await call.write(queues.play, options)
            table = answer.scene.table
            if table.kind.is_solo:
                await call.say("practice-started", table=str(table.id))
            elif is_new:
                await call.announce(_for_everyone(answer), answer.promised)
                if other:
                    await call.whisper(other_table_screen(call.words, other))
                await offer_quiet_hours(call, slow=table.pace.is_slow)
            else:
                await say_seated(call, table)

    @control("join")
    async def join(self, call: Call, table: int) -> None:
        await offer_quiet_hours(call, slow=(await press(call, seating.join, table)).pace.is_slow)

    @control("leave-lobby")
    async def leave(self, call: Call, table: int) -> None:
        await press(call, seating.leave, table)

    @control("computers")
    async def computers(self, call: Call, table: int, wanted: int, level: str) -> None:
        await press(call, hosting.set_computers, table, wanted, level)

    @control("fit-a-day")
    async def fit_a_day(self, call: Call, table: int) -> None:
        await press(call, hosting.fit_into_a_day, table)

    @control("start")
    async def start(self, call: Call, table: int) -> None:
        await self.check_members(call, table, of_the_table=True)
        await call.write(dealing.start, table)
        await call.acknowledge()

    @control("fill")
    async def fill(self, call: Call, table_id: int) -> None:
        table = await call.write(dealing.fill, table_id)
        await (say_seated(call, table) if call.is_private else call.acknowledge())

    @control("here")
    async def here(self, call: Call, table: int) -> None:
        await call.write(dealing.answer_roll_call, table)
        await call.acknowledge()

    @control("rematch")
    async def rematch(self, call: Call, old: int, adding: str = "") -> None:
        await self.check_members(call, old, of_the_table=True)
        table, is_new = await call.write(opening.rematch, old, adding)
        if table.kind.is_solo:
            await call.say("practice-started", table=str(table.id))
        else:
            key = "rematch-opened" if is_new else "rematch-joined"
            await call.say(key, table=str(table.id), channel=f"<#{table.channel_id}>")


async def setup(bot: Pawlor) -> None:
    await bot.add_cog(Lobby(bot))
