"""A final's announcement, the wait before its deal in which the others pick a winner, and its last word."""

from contextlib import suppress

from bot.runtime.refusal import RefusalError
from bot.runtime.transaction import Transaction
from bot.services.tables.match import load
from bot.services.tournaments import changes, lookup, schedule
from db import outbox, series, tournaments
from db.database import UnreadableError
from db.outbox import Key, Posted
from db.screen_kinds import ScreenKind
from db.tournament_facts import Bulletin, BulletinKind, Pairing, Tournament
from engine.clock import HOUR, MINUTE

LIVE_WAIT, SLOW_WAIT = 1.5 * MINUTE, 2 * HOUR
PODIUM_PATIENCE = 30.0
APPLAUSE = 45.0
MOST_OF_THE_ROUND = 0.1  # The wait comes out of the round's own time, so that the cup ends no later.
MOST_ROUNDS_OF_TIME = 2


def finalists(tournament: Tournament, pairing: Pairing) -> list[int]:
    """Those who are still in."""
    return [player for player in pairing.players if tournament.plays_in(player, pairing.round)]


def is_to_be_dealt(tournament: Tournament, pairing: Pairing) -> bool:
    """Whether this is a final that has players enough, and has had no game yet."""
    has_begun = bool(pairing.seats or pairing.results)
    return tournament.is_final(pairing.round) and not has_begun and len(finalists(tournament, pairing)) > 1


def with_time_saved(tx: Transaction, tournament: Tournament, length: float) -> float:
    """A slow final also gets what the earlier rounds left of the cup's time, so that people finish it themselves."""
    if not tournament.is_final(tournament.round) or not tournament.pace.is_slow or tournament.terms.ends_by:
        return length
    first = tournaments.bulletin_ids(tx.db, tournament.id, [BulletinKind.ROUND], only_round=1)
    if not first:
        return length
    promised = tournaments.bulletin(tx.db, first[0]).at + tournament.rounds * tournament.planned_round_time
    return max(length, min(promised - tx.now, MOST_ROUNDS_OF_TIME * length))


def announce(tx: Transaction, tournament: Tournament, players: tuple[int, ...]) -> Bulletin:
    """It takes the place of any earlier announcement, and the wait starts again. The caller saves the tournament."""
    changes.redraw_deadline(tx, tournament)
    tournament.next_round_approved = False
    return changes.announce(tx, tournament, BulletinKind.FINAL, players=players, round=tournament.round)


def announcement(tx: Transaction, tournament: Tournament) -> tuple[int, Bulletin] | None:
    """The latest, with its number."""
    numbers = tournaments.bulletin_ids(tx.db, tournament.id, [BulletinKind.FINAL])
    return (numbers[-1], tournaments.bulletin(tx.db, numbers[-1])) if numbers else None


def keep_announced(tx: Transaction, tournament: Tournament, pairing: Pairing) -> None:
    """A correction may have put someone else in the final, and its own message goes out of date as it is played."""
    if not tournament.is_final(pairing.round):
        return
    latest = announcement(tx, tournament)
    if is_to_be_dealt(tournament, pairing) and (latest is None or latest[1].players != pairing.players):
        announce(tx, tournament, pairing.players)
        changes.save(tx, tournament)
    else:
        changes.redraw_deadline(tx, tournament)


def waits_until(tx: Transaction, tournament: Tournament, pairing: Pairing) -> float | None:
    """When its cards will be dealt, if they are being held back. The organiser's word cuts that short."""
    if tournament.next_round_approved or not is_to_be_dealt(tournament, pairing):
        return None
    latest = announcement(tx, tournament)
    if latest is None:
        return None
    usual = SLOW_WAIT if tournament.pace.is_slow else LIVE_WAIT
    wait = min(usual, tournament.planned_round_time * MOST_OF_THE_ROUND)
    began = latest[1].at if latest[1].at <= tx.now else tournament.round_began  # The clock may have been set back.
    ends = schedule.after(tx, tournament, began, wait)
    return ends if ends > tx.now else None


def is_waiting(tx: Transaction, tournament: Tournament) -> bool:
    if not tournament.is_final(tournament.round):
        return False
    return any(waits_until(tx, tournament, one) for one in tournaments.pairings(tx.db, tournament.id, tournament.round))


def podium_due(tx: Transaction, final: Pairing | None, podium: Bulletin) -> float:
    """It waits a little for the final's closing message, which would otherwise come after it in the channel."""
    table_id = final.table_ids[-1] if final and final.table_ids else None
    closing = outbox.get(tx.db, Key(ScreenKind.CLOSING, table_id)) if table_id else None
    is_early = closing is not None and closing.due is not None and podium.at <= tx.now
    return podium.at + PODIUM_PATIENCE if is_early else 0


def next_sheet_due(tx: Transaction, coming: Tournament) -> float:
    """On a phone it would push the last cup's podium out of sight, just as everyone is looking."""
    if coming.series_id is None or coming.status != "sign-up" or coming.pace.is_slow:
        return 0
    with suppress(UnreadableError):
        for finish in series.latest_finishes(tx.db, coming.series_id)[:1]:
            last = tournaments.get(tx.db, finish.cup)
            if last and last.ended_at and last.ended_at <= tx.now and last.is_final(last.round):
                return last.ended_at + APPLAUSE
    return 0


def end_told(tx: Transaction, closing: Key, _posted: Posted | None) -> None:
    """The podium need wait no longer."""
    with suppress(UnreadableError, RefusalError):
        tournament = lookup.load(tx, load(tx, closing.subject)[0].tournament_id or 0)
        row = outbox.get(tx.db, Key(ScreenKind.BULLETIN, tournament.podium_id or 0))
        if row and row.due is not None:
            tx.owe(row.key, row.lane)
