"""A player's own say in a series: its next cup, a standing entry, and whether to be asked back."""

from contextlib import suppress
from enum import StrEnum
from typing import NamedTuple

from bot.runtime.caller import Caller
from bot.runtime.refusal import RefusalError
from bot.runtime.transaction import Transaction
from bot.services import admission, limits
from bot.services.lobbies.invitations import Invitee
from bot.services.tables import arrivals
from bot.services.tournaments import changes, entry, lookup, reach, recruiting, seasons
from db import regulars
from db import series as stored
from db.database import UnreadableError
from db.regulars import Regular, Reply, Wish
from db.series import Series
from db.timers import TimerKind
from db.tournament_facts import Tournament


class Spot(StrEnum):
    """Someone's place in a series' coming cup."""

    NONE = "none"
    PROMISED = "promised"  # Its sign-up has yet to open, or has only just.
    IN = "in"
    WAITING = "waiting"
    REMOVED = "removed"


class Outlook(NamedTuple):
    """A series' coming cup, as it concerns one person."""

    starts_at: float
    spot: Spot
    wish: Wish
    reply: Reply | None


def outlook(tx: Transaction, cup: Tournament, user_id: int) -> Outlook | None:
    """None unless the cup is of a series that goes on, in a server where they are welcome."""
    with suppress(UnreadableError):  # A damaged series must not stop its cup.
        series = stored.get(tx.db, cup.series_id)
        if series and not series.stopped_at and admission.is_welcome(tx, cup.guild_id, user_id):
            wish, coming = regulars.get(tx.db, series.id, user_id).wish, recruiting.open_cup(tx, series)
            start = seasons.next_start(tx, series) or tx.now
            spot = _spot(coming, user_id) if coming else Spot.NONE
            reply = regulars.reply(tx.db, coming.id, user_id) if coming else None
            is_promised = wish.wants_a_place and spot is Spot.NONE and reply is None
            return Outlook(start, Spot.PROMISED if is_promised else spot, wish, reply)
    return None


def _spot(cup: Tournament, user_id: int) -> Spot:
    player = cup.player_of(user_id)
    if player is not None and cup.entrants[player].status == "removed":
        return Spot.REMOVED
    if player not in cup.active:
        return Spot.NONE
    return Spot.IN if player in cup.active[: cup.terms.cap] else Spot.WAITING


def clicked(tx: Transaction, caller: Caller, cup_id: int) -> Tournament:
    reach.require_tournament(tx, caller, cup_id)
    return lookup.load(tx, cup_id)


def _running(tx: Transaction, caller: Caller, cup_id: int) -> Series:
    series = stored.get(tx.db, clicked(tx, caller, cup_id).series_id)
    if series is None or series.stopped_at:
        raise RefusalError("no-next-cup")
    return series


def _welcome_in(tx: Transaction, caller: Caller, cup_id: int, found: Invitee) -> Series:
    """`found` is what Discord says of the caller, since a DM shows neither that they are a member nor what they see."""
    series = _running(tx, caller, cup_id)
    admission.require_welcome(tx, series.model.guild_id, caller.id)
    if not found.is_member:
        raise RefusalError("left-server")
    if not found.sees_channel:
        raise RefusalError("cup-hidden")
    return series


def sign_up(tx: Transaction, caller: Caller, cup_id: int, found: Invitee) -> bool:
    """For the very cup that they were asked to. False if it is too late for that."""
    _welcome_in(tx, caller, cup_id, found)
    cup = lookup.load(tx, cup_id)
    if not cup.takes_entries:
        return False
    _sign_up(tx, caller, cup, found)
    return True


def _sign_up(tx: Transaction, caller: Caller, cup: Tournament, found: Invitee) -> None:
    spot = _spot(cup, caller.id)
    if spot is Spot.REMOVED:
        raise RefusalError("was-removed")
    if spot is Spot.NONE:
        entry.sign_up_as(tx, caller, cup, found.name)


def sign_up_for_next(tx: Transaction, caller: Caller, cup_id: int, found: Invitee) -> None:
    series = _welcome_in(tx, caller, cup_id, found)
    if coming := recruiting.open_cup(tx, series):
        _sign_up(tx, caller, coming, found)
    elif regulars.get(tx.db, series.id, caller.id).wish is not Wish.EVERY:
        _wish(tx, caller, series, found, Wish.NEXT)


def enter_every_time(tx: Transaction, caller: Caller, cup_id: int, found: Invitee) -> None:
    """Beginning with a sign-up that is open, unless they have said no to that date."""
    series = _welcome_in(tx, caller, cup_id, found)
    regular = _wish(tx, caller, series, found, Wish.EVERY)
    if coming := recruiting.open_cup(tx, series):
        recruiting.enter(tx, coming, regular)
        changes.save(tx, coming)


def _wish(tx: Transaction, caller: Caller, series: Series, found: Invitee, wish: Wish) -> Regular:
    regular = regulars.get(tx.db, series.id, caller.id)
    if not regular.wish.wants_a_place:
        limits.require_room_for_a_regular(tx, caller, series.id)
        regular.since, regular.no_shows = tx.now, 0
    regular.name, regular.wish = found.name, wish
    regulars.save(tx.db, regular)
    arrivals.remember(tx, caller)
    tx.set_timer(TimerKind.REGULARS, series.id, tx.now)
    return regular


def stop_entering(tx: Transaction, caller: Caller, cup_id: int) -> None:
    """A place that they have already is theirs to keep or give up."""
    _drop_wish(tx, caller, _running(tx, caller, cup_id), Wish.EVERY)


def _drop_wish(tx: Transaction, caller: Caller, series: Series, wish: Wish) -> None:
    regular = regulars.get(tx.db, series.id, caller.id)
    if regular.wish is wish:
        regular.wish = Wish.NONE
        regulars.save(tx.db, regular)


def sit_out(tx: Transaction, caller: Caller, cup_id: int) -> bool:
    """False, and nothing changes, if they are playing in it by now: withdrawing would then lose a game."""
    cup = clicked(tx, caller, cup_id)
    is_in = _spot(cup, caller.id) in (Spot.IN, Spot.WAITING)
    if is_in and cup.status == "sign-up":
        entry.withdraw(tx, caller, cup_id)
    return not (is_in and cup.status == "playing")


def sit_out_next(tx: Transaction, caller: Caller, cup_id: int) -> None:
    series = _running(tx, caller, cup_id)
    _drop_wish(tx, caller, series, Wish.NEXT)
    if (coming := recruiting.open_cup(tx, series)) and _spot(coming, caller.id) in (Spot.IN, Spot.WAITING):
        entry.withdraw(tx, caller, coming.id)


def set_asking(tx: Transaction, caller: Caller, cup_id: int, *, wanted: bool) -> Tournament:
    series = _running(tx, caller, cup_id)
    regular = regulars.get(tx.db, series.id, caller.id)
    regular.may_be_asked = wanted
    regulars.save(tx.db, regular)
    return lookup.load(tx, cup_id)
