"""Climbing the five computers: which games count, what beats one, and which comes next."""

from typing import NamedTuple

from bot.runtime.caller import Caller
from bot.runtime.transaction import Transaction
from db import ladder_records, log
from db.ladder_records import LadderRecord
from db.table_facts import Table
from db.table_kinds import Practice
from engine.games import GAMES
from engine.ladder import LADDER


class Climb(NamedTuple):
    """How far one person has got in one game."""

    game: str
    records: dict[str, LadderRecord]  # Against those that they have played, by level, the weakest first.

    @property
    def beaten(self) -> list[str]:
        return [level for level, record in self.records.items() if record.wins]

    @property
    def next_level(self) -> str | None:
        """The one above the strongest that they have beaten. From the top, the weakest that they skipped."""
        above = LADDER.index(self.beaten[-1]) + 1 if self.beaten else 0
        return next((level for level in (*LADDER[above:], *LADDER) if level not in self.beaten), None)


class FirstWin(NamedTuple):
    level: str
    climb: Climb


def record(tx: Transaction, table: Table) -> None:
    """A practice game counts if it was played to its end, and its person made most of their own moves.

    Only a win that they share with nobody beats the computer. Its size, its rules and hints make no difference.
    """
    if not isinstance(table.kind, Practice) or table.status != "finished" or table.verdict is None:
        return
    for seat, player in enumerate(table.players):
        if player.user_id is None:
            continue
        moves = sum(entry.seat == seat for entry in log.since(tx.db, table.id))
        if 2 * table.verdict.own_moves[seat] > moves:
            is_won = table.verdict.winners == [seat]
            ladder_records.add_game(tx.db, player.user_id, table.game, level_at(table), table.id, is_won=is_won)


def level_at(practice: Table) -> str:
    """Its computers are all of one level."""
    return next(player.level for player in practice.players if player.robot)


def _climb(records: list[LadderRecord], game: str) -> Climb:
    by_level = {record.level: record for record in records if record.game == game}
    return Climb(game, {level: by_level[level] for level in LADDER if level in by_level})


def climb(tx: Transaction, caller: Caller, game: str) -> Climb:
    return _climb(ladder_records.of(tx.db, caller.id), game)


def climbs(tx: Transaction, caller: Caller) -> list[Climb]:
    """Only ever the caller's own, since practice is private. A game that they have not practised is left out."""
    records = ladder_records.of(tx.db, caller.id)
    return [found for game in GAMES if (found := _climb(records, game)).records]


def first_win(tx: Transaction, table: Table, user_id: int) -> FirstWin | None:
    """If this is the game in which they first beat its computer."""
    if table.status != "finished":
        return None
    records = ladder_records.of(tx.db, user_id)
    level = next((record.level for record in records if record.first_win == table.id), None)
    return FirstWin(level, _climb(records, table.game)) if level else None
