"""Taking over a seat that someone has left in a game under way."""

from bot.runtime.caller import Caller, mark
from bot.runtime.refusal import RefusalError
from bot.runtime.transaction import Transaction
from bot.services import admission, chat_limits, limits
from bot.services.tables import absence, arrivals, notices, scenes
from bot.services.tables.match import load, require_open
from bot.services.tables.scenes import Scene
from db import log
from db.log import Sitting
from db.outbox import Alert
from db.table_facts import Table


def objection_to(tx: Transaction, table: Table, user_id: int) -> RefusalError | None:
    """Someone who has sat at the table knows another seat's secrets, so only a newcomer may."""
    if mark(user_id, table.id) in table.barred or user_id in log.sitters(tx.db, table.id):
        return RefusalError("sat-here-before")
    if table.status != "playing" or not table.vacant_seats:
        return RefusalError("no-vacant-seat")
    if not admission.gets_on_with(tx, table.guild_id, user_id, table.people):
        return RefusalError("not-open-to-you")
    return None


def take_seat(tx: Transaction, caller: Caller, table_id: int) -> Scene:
    table, match = load(tx, table_id)
    admission.require_entry(tx, caller, table)
    require_open(table)
    if match is None:
        raise RefusalError("no-vacant-seat")
    if objection := objection_to(tx, table, caller.id):
        raise objection
    limits.require_room_to_sit(tx, caller)
    chat_limits.require_room_to_sit(tx, caller, table)
    seat = table.vacant_seats[0]
    table.players[seat] = arrivals.welcome(tx, caller, table)
    arrivals.begin_playing(tx, table, [table.players[seat]])
    match.secrets.plans.pop(seat, None)
    log.add_sitting(tx.db, table.id, Sitting(seat, caller.id, table.moves), tx.now)
    notices.owe_hand(tx, table, caller.id, Alert.NEWS)
    absence.presence_changed(tx, match)
    return scenes.of_seat(tx, match, seat)
