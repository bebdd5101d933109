"""What tournaments keep about a person or a server."""

from contextlib import suppress
from typing import Any

from bot.runtime.caller import mark
from bot.runtime.holding import Forgotten, Holding, Swept
from bot.runtime.transaction import Transaction
from bot.services.tournaments import changes, entry, lookup
from db import pending_erasures, reasons, tournament_erasure, tournaments
from db.database import Db, UnreadableError
from db.pending_erasures import Pending
from db.tournament_facts import Tournament

TOURNAMENTS_PER_STEP = 1


def _count(tx: Transaction, user_id: int) -> dict[str, int]:
    return {"tournaments": len(tournament_erasure.naming(tx.db, user_id))}


def _export(tx: Transaction, user_id: int) -> dict[str, Any]:
    found = []
    for tournament_id in tournament_erasure.naming(tx.db, user_id):
        with suppress(UnreadableError):  # The operator is told of it, and it must not stand in the way of the rest.
            found.append(_export_tournament(tx, lookup.load(tx, tournament_id), user_id))
    return {"tournaments": found}


def _export_tournament(tx: Transaction, tournament: Tournament, user_id: int) -> dict[str, Any]:
    entries = [{"name": one.name, "status": one.status} for one in tournament.entrants if one.user_id == user_id]
    found = {"name": tournament.terms.name, "organiser": tournament.organiser_id == user_id, "entries": entries}
    given = reasons.concerning(tx.db, tournament, user_id)
    return found | {"reasons_for_rulings": [*given.values()]} if given else found


def _forget(tx: Transaction, person: Forgotten) -> None:
    for tournament_id in tournament_erasure.naming(tx.db, person.user_id):
        _forget_in(tx, person, tournament_id)
    tournament_erasure.forget(tx.db, person.user_id)


def _finish_forgetting(tx: Transaction) -> None:
    for user_id, stand_in, tournament_id in pending_erasures.take_for_tournaments(tx.db):
        _forget_in(tx, Forgotten(user_id, stand_in), tournament_id)


def _forget_in(tx: Transaction, person: Forgotten, tournament_id: int) -> None:
    pending = Pending(person.user_id, person.stand_in, tournament_id=tournament_id)
    with pending_erasures.postponed_if_unreadable(tx.db, pending):
        tournament = lookup.load(tx, tournament_id)
        reasons.erase(tx.db, reasons.concerning(tx.db, tournament, person.user_id))
        if tournament.ended_at:
            _strike_out(tournament, person.user_id)
            tournaments.save(tx.db, tournament)
        else:
            _withdraw(tx, tournament, person.user_id)
            _strike_out(tournament, person.user_id)
            changes.save(tx, tournament)


def _withdraw(tx: Transaction, tournament: Tournament, user_id: int) -> None:
    player = tournament.player_of(user_id)
    if player is None:
        return
    entrant = tournament.entrants[player]
    if entrant.status != "removed" and player in tournament.starting_order:
        tournament.forgotten.append(mark(user_id, tournament.id))
    if entrant.status == "in":
        entry.drop(tx, tournament, player, removed=False)
    elif entrant.status == "removed":
        tournament.barred.append(mark(user_id, tournament.id))
    else:  # So that no ruling brings them back.
        entrant.status = "withdrawn"


def _strike_out(tournament: Tournament, user_id: int) -> None:
    for entrant in tournament.entrants:
        if entrant.user_id == user_id:
            entrant.user_id, entrant.name = 0, ""
    if tournament.organiser_id == user_id:
        tournament.organiser_id = 0


def _delete_server(db: Db, guild_id: int) -> Swept:
    return Swept(tournament_erasure.delete(db, tournament_erasure.of_server(db, guild_id)))


def delete_some_ended(db: Db, before: float) -> Swept:
    tournament_ids = tournament_erasure.ended_before(db, before, TOURNAMENTS_PER_STEP)
    return Swept(tournament_erasure.delete(db, tournament_ids), has_more=bool(tournament_ids))


TOURNAMENTS = Holding(
    sql_tables=("tournaments", "entries", "pairings", "bulletins"),
    count=_count,
    export=_export,
    forget=_forget,
    finish_forgetting=_finish_forgetting,
    needs_settings_of=tournament_erasure.any_names,
    servers=tournament_erasure.servers,
    delete_server=_delete_server,
)
