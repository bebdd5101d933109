"""A server's pages, of all time and of this month."""

from datetime import date
from enum import StrEnum
from itertools import accumulate
from typing import NamedTuple

from bot.runtime.caller import Caller
from bot.runtime.transaction import Transaction
from db import ratings, servers
from db.ratings import Ladder, Ranked
from engine.clock import day_at, day_begins
from engine.games import GAMES
from engine.tournament.ratings import Rating

LINES_PER_PAGE, MOST_PAGES = 20, 50


class Period(StrEnum):
    ALL = "all"
    MONTH = "month"


class Page(NamedTuple):
    """One game's part of a page of the leaderboard."""

    first_place: int
    rows: list[Ranked]  # With any leavers among them, so that they can be asked about.
    has_more: bool
    own: tuple[int, Rating] | None


def pages(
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
            found = ratings.best(tx.db, ladder, (page + 1) * size + 1)
            rating = ratings.get(tx.db, ladder, caller.id)
            own = (ratings.rank(tx.db, ladder, rating.score), rating) if rating.games else None
        pages_before = (before // size for before in accumulate((not one.has_left for one in found), initial=0))
        on_page = [(number, one) for number, one in zip(pages_before, found, strict=False) if number >= page]
        has_more = any(number > page and not one.has_left for number, one in on_page) and page + 1 < MOST_PAGES
        return Page(page * size + 1, [one for number, one in on_page if number == page], has_more, own)

    return {name: part(Ladder(caller.guild_id or 0, name)) for name in games}
