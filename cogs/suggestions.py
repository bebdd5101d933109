"""Autocomplete for command options."""

import discord
from discord import app_commands

from bot.app import Pawlor
from bot.screens.lists import table_option
from bot.screens.parts import OPTIONS_PER_PICK, label
from bot.services import finder


async def suggest_tables(interaction: discord.Interaction[Pawlor], typed: str) -> list[app_commands.Choice[int]]:
    call = interaction.client.call(interaction)
    tables = [table for table in await call.read(finder.nearby) if str(typed) in str(table.id)]
    options = [table_option(call.words, table, call.caller.id) for table in tables[:OPTIONS_PER_PICK]]
    return [app_commands.Choice(name=label(f"{o.label} · {o.description}", 100), value=int(o.value)) for o in options]
