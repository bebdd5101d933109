"""A game's official result: worked out once, when it ends, from its cards and its log."""

from collections import Counter

from bot.runtime.transaction import Transaction
from db import log
from db.table_facts import Ending, Table, Verdict
from engine.clock import MINUTE
from engine.contract import Outcome
from engine.tournament.results import Finish, official_winners


def judge(tx: Transaction, table: Table, outcome: Outcome | None, finish: Finish, moves_before: int) -> Verdict | None:
    """None if the game has no result. `moves_before` is where computers took over, if they did."""
    sittings, seats = log.sittings(tx.db, table.id), range(len(table.players))
    first_holders, changes = sittings[: len(seats)], sittings[len(seats) :]
    until = {change.seat: change.from_move for change in reversed(changes)}
    entries = [one for one in log.since(tx.db, table.id) if one.number <= until.get(one.seat, table.moves)]
    made = Counter((entry.seat, entry.made_by) for entry in entries)
    own = [made[seat, "person"] + made[seat, "plan"] for seat in seats]
    last_to_go = changes[-1].seat if changes and table.ending is Ending.EMPTY and not table.tournament_id else None
    left = sorted(until.keys() - {last_to_go})  # The last to go had nobody left to play.
    spent = [one.bank is not None and one.bank < MINUTE and finish is Finish.DEADLINE for one in table.players]
    was_absent = [made[seat, "timeout"] > own[seat] or (spent[seat] and not own[seat]) for seat in seats]
    timed_out = [seat for seat in seats if was_absent[seat] and seat not in (*left, last_to_go)]
    people = [sitting.seat for sitting in first_holders if sitting.user_id]
    forfeits = {*left, *timed_out}
    if outcome is None and not _stands_unfinished(table, bool(left), set(people) - forfeits):
        return None
    taken_over = {seat for seat in left if table.players[seat].user_id}  # Its new holder may win, unrated.
    on_the_cards = outcome.winners if outcome else ()
    winners = official_winners(people, on_the_cards, forfeits - (taken_over & set(on_the_cards)))
    return Verdict(list(winners), finish if outcome else Finish.STOPPED, left, timed_out, own, moves_before)


def _stands_unfinished(table: Table, has_a_leaver: bool, stayed: set[int]) -> bool:
    """A tournament needs a result. Elsewhere there is one only if someone walked out, and someone else did not."""
    if table.tournament_id:
        return table.ending in (Ending.MODERATOR, Ending.EMPTY)
    return table.ending in (Ending.EMPTY, Ending.AGREED) and has_a_leaver and bool(stayed)


def of(tx: Transaction, table: Table, outcome: Outcome | None) -> Verdict | None:
    """A game that ended under the first release has none stored."""
    if table.verdict or table.ended_at is None or table.ending in (Ending.REPLAYED, Ending.NO_TIE, Ending.DAMAGED):
        return table.verdict
    return judge(tx, table, outcome, Finish.PLAYED, table.moves)
