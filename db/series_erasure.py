"""Taking a person out of series and their seasons, and deleting a server's."""

from db import outbox, timers
from db.database import Db, numbers
from db.screen_kinds import Subject
from db.timers import TimerKind


def forget(db: Db, user_id: int, stand_in: int) -> None:
    """Their places stay, so that nobody else's changes. It is done in SQL so as to reach a damaged series too."""
    db.execute("UPDATE finishes SET user_id = ?, name = '' WHERE user_id = ?", (stand_in, user_id))
    without_them = "iif(json_valid(facts), json_set(facts, '$.model.organiser_id', 0), facts)"
    db.execute(f"UPDATE series SET organiser_id = 0, facts = {without_them} WHERE organiser_id = ?", (user_id,))


def servers(db: Db) -> list[int]:
    return numbers(db, "SELECT DISTINCT guild_id FROM series")


def delete_server(db: Db, guild_id: int) -> None:
    for series_id in numbers(db, "SELECT id FROM series WHERE guild_id = ?", guild_id):
        for season_id in numbers(db, "SELECT id FROM seasons WHERE series_id = ?", series_id):
            outbox.delete_about(db, Subject.SEASON, season_id)
        timers.take(db, TimerKind.SERIES, series_id)
        timers.take(db, TimerKind.REGULARS, series_id)
    db.execute("DELETE FROM series WHERE guild_id = ?", (guild_id,))
