"""Who gets rated for what."""

from collections import Counter
from collections.abc import Collection, Sequence

from bot.runtime.caller import Caller
from bot.runtime.transaction import Transaction
from db import log, ratings
from db.log import Sitting
from db.ratings import Ladder, Ranked
from db.tables import Ending, Table
from engine.contract import Outcome, Seat
from engine.games import GAMES
from engine.tournament.ratings import FORFEITED, LOST, WON, Rating, rated

LEADERBOARD = 20


def forfeited_seats(tx: Transaction, table: Table) -> list[Seat]:
    """Seats whose first holder left, or missed over half of their moves. A computer's own moves do not count."""
    made = Counter((entry.seat, entry.made_by) for entry in log.since(tx.db, table.id))
    sittings = log.sittings(tx.db, table.id)
    left = {sitting.seat for sitting in sittings[len(table.players) :]}
    seats = range(len(table.players))
    return [seat for seat in seats if seat in left or made[seat, "timeout"] > made[seat, "person"] + made[seat, "plan"]]


def is_at_stake(tx: Transaction, table: Table, user_id: int) -> bool:
    """Whether leaving now would count as a loss."""
    dealt_in = [sitting.user_id for sitting in log.sittings(tx.db, table.id)[: len(table.players)] if sitting.user_id]
    is_contest = bool(table.tournament_id) or (table.is_rated and len(dealt_in) > 1 and len(table.people) > 1)
    return table.status == "playing" and is_contest and user_id in dealt_in and user_id in table.people


def record(tx: Transaction, table: Table, outcome: Outcome | None) -> None:
    """Rate the people who were dealt in, now that their game has ended."""
    sittings = log.sittings(tx.db, table.id)
    first_holders, changes = sittings[: len(table.players)], sittings[len(table.players) :]
    dealt_in = {sitting.seat: sitting.user_id for sitting in first_holders if sitting.user_id}
    if table.guild_id is None or not table.is_rated or len(dealt_in) < 2:
        return
    forfeits = set(forfeited_seats(tx, table))
    if table.ending is Ending.EMPTY and not table.tournament_id:
        forfeits.discard(sittings[-1].seat)  # The last to go had nobody left to play.
    counts = outcome is not None or _counts_unfinished(table, changes, forfeits, len(dealt_in))
    if not counts and not table.tournament_id:  # A ruling may yet give a tournament's game a result.
        return
    ladder, winners = Ladder(table.guild_id, table.game), outcome.winners if outcome else ()
    places = [_place(seat, winners, forfeits) for seat in dealt_in]
    before = [ratings.get(tx.db, ladder, user_id) for user_id in dealt_in.values()]
    after = rated(before, places) if counts else before
    for (seat, user_id), place, old, new in zip(dealt_in.items(), places, before, after, strict=True):
        ratings.add_placing(tx.db, ladder, table.id, user_id, place if counts else None, old)
        taken_over = any(change.seat == seat and change.user_id for change in changes)
        ratings.save(tx.db, ladder, user_id, "" if taken_over else table.players[seat].name, new)


def _counts_unfinished(table: Table, changes: Sequence[Sitting], forfeits: Collection[Seat], people: int) -> bool:
    """A game that its players abandoned counts only if someone walked out first, and someone else did not."""
    abandoned = table.ending in (Ending.EMPTY, Ending.AGREED)
    walked_out = any(change.seat in forfeits for change in changes)
    return abandoned and walked_out and len(forfeits) < people


def _place(seat: Seat, winners: Collection[Seat], forfeits: Collection[Seat]) -> int:
    if seat in forfeits:
        return FORFEITED
    return WON if seat in winners else LOST


def stats(tx: Transaction, caller: Caller, user_id: int) -> dict[str, Rating]:
    return {game: ratings.get(tx.db, Ladder(caller.guild_id or 0, game), user_id) for game in GAMES}


def leaderboard(tx: Transaction, caller: Caller, game: str | None) -> dict[str, list[Ranked]]:
    games = [game] if game else GAMES
    return {name: ratings.best(tx.db, Ladder(caller.guild_id or 0, name), LEADERBOARD // len(games)) for name in games}
