"""Who sits where at a parlour's table, and how long the mover has."""

from bot.services.lobbies import dealing, hosting
from bot.services.tables import clocks
from bot.services.tables.match import load
from tests.parlour import ANA, BEN


async def by_seat(parlour, table):
    return [parlour.callers[player.user_id] for player in (await parlour.table(table)).players]


async def waiter(parlour, table):
    """Of two people, the one who is not to move."""
    mover = await parlour.mover(table)
    (other,) = (caller for caller in await by_seat(parlour, table) if caller != mover)
    return other


async def game_that_ben_opens(parlour, **wishes):
    """Ben has the first turn, and Ana the second."""
    table = await parlour.open(BEN, ANA, rules="beginner", **wishes)
    await parlour.do(hosting.set_starter, BEN, table, BEN.id)
    await parlour.do(dealing.start, BEN, table)
    return table


async def deadline(parlour, table):
    return await parlour.store.read(lambda tx: clocks.deadline(tx, load(tx, table)[0]))
