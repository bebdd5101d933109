"""Who may look back on a game as one of its players, and which of its moves were theirs."""

from typing import NamedTuple

from bot.runtime.caller import Caller
from bot.runtime.refusal import RefusalError
from bot.runtime.transaction import Transaction
from bot.services.tables import replays
from bot.services.tables.match import Match
from db import log
from engine.contract import Seat


class Played(NamedTuple):
    """One person's part in a game that has ended."""

    match: Match
    seat: Seat
    own: frozenset[int]  # The moves that they chose on their turn. The first move of the game is 0.


def require_reviewable(tx: Transaction, caller: Caller, table_id: int) -> Played:
    """For reviews and second tries, which could help in any game on the same deal.

    Only a daily deal is shared between tables, and it stays shut until its day has ended.
    """
    match = replays.ended(tx, caller, table_id)
    sittings = log.sittings(tx.db, table_id)
    seat = next((one.seat for one in reversed(sittings) if one.user_id == caller.id), None)
    if seat is None:
        raise RefusalError("not-your-review", table=str(table_id))
    if match.game.coach() is None:
        raise RefusalError("no-reviews")

    def holder(index: int) -> int | None:
        return [one.user_id for one in sittings if one.seat == seat and one.from_move <= index][-1]

    entries = enumerate(log.since(tx.db, table_id))
    chosen = (index for index, entry in entries if entry.seat == seat and entry.made_by == "person")
    return Played(match, seat, frozenset(index for index in chosen if holder(index) == caller.id))
