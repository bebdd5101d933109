"""Ratings: the figure that people see, and the estimate of skill whose certainty says how far a game moves it.

The figure is Elo's, taken pair by pair, so it moves only the way that the result points. The skill is OpenSkill's
Bradley-Terry model. It is too jumpy to show: one lucky win at a table of six would top most lists.
"""

from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import BradleyTerryFull

WON, LOST, FORFEITED = 0, 1, 2
FIRST_FIGURE, FIRST_SIGMA = 1000.0, 25 / 3
FIRST_STAKE, LEAST_STAKE = 26.0, 8.0  # Half of it is what a duel between equals is worth.
TENFOLD_ODDS = 400  # The lead at which one player is expected to come ahead ten times as often.
PROVISIONAL_GAMES = 10
SETTLED_SIGMA = 7.3  # Ten whole games bring it below this. Ten that count for little do not.
_MODEL = BradleyTerryFull()


class Rating(NamedTuple):
    mu: float = 25.0
    sigma: float = FIRST_SIGMA
    games: int = 0
    wins: int = 0
    figure: float = FIRST_FIGURE

    @property
    def score(self) -> int:
        return round(self.figure)

    @property
    def is_provisional(self) -> bool:
        return self.games < PROVISIONAL_GAMES or self.sigma > SETTLED_SIGMA

    @property
    def stake(self) -> float:
        """It falls as we grow surer of them, so that luck moves a regular less."""
        return LEAST_STAKE + (FIRST_STAKE - LEAST_STAKE) * min(self.sigma / FIRST_SIGMA, 1)


def with_estimated_figure(rating: Rating) -> Rating:
    """For a history that has no figures of its own. It is the formula of the upgrade to database version 11."""
    figure = FIRST_FIGURE + 30 * (rating.mu - 25) * rating.games / (rating.games + 20)
    return rating._replace(figure=figure if rating.wins else min(figure, FIRST_FIGURE))


class Showing(NamedTuple):
    """How one person did in one game."""

    place: int | None  # None if the game does not count for them.
    points: int = 0  # They order those who lost, in a game that keeps a score.
    weight: float = 1  # Their share of the usual change. 0 is for someone who hardly played.

    @property
    def is_in_earnest(self) -> bool:
        return self.place is not None and self.weight > 0

    @property
    def order(self) -> tuple[int, int]:
        """The lower, the better. Someone for whom the game does not count still stayed."""
        if self.place is None:
            return LOST, 0
        return self.place, -self.points if self.place == LOST else 0


def rated(before: Sequence[Rating], showings: Sequence[Showing]) -> list[Rating]:
    """Nobody gains from someone who hardly played, and that person can only lose, by forfeiting."""
    after = list(before)
    in_earnest = [index for index, showing in enumerate(showings) if showing.is_in_earnest]
    if len(in_earnest) < 2:
        in_earnest = []
    among_them = _contest([before[index] for index in in_earnest], [showings[index] for index in in_earnest])
    for index, rating in zip(in_earnest, among_them, strict=True):
        after[index] = rating
    for index, showing in enumerate(showings):
        if showing.place == FORFEITED and index not in in_earnest:
            after[index] = _after_walking_out(before, showings, index)
    return [_counted(rating, showing) for rating, showing in zip(after, showings, strict=True)]


def _contest(before: Sequence[Rating], showings: Sequence[Showing]) -> list[Rating]:
    if not before:
        return []
    orders = sorted({showing.order for showing in showings})
    ranks = [orders.index(showing.order) for showing in showings]
    skills = _MODEL.rate([[_MODEL.rating(old.mu, old.sigma)] for old in before], ranks=list(ranks))
    return [
        old._replace(
            mu=old.mu + showing.weight * (skill.mu - old.mu),
            sigma=old.sigma + showing.weight * (skill.sigma - old.sigma),
            figure=old.figure + showing.weight * _change(old, showing, before, showings),
        )
        for old, showing, (skill,) in zip(before, showings, skills, strict=True)
    ]


def _change(rating: Rating, own: Showing, everyone: Sequence[Rating], showings: Sequence[Showing]) -> float:
    """Those who finish level take nothing from each other. So a win is worth what the losers lose, at any table."""
    surprise = 0.0
    for other, showing in zip(everyone, showings, strict=True):
        expected = 1 / (1 + 10 ** ((other.figure - rating.figure) / TENFOLD_ODDS))
        if own.order < showing.order:
            surprise += 1 - expected
        elif own.order > showing.order:
            surprise -= expected
    change = rating.stake * surprise * 2 / len(everyone)
    outscored_someone = any(showing.place == LOST and own.order < showing.order for showing in showings)
    return change if own.place == WON or outscored_someone else min(change, 0)  # Outlasting a forfeit is no gain.


def _after_walking_out(before: Sequence[Rating], showings: Sequence[Showing], index: int) -> Rating:
    """They lose to everyone who stayed, and we learn nothing of how sure to be."""
    stayed_or_not = [Showing(FORFEITED if showing.place == FORFEITED else LOST) for showing in showings]
    old, new = before[index], _contest(before, stayed_or_not)[index]
    return old._replace(mu=min(new.mu, old.mu), figure=new.figure)


def _counted(rating: Rating, showing: Showing) -> Rating:
    if showing.place is None:
        return rating
    return rating._replace(games=rating.games + 1, wins=rating.wins + 1 if showing.place == WON else rating.wins)
