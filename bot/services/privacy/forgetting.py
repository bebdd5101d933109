"""Forgetting a person, without breaking anyone else's games."""

from secrets import randbits

from bot.runtime.caller import Caller, mark
from bot.runtime.transaction import Transaction
from bot.services.community import customs as custom_content
from bot.services.daily import deals
from bot.services.lobbies import departures, invitations
from bot.services.lobbies.lobby import Lobby
from bot.services.tables.match import load
from bot.services.tournaments import changes, entry, lookup
from db import (
    customs,
    erasure,
    log,
    series,
    set_aside,
    tables,
    tournaments,
)
from db.database import UnreadableError, savepoint
from db.erasure import Pending
from db.tournament_facts import Tournament


def forget(tx: Transaction, caller: Caller) -> None:
    """They leave whatever is running. What they played stays, under no name."""
    stand_in = -1 - randbits(48)
    for tournament_id in erasure.tournaments_with(tx.db, caller.id):
        _erase(tx, Pending(caller.id, stand_in, tournament_id=tournament_id))
    for guild_id in erasure.servers_with_dog_of(tx.db, caller.id):
        customs.remove(tx.db, guild_id, caller.id)
        custom_content.restyle_tables(tx, guild_id)
    for table_id in erasure.tables_with(tx.db, caller.id):
        _erase(tx, Pending(caller.id, stand_in, table_id))
    for one in series.organised_by(tx.db, caller.id):
        one.model.organiser_id = 0
        series.save(tx.db, one)
    deals.forget(tx, caller.id)
    erasure.forget(tx.db, caller.id, stand_in)


def finish_erasing(tx: Transaction) -> None:
    """Take forgotten people out of whatever could not be read when they asked, if it can be now."""
    for pending in erasure.take_postponed(tx.db):
        _erase(tx, pending)


def _erase(tx: Transaction, pending: Pending) -> None:
    """What cannot be read is other people's game too, so it is left whole until it can be."""
    caller, table_id = Caller(pending.user_id, ""), pending.table_id
    try:
        with savepoint(tx.db):
            if table_id:
                _forget_at_table(tx, caller, pending.stand_in, table_id)
                erasure.unlink(tx.db, caller.id, table_id)
            elif pending.tournament_id:
                _forget_in_tournament(tx, caller, lookup.load(tx, pending.tournament_id))
    except UnreadableError:
        erasure.postpone(tx.db, pending)
    else:
        if table_id and set_aside.has(tx.db, table_id):
            erasure.postpone(tx.db, pending)


def _forget_in_tournament(tx: Transaction, caller: Caller, tournament: Tournament) -> None:
    player = tournament.player_of(caller.id)
    if player is not None and not tournament.ended_at:
        status = tournament.entrants[player].status
        if status == "in":
            entry.drop(tx, tournament, player, removed=False)
        elif status == "removed":
            tournament.barred.append(mark(caller.id, tournament.id))
        else:  # So that no ruling brings them back.
            tournament.entrants[player].status = "withdrawn"
    for entrant in tournament.entrants:
        if entrant.user_id == caller.id:
            entrant.user_id, entrant.name = 0, ""
    if tournament.organiser_id == caller.id:
        tournament.organiser_id = 0
    if tournament.ended_at:
        tournaments.save(tx.db, tournament)
    else:
        changes.save(tx, tournament)


def _forget_at_table(tx: Transaction, caller: Caller, stand_in: int, table_id: int) -> None:
    (table, _), user_id = load(tx, table_id), caller.id
    if not table.ended_at and user_id in table.people:
        table = departures.leave(tx, caller, table_id)
    sittings = [
        one._replace(user_id=user_id) if one.user_id == stand_in else one for one in log.sittings(tx.db, table_id)
    ]
    last_holder = {sitting.seat: sitting.user_id for sitting in sittings if sitting.user_id}
    if not table.ended_at and any(sitting.user_id == user_id for sitting in sittings):
        table.barred.append(mark(caller.id, table_id))
    for seat, player in enumerate(table.players):
        if user_id in (player.user_id, last_holder.get(seat)):
            player.user_id, player.name = None, ""
    if table.host_id == user_id:
        table.host_id = None
    if table.lobby and Lobby.of(table).guest(user_id).user_id:
        invitations.withdraw(tx, Lobby.of(table), user_id)
    table.end_votes = [voter for voter in table.end_votes if voter != user_id]
    table.customs = [custom for custom in table.customs if custom.owner_id != user_id]
    if table.turn:
        table.turn.cover_votes = [voter for voter in table.turn.cover_votes if voter != user_id]
    tables.save(tx.db, table)
