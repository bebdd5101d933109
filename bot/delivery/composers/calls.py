"""Players' calls to the organiser."""

from functools import partial

from bot.delivery.letter import ADDING, Letter, Place, composes
from bot.runtime.transaction import Transaction
from bot.screens.tournaments.calls import called_screen, calls_that_fit
from bot.screens.words import words_in
from bot.services.tournaments import board, calls, lookup
from bot.services.upkeep import deliveries
from db import people
from db.outbox import OutboxRow
from db.people import Person
from db.screen_kinds import ScreenKind


@composes(ScreenKind.ORGANISER_DM)
@composes(ScreenKind.ORGANISER_CALL)
def called(tx: Transaction, row: OutboxRow) -> Letter | None:
    """Each is a new message, so that an earlier call keeps its link."""
    tournament, waiting = lookup.load(tx, row.key.subject), calls.waiting_for(tx, row.key)
    organiser_id, by_dm = calls.organiser_of(tx, tournament), row.key.screen is ScreenKind.ORGANISER_DM
    to: Person | int | None = tournament.channel_id
    if by_dm:
        to = people.get(tx.db, organiser_id) if organiser_id else None
    if to is None or not waiting:
        return None
    words = words_in(to.speaks if isinstance(to, Person) else board.display(tx, tournament).language)
    way, until = calls.when_to_tell(tx, tournament)
    told = partial(calls.told, calls=[one.call for one in calls_that_fit(words, tournament, waiting)])
    return Letter(
        called_screen(words, tournament, waiting, organiser_id, by_dm=by_dm),
        to,
        ADDING[way],
        until,
        deliveries.each(told, deliveries.noting_a_ring(way, tournament.pace, tournament.organiser_id)),
        only_if_in=Place(tournament.guild_id) if by_dm else None,
    )
