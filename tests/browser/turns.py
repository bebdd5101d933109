"""The hands of whole seeded games, each as its player finds it on their turn."""

from random import Random

from bot.services.tables import moves, referee, scenes
from bot.services.tables.match import load
from db import tables
from db.table_facts import Player, Table
from db.table_kinds import InServer
from engine.clock import Timing
from engine.games import GAMES
from engine.players import PLAYERS
from tests.parlour import CHANNEL, GUILD, person

NAMES = ("Ana", "Benjamin", "Carolina", "Diego")


def turns_of_a_game(tx, name, seats, pace, seed):
    """The printed rules, played as `easy` would."""
    switches, dice = GAMES[name].presets["standard"], Random(seed)
    game, callers = GAMES[name].from_box(switches), [person(*one) for one in enumerate(NAMES[:seats], 1)]
    players = [Player(caller.id, caller.name) for caller in callers]
    table = Table(name, InServer(GUILD), CHANNEL, 1, list(switches), players, tx.now)
    table.timing = Timing.of(pace)
    tables.add(tx.db, table)
    referee.deal(tx, table, game, seed)
    while (match := load(tx, table.id)[1]).table.status == "playing":
        caller = callers[match.table.waiting_for - 1]
        yield (scene := scenes.hand(tx, caller, table.id))
        moves.play(tx, caller, table.id, match.table.moves, PLAYERS["easy"](game, scene.view, (), dice))
