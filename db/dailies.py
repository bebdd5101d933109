"""The daily deals, everyone's attempts at them, and their streaks."""

from dataclasses import dataclass, field
from typing import NamedTuple

from pydantic import ConfigDict, TypeAdapter, with_config

from db import excused_days, timers
from db.database import Db, decoded, numbers
from db.timers import TimerKind
from engine.daily import Line, Result, standing


@with_config(ConfigDict(hide_input_in_errors=True))  # It holds a seed.
@dataclass(slots=True)
class Daily:
    guild_id: int
    game: str
    day: int
    ends_at: float
    rules: str
    seed: str = field(repr=False)
    best: Line = field(repr=False)  # The best that the search for the deal came across.
    id: int = 0
    is_closed: bool = False
    hard: Line | None = field(default=None, repr=False)
    barred: list[str] = field(default_factory=list)  # Marks of forgotten people who have had their attempt.


class Attempt(NamedTuple):
    user_id: int
    name: str
    table_id: int
    result: Result | None
    turns: int

    @property
    def is_complete(self) -> bool:
        """Played to its end, won or lost. Only these have a place."""
        return self.result not in (None, Result.GAVE_UP)

    @property
    def standing(self) -> tuple[int, int]:
        return standing(Result.GAVE_UP if self.result is None else self.result, self.turns)


class Tried(NamedTuple):
    daily_id: int
    guild_id: int
    game: str
    day: int
    attempt: Attempt


class Streak(NamedTuple):
    last_day: int = 0
    days: int = 0
    best: int = 0
    due_day: int = 0  # The first day after `last_day` that is not excused.

    def on(self, day: int) -> int:
        """It stands until a whole day has been missed."""
        return self.days if day <= self.due_day else 0


_DAILY = TypeAdapter(Daily)
_ATTEMPT = "user_id, name, table_id, result, turns"


def add(db: Db, daily: Daily) -> None:
    query = "INSERT INTO dailies VALUES (NULL, ?, ?, ?, '{}') RETURNING id"
    ((daily.id,),) = db.execute(query, (daily.guild_id, daily.game, daily.day)).fetchall()
    save(db, daily)


def save(db: Db, daily: Daily) -> None:
    db.execute("UPDATE dailies SET facts = ? WHERE id = ?", (_DAILY.dump_json(daily).decode(), daily.id))


def _one(db: Db, where: str, *values: object) -> Daily | None:
    row = db.execute(f"SELECT id, facts FROM dailies WHERE {where} LIMIT 1", values).fetchone()
    return decoded(_DAILY, "daily deal", *row) if row else None


def get(db: Db, daily_id: int | None) -> Daily | None:
    return _one(db, "id = ?", daily_id)


def latest(db: Db, guild_id: int | None, game: str, before_day: int = 10**7) -> Daily | None:
    return _one(db, "guild_id = ? AND game = ? AND day < ? ORDER BY day DESC", guild_id, game, before_day)


def _attempt(user_id: int, name: str, table_id: int, result: int | None, turns: int) -> Attempt:
    return Attempt(user_id, name, table_id, None if result is None else Result(result), turns)


def _attempts(db: Db, where: str, *values: object) -> list[Attempt]:
    return [_attempt(*row) for row in db.execute(f"SELECT {_ATTEMPT} FROM attempts WHERE {where}", values)]


def tried_by(db: Db, user_id: int) -> list[Tried]:
    query = f"SELECT id, guild_id, game, day, {_ATTEMPT} FROM attempts JOIN dailies ON id = daily_id WHERE user_id = ?"
    rows = db.execute(query, (user_id,))
    return [Tried(daily_id, guild_id, game, day, _attempt(*rest)) for daily_id, guild_id, game, day, *rest in rows]


def attempt(db: Db, daily_id: int, user_id: int) -> Attempt | None:
    return next(iter(_attempts(db, "daily_id = ? AND user_id = ?", daily_id, user_id)), None)


def unfinished(db: Db, daily_id: int) -> list[Attempt]:
    return _attempts(db, "daily_id = ? AND result IS NULL", daily_id)


def ranked(db: Db, daily: Daily) -> list[Attempt]:
    """Best first, without those who only looked, and those who have left the server or been banned there."""
    has_left = "EXISTS (SELECT 1 FROM leavers WHERE user_id = attempts.user_id AND guild_id = ?2)"
    is_banned = "EXISTS (SELECT 1 FROM bans WHERE user_id = attempts.user_id AND guild_id = ?2)"
    where = f"daily_id = ?1 AND result IS NOT NULL AND turns > 0 AND NOT {has_left} AND NOT {is_banned}"
    found = _attempts(db, where, daily.id, daily.guild_id)
    return sorted(found, key=lambda one: (one.standing, one.table_id))


def begin(db: Db, daily_id: int, user_id: int, name: str, table_id: int) -> None:
    db.execute("INSERT INTO attempts VALUES (?, ?, ?, ?, NULL, 0)", (daily_id, user_id, name, table_id))


def finish(db: Db, daily_id: int, user_id: int, result: Result, turns: int) -> None:
    """A game played to its end keeps the streak going, won or lost."""
    db.execute(
        "UPDATE attempts SET result = ?, turns = ? WHERE daily_id = ? AND user_id = ?",
        (result, turns, daily_id, user_id),
    )
    for guild_id, day in db.execute("SELECT guild_id, day FROM dailies WHERE id = ?", (daily_id,)).fetchall():
        old = streak(db, guild_id, user_id)
        is_counted = 0 <= old.last_day - day <= 2  # A day further ahead than that came from a wrong clock.
        if result is not Result.GAVE_UP and not is_counted:
            days = old.on(day) + 1
            db.execute(
                "INSERT OR REPLACE INTO streaks VALUES (?, ?, ?, ?, ?)",
                (user_id, guild_id, day, days, max(days, old.best)),
            )


def streak(db: Db, guild_id: int | None, user_id: int) -> Streak:
    query = "SELECT last_day, days, best FROM streaks WHERE user_id = ? AND guild_id = ?"
    row = db.execute(query, (user_id, guild_id)).fetchone()
    if row is None:
        return Streak()
    last_day, days, best = row
    return Streak(last_day, days, best, excused_days.next_that_counts(db, guild_id, last_day))


def streaks_of(db: Db, user_id: int) -> dict[int, Streak]:
    guild_ids = numbers(db, "SELECT guild_id FROM streaks WHERE user_id = ?", user_id)
    return {guild_id: streak(db, guild_id, user_id) for guild_id in guild_ids}


def delete(db: Db, daily_id: int) -> None:
    db.execute("DELETE FROM dailies WHERE id = ?", (daily_id,))


def delete_before(db: Db, day: int) -> None:
    db.execute("DELETE FROM dailies WHERE day < ?", (day,))


def forget(db: Db, user_id: int) -> None:
    db.execute("DELETE FROM attempts WHERE user_id = ?", (user_id,))
    db.execute("DELETE FROM streaks WHERE user_id = ?", (user_id,))


def servers(db: Db) -> list[int]:
    return numbers(db, "SELECT guild_id FROM dailies UNION SELECT guild_id FROM streaks")


def delete_server(db: Db, guild_id: int) -> None:
    for daily_id in numbers(db, "DELETE FROM dailies WHERE guild_id = ? RETURNING id", guild_id):
        timers.take(db, TimerKind.DAILY, daily_id)
    db.execute("DELETE FROM streaks WHERE guild_id = ?", (guild_id,))
