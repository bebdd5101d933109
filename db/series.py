"""Tournaments that repeat, and their seasons."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from pydantic import TypeAdapter

from db.database import Db, decoded, readable
from db.tournament_facts import Tournament
from engine.tournament.seasons import CupPlace, Repeat, date_of


@dataclass(slots=True)
class Series:
    """Each cup is a copy of `model`. Dates are counted from its start, on the wall clock of `zone`."""

    model: Tournament
    repeat: Repeat
    zone: str
    season_cups: int
    id: int = 0
    next_date: int = 1
    cup_id: int | None = None  # The latest.
    empty_in_a_row: int = 0
    stopped_at: float | None = None

    def date(self, number: int) -> float:
        return date_of(self.model.terms.starts_at or 0, self.zone, self.repeat, number)


class Season(NamedTuple):
    id: int
    series_id: int
    number: int
    ended_at: float | None


_SERIES = TypeAdapter(Series)


def add(db: Db, series: Series) -> None:
    query = "INSERT INTO series VALUES (NULL, ?, 0, NULL, '{}') RETURNING id"
    ((series.id,),) = db.execute(query, (series.model.guild_id,)).fetchall()
    save(db, series)


def save(db: Db, series: Series) -> None:
    row = (series.model.organiser_id, series.stopped_at, _SERIES.dump_json(series, by_alias=True).decode(), series.id)
    db.execute("UPDATE series SET organiser_id = ?, stopped_at = ?, facts = ? WHERE id = ?", row)


def get(db: Db, series_id: int | None) -> Series | None:
    row = db.execute("SELECT id, facts FROM series WHERE id = ?", (series_id,)).fetchone()
    return decoded(_SERIES, "series", *row) if row else None


def _find(db: Db, where: str, *values: object) -> list[Series]:
    return readable(_SERIES, "series", db.execute(f"SELECT id, facts FROM series WHERE {where}", values).fetchall())


def latest(db: Db, guild_id: int | None, most: int) -> list[Series]:
    """Running ones first."""
    return _find(db, "guild_id = ? ORDER BY stopped_at IS NOT NULL, id DESC LIMIT ?", guild_id, most)


def running(db: Db, guild_id: int) -> list[Series]:
    return _find(db, "stopped_at IS NULL AND guild_id = ?", guild_id)


def running_in_channel(db: Db, channel_id: int) -> list[Series]:
    channel = "iif(json_valid(facts), json_extract(facts, '$.model.channel_id'), NULL)"
    return _find(db, f"stopped_at IS NULL AND {channel} = ?", channel_id)


def organised_by(db: Db, user_id: int) -> list[Series]:
    return _find(db, "organiser_id = ?", user_id)


def _season(db: Db, where: str, *values: object) -> Season | None:
    row = db.execute(f"SELECT * FROM seasons WHERE {where} LIMIT 1", values).fetchone()
    return Season(*row) if row else None


def season(db: Db, season_id: int) -> Season | None:
    return _season(db, "id = ?", season_id)


def latest_season(db: Db, series_id: int) -> Season | None:
    return _season(db, "series_id = ? ORDER BY number DESC", series_id)


def numbered_season(db: Db, series_id: int, number: int) -> Season | None:
    return _season(db, "series_id = ? AND number = ?", series_id, number)


def season_with(db: Db, tournament_id: int) -> Season | None:
    return _season(db, "id IN (SELECT season_id FROM finishes WHERE tournament_id = ?)", tournament_id)


def ended_seasons_of(db: Db, guild_id: int, user_id: int) -> list[Season]:
    """Those of the server's in which the person has a place."""
    query = (
        "SELECT * FROM seasons WHERE id IN (SELECT season_id FROM finishes WHERE user_id = ?)"
        " AND ended_at IS NOT NULL AND series_id IN (SELECT id FROM series WHERE guild_id = ?)"
    )
    return [Season(*row) for row in db.execute(query, (user_id, guild_id))]


def add_season(db: Db, series_id: int, number: int) -> Season:
    (row,) = db.execute("INSERT INTO seasons VALUES (NULL, ?, ?, NULL) RETURNING *", (series_id, number)).fetchall()
    return Season(*row)


def end_season(db: Db, season_id: int, at: float) -> None:
    db.execute("UPDATE seasons SET ended_at = ? WHERE id = ?", (at, season_id))


def put_finishes(db: Db, season_id: int, tournament_id: int, found: Iterable[CupPlace]) -> None:
    db.execute("DELETE FROM finishes WHERE tournament_id = ?", (tournament_id,))
    db.executemany("INSERT INTO finishes VALUES (?, ?, ?, ?, ?, ?, ?)", [(season_id, *one) for one in found])


def _finishes(db: Db, where: str, value: int) -> list[CupPlace]:
    query = f"SELECT tournament_id, user_id, name, place, field, entrant FROM finishes WHERE {where}"
    return [CupPlace(*row) for row in db.execute(query, (value,))]


def finishes(db: Db, season_id: int) -> list[CupPlace]:
    """The oldest cup first."""
    return _finishes(db, "season_id = ? ORDER BY tournament_id", season_id)


def finishes_in(db: Db, tournament_id: int) -> list[CupPlace]:
    return _finishes(db, "tournament_id = ?", tournament_id)


def latest_finishes(db: Db, series_id: int) -> list[CupPlace]:
    """Those of its last cup that had any."""
    latest_season = "SELECT id FROM seasons WHERE series_id = ? ORDER BY number DESC LIMIT 1"
    cup = f"SELECT max(tournament_id) FROM finishes WHERE season_id = ({latest_season})"
    return _finishes(db, f"tournament_id = ({cup})", series_id)


def finishes_of(db: Db, user_id: int) -> list[CupPlace]:
    return _finishes(db, "user_id = ?", user_id)


def cups_held(db: Db, season_id: int) -> int:
    query = "SELECT count(*) FROM finishes WHERE season_id = ? AND place = 1"
    count: int = db.execute(query, (season_id,)).fetchone()[0]
    return count


def delete_old_finishes(db: Db, before: float) -> None:
    db.execute("DELETE FROM finishes WHERE season_id IN (SELECT id FROM seasons WHERE ended_at < ?)", (before,))
