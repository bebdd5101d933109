"""Before the start: creating a tournament, changing its terms, and inviting people."""

from dataclasses import replace

from bot.runtime import clock_doubt
from bot.runtime.caller import Caller
from bot.runtime.refusal import RefusalError
from bot.runtime.transaction import Transaction
from bot.services import admission, limits
from bot.services.community.servers import allowing_games
from bot.services.tables import arrivals
from bot.services.tournaments import changes, lookup, moving, schedule
from bot.services.tournaments.option_parts import Change
from bot.services.tournaments.options import CLEARED, TournamentOptions
from bot.services.tournaments.terms import DEFAULTS, differences, drafted, edited
from db import blocks, moderation, tournaments
from db.outbox import Key, OutboxRow
from db.screen_kinds import ScreenKind
from db.tournament_facts import Bulletin, BulletinKind, Terms, Tournament
from engine.games import GAMES

MOST_INVITED = 100


def create(
    tx: Transaction, caller: Caller, options: TournamentOptions, base: Terms = DEFAULTS
) -> tuple[Tournament, OutboxRow | None]:
    lookup.require_organiser(tx, caller)
    admission.require_welcome(tx, caller.guild_id, caller.id)
    allowing_games(tx, caller.guild_id, caller.channel_id, caller.parent_id)
    limits.require_room_for_tournament(tx, caller)
    clock_doubt.require_the_date(tx)
    tournament = drafted(tx, caller, base, options)
    arrivals.remember(tx, caller)
    publish(tx, tournament)
    if tournament.channel_id is None:
        return tournament, None
    return tournament, tx.promise(Key(ScreenKind.TOURNAMENT, tournament.id), tournament.channel_id)


def publish(tx: Transaction, tournament: Tournament) -> None:
    _expect_start(tx, tournament)
    tournaments.add(tx.db, tournament)
    if tournament.organiser_id:
        tournaments.add_entry(tx.db, tournament.organiser_id, tournament.id)
    changes.wake_director(tx, tournament.id)


def _expect_start(tx: Transaction, tournament: Tournament) -> None:
    """Those who sign up within the last hour need no reminder."""
    starts_at = tournament.terms.starts_at
    tournament.is_reminded = starts_at is not None and starts_at - tx.now <= schedule.REMINDER_LEAD


def copy_of(old: Tournament, starts_at: float | None = None) -> Tournament:
    """Its terms and nothing that happened under them. With a new start, its end moves as far."""
    terms = moving.moved(old.terms, starts_at or old.terms.starts_at)
    switches = [switch for switch in old.switches if switch not in GAMES[terms.game].blank_slots]
    return Tournament(
        terms,
        guild_id=old.guild_id,
        channel_id=old.channel_id,
        organiser_id=old.organiser_id,
        switches=switches,
        pace=old.pace,
        turn_time=old.turn_time,
        reserve=old.reserve,
        has_threads=old.has_threads,
    )


def copy(
    tx: Transaction, caller: Caller, number: int | None, options: TournamentOptions
) -> tuple[Tournament, OutboxRow | None]:
    """Open a tournament here on the terms of any other, past or present."""
    old = lookup.to_run(tx, caller, number, "sign-up", "playing", "finished", "cancelled")
    start = None if options.start is CLEARED else options.start
    model = copy_of(old, start)
    if not (start and old.terms.starts_at):  # The old times are past, and there is nothing to move them by.
        model.terms.starts_at = model.terms.ends_by = None
    presets = GAMES[model.terms.game].presets
    rules = next((name for name in presets if set(presets[name]) == set(model.switches)), None)
    options = replace(options, rules=rules, pace=old.pace, turn_time=old.timing.exact_time)
    return create(tx, caller, options, model.terms)


def edit(
    tx: Transaction, caller: Caller, number: int | None, options: TournamentOptions
) -> tuple[Tournament, Bulletin]:
    """The sign-ups stay."""
    old = lookup.yet_to_start(tx, caller, number)
    new = edited(tx, caller, old, options)
    if new == old and not options.is_about_series:
        raise RefusalError("nothing-to-edit")
    changed = differences(old, new)
    if Change.START in changed or Change.CHECK_IN in changed:
        _expect_start(tx, new)
        new.checking_in = False
        changes.redraw_check_in(tx, new)
        new.entrants = [replace(entrant, checked_in=False) for entrant in old.entrants]
    for player in _affected(old, new):
        new.entrants[player].has_news = True
        changes.tell(tx, new, player)
    changes.save(tx, new)
    changes.wake_director(tx, new.id)
    changes.wake_series(tx, new)
    details: dict[str, int] = {**dict.fromkeys(changed, 1), **moving.news(old.terms, new.terms)}
    bulletin = Bulletin(new.id, BulletinKind.EDITED, tx.now, caller.id, details=details)
    if new.active:
        changes.post(tx, new, bulletin)
    return new, bulletin


def _affected(old: Tournament, new: Tournament) -> list[int]:
    """Everyone, if the game, the pace or the start has changed. Otherwise those who have gained or lost a place."""
    if new.terms.game != old.terms.game or new.pace != old.pace or new.terms.starts_at != old.terms.starts_at:
        return new.active
    low, high = sorted((old.terms.cap, new.terms.cap))
    return new.active[low:high]


def invite(tx: Transaction, caller: Caller, number: int | None, user_id: int) -> tuple[Tournament, Bulletin]:
    """A mention in its channel, once for each person."""
    tournament = lookup.to_run(tx, caller, number, "sign-up", "playing")
    if not tournament.takes_entries:
        raise RefusalError("entry-closed")
    invited = [one.guest for one in tournaments.bulletins(tx.db, tournament.id) if one.kind is BulletinKind.INVITED]
    if len(invited) >= MOST_INVITED:
        raise RefusalError("too-many-guests", most=MOST_INVITED)
    player = tournament.player_of(user_id)
    is_entered = player is not None and tournament.entrants[player].status in ("in", "removed")
    is_banned = moderation.is_banned(tx.db, tournament.guild_id, user_id)
    is_blocked = blocks.any_between(tx.db, user_id, [caller.id])
    if user_id in invited or is_entered or is_banned or is_blocked or tournament.channel_id is None:
        raise RefusalError("cannot-invite-entrant")
    bulletin = Bulletin(tournament.id, BulletinKind.INVITED, tx.now, caller.id, guest=user_id)
    changes.post(tx, tournament, bulletin)
    return tournament, bulletin
