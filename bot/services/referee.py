"""Deals, applies moves and ends games. A move, its log entry and the messages owed commit together."""

from secrets import token_hex
from typing import NamedTuple

from bot.services import notices, scenes
from bot.services.match import Match, load_seat
from bot.services.notices import NEWS, TURN
from bot.services.scenes import Scene
from bot.services.work import Caller, RefusalError, Work
from db import log, outbox, tables, timers
from db.log import Entry, MadeBy, Sitting
from db.outbox import Slip
from db.tables import Secrets, Table
from engine.chance import dice
from engine.contract import AnyGame, IllegalMoveError, Move, Seat
from engine.games import save_rules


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
        self.alerts: dict[Seat, str] = {}  # Whose hand screen is out of date, and whether it deserves a new message.

    def make(self, move: Move, made_by: MadeBy) -> None:
        match, table, seat = self.match, self.table, self.match.turn
        match.state, events = match.game.apply(match.state, move)
        table.moves += 1
        table.players[seat].last_move = table.moves
        log.add(self.work.db, table.id, Entry(table.moves, seat, made_by, move, events), self.work.now)
        self.movers.add(seat)
        for event in events:
            if event.audience is not None:
                self.alerts.setdefault(event.audience, "")

    def make_easy(self, made_by: MadeBy) -> None:
        match = self.match
        chance = dice(match.secrets.seed, f"computer-{self.table.moves}")
        self.make(match.game.easy(match.view(match.turn), chance), made_by)

    def carry_on(self) -> None:
        """Let computers move until a person must, or the game is over."""
        match, table = self.match, self.table
        while match.state.outcome is None and match.player.user_id is None:
            self.make_easy("computer")
        if match.state.outcome is None:
            table.waiting_for = match.player.user_id
            self.alerts[match.turn] = TURN
        else:
            table.status = "finished"
            self.alerts = dict.fromkeys(range(len(table.players)), NEWS)
            _wind_up(self.work, table)
            notices.owe_closing(self.work, table)

    def commit(self) -> None:
        self.match.save(self.work)
        for seat, alert in self.alerts.items():
            if user_id := self.table.players[seat].user_id:
                notices.owe_hand(self.work, self.table, user_id, alert)
        notices.owe_table(self.work, self.table)


def new_seed() -> str:
    return token_hex(32)


def deal(work: Work, table: Table, game: AnyGame, seed: str) -> Match:
    """Start a game whose players are already in seat order."""
    table.status = "playing"
    match = Match(table, game, Secrets(seed, save_rules(game), ""), game.start(len(table.players), seed))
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
    run = Run(work, match)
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
    _wind_up(work, table)
    tables.save(work.db, table)
    notices.owe_table(work, table)
    if was_playing:
        notices.owe_closing(work, table)
        for user_id in table.people:
            notices.owe_hand(work, table, user_id, NEWS)


def _wind_up(work: Work, table: Table) -> None:
    table.ended_at, table.waiting_for = work.now, None
    tables.list_members(work.db, table)
    timers.take(work.db, "lobby", table.id)
