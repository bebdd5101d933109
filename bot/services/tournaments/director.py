"""Runs the rounds. Each step looks at what is stored and does the next thing, so a restart needs no special care."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from bot.services import heartbeat
from bot.services.desk import Desk
from bot.services.notices import NEWS
from bot.services.tournaments import board, entry, games, office, schedule
from bot.services.work import RefusalError, Work
from bot.services.workshop import Workshop
from db import timers, tournaments
from db.outbox import Key
from db.timers import Timer
from db.tournaments import Pairing, Tournament
from engine.chance import derived
from engine.tournament import formats, swiss
from engine.tournament.formats import Seating
from engine.tournament.results import byes

TABLES_PER_STEP = 8  # Keeps each transaction short, so that clicks never queue behind a whole round.


class Draw(NamedTuple):
    """A round to seat, and the players that it is for."""

    number: int
    active: list[int]
    seat: Callable[[], Seating]


async def direct(workshop: Workshop, desk: Desk, timer: Timer) -> None:
    if await desk.write(_step, timer.subject) and (draw := await desk.study(_draw, timer.subject)):
        await desk.write(_open_round, timer.subject, draw, await workshop.run(draw.seat))


def _step(work: Work, tournament_id: int) -> bool:
    """True if the next round is to be seated. The timer then stays due until that is done."""
    timers.take(work.db, "tournament", tournament_id)
    tournament = office.load(work, tournament_id)
    heartbeat.beat(work)
    if tournament.status == "sign-up":
        _await_start(work, tournament)
    if tournament.status != "playing" or tournament.paused_at or not _play_round(work, tournament):
        return False
    if tournament.closed_round < tournament.round:
        _close_round(work, tournament)
    if _is_decided(work, tournament):
        played = tournament.active or any(row.points for row in board.of(work, tournament).standings)
        tournament.status, tournament.ended_at = "finished" if played else "cancelled", work.now
        office.save(work, tournament)
        office.announce(work, tournament, "podium" if played else "nobody-played")
        return False
    if tournament.terms.manual and not tournament.next_round_approved:
        return False
    office.wake_director(work, tournament_id)
    return True


def _await_start(work: Work, tournament: Tournament) -> None:
    terms = tournament.terms
    if terms.starts_at is None:
        return
    opens = terms.starts_at - entry.CHECK_IN_LEAD
    if terms.check_in and not tournament.checking_in and work.now >= opens:
        entry.open_check_in(work, tournament)
    if work.now < terms.starts_at:
        work.set_timer("tournament", tournament.id, opens if terms.check_in and work.now < opens else terms.starts_at)
        return
    try:
        entry.begin(work, tournament)
    except RefusalError as refusal:
        terms.starts_at = None
        office.announce(work, tournament, f"held-{refusal.reason}")
        office.save(work, tournament)


def _play_round(work: Work, tournament: Tournament) -> bool:
    """Take results, deal games, and at the deadline finish them. True once every table is done."""
    deadline, pairings = (
        schedule.deadline(work, tournament),
        tournaments.pairings(work.db, tournament.id, tournament.round),
    )
    overdue, spent, earlier = work.now >= deadline, 0, None
    for pairing in pairings:
        if spent >= TABLES_PER_STEP:
            break
        if overdue and pairing.table_id:
            games.finish_by_computer(work, pairing.table_id)
        spent += games.take_result(work, tournament, pairing)
        if not pairing.table_id and games.next_players(tournament, pairing) and (pairing.is_placed or overdue):
            earlier = earlier or [p for p in tournaments.pairings(work.db, tournament.id) if p.round < tournament.round]
            results = [
                result for one in (*earlier, pairing) if {*one.players} & {*pairing.players} for result in one.results
            ]
            games.deal(work, tournament, pairing, results, deadline - work.now)
            spent += 1
    if spent:
        office.save(work, tournament)
    done = not any(pairing.table_id or games.next_players(tournament, pairing) for pairing in pairings)
    if not done:
        work.set_timer("tournament", tournament.id, work.now if spent else deadline)
    return done


def _close_round(work: Work, tournament: Tournament) -> None:
    tournament.closed_round = tournament.round
    for pairing in tournaments.pairings(work.db, tournament.id, tournament.round):
        for player in set(pairing.players) - set(pairing.showed_up) if any(pairing.table_ids) else ():
            if tournament.plays_in(player, pairing.round):
                tournament.entrants[player].status = "no-show"
                office.tell(work, tournament, player)
    if tournament.terms.manual and not _is_decided(work, tournament):
        office.announce(work, tournament, "round-over", round=tournament.round)
    office.save(work, tournament)


def _contenders(standing: board.Board) -> list[int]:
    """Who plays the next round, best first."""
    tournament = standing.tournament
    ranked = [row.player for row in standing.league if tournament.entrants[row.player].status == "in"]
    if tournament.round > tournament.league_rounds:
        through = {standing.advancing(meeting) for meeting in standing.meetings if meeting.round == tournament.round}
        return [player for player in ranked if player in through]
    if tournament.round == tournament.league_rounds and tournament.terms.format != "knockout":
        return ranked[: schedule.top_cut(tournament) if tournament.terms.format == "swiss-cut" else 0]
    return ranked


def _is_decided(work: Work, tournament: Tournament) -> bool:
    if tournament.round < tournament.league_rounds:
        return len(tournament.active) < 2
    return len(_contenders(board.of(work, tournament))) < 2


def _draw(work: Work, tournament_id: int) -> Draw | None:
    standing = board.by_id(work, tournament_id)
    tournament, players = standing.tournament, _contenders(standing)
    number, size = tournament.round + 1, tournament.table_size
    if len(players) < 2:  # Someone has withdrawn since the step.
        return None
    if number > tournament.league_rounds:
        seat = partial(formats.knockout, players, size, byes(standing.meetings))
    elif tournament.terms.format == "round-robin":
        seat = partial(formats.round_robin, tournament.seeds, number)
    else:
        points = {row.player: float(row.points) for row in standing.league}
        seed = derived(tournament.seed, f"round-{number}")
        seat = partial(swiss.seat, players, [points[player] for player in players], size, standing.meetings, seed)
    return Draw(number, tournament.active, seat)


def _open_round(work: Work, tournament_id: int, draw: Draw, seating: Seating) -> None:
    """If anything changed while the round was being seated, the timer is still due and it is seated again."""
    tournament = office.load(work, tournament_id)
    unchanged = (tournament.status, tournament.closed_round + 1, tournament.active) == (
        "playing",
        draw.number,
        draw.active,
    )
    if not unchanged or tournament.paused_at or tournament.round >= draw.number:
        return
    tournament.round, tournament.round_began, tournament.pauses = draw.number, work.now, []
    tournament.rounds = max(tournament.rounds, draw.number)
    tournament.round_time = schedule.round_time(tournament, tournament.rounds - draw.number + 1, work.now)
    tournament.next_round_approved = False
    office.announce(work, tournament, "round", round=draw.number)
    if draw.number > tournament.league_rounds:
        last_round = tournaments.pairings(work.db, tournament.id, draw.number - 1)
        for player in {p for pairing in last_round for p in pairing.players}.intersection(draw.active).difference(
            *seating
        ):
            office.tell(work, tournament, player)
    present = filter(None, (tuple(player for player in table if player in draw.active) for table in seating))
    for number, players in enumerate(present, 1):
        pairing = Pairing(tournament.id, draw.number, number, players, is_placed=tournament.channel_id is None)
        tournaments.add_pairing(work.db, pairing)
        if len(players) == 1:
            office.tell(work, tournament, players[0])
        elif tournament.channel_id:
            work.owe(Key("pairing", pairing.id), tournament.channel_id, alert=NEWS)
    office.save(work, tournament, repost=True)
