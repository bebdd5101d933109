"""Saving a change to a tournament, and telling people about it."""

from bot.runtime.caller import Caller
from bot.runtime.transaction import Transaction
from bot.services.community import mod_log, showcase
from db import cup_events, outbox, tournaments
from db.outbox import Alert, Key
from db.screen_kinds import ScreenKind
from db.timers import TimerKind
from db.tournament_facts import Bulletin, BulletinKind, Tournament


def save(tx: Transaction, tournament: Tournament, *, repost: bool = False) -> None:
    """Store the tournament, and owe its message."""
    tournaments.save(tx.db, tournament)
    show(tx, tournament, repost=repost)
    if tournament.terms.starts_at or cup_events.in_server(tx.db, tournament.guild_id):
        showcase.review(tx, tournament.guild_id)


def show(tx: Transaction, tournament: Tournament, *, repost: bool = False) -> None:
    tx.changed_tournaments.add(tournament.id)
    if tournament.channel_id:
        key = Key(ScreenKind.TOURNAMENT, tournament.id)
        tx.owe(key, tournament.channel_id, alert=Alert.NEWS if repost else Alert.NONE)


def wake_director(tx: Transaction, tournament_id: int) -> None:
    tx.set_timer(TimerKind.TOURNAMENT, tournament_id, tx.now)


def announce(
    tx: Transaction,
    tournament: Tournament,
    kind: BulletinKind,
    by: Caller | None = None,
    players: tuple[int, ...] = (),
    **details: int,
) -> Bulletin:
    bulletin = Bulletin(tournament.id, kind, tx.now, by.id if by else None, players, details)
    post(tx, tournament, bulletin)
    return bulletin


def announce_ruling(
    tx: Transaction,
    tournament: Tournament,
    kind: BulletinKind,
    by: Caller,
    reason: str,
    players: tuple[int, ...] = (),
    **details: int,
) -> Bulletin:
    bulletin = Bulletin(tournament.id, kind, tx.now, by.id, players, details, reason=reason)
    mod_log.record(tx, by, "ruling", bulletin_id=post(tx, tournament, bulletin))
    return bulletin


def post(tx: Transaction, tournament: Tournament, bulletin: Bulletin) -> int:
    """Log a bulletin, and owe it to the channel."""
    number = tournaments.add_bulletin(tx.db, bulletin)
    for user_id in filter(None, (bulletin.by, bulletin.guest)):
        tournaments.add_entry(tx.db, user_id, tournament.id)
    if tournament.channel_id:
        tx.owe(Key(ScreenKind.BULLETIN, number), tournament.channel_id, alert=Alert.NEWS)
    return number


def _redraw_bulletins(
    tx: Transaction, tournament: Tournament, *kinds: BulletinKind, only_round: int | None = None
) -> None:
    for number in tournaments.bulletin_ids(tx.db, tournament.id, kinds, only_round):
        key = Key(ScreenKind.BULLETIN, number)
        if tournament.channel_id and outbox.get(tx.db, key):
            tx.owe(key, tournament.channel_id)


def redraw_deadline(tx: Transaction, tournament: Tournament) -> None:
    """The bulletins that say when this round ends."""
    kinds = BulletinKind.ROUND, BulletinKind.FINAL, BulletinKind.CLOSING_IN
    _redraw_bulletins(tx, tournament, *kinds, only_round=tournament.round)


def redraw_check_in(tx: Transaction, tournament: Tournament) -> None:
    """Its call has a button only while check-in is open."""
    _redraw_bulletins(tx, tournament, BulletinKind.CHECK_IN)


def redraw_afresh(tx: Transaction, tournament: Tournament) -> None:
    """The sheet, the bulletins that keep up with it and the entrants' DMs, whatever they are believed to show."""
    for user_id in outbox.shown_to(tx.db, ScreenKind.ENTRANT, tournament.id):
        outbox.forget_digest(tx.db, key := Key(ScreenKind.ENTRANT, tournament.id, user_id))
        tx.owe(key, user_id)
    outbox.forget_digest(tx.db, Key(ScreenKind.TOURNAMENT, tournament.id))
    for number in tournaments.bulletin_ids(tx.db, tournament.id, list(BulletinKind)):
        outbox.forget_digest(tx.db, Key(ScreenKind.BULLETIN, number))
    show(tx, tournament)
    redraw_deadline(tx, tournament)
    redraw_check_in(tx, tournament)


def post_podium(tx: Transaction, tournament: Tournament) -> None:
    """Any earlier one is marked as out of date. The caller saves the tournament."""
    earlier = len(tournaments.bulletin_ids(tx.db, tournament.id, [BulletinKind.PODIUM]))
    _redraw_bulletins(tx, tournament, BulletinKind.PODIUM)
    details = {"corrections": earlier} if earlier else {}
    tournament.podium_id = post(tx, tournament, Bulletin(tournament.id, BulletinKind.PODIUM, tx.now, details=details))


def tell(tx: Transaction, tournament: Tournament, player: int) -> None:
    """DM an entrant where they stand, when no hand of cards is about to."""
    if user_id := tournament.entrants[player].user_id:
        tx.owe(Key(ScreenKind.ENTRANT, tournament.id, user_id), user_id, alert=Alert.NEWS)


def tell_everyone(tx: Transaction, tournament: Tournament) -> None:
    """DM whoever is still in, and the organiser."""
    user_ids = {tournament.organiser_id, *(tournament.entrants[player].user_id for player in tournament.active)}
    for user_id in user_ids - {0}:
        tx.owe(Key(ScreenKind.ENTRANT, tournament.id, user_id), user_id, alert=Alert.NEWS)


def wake_series(tx: Transaction, tournament: Tournament) -> None:
    """When one of its cups starts, ends or is changed."""
    if tournament.series_id:
        tx.set_timer(TimerKind.SERIES, tournament.series_id, tx.now)
