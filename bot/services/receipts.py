"""What follows when a screen has been delivered, or could not be."""

from bot.services import departures, notices
from bot.services.match import load
from bot.services.tournaments import games, office, rulings
from bot.services.work import Caller, Work
from db import outbox, people, servers, tables, tournaments
from db.outbox import TURN, Owed, Posted, Slip


def still_owed(work: Work) -> list[Owed]:
    return outbox.all_owed(work.db)


def delivered(work: Work, slip: Slip, posted: Posted | None) -> None:
    work.owed[slip.key] = outbox.settle(work.db, slip, posted, work.now)
    if slip.key.screen == "pairing":
        games.announced(work, slip.key.subject, posted)
    elif slip.key.screen == "thread":
        games.placed(work, slip.key.subject, posted)
    elif posted and slip.key.screen == "ping":
        person = people.get(work.db, slip.key.user_id)
        person.told_how_to_open_dms = True
        people.save(work.db, person)


def shown_in_answer(work: Work, slip: Slip, posted: Posted | None) -> None:
    """Without `posted`, the answer was not the screen's own message, which still needs its edit."""
    delivered(work, slip, posted)
    if posted is None and (slip.message_id or not slip.key.user_id):
        hurry(work, slip)


def hold(work: Work, slip: Slip, until: float) -> None:
    work.owed[slip.key] = outbox.postpone(work.db, slip, until)


def hurry(work: Work, slip: Slip) -> None:
    work.owe(slip.key, slip.lane)


def remember_dm(work: Work, user_id: int, channel_id: int | None) -> None:
    person = people.get(work.db, user_id)
    person.dm_channel_id = channel_id
    people.save(work.db, person)


def dm_refused(work: Work, slip: Slip) -> None:
    """Stop trying this person's DMs, and call them in the channel instead."""
    work.owed[slip.key] = outbox.settle(work.db, slip, None, work.now)
    person = people.get(work.db, slip.key.user_id)
    person.dms_closed = True
    people.save(work.db, person)
    if slip.key.screen == "hand" and slip.alert:
        table, _ = load(work, slip.key.subject)
        if slip.alert == TURN or not person.told_how_to_open_dms:
            notices.owe_ping(work, table, person.id, slip.alert)


def try_dms_again(work: Work, caller: Caller) -> None:
    person = people.get(work.db, caller.id)
    if person.dms_closed:
        person.dms_closed = False
        people.save(work.db, person)
        for table in tables.open_for(work.db, caller.id):
            if table.status == "playing":
                notices.owe_hand(work, table, caller.id)


def channel_gone(work: Work, slip: Slip) -> None:
    delivered(work, slip, None)
    if slip.key.screen == "tournament":
        rulings.lose_channel(work, slip.key.subject)
    elif slip.key.screen in ("table", "closing", "ping"):
        departures.lose_channel(work, slip.key.subject)


def server_gone(work: Work, guild_id: int) -> None:
    servers.mark_departed(work.db, guild_id, work.now)
    departures.lose_server(work, guild_id)
    rulings.lose_server(work, guild_id)


def send_afresh(work: Work, slip: Slip) -> None:
    work.owed[slip.key] = outbox.renew_nonce(work.db, slip.key, work.now)


def is_in(work: Work, guild_id: int, channel_id: int) -> bool:
    return bool(tables.open_in(work.db, guild_id, channel_id) or tournaments.latest_in(work.db, guild_id, channel_id))


def channel_reopened(work: Work, guild_id: int, channel_id: int) -> None:
    for table in tables.open_in(work.db, guild_id, channel_id):
        notices.owe_table(work, table)
    for tournament in tournaments.latest_in(work.db, guild_id, channel_id):
        office.save(work, tournament)
