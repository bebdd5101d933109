"""From what an organiser has asked for to terms that can be played."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from bot.runtime.caller import Caller
from bot.runtime.refusal import RefusalError
from bot.runtime.transaction import Transaction
from bot.services.lobbies import lengths, opening
from bot.services.lobbies.opening import TableOptions
from bot.services.tournaments import entry, schedule
from db.tournament_facts import MOST_ENTRANTS, Terms, Tournament
from engine.clock import DAY, MINUTE, Pace
from engine.games import GAMES
from engine.tournament.formats import Format
from engine.tournament.seasons import Repeat

MOST_IN_ROUND_ROBIN = 16
SET_UP_ROUNDS = 3


class SetUp(StrEnum):
    """Ready-made terms, with the game's shortest rules."""

    EVENING = "evening"
    WEEK = "week"


@dataclass(frozen=True, slots=True)
class Wishes:
    """What an organiser has filled in. `terms` holds only those fields of `Terms` that they gave."""

    terms: dict[str, Any] = field(default_factory=dict)
    rules: str | None = None
    pace: Pace | None = None
    turn_time: int | None = None
    set_up: SetUp | None = None
    repeat: Repeat | None = None
    season_cups: int | None = None
    zone: str | None = None  # A place that was named with the start.


def spelt_out(wishes: Wishes, terms: Terms) -> Wishes:
    """A set-up fills in whatever was left empty beside it."""
    if wishes.set_up is None:
        return wishes
    is_evening = wishes.set_up is SetUp.EVENING
    ready: dict[str, Any] = {"round_time": 45 * MINUTE if is_evening else 7 * DAY / SET_UP_ROUNDS}
    ready = {} if terms.let_finish and "let_finish" in wishes.terms else ready
    ready |= {"rounds": SET_UP_ROUNDS} if terms.format.is_swiss else {}
    ready |= {"check_in": is_evening} if terms.starts_at else {}
    shortest = lengths.shortest_preset(terms.game, min(terms.table_size or 4, GAMES[terms.game].seats[-1]))
    pace = wishes.pace or (Pace.LIVE if is_evening else Pace.DAY)
    return replace(wishes, terms=ready | wishes.terms, rules=wishes.rules or shortest, pace=pace)


def edited(tx: Transaction, caller: Caller, old: Tournament, wishes: Wishes) -> Tournament:
    """Terms that belong to the old format or game go with it, unless they were given again."""
    wishes = spelt_out(wishes, replace(old.terms, **wishes.terms))
    given = wishes.terms.keys()
    lifted = dict.fromkeys(("ends_by", "round_time")) if wishes.terms.get("let_finish") else {}
    imposed = {"let_finish": False} if wishes.terms.get("ends_by") or wishes.terms.get("round_time") else {}
    terms = replace(old.terms, **{**lifted, **imposed, **wishes.terms})
    if terms.format is not old.terms.format:
        was_robin, is_robin = (one.format is Format.ROUND_ROBIN for one in (old.terms, terms))
        stale: dict[str, Any] = {} if terms.format.is_swiss else {"rounds": None}
        stale |= {"top_cut": None} | ({"table_size": None} if is_robin else {})
        stale |= {"cap": MOST_ENTRANTS} if was_robin and terms.cap == MOST_IN_ROUND_ROBIN else {}
        terms = replace(terms, **{name: value for name, value in stale.items() if name not in given})
    model = opening.new_table(tx, caller, TableOptions(terms.game, wishes.rules, wishes.pace, wishes.turn_time))
    new = replace(old, terms=terms)
    if wishes.rules or terms.game != old.terms.game:
        new.switches = model.switches
    if wishes.pace or wishes.turn_time:
        new.pace, new.turn_time = model.pace, model.turn_time
    check_terms(tx, new)
    return new


def check_terms(tx: Transaction, tournament: Tournament) -> None:
    terms = tournament.terms
    seats, start = GAMES[terms.game].seats, terms.starts_at or tx.now
    if not terms.name:
        raise RefusalError("needs-name")
    if tournament.table_size not in seats:
        raise RefusalError("table-size", least=seats[0], most=seats[-1])
    if terms.format is Format.ROUND_ROBIN:
        terms.cap = min(terms.cap, MOST_IN_ROUND_ROBIN)
        if tournament.table_size != 2:
            raise RefusalError("round-robin-pairs")
    if terms.rounds and not terms.format.is_swiss:
        raise RefusalError("rounds-follow-field")
    if terms.top_cut and terms.format is not Format.SWISS_CUT:
        raise RefusalError("cut-needs-format")
    if terms.let_finish and (terms.ends_by or terms.round_time):
        raise RefusalError("finish-or-deadline")
    if start < tx.now:
        raise RefusalError("time-has-passed")
    if terms.ends_by and (forecast := schedule.forecast(tournament, terms.cap, start)).finish > terms.ends_by + 1:
        raise entry.too_soon(tournament, forecast, start)
