"""A series: opening each cup's sign-up, and the organiser's say over it."""

from dataclasses import replace

from bot.runtime.caller import Caller
from bot.runtime.refusal import RefusalError
from bot.runtime.transaction import Transaction
from bot.services import limits
from bot.services.tournaments import changes, lookup, organising, rulings, schedule, seasons
from bot.services.tournaments.options import TournamentOptions
from db import people, regulars, servers, tournaments
from db import series as stored
from db.outbox import OutboxRow
from db.series import Series
from db.timers import TimerKind
from db.tournament_facts import BulletinKind, Tournament
from engine.clock import DAY, HOUR, MINUTE

USUAL_SEASON = 12
SIGN_UP_LEAD = 2 * DAY  # The least that a sign-up is open for, if the cup before it is still going.
LATEST_START = 2 * HOUR  # After its date. Later than that, people would not be there.
EMPTY_BEFORE_STOPPING = 3


def create(tx: Transaction, caller: Caller, options: TournamentOptions) -> tuple[Tournament, OutboxRow | None]:
    """A tournament, and if it is to repeat, its series."""
    cup, promised = organising.create(tx, caller, options)
    if options.is_about_series:
        begin(tx, caller, cup, options)
    return cup, promised


def begin(tx: Transaction, caller: Caller, cup: Tournament, options: TournamentOptions) -> None:
    if options.repeat is None or cup.terms.starts_at is None:
        raise RefusalError("repeat-needs-start")
    if len(stored.running(tx.db, cup.guild_id)) >= limits.SERIES_PER_SERVER:
        raise RefusalError("too-many-series", most=limits.SERIES_PER_SERVER)
    zone, season_cups = zone_meant(tx, caller, options), options.season_cups or USUAL_SEASON
    series = Series(organising.copy_of(cup), options.repeat, zone, season_cups, cup_id=cup.id)
    stored.add(tx.db, series)
    cup.series_id = series.id
    tournaments.save(tx.db, cup)


def zone_meant(tx: Transaction, caller: Caller, options: TournamentOptions) -> str:
    return options.start_zone or people.get(tx.db, caller.id).zone or servers.get(tx.db, caller.guild_id).zone


def step(tx: Transaction, series_id: int) -> None:
    """Open the next sign-up once the last cup is over, or at the latest a little before its date."""
    series = stored.get(tx.db, series_id)
    if series is None:
        return
    cup = seasons.latest_cup(tx, series)
    tx.set_timer(TimerKind.REGULARS, series.id, tx.now)
    if series.stopped_at:
        _end_season_when_done(tx, series)
    elif not (cup and cup.status == "sign-up"):  # Otherwise its start will wake us.
        missed = 0
        while series.date(series.next_date + missed) <= tx.now:
            missed += 1
        start = series.date(series.next_date + missed)
        is_busy = cup is not None and not cup.ended_at
        if is_busy and tx.now < start - SIGN_UP_LEAD:
            tx.set_timer(TimerKind.SERIES, series.id, start - SIGN_UP_LEAD)
        elif len(tournaments.open_ids(tx.db, series.model.guild_id)) >= limits.TOURNAMENTS_PER_SERVER:
            tx.set_timer(TimerKind.SERIES, series.id, tx.now + HOUR)
        else:
            _open_next(tx, series, start, missed)


def _open_next(tx: Transaction, series: Series, start: float, missed: int) -> None:
    cup = replace(organising.copy_of(series.model, start), series_id=series.id)
    organising.publish(tx, cup)
    changes.show(tx, cup)
    if missed:
        changes.announce(tx, cup, BulletinKind.DATES_MISSED, dates=missed)
    series.cup_id, series.next_date = cup.id, series.next_date + missed + 1
    stored.save(tx.db, series)


def is_too_late(tx: Transaction, cup: Tournament, start: float) -> bool:
    """`start` allows for any check-in that is being given back, which must not be what makes it late."""
    latest = (cup.terms.starts_at or tx.now) + LATEST_START
    if cup.terms.check_in:
        latest += schedule.CHECK_IN_LEAD
    return cup.series_id is not None and max(start, tx.now - MINUTE) > latest


def pass_over(tx: Transaction, cup: Tournament, why: BulletinKind) -> None:
    """A series' cup that cannot start on its date is called off, so that the next can open."""
    _call_off(tx, cup)
    changes.announce(tx, cup, why)
    if why is not BulletinKind.PASSED_LATE:
        was_empty(tx, cup)


def _call_off(tx: Transaction, cup: Tournament) -> None:
    for player in cup.active:
        changes.tell(tx, cup, player)
    rulings.call_off(tx, cup)


def was_empty(tx: Transaction, cup: Tournament) -> None:
    if (series := stored.get(tx.db, cup.series_id)) and not series.stopped_at:
        series.empty_in_a_row += 1
        stored.save(tx.db, series)
        if series.empty_in_a_row >= EMPTY_BEFORE_STOPPING:
            halt(tx, series)
            changes.announce(tx, cup, BulletinKind.SERIES_EMPTY, dates=EMPTY_BEFORE_STOPPING)


def was_played(tx: Transaction, cup: Tournament) -> None:
    if (series := stored.get(tx.db, cup.series_id)) and series.empty_in_a_row:
        series.empty_in_a_row = 0
        stored.save(tx.db, series)


def running(tx: Transaction, caller: Caller, number: int | None) -> Series:
    """The series that an organiser means."""
    lookup.require_organiser(tx, caller)
    series = seasons.named_or_nearest(tx, caller, number)
    if series.stopped_at:
        raise RefusalError("series-stopped")
    return series


def skip(tx: Transaction, caller: Caller, number: int, date: int, reason: str = "") -> Series:
    """The control names the date, so that a double tap skips only one."""
    series = running(tx, caller, number)
    next_start = seasons.next_start(tx, series)
    if next_start is None or int(next_start) != date:
        raise RefusalError("already-skipped")
    cup = seasons.latest_cup(tx, series)
    if cup and cup.status == "sign-up":
        _call_off(tx, cup)
    else:
        series.next_date += 1
        stored.save(tx.db, series)
        tx.set_timer(TimerKind.SERIES, series.id, tx.now)
    if cup:
        changes.announce_ruling(tx, cup, BulletinKind.DATE_SKIPPED, caller, reason, date=date)
    return series


def stop(tx: Transaction, caller: Caller, number: int, reason: str = "") -> Series:
    """A sign-up is called off. A cup under way is finished, and counts."""
    series = running(tx, caller, number)
    halt(tx, series)
    if cup := seasons.latest_cup(tx, series):
        if cup.status == "sign-up":
            _call_off(tx, cup)
        changes.announce_ruling(tx, cup, BulletinKind.SERIES_STOPPED, caller, reason)
    return series


def halt(tx: Transaction, series: Series) -> None:
    series.stopped_at = tx.now
    regulars.delete_series(tx.db, series.id)
    stored.save(tx.db, series)
    tx.set_timer(TimerKind.SERIES, series.id, tx.now)


def lose_channel(tx: Transaction, series: Series) -> None:
    series.model.channel_id = None
    halt(tx, series)


def _end_season_when_done(tx: Transaction, series: Series) -> None:
    is_playing = any(cup.series_id == series.id for cup in tournaments.open_in(tx.db, series.model.guild_id))
    season = stored.latest_season(tx.db, series.id)
    if not is_playing and season and season.ended_at is None:
        seasons.crown(tx, series, season)
