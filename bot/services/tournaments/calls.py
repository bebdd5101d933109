"""A player calls the organiser to their table. The call goes by DM, or failing that to the tournament's channel."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from bot.runtime.caller import Caller
from bot.runtime.refusal import Moment, RefusalError
from bot.runtime.transaction import Transaction
from bot.services import admission
from bot.services.lobbies import links
from bot.services.lobbies.links import Listed
from bot.services.tables import ringing
from bot.services.tables.match import load, load_seat
from bot.services.tables.ringing import Decision, Way
from bot.services.tournaments import lookup
from db import organiser_calls, people, tournaments
from db.database import UnreadableError
from db.organiser_calls import OrganiserCall, Progress
from db.outbox import Alert, Key, Posted
from db.screen_kinds import ScreenKind
from db.tournament_facts import Tournament
from engine.clock import DAY, MINUTE

BETWEEN_CALLS, CALLS_A_DAY = 10 * MINUTE, 5  # Of one player, in one tournament.
BETWEEN_MESSAGES = 2 * MINUTE  # To one organiser, over all their tournaments.
GATHERING = 3.0  # A table's players tend to call together.
OPEN_AFTER_THE_END = DAY

WAITING_FOR = {ScreenKind.ORGANISER_DM: Progress.FOR_DM, ScreenKind.ORGANISER_CALL: Progress.FOR_CHANNEL}


class Receipt(NamedTuple):
    """What has become of a player's call."""

    call: OrganiserCall
    channel_id: int | None
    has_organiser: bool
    held_until: float | None


class Called(NamedTuple):
    call: OrganiserCall
    place: Listed | None  # None if the table cannot be read.


def organiser_of(tx: Transaction, tournament: Tournament) -> int | None:
    """None if they have deleted their data, left the server or been banned."""
    user_id = tournament.organiser_id
    return user_id if user_id and admission.is_welcome(tx, tournament.guild_id, user_id) else None


def require_may_call(tx: Transaction, caller: Caller, table_id: int) -> Tournament:
    table = load_seat(tx, caller, table_id)[0].table
    if table.tournament_id is None:
        raise RefusalError("no-tournament")
    tournament = lookup.load(tx, table.tournament_id)
    admission.require_welcome(tx, tournament.guild_id, caller.id)
    if caller.id == tournament.organiser_id:
        raise RefusalError("calling-yourself")
    if tournament.status == "cancelled" or tx.now > (tournament.ended_at or tx.now) + OPEN_AFTER_THE_END:
        raise RefusalError("too-late-to-call")
    if standing_call(tx, caller, table_id) is None:
        _require_room(tx, caller, tournament)
    return tournament


def _require_room(tx: Transaction, caller: Caller, tournament: Tournament) -> None:
    made = organiser_calls.made_by(tx.db, caller.id)
    times = [one.at for one in made if one.tournament_id == tournament.id and tx.is_recent(one.at, DAY)]
    if len(times) >= CALLS_A_DAY:
        raise RefusalError("calling-too-often", at=Moment(max(times[-CALLS_A_DAY] + DAY, times[-1] + BETWEEN_CALLS)))
    if times and tx.is_recent(times[-1], BETWEEN_CALLS):
        raise RefusalError("calling-too-often", at=Moment(times[-1] + BETWEEN_CALLS))


def _latest(tx: Transaction, user_id: int, table_id: int) -> OrganiserCall | None:
    return next((one for one in reversed(organiser_calls.made_by(tx.db, user_id)) if one.table_id == table_id), None)


def standing_call(tx: Transaction, caller: Caller, table_id: int) -> OrganiserCall | None:
    """Theirs from this table, if it is still on its way or too recent to repeat."""
    latest = _latest(tx, caller.id, table_id)
    return latest if latest and (latest.progress.is_waiting or tx.is_recent(latest.at, BETWEEN_CALLS)) else None


def call(tx: Transaction, caller: Caller, table_id: int) -> None:
    """A call that stands is not made again."""
    tournament = require_may_call(tx, caller, table_id)
    if standing_call(tx, caller, table_id):
        return
    organiser_calls.add(tx.db, tournament.id, table_id, caller.id, tx.now, Progress.FOR_DM)
    organiser_id = organiser_of(tx, tournament)
    if organiser_id and not people.get(tx.db, organiser_id).dms_closed:
        key = Key(ScreenKind.ORGANISER_DM, tournament.id, organiser_id)
        tx.owe(key, organiser_id, alert=Alert.NEWS, delay=GATHERING)
    else:
        turn_to_the_channel(tx, tournament.id)


def turn_to_the_channel(tx: Transaction, tournament_id: int) -> None:
    """With every call that was to go by DM."""
    if waiting := organiser_calls.that_are(tx.db, Progress.FOR_DM, tournament_id):
        channel_id = tournaments.channel_of(tx.db, tournament_id)
        _advance(tx, waiting, Progress.FOR_CHANNEL if channel_id else Progress.FAILED)
        if channel_id:
            tx.owe(Key(ScreenKind.ORGANISER_CALL, tournament_id), channel_id, alert=Alert.NEWS, delay=GATHERING)


def receipt(tx: Transaction, user_id: int, table_id: int) -> Receipt:
    latest = _latest(tx, user_id, table_id)
    if latest is None:  # They have deleted their data since.
        raise RefusalError("not-seated", table=str(table_id))
    tournament = lookup.load(tx, latest.tournament_id)
    until = when_to_tell(tx, tournament).until if latest.progress.is_waiting else 0
    has_organiser = organiser_of(tx, tournament) is not None
    return Receipt(latest, tournament.channel_id, has_organiser, until if until > tx.now else None)


def when_to_tell(tx: Transaction, tournament: Tournament) -> Decision:
    """Calls that come while it waits go in the same message."""
    decision = Decision(Way.SILENT)  # With nobody to mention.
    if organiser_id := organiser_of(tx, tournament):
        is_live = not tournament.pace.is_slow and tournament.ended_at is None
        decision = ringing.for_an_organiser(people.get(tx.db, organiser_id), tx.now, is_live=is_live)
    lately = organiser_calls.told_between(tx.db, tx.now - BETWEEN_MESSAGES, tx.now)
    rested = [at + BETWEEN_MESSAGES for number, at in lately.items() if _has_same_organiser(tx, tournament, number)]
    return decision._replace(until=max([decision.until, *rested]))


def _has_same_organiser(tx: Transaction, tournament: Tournament, other_id: int) -> bool:
    if other_id == tournament.id:
        return True
    with suppress(UnreadableError):
        is_named_there = tournaments.has_entry(tx.db, tournament.organiser_id, other_id)
        return is_named_there and lookup.load(tx, other_id).organiser_id == tournament.organiser_id
    return False


def waiting_for(tx: Transaction, key: Key) -> list[Called]:
    """The calls that an owed screen is to tell of."""
    waiting = organiser_calls.that_are(tx.db, WAITING_FOR[key.screen], key.subject)
    return [Called(one, _place(tx, one.table_id)) for one in waiting]


def _place(tx: Transaction, table_id: int) -> Listed | None:
    with suppress(UnreadableError):
        return links.locate(tx, 0, load(tx, table_id)[0])
    return None


def told(tx: Transaction, key: Key, posted: Posted | None, calls: Sequence[OrganiserCall]) -> None:
    """For a letter's `afterwards`. Whatever had no room in it goes in the next."""
    if posted is None:
        return
    _advance(tx, calls, Progress.BY_DM if key.user_id else Progress.IN_CHANNEL, told_at=tx.now)
    if left := organiser_calls.that_are(tx.db, WAITING_FOR[key.screen], key.subject):
        tx.changed_tables.update(one.table_id for one in left)
        tx.owe(key, key.user_id or posted.channel_id, alert=Alert.NEWS)


def not_told(tx: Transaction, key: Key) -> None:
    """The courier has given up on one of the two screens, whatever the reason."""
    if key.screen is ScreenKind.ORGANISER_DM:
        turn_to_the_channel(tx, key.subject)
    else:
        _advance(tx, organiser_calls.that_are(tx.db, Progress.FOR_CHANNEL, key.subject), Progress.FAILED)


def _advance(tx: Transaction, calls: Sequence[OrganiserCall], progress: Progress, told_at: float | None = None) -> None:
    organiser_calls.advance(tx.db, calls, progress, told_at)
    tx.changed_tables.update(one.table_id for one in calls)  # So that the callers' receipts follow.
