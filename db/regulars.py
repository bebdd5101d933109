"""What people have asked of a series, and where each stands with its coming date."""

from dataclasses import astuple, dataclass
from enum import StrEnum

from db.database import Db, numbers


class Wish(StrEnum):
    NONE = "none"
    NEXT = "next"  # A place in the next cup, whose sign-up has yet to open.
    EVERY = "every"  # A standing entry.
    LAPSED = "lapsed"  # They had one, and did not come.

    @property
    def wants_a_place(self) -> bool:
        return self in (Wish.NEXT, Wish.EVERY)


class Reply(StrEnum):
    ASKED = "asked"
    SIGNED_UP = "signed-up"  # By their own hand.
    ENTERED = "entered"  # By their standing entry.
    DECLINED = "declined"
    AWAY = "away"  # It falls in their days away, so their standing entry passed it by.
    FULL = "full"


@dataclass(slots=True)
class Regular:
    series_id: int
    user_id: int
    name: str = ""
    wish: Wish = Wish.NONE
    since: float = 0
    no_shows: int = 0
    may_be_asked: bool = True


_WANTS_A_PLACE = f"wish IN ('{Wish.NEXT}', '{Wish.EVERY}')"


def _find(db: Db, where: str, *values: object) -> list[Regular]:
    rows = db.execute(f"SELECT * FROM regulars WHERE {where}", values)
    return [
        Regular(series_id, user_id, name, Wish(wish), since, no_shows, bool(may_be_asked))
        for series_id, user_id, name, wish, since, no_shows, may_be_asked in rows
    ]


def get(db: Db, series_id: int, user_id: int) -> Regular:
    return next(iter(_find(db, "series_id = ? AND user_id = ?", series_id, user_id)), Regular(series_id, user_id))


def save(db: Db, regular: Regular) -> None:
    """Someone who asks nothing of the series needs no row."""
    if regular.wish is Wish.NONE and regular.may_be_asked:
        db.execute("DELETE FROM regulars WHERE series_id = ? AND user_id = ?", (regular.series_id, regular.user_id))
    else:
        db.execute("INSERT OR REPLACE INTO regulars VALUES (?, ?, ?, ?, ?, ?, ?)", astuple(regular))


def wanting_a_place(db: Db, series_id: int) -> list[Regular]:
    """The earliest first."""
    return _find(db, f"series_id = ? AND {_WANTS_A_PLACE} ORDER BY since, user_id", series_id)


def of_person(db: Db, user_id: int) -> list[Regular]:
    return _find(db, "user_id = ?", user_id)


def has_any(db: Db, user_id: int) -> bool:
    return bool(of_person(db, user_id))


def reply(db: Db, cup_id: int, user_id: int) -> Reply | None:
    row = db.execute("SELECT reply FROM replies WHERE tournament_id = ? AND user_id = ?", (cup_id, user_id)).fetchone()
    return Reply(row[0]) if row else None


def replies(db: Db, cup_id: int) -> dict[int, Reply]:
    rows = db.execute("SELECT user_id, reply FROM replies WHERE tournament_id = ?", (cup_id,))
    return {user_id: Reply(said) for user_id, said in rows}


def replies_of(db: Db, user_id: int) -> dict[int, Reply]:
    """By cup."""
    rows = db.execute("SELECT tournament_id, reply FROM replies WHERE user_id = ?", (user_id,))
    return {cup_id: Reply(said) for cup_id, said in rows}


def put_reply(db: Db, cup_id: int, user_id: int, series_id: int, said: Reply) -> None:
    """A series that has stopped keeps none."""
    query = "INSERT OR REPLACE INTO replies SELECT ?, ?, id, ? FROM series WHERE id = ? AND stopped_at IS NULL"
    db.execute(query, (cup_id, user_id, said, series_id))


def ended_cups_with_replies(db: Db, series_id: int) -> list[int]:
    theirs = "SELECT tournament_id FROM replies WHERE series_id = ?"
    return numbers(db, f"SELECT id FROM tournaments WHERE id IN ({theirs}) AND ended_at IS NOT NULL", series_id)


def delete_replies(db: Db, cup_id: int) -> None:
    db.execute("DELETE FROM replies WHERE tournament_id = ?", (cup_id,))


def delete_series(db: Db, series_id: int) -> None:
    db.execute("DELETE FROM regulars WHERE series_id = ?", (series_id,))
    db.execute("DELETE FROM replies WHERE series_id = ?", (series_id,))


def remove(db: Db, user_id: int, guild_id: int | None = None) -> None:
    """From one server's series, or from all."""
    in_the_server = "?2 IS NULL OR series_id IN (SELECT id FROM series WHERE guild_id = ?2)"
    for rows in ("regulars", "replies"):
        db.execute(f"DELETE FROM {rows} WHERE user_id = ?1 AND ({in_the_server})", (user_id, guild_id))
