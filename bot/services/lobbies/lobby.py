"""A lobby: who may sit there, how many seats are free for them, and which of its terms can still change.

Every route to a seat asks here. A guest's standing moves like this:

    (unknown) -> invited -> declined        any of the three -> seated
    invited -> gone                         seated -> gone, removed or barred
    gone -> seated                          gone or removed -> invited, if they never were
"""

from dataclasses import dataclass
from itertools import count

from bot.runtime.caller import Caller, mark
from bot.runtime.refusal import RefusalError
from bot.runtime.transaction import Transaction
from bot.services import admission
from bot.services.tables.match import load, require_open
from db.lobby_facts import Guest, LobbyFacts, Standing, TableTerm
from db.table_facts import Player, Table
from engine.clock import DAY, HOUR, Pace
from engine.games import GAMES
from engine.ladder import LADDER

LIFE_IF_LIVE, LIFE_IF_SLOW = 6 * HOUR, 3 * DAY


@dataclass(frozen=True, slots=True)
class Lobby:
    table: Table
    facts: LobbyFacts

    @classmethod
    def of(cls, table: Table) -> "Lobby":
        require_open(table)
        if table.lobby is None:
            raise RefusalError("already-started", table=str(table.id))
        return cls(table, table.lobby)

    def guest(self, user_id: int) -> Guest:
        """For someone whom the lobby has not met, a blank one that it does not keep."""
        their_mark = mark(user_id, self.table.id)
        return next((guest for guest in self.facts.guests if guest.mark == their_mark), Guest(their_mark))

    def set_standing(self, user_id: int, standing: Standing, name: str = "") -> Guest:
        guest = self.guest(user_id)
        if guest not in self.facts.guests:
            self.facts.guests.append(guest)
        is_named = standing in (Standing.INVITED, Standing.DECLINED, Standing.SEATED)
        guest.standing, guest.name, guest.matched_on = standing, name, []
        guest.user_id = user_id if is_named else None
        if standing is Standing.INVITED:
            guest.was_invited = True
        if standing is not Standing.SEATED and self.facts.starter_id == user_id:
            self.facts.starter_id = None
        if standing is not Standing.SEATED and self.facts.inviter_id == user_id:
            self.facts.inviter_id = None
        return guest

    @property
    def invited(self) -> list[int]:
        """Those who have yet to answer."""
        return self.facts.ids_of(Standing.INVITED)

    @property
    def company(self) -> list[int]:
        """Those who are seated or expected."""
        return [*self.table.people, *self.invited]

    @property
    def life(self) -> float:
        """How long it lasts after its last change, at the pace that it has now."""
        return LIFE_IF_SLOW if self.table.pace.is_slow else LIFE_IF_LIVE

    @property
    def size(self) -> int:
        return self.table.seats or GAMES[self.table.game].seats[-1]

    @property
    def empty_seats(self) -> int:
        """Held ones included. None can be taken during a roll call."""
        return 0 if self.facts.roll_call else self.size - len(self.table.players)

    @property
    def free_seats(self) -> int:
        """Those that are held for nobody."""
        return max(self.empty_seats - len(self.invited), 0)

    def seats_for(self, user_id: int) -> int:
        """If more are invited than there are seats, the first to accept have them."""
        return self.empty_seats if user_id in self.invited else self.free_seats

    @property
    def is_ready(self) -> bool:
        """Whether it will be dealt without anyone pressing Start."""
        return self.facts.roll_call is not None or len(self.table.players) == self.table.seats

    @property
    def is_a_queue(self) -> bool:
        """Strangers sit down at it, and are dealt in without another look."""
        return self.table.seats is not None and self.table.kind.is_open_to_all

    def objection_to(self, tx: Transaction, user_id: int) -> RefusalError | None:
        """Why they may not sit down now, if they may not. It never says that someone has blocked someone."""
        table, guest = self.table, self.guest(user_id)
        if user_id in table.people:
            return RefusalError("already-seated", table=str(table.id))
        if not (table.kind.is_open_to_all or guest.was_invited or guest.opened_it):
            return RefusalError("invite-only")
        was_sent_away = guest.standing in (Standing.REMOVED, Standing.BARRED)
        if was_sent_away or not admission.gets_on_with(tx, table.guild_id, user_id, self.company):
            return RefusalError("not-open-to-you")
        return None if self.seats_for(user_id) else self.no_room()

    def no_room(self) -> RefusalError:
        if self.facts.roll_call:
            return RefusalError("about-to-deal")
        if self.empty_seats:
            return RefusalError("seats-held-for-others")
        return RefusalError("full", most=len(self.table.players))

    def admits(self, tx: Transaction, user_id: int) -> bool:
        return self.objection_to(tx, user_id) is None

    def holds(self, term: TableTerm, against: int | None) -> bool:
        """Whether anyone but that person was matched on it."""
        return any(term in guest.matched_on for guest in self.facts.those(Standing.SEATED) if guest.user_id != against)

    def require_open_term(self, term: TableTerm, caller: Caller) -> None:
        if self.holds(term, against=caller.id):
            raise RefusalError("computers-hold" if term is TableTerm.COMPUTERS else "terms-hold")

    @property
    def paces_on_offer(self) -> list[Pace]:
        """For its host. Even a slow pace that holds can become live, since a roll call then asks for their consent."""
        if not self.holds(TableTerm.PACE, against=self.table.host_id):
            return list(Pace)
        return [Pace.LIVE] if self.table.pace.is_slow else []

    @property
    def anyone_may_start(self) -> bool:
        """Its host has gone quiet. Even so, someone who is invited has a day in which to answer."""
        return self.facts.anyone_may_start and (not self.invited or self.facts.invitees_are_overdue)

    def may_start(self, user_id: int) -> bool:
        return user_id == self.table.host_id or (self.anyone_may_start and user_id in self.table.people)

    def start_fills_it(self, user_id: int | None) -> bool:
        """Whether that person's Start gives the empty seats to computers, since someone else asked for this size."""
        return self.empty_seats > 0 and self.holds(TableTerm.SIZE, against=user_id)

    def may_fill(self, user_id: int) -> bool:
        has_seats_to_fill = self.table.seats is not None and self.free_seats > 0
        return has_seats_to_fill and not self.holds(TableTerm.COMPUTERS, against=user_id)

    def is_silent(self, user_id: int | None) -> bool:
        """Whether a roll call waits for their answer."""
        return self.facts.roll_call is not None and user_id in self.facts.roll_call.silent

    def host_only(self) -> RefusalError:
        host = next(player for player in self.table.players if player.user_id == self.table.host_id)
        return RefusalError("host-only", host=host.name)


def load_lobby(tx: Transaction, caller: Caller, table_id: int) -> Lobby:
    table, _ = load(tx, table_id)
    admission.require_reach(caller, table)
    return Lobby.of(table)


def seat_computer(table: Table, level: str) -> None:
    if level not in LADDER:  # It may have come in a control's id.
        raise RefusalError("old-control")
    taken = {player.robot for player in table.players}
    table.players.append(Player(level=level, robot=next(number for number in count(1) if number not in taken)))
