"""How friends have done against each other in chats. It is worked out from the games kept, and rates nobody."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from bot.runtime.caller import Caller
from bot.runtime.transaction import Transaction
from db import log, tables
from db.table_facts import Table

GAMES_COUNTED, FRIENDS_LISTED = 200, 10


class Record(NamedTuple):
    """Against one friend, in the games that both were dealt into. Losing or winning together counts for neither."""

    friend_id: int
    name: str  # Empty if no game has it.
    ahead: int
    behind: int


def _results(tx: Transaction, table_ids: Iterable[int]) -> Iterator[tuple[Table, dict[int, bool]]]:
    """Whether each person who was dealt in won. Whoever walked out did not, whatever became of their seat."""
    for table in tables.numbered(tx.db, table_ids):
        if verdict := table.verdict:
            won = set(verdict.winners) - set(verdict.left)
            dealt_in = log.sittings(tx.db, table.id)[: len(table.players)]
            yield table, {one.user_id: one.seat in won for one in dealt_in if one.user_id}


def _records(tx: Transaction, user_id: int) -> dict[int, Record]:
    """The latest friend first."""
    records: dict[int, Record] = {}
    for table, won in _results(tx, tables.latest_of_in_chats(tx.db, user_id, GAMES_COUNTED)):
        for friend_id in won if user_id in won else ():
            if friend_id != user_id and friend_id > 0:  # Those who deleted their data have stand-ins.
                _, name, ahead, behind = records.get(friend_id, Record(friend_id, "", 0, 0))
                player = table.player(friend_id)
                name = name or (player.name if player else "")
                ahead, behind = ahead + (won[user_id] > won[friend_id]), behind + (won[user_id] < won[friend_id])
                records[friend_id] = Record(friend_id, name, ahead, behind)
    return records


def of_caller(tx: Transaction, caller: Caller, friend_id: int | None) -> list[Record]:
    """Only ever the caller's own: against that friend, or their latest few."""
    records = _records(tx, caller.id).values()
    return [record for record in records if friend_id in (None, record.friend_id)][:FRIENDS_LISTED]


def _is_over_in_a_chat(table: Table) -> bool:
    return table.kind.is_reached_by_tokens and table.verdict is not None and len(table.people) > 1


def after(tx: Transaction, table: Table, user_id: int) -> tuple[Record, ...]:
    """For one player of a game that has ended: against each of the others, in any chat."""
    if not _is_over_in_a_chat(table):
        return ()
    return tuple(record for record in _records(tx, user_id).values() if record.friend_id in table.people)


def wins_in_its_chat(tx: Transaction, table: Table) -> dict[int, int]:
    """For everyone there to see, so games played in other chats stay out of it."""
    if not _is_over_in_a_chat(table):
        return {}
    counted = {one: set(tables.latest_of_in_chats(tx.db, one, GAMES_COUNTED, table.channel_id)) for one in table.people}
    wins = dict.fromkeys(table.people, 0)
    for game, won in _results(tx, set().union(*counted.values())):  # Friends share most games, so each is read once.
        for user_id in wins:
            if len(won) > 1 and won.get(user_id) and game.id in counted[user_id]:
                wins[user_id] += 1
    return wins
