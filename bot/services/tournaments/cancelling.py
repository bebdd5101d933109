"""`/tournament cancel`, which is also the way out of a tournament that can no longer be read."""

from typing import NamedTuple

from bot.runtime.caller import Caller
from bot.runtime.transaction import Transaction
from bot.services.tournaments import games, lookup, rulings
from bot.services.tournaments.rulings import Ruling
from db import tournament_salvage, tournaments
from db.outbox import Alert, Key
from db.screen_kinds import ScreenKind
from db.tournament_facts import Tournament


class Cancellable(NamedTuple):
    tournament: Tournament
    games: int  # Under way.
    is_damaged: bool = False


def cancellable(tx: Transaction, caller: Caller, number: int | None) -> Cancellable:
    if remains := _damaged_one_meant(tx, caller, number):
        return Cancellable(remains, len(games.open_tables(tx, remains)), is_damaged=True)
    return Cancellable(*rulings.cancellable(tx, caller, number))


def cancel(tx: Transaction, caller: Caller, number: int, reason: str = "") -> Ruling:
    """What is left of a damaged tournament takes its place, and is cancelled like any other."""
    if remains := _damaged_one_meant(tx, caller, number):
        tournament_salvage.put_in_place(tx.db, remains)
        for user_id in tournament_salvage.people_met(tx.db, number):
            tx.owe(Key(ScreenKind.ENTRANT, number, user_id), user_id, alert=Alert.NEWS)
    ruling = rulings.cancel(tx, caller, number, reason)
    tournament_salvage.forget_damaged_pairings_screens(tx.db, number)
    return ruling


def _damaged_one_meant(tx: Transaction, caller: Caller, number: int | None) -> Tournament | None:
    lookup.require_organiser(tx, caller)
    damaged = tournament_salvage.open_in(tx.db, caller.guild_id)
    if number:
        return next((one for one in damaged if one.id == number), None)
    running = [*tournaments.open_in(tx.db, caller.guild_id), *damaged]
    nearest = lookup.held_here(caller, running) or running
    return lookup.only_one(nearest) if any(one in damaged for one in nearest) else None
