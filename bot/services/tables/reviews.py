"""Who may look back on a game as one of its players, and what they are shown of it."""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.runtime.caller import Caller
from bot.runtime.refusal import RefusalError
from bot.runtime.transaction import Transaction
from bot.services.tables import recent, replays, scenes
from bot.services.tables.match import Match
from bot.services.tables.scenes import Scene
from db import log
from db.log import Entry, Sitting
from db.table_facts import Player
from engine.contract import Onlooker, Seat
from engine.review import Case, Review


class Played(NamedTuple):
    """One person's part in a game that has ended."""

    match: Match
    seat: Seat
    own: frozenset[int]  # The moves that they chose on their turn. The first move of the game is 0.


class Request(NamedTuple):
    key: Hashable  # The same for the same review. It names no person.
    case: Case


class Reviewed(NamedTuple):
    """A review, with all that its screens need."""

    review: Review
    end: Scene
    moments: tuple[Scene, ...]  # What the seat saw at each.
    own: int  # How many moves.
    planned: int
    made_for_them: int


def require_reviewable(tx: Transaction, caller: Caller, table_id: int) -> Played:
    """For reviews and second tries, which could help in any game on the same deal.

    Only a daily deal is shared between tables, and it stays shut until its day has ended.
    """
    match = replays.ended(tx, caller, table_id)
    sittings = log.sittings(tx.db, table_id)
    theirs = next((one for one in reversed(sittings) if one.user_id == caller.id), None)
    if theirs is None:
        raise RefusalError("not-your-review", table=str(table_id))
    if match.game.coach() is None:
        raise RefusalError("no-reviews")
    entries = _while_theirs(tx, table_id, theirs.seat, caller.id)
    return Played(match, theirs.seat, frozenset(entry.number - 1 for entry in entries if entry.made_by == "person"))


def _while_theirs(tx: Transaction, table_id: int, seat: Seat, user_id: int) -> list[Entry]:
    """The seat's moves, whoever made them. A seat that its person has left is theirs until another takes it."""
    holders = [one for one in log.sittings(tx.db, table_id) if one.seat == seat and one.user_id]

    def holder(entry: Entry) -> int | None:
        return next((one.user_id for one in reversed(holders) if one.from_move < entry.number), None)

    return [entry for entry in log.since(tx.db, table_id) if entry.seat == seat and holder(entry) == user_id]


def is_offered(tx: Transaction, caller: Caller, table_id: int) -> bool:
    try:
        require_reviewable(tx, caller, table_id)
    except RefusalError:
        return False
    return True


def request(tx: Transaction, caller: Caller, table_id: int) -> Request:
    match, seat, own = require_reviewable(tx, caller, table_id)
    moves = tuple(entry.move for entry in log.since(tx.db, table_id))
    sat_down = min(
        one.from_move for one in log.sittings(tx.db, table_id) if (one.user_id, one.seat) == (caller.id, seat)
    )
    case = Case(match.table.game, match.secrets.rules, match.opening(), moves, seat, own, match.heard(seat), sat_down)
    return Request((table_id, match.table.moves_digest, seat, own, sat_down), case)


def to_show(tx: Transaction, caller: Caller, table_id: int, review: Review) -> Reviewed:
    """It asks again, since they or the table may have been deleted while the review was worked out."""
    match, seat, own = require_reviewable(tx, caller, table_id)
    end = replace(scenes.of_table(tx, match.table, match), view=match.view(seat))
    entries, sittings = log.since(tx.db, table_id), log.sittings(tx.db, table_id)
    moments = tuple(_as_it_was(match, seat, end, entries[: moment.number], sittings) for moment in review.moments)
    made_by = Counter(entry.made_by for entry in _while_theirs(tx, table_id, seat, caller.id))
    return Reviewed(review, end, moments, len(own), made_by["plan"], made_by["timeout"] + made_by["computer"])


def _as_it_was(match: Match, seat: Seat, end: Scene, entries: Sequence[Entry], sittings: Sequence[Sitting]) -> Scene:
    """The seat's scene after those moves."""
    game, state = match.game, match.state_after(entries)
    seen = [*match.earlier(seat), *(entry.seen_by(seat) for entry in entries)]
    sitters = {one.seat: one.user_id for one in sittings if one.from_move <= len(entries) and one.user_id}
    players = [_seated(player, sitters.get(number)) for number, player in enumerate(match.table.players)]
    return Scene(
        replace(match.table, status="playing", moves=len(entries), players=players),
        game,
        game.view(state, seat),
        recent=recent.as_a_hand_told(seen, seat),
        photos=end.photos,
        voices=end.voices,
        history=tuple(entry.seen_by(Onlooker.PUBLIC) for entry in seen) if game.has_dialogue else (),
        avatars=end.avatars,
    )


def _seated(player: Player, sitter: int | None) -> Player:
    """Someone who left later is shown at their seat, unless they have been forgotten."""
    user_id = player.user_id or (sitter if player.name else None)
    return replace(player, user_id=user_id, away=False, away_until=0, bank=None)
