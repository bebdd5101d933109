"""Who gets rated for what."""

from collections.abc import Collection, Sequence
from enum import StrEnum

from bot.runtime.transaction import Transaction
from bot.services.results import repeats
from db import log, ratings
from db.log import Sitting
from db.ratings import Ladder, Placing
from db.table_facts import Table, Verdict
from engine.contract import Seat
from engine.tournament.ratings import FORFEITED, LOST, WON, Rating, rated
from engine.tournament.results import Finish

FEWEST_MOVES = 3


class Unrated(StrEnum):
    """Why a game between people did not count for one of them. Each has an `after-` message."""

    TOOK_OVER = "took-over"
    OTHERS_LEFT = "others-left"
    TOO_SHORT = "too-short"


def is_at_stake(tx: Transaction, table: Table, user_id: int) -> bool:
    """Whether leaving now would count as a loss."""
    dealt_in = _dealt_in(table, log.sittings(tx.db, table.id)).values()
    is_contest = table.kind.needs_result or (table.kind.is_rated and len(dealt_in) > 1 and len(table.people) > 1)
    return table.status == "playing" and is_contest and user_id in dealt_in and user_id in table.people


def record(tx: Transaction, table: Table, points: Sequence[int]) -> None:
    """Rate the people who were dealt in, now that their game has its verdict. `points` are by seat, if it has any."""
    verdict, sittings = table.verdict, log.sittings(tx.db, table.id)
    dealt_in = _dealt_in(table, sittings)
    if verdict is None or table.guild_id is None or not table.kind.is_rated or len(dealt_in) < 2:
        return
    ladder = Ladder(table.guild_id, table.game)
    taken_over = {one.seat for one in sittings[len(table.players) :] if one.user_id}
    in_earnest = _in_earnest(verdict, dealt_in)
    game = [
        Placing(
            id=0,
            table_id=table.id,
            user_id=user_id,
            place=place,
            before=ratings.get(tx.db, ladder, user_id),
            weight=1 if seat in in_earnest else 0,
            at=tx.now,
            points=points[seat] if points else 0,
            mark=ratings.mark_of(tx.db, ladder, user_id),
        )
        for (seat, user_id), place in zip(dealt_in.items(), places(tx, table), strict=True)
    ]
    game = repeats.weighed(tx, ladder, game)
    for seat, placing, rating in zip(dealt_in, game, ratings_after(game), strict=True):
        ratings.add_placing(tx.db, ladder, placing)
        ratings.save(tx.db, ladder, placing.user_id, "" if seat in taken_over else table.players[seat].name, rating)


def ratings_after(game: Sequence[Placing]) -> list[Rating]:
    return rated([placing.before for placing in game], [placing.showing for placing in game])


def why_unrated(table: Table, verdict: Verdict, seat: Seat) -> Unrated | None:
    """For someone at a finished game that did not count for them. None if it was never going to."""
    people = sum(not player.robot for player in table.players)
    if not table.kind.is_rated or table.is_void or people < 2:
        return None
    if seat in verdict.left:
        return Unrated.TOOK_OVER
    return Unrated.OTHERS_LEFT if verdict.forfeits else Unrated.TOO_SHORT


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


def _place(verdict: Verdict, seat: Seat) -> int:
    if seat in verdict.forfeits:
        return FORFEITED
    return WON if seat in verdict.winners else LOST
