"""An organiser's changes to one cup, or to its whole series."""

from dataclasses import replace

from bot.runtime import clock_doubt
from bot.runtime.caller import Caller
from bot.runtime.refusal import RefusalError
from bot.runtime.transaction import Transaction
from bot.services.tournaments import changes, lookup, organising, repeating, seasons
from bot.services.tournaments.option_parts import Change
from bot.services.tournaments.options import TournamentOptions
from bot.services.tournaments.rulings import Ruling
from bot.services.tournaments.terms import differences, edited
from db import series as stored
from db.series import Series
from db.timers import TimerKind
from db.tournament_facts import Bulletin, BulletinKind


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
    """The cup that is taking sign-ups changes too. A new start or repeat counts from that cup."""
    cup = seasons.latest_cup(tx, series)
    if cup is None:
        raise RefusalError("no-tournament")
    is_open = cup.status == "sign-up"
    repeat, season_cups = options.repeat or series.repeat, options.season_cups or series.season_cups
    has_new_repeat = repeat is not series.repeat
    start = series.date(series.next_date - 1 if is_open else series.next_date)
    if is_open and has_new_repeat and cup.terms.starts_at:  # That cup may have been moved.
        start = cup.terms.starts_at
    old = organising.copy_of(series.model, max(start, tx.now))
    new = edited(tx, caller, old, options)
    if new.terms.starts_at is None:
        raise RefusalError("repeat-needs-start")
    changed = differences(old, new)
    if has_new_repeat or season_cups != series.season_cups:
        changed.append(Change.REPEAT)
    if not changed:
        raise RefusalError("nothing-to-edit")
    if options.start or has_new_repeat:
        series.model = new
        series.next_date = 1 if is_open else 0  # Date 0 is the new start, which an open cup takes.
    else:
        series.model = organising.copy_of(new, series.model.terms.starts_at)
    if options.start:
        series.zone = repeating.zone_meant(tx, caller, options)
    series.repeat, series.season_cups = repeat, season_cups
    stored.save(tx.db, series)
    seasons.end_if_complete(tx, series)
    tx.set_timer(TimerKind.SERIES, series.id, tx.now)
    if is_open:  # Naming the repeat makes it an edit even if that cup already has these terms.
        cup, _ = organising.edit(tx, caller, cup.id, replace(options, repeat=repeat))
    bulletin = Bulletin(cup.id, BulletinKind.EDITED_SERIES, tx.now, caller.id, details=dict.fromkeys(changed, 1))
    if not is_open:  # No sheet shows the change yet.
        changes.post(tx, cup, bulletin)
    return cup, bulletin
