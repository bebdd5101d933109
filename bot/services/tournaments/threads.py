"""Each pairing's thread. Discord rations them, so no game waits for one: it is attached when it comes."""

from contextlib import suppress

from bot.runtime.transaction import Transaction
from bot.services.tables import notices
from bot.services.tables.match import load
from bot.services.tournaments import games, lookup
from db import outbox, tables, tournaments
from db.database import UnreadableError
from db.outbox import Alert, Key, Posted
from db.screen_kinds import ScreenKind
from db.tournament_facts import Pairing, Tournament


def announced(tx: Transaction, key: Key, posted: Posted | None) -> None:
    """The pairing's message is stored before its thread is asked for, so a retry finds the same thread."""
    if tournaments.pairing(tx.db, key.subject).is_placed:
        return
    if posted:
        tx.owe(Key(ScreenKind.THREAD, key.subject), posted.channel_id, alert=Alert.NEWS)
    else:
        placed(tx, key, None)


def ask_again(tx: Transaction, tournament: Tournament, pairing: Pairing) -> None:
    """No thread is opened for a pairing that has finished, but a ruling can give it another game."""
    if not pairing.is_placed and tournament.channel_id and message_of(tx, pairing.id):
        tx.owe(Key(ScreenKind.THREAD, pairing.id), tournament.channel_id)


def placed(tx: Transaction, key: Key, thread: Posted | None) -> None:
    """The pairing plays in this thread, or without one in the channel."""
    pairing = tournaments.pairing(tx.db, key.subject)
    tournament = lookup.load(tx, pairing.tournament_id)
    pairing.is_placed = True
    pairing.channel_id = thread.channel_id if thread else tournament.channel_id
    tournaments.save_pairing(tx.db, pairing)
    table = load(tx, pairing.table_id)[0] if pairing.table_id else None
    if table and table.channel_id is None:
        table.channel_id = pairing.channel_id
        tables.save(tx.db, table)
        notices.owe_table(tx, table)
    if thread:
        for user_id in filter(None, (tournament.entrants[player].user_id for player in pairing.players)):
            tx.owe(Key(ScreenKind.THREAD_MEMBER, pairing.id, user_id), thread.channel_id)
        archive(tx, pairing)  # Its games may have ended meanwhile.


def thread_of(tx: Transaction, pairing: Pairing) -> int | None:
    """A thread has the id of the message that it hangs from."""
    return pairing.channel_id if pairing.channel_id == message_of(tx, pairing.id) else None


def message_of(tx: Transaction, pairing_id: int) -> int | None:
    row = outbox.get(tx.db, Key(ScreenKind.PAIRING, pairing_id))
    return row.message_id if row else None


def is_done(tournament: Tournament, pairing: Pairing) -> bool:
    if tournament.ended_at:
        return True
    return pairing.table_id is None and not games.next_players(tournament, pairing)


def archive(tx: Transaction, pairing: Pairing) -> None:
    """Its composer does nothing if the pairing has more to play by then."""
    if thread_id := thread_of(tx, pairing):
        tx.owe(Key(ScreenKind.ARCHIVE, pairing.id), thread_id)


def lost(tx: Transaction, tournament_id: int, channel_id: int) -> None:
    """Later games of the pairings that played there use the tournament's channel."""
    with suppress(UnreadableError):
        tournament = lookup.load(tx, tournament_id)
        for pairing in tournaments.pairings(tx.db, tournament_id, tournament.round):
            if pairing.channel_id == channel_id:
                pairing.channel_id = None if tournament.channel_id == channel_id else tournament.channel_id
                tournaments.save_pairing(tx.db, pairing)
