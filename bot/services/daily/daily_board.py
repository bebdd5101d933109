"""How everyone did at a daily deal, and once its day is over, the best line."""

from typing import NamedTuple

from bot.runtime.caller import Caller
from bot.runtime.refusal import RefusalError
from bot.runtime.transaction import Transaction
from bot.services.daily.deals import load_deal, table_for
from bot.services.tables import reviews
from bot.services.tables.scenes import Scene
from db import dailies, log, servers
from db.dailies import Attempt, Daily
from db.table_facts import Player
from engine import daily as search
from engine.contract import Move, View
from engine.daily import Line, Result, standing
from engine.games import load_game
from engine.trail import Stretch, trail_of


class DayBoard(NamedTuple):
    """A day as one person may see it. It holds neither the seed nor, while the day lasts, anyone's moves."""

    id: int
    game: str
    day: int
    ends_at: float
    is_closed: bool
    ranked: list[Attempt]
    own: Attempt | None
    streak: int
    earlier_id: int | None
    trail: tuple[Stretch, ...] = ()  # Of their own attempt, once it is over.
    best: "Solution | None" = None
    hard: Line | None = None
    may_review: bool = False  # Their own attempt.


class Solution(NamedTuple):
    line: Line
    steps: list[tuple[Scene, Move]]
    by: Attempt | None  # None if nobody did as well as our own search.


def of(tx: Transaction, caller: Caller, daily_id: int) -> DayBoard:
    daily = load_deal(tx, daily_id)
    own, ranked = dailies.attempt(tx.db, daily_id, caller.id), dailies.ranked(tx.db, daily)
    if own is None and caller.guild_id != daily.guild_id:
        raise RefusalError("servers-only")
    today = servers.get(tx.db, daily.guild_id).day_at(tx.now)
    streak = dailies.streak(tx.db, daily.guild_id, caller.id).on(today)
    earlier = dailies.latest(tx.db, daily.guild_id, daily.game, daily.day)
    shown = DayBoard(
        daily.id,
        daily.game,
        daily.day,
        daily.ends_at,
        daily.is_closed,
        ranked,
        own,
        streak,
        earlier.id if earlier else None,
        _trail(tx, daily, own),
    )
    if not daily.is_closed:
        return shown
    may_review = own is not None and reviews.is_offered(tx, caller, own.table_id)
    return shown._replace(best=_solution(tx, daily, ranked), hard=daily.hard, may_review=may_review)


def to_share(tx: Transaction, caller: Caller, daily_id: int) -> DayBoard:
    shown = of(tx, caller, daily_id)
    if shown.own is None or shown.own.result is None or caller.guild_id != load_deal(tx, daily_id).guild_id:
        raise RefusalError("nothing-to-share")
    return shown


def _trail(tx: Transaction, daily: Daily, own: Attempt | None) -> tuple[Stretch, ...]:
    """An attempt has no turns until it is over, and none if it was set aside as damaged."""
    if own is None or not own.turns:
        return ()
    moves = (entry.move for entry in log.since(tx.db, own.table_id))
    return trail_of(load_game(daily.game, daily.rules), daily.seed, moves)


def _solution(tx: Transaction, daily: Daily, ranked: list[Attempt]) -> Solution:
    """The best line that anyone found, step by step. A person's wins a tie."""
    lines: list[tuple[Line, Attempt | None]] = [(line, None) for line in (daily.best, daily.hard) if line]
    for first in ranked[:1]:
        moves = tuple(str(entry.move) for entry in log.since(tx.db, first.table_id) if entry.seat == 0)
        lines[:0] = [(Line(first.result or Result.WON, moves), first)] if moves else []
    line, by = min(lines, key=lambda pair: standing(pair[0].result, len(pair[0].moves)))
    game, table = load_game(daily.game, daily.rules), table_for(daily, Player(1), 0)
    steps: list[tuple[Scene, Move]] = []

    def follow(view: View, _: object) -> Move:
        steps.append((Scene(table, game, view), Move.parse(line.moves[len(steps)])))
        return steps[-1][1]

    search.play(game, daily.seed, follow, most=len(line.moves))
    return Solution(line, steps, by)
