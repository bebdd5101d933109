"""Ratings, by OpenSkill's Bradley-Terry model. It compares every pair at a table, so ties come out right."""

from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import BradleyTerryFull

WON, LOST, FORFEITED = 0, 1, 2
PROVISIONAL_GAMES = 10
_MODEL = BradleyTerryFull()


class Rating(NamedTuple):
    mu: float = 25.0
    sigma: float = 25 / 3
    games: int = 0
    wins: int = 0

    @property
    def score(self) -> int:
        """A cautious estimate, so that a lucky newcomer does not top the list. Everyone starts at 1,000."""
        return round(1000 + 40 * (self.mu - 3 * self.sigma))

    @property
    def is_provisional(self) -> bool:
        return self.games < PROVISIONAL_GAMES


def rated(before: Sequence[Rating], places: Sequence[int]) -> list[Rating]:
    after = _MODEL.rate([[_MODEL.rating(rating.mu, rating.sigma)] for rating in before], ranks=list(places))
    return [
        Rating(new.mu, new.sigma, old.games + 1, old.wins + (place == WON))
        for old, (new,), place in zip(before, after, places, strict=True)
    ]
