"""Saving and finding tables: lobbies, running games and finished ones."""

import json
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from pydantic import TypeAdapter

from db.database import Db, UnreadableError, decoding, numbers, readable
from db.lobby_facts import Standing
from db.table_facts import Secrets, Status, Table


class Summary(NamedTuple):
    id: int
    game: str
    status: Status
    moves: int
    waiting_for: int | None


ANY_SIZE = 0
TOURNAMENT_OF = "iif(json_valid(facts), json_extract(facts, '$.kind.tournament_id'), NULL)"
_IS_NO_DAILY = "kind != 'daily'"  # An attempt is its server's, but is in none of its lists and counts.
_TABLE, _SECRETS = TypeAdapter(Table), TypeAdapter(Secrets)


def add(db: Db, table: Table) -> None:
    query = "INSERT INTO tables (game, kind, status, facts) VALUES (?, ?, ?, '{}') RETURNING id"
    (table.id,) = db.execute(query, (table.game, table.kind.name, table.status)).fetchone()
    save(db, table)


def save(db: Db, table: Table, secrets: Secrets | None = None) -> None:
    db.execute(
        "UPDATE tables SET game = ?, status = ?, guild_id = ?, channel_id = ?, moves = ?, waiting_for = ?,"
        " ended_at = ?, open_to = ?, facts = ?, secrets = coalesce(?, secrets) WHERE id = ?",
        (
            table.game,
            *(table.status, table.guild_id, table.channel_id, table.moves, table.waiting_for, table.ended_at),
            _listed_size(table),
            _TABLE.dump_json(table).decode(),
            secrets and _SECRETS.dump_json(secrets).decode(),
            table.id,
        ),
    )
    _list_members(db, table)
    if table.lobby:
        _list_invitees(db, table.id, table.lobby.ids_of(Standing.INVITED, Standing.DECLINED))
    elif table.ending.is_expiry:
        _list_invitees(db, table.id, table.unanswered)


def _listed_size(table: Table) -> int | None:
    """For the indexes of public tables with an empty seat: NULL leaves it out. Whose seat it is, its lobby knows."""
    if table.ended_at is not None or not table.kind.is_open_to_all:
        return None
    if table.status == "playing":
        return ANY_SIZE if table.vacant_seats else None
    if table.seats is None:
        return ANY_SIZE
    return table.seats if len(table.players) < table.seats else None


def _list_members(db: Db, table: Table) -> None:
    """Keep the indexes of who is at an open table, and of whom a table has ever named."""
    listed = {user_id for (user_id,) in db.execute("SELECT user_id FROM members WHERE table_id = ?", (table.id,))}
    seated = set(table.people) if table.ended_at is None else set()
    if seated != listed:
        db.execute("DELETE FROM members WHERE table_id = ?", (table.id,))
        db.executemany("INSERT INTO members VALUES (?, ?)", [(user_id, table.id) for user_id in seated])
        named = set(seated)
        if seated and table.host_id is not None:
            named.add(table.host_id)
        db.executemany("INSERT OR IGNORE INTO mentions VALUES (?, ?)", [(user_id, table.id) for user_id in named])


def _list_invitees(db: Db, table_id: int, named: list[int]) -> None:
    """Keep the index of whom a table names without seating them. A trigger empties it when the lobby ends."""
    db.execute("DELETE FROM invitees WHERE table_id = ?", (table_id,))
    db.executemany("INSERT INTO invitees VALUES (?, ?)", [(user_id, table_id) for user_id in named])


def get(db: Db, table_id: int) -> tuple[Table, Secrets | None] | None:
    row = db.execute("SELECT facts, secrets FROM tables WHERE id = ?", (table_id,)).fetchone()
    if row is None:
        return None
    with decoding("table", table_id):
        table = _TABLE.validate_json(row[0])
        secrets = None if row[1] is None else _SECRETS.validate_json(row[1])
    if table.id != table_id:  # Saving it would overwrite another table.
        raise UnreadableError("table", table_id)
    return table, secrets


def is_shown_in(db: Db, table_id: int, guild_id: int | None) -> bool:
    """Like `Table.is_shown_in`, even for a table that cannot be read."""
    query = f"SELECT 1 FROM tables WHERE id = ? AND guild_id = ? AND {_IS_NO_DAILY}"
    return db.execute(query, (table_id, guild_id)).fetchone() is not None


def has_ended(db: Db, table_id: int) -> bool:
    return db.execute("SELECT 1 FROM tables WHERE id = ? AND ended_at IS NULL", (table_id,)).fetchone() is None


def waits_for(db: Db, table_id: int, user_id: int) -> bool:
    query = "SELECT 1 FROM tables WHERE id = ? AND waiting_for = ?"
    return db.execute(query, (table_id, user_id)).fetchone() is not None


def _find(db: Db, where: str, *values: object) -> list[Table]:
    return readable(_TABLE, "table", db.execute(f"SELECT id, facts FROM tables WHERE {where}", values).fetchall())


def open_for(db: Db, user_id: int) -> list[Table]:
    return _find(db, "id IN (SELECT table_id FROM members WHERE user_id = ?)", user_id)


def lobbies_seating(db: Db, user_id: int) -> list[Table]:
    return _find(db, "id IN (SELECT table_id FROM members WHERE user_id = ?) AND +status = 'lobby'", user_id)


def lobbies_in(db: Db, guild_id: int | None) -> list[Table]:
    return _find(db, "ended_at IS NULL AND guild_id = ? AND status = 'lobby'", guild_id)


def count_waiting_for(db: Db, user_id: int) -> int:
    query = "SELECT count(*) FROM members CROSS JOIN tables ON id = table_id WHERE user_id = ?1 AND waiting_for = ?1"
    count: int = db.execute(f"{query} AND {_IS_NO_DAILY}", (user_id,)).fetchone()[0]
    return count


def open_in(db: Db, guild_id: int | None, channel_id: int | None = None) -> list[Table]:
    if channel_id is None:
        return _find(db, "ended_at IS NULL AND guild_id = ?", guild_id)
    return _find(db, "ended_at IS NULL AND guild_id IS ? AND channel_id = ?", guild_id, channel_id)


def open_in_channel(db: Db, channel_id: int) -> list[Table]:
    return _find(
        db, "id IN (SELECT id FROM tables INDEXED BY open_tables WHERE ended_at IS NULL AND channel_id = ?)", channel_id
    )


def waiting_in(db: Db, guild_id: int | None, channel_id: int | None, game: str, seats: int | None) -> Iterator[Table]:
    """The public lobbies that deal at this many seats, or with None all of them. The oldest first, read one by one."""
    if seats is None:
        index, of_size = "public_lobbies", f"open_to >= {ANY_SIZE}"
    else:
        index, of_size = "open_seats", "open_to = :seats"
    where = f"guild_id IS :guild AND channel_id = :channel AND game = :game AND status = 'lobby' AND {of_size}"
    query = f"SELECT id FROM tables INDEXED BY {index} WHERE {where} AND id > :after ORDER BY id LIMIT 1"
    wanted = {"guild": guild_id, "channel": channel_id, "game": game, "seats": seats}
    table_id = 0
    while row := db.execute(query, {**wanted, "after": table_id}).fetchone():
        (table_id,) = row
        yield from _find(db, "id = ?", table_id)


def with_open_seats(db: Db, guild_id: int | None) -> list[Table]:
    ids = "SELECT id FROM tables INDEXED BY open_seats WHERE guild_id = ? AND open_to IS NOT NULL"
    return _find(db, f"id IN ({ids}) ORDER BY id", guild_id)


def lobbies_inviting(db: Db, user_id: int) -> list[Table]:
    """Those that wait for the person's answer."""
    found = _find(db, "id IN (SELECT table_id FROM invitees WHERE user_id = ?)", user_id)
    return [table for table in found if table.lobby and user_id in table.lobby.ids_of(Standing.INVITED)]


def closed_lately(db: Db, guild_id: int | None, channel_id: int | None, since: float) -> list[Table]:
    return _find(
        db, "guild_id IS ? AND ended_at > ? AND channel_id = ? AND status = 'cancelled'", guild_id, since, channel_id
    )


def latest_played(db: Db, guild_id: int | None, user_id: int, most: int) -> list[Table]:
    played = "id IN (SELECT table_id FROM sittings WHERE user_id = ?)"
    return _find(
        db, f"{played} AND +guild_id IS ? AND {_IS_NO_DAILY} ORDER BY id DESC LIMIT ?", user_id, guild_id, most
    )


def latest_of_in_chats(db: Db, user_id: int, most: int, channel_id: int | None = None) -> list[int]:
    """The numbers of the person's games that have ended, in that chat or in any."""
    played = "id IN (SELECT table_id FROM sittings WHERE user_id = ?) AND kind = 'chat' AND +ended_at IS NOT NULL"
    where = f"{played} AND channel_id IS coalesce(?, channel_id) ORDER BY id DESC LIMIT ?"
    return numbers(db, f"SELECT id FROM tables WHERE {where}", user_id, channel_id, most)


def numbered(db: Db, table_ids: Iterable[int]) -> list[Table]:
    """The newest first."""
    return _find(db, "id IN (SELECT value FROM json_each(?)) ORDER BY id DESC", json.dumps([*table_ids]))


def latest_ended(db: Db, guild_id: int | None, most: int) -> list[Table]:
    """A server's games that were dealt."""
    dealt = f"ended_at IS NOT NULL AND secrets IS NOT NULL AND {_IS_NO_DAILY}"
    return _find(db, f"guild_id = ? AND {dealt} ORDER BY ended_at DESC LIMIT ?", guild_id, most)


def open_in_tournament(db: Db, guild_id: int, tournament_id: int) -> list[int]:
    query = f"SELECT id FROM tables WHERE ended_at IS NULL AND guild_id = ? AND {TOURNAMENT_OF} = ? ORDER BY id"
    return [table_id for (table_id,) in db.execute(query, (guild_id, tournament_id))]


def tournament_of(db: Db, guild_id: int | None, table_id: int) -> int | None:
    query = f"SELECT {TOURNAMENT_OF} FROM tables WHERE id = ? AND guild_id = ?"
    row = db.execute(query, (table_id, guild_id)).fetchone()
    return row[0] if row else None


def count_open(db: Db, guild_id: int | None) -> tuple[int, int]:
    """A server's open tables, and how many of them are lobbies."""
    count = "SELECT count(*) FROM tables WHERE guild_id = ?1 AND"
    tables, lobbies = db.execute(
        f"SELECT ({count} ended_at IS NULL AND {_IS_NO_DAILY}), ({count} status = 'lobby')", (guild_id,)
    ).fetchone()
    return tables, lobbies


def last_ended_for(db: Db, user_id: int) -> int | None:
    """Apart from daily deals, which may still be closed."""
    theirs = f"id IN (SELECT table_id FROM sittings WHERE user_id = ?) AND ended_at IS NOT NULL AND {_IS_NO_DAILY}"
    row = db.execute(f"SELECT id FROM tables WHERE {theirs} ORDER BY ended_at DESC LIMIT 1", (user_id,)).fetchone()
    return row[0] if row else None


def summaries(db: Db) -> list[Summary]:
    return [Summary(*row) for row in db.execute("SELECT id, game, status, moves, waiting_for FROM tables ORDER BY id")]
