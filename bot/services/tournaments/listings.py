"""Which of a server's cups belong among its Events, and when each begins and ends."""

from collections.abc import Callable
from math import ceil
from typing import NamedTuple

from bot.runtime.transaction import Transaction
from bot.services.tournaments import board, schedule
from bot.services.tournaments.entry import FEWEST_ENTRANTS
from db import outbox, tournaments
from db.outbox import Key
from db.screen_kinds import ScreenKind
from db.tournament_facts import Tournament
from engine.clock import MINUTE

END_STEP = 15 * MINUTE  # An end is rounded up to this, so that small shifts cost no request.


class Listing(NamedTuple):
    cup: Tournament
    language: str
    sheet_id: int | None
    starts_at: float
    ends_at: float


def wanted(tx: Transaction, guild_id: int, is_public: Callable[[int], bool]) -> dict[int, Listing]:
    """By tournament. Every member can read an event, so a cup has one only if they can all see its channel."""
    found = {}
    for cup in tournaments.open_in(tx.db, guild_id):
        if cup.terms.starts_at and cup.channel_id and is_public(cup.channel_id):
            sheet = outbox.get(tx.db, Key(ScreenKind.TOURNAMENT, cup.id))
            ends_at = ceil(_latest_end(tx, cup, cup.terms.starts_at) / END_STEP) * END_STEP
            language = board.display(tx, cup).language
            found[cup.id] = Listing(cup, language, sheet.message_id if sheet else None, cup.terms.starts_at, ends_at)
    return found


def _latest_end(tx: Transaction, cup: Tournament, starts_at: float) -> float:
    if not cup.round:
        return schedule.forecast(cup, max(min(len(cup.active), cup.terms.cap), FEWEST_ENTRANTS), starts_at).finish
    round_ends = schedule.deadline(tx, cup) or cup.round_began + cup.round_time
    return round_ends + max(cup.rounds - cup.round, 0) * cup.planned_round_time
