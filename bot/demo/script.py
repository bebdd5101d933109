"""The unattended demo: a whole game through the real commands and buttons, with a restart in the middle."""

from collections.abc import Sequence
from random import Random

import discord
import simcord

from bot.demo.stage import Stage, controls, text_of
from bot.services.tournaments import lookup
from bot.settings import SetupError
from db import tables

NAMES = ("Ana", "Ben", "Cy", "Dee", "Eli", "Flo", "Gus", "Hana")
RESTART_AFTER = 20  # Moves: about half a game.


def print_messages(heading: str, messages: Sequence[discord.Message]) -> None:
    print(f"\n===== {heading} =====")
    for message in (message for message in messages if not message.flags.ephemeral):
        labels = [f"[{getattr(control, 'label', None) or control.placeholder}]" for control in controls(message)]
        pictures = [f"(picture: {attachment.description})" for attachment in message.attachments]
        print("\n".join(filter(None, [text_of(message), *pictures, " ".join(labels)])), end="\n-----\n")


async def play_a_game(stage: Stage, game: str, *, dm: bool) -> None:
    ana, ben, dice = stage.add_person("Ana"), stage.add_person("Ben"), Random()
    if dm:
        await ana.user.slash("play", game=game)
    else:
        await ana.slash(stage.channel, "play", game=game, computers=1)
        await ben.click(stage.channel.history()[0], label="Join")
        print_messages("#games: the lobby", stage.channel.history())
        await ana.click(stage.channel.history()[0], label="Start")
    restarted = False
    while await stage.take_turn(ana, dice) or await stage.take_turn(ben, dice):
        (table,) = await stage.bot.store.read(lambda tx: tables.summaries(tx.db))
        if not restarted and (table.moves >= RESTART_AFTER or table.status != "playing"):
            restarted = True
            print_messages("Ana's newest DM, in mid-game", stage.dms(ana)[-1:])
            await stage.restart()
            print("\n***** The bot has been restarted. Play goes on from the same buttons. *****")
    print_messages("Ana's DMs", stage.dms(ana))
    if not dm:
        print_messages("#games", stage.channel.history())
    (table,) = await stage.bot.store.read(lambda tx: tables.summaries(tx.db))
    if table.status != "finished":
        raise SetupError(f"The demo's game stopped after {table.moves} moves without a result. Please report this.")
    print(f"\nThe game finished after {table.moves} moves.")


async def play_a_tournament(stage: Stage, game: str) -> simcord.MemberActor:
    """Eight players who move at random: two Swiss rounds, a restart, and a final. Returns the organiser."""
    print("Playing a tournament of eight through the real buttons. This takes a minute...")
    people, dice = [stage.add_person(name, manager=name == NAMES[0]) for name in NAMES], Random()
    terms = {"name": "Demo Cup", "game": game, "format": "swiss-cut", "rounds": 2, "pace": "live"}
    sheet = (await people[0].slash(stage.channel, "tournament create", **terms)).response
    for person in people:
        await person.click(sheet or stage.channel.history()[0], label="Sign up")
    await people[0].slash(stage.channel, "tournament start")
    laps = 0
    while any([await stage.take_turn(person, dice) for person in people]):
        laps += 1
        if laps == RESTART_AFTER:
            await stage.restart()
    if (await stage.bot.store.read(lookup.load, 1)).status != "finished":
        raise SetupError("The demo's tournament stopped without a winner. Please report this.")
    return people[0]
