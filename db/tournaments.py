"""Saving and finding tournaments, their pairings and their bulletins."""

from collections.abc import Collection
from typing import Literal

from pydantic import TypeAdapter

from db.database import Db, decoded, numbers, readable
from db.tournament_facts import Bulletin, BulletinKind, Pairing, Tournament

_TOURNAMENT = TypeAdapter(Tournament)
_PAIRING = TypeAdapter(Pairing)
_BULLETIN = TypeAdapter(Bulletin)


def _insert(db: Db, query: str, *values: object) -> int:
    """Returns the new row's id."""
    row_id: int = db.execute(f"{query} RETURNING id", values).fetchall()[0][0]
    return row_id


def add(db: Db, tournament: Tournament) -> None:
    query = "INSERT INTO tournaments (guild_id, facts) VALUES (?, '{}')"
    tournament.id = _insert(db, query, tournament.guild_id)
    save(db, tournament)


def save(db: Db, tournament: Tournament) -> None:
    row = (
        tournament.channel_id,
        tournament.ended_at,
        _TOURNAMENT.dump_json(tournament, by_alias=True).decode(),
        tournament.id,
    )
    db.execute("UPDATE tournaments SET channel_id = ?, ended_at = ?, facts = ? WHERE id = ?", row)


def get(db: Db, tournament_id: int) -> Tournament | None:
    row = db.execute("SELECT facts FROM tournaments WHERE id = ?", (tournament_id,)).fetchone()
    return decoded(_TOURNAMENT, "tournament", tournament_id, row[0]) if row else None


def _find(db: Db, where: str, *values: object) -> list[Tournament]:
    return readable(_TOURNAMENT, "tournament", db.execute(f"SELECT id, facts FROM tournaments WHERE {where}", values))


def open_in_channel(db: Db, channel_id: int) -> list[Tournament]:
    return _find(db, "channel_id = ? AND ended_at IS NULL", channel_id)


def open_in(db: Db, guild_id: int | None) -> list[Tournament]:
    return _find(db, "guild_id = ? AND ended_at IS NULL", guild_id)


def open_ids(db: Db, guild_id: int | None) -> list[int]:
    return numbers(db, "SELECT id FROM tournaments WHERE guild_id = ? AND ended_at IS NULL", guild_id)


def latest_in(db: Db, guild_id: int | None, channel_id: int | None) -> list[Tournament]:
    return _find(db, "guild_id = ? AND channel_id = ? ORDER BY id DESC LIMIT 1", guild_id, channel_id)


def latest_begun_in(db: Db, guild_id: int | None, channel_id: int | None) -> list[Tournament]:
    """Or, if none there ever began, the latest."""
    has_begun = "EXISTS (SELECT 1 FROM pairings WHERE tournament_id = tournaments.id)"
    return _find(
        db, f"guild_id = ? AND channel_id = ? ORDER BY {has_begun} DESC, id DESC LIMIT 1", guild_id, channel_id
    )


def has(db: Db, rows: Literal["pairings", "bulletins"], number: int) -> bool:
    return db.execute(f"SELECT 1 FROM {rows} WHERE id = ?", (number,)).fetchone() is not None


def add_entry(db: Db, user_id: int, tournament_id: int) -> None:
    db.execute("INSERT OR IGNORE INTO entries VALUES (?, ?)", (user_id, tournament_id))


def has_entry(db: Db, user_id: int, tournament_id: int) -> bool:
    query = "SELECT 1 FROM entries WHERE user_id = ? AND tournament_id = ?"
    return db.execute(query, (user_id, tournament_id)).fetchone() is not None


def server_of(db: Db, tournament_id: int) -> int | None:
    """Even of a tournament that cannot be read."""
    row = db.execute("SELECT guild_id FROM tournaments WHERE id = ?", (tournament_id,)).fetchone()
    return row[0] if row else None


def channel_of(db: Db, tournament_id: int) -> int | None:
    """Likewise."""
    row = db.execute("SELECT channel_id FROM tournaments WHERE id = ?", (tournament_id,)).fetchone()
    return row[0] if row else None


def add_pairing(db: Db, pairing: Pairing) -> None:
    row = (pairing.tournament_id, pairing.round, pairing.number)
    pairing.id = _insert(db, "INSERT INTO pairings VALUES (NULL, ?, ?, ?, '{}')", *row)
    save_pairing(db, pairing)


def save_pairing(db: Db, pairing: Pairing) -> None:
    db.execute("UPDATE pairings SET facts = ? WHERE id = ?", (_PAIRING.dump_json(pairing).decode(), pairing.id))


def pairing(db: Db, pairing_id: int) -> Pairing:
    (facts,) = db.execute("SELECT facts FROM pairings WHERE id = ?", (pairing_id,)).fetchone()
    return decoded(_PAIRING, "pairing", pairing_id, facts)


def pairings(db: Db, tournament_id: int, only_round: int | None = None) -> list[Pairing]:
    query = "SELECT id, facts FROM pairings WHERE tournament_id = ? AND round = coalesce(?, round) ORDER BY id"
    return [decoded(_PAIRING, "pairing", *row) for row in db.execute(query, (tournament_id, only_round))]


def readable_pairings(db: Db, tournament_id: int) -> list[Pairing]:
    rows = db.execute("SELECT id, facts FROM pairings WHERE tournament_id = ? ORDER BY id", (tournament_id,))
    return readable(_PAIRING, "pairing", rows)


def add_bulletin(db: Db, bulletin: Bulletin) -> int:
    row = (bulletin.tournament_id, _BULLETIN.dump_json(bulletin).decode())
    return _insert(db, "INSERT INTO bulletins VALUES (NULL, ?, ?)", *row)


def bulletin(db: Db, bulletin_id: int) -> Bulletin:
    (facts,) = db.execute("SELECT facts FROM bulletins WHERE id = ?", (bulletin_id,)).fetchone()
    return decoded(_BULLETIN, "bulletin", bulletin_id, facts)


def bulletins(db: Db, tournament_id: int) -> list[Bulletin]:
    rows = db.execute("SELECT id, facts FROM bulletins WHERE tournament_id = ? ORDER BY id", (tournament_id,))
    return readable(_BULLETIN, "bulletin", rows)


def bulletin_ids(
    db: Db, tournament_id: int, kinds: Collection[BulletinKind], only_round: int | None = None
) -> list[int]:
    query = "SELECT id, facts FROM bulletins WHERE tournament_id = ? ORDER BY id"
    found = []
    for bulletin_id, facts in db.execute(query, (tournament_id,)).fetchall():
        for one in readable(_BULLETIN, "bulletin", [(bulletin_id, facts)]):  # Nothing, if it is damaged.
            is_in_round = only_round is None or one.details.get("round") == only_round
            if one.kind in kinds and is_in_round:
                found.append(bulletin_id)
    return found


def latest(db: Db, guild_id: int | None, most: int) -> list[Tournament]:
    """Open ones first."""
    ids = "SELECT id FROM tournaments WHERE guild_id = ? ORDER BY ended_at IS NOT NULL, id DESC LIMIT ?"
    return _find(db, f"id IN ({ids}) ORDER BY ended_at IS NOT NULL, id DESC", guild_id, most)
