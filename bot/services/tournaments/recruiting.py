"""What a series does unasked to fill its next cup: entering those who wished it, and asking last time's players."""

from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

from bot.runtime.transaction import Transaction
from bot.services import admission
from bot.services.lobbies.invitations import Invitee
from bot.services.tournaments import board, changes, entry, lookup, seasons
from db import outbox, people, regulars, timers, tournaments
from db import series as stored
from db.database import UnreadableError
from db.outbox import Alert, Key
from db.regulars import Regular, Reply, Wish
from db.screen_kinds import ScreenKind
from db.series import Series
from db.timers import TimerKind
from db.tournament_facts import Entrant, Tournament
from engine.clock import DAY, HOUR

ASKING_LEAD = DAY
LAST_LOOK = 2 * HOUR  # For days away that were set late. It comes before the reminder and check-in.
NO_SHOWS_BEFORE_LAPSING = 2


class Wishers(NamedTuple):
    """Those whom an open cup has yet to enter. Discord is asked about them first."""

    cup: Tournament
    waiting: list[Invitee]


def open_cup(tx: Transaction, series: Series) -> Tournament | None:
    cup = seasons.latest_cup(tx, series)
    return cup if cup and cup.status == "sign-up" and not series.stopped_at else None


def wishers(tx: Transaction, series_id: int) -> Wishers | None:
    series = stored.get(tx.db, series_id)
    if series is None or (cup := open_cup(tx, series)) is None:
        return None
    named = {entrant.user_id for entrant in cup.entrants if entrant.status != "withdrawn"}
    wishing = regulars.wanting_a_place(tx.db, series_id)
    return Wishers(cup, [Invitee(one.user_id, one.name) for one in wishing if one.user_id not in named])


def step(tx: Transaction, series_id: int, checked: Wishers | None) -> None:
    """Safe to repeat. If a cup has opened since `checked` was read, the timer stays due."""
    series = stored.get(tx.db, series_id)
    cup = open_cup(tx, series) if series else None
    if cup and (checked is None or checked.cup.id != cup.id):
        return
    timers.take(tx.db, TimerKind.REGULARS, series_id)
    for ended_id in regulars.ended_cups_with_replies(tx.db, series_id):
        with suppress(UnreadableError):  # A damaged cup counts against nobody.
            _count_no_shows(tx, series_id, lookup.load(tx, ended_id))
        regulars.delete_replies(tx.db, ended_id)
    if cup is None or checked is None or (start := cup.terms.starts_at) is None or tx.now >= start:
        return
    _excuse(tx, series_id, cup)
    _enter_wishers(tx, series_id, cup, checked.waiting)
    if tx.now >= start - ASKING_LEAD:
        _ask_back(tx, series_id, cup)
    if later := [at for at in (start - ASKING_LEAD, start - LAST_LOOK) if at > tx.now]:
        tx.set_timer(TimerKind.REGULARS, series_id, later[0])


def _count_no_shows(tx: Transaction, series_id: int, cup: Tournament) -> None:
    ended = board.of(tx, cup)
    played = {cup.entrants[player].user_id for player in ended.placed}
    for user_id, reply in regulars.replies(tx.db, cup.id).items():
        regular, player = regulars.get(tx.db, series_id, user_id), cup.player_of(user_id)
        if regular.wish is not Wish.EVERY or player is None:
            continue
        if user_id in played:
            regular.no_shows = 0
        elif reply is Reply.ENTERED and _stayed_away(cup, player):
            regular.no_shows += 1
        if regular.no_shows >= NO_SHOWS_BEFORE_LAPSING:
            regular.wish = Wish.LAPSED
            changes.tell(tx, cup, player)
        regulars.save(tx.db, regular)


def _stayed_away(cup: Tournament, player: int) -> bool:
    """Not someone who said that they could not come, nor one who was still on the waiting list."""
    entrant = cup.entrants[player]
    if entrant.status != "left-out":
        return entrant.status == "no-show"
    had_a_place = len(cup.starting_order) < cup.terms.cap or player < max(cup.starting_order)
    return cup.terms.check_in and not entrant.checked_in and had_a_place


def _excuse(tx: Transaction, series_id: int, cup: Tournament) -> None:
    """Give back a place that a standing entry took, if it has lapsed since or they will be away."""
    for user_id, reply in regulars.replies(tx.db, cup.id).items():
        if reply is not Reply.ENTERED:
            continue
        wish = regulars.get(tx.db, series_id, user_id).wish
        has_lapsed = wish is Wish.LAPSED
        if not (has_lapsed or (wish is Wish.EVERY and _is_away(tx, cup, user_id))):
            continue
        player = cup.player_of(user_id)
        if player is not None and player in cup.active and not cup.entrants[player].checked_in:
            entry.drop(tx, cup, player, removed=False)
            entry.note_reply(tx, cup, user_id, Reply.DECLINED if has_lapsed else Reply.AWAY)
            _tell(tx, cup, user_id)


def _is_away(tx: Transaction, cup: Tournament, user_id: int) -> bool:
    return people.get(tx.db, user_id).away_until > (cup.terms.starts_at or tx.now)


def _enter_wishers(tx: Transaction, series_id: int, cup: Tournament, found: Collection[Invitee]) -> None:
    before = len(cup.active)
    for one in found:
        regular = regulars.get(tx.db, series_id, one.id)
        if one.hitch or not regular.wish.wants_a_place:
            continue
        regular.name = one.name
        if enter(tx, cup, regular):
            _tell(tx, cup, one.id)
    if len(cup.active) != before:
        changes.save(tx, cup)


def enter(tx: Transaction, cup: Tournament, regular: Regular) -> bool:
    """Act on a wish. True if that is news to them. The caller saves the cup."""
    user_id, is_standing = regular.user_id, regular.wish is Wish.EVERY
    earlier = regulars.reply(tx.db, cup.id, user_id)
    if not is_standing:
        regular.wish = Wish.NONE
    regulars.save(tx.db, regular)
    if (
        earlier is Reply.DECLINED
        or cup.player_of(user_id) in cup.active
        or _was_removed(cup, user_id)
        or entry.is_shut_out(tx, cup, user_id)
    ):
        return False
    if is_standing and _is_away(tx, cup, user_id):
        reply = Reply.AWAY
    elif entry.is_full(cup):
        reply = Reply.FULL
    else:
        reply = Reply.ENTERED if is_standing else Reply.SIGNED_UP
        entry.admit(tx, cup, Entrant(user_id, regular.name))
    if reply is not earlier:
        entry.note_reply(tx, cup, user_id, reply)
    return reply is not earlier


def _was_removed(cup: Tournament, user_id: int) -> bool:
    return any(one.user_id == user_id and one.status == "removed" for one in cup.entrants)


def _ask_back(tx: Transaction, series_id: int, cup: Tournament) -> None:
    replies = regulars.replies(tx.db, cup.id)
    for user_id in sorted(_last_players(tx, series_id, cup)):
        if user_id not in replies and may_be_asked(tx, cup, user_id):
            entry.note_reply(tx, cup, user_id, Reply.ASKED)
            _tell(tx, cup, user_id)
        elif replies.get(user_id) is Reply.ASKED:
            row = outbox.get(tx.db, Key(ScreenKind.NEXT_CUP, cup.id, user_id))
            if row and row.due is not None:  # It was held for a start that may have moved.
                tx.owe(row.key, user_id)


def _last_players(tx: Transaction, series_id: int, cup: Tournament) -> set[int]:
    """Of a cup that is still under way, or else of the last that was played to its end."""
    others = tournaments.open_in(tx.db, cup.guild_id)
    if under_way := [one for one in others if one.series_id == series_id and one.status == "playing"]:
        last = max(under_way, key=lambda one: one.id)
        user_ids = {last.entrants[player].user_id for player in (*last.active, *board.of(tx, last).placed)}
    else:
        user_ids = {one.user_id for one in stored.latest_finishes(tx.db, series_id)}
    return {user_id for user_id in user_ids if user_id > 0}  # The rest have been forgotten.


def may_be_asked(tx: Transaction, cup: Tournament, user_id: int) -> bool:
    """Asked again as the message goes, since it may have waited for their morning."""
    regular = regulars.get(tx.db, cup.series_id or 0, user_id)
    return (
        regular.may_be_asked
        and regular.wish is not Wish.LAPSED
        and people.get(tx.db, user_id).reminders
        and not _is_away(tx, cup, user_id)
        and cup.player_of(user_id) is None
        and not entry.is_full(cup)
        and admission.is_welcome(tx, cup.guild_id, user_id)
    )


def _tell(tx: Transaction, cup: Tournament, user_id: int) -> None:
    tournaments.add_entry(tx.db, user_id, cup.id)  # It puts the cup in reach of their DMs.
    tx.owe(Key(ScreenKind.NEXT_CUP, cup.id, user_id), user_id, alert=Alert.NEWS)
