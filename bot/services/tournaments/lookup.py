"""Finding a tournament, and checking who may run it."""

from bot.runtime.caller import Caller
from bot.runtime.refusal import RefusalError
from bot.runtime.transaction import Transaction
from bot.services import admission
from db import servers, tournament_salvage, tournaments
from db.tournament_facts import Tournament

MOST_SUGGESTED = 50


def load(tx: Transaction, tournament_id: int) -> Tournament:
    tournament = tournaments.get(tx.db, tournament_id)
    if tournament is None:
        raise RefusalError("no-tournament")
    return tournament


def named_or_nearest(tx: Transaction, caller: Caller, number: int | None) -> Tournament:
    """The one named, or else this channel's only open one, its latest to be played, or the server's only open one."""
    if not number:
        nearest = _nearest(tx, caller)
        if not nearest and tournament_salvage.open_in(tx.db, caller.guild_id):
            raise RefusalError("unreadable")
        return only_one(nearest)
    if tournaments.server_of(tx.db, number) != caller.guild_id:
        raise RefusalError("no-tournament")
    return load(tx, number)


def only_one(found: list[Tournament]) -> Tournament:
    if len(found) > 1:
        raise RefusalError("which-tournament", choices=", ".join(f"{one.id} ({one.terms.name})" for one in found))
    if not found:
        raise RefusalError("no-tournament")
    return found[0]


def held_here(caller: Caller, among: list[Tournament]) -> list[Tournament]:
    return [one for one in among if one.channel_id and one.channel_id in (caller.channel_id, caller.parent_id)]


def _nearest(tx: Transaction, caller: Caller) -> list[Tournament]:
    running = tournaments.open_in(tx.db, caller.guild_id)
    if here := held_here(caller, running):
        return here
    for place in (caller.channel_id, caller.parent_id):
        if last_here := tournaments.latest_begun_in(tx.db, caller.guild_id, place):
            return last_here
    return running


def require_organiser(tx: Transaction, caller: Caller) -> None:
    if not caller.is_manager and servers.get(tx.db, caller.guild_id).organiser_role not in caller.roles:
        raise RefusalError("organisers-only")
    admission.require_standing(tx, caller)


def to_run(tx: Transaction, caller: Caller, number: int | None, *statuses: str) -> Tournament:
    """The tournament that an organiser means, if it is at one of these stages."""
    require_organiser(tx, caller)
    tournament = named_or_nearest(tx, caller, number)
    if tournament.status not in statuses:
        raise RefusalError(f"tournament-{tournament.status}")
    return tournament


def latest(tx: Transaction, caller: Caller) -> list[Tournament]:
    """Damaged ones too, so that they can be cancelled."""
    damaged = tournament_salvage.open_in(tx.db, caller.guild_id)
    return [*damaged, *tournaments.latest(tx.db, caller.guild_id, MOST_SUGGESTED)]
