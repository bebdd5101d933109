"""A game's official result: worked out once, when it ends, from its cards and its log."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from bot.runtime.transaction import Transaction
from db import log
from db.log import Sitting
from db.table_facts import Ending, Player, Table, Verdict
from engine.clock import MINUTE
from engine.contract import Outcome, Seat
from engine.tournament.results import Finish, official_winners


class _Showing(NamedTuple):
    """The moves of a seat's first holder, for as long as the seat was theirs."""

    own: int
    missed: int
    kept: int  # Made for them in their days away.

    @property
    def missed_most(self) -> bool:
        return self.missed > self.own + self.kept


def judge(tx: Transaction, table: Table, outcome: Outcome | None, finish: Finish, moves_before: int) -> Verdict | None:
    """None if the game has no result. `moves_before` is where computers took over, if they did."""
    sittings = log.sittings(tx.db, table.id)
    first_holders, changes = sittings[: len(table.players)], sittings[len(table.players) :]
    people = [sitting.seat for sitting in first_holders if sitting.user_id]
    given_up_at = {change.seat: change.from_move for change in reversed(changes)}  # The first time, for each seat.
    showings = _showings(tx, table, given_up_at)

    left = sorted(given_up_at.keys() - {_last_to_go(table, changes)})
    timed_out = [
        seat
        for seat, player in enumerate(table.players)
        if seat not in given_up_at and _was_absent(player, showings[seat], finish)
    ]
    forfeits = {*left, *timed_out}
    if outcome is None and not _stands_unfinished(table, left, stayed=set(people) - forfeits):
        return None

    on_the_cards = outcome.winners if outcome else ()
    # Whoever took over a seat may win with it, unrated.
    won_for_another = {seat for seat in left if table.players[seat].user_id and seat in on_the_cards}
    winners = official_winners(people, on_the_cards, forfeits - won_for_another)
    own_moves = [showing.own for showing in showings]
    return Verdict(list(winners), finish if outcome else Finish.STOPPED, left, timed_out, own_moves, moves_before)


def _showings(tx: Transaction, table: Table, given_up_at: dict[Seat, int]) -> list[_Showing]:
    made = Counter(
        (entry.seat, entry.made_by)
        for entry in log.since(tx.db, table.id)
        if entry.number <= given_up_at.get(entry.seat, table.moves)
    )
    return [
        _Showing(
            own=made[seat, "person"] + made[seat, "plan"],
            missed=made[seat, "timeout"],
            kept=made[seat, "computer"] if table.kind.players_decide else 0,
        )
        for seat in range(len(table.players))
    ]


def has_missed_most(tx: Transaction, table: Table, seat: Seat) -> bool:
    """Whether the seat would forfeit if the game ended now."""
    return _showings(tx, table, {})[seat].missed_most


def _last_to_go(table: Table, changes: Sequence[Sitting]) -> Seat | None:
    """Whoever emptied the table had nobody left to play, so outside tournaments they forfeit nothing."""
    if changes and table.ending is Ending.EMPTY and not table.kind.needs_result:
        return changes[-1].seat
    return None


def _was_absent(player: Player, showing: _Showing, finish: Finish) -> bool:
    """They missed over half of their moves, or let their whole bank run out without making one."""
    if showing.missed_most:
        return True
    has_spent_bank = player.bank is not None and player.bank < MINUTE
    return finish is Finish.DEADLINE and has_spent_bank and showing.own == 0


def _stands_unfinished(table: Table, left: Sequence[Seat], stayed: set[Seat]) -> bool:
    """A tournament needs a result. Elsewhere there is one only if someone walked out, and someone else did not."""
    if table.kind.needs_result:
        return table.ending in (Ending.MODERATOR, Ending.EMPTY)
    return table.ending in (Ending.EMPTY, Ending.AGREED) and bool(left) and bool(stayed)


def of(tx: Transaction, table: Table, outcome: Outcome | None) -> Verdict | None:
    """A game that ended under the first release has none stored."""
    if table.verdict or table.ended_at is None or table.ending in (Ending.REPLAYED, Ending.NO_TIE, Ending.DAMAGED):
        return table.verdict
    return judge(tx, table, outcome, Finish.PLAYED, table.moves)
