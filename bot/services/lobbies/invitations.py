"""Asking people to a table. An invitation is a mention in the channel, and a DM for those who have used the bot."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from bot.runtime.caller import Caller
from bot.runtime.refusal import RefusalError
from bot.runtime.transaction import Transaction
from bot.services import admission, limits
from bot.services.lobbies import hosting, seating
from bot.services.lobbies.lobby import Lobby, load_lobby
from bot.services.tables import notices, referee
from db import people
from db.lobby_facts import Standing
from db.table_facts import Ending, Table


class Hitch(StrEnum):
    """Why someone was not asked. Each names a refusal."""

    CANNOT = "cannot-invite"  # Whatever must not be told: a block, a ban, or having left.
    HIDDEN = "invitee-cannot-see"
    SEATED = "invitee-seated"
    INVITED = "invitee-invited"
    DECLINED = "invitee-declined"
    ASKED_BEFORE = "invitee-asked-before"


class Invitee(NamedTuple):
    """Someone to be asked, with whatever Discord has told us of them."""

    id: int
    name: str = ""
    is_member: bool = True  # A person, and in the server.
    sees_channel: bool = True

    @property
    def hitch(self) -> Hitch | None:
        """Whatever rules them out of any table in that channel."""
        if not self.is_member:
            return Hitch.CANNOT
        return None if self.sees_channel else Hitch.HIDDEN


class InviteResult(NamedTuple):
    asked: list[int]
    not_asked: dict[int, Hitch]


def _hitch(tx: Transaction, lobby: Lobby, invitee: Invitee) -> Hitch | None:
    guest = lobby.guest(invitee.id)
    if guest.standing is Standing.SEATED:
        return Hitch.SEATED
    if invitee.hitch:
        return invitee.hitch
    if guest.standing is Standing.INVITED:
        return Hitch.INVITED
    if guest.standing is Standing.DECLINED:
        return Hitch.DECLINED
    if guest.was_invited:
        return Hitch.ASKED_BEFORE
    gets_on = admission.gets_on_with(tx, lobby.table.guild_id, invitee.id, lobby.company)
    return None if gets_on and guest.standing is not Standing.BARRED else Hitch.CANNOT


def add(tx: Transaction, lobby: Lobby, invitees: Iterable[Invitee]) -> InviteResult:
    """Invite those who can be. Follow it with `seating.changed`."""
    done = InviteResult([], {})
    for invitee in invitees:
        if hitch := _hitch(tx, lobby, invitee):
            done.not_asked[invitee.id] = hitch
        else:
            lobby.set_standing(invitee.id, Standing.INVITED, invitee.name)
            lobby.facts.inviter_id = lobby.table.host_id
            notices.owe_table(tx, lobby.table)  # First, so that a new lobby is posted above its invitation.
            notices.owe_invitation(tx, lobby.table)
            if lobby.table.guild_id and people.get(tx.db, invitee.id).takes_dms:
                notices.owe_invitation_by_dm(tx, lobby.table, invitee.id)
            done.asked.append(invitee.id)
    if sum(guest.was_invited for guest in lobby.facts.guests) > limits.INVITATIONS_PER_TABLE:
        raise RefusalError("too-many-invitations", most=limits.INVITATIONS_PER_TABLE)
    return done


def invite(tx: Transaction, caller: Caller, table_id: int, invitees: Iterable[Invitee]) -> InviteResult:
    lobby = hosting.load_hosted(tx, caller, table_id)
    if not lobby.empty_seats:
        raise lobby.no_room()
    done = add(tx, lobby, invitees)
    seating.changed(tx, lobby)
    return done


def accept(tx: Transaction, caller: Caller, table_id: int) -> Table:
    lobby = load_lobby(tx, caller, table_id)
    if caller.id not in lobby.table.people:
        _require_invitation(lobby, caller)
    return seating.join(tx, caller, table_id)


def decline(tx: Transaction, caller: Caller, table_id: int) -> Table:
    lobby = load_lobby(tx, caller, table_id)
    if caller.id in lobby.table.people:
        raise RefusalError("accepted-already", table=str(table_id))
    _require_invitation(lobby, caller)
    if caller.id not in lobby.invited:
        return lobby.table
    lobby.set_standing(caller.id, Standing.DECLINED, caller.name)
    seating.tell_host(tx, lobby)
    return _go_on_without(tx, lobby, Ending.DECLINED)


def _require_invitation(lobby: Lobby, caller: Caller) -> None:
    if lobby.guest(caller.id).standing not in (Standing.INVITED, Standing.DECLINED):
        raise RefusalError("not-invited")


def withdraw(tx: Transaction, lobby: Lobby, user_id: int, ending: Ending = Ending.WITHDRAWN) -> None:
    lobby.set_standing(user_id, Standing.GONE)
    _go_on_without(tx, lobby, ending)


def _go_on_without(tx: Transaction, lobby: Lobby, ending: Ending) -> Table:
    """A private table that nobody is coming to closes."""
    if lobby.table.kind.is_private and len(lobby.company) == 1:
        referee.cancel(tx, lobby.table, ending)
        return lobby.table
    return seating.changed(tx, lobby)
