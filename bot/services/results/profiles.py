"""What ratings say about people: after a game, and on their card."""

from collections.abc import Sequence
from itertools import groupby, takewhile
from typing import NamedTuple

from bot.runtime.caller import Caller
from bot.runtime.transaction import Transaction
from bot.services.results.ladder import Climb, climbs
from bot.services.results.ratings import ratings_after
from db import avatars, dailies, ratings, servers, trophies
from db.avatars import Avatar
from db.ratings import Ladder, Placing
from db.table_facts import Table
from db.trophies import Trophy
from engine.games import GAMES
from engine.tournament.ratings import FORFEITED, WON, Rating

CHARTED, RIVALRY_GAMES, TROPHIES_SHOWN = 30, 200, 3


class Rivalry(NamedTuple):
    """Against one opponent, in the games that both were dealt into. Losing together counts for neither."""

    ahead: int
    behind: int


class Aftermath(NamedTuple):
    """What one game did for one person."""

    rating: Rating
    change: int
    rank: int | None  # None if they have played since, are not listed, or have yet to win.
    records: dict[int, Rivalry]  # By opponent.


class Career(NamedTuple):
    """In one game. Everything but the rating and the rank goes by their latest games."""

    rating: Rating
    rank: int | None  # None unless they are listed, and have won a game.
    scores: list[int]  # Before the first of them, and after each.
    places: list[int]  # The oldest first.

    @property
    def streak(self) -> int:
        return len([*takewhile(lambda place: place == WON, reversed(self.places))])

    @property
    def best_streak(self) -> int:
        return max((len([*run]) for place, run in groupby(self.places) if place == WON), default=0)


class Profile(NamedTuple):
    careers: dict[str, Career]
    daily_streak: int
    best_daily_streak: int
    trophies: list[Trophy]
    trophy_count: int
    user_id: int
    avatars: dict[int, Avatar]
    climbs: list[Climb]  # Only on the caller's own.


def stats(tx: Transaction, caller: Caller, user_id: int) -> dict[str, Rating]:
    return {game: ratings.get(tx.db, Ladder(caller.require_server(), game), user_id) for game in GAMES}


def aftermath(tx: Transaction, table: Table, user_id: int) -> Aftermath | None:
    if table.ended_at is None or table.guild_id is None:
        return None
    placings = ratings.placings_at(tx.db, table.id)
    index = next((i for i, one in enumerate(placings) if one.user_id == user_id and one.place is not None), None)
    if index is None:
        return None
    ladder, own = Ladder(table.guild_id, table.game), placings[index]
    rating = ratings_after(placings)[index]
    change = rating.score - own.before.score
    rank = None
    if ratings.record_of(tx.db, ladder, user_id, 1) == [own]:
        rank = _rank(tx, ladder, user_id)
    meetings = ratings.meetings_of(tx.db, ladder, user_id, RIVALRY_GAMES)
    others = (one.user_id for one in placings if one.user_id != user_id and one.user_id in table.people)
    return Aftermath(rating, change, rank, {other: _rivalry(tx, meetings, other) for other in others})


def _rank(tx: Transaction, ladder: Ladder, user_id: int) -> int | None:
    """Without a win, being first says only that nobody else has one either."""
    return ratings.rank(tx.db, ladder, user_id) if ratings.get(tx.db, ladder, user_id).wins else None


def _rivalry(tx: Transaction, meetings: Sequence[Placing], other_id: int) -> Rivalry:
    """A forfeit is behind whoever stayed, even if too little was played for the game to count for them."""
    own_at = {placing.table_id: placing for placing in meetings}
    ahead = behind = 0
    for theirs in ratings.placings_of(tx.db, other_id, own_at):
        own = own_at[theirs.table_id]
        places = (own.place, theirs.place)
        if None in places and FORFEITED not in places:
            continue
        if own.showing.order < theirs.showing.order:
            ahead += 1
        elif own.showing.order > theirs.showing.order:
            behind += 1
    return Rivalry(ahead, behind)


def profile(tx: Transaction, caller: Caller, user_id: int) -> Profile:
    def career(game: str, rating: Rating) -> Career:
        ladder = Ladder(caller.require_server(), game)
        counted = ratings.record_of(tx.db, ladder, user_id, CHARTED)[::-1]
        scores = [*(one.before.score for one in counted), rating.score]
        places = [one.place for one in counted if one.place is not None]
        return Career(rating, _rank(tx, ladder, user_id), scores, places)

    streak = dailies.streak(tx.db, caller.guild_id, user_id)
    today = servers.get(tx.db, caller.guild_id).day_at(tx.now)
    careers = {game: career(game, rating) for game, rating in stats(tx, caller, user_id).items()}
    return Profile(
        careers,
        streak.on(today),
        streak.best,
        *trophies.latest(tx.db, caller.guild_id, user_id, TROPHIES_SHOWN),
        user_id,
        avatars.seen_in(tx.db, caller.guild_id, [user_id]),
        climbs(tx, caller) if user_id == caller.id else [],
    )
