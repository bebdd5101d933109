"""`/tutorial` and the Hint button."""

import discord
from discord import app_commands

from bot.app import Pawlor
from bot.delivery.call import Call
from bot.screens.hint import hinted_hand
from bot.screens.lobbies.play import which_game_screen
from bot.screens.tutorial import lesson_screen
from bot.services.tables import hints, learning
from cogs.cog import PawlorCog, control
from cogs.options import GAME_CHOICES, known_game


class Tutorial(PawlorCog):
    @app_commands.command()
    @app_commands.choices(game=GAME_CHOICES)
    async def tutorial(self, interaction: discord.Interaction, game: str) -> None:
        async with self.bot.call(interaction) as call:
            await call.whisper(lesson_screen(call.words, learning.lesson(call.caller, game, 1)))

    @control("learn")
    async def learn(self, call: Call, game: str = "") -> None:
        if game:
            await call.show_privately(lesson_screen(call.words, learning.lesson(call.caller, known_game(game), 1)))
        else:
            await call.whisper(which_game_screen(call.words, call.words("learn-question"), "learn"))

    @control("tutorial")
    async def step(self, call: Call, game: str, number: int, move: str) -> None:
        chosen = call.values[0] if call.values else move
        lesson = learning.lesson(call.caller, known_game(game), number)
        # A move that is not even legal is from an earlier release's script, and was no mistake.
        is_right, is_legal = chosen == str(lesson.move), chosen in map(str, lesson.scene.game.moves(lesson.scene.view))
        if is_right:
            lesson = learning.lesson(call.caller, game, number + 1)
        in_server = call.caller.home_id is not None
        again = is_legal and not is_right
        await call.show_privately(lesson_screen(call.words, lesson, again=again, in_server=in_server))

    @control("hint")
    async def hint(self, call: Call, table: int) -> None:
        scene, puzzle = await call.read(hints.ask, table)
        advice = await hints.advise(self.bot.workers, puzzle)
        await call.show_hand(scene, for_now=hinted_hand(call.words, scene, advice))


async def setup(bot: Pawlor) -> None:
    await bot.add_cog(Tutorial(bot))
