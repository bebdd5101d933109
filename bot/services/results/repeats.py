"""Repeats count for less: against one opponent, the week's second game counts a half, its third a third, and so on."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean

from bot.runtime.caller import mark
from bot.runtime.holding import Forgotten
from bot.runtime.transaction import Transaction
from db import rating_erasure, ratings
from db.ratings import Ladder, Placing
from engine.clock import DAY

WITHIN, MOST_LOOKED_AT = 7 * DAY, 50


def weighed(tx: Transaction, ladder: Ladder, game: Sequence[Placing]) -> list[Placing]:
    """One game's placings, stored or about to be, with the weight that the games before it give each."""
    in_earnest = [placing for placing in game if placing.showing.is_in_earnest]
    if len(in_earnest) < 2:
        return list(game)
    earlier = _earlier_tables(tx, ladder, in_earnest)

    def weight(own: Placing) -> float:
        theirs = earlier[_who(ladder, own)]
        return fmean(1 / (1 + len(theirs & earlier[_who(ladder, one)])) for one in in_earnest if one is not own)

    return [placing._replace(weight=weight(placing)) if placing in in_earnest else placing for placing in game]


def _earlier_tables(tx: Transaction, ladder: Ladder, game: Sequence[Placing]) -> dict[str, set[int]]:
    """By person: where they played in earnest in the week before, at any table that one of these people sat at."""
    first_id, since = game[0].id or None, game[0].at - WITHIN
    table_ids = {
        table_id
        for placing in game
        for table_id in ratings.latest_tables(tx.db, ladder, placing.user_id, first_id, since, MOST_LOOKED_AT)
    }
    found = defaultdict(set)
    for placing in ratings.placings_at(tx.db, *table_ids):
        if placing.showing.is_in_earnest:
            found[_who(ladder, placing)].add(placing.table_id)
    return found


def _who(ladder: Ladder, placing: Placing) -> str:
    """The same before and after someone deletes their data."""
    return placing.mark or mark(placing.user_id, ladder.guild_id)


def remember(tx: Transaction, person: Forgotten) -> None:
    """So that someone who is being forgotten does not come back as a fresh opponent."""
    user_id = person.user_id
    for ladder in rating_erasure.ladders_in_play(tx.db, person.stand_in):  # Their first game here may be under way.
        ratings.save(tx.db, ladder, user_id, "", ratings.get(tx.db, ladder, user_id))
    for guild_id in rating_erasure.servers_rating(tx.db, user_id):
        rating_erasure.leave_mark(tx.db, user_id, guild_id, mark(user_id, guild_id), tx.now - WITHIN)
