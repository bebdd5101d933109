"""How many waking hours a Mascotas game takes when four players look in at random, hourly on average."""

import statistics
from dataclasses import replace
from pathlib import Path
from random import Random

from bot.services.tables import moves, plans
from db import outbox
from db.outbox import Key
from db.screen_kinds import ScreenKind
from engine.plans import MOST_STEPS, views_along
from tests.parlour import ANA, BEN, CY, DEE, HOUR, open_parlour

PLAYERS = (ANA, BEN, CY, DEE)


async def look_in(parlour, table, caller, dice, steps):
    """From their newest DM, move if it is their turn, then fill the plan, choosing as `easy` would."""
    while True:
        scene = await parlour.hand(caller, table)
        game, planned = scene.game, [move for move, _ in scene.plan.steps]
        view = views_along(game, scene.view, planned)[-1]
        row = await parlour.store.read(lambda tx: outbox.get(tx.db, Key(ScreenKind.HAND, table, caller.id)))
        in_dm = replace(caller, guild_id=None, message_id=row.message_id)
        if scene.table.waiting_for == caller.id:
            await parlour.do(moves.play, in_dm, table, scene.table.moves, game.easy(view, dice))
        elif scene.table.status == "playing" and len(planned) < steps and game.moves(view):
            await parlour.do(plans.change, in_dm, table, scene.plan.revision, game.easy(view, dice))
        else:
            return


async def one_game(parlour, dice, steps):
    """The turn time is a week, so that no timeout shortens the game."""
    table, began = await parlour.start(*PLAYERS, turn_time=7 * 24 * HOUR), parlour.now
    while (await parlour.table(table)).status == "playing":
        await parlour.wait(dice.expovariate(len(PLAYERS) / HOUR))
        await look_in(parlour, table, dice.choice(PLAYERS), dice, steps)
    return (parlour.now - began) / HOUR


async def measure(folder: Path, games=200):
    for steps in (0, MOST_STEPS):
        async with open_parlour(folder / f"day-{steps}.db") as parlour:
            dice = Random(steps)
            hours = [await one_game(parlour, dice, steps) for _ in range(games)]
        low, median, high = statistics.quantiles(hours, n=4)
        print(f"Planning {steps} moves: median {median:.1f} waking hours (quartiles {low:.1f} and {high:.1f})")
