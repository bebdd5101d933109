"""Deals, applies moves and ends games. A move, its log entry and the messages owed commit together."""

import json
from collections.abc import Sequence
from secrets import token_hex

from bot.runtime.refusal import RefusalError
from bot.runtime.transaction import Transaction
from bot.services.results import ladder, ratings, verdicts
from bot.services.tables import arrivals, clocks, notices, plans, reserves
from bot.services.tables.match import Match
from db import dailies, log, tables
from db.lobby_facts import Standing
from db.log import Entry, MadeBy, Sitting
from db.outbox import Alert, Key
from db.screen_kinds import ScreenKind
from db.table_facts import Ending, Player, Secrets, Table
from db.table_kinds import DailyAttempt, TournamentGame
from db.timers import TimerKind
from engine.chance import computers_dice
from engine.contract import AnyGame, IllegalMoveError, Move, Outcome, Seat
from engine.daily import result_of
from engine.games import save_rules
from engine.ladder import thinks_long
from engine.plans import objection
from engine.players import PLAYERS
from engine.record import deal_hash, moves_digest
from engine.tournament.results import Finish

THINKING_PATIENCE = 5.0  # How long screens wait for a thinking computer, so that a run makes one update.


class Run:
    """The moves made in one transaction. Screens are owed once, when it stops at a person or the game ends."""

    def __init__(self, tx: Transaction, match: Match) -> None:
        self.tx, self.match, self.table = tx, match, match.table
        self.movers: set[Seat] = set()
        self.delay = 0.0
        self.finish, self.moves_before = Finish.PLAYED, match.table.moves
        self.alerts: dict[Seat, Alert] = {}  # Whose hand screen is out of date, and whether it deserves a new message.

    def make(self, move: Move, made_by: MadeBy) -> None:
        match, table, seat = self.match, self.table, self.match.turn
        match.state, events = match.game.apply(match.state, move)
        table.moves += 1
        table.players[seat].last_move = table.moves
        log.add(self.tx.db, table.id, Entry(table.moves, seat, made_by, move, events), self.tx.now)
        self.movers.add(seat)
        self.tx.moves += 1
        for event in events:
            if event.audience is not None and not table.players[event.audience].is_absent(self.tx.now):
                self.alerts.setdefault(event.audience, Alert.NONE)
            if event.audience is not None and event.audience != seat:
                self._drop_plan(event.audience, "disturbed")

    def make_quickly(self, made_by: MadeBy, level: str = "easy") -> None:
        """By a computer that need not think long. Those remember nothing, so it is given no history."""
        match = self.match
        chance = computers_dice(match.secrets.seed, self.table.moves)
        self.make(PLAYERS[level](match.game, match.view(match.turn), (), chance), made_by)

    def carry_on(self) -> None:
        """Play plans and computers' moves until the game must wait, or is over."""
        paused_at, self.table.paused_at = self.table.paused_at, None
        clocks.stop(self.tx, self.table)
        while self.match.state.outcome is None:
            if self.table.kind.is_on_hold:
                return
            if not self._move_unprompted():
                self._wait(paused_at)
                self._review_plans()
                return
        self._finish()

    def _move_unprompted(self) -> bool:
        """Make the next move, if it needs neither a person nor a computer that thinks long."""
        player = self.match.player
        if player.user_id is None:
            if thinks_long(player.level):
                return False
            self.make_quickly("computer", player.level)
            return True
        if self._follow_plan():
            return True
        if self._can_move(player) or self._is_deserted():
            return False
        self.make_quickly("computer" if player.has_days_away(self.tx.now) else "timeout")
        return True

    def _can_move(self, player: Player) -> bool:
        return not player.is_absent(self.tx.now) and not player.is_out_of_time

    def _is_deserted(self) -> bool:
        """Everyone is away. A tournament's game cannot wait for them."""
        people = [player for player in self.table.players if player.user_id]
        return self.table.kind.players_decide and all(player.is_absent(self.tx.now) for player in people)

    def _wait(self, paused_at: float | None) -> None:
        player = self.match.player
        if player.user_id is None:
            self.tx.set_timer(TimerKind.THINK, self.table.id, self.tx.now)
            self.delay = THINKING_PATIENCE
        elif self._can_move(player):
            self._call_to_move(player.user_id)
        else:
            self._pause(paused_at or self.tx.now)

    def _finish(self) -> None:
        self.table.status = "finished"
        self.alerts = dict.fromkeys(range(len(self.table.players)), Alert.NEWS)
        self.table.verdict = verdicts.judge(
            self.tx, self.table, self.match.state.outcome, self.finish, self.moves_before
        )
        _wind_up(self.tx, self.table, self.match.state.outcome, self.match.game.points(self.match.state))
        notices.owe_closing(self.tx, self.table)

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
        reserves.settle(self.table, match.player, 0)
        self.make(move, "plan")
        self.alerts.setdefault(seat, Alert.NONE)
        if not plan.steps:
            plan.news = "plan-done"
            self.alerts[seat] = Alert.NONE if match.table.players[seat].is_absent(self.tx.now) else Alert.NEWS
        return True

    def _drop_plan(self, seat: Seat, reason: str) -> None:
        plan = self.match.secrets.plans.get(seat)
        if plan and plan.steps:
            plan.dropped, plan.steps, plan.news = plan.steps[0], [], f"plan-{reason}"
            self._mention(seat, Alert.SILENT)

    def _mention(self, seat: Seat, alert: Alert) -> None:
        """Unless that seat has more urgent news."""
        if not self.alerts.get(seat) and not self.table.players[seat].is_absent(self.tx.now):
            self.alerts[seat] = alert

    def _review_plans(self) -> None:
        """So that a plan can be mended before its turn comes."""
        for seat in self.match.secrets.plans:
            if (alert := plans.review(self.match, seat)) is not None:
                self._mention(seat, alert)

    def _call_to_move(self, user_id: int) -> None:
        if not self.table.kind.has_clock:
            self.table.waiting_for = user_id
            return
        seat = self.match.turn
        plan = self.match.secrets.plans.get(seat)
        if plan and plan.news == "plan-done" and seat not in self.movers:  # They have been told already.
            plan.news = ""
        clocks.start(self.tx, self.table, user_id, reserves.time_for_a_turn(self.table, self.match.player))
        self.alerts[seat] = Alert.TURN

    def _pause(self, since: float) -> None:
        self.table.paused_at = since
        returns = [player.away_until for player in self.table.players if player.away_until > self.tx.now]
        self.tx.set_timer(TimerKind.TURN, self.table.id, min([clocks.pause_ends(self.tx, since), *returns]))

    def commit(self) -> None:
        self.match.save(self.tx)
        was_first_move = self.moves_before == 0 < self.table.moves
        if was_first_move and self.table.kind.is_final and self.table.tournament_id:
            self.tx.set_timer(TimerKind.TOURNAMENT, self.table.tournament_id, self.tx.now)
        for seat, alert in self.alerts.items():
            if user_id := self.table.players[seat].user_id:
                notices.owe_hand(self.tx, self.table, user_id, alert, self.delay)
        notices.owe_table(self.tx, self.table, delay=self.delay)


def resume(tx: Transaction, match: Match, *, with_new_hands: bool = False) -> None:
    """The game no longer has to wait for whatever it was waiting for."""
    run = Run(tx, match)
    if with_new_hands:
        run.alerts = dict.fromkeys(range(len(match.table.players)), Alert.NEWS)
    run.carry_on()
    run.commit()


def play_out(tx: Transaction, match: Match, finish: Finish = Finish.DEADLINE) -> None:
    """Computers finish the game for every seat."""
    run = Run(tx, match)
    run.finish = finish
    while match.state.outcome is None:
        run.make_quickly("computer")
    run.carry_on()
    run.commit()


def new_seed() -> str:
    return token_hex(32)


def deal(tx: Transaction, table: Table, game: AnyGame, seed: str) -> Match:
    """Start a game whose players are already in seat order."""
    match = Match(table, game, Secrets(seed, save_rules(game), ""), game.start(len(table.players), seed))
    table.deal_hash = deal_hash(game.name, json.loads(match.secrets.rules), len(table.players), seed)
    begin(tx, match)
    return match


def begin(tx: Transaction, match: Match) -> None:
    """Play starts from the match's opening."""
    table = match.table
    table.status, table.end_votes = "playing", []
    arrivals.begin_playing(tx, table, table.players)
    for seat, player in enumerate(table.players):
        log.add_sitting(tx.db, table.id, Sitting(seat, player.user_id, 0), tx.now)
    clocks.clear_timers(tx, table)
    _close_lobby(tx, table)
    resume(tx, match, with_new_hands=True)


def _close_lobby(tx: Transaction, table: Table) -> None:
    """All that outlives it is that those who were sent away stay away."""
    if table.lobby:
        table.barred = [guest.mark for guest in table.lobby.those(Standing.REMOVED, Standing.BARRED)]
        table.lobby = None
        notices.review_calls_to_lobby(tx, table)


def take_turn(tx: Transaction, match: Match, seat: Seat, move: Move) -> Run:
    """Make a person's move and whatever follows it. The caller commits the run."""
    if seat != match.turn:
        raise RefusalError("not-your-turn", table=str(match.table.id))
    if match.table.kind.is_on_hold:
        raise RefusalError("on-hold")
    run, player = Run(tx, match), match.player
    player.misses, player.away, player.away_until = 0, False, 0
    if plan := match.secrets.plans.get(seat):
        plan.steps, plan.news, plan.is_unfolded = [], "", False
    try:
        run.make(move, "person")
    except IllegalMoveError:
        raise RefusalError("illegal-move") from None
    run.carry_on()
    return run


def cancel(tx: Transaction, table: Table, ending: Ending, by: int | None = None) -> None:
    """Close a table without a result, and tell its people. Whoever closes a lobby needs no telling."""
    was_playing = table.status == "playing"
    table.status, table.ending = "cancelled", ending
    if was_playing and not table.is_void:
        table.verdict = verdicts.judge(tx, table, None, Finish.STOPPED, table.moves)
    _close_lobby(tx, table)
    _wind_up(tx, table, None)
    tables.save(tx.db, table)
    notices.owe_table(tx, table)
    if was_playing:
        notices.owe_closing(tx, table)
    for user_id in table.people:
        if was_playing or user_id != by:
            notices.owe_hand(tx, table, user_id, Alert.NEWS)
        else:
            notices.retract(tx, notices.hand_key(table, user_id))


def _hand_in_result(tx: Transaction, table: Table, outcome: Outcome | None) -> None:
    """To whatever the game was part of."""
    match table.kind:
        case DailyAttempt() as attempt if table.host_id:
            turns = sum(entry.seat == 0 for entry in log.since(tx.db, table.id))
            dailies.finish(tx.db, attempt.daily_id, table.host_id, result_of(outcome), turns)
        case TournamentGame() as game:
            game.round_ends_at = None
            tx.set_timer(TimerKind.TOURNAMENT, game.tournament_id, tx.now)


def _wind_up(tx: Transaction, table: Table, outcome: Outcome | None, points: Sequence[int] = ()) -> None:
    """The result commits with the last move."""
    ratings.record(tx, table, points)
    ladder.record(tx, table)
    _hand_in_result(tx, table, outcome)
    table.ended_at, table.paused_at = tx.now, None
    table.barred = []
    table.moves_digest = moves_digest((e.seat, e.made_by, str(e.move)) for e in log.since(tx.db, table.id))
    clocks.stop(tx, table)
    clocks.clear_timers(tx, table)
    for user_id in table.people:
        notices.retract(tx, Key(ScreenKind.PING, table.id, user_id))
