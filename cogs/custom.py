"""`/custom`: blank cards and own dogs."""

import asyncio
from collections.abc import Callable, Iterable

import discord
from discord import app_commands

from bot.app import Pawlor
from bot.pictures.emoji import standard_spelling
from bot.pictures.photo_queue import PhotoQueue
from bot.runtime.refusal import RefusalError
from bot.screens.blank_names import require_a_name_of_its_own
from bot.screens.customs import custom_line, customs_screen
from bot.screens.games import SCREENS
from bot.screens.names import tidy
from bot.services.community import customs
from cogs.cog import PawlorCog
from cogs.options import SERVERS, choices
from engine.contract import AnyGame
from engine.games import GAMES

LONGEST_NAME = 24
Name = app_commands.Range[str, 1, LONGEST_NAME]


def _slots(of: Callable[[type[AnyGame]], Iterable[str]]) -> list[app_commands.Choice[str]]:
    return [choice for game in GAMES.values() for choice in choices(SCREENS[game.name].slot_message, of(game))]


SLOT_CHOICES = _slots(lambda game: game.blank_slots)
PORTRAIT_CHOICES = _slots(lambda game: game.portrait_slots)
EFFECT_CHOICES = choices("blank-rule-{}", [effect for game in GAMES.values() for effect in game.blank_effects])


class Custom(PawlorCog):
    custom = app_commands.Group(name="custom", description="…", allowed_contexts=SERVERS)

    def __init__(self, bot: Pawlor) -> None:
        super().__init__(bot)
        self._photos = PhotoQueue()

    @custom.command()
    @app_commands.choices(slot=SLOT_CHOICES, effect=EFFECT_CHOICES, second_effect=EFFECT_CHOICES)
    async def card(
        self,
        interaction: discord.Interaction,
        slot: str,
        name: Name,
        emoji: str,
        effect: str,
        second_effect: str | None = None,
    ) -> None:
        async with self.bot.call(interaction) as call:
            call.caller.require_manager()
            spelling = await asyncio.to_thread(standard_spelling, emoji.strip())
            if spelling is None:
                raise RefusalError("not-an-emoji")
            effects = (effect, second_effect) if second_effect else (effect,)
            name = tidy(name, LONGEST_NAME)
            require_a_name_of_its_own(slot, name, await call.read(customs.blank_cards))
            card = await call.write_long(customs.save_card, slot, name, spelling, effects)
            await call.say("custom-card-saved", card=custom_line(call.words, card))

    @custom.command(name="remove-card")
    @app_commands.choices(slot=SLOT_CHOICES)
    async def remove_card(self, interaction: discord.Interaction, slot: str) -> None:
        async with self.bot.call(interaction) as call:
            await call.write_long(customs.remove_card, slot)
            await call.say("custom-card-removed")

    @custom.command()
    @app_commands.choices(over=PORTRAIT_CHOICES)
    async def dog(
        self, interaction: discord.Interaction, name: Name, over: str, photo: discord.Attachment | None = None
    ) -> None:
        async with self.bot.call(interaction) as call:
            await call.read(customs.require_own_dogs)
            jpeg = None
            if photo:
                jpeg = await self._photos.portrait(call.caller.id, photo.size, lambda: call.download(photo))
            dog = await call.write_long(customs.save_dog, over, tidy(name, LONGEST_NAME), jpeg)
            await call.say("custom-dog-saved", dog=custom_line(call.words, dog))

    @custom.command(name="remove-dog")
    async def remove_dog(self, interaction: discord.Interaction, member: discord.User | None = None) -> None:
        async with self.bot.call(interaction) as call:
            await call.write_long(customs.remove_dog, member.id if member else call.caller.id)
            await call.say("custom-dog-removed")

    @custom.command(name="list")
    async def list_all(self, interaction: discord.Interaction) -> None:
        async with self.bot.call(interaction) as call:
            await call.whisper(customs_screen(call.words, await call.read_long(customs.listed)))


async def setup(bot: Pawlor) -> None:
    await bot.add_cog(Custom(bot))
