"""A tournament's owed screens."""

from bot.delivery.letter import Letter, Mode, NewThread, kept_current, writes
from bot.runtime.transaction import Transaction
from bot.screens.tournaments.bulletins import bulletin_screen, entrant_screen, pairing_screen, thread_name
from bot.screens.tournaments.sheet import tournament_screen
from bot.screens.words import words_in
from bot.services.tournaments import board, games, lookup
from db import people, tournaments
from db.outbox import OutboxRow
from db.screen_kinds import ScreenKind
from db.tournaments import Pairing, Tournament
from engine.clock import waking


@writes(ScreenKind.TOURNAMENT)
def sheet(tx: Transaction, row: OutboxRow) -> Letter | None:
    found = board.by_id(tx, row.key.subject)
    if found.tournament.channel_id is None:
        return None
    language, pictures = board.display(tx, found.tournament)
    screen = tournament_screen(words_in(language), found).pictured(pictures)
    return Letter(screen, found.tournament.channel_id, kept_current(row))


@writes(ScreenKind.BULLETIN)
def bulletin(tx: Transaction, row: OutboxRow) -> Letter | None:
    news = tournaments.bulletin(tx.db, row.key.subject)
    found = board.by_id(tx, news.tournament_id)
    if found.tournament.channel_id is None:
        return None
    language, pictures = board.display(tx, found.tournament)
    screen = bulletin_screen(words_in(language), found, news).pictured(pictures)
    return Letter(screen, found.tournament.channel_id, Mode.NOTIFY)


def _current_pairing(tx: Transaction, row: OutboxRow) -> tuple[Tournament, Pairing, int | None]:
    """With the channel to announce it in, unless its round is over."""
    found = tournaments.pairing(tx.db, row.key.subject)
    tournament = lookup.load(tx, found.tournament_id)
    is_over = tournament.ended_at or found.round != tournament.round
    return tournament, found, None if is_over else tournament.channel_id


@writes(ScreenKind.PAIRING)
def pairing(tx: Transaction, row: OutboxRow) -> Letter | None:
    tournament, found, channel_id = _current_pairing(tx, row)
    if channel_id is None:
        return None
    screen = pairing_screen(words_in(board.display(tx, tournament).language), tournament, found)
    return Letter(screen, channel_id, Mode.POST_QUIETLY, afterwards=games.announced)


@writes(ScreenKind.THREAD)
def thread(tx: Transaction, row: OutboxRow) -> NewThread | None:
    tournament, found, channel_id = _current_pairing(tx, row)
    message_id = games.message_of(tx, found.id)
    if channel_id is None or message_id is None:
        return None
    name = thread_name(words_in(board.display(tx, tournament).language), tournament, found)
    return NewThread(channel_id, message_id, name, games.placed)


@writes(ScreenKind.ENTRANT)
def entrant(tx: Transaction, row: OutboxRow) -> Letter:
    found, person = board.by_id(tx, row.key.subject), people.get(tx.db, row.key.user_id)
    asleep = found.tournament.pace.is_slow and waking(person.quiet, tx.now) > tx.now
    screen = entrant_screen(words_in(person.speaks), found, person.id)
    return Letter(screen, person, Mode.POST_QUIETLY if asleep else Mode.NOTIFY)
