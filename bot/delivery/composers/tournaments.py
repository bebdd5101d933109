"""A tournament's owed screens."""

from bot.delivery.letter import ADDING, REPLACING, Letter, Mode, Outgoing, Request, composes, kept_current, removal
from bot.runtime.transaction import Transaction
from bot.screens.languages import with_language_offer
from bot.screens.tournaments.bulletins import bulletin_screen, pairing_screen, thread_name
from bot.screens.tournaments.entrant import entrant_screen
from bot.screens.tournaments.seasons import champion_screen
from bot.screens.tournaments.sheet import tournament_screen
from bot.screens.words import words_in
from bot.services.tables import ringing
from bot.services.tables.ringing import Way
from bot.services.tournaments import board, final_scenes, finals, lookup, returning, seasons, threads
from bot.services.upkeep import deliveries
from db import locales, outbox, people, tournaments
from db.outbox import OutboxRow
from db.screen_kinds import ScreenKind
from db.tournament_facts import BulletinKind, Pairing, Tournament
from engine.clock import waking

ARCHIVE_RETRY = 5.0


@composes(ScreenKind.TOURNAMENT)
def sheet(tx: Transaction, row: OutboxRow) -> Letter | None:
    found = board.by_id(tx, row.key.subject)
    if found.tournament.channel_id is None:
        return None
    language, pictures = board.display(tx, found.tournament)
    words, readers = words_in(language), board.readers(tx, found.tournament)
    screen = tournament_screen(words, found).pictured(pictures)
    screen = with_language_offer(screen, words, readers, "tournament", row.key.subject)
    not_before = 0 if row.message_id else finals.next_sheet_due(tx, found.tournament)
    return Letter(screen, found.tournament.channel_id, kept_current(row), not_before)


@composes(ScreenKind.BULLETIN)
def bulletin(tx: Transaction, row: OutboxRow) -> Letter | None:
    found, news = board.with_bulletin(tx, row.key.subject)
    if found.tournament.channel_id is None or not (row.alert or row.message_id):
        return None
    language, pictures = board.display(tx, found.tournament)
    words, readers = words_in(language), board.readers(tx, found.tournament, news.guest or 0)
    final = final_scenes.for_bulletin(tx, found, news)
    screen = bulletin_screen(words, found, row.key.subject, news, final).pictured(pictures)
    screen = with_language_offer(screen, words, readers, "bulletin", row.key.subject)
    channel_id, pace = found.tournament.channel_id, found.tournament.pace
    if not row.alert:
        return Letter(screen, channel_id, Mode.EDIT)
    if news.kind is BulletinKind.PODIUM:
        return Letter(screen, channel_id, ADDING[ringing.for_a_result(pace)], finals.podium_due(tx, found.final, news))
    if news.guest:
        way, until = ringing.for_an_invitation_to_a_cup(people.get(tx.db, news.guest), pace, tx.now)
        return Letter(screen, channel_id, ADDING[way], until, deliveries.noting_a_ring(way, pace, news.guest))
    return Letter(screen, channel_id, Mode.NOTIFY)


@composes(ScreenKind.CHAMPION)
def champion(tx: Transaction, row: OutboxRow) -> Letter | None:
    table = seasons.by_id(tx, row.key.subject)
    if not table.rows or table.series.model.channel_id is None:
        return None
    language, pictures = board.display(tx, table.series.model)
    words, readers = words_in(language), locales.in_server(tx.db, table.series.model.guild_id)
    screen = champion_screen(words, table).pictured(pictures)
    screen = with_language_offer(screen, words, readers, "champion", table.season.id)
    as_news = REPLACING[ringing.for_a_result(table.series.model.pace)]
    return Letter(screen, table.series.model.channel_id, as_news if row.alert else Mode.EDIT)


def _current_pairing(tx: Transaction, row: OutboxRow) -> tuple[Tournament, Pairing, int | None]:
    """With the channel to announce it in, unless its round is over."""
    found = tournaments.pairing(tx.db, row.key.subject)
    tournament = lookup.load(tx, found.tournament_id)
    is_over = tournament.ended_at or found.round != tournament.round
    return tournament, found, None if is_over else tournament.channel_id


@composes(ScreenKind.PAIRING)
def pairing(tx: Transaction, row: OutboxRow) -> Letter | None:
    tournament, found, channel_id = _current_pairing(tx, row)
    if channel_id is None:
        return None
    words = words_in(board.display(tx, tournament).language)
    readers = locales.of_people(tx.db, [tournament.entrants[player].user_id for player in found.players])
    screen = with_language_offer(pairing_screen(words, tournament, found), words, readers, "pairing", found.id)
    return Letter(screen, channel_id, Mode.EDIT, afterwards=threads.announced)


@composes(ScreenKind.THREAD)
def thread(tx: Transaction, row: OutboxRow) -> Request | None:
    tournament, found, channel_id = _current_pairing(tx, row)
    message_id = threads.message_of(tx, found.id)
    if channel_id is None or message_id is None or threads.is_done(tournament, found):
        return None
    name = thread_name(words_in(board.display(tx, tournament).language), tournament, found)
    return Request(
        channel_id, lambda sender: sender.open_thread(channel_id, message_id, name), afterwards=threads.placed
    )


@composes(ScreenKind.THREAD_MEMBER)
def thread_member(tx: Transaction, row: OutboxRow) -> Request | None:
    """Being added alerts a person, and Discord has no silent way to do it."""
    tournament, found, _ = _current_pairing(tx, row)
    thread_id = threads.thread_of(tx, found)
    if thread_id is None or threads.is_done(tournament, found):
        return None
    person = people.get(tx.db, row.key.user_id)
    not_before = waking(person.quiet, tx.now) if tournament.pace.is_slow else 0
    return Request(thread_id, lambda sender: sender.add_to_thread(thread_id, person.id), not_before)


@composes(ScreenKind.ARCHIVE)
def archive(tx: Transaction, row: OutboxRow) -> Request | None:
    tournament, found, _ = _current_pairing(tx, row)
    thread_id = threads.thread_of(tx, found)
    if thread_id is None or not threads.is_done(tournament, found):
        return None
    never_added = outbox.shown_to(tx.db, ScreenKind.THREAD_MEMBER, found.id)  # Held for the morning, then dropped.
    is_last = outbox.owed_in_lane(tx.db, thread_id) - len(never_added) <= 1  # Any message would open the thread again.
    not_before = 0 if is_last else tx.now + ARCHIVE_RETRY
    return Request(thread_id, lambda sender: sender.archive_thread(thread_id), not_before)


@composes(ScreenKind.ENTRANT)
def entrant(tx: Transaction, row: OutboxRow) -> Outgoing | None:
    """Each takes the place of the last, so that no old call is left behind."""
    found, person = board.by_id(tx, row.key.subject), people.get(tx.db, row.key.user_id)
    tournament = found.tournament
    is_outsider = tournament.player_of(person.id) is None and tournament.channel_id is not None
    is_a_redraw = not row.alert
    if is_outsider and is_a_redraw:  # A restore has undone what it told them, and there is nothing to say instead.
        return removal(row)
    way = Way.EDIT if is_a_redraw else ringing.for_an_entrant(person, tournament, tx.now)
    screen = entrant_screen(words_in(person.speaks), found, person.id, returning.outlook(tx, tournament, person.id))
    return Letter(screen, person, REPLACING[way], afterwards=deliveries.noting_a_ring(way, tournament.pace))
