"""Autocomplete for command options."""

import asyncio
from collections.abc import Mapping
from itertools import islice

import discord
from discord import app_commands

from bot.app import Pawlor
from bot.delivery.call import Call, CallerService
from bot.parsing import simplified, zones
from bot.screens.lists import table_label
from bot.screens.names import unescaped
from bot.screens.parts import OPTIONS_PER_PICK, label
from bot.screens.rules import cards_named
from bot.screens.table_text import player_names
from bot.screens.words import Words
from bot.services.lobbies import which_table
from db.table_facts import Table


async def typing_call(interaction: discord.Interaction[Pawlor]) -> Call:
    """In the person's own language. Suggestions cannot be deferred or refused, so it is not opened."""
    call = interaction.client.call(interaction)
    await call.load_preferences()
    return call


def choices_containing(labels: Mapping[int, str], typed: object) -> list[app_commands.Choice[int]]:
    """Those whose label has what was typed, be it a number or a name."""
    wanted = simplified(str(typed))
    plain = ((value, unescaped(text)) for value, text in labels.items())
    found = ((value, text) for value, text in plain if wanted in simplified(text.replace("\u200b", "")))
    return [app_commands.Choice(name=label(text, 100), value=value) for value, text in islice(found, OPTIONS_PER_PICK)]


def _described(words: Words, table: Table) -> str:
    return f"{table_label(words, table)} · {', '.join(player_names(words, table))}"


async def _suggest_among(
    interaction: discord.Interaction[Pawlor], typed: str, service: CallerService[[], list[Table]]
) -> list[app_commands.Choice[int]]:
    call = await typing_call(interaction)
    tables = await call.read_long(service)
    return await asyncio.to_thread(
        lambda: choices_containing({table.id: _described(call.words, table) for table in tables}, typed)
    )


async def suggest_tables(interaction: discord.Interaction[Pawlor], typed: str) -> list[app_commands.Choice[int]]:
    return await _suggest_among(interaction, typed, which_table.nearby)


async def suggest_ended(interaction: discord.Interaction[Pawlor], typed: str) -> list[app_commands.Choice[int]]:
    return await _suggest_among(interaction, typed, which_table.lately_ended)


async def suggest_voidable(interaction: discord.Interaction[Pawlor], typed: str) -> list[app_commands.Choice[int]]:
    return await _suggest_among(interaction, typed, which_table.voidable)


async def suggest_cards(interaction: discord.Interaction[Pawlor], typed: str) -> list[app_commands.Choice[str]]:
    call = await typing_call(interaction)
    found = cards_named(call.words, await call.read_long(which_table.rules_in_force, None), typed)
    return [app_commands.Choice(name=label(name, 100), value=card) for card, (name, _) in found.items()][
        :OPTIONS_PER_PICK
    ]


async def suggest_cities(interaction: discord.Interaction[Pawlor], typed: str) -> list[app_commands.Choice[str]]:
    found = zones.suggestions(typed)[:OPTIONS_PER_PICK]
    choices = [app_commands.Choice(name=zones.label(place), value=place.zone) for place in found]
    if zones.may_mean_none(typed):  # Last, so that "no" on the way to "Norway" clears nothing by a slip.
        name = zones.label_for_none((await typing_call(interaction)).words("setting-no-zone"))
        choices[OPTIONS_PER_PICK - 1 :] = [app_commands.Choice(name=name, value=zones.NONE)]
    return choices
