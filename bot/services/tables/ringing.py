"""Whether word of a table rings a phone, comes silently, waits, or is not needed. It reads and writes nothing."""

from enum import Enum, auto
from typing import NamedTuple

from db.outbox import Alert
from db.people import Person
from db.table_facts import Table
from db.tournament_facts import Tournament
from engine.clock import DAY, Pace, has_slept, waking

NOTICE_DELAY = 10.0  # In a live game, how long a player with their hand open has before their phone rings.


class Way(Enum):
    RING = auto()
    SILENT = auto()  # A new message that makes no sound.
    EDIT = auto()  # A change to the message that they have.
    HOLD = auto()  # Ring later.
    SKIP = auto()


class Decision(NamedTuple):
    way: Way
    until: float = 0  # The end of a hold.


class HandOnScreen(NamedTuple):
    """A hand that is being kept current through the person's last tap."""

    is_the_dm: bool
    has_a_dm: bool  # Whether the table has a DM of theirs at all.
    dm_offers_moves: bool  # As far as we know.


def decide(person: Person, table: Table, alert: Alert, now: float, hand: HandOnScreen | None = None) -> Decision:
    if alert is Alert.TURN and table.waiting_for == person.id:
        return _for_a_turn(person, table, now, hand)
    if alert is Alert.NEWS:
        return Decision(_for_news(person, table, now, hand))
    if alert is Alert.SILENT and table.pace.is_slow and hand is None:
        return Decision(Way.SILENT)
    return Decision(_for_a_change(table, hand))  # So is a turn that they have since taken on another screen.


def earliest_ring(person: Person, table: Table, now: float) -> float:
    """Quiet hours give way to a live game, but not to one that closed before it was dealt."""
    came_to_nothing = table.ended_at is not None and not table.was_dealt
    return waking(person.quiet, now) if table.pace.is_slow or came_to_nothing else now


def for_a_call(person: Person, table: Table, alert: Alert, now: float) -> Way:
    """A mention in the channel, in place of a DM. As news of a turn that is theirs already, it is their reminder."""
    if alert is Alert.NEWS and table.waiting_for == person.id:
        return Way.RING
    return Way.SILENT if alert is Alert.NEWS and _can_wait(person, table) else _at_its_pace(person, table, now)


def for_a_call_to_a_lobby(person: Person, table: Table, alert: Alert, now: float) -> Way:
    """It rings as its DM would have, unless it only repeats an earlier call."""
    return Way.SILENT if alert is Alert.SILENT else _for_news(person, table, now, None)


def for_a_call_in_a_chat(person: Person, table: Table, alert: Alert, now: float) -> Way:
    """A call that waited for the morning would find no token, so in quiet hours it goes at once, silently."""
    return Way.SILENT if earliest_ring(person, table, now) > now else for_a_call(person, table, alert, now)


def is_awake(person: Person, now: float) -> bool:
    return waking(person.quiet, now) == now


def for_a_result(pace: Pace) -> Way:
    """How a game or a cup ended, told to its channel. A slow one may end while half of them sleep."""
    return Way.SILENT if pace.is_slow else Way.RING


def for_an_invitation_to_a_cup(person: Person, pace: Pace, now: float) -> Decision:
    if not pace.is_slow:
        return Decision(Way.RING)
    return Decision(once(person, now)) if is_awake(person, now) else Decision(Way.HOLD, waking(person.quiet, now))


def for_an_entrant(person: Person, cup: Tournament, now: float) -> Way:
    """News of a cup, and of no one table."""
    if cup.pace.is_slow and cup.status in ("playing", "finished"):  # Only a result can be the news.
        return Way.SILENT
    if cup.checking_in and cup.status == "sign-up" and is_awake(person, now):
        return Way.RING  # It is a reminder, and missing it costs them their place.
    if not cup.pace.is_slow and not cup.ended_at:
        return Way.RING  # They are waiting on it, whatever the hour.
    return once(person, now) if is_awake(person, now) else Way.SILENT


def for_an_organiser(person: Person, now: float, *, is_live: bool) -> Decision:
    """A player is calling them. Only a live cup that is still being played may wake them."""
    if is_awake(person, now):
        return Decision(Way.RING if is_live else once(person, now))
    return Decision(Way.RING) if is_live else Decision(Way.HOLD, waking(person.quiet, now))


def once(person: Person, now: float) -> Way:
    """For anything slow. One ring is enough until they answer it, or a new day begins."""
    is_unanswered = 0 <= now - person.rung_at < DAY and not has_slept(person.quiet, person.rung_at, now)
    return Way.SILENT if is_unanswered else Way.RING


def _at_its_pace(person: Person, table: Table, now: float) -> Way:
    return once(person, now) if table.pace.is_slow else Way.RING


def _can_wait(person: Person, table: Table) -> bool:
    """A slow game's result, or its deal, asks nothing of them. Their one ring is better kept for a turn."""
    if not table.pace.is_slow or not table.was_dealt:
        return False
    player = table.player(person.id)
    return table.ended_at is not None or (player is not None and not player.last_move)


def _is_watching(person: Person, table: Table, hand: HandOnScreen | None) -> bool:
    player = table.player(person.id)
    return hand is not None and not table.pace.is_slow and player is not None and not player.was_slow


def _for_a_turn(person: Person, table: Table, now: float, hand: HandOnScreen | None) -> Decision:
    rings_at = earliest_ring(person, table, now)
    if table.turn and _is_watching(person, table, hand):
        rings_at = table.turn.began + NOTICE_DELAY  # Their clock waits with it.
    return Decision(Way.HOLD, rings_at) if rings_at > now else Decision(_at_its_pace(person, table, now))


def _for_news(person: Person, table: Table, now: float, hand: HandOnScreen | None) -> Way:
    has_seen_the_end = table.ended_at is not None and _is_watching(person, table, hand)
    if hand and has_seen_the_end:
        if hand.is_the_dm:
            return Way.SKIP
        if hand.has_a_dm:
            return Way.EDIT
    if earliest_ring(person, table, now) > now:
        return Way.SILENT
    if person.reminders and table.kind.round_ends_at and table.waiting_for == person.id:
        return Way.RING  # The round may end before their own reminder is due.
    return Way.SILENT if _can_wait(person, table) else _at_its_pace(person, table, now)


def _for_a_change(table: Table, hand: HandOnScreen | None) -> Way:
    """In a live game, a DM that offers no move may lag behind a hand in the channel."""
    if hand is None:
        return Way.EDIT
    may_lag = not (table.pace.is_slow or hand.dm_offers_moves or table.ended_at)
    return Way.SKIP if hand.is_the_dm or may_lag else Way.EDIT
