"""Finding a tournament, and checking who may run it."""

from bot.runtime.caller import Caller
from bot.runtime.refusal import RefusalError
from bot.runtime.transaction import Transaction
from bot.services import admission
from db import servers, tables, tournament_salvage, tournaments
from db.tournament_facts import Tournament

MOST_SUGGESTED = 50

Stages = tuple[str, ...]
TO_COME: Stages = ("sign-up",)
OPEN: Stages = ("sign-up", "playing")
WITH_RESULTS: Stages = ("playing", "finished")


def load(tx: Transaction, tournament_id: int) -> Tournament:
    tournament = tournaments.get(tx.db, tournament_id)
    if tournament is None:
        raise RefusalError("no-tournament")
    return tournament


def named_or_nearest(tx: Transaction, caller: Caller, number: int | None, suited: Stages = OPEN) -> Tournament:
    """The one named, or else the nearest, by preference at a stage that suits the command."""
    if not number:
        nearest = _nearest(tx, caller, suited)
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


def _nearest(tx: Transaction, caller: Caller, suited: Stages) -> list[Tournament]:
    """This channel's open ones, its latest to be played, or the server's open ones."""
    running = tournaments.open_in(tx.db, caller.guild_id)
    here = held_here(caller, running)
    if not here:
        for place in (caller.channel_id, caller.parent_id):
            if last_here := tournaments.latest_begun_in(tx.db, caller.guild_id, place):
                return last_here
    near = here or running
    if fitting := [one for one in near if one.status in suited]:
        return fitting
    if "finished" in suited:  # A sign-up has no results, but the cup before it has.
        places = dict.fromkeys(one.channel_id for one in near)
        latest_there = (one for place in places for one in tournaments.latest_begun_in(tx.db, caller.guild_id, place))
        return [one for one in latest_there if one.round] or near
    return near


def _holding(tx: Transaction, caller: Caller, table_id: int | None) -> int | None:
    """The number of the tournament that has this table, if it is this server's."""
    return tables.tournament_of(tx.db, caller.guild_id, table_id) if table_id else None


def offering_tables(tx: Transaction, caller: Caller, number: int | None, typed: int | None) -> list[Tournament]:
    """Those whose tables are suggested for a ruling. `typed` may be a whole table number, or only its beginning."""
    if number:
        return [named_or_nearest(tx, caller, number)]
    found = _nearest(tx, caller, WITH_RESULTS)
    named = _holding(tx, caller, typed)
    return [load(tx, named), *found] if named and named not in (one.id for one in found) else found


def require_organiser(tx: Transaction, caller: Caller) -> None:
    if not caller.is_manager and servers.get(tx.db, caller.guild_id).organiser_role not in caller.roles:
        raise RefusalError("organisers-only")
    admission.require_standing(tx, caller)


def to_run(tx: Transaction, caller: Caller, number: int | None, *statuses: str) -> Tournament:
    """The tournament that an organiser means, if it is at one of these stages."""
    require_organiser(tx, caller)
    tournament = named_or_nearest(tx, caller, number, statuses)
    if tournament.status not in statuses:
        raise RefusalError(f"tournament-{tournament.status}")
    return tournament


def to_rule_on(tx: Transaction, caller: Caller, number: int | None, table_id: int, *statuses: str) -> Tournament:
    """Like `to_run`, for a ruling on one game: a table's number alone names its tournament."""
    require_organiser(tx, caller)
    number = number or _holding(tx, caller, table_id) or named_or_nearest(tx, caller, None, WITH_RESULTS).id
    return to_run(tx, caller, number, *statuses)


def yet_to_start(tx: Transaction, caller: Caller, number: int | None) -> Tournament:
    """Like `to_run`, for a change of terms."""
    tournament = to_run(tx, caller, number, *OPEN)
    if tournament.status == "playing":
        raise RefusalError("edit-too-late")
    return tournament


def to_edit(tx: Transaction, caller: Caller, number: int | None) -> Tournament:
    """At any stage, since a cup that has begun still stands for its series."""
    require_organiser(tx, caller)
    return named_or_nearest(tx, caller, number, TO_COME)


def latest(tx: Transaction, caller: Caller) -> list[Tournament]:
    """Damaged ones too, so that they can be cancelled."""
    damaged = tournament_salvage.open_in(tx.db, caller.guild_id)
    return [*damaged, *tournaments.latest(tx.db, caller.guild_id, MOST_SUGGESTED)]
