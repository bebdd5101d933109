"""From the options that an organiser has given to terms that can be played."""

from dataclasses import replace

from bot.runtime.caller import Caller
from bot.runtime.refusal import RefusalError
from bot.runtime.transaction import Transaction
from bot.services.lobbies import opening
from bot.services.lobbies.options import TableOptions
from bot.services.tournaments import entry, moving, schedule
from bot.services.tournaments.option_parts import Change, Term
from bot.services.tournaments.options import CLEARED, OPTIONS, SetUp, TournamentOptions
from db.tournament_facts import MOST_ENTRANTS, Terms, Tournament
from engine.clock import DAY, MINUTE, Pace
from engine.games import GAMES
from engine.tournament.formats import Format

MOST_IN_ROUND_ROBIN = 16
SET_UP_ROUNDS = 3  # Without a final.
# A week cut in four would leave computers to finish most games of people who take an hour over a move.
ROUNDS_BEFORE_THE_FINAL = {SetUp.EVENING: 3, SetUp.WEEK: 2}
SET_UP_LENGTHS = {SetUp.EVENING: 135 * MINUTE, SetUp.WEEK: 7 * DAY}
SET_UP_RULES = "quick"  # By name, so that a new and shorter preset changes nobody's set-up.
DEFAULTS = Terms(name="", game="")  # Those two are required options.


def drafted(tx: Transaction, caller: Caller, base: Terms, options: TournamentOptions) -> Tournament:
    """A new tournament in the caller's channel, not yet stored. `base` has the terms that no option gives."""
    options = _with_set_up(options, base)
    terms = _applied(options, base)
    model = opening.new_table(tx, caller, _table_options(terms, options))
    tournament = Tournament(
        terms,
        guild_id=caller.require_server(),
        channel_id=caller.channel_id,
        organiser_id=caller.id,
        switches=model.switches,
        pace=model.pace,
        turn_time=model.turn_time,
        reserve=model.reserve,
        has_threads=caller.threads_possible,
    )
    _check(tx, tournament)
    return tournament


def edited(tx: Transaction, caller: Caller, old: Tournament, options: TournamentOptions) -> Tournament:
    options = _with_set_up(options, old.terms)
    terms = _applied(options, _still_standing(old.terms, options))
    model = opening.new_table(tx, caller, _table_options(terms, options))
    new = replace(old, terms=terms)
    if options.rules or terms.game != old.terms.game:
        new.switches = model.switches
    if options.pace or options.turn_time:
        new.timing = model.timing
    _check(tx, new)
    return new


def differences(old: Tournament, new: Tournament) -> list[Change]:
    carried = moving.moved(old.terms, new.terms.starts_at)  # An end that only went with the start is no change.
    old = replace(old, terms=replace(old.terms, ends_by=carried.ends_by))
    found = {option.change for option in OPTIONS.values() if option.value_in(old) != option.value_in(new)}
    if old.timing != new.timing:
        found.add(Change.PACE)
    return [change for change in Change if change in found]


def _applied(options: TournamentOptions, base: Terms) -> Terms:
    terms = replace(base)
    for option, value in options.given():
        if isinstance(option.sets, Term):
            field = option.sets.field
            setattr(terms, field, getattr(DEFAULTS, field) if value is CLEARED else value)
    return terms


def _table_options(terms: Terms, options: TournamentOptions) -> TableOptions:
    return TableOptions(terms.game, rules=options.rules, pace=options.pace, turn_time=options.turn_time)


def set_up_rules(game: str) -> str:
    return SET_UP_RULES if SET_UP_RULES in GAMES[game].presets else "standard"


def _with_set_up(options: TournamentOptions, base: Terms) -> TournamentOptions:
    """A set-up fills in whatever was left empty beside it."""
    if options.setup is None:
        return options
    is_evening, length = options.setup is SetUp.EVENING, SET_UP_LENGTHS[options.setup]
    before_the_final = ROUNDS_BEFORE_THE_FINAL[options.setup]
    options = _with_a_final(options, base)
    terms = _applied(options, base)
    swiss, finals = (before_the_final, 1) if terms.format is Format.SWISS_CUT else (SET_UP_ROUNDS, 0)
    if options.rules is None:
        options = replace(options, rules=set_up_rules(terms.game))
    if options.pace is None:
        options = replace(options, pace=Pace.LIVE if is_evening else Pace.DAY)
    if options.round_time is None and not options.let_finish:
        options = replace(options, round_time=length / (swiss + finals) // MINUTE * MINUTE)
    if options.rounds is None and terms.format.is_swiss:
        options = replace(options, rounds=swiss)
    if options.check_in is None and terms.starts_at:
        options = replace(options, check_in=is_evening)
    return options


def _with_a_final(options: TournamentOptions, base: Terms) -> TournamentOptions:
    """Plain Swiss is only the default, so it gains a cut to one table. Any other format was chosen, and stays."""
    if options.format is None and base.format is Format.SWISS:
        options = replace(options, format=Format.SWISS_CUT)
    terms = _applied(options, _still_standing(base, options))
    has_small_tables = terms.table_size is not None and terms.table_size < schedule.SMALLEST_USUAL_CUT
    if terms.format is Format.SWISS_CUT and terms.top_cut is None and has_small_tables:
        options = replace(options, top_cut=terms.table_size)
    return options


def _still_standing(old: Terms, options: TournamentOptions) -> Terms:
    """The old terms, less those that the options contradict or that belong to the old format."""
    terms = replace(old) if options.start is None or options.start is CLEARED else moving.moved(old, options.start)
    if options.let_finish:
        terms.ends_by = terms.round_time = None
    if options.end not in (None, CLEARED) or options.round_time not in (None, CLEARED):
        terms.let_finish = False
    if options.format and options.format is not old.format:
        terms.top_cut = None
        if not options.format.is_swiss:
            terms.rounds = None
        if options.format is Format.ROUND_ROBIN:
            terms.table_size = None
        if old.format is Format.ROUND_ROBIN and old.cap == MOST_IN_ROUND_ROBIN:
            terms.cap = MOST_ENTRANTS
    return terms


def _check(tx: Transaction, tournament: Tournament) -> None:
    """Refuse terms that cannot be played. A round robin's cap is lowered instead."""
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
    if terms.ends_by:
        forecast = schedule.forecast(tournament, terms.cap, start)
        if forecast.finish > terms.ends_by + 1:
            raise entry.too_soon(tournament, forecast, start)
