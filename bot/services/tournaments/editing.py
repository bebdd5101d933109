"""An organiser's changes to one cup, or to its whole series."""

from dataclasses import replace
from datetime import datetime

from bot.runtime import clock_doubt
from bot.runtime.caller import Caller
from bot.runtime.refusal import RefusalError
from bot.runtime.transaction import Transaction
from bot.services.tournaments import changes, lookup, moving, organising, repeating, seasons
from bot.services.tournaments.moving import Times
from bot.services.tournaments.option_parts import Change
from bot.services.tournaments.options import TournamentOptions
from bot.services.tournaments.rulings import Ruling
from bot.services.tournaments.terms import differences, edited
from db import series as stored
from db.series import Series
from db.timers import TimerKind
from db.tournament_facts import Bulletin, BulletinKind, Tournament
from engine.clock import zone_named
from engine.tournament.seasons import date_of


def times_so_far(
    tx: Transaction, caller: Caller, number: int | None, *, whole_series: bool, repeat: str | None = None
) -> Times:
    """Those that the same edit would change."""
    cup = lookup.to_edit(tx, caller, number)
    series = stored.get(tx.db, cup.series_id)
    if series and not series.stopped_at and (whole_series or repeat):
        cup = _next_as_usual(tx, series, repeat)
    return Times(cup.terms.starts_at, cup.terms.ends_by)


def _usual_date(tx: Transaction, series: Series, latest: Tournament) -> int:
    """The number of the series' first date for a cup that has yet to start, wherever that cup has been moved to."""
    number = series.next_date - 1 if latest.status == "sign-up" else series.next_date
    while series.date(number) < tx.now:
        number += 1
    return number


def _latest(tx: Transaction, series: Series) -> Tournament:
    cup = seasons.latest_cup(tx, series)
    if cup is None:
        raise RefusalError("no-tournament")
    return cup


def _next_as_usual(tx: Transaction, series: Series, repeat: str | None) -> Tournament:
    """The next cup on the series' own terms. A new repeat counts from the open cup, which may have been moved."""
    cup = _latest(tx, series)
    if cup.status == "sign-up" and repeat not in (None, series.repeat) and cup.terms.starts_at:
        return organising.copy_of(series.model, max(cup.terms.starts_at, tx.now))
    return organising.copy_of(series.model, series.date(_usual_date(tx, series, cup)))


def edit(
    tx: Transaction, caller: Caller, number: int | None, options: TournamentOptions, *, whole_series: bool
) -> Ruling:
    """One cup, unless the whole series is meant."""
    cup = lookup.to_edit(tx, caller, number)
    clock_doubt.require_the_date(tx)
    series = stored.get(tx.db, cup.series_id)
    if series and not series.stopped_at and (whole_series or options.is_about_series):
        return _edit_series(tx, caller, series, options)
    if whole_series:
        raise RefusalError("no-series")
    cup, bulletin = organising.edit(tx, caller, cup.id, options)
    if options.is_about_series:
        repeating.begin(tx, caller, cup, options)
    elif cup.series_id and cup.terms.starts_at is None:
        raise RefusalError("repeat-needs-start")
    if series and not series.stopped_at:
        bulletin = replace(bulletin, kind=BulletinKind.EDITED_ONE)
    return cup, bulletin


def _edit_series(tx: Transaction, caller: Caller, series: Series, options: TournamentOptions) -> Ruling:
    """The cup that is taking sign-ups changes too, even if the series already has these terms."""
    cup = _latest(tx, series)
    is_open = cup.status == "sign-up"
    repeat, season_cups = options.repeat or series.repeat, options.season_cups or series.season_cups
    old = _next_as_usual(tx, series, repeat)
    new = edited(tx, caller, old, options)
    if new.terms.starts_at is None:
        raise RefusalError("repeat-needs-start")
    if is_open and options.end and not options.start:  # A cup that was moved gets as long as the others.
        options = replace(options, end=moving.moved(new.terms, cup.terms.starts_at).ends_by or options.end)
    its_own = edited(tx, caller, cup, options) if is_open else cup
    changed = differences(old, new) + differences(cup, its_own)
    if repeat is not series.repeat or season_cups != series.season_cups:
        changed.append(Change.REPEAT)
    if not changed:
        raise RefusalError("nothing-to-edit")
    usual = _usual_date(tx, series, cup)
    if options.start:
        series.zone = repeating.zone_meant(tx, caller, options)
    if options.start or repeat is not series.repeat:
        series.repeat = repeat
        series.next_date = _reschedule(series, new, usual) + (1 if is_open else 0)
    else:
        series.model = organising.copy_of(new, series.model.terms.starts_at)
    series.season_cups = season_cups
    stored.save(tx.db, series)
    seasons.end_if_complete(tx, series)
    tx.set_timer(TimerKind.SERIES, series.id, tx.now)
    news = moving.news(old.terms, new.terms) | moving.news(cup.terms, its_own.terms)
    details: dict[str, int] = {**dict.fromkeys(changed, 1), **news}
    bulletin = Bulletin(cup.id, BulletinKind.EDITED_SERIES, tx.now, caller.id, details=details)
    if its_own != cup:
        return organising.edit(tx, caller, cup.id, options)[0], bulletin
    if is_open:
        changes.show(tx, cup)
    if cup.active or not is_open:
        changes.post(tx, cup, bulletin)
    return cup, bulletin


def _reschedule(series: Series, new: Tournament, usual: int) -> int:
    """Make `new` the model, and return the number of its date.

    If only the hour of date `usual` has changed, dates are still counted from the first, so that a series on the 31st
    is not left on the 30th.
    """
    start, zone = new.terms.starts_at or 0, zone_named(series.zone)
    first_day = datetime.fromtimestamp(series.date(0), zone).date()
    first = datetime.combine(first_day, datetime.fromtimestamp(start, zone).timetz()).timestamp()
    if date_of(first, series.zone, series.repeat, usual) != start:
        first, usual = start, 0
    series.model = organising.copy_of(new, first)
    return usual
