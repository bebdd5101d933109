"""Ratings, by OpenSkill's Bradley-Terry model. It compares every pair at a table, so ties come out right."""

from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import BradleyTerryFull

WON, LOST, FORFEITED = 0, 1, 2
PROVISIONAL_GAMES = 10
SETTLED_SIGMA = 7.3  # Ten whole games bring it below this. Ten that count for little do not.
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
        return self.games < PROVISIONAL_GAMES or self.sigma > SETTLED_SIGMA


def _updated(before: Sequence[Rating], places: Sequence[int]) -> list[tuple[float, float]]:
    after = _MODEL.rate([[_MODEL.rating(rating.mu, rating.sigma)] for rating in before], ranks=list(places))
    return [(new.mu, new.sigma) for (new,) in after]


def rated(
    before: Sequence[Rating], places: Sequence[int | None], weights: Sequence[float] | None = None
) -> list[Rating]:
    """A place of None leaves that person as they were. A weight is the share of the usual change that they get.

    Someone of weight 0 hardly played: nobody gains from them, and they can only lose, by forfeiting.
    """
    weights = weights or [1.0] * len(before)
    played = [index for index, place in enumerate(places) if place is not None and weights[index]]
    skills = [(rating.mu, rating.sigma) for rating in before]
    if len(played) > 1:
        among_them = _updated([before[index] for index in played], [places[index] or WON for index in played])
        for index, (mu, sigma) in zip(played, among_them, strict=True):
            old, kept = before[index], 1 - weights[index]
            skills[index] = mu + kept * (old.mu - mu), sigma + kept * (old.sigma - sigma)
    if FORFEITED in places:
        against_all = _updated(before, [FORFEITED if place == FORFEITED else LOST for place in places])
        for index, (old, (mu, _)) in enumerate(zip(before, against_all, strict=True)):
            if places[index] == FORFEITED and (index not in played or len(played) == 1):
                skills[index] = min(mu, old.mu), old.sigma
    return [_after_game(old, skill, place) for old, skill, place in zip(before, skills, places, strict=True)]


def _after_game(old: Rating, skill: tuple[float, float], place: int | None) -> Rating:
    if place is None:
        return old
    wins = old.wins + 1 if place == WON else old.wins
    return Rating(*skill, old.games + 1, wins)
