"""Reactions: who may send one, who sees it, and for how long. None changes the table, a clock or anyone's controls."""

from contextlib import suppress
from typing import NamedTuple

from bot.runtime.caller import Caller
from bot.runtime.transaction import Transaction
from bot.services import admission
from bot.services.tables import notices
from bot.services.tables.match import load, load_seat
from db import blocks, people, reactions
from db.database import UnreadableError
from db.reactions import Reaction, ReactionKind
from db.table_facts import Player, Table
from db.timers import TimerKind
from engine.clock import DAY, MINUTE

BETWEEN_REACTIONS = 5.0  # Of one person at one table.
PER_OWN_MOVE, PER_TABLE_A_MINUTE = 3, 6
AFTER_THE_GAME = DAY


class Said(NamedTuple):
    seat: int
    kind: ReactionKind
    earlier: int  # How many of this kind they had sent here before.


class Chatter(NamedTuple):
    """The reactions as one viewer has them."""

    said: tuple[Said, ...] = ()  # Each player's latest, the oldest first.
    is_offered: bool = False
    is_unfolded: bool = False


def at_table(tx: Transaction, table: Table) -> Chatter:
    """Everyone reads this message, so a block or a mute among its players silences it. Nobody can tell which it was."""
    said = _current(tx, table, None)
    if said and not all(_hears_everyone(tx, table, user_id) for user_id in table.people):
        return Chatter()
    return Chatter(said)


def in_hand(tx: Transaction, table: Table, seat: int) -> Chatter:
    reader = table.players[seat]
    if reader.user_id is None or _why_closed(tx, table):
        return Chatter()
    is_unfolded = reactions.is_unfolded(tx.db, table.id, reader.user_id, _stage(table, reader))
    return Chatter(_current(tx, table, reader), is_offered=True, is_unfolded=is_unfolded)


def _why_closed(tx: Transaction, table: Table) -> str:
    if len(table.people) < 2:
        return "alone"
    return "too-late" if table.ended_at is not None and tx.now >= table.ended_at + AFTER_THE_GAME else ""


def _stage(table: Table, player: Player) -> str:
    """The row folds by itself when this changes, so that a turn or a result comes with its usual buttons."""
    if table.ended_at is not None:
        return "over"
    return f"{'turn' if table.waiting_for == player.user_id else 'waiting'} after {player.last_move}"


def _hears_everyone(tx: Transaction, table: Table, user_id: int) -> bool:
    return people.get(tx.db, user_id).reactions and not blocks.any_between(tx.db, user_id, table.people)


def _current(tx: Transaction, table: Table, reader: Player | None) -> tuple[Said, ...]:
    sent = [] if _why_closed(tx, table) else reactions.at_table(tx.db, table.id)
    latest = {one.user_id: place for place, one in enumerate(sent)}
    said = []
    for place in sorted(latest.values()):
        one = sent[place]
        seat = table.seat_of(one.user_id)
        if seat is not None and _is_fresh(table, one, reader) and _reaches(tx, table, one, reader):
            earlier = sum((other.user_id, other.kind) == (one.user_id, one.kind) for other in sent[:place])
            said.append(Said(seat, one.kind, earlier))
    return tuple(said)


def _is_fresh(table: Table, reaction: Reaction, reader: Player | None) -> bool:
    """It lasts a round. A hand may not be read for hours, so there it also waits for its reader's next move."""
    if table.ended_at is not None:
        return reaction.at >= table.ended_at
    is_unread = reader is not None and reader.user_id != reaction.user_id and reaction.move >= reader.last_move
    return is_unread or table.moves - reaction.move < len(table.players)


def _reaches(tx: Transaction, table: Table, reaction: Reaction, reader: Player | None) -> bool:
    """Senders always see their own, so their hand tells them nothing of a block."""
    if reader is None or reader.user_id is None:
        return admission.is_welcome(tx, table.guild_id, reaction.user_id)
    if reader.user_id == reaction.user_id:
        return True
    is_listening = people.get(tx.db, reader.user_id).reactions
    return is_listening and admission.gets_on_with(tx, table.guild_id, reaction.user_id, [reader.user_id])


def _seated(tx: Transaction, caller: Caller, table_id: int) -> tuple[Table, Player]:
    match, seat = load_seat(tx, caller, table_id)
    admission.require_welcome(tx, admission.ruling_server(tx, match.table), caller.id)
    return match.table, match.table.players[seat]


def unfold(tx: Transaction, caller: Caller, table_id: int) -> str:
    """Returns why not, if it cannot be done."""
    table, player = _seated(tx, caller, table_id)
    if not (problem := _why_closed(tx, table)):
        reactions.unfold(tx.db, table.id, caller.id, _stage(table, player))
    return problem


def fold(tx: Transaction, caller: Caller, table_id: int) -> None:
    load_seat(tx, caller, table_id)
    reactions.fold(tx.db, table_id, caller.id)


def send(tx: Transaction, caller: Caller, table_id: int, kind: ReactionKind) -> str:
    """Returns why not, if it was not sent. The second tap of a pair is neither sent nor refused."""
    table, player = _seated(tx, caller, table_id)
    if problem := _why_closed(tx, table):
        return problem
    sent = reactions.at_table(tx.db, table.id)
    just_sent = [one.kind for one in sent if one.user_id == caller.id and tx.is_recent(one.at, BETWEEN_REACTIONS)]
    if just_sent and kind not in just_sent:
        return "too-soon"
    if table.ended_at is None:  # Afterwards it stays, or a second tap would land on Rematch.
        reactions.fold(tx.db, table.id, caller.id)
    if just_sent:
        return ""
    if problem := _over_a_limit(tx, table, player, sent):
        return problem
    reaction = Reaction(table.id, caller.id, kind, table.moves, tx.now)
    reactions.add(tx.db, reaction)
    if table.ended_at is not None:
        tx.set_timer(TimerKind.REACTIONS, table.id, table.ended_at + AFTER_THE_GAME)
    readers = [one.user_id for one in table.players if one.user_id and _reaches(tx, table, reaction, one)]
    notices.touch_up(tx, table, [user_id for user_id in readers if user_id != caller.id])
    return ""


def _over_a_limit(tx: Transaction, table: Table, player: Player, sent: list[Reaction]) -> str:
    """A game's end starts every count afresh, so that there is always room for Good game."""
    if table.ended_at is not None:
        sent = [one for one in sent if one.at >= table.ended_at]
    if sum(one.user_id == player.user_id and one.move >= player.last_move for one in sent) >= PER_OWN_MOVE:
        return "enough" if table.ended_at is None else "enough-after"
    return "noisy" if sum(tx.is_recent(one.at, MINUTE) for one in sent) >= PER_TABLE_A_MINUTE else ""


def review_for(tx: Transaction, user_id: int) -> None:
    """What the person may see or say has changed, so redraw wherever that could show."""
    for table_id in reactions.tables_heard_by(tx.db, user_id, tx.now - AFTER_THE_GAME):
        _redraw(tx, table_id)


def on_timer(tx: Transaction, table_id: int) -> None:
    """A finished game's last words come down."""
    reactions.clear_table(tx.db, table_id)
    _redraw(tx, table_id)


def _redraw(tx: Transaction, table_id: int) -> None:
    with suppress(UnreadableError):
        table, _ = load(tx, table_id)
        notices.touch_up(tx, table, table.people)
