"""How many waking hours a Mascotas game takes when four players look in at random, hourly on average."""

import statistics
from dataclasses import replace
from pathlib import Path
from random import Random

from bot.services.lobbies import dealing
from bot.services.tables import moves, plans
from db import outbox
from db.outbox import Key
from db.screen_kinds import ScreenKind
from engine.clock import HOUR
from engine.plans import MOST_STEPS, views_along
from tests.parlour import ANA, BEN, CY, DEE, open_parlour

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


async def one_game(parlour, dice, steps, *, fitted=False):
    """`steps` is how far each player plans. The turn time is a week, so that no timeout shortens the game."""
    table = await parlour.open(*PLAYERS, turn_time=7 * 24 * HOUR)
    if fitted:
        await parlour.press(ANA, f"fit-a-day:{table}")
    await parlour.do(dealing.start, ANA, table)
    began, plans_ahead = parlour.now, dict(zip(PLAYERS, steps, strict=True))
    while (await parlour.table(table)).status == "playing":
        await parlour.wait(dice.expovariate(len(PLAYERS) / HOUR))
        caller = dice.choice(PLAYERS)
        await look_in(parlour, table, caller, dice, plans_ahead[caller])
    return (parlour.now - began) / HOUR


async def measure(folder: Path, games=200):
    for planners, fitted in ((0, False), (4, False), (2, False), (2, True)):
        steps = [MOST_STEPS if seat < planners else 0 for seat in range(len(PLAYERS))]
        async with open_parlour(folder / f"day-{planners}-{fitted}.db") as parlour:
            dice = Random(planners)
            hours = [await one_game(parlour, dice, steps, fitted=fitted) for _ in range(games)]
        low, median, high = statistics.quantiles(hours, n=4)
        rules = "After Fit into a day" if fitted else "Standard"
        print(
            f"{rules}, {planners} planning: median {median:.1f} waking hours (quartiles {low:.1f} and {high:.1f})",
            flush=True,
        )
