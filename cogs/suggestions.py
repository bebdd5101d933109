"""Autocomplete for command options."""

import discord
from discord import app_commands

from bot.app import Pawlor
from bot.screens.lists import table_option
from bot.screens.manual import cards_named
from bot.screens.parts import OPTIONS_PER_PICK, label
from bot.services.lobbies import finder


async def suggest_tables(interaction: discord.Interaction[Pawlor], typed: str) -> list[app_commands.Choice[int]]:
    call = interaction.client.call(interaction)
    tables = [table for table in await call.read_long(finder.nearby) if str(typed) in str(table.id)]
    options = [table_option(call.words, table, call.caller.id) for table in tables[:OPTIONS_PER_PICK]]
    return [app_commands.Choice(name=label(f"{o.label} · {o.description}", 100), value=int(o.value)) for o in options]


async def suggest_cards(interaction: discord.Interaction[Pawlor], typed: str) -> list[app_commands.Choice[str]]:
    call = interaction.client.call(interaction)
    found = cards_named(call.words, await call.read_long(finder.rules_in_force, None), typed)
    return [app_commands.Choice(name=label(name, 100), value=card) for card, (name, _) in found.items()][
        :OPTIONS_PER_PICK
    ]
