"""From `/tournament create` to the start: signing up, checking in and withdrawing."""

from bot.runtime.caller import Caller, mark
from bot.runtime.refusal import RefusalError
from bot.runtime.transaction import Transaction
from bot.services import admission, limits
from bot.services.community import customs
from bot.services.community.servers import allowing_games
from bot.services.lobbies import opening
from bot.services.lobbies.opening import TableOptions
from bot.services.tables import arrivals, notices, referee
from bot.services.tables.match import game_of
from bot.services.tournaments import changes, games, lookup, schedule
from db import ratings, tournaments
from db.customs import SERVER
from db.outbox import Key, OutboxRow
from db.ratings import Ladder
from db.screen_kinds import ScreenKind
from db.tables import Table
from db.tournaments import Entrant, Terms, Tournament
from engine.chance import shuffled
from engine.games import GAMES, save_rules
from engine.tournament.formats import Format

FEWEST_ENTRANTS, MOST_IN_ROUND_ROBIN, MOST_WITHOUT_THREADS = 4, 16, 32
MOST_WAITING = 128


def create(tx: Transaction, caller: Caller, terms: Terms, options: TableOptions) -> tuple[Tournament, OutboxRow | None]:
    lookup.require_organiser(tx, caller)
    admission.require_welcome(tx, caller.guild_id, caller.id)
    allowing_games(tx, caller.guild_id, caller.channel_id, caller.parent_id)
    limits.require_room_for_tournament(tx, caller)
    model = opening.new_table(tx, caller, options)
    place = (caller.guild_id or 0, caller.channel_id)
    tournament = Tournament(
        terms, *place, caller.id, model.switches, model.pace, model.turn_time, caller.threads_possible
    )
    _check_terms(tx, tournament)
    arrivals.remember(tx, caller)
    tournaments.add(tx.db, tournament)
    tournaments.add_entry(tx.db, caller.id, tournament.id)
    changes.wake_director(tx, tournament.id)
    return tournament, tx.promise(Key(ScreenKind.TOURNAMENT, tournament.id), caller.channel_id or 0)


def _check_terms(tx: Transaction, tournament: Tournament) -> None:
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
    if start < tx.now:
        raise RefusalError("time-has-passed")
    if terms.ends_by and schedule.forecast(tournament, terms.cap, start).finish > terms.ends_by + 1:
        raise RefusalError("ends-too-soon")


def sign_up(tx: Transaction, caller: Caller, tournament_id: int) -> Tournament:
    """Before the start, those past the cap wait in order. Afterwards, a Swiss takes late entries for its next round."""
    tournament = _clicked(tx, caller, tournament_id)
    player, late = tournament.player_of(caller.id), tournament.status == "playing"
    if player is not None and tournament.entrants[player].status in ("in", "removed"):
        return tournament
    admission.require_welcome(tx, tournament.guild_id, caller.id)
    if mark(caller.id, tournament_id) in tournament.barred:
        raise RefusalError("was-removed")
    if late and not tournament.takes_late_entries:
        raise RefusalError("entry-closed")
    if len(tournament.active) >= tournament.terms.cap + (0 if late else MOST_WAITING):
        raise RefusalError("tournament-full")
    entrant = Entrant(caller.id, caller.name, checked_in=tournament.checking_in, from_round=tournament.round + 1)
    if player is not None and player in tournament.starting_order:
        tournament.entrants[player] = entrant
    else:
        if player is not None:  # Their old place in the queue is gone, but bulletins may refer to it.
            tournament.entrants[player].user_id, tournament.entrants[player].name = 0, ""
        tournament.entrants.append(entrant)
        tournament.starting_order += [len(tournament.entrants) - 1] if late else []
    arrivals.remember(tx, caller)
    tournaments.add_entry(tx.db, caller.id, tournament.id)
    changes.save(tx, tournament)
    return tournament


def check_in(tx: Transaction, caller: Caller, tournament_id: int) -> Tournament:
    tournament = _clicked(tx, caller, tournament_id)
    tournament.entrants[_entered(tournament, caller)].checked_in = True
    changes.save(tx, tournament)
    return tournament


def withdraw(tx: Transaction, caller: Caller, tournament_id: int) -> Tournament:
    tournament = _clicked(tx, caller, tournament_id)
    drop(tx, tournament, _entered(tournament, caller), removed=False)
    return tournament


def drop(tx: Transaction, tournament: Tournament, player: int, *, removed: bool) -> None:
    """Results so far stand, and a game under way is forfeited."""
    active, cap = tournament.active, tournament.terms.cap
    tournament.entrants[player].status = "removed" if removed else "withdrawn"
    if tournament.status == "sign-up":
        if player in active[:cap] and len(active) > cap:
            changes.tell(tx, tournament, active[cap])
        if not removed and player == len(tournament.entrants) - 1:
            del tournament.entrants[player]
    else:
        games.unseat(tx, tournament, player)
        changes.wake_director(tx, tournament.id)
    changes.save(tx, tournament)


def _clicked(tx: Transaction, caller: Caller, tournament_id: int) -> Tournament:
    tournament = lookup.load(tx, tournament_id)
    if tournament.ended_at:
        raise RefusalError(f"tournament-{tournament.status}")
    if caller.message_id and caller.channel_id and caller.channel_id == tournament.channel_id:
        tournament.has_threads |= caller.threads_possible
        notices.adopt_clicked_message(tx, caller, Key(ScreenKind.TOURNAMENT, tournament_id))
    return tournament


def _entered(tournament: Tournament, caller: Caller) -> int:
    player = tournament.player_of(caller.id)
    if player is None or player not in tournament.active:
        raise RefusalError("not-entered")
    return player


def open_check_in(tx: Transaction, tournament: Tournament) -> None:
    tournament.checking_in = True
    changes.announce(tx, tournament, "check-in")
    for player in tournament.active:
        changes.tell(tx, tournament, player)
    changes.save(tx, tournament, repost=True)


def begin(tx: Transaction, tournament: Tournament) -> None:
    """Settle the field, the seeds and the number of rounds, and freeze the rules."""
    terms = tournament.terms
    field = [player for player in tournament.active if tournament.entrants[player].checked_in or not terms.check_in][
        : terms.cap
    ]
    if len(field) < FEWEST_ENTRANTS:
        raise RefusalError("too-few-entrants", least=FEWEST_ENTRANTS, count=len(field))
    if len(field) > MOST_WITHOUT_THREADS and not tournament.has_threads:
        raise RefusalError("needs-threads", most=MOST_WITHOUT_THREADS)
    forecast = schedule.forecast(tournament, len(field), tx.now)
    if terms.ends_by and forecast.finish > terms.ends_by + 1:
        raise RefusalError("ends-too-soon")
    for player in set(tournament.active) - set(field):
        tournament.entrants[player].status = "left-out"
        changes.tell(tx, tournament, player)
    tournament.status, tournament.seed = "playing", referee.new_seed()
    tournament.starting_order = list(shuffled(field, tournament.seed, "seeds"))
    if terms.seeded:
        ladder = Ladder(tournament.guild_id, terms.game)
        tournament.starting_order.sort(
            key=lambda player: -ratings.get(tx.db, ladder, tournament.entrants[player].user_id).score
        )
    tournament.league_rounds, tournament.rounds, tournament.planned_round_time, *_ = forecast
    model = Table(terms.game, tournament.guild_id, None, None, tournament.switches, [], tx.now)
    tournament.customs = model.customs = [one for one in customs.for_table(tx, model) if one.owner_id == SERVER]
    tournament.switches += [card.slot for card in model.customs if terms.blank_cards]
    tournament.rules, tournament.next_round_approved = save_rules(game_of(model)), True
    changes.save(tx, tournament)
    changes.wake_director(tx, tournament.id)
