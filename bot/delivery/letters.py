"""Draws each owed screen from the latest state, and says where and how it should go."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.screens.hand import hand_screen, left_screen
from bot.screens.parts import Screen
from bot.screens.table import closing_screen, ping_screen, table_screen
from bot.screens.words import DEFAULT_LANGUAGE, words_in
from bot.services import notices, scenes
from bot.services.match import load
from bot.services.work import Work
from db import outbox, people
from db.outbox import Key, Slip
from db.people import Person


@dataclass(frozen=True, slots=True)
class Letter:
    """`to` is a channel, or a person for a DM. Unless `fresh`, it edits the screen's last message."""

    screen: Screen
    to: int | Person
    fresh: bool = False
    silent: bool = False
    replaces: bool = False  # Delete the last message once the fresh one is up.


def _table(work: Work, slip: Slip) -> Letter | None:
    scene = scenes.public(work, slip.key.subject)
    if scene.table.channel_id is None:
        return None
    screen = table_screen(words_in(DEFAULT_LANGUAGE), scene)
    return Letter(screen, scene.table.channel_id, fresh=bool(slip.alert), silent=True, replaces=True)


def _closing(work: Work, slip: Slip) -> Letter | None:
    scene = scenes.public(work, slip.key.subject)
    if scene.table.channel_id is None:
        return None
    return Letter(closing_screen(words_in(DEFAULT_LANGUAGE), scene), scene.table.channel_id)


def _hand(work: Work, slip: Slip) -> Letter | None:
    table, match = load(work, slip.key.subject)
    person, words = people.get(work.db, slip.key.user_id), words_in(DEFAULT_LANGUAGE)
    seat = table.seat_of(person.id)
    if match is None or seat is None:
        return Letter(left_screen(words, table), person, silent=True) if slip.message_id else None
    overtaken = slip.alert == notices.TURN and table.waiting_for != person.id  # They played from another screen.
    fresh = bool(slip.alert) and not overtaken
    return Letter(hand_screen(words, scenes.of_seat(work, match, seat)), person, fresh=fresh, silent=not fresh)


def _ping(work: Work, slip: Slip) -> Letter | None:
    table, _ = load(work, slip.key.subject)
    person = people.get(work.db, slip.key.user_id)
    explain = not person.told_how_to_open_dms
    if table.channel_id is None or table.ended_at or not (explain or table.waiting_for == person.id):
        return None
    screen = ping_screen(words_in(DEFAULT_LANGUAGE), table, person.id, explain=explain)
    return Letter(screen, table.channel_id, fresh=True)


WRITERS: dict[str, Callable[[Work, Slip], Letter | None]] = {
    "table": _table,
    "closing": _closing,
    "hand": _hand,
    "ping": _ping,
}


def draw(work: Work, key: Key) -> tuple[Slip | None, Letter | None]:
    """No slip if the screen is no longer owed; no letter if there is nothing to say after all."""
    slip = outbox.slip(work.db, key)
    if slip is None or slip.due is None:
        return None, None
    return slip, WRITERS[key.screen](work, slip)
