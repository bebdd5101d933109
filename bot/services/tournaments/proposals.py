"""A ruling that is chosen by tapping: it is put as a question first, and made by the service that its command uses."""

from typing import NamedTuple

from bot.runtime.caller import Caller
from bot.runtime.refusal import RefusalError
from bot.runtime.transaction import Transaction
from bot.services.tournaments import desk, disputes, lookup, rulings
from bot.services.tournaments.desk import Action, Desk
from bot.services.tournaments.rulings import Ruling
from db import tournaments
from db.tournament_facts import BulletinKind, Tournament
from engine.clock import LONGEST_ROUND, SHORTEST_ROUND


class Proposal(NamedTuple):
    action: Action
    subject: int = 0  # The seconds to add, the person to remove, or the table.
    winners: tuple[int, ...] = ()  # Entrants.
    seen: str = ""  # How things stood when the question was put.


def _standing(tx: Transaction, tournament: Tournament, proposal: Proposal) -> str:
    """Whatever the ruling itself changes, where making it twice would not be refused."""
    match proposal.action:
        case Action.START:
            return f"{tournament.round}.{rulings.awaits_check_in(tournament):d}.{tournament.next_round_approved:d}"
        case Action.EXTEND | Action.LET_FINISH:
            return f"{tournament.round}.{tournament.round_time:.0f}"
        case Action.CORRECT:
            made = (one for one in tournaments.bulletins(tx.db, tournament.id) if one.kind is BulletinKind.CORRECTED)
            return str(sum(one.details["table"] == proposal.subject for one in made))
        case _:
            return ""


def put(tx: Transaction, caller: Caller, number: int, proposal: Proposal) -> tuple[Desk, Proposal | None]:
    """None if its time has gone. Ranks are checked now too, so that nobody types a reason in vain."""
    found = desk.opened(tx, caller, number)
    tournament = found.tournament
    if proposal.action not in found.actions:
        return found, None
    if proposal.action is Action.REMOVE:
        rulings.removable(tx, caller, tournament, proposal.subject)
    elif proposal.action in (Action.CORRECT, Action.REPLAY):
        if not set(proposal.winners) <= set(found.game(proposal.subject).seats):
            raise RefusalError("not-at-that-table", table=str(proposal.subject))
        disputes.require_power_at(tx, caller, tournament, proposal.subject)
    return found, proposal._replace(seen=_standing(tx, tournament, proposal))


def make(tx: Transaction, caller: Caller, number: int, proposal: Proposal, reason: str) -> Ruling | None:
    """None, with nothing done, if things have moved on since the question was put."""
    tournament = lookup.to_run(tx, caller, number, "sign-up", "playing", "finished")
    if proposal.seen != _standing(tx, tournament, proposal):
        return None
    match proposal.action:
        case Action.START:
            return rulings.start(tx, caller, number)
        case Action.PAUSE | Action.RESUME:
            return rulings.set_paused(tx, caller, number, paused=proposal.action is Action.PAUSE, reason=reason)
        case Action.EXTEND if SHORTEST_ROUND <= proposal.subject <= LONGEST_ROUND:
            return rulings.extend(tx, caller, number, proposal.subject, reason)
        case Action.LET_FINISH:
            return rulings.let_finish(tx, caller, number, tournament.round, reason)
        case Action.REMOVE:
            return rulings.remove(tx, caller, number, proposal.subject, reason)
        case Action.REPLAY:
            return disputes.replay(tx, caller, number, proposal.subject, reason)
        case Action.CORRECT:
            named = [one.user_id for player, one in enumerate(tournament.entrants) if player in proposal.winners]
            if not all(named) or len(named) < len(proposal.winners):  # One of them has been forgotten since.
                return None
            return disputes.correct(tx, caller, number, proposal.subject, named, reason)
        case _:
            raise RefusalError("old-control")
