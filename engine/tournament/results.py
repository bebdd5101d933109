"""What happened at a tournament's tables, and what it is worth."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from typing import Literal

BYE_POINTS = 2  # Byes occur only at tables of two, where that is a win.


class Finish(StrEnum):
    """How a game came to its end."""

    PLAYED = "played"
    DEADLINE = "deadline"  # Computers finished it when the round ran out.
    WALKOVER = "walkover"  # At most one person was left.
    STOPPED = "stopped"  # By a moderator, or by its players.
    UNPLAYED = "unplayed"  # The round ran out before it was dealt.


def official_winners(
    people: Collection[int], on_the_cards: Collection[int], forfeits: Collection[int]
) -> tuple[int, ...]:
    """Whoever won on the cards and did not forfeit. Failing them, the people who stayed; but a draw stays a draw."""
    if winners := tuple(one for one in on_the_cards if one not in forfeits):
        return winners
    stayed = tuple(one for one in people if one not in forfeits)
    if forfeits and (on_the_cards or len(stayed) == 1):
        return stayed
    return ()


@dataclass(frozen=True, slots=True)
class Result:
    """One game. `seats` are players in seat order; no winners is a draw."""

    seats: tuple[int, ...]
    winners: tuple[int, ...]
    forfeits: tuple[int, ...] = ()
    is_playoff: bool = False
    finish: Finish = Finish.PLAYED
    is_corrected: bool = False

    def __post_init__(self) -> None:
        """The first release stored who won on the cards."""
        object.__setattr__(self, "winners", official_winners(self.seats, self.winners, self.forfeits))

    def outcome_for(self, player: int) -> Literal["won", "lost", "draw", "forfeit"]:
        if player in self.forfeits:
            return "forfeit"
        if not self.winners:
            return "draw"
        return "won" if player in self.winners else "lost"

    def points(self) -> dict[int, Fraction]:
        """Everyone puts one point in the pot, so an average game is worth one point at any size of table."""
        credited = self.winners or [player for player in self.seats if player not in self.forfeits]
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


def unbeaten(meetings: Iterable[Meeting]) -> set[int]:
    """Those who have had a round, and whom nobody has outscored at their table. A round without a point is a loss."""
    seated, beaten = set[int](), set[int]()
    for meeting in meetings:
        seated.update(meeting.players)
        if meeting.results:
            points = meeting.points()
            best = max(points.values())
            beaten.update(player for player, score in points.items() if score < best or not score)
    return seated - beaten
