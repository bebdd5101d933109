"""Who gets rated for what, and carrying a correction forward."""

from collections import Counter
from collections.abc import Mapping
from itertools import groupby

from bot.services.work import Caller, Work
from db import log, ratings
from db.ratings import Ladder
from db.tables import Table
from engine.contract import Outcome, Seat
from engine.games import GAMES
from engine.tournament.ratings import FORFEITED, LOST, WON, Rating, rated

LEADERBOARD = 20


def forfeited_seats(work: Work, table: Table) -> list[Seat]:
    """Seats whose first holder left, or missed over half of their moves. A computer's own moves do not count."""
    made = Counter((entry.seat, entry.made_by) for entry in log.since(work.db, table.id))
    sittings = log.sittings(work.db, table.id)
    left = {sitting.seat for sitting in sittings[len(table.players) :]}
    seats = range(len(table.players))
    return [seat for seat in seats if seat in left or made[seat, "timeout"] > made[seat, "person"] + made[seat, "plan"]]


def record(work: Work, table: Table, outcome: Outcome | None) -> None:
    """Rate the people who were dealt in. A game that they abandoned counts only if someone walked out first."""
    sittings = log.sittings(work.db, table.id)
    dealt_in = {sitting.seat: sitting.user_id for sitting in sittings[: len(table.players)] if sitting.user_id}
    if table.guild_id is None or len(dealt_in) < 2:
        return
    forfeits = set(forfeited_seats(work, table))
    if table.ending == "empty" and not table.tournament_id:
        forfeits.discard(sittings[-1].seat)
    walked_out = any(sitting.seat in forfeits for sitting in sittings[len(table.players) :])
    counts = outcome is not None or (
        table.ending in ("empty", "agreed") and walked_out and len(forfeits) < len(dealt_in)
    )
    if not counts and not table.tournament_id:  # A ruling may yet give a tournament's game a result.
        return
    ladder, winners = Ladder(table.guild_id, table.game), outcome.winners if outcome else ()
    places = [FORFEITED if seat in forfeits else WON if seat in winners else LOST for seat in dealt_in]
    before = [ratings.get(work.db, ladder, user_id) for user_id in dealt_in.values()]
    after = rated(before, places) if counts else before
    for (seat, user_id), place, old, new in zip(dealt_in.items(), places, before, after, strict=True):
        ratings.add_placing(work.db, ladder, table.id, user_id, place if counts else None, old)
        taken_over = any(sitting.seat == seat and sitting.user_id not in (None, user_id) for sitting in sittings)
        if user_id > 0:  # Otherwise it stands in for someone who has been forgotten.
            ratings.save(work.db, ladder, user_id, "" if taken_over else table.players[seat].name, new)


def correct(work: Work, ladder: Ladder, table_id: int, places: Mapping[int, int] | None) -> None:
    """Give one game new places by user, or with None make it void, and rate every later game again."""
    current: dict[int, Rating] = {}
    for game_id, group in groupby(ratings.placings_from(work.db, ladder, table_id), lambda placing: placing.table_id):
        stored = list(group)
        placings = [placing._replace(before=current.setdefault(placing.user_id, placing.before)) for placing in stored]
        if game_id == table_id:
            placings = [p._replace(place=None if places is None else places.get(p.user_id, LOST)) for p in placings]
        if placings[0].place is not None:
            after = rated([placing.before for placing in placings], [placing.place or WON for placing in placings])
            current |= zip((placing.user_id for placing in placings), after, strict=True)
        for placing in set(placings) - set(stored):
            ratings.revise_placing(work.db, placing)
    for user_id, rating in current.items():
        ratings.revise(work.db, ladder, user_id, rating)


def stats(work: Work, caller: Caller, user_id: int) -> dict[str, Rating]:
    return {game: ratings.get(work.db, Ladder(caller.guild_id or 0, game), user_id) for game in GAMES}


def leaderboard(work: Work, caller: Caller, game: str | None) -> dict[str, list[tuple[str, Rating]]]:
    games = [game] if game else GAMES
    return {
        name: ratings.best(work.db, Ladder(caller.guild_id or 0, name), LEADERBOARD // len(games)) for name in games
    }
