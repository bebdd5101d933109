"""Who gets rated for what."""

from collections.abc import Collection, Sequence
from statistics import fmean

from bot.runtime.transaction import Transaction
from db import log, ratings
from db.log import Sitting
from db.ratings import Ladder, Placing
from db.table_facts import Table, Verdict
from engine.clock import DAY
from engine.contract import Seat
from engine.tournament.ratings import FORFEITED, LOST, WON, rated
from engine.tournament.results import Finish

FEWEST_MOVES = 3
REPEATS_WITHIN, MOST_REPEATS = 7 * DAY, 50


def is_at_stake(tx: Transaction, table: Table, user_id: int) -> bool:
    """Whether leaving now would count as a loss."""
    dealt_in = _dealt_in(table, log.sittings(tx.db, table.id)).values()
    is_contest = table.kind.needs_result or (table.kind.is_rated and len(dealt_in) > 1 and len(table.people) > 1)
    return table.status == "playing" and is_contest and user_id in dealt_in and user_id in table.people


def record(tx: Transaction, table: Table) -> None:
    """Rate the people who were dealt in, now that their game has its verdict."""
    verdict, sittings = table.verdict, log.sittings(tx.db, table.id)
    dealt_in = _dealt_in(table, sittings)
    if verdict is None or table.guild_id is None or not table.kind.is_rated or len(dealt_in) < 2:
        return
    ladder = Ladder(table.guild_id, table.game)
    taken_over = {one.seat for one in sittings[len(table.players) :] if one.user_id}
    in_earnest = _in_earnest(verdict, dealt_in)
    weights = _weights(tx, ladder, [dealt_in[seat] for seat in in_earnest])
    before = [ratings.get(tx.db, ladder, user_id) for user_id in dealt_in.values()]
    found = places(tx, table)
    after = rated(before, found, [weights.get(user_id, 0) for user_id in dealt_in.values()])
    for (seat, user_id), place, old, new in zip(dealt_in.items(), found, before, after, strict=True):
        ratings.add_placing(tx.db, ladder, Placing(0, table.id, user_id, place, old, weights.get(user_id, 0), tx.now))
        ratings.save(tx.db, ladder, user_id, "" if seat in taken_over else table.players[seat].name, new)


def places(tx: Transaction, table: Table) -> list[int | None]:
    """Of those dealt in, by seat. Outside tournaments, a game that was hardly played counts only against a forfeit."""
    verdict, dealt_in = table.verdict, _dealt_in(table, log.sittings(tx.db, table.id))
    if verdict is None:
        return [None] * len(dealt_in)
    counted = {*_in_earnest(verdict, dealt_in), *(dealt_in if table.kind.needs_result else verdict.forfeits)}
    return [_place(verdict, seat) if seat in counted else None for seat in dealt_in]


def _dealt_in(table: Table, sittings: Sequence[Sitting]) -> dict[Seat, int]:
    return {one.seat: one.user_id for one in sittings[: len(table.players)] if one.user_id}


def _in_earnest(verdict: Verdict, seats: Collection[Seat]) -> list[Seat]:
    """Those who made a few moves or saw the game through, if that is at least two."""
    saw_it_through = verdict.finish is Finish.PLAYED
    found = [
        seat
        for seat in seats
        if verdict.own_moves[seat] >= FEWEST_MOVES or (saw_it_through and seat not in verdict.forfeits)
    ]
    was_abandoned_early = verdict.finish is Finish.STOPPED and len(found) < len(seats)
    return found if len(found) > 1 and not was_abandoned_early else []


def _weights(tx: Transaction, ladder: Ladder, user_ids: Sequence[int]) -> dict[int, float]:
    """Against one opponent, the week's second game counts a half, its third a third, and so on."""
    lately = {
        user_id: {
            one.table_id
            for one in ratings.latest_placings(tx.db, ladder, user_id, MOST_REPEATS)
            if one.weight and one.place is not None and one.at > tx.now - REPEATS_WITHIN
        }
        for user_id in user_ids
    }
    return {
        user_id: fmean(1 / (1 + len(lately[user_id] & lately[other])) for other in user_ids if other != user_id)
        for user_id in user_ids
    }


def _place(verdict: Verdict, seat: Seat) -> int:
    if seat in verdict.forfeits:
        return FORFEITED
    return WON if seat in verdict.winners else LOST
