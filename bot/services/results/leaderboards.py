"""A server's leaderboard, of all time and of this month."""

from collections.abc import Callable, Hashable
from datetime import date
from enum import StrEnum
from itertools import accumulate
from typing import NamedTuple

from bot.runtime.caller import Caller
from bot.runtime.transaction import Transaction
from db import ratings, servers
from db.ratings import Ladder, Ranked
from engine.clock import day_begins
from engine.games import GAMES
from engine.tournament.ratings import Rating

LINES_PER_PAGE, MOST_PAGES = 20, 50


class Period(StrEnum):
    ALL = "all"
    MONTH = "month"


class Page(NamedTuple):
    """One game's part of a page of the leaderboard."""

    rows: list[tuple[int, Ranked]]  # With their places.
    leavers: list[int]  # Who would be on it or above it, so that they can be asked about.
    has_more: bool
    own: tuple[int, Rating] | None


def pages(
    tx: Transaction, caller: Caller, game: str | None, period: Period = Period.ALL, page: int = 0
) -> dict[str, Page]:
    games = [game] if game else [*GAMES]
    size, page = LINES_PER_PAGE // len(games), min(max(page, 0), MOST_PAGES - 1)
    first, end = page * size, (page + 1) * size

    def part(ladder: Ladder) -> Page:
        if period is Period.MONTH:
            found = ratings.best_since(tx.db, ladder, _month_began(tx, ladder.guild_id))
            placed = _placed(found, lambda rating: (rating.wins, rating.games))
            own = next(((place, one.rating) for place, one in placed if one.user_id == caller.id), None)
        else:
            found = ratings.best(tx.db, ladder, end + 1)
            placed = _placed(found, lambda rating: rating.score)
            rank = ratings.rank(tx.db, ladder, caller.id)
            own = (rank, ratings.get(tx.db, ladder, caller.id)) if rank else None
        leavers = [one.user_id for one in found if one.has_left][: end + size]
        return Page(placed[first:end], leavers, len(placed) > end and page + 1 < MOST_PAGES, own)

    return {name: part(Ladder(caller.require_server(), name)) for name in games}


def _month_began(tx: Transaction, guild_id: int) -> float:
    server = servers.get(tx.db, guild_id)
    return day_begins(date.fromordinal(server.day_at(tx.now)).replace(day=1).toordinal(), server.zone)


def _placed(found: list[Ranked], figures: Callable[[Rating], Hashable]) -> list[tuple[int, Ranked]]:
    """Those who are in the server. Equal figures share a place, and someone who has yet to win takes up none."""
    places: dict[Hashable, int] = {}
    present = [one for one in found if not one.has_left]
    next_free = accumulate((int(one.rating.wins > 0) for one in present), initial=1)
    return [
        (places.setdefault(figures(one.rating), place), one) for one, place in zip(present, next_free, strict=False)
    ]
