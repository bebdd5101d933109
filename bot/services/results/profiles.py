"""What ratings say about people: after a game, and on their card."""

from itertools import groupby, takewhile
from typing import NamedTuple

from bot.runtime.caller import Caller
from bot.runtime.transaction import Transaction
from db import dailies, ratings, servers, trophies
from db.ratings import Ladder
from db.table_facts import Table
from db.trophies import Trophy
from engine.games import GAMES
from engine.tournament.ratings import WON, Rating, rated

CHARTED, RIVALRY_GAMES, TROPHIES_SHOWN = 30, 200, 3


class Aftermath(NamedTuple):
    """What one game did for one person."""

    rating: Rating
    change: int
    rank: int | None  # None if they have played since.
    records: dict[int, tuple[int, int, int]]  # By opponent: ahead, level and behind.


class Career(NamedTuple):
    """In one game. Everything but the rating and the rank goes by their latest games."""

    rating: Rating
    rank: int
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


def stats(tx: Transaction, caller: Caller, user_id: int) -> dict[str, Rating]:
    return {game: ratings.get(tx.db, Ladder(caller.require_server(), game), user_id) for game in GAMES}


def aftermath(tx: Transaction, table: Table, user_id: int) -> Aftermath | None:
    if table.ended_at is None or table.guild_id is None:
        return None
    placings = ratings.placings_at(tx.db, table.id)
    index = next((i for i, one in enumerate(placings) if one.user_id == user_id and one.place is not None), None)
    if index is None:
        return None
    ladder = Ladder(table.guild_id, table.game)
    before, places = [one.before for one in placings], [one.place for one in placings]
    after = rated(before, places, [one.weight for one in placings])[index]
    is_their_latest = ratings.get(tx.db, ladder, user_id).games == after.games
    rank = ratings.rank(tx.db, ladder, after.score) if is_their_latest else None
    others = (one.user_id for one in placings if one.user_id != user_id and one.user_id in table.people)
    records = {other: ratings.against(tx.db, ladder, user_id, other, RIVALRY_GAMES) for other in others}
    return Aftermath(after, after.score - placings[index].before.score, rank, records)


def profile(tx: Transaction, caller: Caller, user_id: int) -> Profile:
    def career(game: str, rating: Rating) -> Career:
        ladder = Ladder(caller.require_server(), game)
        latest = takewhile(lambda one: not one.is_a_reset, ratings.latest_placings(tx.db, ladder, user_id, CHARTED))
        counted = [one for one in latest if one.place is not None][::-1]
        scores = [*(one.before.score for one in counted), rating.score]
        return Career(rating, ratings.rank(tx.db, ladder, rating.score), scores, [one.place or WON for one in counted])

    streak = dailies.streak(tx.db, caller.guild_id, user_id)
    today = servers.get(tx.db, caller.guild_id).day_at(tx.now)
    careers = {game: career(game, rating) for game, rating in stats(tx, caller, user_id).items()}
    return Profile(
        careers, streak.on(today), streak.best, *trophies.latest(tx.db, caller.guild_id, user_id, TROPHIES_SHOWN)
    )
