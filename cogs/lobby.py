"""`/play` and the lobby's controls."""

from collections.abc import Callable

import discord
from discord import app_commands

from bot.app import Pawlor
from bot.delivery.call import Call
from bot.parsing import durations
from bot.screens.more import private_copy
from bot.screens.parts import Screen
from bot.screens.table import table_screen
from bot.screens.words import words_in
from bot.services.lobbies import opening, seating
from bot.services.lobbies.opening import Wishes
from bot.services.tables.scenes import Answer
from cogs.base import (
    GAME_CHOICES,
    PACE_CHOICES,
    PRESET_CHOICES,
    PawlorCog,
    Typed,
    choices,
    chosen_pace,
    control,
    offer_settings,
)
from db.tables import Table


def _for_everyone(answer: Answer) -> Screen:
    return table_screen(words_in(answer.display.language), answer.scene).pictured(answer.display.pictures)


async def press(call: Call, service: Callable[..., Answer], table: int, *details: object) -> Table:
    answer = await call.write(seating.press, service, table, *details)
    if answer.promised:
        own = private_copy(table_screen(call.words, answer.scene)).pictured(call.pictures) if call.is_private else None
        await call.replace(own or _for_everyone(answer), answer.promised)
    else:
        await call.acknowledge()
    return answer.scene.table


class Lobby(PawlorCog):
    @app_commands.command()
    @app_commands.choices(
        game=GAME_CHOICES, rules=PRESET_CHOICES, pace=PACE_CHOICES, level=choices("level-{}", ["easy", "hard"])
    )
    async def play(
        self,
        interaction: discord.Interaction,
        game: str,
        rules: str | None = None,
        pace: str | None = None,
        turn_time: Typed | None = None,
        computers: int | None = None,
        level: str = "easy",
    ) -> None:
        async with self.bot.call(interaction, public=interaction.guild_id is not None) as call:
            seconds = durations.turn_time(turn_time) if turn_time else None
            call.require_permissions()
            answer = await call.write(
                opening.open_table, Wishes(game, rules, chosen_pace(pace), seconds, computers, level)
            )
            scene = answer.scene
            if scene.table.is_practice:
                await call.say("practice-started", table=str(scene.table.id))
            else:
                await call.announce(_for_everyone(answer), answer.promised)
                await offer_settings(call, slow=scene.table.pace.is_slow)

    @control("join")
    async def join(self, call: Call, table: int) -> None:
        await offer_settings(call, slow=(await press(call, seating.join, table)).pace.is_slow)

    @control("leave-lobby")
    async def leave(self, call: Call, table: int) -> None:
        await press(call, seating.leave, table)

    @control("computers")
    async def computers(self, call: Call, table: int, wanted: int, level: str) -> None:
        await press(call, seating.set_computers, table, wanted, level)

    @control("switches")
    async def switches(self, call: Call, table: int) -> None:
        await press(call, seating.set_switches, table, call.values)

    @control("starter")
    async def starter(self, call: Call, table: int, user_id: int) -> None:
        await press(call, seating.set_starter, table, user_id)

    @control("start")
    async def start(self, call: Call, table: int) -> None:
        await press(call, seating.start, table)

    @control("cancel")
    async def cancel(self, call: Call, table: int) -> None:
        await press(call, seating.cancel, table)

    @control("rematch")
    async def rematch(self, call: Call, table: int, adding: str = "") -> None:
        (scene, *_), is_new = await call.write(opening.rematch, table, adding)
        if scene.table.is_practice:
            await call.say("practice-started", table=str(scene.table.id))
        else:
            key = "rematch-opened" if is_new else "rematch-joined"
            await call.say(key, table=str(scene.table.id), channel=f"<#{scene.table.channel_id}>")


async def setup(bot: Pawlor) -> None:
    await bot.add_cog(Lobby(bot))
