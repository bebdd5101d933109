"""Putting right the dates of what happened while the date was not known."""

from db.database import Db


def shift_placings(db: Db, since: float, until: float, seconds: float) -> None:
    """This month's leaderboard and the weight of repeats go by them."""
    db.execute("UPDATE placings SET at = at + ? WHERE at > ? AND at <= ?", (seconds, since, until))
