"""From `/tournament create` to the start: signing up, checking in and withdrawing."""

from bot.services import arrivals, customs, limits, lobbies, notices, referee
from bot.services.lobbies import Wishes
from bot.services.match import game_of
from bot.services.servers import allowing_games
from bot.services.tournaments import games, office, schedule
from bot.services.work import Caller, RefusalError, Work
from db import ratings, tournaments
from db.customs import SERVER
from db.outbox import Key, Slip
from db.ratings import Ladder
from db.tables import Table
from db.tournaments import Entrant, Terms, Tournament
from engine.chance import shuffled
from engine.clock import MINUTE
from engine.games import GAMES, save_rules

FEWEST_ENTRANTS, MOST_IN_ROUND_ROBIN, MOST_WITHOUT_THREADS = 4, 16, 32
MOST_WAITING = 128
CHECK_IN_LEAD = 30 * MINUTE


def create(work: Work, caller: Caller, terms: Terms, wishes: Wishes) -> tuple[Tournament, Slip | None]:
    office.require_organiser(work, caller)
    allowing_games(work, caller)
    limits.require_room_for_tournament(work, caller)
    model = lobbies.new_table(work, caller, wishes)
    place = (caller.guild_id or 0, caller.channel_id)
    tournament = Tournament(
        terms, *place, caller.id, model.switches, model.pace, model.turn_time, caller.threads_possible
    )
    _check_terms(work, tournament)
    arrivals.remember(work, caller)
    tournaments.add(work.db, tournament)
    tournaments.add_entry(work.db, caller.id, tournament.id)
    office.wake_director(work, tournament.id)
    return tournament, work.promise(Key("tournament", tournament.id), caller.channel_id or 0)


def _check_terms(work: Work, tournament: Tournament) -> None:
    terms = tournament.terms
    seats, start = GAMES[terms.game].seats, terms.starts_at or work.now
    if not terms.name:
        raise RefusalError("needs-name")
    if tournament.table_size not in seats:
        raise RefusalError("table-size", least=seats[0], most=seats[-1])
    if terms.format == "round-robin":
        terms.cap = min(terms.cap, MOST_IN_ROUND_ROBIN)
        if tournament.table_size != 2:
            raise RefusalError("round-robin-pairs")
    if terms.rounds and not terms.format.startswith("swiss"):
        raise RefusalError("rounds-follow-field")
    if terms.top_cut and terms.format != "swiss-cut":
        raise RefusalError("cut-needs-format")
    if start < work.now:
        raise RefusalError("time-has-passed")
    if terms.ends_by and schedule.forecast(tournament, terms.cap, start).finish > terms.ends_by + 1:
        raise RefusalError("ends-too-soon")


def sign_up(work: Work, caller: Caller, tournament_id: int) -> Tournament:
    """Before the start, those past the cap wait in order. Afterwards, a Swiss takes late entries for its next round."""
    tournament = _clicked(work, caller, tournament_id)
    player, late = tournament.player_of(caller.id), tournament.status == "playing"
    if player is not None and tournament.entrants[player].status in ("in", "removed"):
        return tournament
    if late and not (tournament.terms.format.startswith("swiss") and tournament.round < tournament.league_rounds):
        raise RefusalError("entry-closed")
    if len(tournament.active) >= tournament.terms.cap + (0 if late else MOST_WAITING):
        raise RefusalError("tournament-full")
    entrant = Entrant(caller.id, caller.name, checked_in=tournament.checking_in, from_round=tournament.round + 1)
    if player is not None and player in tournament.seeds:
        tournament.entrants[player] = entrant
    else:
        if player is not None:  # Their old place in the queue is gone, but bulletins may refer to it.
            tournament.entrants[player].user_id, tournament.entrants[player].name = 0, ""
        tournament.entrants.append(entrant)
        tournament.seeds += [len(tournament.entrants) - 1] if late else []
    arrivals.remember(work, caller)
    tournaments.add_entry(work.db, caller.id, tournament.id)
    office.save(work, tournament)
    return tournament


def check_in(work: Work, caller: Caller, tournament_id: int) -> Tournament:
    tournament = _clicked(work, caller, tournament_id)
    tournament.entrants[_entered(tournament, caller)].checked_in = True
    office.save(work, tournament)
    return tournament


def withdraw(work: Work, caller: Caller, tournament_id: int) -> Tournament:
    tournament = _clicked(work, caller, tournament_id)
    drop(work, tournament, _entered(tournament, caller), removed=False)
    return tournament


def drop(work: Work, tournament: Tournament, player: int, *, removed: bool) -> None:
    """Results so far stand, and a game under way is forfeited."""
    active, cap = tournament.active, tournament.terms.cap
    tournament.entrants[player].status = "removed" if removed else "withdrawn"
    if tournament.status == "sign-up":
        if player in active[:cap] and len(active) > cap:
            office.tell(work, tournament, active[cap])
        if not removed and player == len(tournament.entrants) - 1:
            del tournament.entrants[player]
    else:
        games.unseat(work, tournament, player)
        office.wake_director(work, tournament.id)
    office.save(work, tournament)


def _clicked(work: Work, caller: Caller, tournament_id: int) -> Tournament:
    tournament = office.load(work, tournament_id)
    if tournament.ended_at:
        raise RefusalError(f"tournament-{tournament.status}")
    if caller.message_id and caller.channel_id and caller.channel_id == tournament.channel_id:
        tournament.has_threads |= caller.threads_possible
        notices.adopt_clicked_message(work, caller, Key("tournament", tournament_id))
    return tournament


def _entered(tournament: Tournament, caller: Caller) -> int:
    player = tournament.player_of(caller.id)
    if player is None or player not in tournament.active:
        raise RefusalError("not-entered")
    return player


def open_check_in(work: Work, tournament: Tournament) -> None:
    tournament.checking_in = True
    office.announce(work, tournament, "check-in")
    for player in tournament.active:
        office.tell(work, tournament, player)
    office.save(work, tournament, repost=True)


def begin(work: Work, tournament: Tournament) -> None:
    """Settle the field, the seeds and the number of rounds, and freeze the rules."""
    terms = tournament.terms
    field = [player for player in tournament.active if tournament.entrants[player].checked_in or not terms.check_in][
        : terms.cap
    ]
    if len(field) < FEWEST_ENTRANTS:
        raise RefusalError("too-few-entrants", least=FEWEST_ENTRANTS, count=len(field))
    if len(field) > MOST_WITHOUT_THREADS and not tournament.has_threads:
        raise RefusalError("needs-threads", most=MOST_WITHOUT_THREADS)
    forecast = schedule.forecast(tournament, len(field), work.now)
    if terms.ends_by and forecast.finish > terms.ends_by + 1:
        raise RefusalError("ends-too-soon")
    for player in set(tournament.active) - set(field):
        tournament.entrants[player].status = "left-out"
        office.tell(work, tournament, player)
    tournament.status, tournament.seed = "playing", referee.new_seed()
    tournament.seeds = list(shuffled(field, tournament.seed, "seeds"))
    if terms.seeded:
        ladder = Ladder(tournament.guild_id, terms.game)
        tournament.seeds.sort(
            key=lambda player: -ratings.get(work.db, ladder, tournament.entrants[player].user_id).score
        )
    tournament.league_rounds, tournament.rounds, tournament.planned_round_time, *_ = forecast
    model = Table(terms.game, tournament.guild_id, None, None, tournament.switches, [], work.now)
    tournament.customs = model.customs = [one for one in customs.for_table(work, model) if one.owner_id == SERVER]
    tournament.switches += [card.slot for card in model.customs if terms.blank_cards]
    tournament.rules, tournament.next_round_approved = save_rules(game_of(model)), True
    office.save(work, tournament)
    office.wake_director(work, tournament.id)
