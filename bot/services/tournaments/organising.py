"""Before the start: creating a tournament, changing its terms, and inviting people."""

from dataclasses import asdict, replace
from typing import Any

from bot.runtime.caller import Caller
from bot.runtime.refusal import RefusalError
from bot.runtime.transaction import Transaction
from bot.services import admission, limits
from bot.services.community.servers import allowing_games
from bot.services.lobbies import opening
from bot.services.lobbies.opening import TableOptions
from bot.services.tables import arrivals
from bot.services.tournaments import changes, lookup, schedule
from bot.services.tournaments.wishes import Wishes, check_terms, edited, spelt_out
from db import blocks, moderation, tournaments
from db.outbox import Key, OutboxRow
from db.screen_kinds import ScreenKind
from db.tournament_facts import Bulletin, Terms, Tournament
from engine.games import GAMES

MOST_INVITED = 100


def create(tx: Transaction, caller: Caller, wishes: Wishes) -> tuple[Tournament, OutboxRow | None]:
    lookup.require_organiser(tx, caller)
    admission.require_welcome(tx, caller.guild_id, caller.id)
    allowing_games(tx, caller.guild_id, caller.channel_id, caller.parent_id)
    limits.require_room_for_tournament(tx, caller)
    wishes = spelt_out(wishes, Terms(**wishes.terms))
    terms = Terms(**wishes.terms)
    model = opening.new_table(tx, caller, TableOptions(terms.game, wishes.rules, wishes.pace, wishes.turn_time))
    place = (caller.guild_id or 0, caller.channel_id)
    tournament = Tournament(
        terms, *place, caller.id, model.switches, model.pace, model.turn_time, caller.threads_possible
    )
    check_terms(tx, tournament)
    arrivals.remember(tx, caller)
    publish(tx, tournament)
    return tournament, tx.promise(Key(ScreenKind.TOURNAMENT, tournament.id), caller.channel_id or 0)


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
    terms = old.terms
    shift = starts_at - old.terms.starts_at if starts_at and old.terms.starts_at else 0
    terms = replace(terms, starts_at=starts_at or terms.starts_at, ends_by=terms.ends_by and terms.ends_by + shift)
    switches = [switch for switch in old.switches if switch not in GAMES[terms.game].blank_slots]
    return Tournament(
        terms, old.guild_id, old.channel_id, old.organiser_id, switches, old.pace, old.turn_time, old.has_threads
    )


def copy(
    tx: Transaction, caller: Caller, number: int | None, changed: dict[str, Any]
) -> tuple[Tournament, OutboxRow | None]:
    """Open a tournament here on the terms of any other, past or present."""
    old = lookup.to_run(tx, caller, number, "sign-up", "playing", "finished", "cancelled")
    terms = copy_of(old, changed.get("starts_at")).terms
    if not (changed.get("starts_at") and old.terms.starts_at):
        terms = replace(terms, starts_at=None, ends_by=None)
    presets, switches = GAMES[terms.game].presets, set(copy_of(old).switches)
    rules = next((name for name in presets if set(presets[name]) == switches), None)
    return create(tx, caller, Wishes(asdict(terms) | changed, rules, old.pace, old.turn_time))


def edit(tx: Transaction, caller: Caller, number: int | None, wishes: Wishes) -> tuple[Tournament, Bulletin]:
    """The sign-ups stay. Entrants are told if the game, the pace or the start has changed, or their place has."""
    old = lookup.to_run(tx, caller, number, "sign-up", "playing")
    if old.status == "playing":
        raise RefusalError("edit-too-late")
    new = edited(tx, caller, old, wishes)
    if new == old and not (wishes.repeat or wishes.season_cups):
        raise RefusalError("nothing-to-edit")
    if (new.terms.starts_at, new.terms.check_in) != (old.terms.starts_at, old.terms.check_in):
        _expect_start(tx, new)
        new.checking_in = False
        new.entrants = [replace(entrant, checked_in=False) for entrant in old.entrants]
    matters = [(one.terms.game, one.pace, one.terms.starts_at) for one in (old, new)]
    low, high = sorted((old.terms.cap, new.terms.cap))
    for player in new.active if matters[0] != matters[1] else new.active[low:high]:
        new.entrants[player].has_news = True
        changes.tell(tx, new, player)
    changes.save(tx, new)
    changes.wake_director(tx, new.id)
    bulletin = Bulletin(new.id, "edited", tx.now, caller.id, details=differences(old, new))
    if new.active:
        changes.post(tx, new, bulletin)
    return new, bulletin


def differences(old: Tournament, new: Tournament) -> dict[str, int]:
    """What has changed, under the names of `changed-` messages."""

    def parts(one: Tournament) -> dict[str, object]:
        terms = one.terms
        return {
            "name": terms.name,
            "description": terms.description,
            "game": (terms.game, one.switches, terms.blank_cards),
            "pace": (one.pace, one.turn_time),
            "start": terms.starts_at,
            "check-in": terms.check_in,
            "length": (terms.ends_by, terms.round_time, terms.let_finish, terms.manual),
            "rounds": (terms.rounds, terms.games_per_round),
            "format": (terms.format, terms.table_size, terms.top_cut, terms.seeded),
            "cap": terms.cap,
        }

    return {name: 1 for name, value in parts(new).items() if value != parts(old)[name]}


def invite(tx: Transaction, caller: Caller, number: int | None, user_id: int) -> tuple[Tournament, Bulletin]:
    """A mention in its channel, once for each person."""
    tournament = lookup.to_run(tx, caller, number, "sign-up", "playing")
    if tournament.status == "playing" and not tournament.takes_late_entries:
        raise RefusalError("entry-closed")
    invited = [one.guest for one in tournaments.bulletins(tx.db, tournament.id) if one.kind == "invited"]
    if len(invited) >= MOST_INVITED:
        raise RefusalError("too-many-guests", most=MOST_INVITED)
    player = tournament.player_of(user_id)
    is_known = user_id in invited or (player is not None and tournament.entrants[player].status in ("in", "removed"))
    is_barred = moderation.is_banned(tx.db, tournament.guild_id, user_id) or blocks.any_between(
        tx.db, user_id, [caller.id]
    )
    if is_known or is_barred or tournament.channel_id is None:
        raise RefusalError("cannot-invite-entrant")
    bulletin = Bulletin(tournament.id, "invited", tx.now, caller.id, guest=user_id)
    changes.post(tx, tournament, bulletin)
    return tournament, bulletin
