"""Where the caller stands in a tournament, for the buttons that answer with that."""

from bot.delivery.call import Call
from bot.screens.parts import Screen
from bot.screens.tournaments.entrant import entrant_screen
from bot.services.tournaments import board, returning


async def own_screen(call: Call, cup: int) -> Screen:
    found = await call.read_long(board.clicked, cup)
    outlook = await call.store.read_long(returning.outlook, found.tournament, call.caller.id)
    return entrant_screen(call.words, found, call.caller.id, outlook)
