"""Tournament 1, set up and played in a parlour."""

from random import Random

from bot.services.tournaments import board, entry, games, organising, rulings
from bot.services.tournaments.wishes import Wishes
from engine.clock import Pace
from engine.tournament.formats import Format
from tests.parlour import BOSS, person


async def signed_up(parlour, count, names=(), *, boss=BOSS, pace=None, **terms):
    terms = {"name": "Cup", "game": "mascotas", **terms, "format": Format(terms.get("format", "swiss"))}
    await parlour.do(
        organising.create, boss, Wishes(terms, "quick" if terms["game"] == "mascotas" else None, pace and Pace(pace))
    )
    people = [person(n, names[n - 1] if n <= len(names) else None) for n in range(1, count + 1)]
    parlour.callers |= {caller.id: caller for caller in people}
    for caller in people:
        await parlour.do(entry.sign_up, caller, 1)
    return people


async def started(parlour, count, *names, **terms):
    people = await signed_up(parlour, count, names, **terms)
    await parlour.do(rulings.start, BOSS, None)
    return people


async def now(parlour):
    return await parlour.store.read(board.by_id, 1)


async def open_tables(parlour):
    return await parlour.store.read(games.open_tables, (await now(parlour)).tournament)


async def play_round(parlour, seed=0):
    for table in await open_tables(parlour):
        await parlour.play_out(table, Random(seed))


async def play_all(parlour):
    while await open_tables(parlour):
        await play_round(parlour)
    return await now(parlour)
