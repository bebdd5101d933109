"""A set-up, a start and a repeat that are chosen by tapping. Each is an edit like `/tournament edit`."""

from contextlib import suppress
from dataclasses import replace

from bot.runtime.caller import Caller
from bot.runtime.refusal import RefusalError
from bot.runtime.transaction import Transaction
from bot.services.community import preferences
from bot.services.tournaments import editing, lookup, terms
from bot.services.tournaments.options import CLEARED, SetUp, TournamentOptions
from bot.services.tournaments.rulings import Ruling
from db import people
from db import series as stored
from db.tournament_facts import Tournament
from engine.tournament.formats import Format
from engine.tournament.seasons import Repeat


def set_up_of(tx: Transaction, caller: Caller, tournament: Tournament, format_: Format | None = None) -> SetUp | None:
    """The ready-made set-up that would change nothing, of a tournament that has yet to start."""
    for set_up in SetUp if tournament.status == "sign-up" else ():
        with suppress(RefusalError):
            if terms.edited(tx, caller, tournament, TournamentOptions(setup=set_up, format=format_)) == tournament:
                return set_up
    return None


def choose_set_up(tx: Transaction, caller: Caller, number: int, set_up: SetUp, *, keeps_format: bool) -> Ruling:
    """For its whole series, if it has one. An earlier end goes, or the rounds would not be as long as was offered."""
    cup = lookup.to_run(tx, caller, number, "sign-up", "playing", "finished", "cancelled")
    series = stored.get(tx.db, cup.series_id)
    is_repeating = series is not None and not series.stopped_at
    options = TournamentOptions(setup=set_up, format=cup.terms.format if keeps_format else None, end=CLEARED)
    return editing.edit(tx, caller, number, options, whole_series=is_repeating)


def choose_zone(tx: Transaction, caller: Caller, zone: str) -> None:
    """They have not seen their settings, so quiet hours are still to be offered."""
    was_offered = people.get(tx.db, caller.id).offered_settings
    people.save(tx.db, replace(preferences.change(tx, caller, zone=zone), offered_settings=was_offered))


def choose_start(tx: Transaction, caller: Caller, number: int, start: int | None, *, whole_series: bool) -> Ruling:
    """A first start brings what its set-up would have given with one, such as check-in."""
    cup = lookup.yet_to_start(tx, caller, number)
    set_up = set_up_of(tx, caller, cup, cup.terms.format) if cup.terms.starts_at is None else None
    options = TournamentOptions(start=start or CLEARED, setup=set_up, format=cup.terms.format if set_up else None)
    return editing.edit(tx, caller, number, options, whole_series=whole_series)


def choose_repeat(tx: Transaction, caller: Caller, number: int, repeat: Repeat) -> Ruling:
    """A menu left over from an earlier cup must not change the series that has gone on from it."""
    lookup.yet_to_start(tx, caller, number)
    return editing.edit(tx, caller, number, TournamentOptions(repeat=repeat), whole_series=False)
