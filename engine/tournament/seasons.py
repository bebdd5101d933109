"""A series' dates, and the table over a season's cups. docs/seasons.md works one out in full."""

from calendar import monthrange
from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime, timedelta
from enum import StrEnum
from typing import NamedTuple

from engine.clock import zone_named

WINNERS_BONUS = 3


class Repeat(StrEnum):
    WEEKLY = "weekly"
    FORTNIGHTLY = "fortnightly"
    MONTHLY = "monthly"


def date_of(first: float, zone: str, repeat: Repeat, number: int) -> float:
    """That many repeats later, at the same time on the wall clock. A short month ends on its last day."""
    local = datetime.fromtimestamp(first, zone_named(zone))
    if repeat is not Repeat.MONTHLY:
        return (local + timedelta(weeks=number * (1 if repeat is Repeat.WEEKLY else 2))).timestamp()
    year, month = divmod(local.year * 12 + local.month - 1 + number, 12)
    return local.replace(year, month + 1, min(local.day, monthrange(year, month + 1)[1])).timestamp()


class CupPlace(NamedTuple):
    """One person's place in one cup."""

    cup: int
    user_id: int
    name: str
    place: int
    field: int
    entrant: int = 0  # Their number in the cup.

    @property
    def points(self) -> int:
        """One for playing, one for each player beaten, and a bonus for winning."""
        beaten = self.field - self.place
        bonus = WINNERS_BONUS if self.place == 1 else 0
        return 1 + beaten + bonus


class Row(NamedTuple):
    user_id: int
    name: str
    points: int  # From their best cups.
    wins: int
    by_cup: dict[int, int]  # The points from each cup that they played.


def counting(cups: int) -> int:
    """How many of a player's results count: all but about one in four."""
    return cups - (cups + 1) // 4


def table(finishes: Sequence[CupPlace]) -> list[Row]:
    """Best first: by points, cups won, all points, and last who did better in the latest cup where they differ."""
    cups = sorted({finish.cup for finish in finishes}, reverse=True)
    by_person: dict[int, list[CupPlace]] = defaultdict(list)
    for finish in sorted(finishes):
        by_person[finish.user_id].append(finish)

    def row(own: list[CupPlace]) -> Row:
        best = sorted((finish.points for finish in own), reverse=True)[: counting(len(cups))]
        wins = sum(finish.place == 1 for finish in own)
        return Row(own[0].user_id, own[-1].name, sum(best), wins, {finish.cup: finish.points for finish in own})

    def order(one: Row) -> tuple[int, ...]:
        return one.points, one.wins, sum(one.by_cup.values()), *(one.by_cup.get(cup, 0) for cup in cups)

    return sorted(map(row, by_person.values()), key=order, reverse=True)
