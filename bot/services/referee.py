"""Deals, applies moves and ends games. A move, its log entry and the messages owed commit together."""

import json
from secrets import token_hex
from typing import NamedTuple

from bot.services import arrivals, clocks, notices, ratings, scenes
from bot.services.match import Match, load_seat
from bot.services.notices import NEWS
from bot.services.scenes import Scene
from bot.services.work import Caller, RefusalError, Work
from db import log, outbox, tables, timers
from db.log import Entry, MadeBy, Sitting
from db.outbox import TURN, Slip
from db.tables import Secrets, Table
from engine.chance import dice
from engine.clock import DAY
from engine.contract import AnyGame, IllegalMoveError, Move, Outcome, Seat
from engine.games import save_rules
from engine.plans import objection
from engine.record import deal_hash, moves_digest

LONGEST_PAUSE = 7 * DAY
THINKING_PATIENCE = 5.0  # How long screens wait for a thinking computer, so that a run makes one update.


class Ruling(NamedTuple):
    """What came of a click on a move."""

    scene: Scene
    slip: Slip | None = None
    stale: bool = False
    notice_follows: bool = False  # The turn came straight back, and a new DM will bring it.


class Run:
    """The moves made in one transaction. Screens are owed once, when it stops at a person or the game ends."""

    def __init__(self, work: Work, match: Match) -> None:
        self.work, self.match, self.table = work, match, match.table
        self.movers: set[Seat] = set()
        self.delay = 0.0
        self.alerts: dict[Seat, str] = {}  # Whose hand screen is out of date, and whether it deserves a new message.

    def make(self, move: Move, made_by: MadeBy) -> None:
        match, table, seat = self.match, self.table, self.match.turn
        match.state, events = match.game.apply(match.state, move)
        table.moves += 1
        table.players[seat].last_move = table.moves
        log.add(self.work.db, table.id, Entry(table.moves, seat, made_by, move, events), self.work.now)
        self.movers.add(seat)
        self.work.moves += 1
        for event in events:
            if event.audience is not None and not table.players[event.audience].is_absent(self.work.now):
                self.alerts.setdefault(event.audience, "")
            if event.audience not in (None, seat):
                self._drop_plan(event.audience, "disturbed")

    def make_easy(self, made_by: MadeBy) -> None:
        match = self.match
        chance = dice(match.secrets.seed, f"computer-{self.table.moves}")
        self.make(match.game.easy(match.view(match.turn), chance), made_by)

    def carry_on(self) -> None:
        """Play plans and computers' moves until the game must wait, or is over."""
        match, table, now = self.match, self.table, self.work.now
        paused_at, table.paused_at = table.paused_at, None
        clocks.stop(self.work, table)
        while match.state.outcome is None:
            player = match.player
            if table.on_hold:
                return
            if player.user_id is None and player.level == "hard":
                self.work.set_timer("think", table.id, now)
                self.delay = THINKING_PATIENCE
                return
            if player.user_id is None:
                self.make_easy("computer")
            elif self._follow_plan():
                continue
            elif not player.is_absent(now) and not player.is_out_of_time:
                self._call_to_move(player.user_id)
                return
            elif not table.tournament_id and all(other.is_absent(now) for other in table.players if other.user_id):
                self._pause(paused_at or now)
                return
            else:
                self.make_easy("timeout")
        table.status = "finished"
        self.alerts = dict.fromkeys(range(len(table.players)), NEWS)
        _wind_up(self.work, table, match.state.outcome)
        notices.owe_closing(self.work, table)

    def _follow_plan(self) -> bool:
        match, seat = self.match, self.match.turn
        plan = match.secrets.plans.get(seat)
        if plan is None or not plan.steps:
            return False
        move, effect = plan.steps[0]
        if reason := objection(match.game, match.view(seat), move, effect):
            self._drop_plan(seat, reason)
            return False
        del plan.steps[0]
        match.player.misses = 0
        self.make(move, "plan")
        self.alerts.setdefault(seat, "")
        if not plan.steps:
            plan.news, self.alerts[seat] = "plan-done", NEWS
        return True

    def _drop_plan(self, seat: Seat | None, reason: str) -> None:
        plan = None if seat is None else self.match.secrets.plans.get(seat)
        if plan and plan.steps:
            plan.steps, plan.news = [], f"plan-{reason}"

    def _call_to_move(self, user_id: int) -> None:
        seat = self.match.turn
        plan = self.match.secrets.plans.get(seat)
        if plan and plan.news == "plan-done" and seat not in self.movers:  # They have been told already.
            plan.news = ""
        clocks.start(self.work, self.table, user_id, self.match.player.bank)
        self.alerts[seat] = TURN

    def _pause(self, since: float) -> None:
        self.table.paused_at = since
        returns = [player.away_until for player in self.table.players if player.away_until > self.work.now]
        self.work.set_timer("turn", self.table.id, min([since + LONGEST_PAUSE, *returns]))

    def commit(self) -> None:
        self.match.save(self.work)
        for seat, alert in self.alerts.items():
            if user_id := self.table.players[seat].user_id:
                notices.owe_hand(self.work, self.table, user_id, alert, self.delay)
        notices.owe_table(self.work, self.table, delay=self.delay)


def resume(work: Work, match: Match) -> None:
    """The game no longer has to wait for whatever it was waiting for."""
    run = Run(work, match)
    run.carry_on()
    run.commit()


def play_out(work: Work, match: Match) -> None:
    """Computers finish the game for every seat."""
    run = Run(work, match)
    while match.state.outcome is None:
        run.make_easy("computer")
    run.carry_on()
    run.commit()


def new_seed() -> str:
    return token_hex(32)


def deal(work: Work, table: Table, game: AnyGame, seed: str) -> Match:
    """Start a game whose players are already in seat order."""
    table.status, table.end_votes = "playing", []
    match = Match(table, game, Secrets(seed, save_rules(game), ""), game.start(len(table.players), seed))
    table.deal_hash = deal_hash(game.name, json.loads(match.secrets.rules), len(table.players), seed)
    arrivals.spot_newcomers(work, table)
    for seat, player in enumerate(table.players):
        log.add_sitting(work.db, table.id, Sitting(seat, player.user_id, 0), work.now)
    timers.take(work.db, "lobby", table.id)
    run = Run(work, match)
    run.alerts = dict.fromkeys(range(len(table.players)), NEWS)
    run.carry_on()
    run.commit()
    return match


def play(work: Work, caller: Caller, table_id: int, number: int, move: Move) -> Ruling:
    """Apply a person's move, if `number` moves is still where the game stands."""
    match, seat = load_seat(work, caller, table_id)
    table = match.table
    if table.status != "playing" or table.moves != number:
        return Ruling(scenes.of_seat(work, match, seat), stale=True)
    if seat != match.turn:
        raise RefusalError("not-your-turn", table=str(table_id))
    if table.on_hold:
        raise RefusalError("on-hold")
    run, player = Run(work, match), match.player
    player.misses, player.away, player.away_until = 0, False, 0
    if plan := match.secrets.plans.get(seat):
        plan.steps, plan.news = [], ""
    try:
        run.make(move, "person")
    except IllegalMoveError:
        raise RefusalError("illegal-move") from None
    run.carry_on()
    notice_follows = run.alerts.get(seat) == TURN and run.movers != {seat} and caller.dm_message_id is not None
    slip = None if notice_follows else _answer_in_place(work, caller, table, run.alerts.pop(seat, ""))
    run.commit()
    return Ruling(scenes.of_seat(work, match, seat), slip, notice_follows=notice_follows)


def _answer_in_place(work: Work, caller: Caller, table: Table, alert: str) -> Slip | None:
    """The answer to the click will show the hand, so owe only what a lost answer or another screen would miss."""
    key = notices.hand_key(table, caller.id)
    if alert:
        return work.promise(key, caller.id, alert=alert)
    latest = outbox.slip(work.db, key)
    if latest and latest.message_id not in (None, caller.dm_message_id):
        notices.owe_hand(work, table, caller.id)
    return None


def cancel(work: Work, table: Table, ending: str) -> None:
    """Close a table without a result, and tell whoever was playing."""
    was_playing = table.status == "playing"
    table.status, table.ending = "cancelled", ending
    _wind_up(work, table, None)
    tables.save(work.db, table)
    notices.owe_table(work, table)
    if was_playing:
        notices.owe_closing(work, table)
        for user_id in table.people:
            notices.owe_hand(work, table, user_id, NEWS)


def _wind_up(work: Work, table: Table, outcome: Outcome | None) -> None:
    """The result commits with the last move, and so does the timer that wakes a tournament's director."""
    ratings.record(work, table, outcome)
    if table.tournament_id:
        work.set_timer("tournament", table.tournament_id, work.now)
    table.ended_at, table.paused_at = work.now, None
    table.moves_digest = moves_digest((e.seat, e.made_by, str(e.move)) for e in log.since(work.db, table.id))
    clocks.stop(work, table)
    tables.list_members(work.db, table)
    clocks.clear_timers(work, table)
