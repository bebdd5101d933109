"""What Play puts before someone: when to play, and then what."""

from typing import NamedTuple

from bot.runtime.caller import Caller
from bot.runtime.transaction import Transaction
from bot.services.community.servers import allowing_games
from bot.services.lobbies import lengths, queues
from bot.services.lobbies.lengths import PRINTED, Estimate
from bot.services.lobbies.links import Listed
from bot.services.tables import deadlines
from db import servers, tables
from engine.clock import Pace
from engine.games import GAMES


class Offer(NamedTuple):
    """One game at one pace."""

    game: str
    preset: str
    estimate: Estimate | None


class Mine(NamedTuple):
    """How many tables someone is at, and how many of those wait for their move."""

    tables: int
    turns: int


class When(NamedTuple):
    offers: dict[Pace, list[Offer]]
    waiting: list[Listed]


class What(NamedTuple):
    pace: Pace
    offers: list[Offer]
    is_printed: bool  # They have asked for the printed rules, in place of those that fit a day.
    waiting: list[Listed]

    def rules_asked(self, offer: Offer) -> list[str]:
        """Only Through the day asks for any, so Now sits down at whichever table is waiting."""
        return [offer.preset] if self.pace is Pace.DAY else []


def mine(tx: Transaction, caller: Caller) -> Mine:
    return Mine(len(tables.open_for(tx.db, caller.id)), len(deadlines.waiting_for(tx, caller.id)))


def when(tx: Transaction, caller: Caller, players: int = lengths.USUAL_SIZE) -> When:
    """The relaxed pace is a third choice only in a server that has made it its own."""
    server = servers.get(tx.db, caller.require_server())
    offers = {pace: _offers(pace, server.rules, players) for pace in (Pace.LIVE, Pace.DAY, server.pace)}
    return When(offers, queues.waiting_here(tx, caller))


def what(tx: Transaction, caller: Caller, pace: Pace, players: int = lengths.USUAL_SIZE, *, is_printed: bool) -> What:
    server = servers.get(tx.db, caller.require_server())
    allowing_games(tx, caller.guild_id, caller.channel_id, caller.parent_id)
    offers = _offers(pace, server.rules, players, is_printed=is_printed)
    return What(pace, offers, is_printed, queues.waiting_here(tx, caller, pace))


def _offers(pace: Pace, servers_rules: str, players: int, *, is_printed: bool = False) -> list[Offer]:
    def preset(game: str) -> str:
        usual = servers_rules if servers_rules in GAMES[game].presets else PRINTED
        if pace is not Pace.DAY:
            return usual
        played = PRINTED if is_printed else lengths.rules_for_a_day(game)
        return lengths.told_alike(game, played, GAMES[game].presets[usual])

    return [Offer(game, preset(game), lengths.usual_estimate(game, preset(game), pace, players)) for game in GAMES]
