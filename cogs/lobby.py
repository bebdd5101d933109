"""`/play` and the lobby's controls."""

from collections.abc import Callable

import discord
from discord import app_commands

from bot.app import Pawlor
from bot.delivery.call import Call
from bot.screens.table import table_screen
from bot.services import lobbies
from bot.services.lobbies import Wishes
from bot.services.scenes import Answer
from cogs.base import GAME_CHOICES, PRESET_CHOICES, PawlorCog, control


async def press(call: Call, service: Callable[..., Answer], table: int, *details: object) -> None:
    answer = await call.write(lobbies.press, service, table, *details)
    if answer.slip:
        await call.replace(table_screen(call.words, answer.scene), answer.slip)
    else:
        await call.acknowledge()


class Lobby(PawlorCog):
    @app_commands.command()
    @app_commands.choices(game=GAME_CHOICES, rules=PRESET_CHOICES)
    async def play(
        self, interaction: discord.Interaction, game: str, rules: str | None = None, computers: int | None = None
    ) -> None:
        async with self.bot.call(interaction) as call:
            call.require_permissions()
            scene, slip = await call.write(lobbies.open_table, Wishes(game, rules, computers))
            if scene.table.is_practice:
                await call.say("practice-started", table=str(scene.table.id))
            else:
                await call.announce(table_screen(call.words, scene), slip)

    @control("join")
    async def join(self, call: Call, table: int) -> None:
        await press(call, lobbies.join, table)

    @control("leave-lobby")
    async def leave(self, call: Call, table: int) -> None:
        await press(call, lobbies.leave, table)

    @control("computers")
    async def computers(self, call: Call, table: int, wanted: int, level: str) -> None:
        await press(call, lobbies.set_computers, table, wanted, level)

    @control("switches")
    async def switches(self, call: Call, table: int) -> None:
        await press(call, lobbies.set_switches, table, call.values)

    @control("starter")
    async def starter(self, call: Call, table: int, user_id: int) -> None:
        await press(call, lobbies.set_starter, table, user_id)

    @control("start")
    async def start(self, call: Call, table: int) -> None:
        await press(call, lobbies.start, table)

    @control("cancel")
    async def cancel(self, call: Call, table: int) -> None:
        await press(call, lobbies.cancel, table)

    @control("rematch")
    async def rematch(self, call: Call, table: int, adding: str = "") -> None:
        (scene, _), is_new = await call.write(lobbies.rematch, table, adding)
        if scene.table.is_practice:
            await call.say("practice-started", table=str(scene.table.id))
        else:
            key = "rematch-opened" if is_new else "rematch-joined"
            await call.say(key, table=str(scene.table.id), channel=f"<#{scene.table.channel_id}>")


async def setup(bot: Pawlor) -> None:
    await bot.add_cog(Lobby(bot))
