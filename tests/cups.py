"""Tournament 1, set up and played in a parlour."""

from contextlib import asynccontextmanager
from unittest.mock import patch

from bot.services.tournaments import board, entry, finals, games, lookup, organising, rulings
from bot.services.tournaments.option_parts import Term
from bot.services.tournaments.options import OPTIONS, TournamentOptions
from engine.clock import Pace
from engine.tournament.formats import Format
from tests import endings
from tests.parlour import BOSS, person

OPTION_THAT_SETS = {option.sets.field: name for name, option in OPTIONS.items() if isinstance(option.sets, Term)}


def cup_options(**given):
    """A Mascotas cup, unless told otherwise. An option may go by the name of the term that it sets."""
    options = {"name": "Cup", "game": "mascotas"}
    options |= {OPTION_THAT_SETS.get(name, name): value for name, value in given.items()}
    for name, kind in (("format", Format), ("pace", Pace)):
        if options.get(name):
            options[name] = kind(options[name])
    return TournamentOptions(**options)


@asynccontextmanager
async def deliveries_held(parlour):
    """The courier waits until the end, so each screen is drawn once and not at every change."""
    with patch.object(parlour.bot.courier, "_running", False):
        yield
    await parlour.bot.courier.start()
    await parlour.time.idle()


async def sign_up(parlour, people, cup=1):
    def sign_up_all(tx, *callers):
        for caller in callers:
            entry.sign_up(tx, caller, cup)

    parlour.callers |= {caller.id: caller for caller in people}
    await parlour.do(sign_up_all, *people)


async def signed_up(parlour, count, names=(), *, boss=BOSS, game="mascotas", **terms):
    rules = "quick" if game == "mascotas" else None
    await parlour.do(organising.create, boss, cup_options(game=game, rules=rules, **terms))
    people = [person(n, names[n - 1] if n <= len(names) else None) for n in range(1, count + 1)]
    await sign_up(parlour, people)
    return people


async def started(parlour, count, *names, **terms):
    people = await signed_up(parlour, count, names, **terms)
    await parlour.do(rulings.start, BOSS, None)
    await deal_the_final(parlour)
    return people


async def deal_the_final(parlour, cup=1):
    """At the organiser's word, if it is waiting for picks."""
    if await parlour.store.read(lambda tx: finals.is_waiting(tx, lookup.load(tx, cup))):
        await parlour.do(rulings.start, BOSS, cup)


async def now(parlour):
    return await parlour.store.read(board.by_id, 1)


async def open_tables(parlour):
    return await parlour.store.read(games.open_tables, (await now(parlour)).tournament)


async def play_round(parlour, seed=0):
    """Every game under way is played to its end, in one instant."""

    def finish_all(tx, tables):
        for table in tables:
            endings.finish(tx, table, None, seed)

    await parlour.do(finish_all, await open_tables(parlour))
    await deal_the_final(parlour)


async def play_all(parlour):
    while await open_tables(parlour):
        await play_round(parlour)
    return await now(parlour)
