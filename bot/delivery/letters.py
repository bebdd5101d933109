"""Draws each owed screen from the latest state, and says where and how it should go."""

from collections.abc import Callable

from bot.delivery import tournament_letters
from bot.delivery.letter import Letter
from bot.screens.hand import hand_screen, left_screen
from bot.screens.lists import reminder_screen
from bot.screens.table import closing_screen, ping_screen, table_screen
from bot.screens.words import words_in
from bot.services import deadlines, scenes
from bot.services.match import load
from bot.services.work import Work
from db import outbox, people
from db.outbox import TURN, Key, Slip
from db.people import Person
from db.tables import Table
from engine.clock import waking


def _morning(work: Work, table: Table, person: Person) -> float:
    """When the person may next be notified about this table."""
    return waking(person.quiet if table.is_slow else None, work.now)


def _table(work: Work, slip: Slip) -> Letter | None:
    scene = scenes.public(work, slip.key.subject)
    if scene.table.channel_id is None:
        return None
    language, pictures = scenes.table_tastes(work, scene.table)
    return Letter.kept_current(table_screen(words_in(language), scene), scene.table.channel_id, slip, pictures=pictures)


def _closing(work: Work, slip: Slip) -> Letter | None:
    scene = scenes.public(work, slip.key.subject)
    if scene.table.channel_id is None or scene.view is None:
        return None
    language, pictures = scenes.table_tastes(work, scene.table)
    return Letter(closing_screen(words_in(language), scene), scene.table.channel_id, pictures=pictures)


def _hand(work: Work, slip: Slip) -> Letter | None:
    table, match = load(work, slip.key.subject)
    person = people.get(work.db, slip.key.user_id)
    words, seat = words_in(person.speaks), table.seat_of(person.id)
    if match is None or seat is None:
        fresh = seat is not None and bool(slip.alert)
        return Letter(left_screen(words, table), person, fresh, silent=True) if slip.message_id or fresh else None
    screen, morning = hand_screen(words, scenes.of_seat(work, match, seat)), _morning(work, table, person)
    if slip.alert == TURN and table.waiting_for == person.id:
        return Letter(screen, person, fresh=True, not_before=morning, pictures=person.pictures)
    fresh = slip.alert not in ("", TURN)  # A turn alert is overtaken if they have played from another screen.
    return Letter(screen, person, fresh=fresh, silent=not fresh or morning > work.now, pictures=person.pictures)


def _reminder(work: Work, slip: Slip) -> Letter | None:
    person = people.get(work.db, slip.key.user_id)
    waiting = [pair for pair in deadlines.waiting_for(work, person.id) if _morning(work, pair[0], person) <= work.now]
    return Letter(reminder_screen(words_in(person.speaks), waiting), person, fresh=True) if waiting else None


def _ping(work: Work, slip: Slip) -> Letter | None:
    table, _ = load(work, slip.key.subject)
    person = people.get(work.db, slip.key.user_id)
    explain = not person.told_how_to_open_dms
    if table.channel_id is None or table.ended_at or not (explain or table.waiting_for == person.id):
        return None
    screen = ping_screen(words_in(person.speaks), table, person.id, explain=explain)
    return Letter(screen, table.channel_id, fresh=True, not_before=_morning(work, table, person))


WRITERS: dict[str, Callable[[Work, Slip], Letter | None]] = {
    "table": _table,
    "closing": _closing,
    "hand": _hand,
    "ping": _ping,
    "reminder": _reminder,
    "tournament": tournament_letters.standings,
    "bulletin": tournament_letters.bulletin,
    "pairing": tournament_letters.pairing,
    "thread": tournament_letters.pairing,
    "entrant": tournament_letters.entrant,
}


SLOW = ("tournament", "bulletin", "entrant")  # These read a whole tournament.


def draw(work: Work, key: Key) -> tuple[Slip | None, Letter | None]:
    """No slip if the screen is no longer owed; no letter if there is nothing to say after all."""
    slip = outbox.slip(work.db, key)
    if slip is None or slip.due is None:
        return None, None
    return slip, WRITERS[key.screen](work, slip)
