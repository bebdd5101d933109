"""What tables and their lobbies keep about a person or a server."""

from typing import Any

from bot.runtime.caller import Caller, mark
from bot.runtime.holding import Forgotten, Holding, Swept
from bot.runtime.transaction import Transaction
from bot.services.lobbies import departures, invitations
from bot.services.lobbies.lobby import Lobby
from bot.services.tables.match import load
from db import chat_tables, log, pending_erasures, set_aside, table_erasure, tables
from db.database import Db, UnreadableError
from db.lobby_facts import Guest, Standing
from db.log import Sitting
from db.pending_erasures import Pending
from db.table_facts import Player, Table

TABLES_PER_STEP = 20


def _count(tx: Transaction, user_id: int) -> dict[str, int]:
    return {"tables": len(table_erasure.naming(tx.db, user_id))}


def _export(tx: Transaction, user_id: int) -> dict[str, Any]:
    return {"tables": [_export_table(tx, user_id, table_id) for table_id in table_erasure.naming(tx.db, user_id)]}


def _export_table(tx: Transaction, user_id: int, table_id: int) -> dict[str, Any]:
    """A finished game's moves are in its record, and a running game's cards on their hand."""
    try:
        table, _ = load(tx, table_id)
    except UnreadableError:
        return {"table": table_id, "status": "unreadable"}
    sittings = log.sittings(tx.db, table_id)
    names = [player.name for player in _named_after(table, sittings, {user_id})]
    invitation = _invitation(table, user_id)
    if invitation and invitation.name:
        names.append(invitation.name)
    return {
        "table": table_id,
        "game": table.game,
        "status": table.status,
        "opened_at": table.opened_at,
        "invited": invitation is not None or user_id in table.unanswered,
        "server": None if table.guild_id is None else str(table.guild_id),
        **({"chat": str(table.channel_id)} if table.kind.is_reached_by_tokens else {}),
        "seats": [sitting.seat for sitting in sittings if sitting.user_id == user_id],
        "names": names,
    }


def _invitation(table: Table, user_id: int) -> Guest | None:
    invitees = table.lobby.those(Standing.INVITED, Standing.DECLINED) if table.lobby else []
    return next((guest for guest in invitees if guest.user_id == user_id), None)


def _named_after(table: Table, sittings: list[Sitting], ids: set[int]) -> list[Player]:
    """The seats that bear a person's name. One that they have left does until someone else takes it."""
    last_holder = {sitting.seat: sitting.user_id for sitting in sittings if sitting.user_id}
    return [player for seat, player in enumerate(table.players) if ids & {player.user_id, last_holder.get(seat)}]


def _forget(tx: Transaction, person: Forgotten) -> None:
    for table_id in table_erasure.naming(tx.db, person.user_id):
        _forget_at(tx, person, table_id)
    table_erasure.forget(tx.db, person.user_id, person.stand_in)


def _finish_forgetting(tx: Transaction) -> None:
    for user_id, stand_in, table_id in pending_erasures.take_for_tables(tx.db):
        _forget_at(tx, Forgotten(user_id, stand_in), table_id)


def _forget_at(tx: Transaction, person: Forgotten, table_id: int) -> None:
    pending = Pending(person.user_id, person.stand_in, table_id=table_id)
    with pending_erasures.postponed_if_unreadable(tx.db, pending):
        table, _ = load(tx, table_id)
        if not table.ended_at and person.user_id in table.people:
            table = departures.leave(tx, Caller(person.user_id, ""), table_id)
        _strike_out(tx, person, table)
        table_erasure.unlink(tx.db, person.user_id, table_id)
        if set_aside.has(tx.db, table_id):  # The copy still names them, and may be put back.
            pending_erasures.add(tx.db, pending)


def _strike_out(tx: Transaction, person: Forgotten, table: Table) -> None:
    """What they played stays, under no name."""
    user_id = person.user_id
    ids = {user_id, person.stand_in}  # If this was postponed, their sittings are the stand-in's by now.
    sittings = log.sittings(tx.db, table.id)
    if not table.ended_at and any(sitting.user_id in ids for sitting in sittings):
        table.barred.append(mark(user_id, table.id))
    for player in _named_after(table, sittings, ids):
        player.user_id, player.name = None, ""
    if table.host_id == user_id:
        table.host_id = None
    if table.lobby and Lobby.of(table).guest(user_id).user_id:
        invitations.withdraw(tx, Lobby.of(table), user_id)
    table.unanswered = [invitee for invitee in table.unanswered if invitee != user_id]
    table.end_votes = [voter for voter in table.end_votes if voter != user_id]
    table.customs = [custom for custom in table.customs if custom.owner_id != user_id]
    if table.turn:
        table.turn.cover_votes = [voter for voter in table.turn.cover_votes if voter != user_id]
    tables.save(tx.db, table)


def _thin_out_server(db: Db, guild_id: int) -> Swept:
    return _delete(db, table_erasure.of_server(db, guild_id, TABLES_PER_STEP))


def delete_some_ended(db: Db, before: float) -> Swept:
    return _delete(db, table_erasure.ended_before(db, before, TABLES_PER_STEP))


def delete_some_of_chats(db: Db, if_dealt: float, if_not: float) -> Swept:
    return _delete(db, chat_tables.ended_before(db, if_dealt, if_not, TABLES_PER_STEP))


def _delete(db: Db, table_ids: list[int]) -> Swept:
    return Swept(table_erasure.delete(db, table_ids), has_more=bool(table_ids))


TABLES = Holding(
    sql_tables=("tables", "members", "mentions", "invitees", "sittings", "moves", "set_aside"),
    count=_count,
    export=_export,
    forget=_forget,
    finish_forgetting=_finish_forgetting,
    needs_settings_of=table_erasure.any_mentions,
    servers=table_erasure.servers,
    thin_out_server=_thin_out_server,
)
