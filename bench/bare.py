"""The baseline: a discord.py bot that makes Pawlor's requests for a move, with fixed text, and stores nothing.

Those are the answer, the next player's turn, and as often as Pawlor did, edits to the table and to the other hands.
"""

import asyncio
import json
import os
from pathlib import Path
from random import Random

import discord


def message(sample, turn=None):
    """Built afresh for each request, with the text and controls of a real message."""
    view = discord.ui.View(timeout=None)
    for row, controls in enumerate(sample["components"]):
        for column, control in enumerate(controls["components"]):
            custom_id = f"{turn or 'other'}:{row}{column}"
            if "options" in control:
                options = [discord.SelectOption.from_dict(option) for option in control["options"]]
                view.add_item(discord.ui.Select(custom_id=custom_id, options=options, row=row))
            else:
                emoji = discord.PartialEmoji.from_dict(control["emoji"])
                view.add_item(discord.ui.Button(label=control["label"], custom_id=custom_id, emoji=emoji, row=row))
    view.stop()
    return {"content": sample["content"], "view": view}


def main():
    plan = json.loads(Path("bare.json").read_text())
    client, posted = discord.Client(intents=discord.Intents(guilds=True), max_messages=None), {}

    last_click, dice = {}, Random(0)

    def times(mean):
        return range(int(mean + dice.random()))

    def call_to_move(table, number):
        turn = message(plan["turn"], f"move:{table}:{number}")
        if click := last_click.get((table, number % 4)):
            return click.edit_original_response(**turn)
        return client.get_partial_messageable(plan["tables"][table]["dms"][number % 4]).send(**turn)

    @client.event
    async def on_ready():
        for table, place in enumerate(plan["tables"]):
            posted[table] = await client.get_partial_messageable(place["channel"]).send(**message(plan["table"]))
        await asyncio.gather(*(call_to_move(table, 0) for table in posted))

    @client.event
    async def on_interaction(interaction):
        table, number = map(int, interaction.data["custom_id"].split(":")[1:3])
        await interaction.response.edit_message(**message(plan["waiting"]))
        last_click[table, number % 4] = interaction
        requests = [call_to_move(table, number + 1)]
        requests += [posted[table].edit(**message(plan["table"])) for _ in times(plan["table_edits"])]
        for seat in (number + 2, number + 3):
            if click := last_click.get((table, seat % 4)):
                edits = times(plan["other_edits"] / 2)
                requests += [click.edit_original_response(**message(plan["waiting"])) for _ in edits]
        await asyncio.gather(*requests)

    client.run(os.environ["DISCORD_TOKEN"], log_handler=None)
