"""From the sign-up sheet to the start: signing up, checking in and withdrawing."""

from dataclasses import replace

from bot.runtime.caller import Caller, mark
from bot.runtime.refusal import Moment, RefusalError
from bot.runtime.transaction import Transaction
from bot.services import admission
from bot.services.community import customs
from bot.services.tables import arrivals, notices, referee
from bot.services.tables.match import game_of
from bot.services.tournaments import changes, games, lookup, schedule
from bot.services.tournaments.schedule import Forecast
from db import outbox, ratings, regulars, tournaments
from db.customs import SERVER
from db.outbox import Key
from db.ratings import Ladder
from db.regulars import Reply, Wish
from db.screen_kinds import ScreenKind
from db.table_facts import Table
from db.table_kinds import TournamentGame
from db.tournament_facts import BulletinKind, Entrant, Tournament
from engine.chance import shuffled
from engine.games import save_rules

FEWEST_ENTRANTS, MOST_WITHOUT_THREADS = 4, 32
MOST_WAITING = 128


def sign_up(tx: Transaction, caller: Caller, tournament_id: int) -> Tournament:
    """Before the start, those past the cap wait in order. Afterwards, a Swiss takes late entries for its next round."""
    tournament = _clicked(tx, caller, tournament_id)
    player = tournament.player_of(caller.id)
    if player is not None and tournament.entrants[player].status in ("in", "removed"):
        return tournament
    is_hidden = tournament.channel_id is not None and caller.cannot_see(tournament.channel_id)
    if caller.guild_id != tournament.guild_id or is_hidden:
        raise RefusalError("no-tournament")
    sign_up_as(tx, caller, tournament, caller.name)
    return tournament


def sign_up_as(tx: Transaction, caller: Caller, tournament: Tournament, name: str) -> None:
    """For someone who is not in it, and is known to see its channel."""
    _require_welcome(tx, tournament, caller.id)
    if not tournament.takes_entries:
        raise RefusalError("entry-closed")
    if is_full(tournament):
        raise RefusalError("tournament-full")
    admit(tx, tournament, Entrant(caller.id, name, checked_in=tournament.checking_in))
    note_reply(tx, tournament, caller.id, Reply.SIGNED_UP)
    regular = regulars.get(tx.db, tournament.series_id or 0, caller.id)
    if regular.wish is Wish.LAPSED or (regular.wish is Wish.NEXT and tournament.status == "sign-up"):
        regulars.save(tx.db, replace(regular, wish=Wish.NONE))
    arrivals.remember(tx, caller)
    changes.save(tx, tournament)


def _require_welcome(tx: Transaction, tournament: Tournament, user_id: int) -> None:
    admission.require_welcome(tx, tournament.guild_id, user_id)
    if mark(user_id, tournament.id) in tournament.barred:
        raise RefusalError("was-removed")
    if mark(user_id, tournament.id) in tournament.forgotten:
        raise RefusalError("entered-before")


def is_shut_out(tx: Transaction, tournament: Tournament, user_id: int) -> bool:
    try:
        _require_welcome(tx, tournament, user_id)
    except RefusalError:
        return True
    return False


def is_full(tournament: Tournament) -> bool:
    """With its waiting list, until it starts."""
    return len(tournament.active) >= tournament.terms.cap + (MOST_WAITING if tournament.status == "sign-up" else 0)


def admit(tx: Transaction, tournament: Tournament, entrant: Entrant) -> None:
    """The caller saves the tournament."""
    player, entrant.from_round = tournament.player_of(entrant.user_id), tournament.round + 1
    if player is not None and player in tournament.starting_order:
        tournament.entrants[player] = entrant
    else:
        if player is not None:  # Their old place in the queue is gone, but bulletins may refer to it.
            tournament.entrants[player].user_id, tournament.entrants[player].name = 0, ""
        tournament.entrants.append(entrant)
        if tournament.status == "playing":
            tournament.starting_order.append(len(tournament.entrants) - 1)
    tournaments.add_entry(tx.db, entrant.user_id, tournament.id)


def note_reply(tx: Transaction, tournament: Tournament, user_id: int, reply: Reply) -> None:
    """So that a series neither asks nor enters someone who has settled this date."""
    if tournament.series_id:
        regulars.put_reply(tx.db, tournament.id, user_id, tournament.series_id, reply)
        outbox.call_off_alert(tx.db, Key(ScreenKind.NEXT_CUP, tournament.id, user_id))  # It is no longer true.


def check_in(tx: Transaction, caller: Caller, tournament_id: int) -> Tournament:
    tournament = _clicked(tx, caller, tournament_id)
    tournament.entrants[_entered(tournament, caller)].checked_in = True
    changes.save(tx, tournament)
    return tournament


def withdraw(tx: Transaction, caller: Caller, tournament_id: int) -> Tournament:
    tournament = _clicked(tx, caller, tournament_id)
    drop(tx, tournament, _entered(tournament, caller), removed=False)
    note_reply(tx, tournament, caller.id, Reply.DECLINED)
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
        if caller.threads_possible:
            tournament.has_threads = True
        notices.adopt_clicked_message(tx, caller, Key(ScreenKind.TOURNAMENT, tournament_id))
    return tournament


def _entered(tournament: Tournament, caller: Caller) -> int:
    player = tournament.player_of(caller.id)
    if player is None or player not in tournament.active:
        raise RefusalError("not-entered")
    return player


def remind(tx: Transaction, tournament: Tournament) -> None:
    tournament.is_reminded = True
    for player in tournament.active[: tournament.terms.cap]:
        changes.tell(tx, tournament, player)
    tournaments.save(tx.db, tournament)


def open_check_in(tx: Transaction, tournament: Tournament) -> None:
    tournament.checking_in = True
    changes.announce(tx, tournament, BulletinKind.CHECK_IN)
    for player in tournament.active:
        changes.tell(tx, tournament, player)
    changes.save(tx, tournament, repost=True)


def too_soon(tournament: Tournament, forecast: Forecast, start: float) -> RefusalError:
    return RefusalError("ends-too-soon", end=Moment(schedule.remedies(tournament, forecast, start).end))


def begin(tx: Transaction, tournament: Tournament) -> None:
    """Settle the field, the seeds and the number of rounds, and freeze the rules."""
    terms = tournament.terms
    ready = [player for player in tournament.active if tournament.entrants[player].checked_in or not terms.check_in]
    field = ready[: terms.cap]
    if len(field) < FEWEST_ENTRANTS:
        raise RefusalError("too-few-entrants", least=FEWEST_ENTRANTS, count=len(field))
    if len(field) > MOST_WITHOUT_THREADS and not tournament.has_threads:
        raise RefusalError("needs-threads", most=MOST_WITHOUT_THREADS)
    forecast = schedule.forecast(tournament, len(field), tx.now)
    if terms.ends_by and forecast.finish > terms.ends_by + 1:
        raise too_soon(tournament, forecast, tx.now)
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
    tournament.league_rounds, tournament.rounds = forecast.league_rounds, forecast.rounds
    tournament.planned_round_time = forecast.round_time
    model = Table(
        terms.game, TournamentGame(tournament.guild_id, tournament.id), None, None, tournament.switches, [], tx.now
    )
    tournament.customs = model.customs = [one for one in customs.for_table(tx, model) if one.owner_id == SERVER]
    if terms.blank_cards:
        tournament.switches += [card.slot for card in model.customs]
    tournament.rules, tournament.next_round_approved = save_rules(game_of(model)), True
    changes.redraw_check_in(tx, tournament)
    changes.wake_series(tx, tournament)
    changes.save(tx, tournament)
    changes.wake_director(tx, tournament.id)
