"""Saving a change to a tournament, and telling people about it."""

from bot.runtime.caller import Caller
from bot.runtime.transaction import Transaction
from db import tournaments
from db.outbox import Alert, Key
from db.screen_kinds import ScreenKind
from db.timers import TimerKind
from db.tournaments import Bulletin, Tournament


def save(tx: Transaction, tournament: Tournament, *, repost: bool = False) -> None:
    """Store the tournament, and owe its message."""
    tournaments.save(tx.db, tournament)
    show(tx, tournament, repost=repost)


def show(tx: Transaction, tournament: Tournament, *, repost: bool = False) -> None:
    if tournament.channel_id:
        key = Key(ScreenKind.TOURNAMENT, tournament.id)
        tx.owe(key, tournament.channel_id, alert=Alert.NEWS if repost else Alert.NONE)


def wake_director(tx: Transaction, tournament_id: int) -> None:
    tx.set_timer(TimerKind.TOURNAMENT, tournament_id, tx.now)


def announce(
    tx: Transaction,
    tournament: Tournament,
    kind: str,
    by: Caller | None = None,
    players: tuple[int, ...] = (),
    **details: int,
) -> None:
    """Log a bulletin, and post it."""
    number = tournaments.add_bulletin(
        tx.db, Bulletin(tournament.id, kind, tx.now, by.id if by else None, players, details)
    )
    if by:
        tournaments.add_entry(tx.db, by.id, tournament.id)
    if tournament.channel_id:
        tx.owe(Key(ScreenKind.BULLETIN, number), tournament.channel_id, alert=Alert.NEWS)


def tell(tx: Transaction, tournament: Tournament, player: int) -> None:
    """DM an entrant where they stand, when no hand of cards is about to."""
    if user_id := tournament.entrants[player].user_id:
        tx.owe(Key(ScreenKind.ENTRANT, tournament.id, user_id), user_id, alert=Alert.NEWS)


def tell_everyone(tx: Transaction, tournament: Tournament) -> None:
    """DM whoever is still in, and the organiser."""
    user_ids = {tournament.organiser_id, *(tournament.entrants[player].user_id for player in tournament.active)}
    for user_id in user_ids - {0}:
        tx.owe(Key(ScreenKind.ENTRANT, tournament.id, user_id), user_id, alert=Alert.NEWS)
