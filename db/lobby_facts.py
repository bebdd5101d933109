"""What is stored about a lobby. It exists from a table's opening until the deal, or until the table closes."""

from dataclasses import dataclass, field
from enum import StrEnum

from engine.clock import HOUR


class Standing(StrEnum):
    INVITED = "invited"  # A seat is held for them.
    DECLINED = "declined"  # They may still change their mind, but no seat is held.
    SEATED = "seated"
    GONE = "gone"  # They got up, or their invitation was withdrawn.
    REMOVED = "removed"  # By the host. Only a first invitation brings them back.
    BARRED = "barred"  # By a moderator, for good.


class TableTerm(StrEnum):
    """Something about a table that a player can be matched on."""

    RULES = "rules"
    RATED = "rated"
    PACE = "pace"
    SIZE = "size"
    COMPUTERS = "computers"


@dataclass(slots=True)
class Guest:
    """Anyone whom the lobby has met, the host included. Of someone who has gone it keeps only a mark."""

    mark: str
    standing: Standing = Standing.GONE
    user_id: int | None = None
    name: str = ""  # While they are invited or have declined, if we know it.
    was_invited: bool = False  # Nobody is asked twice.
    opened_it: bool = False  # Like an invitation, this lets them back into a private table.
    was_mentioned: bool = False  # Their invitation has had its one chance to ring their phone.
    seen_at: float = 0  # When they last did anything here.
    is_playing_elsewhere: bool = False  # Another live game has been dealt to them since.
    is_new_to_the_pace: bool = False  # The host has changed it since.
    matched_on: list[TableTerm] = field(default_factory=list)


@dataclass(slots=True)
class RollCall:
    """The cards are dealt as soon as nobody is silent."""

    began: float
    silent: list[int]


@dataclass(slots=True)
class LobbyFacts:
    guests: list[Guest] = field(default_factory=list)
    roll_call: RollCall | None = None
    starter_id: int | None = None  # Whom the host has named to move first.
    inviter_id: int | None = None  # Who sent the invitations, while they are still here.
    host_told_at: float = 0  # Of someone joining.
    host_quiet_since: float | None = None  # While others are waiting for them.
    anyone_may_start: bool = False
    invitees_are_overdue: bool = False  # So that anyone may start without them, too.
    timed_for: float = 6 * HOUR  # The life that its timer was set for. Earlier releases knew no other.

    @property
    def last_seen_at(self) -> float:
        """When anyone last did anything here."""
        return max((guest.seen_at for guest in self.guests), default=0)

    def those(self, *standings: Standing) -> list[Guest]:
        return [guest for guest in self.guests if guest.standing in standings]

    def ids_of(self, *standings: Standing) -> list[int]:
        return [guest.user_id for guest in self.those(*standings) if guest.user_id]
