"""Lets a test try one thing after another from the same starting point, without a new parlour for each."""

import sqlite3
from contextlib import closing, contextmanager


def rows_of(db):
    names = [name for (name,) in db.execute("SELECT name FROM sqlite_schema WHERE type = 'table'")]
    return {name: db.execute(f"SELECT * FROM {name}").fetchall() for name in names}


class Bookmark:
    """The database and the messages on show, as they were. The clock and the bot's memory go on."""

    def __init__(self, parlour, db, saved):
        self.db, self._saved, self._discord = db, saved, parlour.discord
        db.execute("PRAGMA synchronous = OFF")
        db.backup(saved)
        self._version, self._messages = self._version_now(), dict(parlour.discord.messages)

    def _version_now(self):
        return self.db.execute("PRAGMA data_version").fetchone()

    @property
    def was_written(self):
        return self._version_now() != self._version

    @property
    def changed(self):
        """The names of the SQL tables that differ."""
        if not self.was_written:
            return set()
        before = rows_of(self._saved)
        return {name for name, rows in rows_of(self.db).items() if rows != before[name]}

    def rewind(self):
        if self.was_written:
            self._saved.backup(self.db)
            self._version = self._version_now()
        self._discord.messages.clear()
        self._discord.messages.update(self._messages)


@contextmanager
def bookmark(parlour):
    with closing(sqlite3.connect(parlour.store.path)) as db, closing(sqlite3.connect(":memory:")) as saved:
        yield Bookmark(parlour, db, saved)
