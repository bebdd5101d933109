"""The baseline: a discord.py bot that makes Pawlor's requests for a move, with fixed text, and stores nothing.

Those are the answer, the table's edit, the next player's DM, and as often as Pawlor did, an edit to another hand.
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
                view.add_item(
                    discord.ui.Button(
                        label=control["label"], custom_id=custom_id, emoji=control["emoji"]["name"], row=row
                    )
                )
    view.stop()
    return {"content": sample["content"], "embeds": [discord.Embed.from_dict(sample["embed"])], "view": view}


def main():
    plan = json.loads(Path("bare.json").read_text())
    client, posted = discord.Client(intents=discord.Intents(guilds=True), max_messages=None), {}

    hands, dice = {}, Random(0)

    def call_to_move(table, number):
        dm = client.get_partial_messageable(plan["tables"][table]["dms"][number % 4])
        return dm.send(**message(plan["turn"], f"move:{table}:{number}"))

    @client.event
    async def on_ready():
        for table, place in enumerate(plan["tables"]):
            posted[table] = await client.get_partial_messageable(place["channel"]).send(**message(plan["table"]))
            hands[table] = await client.get_partial_messageable(place["dms"][3]).send(**message(plan["waiting"]))
        await asyncio.gather(*(call_to_move(table, 0) for table in posted))

    @client.event
    async def on_interaction(interaction):
        table, number = map(int, interaction.data["custom_id"].split(":")[1:3])
        answer = interaction.response.edit_message(**message(plan["waiting"]))
        requests = [answer, posted[table].edit(**message(plan["table"])), call_to_move(table, number + 1)]
        if dice.random() < plan["extra_edits"]:
            requests.append(hands[table].edit(**message(plan["waiting"])))
        await asyncio.gather(*requests)

    client.run(os.environ["DISCORD_TOKEN"], log_handler=None)
