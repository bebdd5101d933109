"""What ratings say about people: after a game, on their card, and on the leaderboard."""

from datetime import date
from enum import StrEnum
from itertools import accumulate, groupby, takewhile
from typing import NamedTuple

from bot.runtime.caller import Caller
from bot.runtime.refusal import RefusalError
from bot.runtime.transaction import Transaction
from db import dailies, people, ratings, series, servers
from db.ratings import Ladder, Ranked
from db.series import Trophy
from db.tables import Table
from engine.clock import MINUTE, day_at, day_begins
from engine.games import GAMES
from engine.tournament.ratings import WON, Rating, rated

CHARTED, RIVALRY_GAMES, TROPHIES_SHOWN = 30, 200, 3
LINES_PER_PAGE, MOST_PAGES = 20, 50
BETWEEN_SHARES = MINUTE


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


class Period(StrEnum):
    ALL = "all"
    MONTH = "month"


class Page(NamedTuple):
    """One game's part of a page of the leaderboard."""

    first_place: int
    rows: list[Ranked]  # With any leavers among them, so that they can be asked about.
    has_more: bool
    own: tuple[int, Rating] | None


def stats(tx: Transaction, caller: Caller, user_id: int) -> dict[str, Rating]:
    return {game: ratings.get(tx.db, Ladder(caller.guild_id or 0, game), user_id) for game in GAMES}


def aftermath(tx: Transaction, table: Table, user_id: int) -> Aftermath | None:
    placings = ratings.placings_at(tx.db, table.id) if table.ended_at and table.guild_id else []
    index = next((i for i, one in enumerate(placings) if one.user_id == user_id and one.place is not None), None)
    if index is None:
        return None
    ladder = Ladder(table.guild_id or 0, table.game)
    after = rated([one.before for one in placings], [one.place for one in placings], [one.weight for one in placings])[
        index
    ]
    rank = (
        ratings.rank(tx.db, ladder, after.score) if ratings.get(tx.db, ladder, user_id).games == after.games else None
    )
    others = (one.user_id for one in placings if one.user_id != user_id and one.user_id in table.people)
    records = {other: ratings.against(tx.db, ladder, user_id, other, RIVALRY_GAMES) for other in others}
    return Aftermath(after, after.score - placings[index].before.score, rank, records)


def profile(tx: Transaction, caller: Caller, user_id: int) -> Profile:
    def career(game: str, rating: Rating) -> Career:
        ladder = Ladder(caller.guild_id or 0, game)
        latest = takewhile(lambda one: not one.is_a_reset, ratings.latest_placings(tx.db, ladder, user_id, CHARTED))
        counted = [one for one in latest if one.place is not None][::-1]
        scores = [*(one.before.score for one in counted), rating.score]
        return Career(rating, ratings.rank(tx.db, ladder, rating.score), scores, [one.place or WON for one in counted])

    streak, today = (
        dailies.streak(tx.db, caller.guild_id, user_id),
        day_at(tx.now, servers.get(tx.db, caller.guild_id).zone),
    )
    careers = {game: career(game, rating) for game, rating in stats(tx, caller, user_id).items()}
    return Profile(
        careers, streak.on(today), streak.best, *series.latest_trophies(tx.db, caller.guild_id, user_id, TROPHIES_SHOWN)
    )


def leaderboard(
    tx: Transaction, caller: Caller, game: str | None, period: Period = Period.ALL, page: int = 0
) -> dict[str, Page]:
    games, zone = [game] if game else [*GAMES], servers.get(tx.db, caller.guild_id).zone
    size, page = LINES_PER_PAGE // len(games), min(max(page, 0), MOST_PAGES - 1)
    month_began = day_begins(date.fromordinal(day_at(tx.now, zone)).replace(day=1).toordinal(), zone)

    def part(ladder: Ladder) -> Page:
        if period is Period.MONTH:
            found = ratings.best_since(tx.db, ladder, month_began)
            present = enumerate((one for one in found if not one.has_left), 1)
            own = next(((place, one.rating) for place, one in present if one.user_id == caller.id), None)
        else:
            found, rating = ratings.best(tx.db, ladder, (page + 1) * size + 1), ratings.get(tx.db, ladder, caller.id)
            own = (ratings.rank(tx.db, ladder, rating.score), rating) if rating.games else None
        pages_before = (before // size for before in accumulate((not one.has_left for one in found), initial=0))
        on_page = [(number, one) for number, one in zip(pages_before, found, strict=False) if number >= page]
        has_more = any(number > page and not one.has_left for number, one in on_page) and page + 1 < MOST_PAGES
        return Page(page * size + 1, [one for number, one in on_page if number == page], has_more, own)

    return {name: part(Ladder(caller.guild_id or 0, name)) for name in games}


def note_share(tx: Transaction, caller: Caller, kind: str) -> None:
    """Refuses a second of the same kind within a minute."""
    person = people.get(tx.db, caller.id)
    if 0 <= tx.now - person.shared_at.get(kind, 0) < BETWEEN_SHARES:
        raise RefusalError("just-shared")
    person.shared_at[kind] = tx.now
    people.save(tx.db, person)
