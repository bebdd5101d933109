"""What happened at a tournament's tables, and what it is worth."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

BYE_POINTS = 2  # Byes occur only at tables of two, where that is a win.


@dataclass(frozen=True, slots=True)
class Result:
    """One game. `seats` are players in seat order; no winners is a draw."""

    seats: tuple[int, ...]
    winners: tuple[int, ...]
    forfeits: tuple[int, ...] = ()
    is_playoff: bool = False

    @property
    def credited(self) -> list[int]:
        """Who shares the points: the winners who did not forfeit, or failing them everyone who did not."""
        present = [player for player in self.seats if player not in self.forfeits]
        return [player for player in present if player in self.winners] or present

    def points(self) -> dict[int, Fraction]:
        """Everyone puts one point in the pot, so an average game is worth one point at any size of table."""
        credited = self.credited
        return {player: Fraction(len(self.seats), len(credited)) for player in credited}


@dataclass(frozen=True, slots=True)
class Meeting:
    """One table for one round. A lone player has a bye."""

    round: int
    players: tuple[int, ...]
    results: tuple[Result, ...] = ()

    @property
    def is_bye(self) -> bool:
        return len(self.players) == 1

    def points(self, *, playoff: bool = False) -> dict[int, Fraction]:
        totals = dict.fromkeys(self.players, Fraction(0))
        for result in self.results:
            if result.is_playoff == playoff:
                for player, points in result.points().items():
                    totals[player] += points
        return totals

    def leaders(self, among: Iterable[int]) -> list[int]:
        """Who is ahead here, on points and then on the play-off."""
        points, playoff = self.points(), self.points(playoff=True)
        scores = {player: (points[player], playoff[player]) for player in among}
        return [player for player, score in scores.items() if score == max(scores.values())]


def byes(meetings: Iterable[Meeting]) -> Counter[int]:
    return Counter(meeting.players[0] for meeting in meetings if meeting.is_bye)
